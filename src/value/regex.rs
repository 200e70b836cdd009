//! Regular expressions that are compiled once, as a stack tests many values against the same few.

use crate::collections::HashMap;
use std::cell::RefCell;
use std::rc::Rc;

use regex_lite::{Error, Regex};

/// Keeps a process that converts many templates from growing.
const MOST_KEPT: usize = 256;

thread_local! {
    static KEPT: RefCell<HashMap<String, Rc<Regex>>> = RefCell::default();
}

pub fn compiled(pattern: &str) -> Result<Rc<Regex>, Error> {
    KEPT.with_borrow_mut(|kept| {
        if let Some(regex) = kept.get(pattern) {
            return Ok(regex.clone());
        }
        if kept.len() == MOST_KEPT {
            kept.clear();
        }
        let regex = Rc::new(Regex::new(pattern)?);
        kept.insert(pattern.to_owned(), regex.clone());
        Ok(regex)
    })
}
