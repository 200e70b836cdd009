//! Keeps what is costly to work out from a text, as stacks use the same few patterns many times.

use std::cell::RefCell;

use crate::collections::HashMap;

/// Keeps a process that converts many templates from growing.
const MOST_KEPT: usize = 256;

/// For a `thread_local!`.
pub struct Memo<T>(RefCell<HashMap<String, T>>);

impl<T: Clone> Memo<T> {
    pub fn new() -> Self {
        Self(RefCell::default())
    }

    pub fn get(&self, text: &str, work_out: impl FnOnce(&str) -> T) -> T {
        let known = self.0.borrow().get(text).cloned();
        known.unwrap_or_else(|| {
            let (value, mut kept) = (work_out(text), self.0.borrow_mut());
            if kept.len() == MOST_KEPT {
                kept.clear();
            }
            kept.insert(text.to_owned(), value.clone());
            value
        })
    }
}
