//! Searches the set-up scripts of servers for their use of a service.

use regex_lite::Regex;

use crate::ir::Expr;
use crate::pass::Env;

/// Whether any fixed text of `script` matches `pattern`.
pub fn mentions(script: &Expr, pattern: &Option<Regex>, env: &Env) -> bool {
    env.any_deep(script, |node| {
        node.as_str().zip(pattern.as_ref()).is_some_and(|(text, it)| it.is_match(text))
    })
}
