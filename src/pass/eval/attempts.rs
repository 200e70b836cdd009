//! Terraform's `try` and `can`, which turn a failure into a value.

use super::Evaluator;
use super::failure::is_failure;
use crate::ir::{Expr, Function, Kind, Op};

impl Evaluator<'_> {
    /// Drops the attempts that must fail, and those after one that cannot.
    pub(super) fn attempts(&mut self, expr: Expr) -> Expr {
        let Expr { kind: Kind::Call(op, args), span } = expr else { return expr };
        let (mut open, mut failed) = (Vec::new(), None);
        for attempt in args {
            let attempt = self.reduce(attempt);
            match certain_failure(&attempt) {
                Some(failure) => failed = Some(failure.clone()),
                None => open.push(attempt),
            }
            if open.last().is_some_and(cannot_fail) {
                break;
            }
        }
        match (op, &mut open[..]) {
            (Op::Can, []) => Expr::literal(false, span),
            (Op::Can, [only]) if cannot_fail(only) => Expr::literal(true, span),
            (_, []) => failed.unwrap_or(Expr::null(span)),
            (Op::Try, [only]) => only.take(),
            (_, [first, rest @ ..]) if splits(first) => {
                let mut each = |branch| op.call([branch].into_iter().chain(rest.iter().cloned()), span);
                self.reduce(first.take().map_branches(&mut each))
            }
            _ => op.call(open.into_iter().map(without_holes), span),
        }
    }
}

fn certain_failure(expr: &Expr) -> Option<&Expr> {
    match &expr.kind {
        Kind::List(items) => items.iter().find_map(certain_failure),
        Kind::Map(entries) => entries.iter().find_map(|(_, value)| certain_failure(value)),
        _ => Some(expr).filter(|expr| is_failure(expr)),
    }
}

fn cannot_fail(expr: &Expr) -> bool {
    !expr.any(|node| match &node.kind {
        Kind::Call(op, _) => {
            !matches!(op, Op::If | Op::Not | Op::And | Op::Or | Op::Equals | Op::Lookup | Op::Can)
        }
        Kind::Attribute(reference) => reference.copy.is_some(),
        _ => matches!(node.kind, Kind::For(_)) || is_failure(node),
    })
}

/// Whether it is a conditional that fails in one branch, by a test that does not.
fn splits(attempt: &Expr) -> bool {
    matches!(attempt.as_call(Op::If), Some([test, branches @ ..])
        if cannot_fail(test) && branches.iter().any(is_failure) && !branches.iter().any(|one| one.as_call(Op::If).is_some()))
}

/// A hole would become an input. Here the failure is meant, so a call that fails takes its place.
fn without_holes(mut attempt: Expr) -> Expr {
    attempt.rewrite(&mut |node| {
        if is_failure(node) {
            *node = node.constant("fails").apply(Op::Function(Function::ToBool));
        }
    });
    attempt
}
