//! Regular expressions that are compiled once.

use std::rc::Rc;

use regex_lite::{Error, Regex};

use crate::memo::Memo;

pub fn compiled(pattern: &str) -> Result<Rc<Regex>, Error> {
    thread_local!(static KEPT: Memo<Result<Rc<Regex>, Error>> = Memo::new());
    KEPT.with(|kept| kept.get(pattern, |pattern| Regex::new(pattern).map(Rc::new)))
}
