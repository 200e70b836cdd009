//! The holes that stand for calls which fail.

use crate::ir::{Expr, Hole, Kind};
use crate::report::{Code, Diagnostic};
use crate::source::Span;

pub fn is_failure(expr: &Expr) -> bool {
    matches!(&expr.kind, Kind::Hole(hole) if matches!(hole.reason.code, Code::WrongArguments | Code::LimitExceeded))
}

pub fn too_large(span: Span) -> Expr {
    let reason =
        Diagnostic::new(Code::LimitExceeded, span, "the value of this is too large to be worked out");
    Hole::new(reason, Hole::UNNAMED, "Stands for a value that is too large.").into()
}

pub fn failure(problem: &str, span: Span) -> Expr {
    let reason = Diagnostic::new(Code::WrongArguments, span, format!("cannot evaluate this: {problem}"));
    Hole::new(reason, Hole::UNNAMED, format!("Stands for an expression that fails: {problem}.")).into()
}
