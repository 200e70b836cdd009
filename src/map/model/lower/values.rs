//! Builders for values that several writers need.

use super::LowerContext;
use crate::ir::{Expr, Op};

/// One of two constant strings.
pub fn word(condition: &Expr, yes: &str, no: &str) -> Expr {
    condition.clone().choose(condition.constant(yes), condition.constant(no))
}

/// A record of the members that are given.
pub fn block<const N: usize>(members: [(&str, Option<Expr>); N], out: &LowerContext) -> Expr {
    Expr::record(members.into_iter().filter_map(|(key, value)| Some((key, value?))), out.span())
}

/// A map as a list of records with these two members.
pub fn pairs(map: Expr, members: [&str; 2]) -> Expr {
    let span = map.span;
    map.comprehend(|value, key| (None, None, Expr::record(members.into_iter().zip([key, value]), span)))
}

/// `script` in Base64.
pub fn encoded(script: Option<Expr>) -> Option<Expr> {
    script.map(|text| text.apply(Op::Base64Encode))
}

/// The text that `encoded` holds in Base64.
pub fn decoded(encoded: Expr) -> Expr {
    encoded.map_present(|encoded| match encoded.as_call(Op::Base64Encode) {
        Some([text]) => text.clone(),
        _ => encoded.apply(Op::Base64Decode),
    })
}
