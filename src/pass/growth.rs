//! Terraform cannot name a value within an expression, so a call that needs an operand twice is written
//! with it twice. Where such calls nest, the result doubles at each level.

use crate::ir::Expr;
use crate::report::{Code, Diagnostics};
use crate::source::Span;

/// In nodes. What stays within this needs no closer look.
pub const FREE: usize = 10_000;
const FACTOR: usize = 100;

/// The most nodes that `expr` may turn into.
pub fn allowance(expr: &Expr) -> usize {
    FREE + FACTOR * expr.size()
}

pub fn refuse(span: Span, diagnostics: &mut Diagnostics) {
    let message =
        format!("in Terraform these nested calls would grow to more than {FACTOR} times their size");
    diagnostics
        .add(Code::LimitExceeded, span, message)
        .help("nest fewer of them; in ROS, give the inner ones a name in `Locals`");
}
