//! What is known on the path to an expression: the conditions of its resource and of its branch.

use super::Evaluator;
use crate::ir::{Expr, Kind, Op, Type};

impl Evaluator<'_> {
    pub fn assume(&mut self, condition: &Expr, holds: bool) {
        let condition = self.env.resolve(condition);
        if self.assumptions.iter().any(|(known, _)| known == condition) {
            return;
        }
        self.assumptions.push((condition.clone(), holds));
        match (&condition.kind, holds) {
            (Kind::Call(Op::Not, args), _) => self.assume(&args[0], !holds),
            (Kind::Call(Op::And, args), true) | (Kind::Call(Op::Or, args), false) => {
                args.iter().for_each(|operand| self.assume(operand, holds));
            }
            _ => {}
        }
    }

    /// Reduces `expr` for the case that `condition` is `holds`.
    pub(super) fn assuming(&mut self, condition: &Expr, holds: bool, expr: Expr) -> Expr {
        let outer = self.assumptions.len();
        self.assume(condition, holds);
        let reduced = self.reduce(expr);
        let reduced = match self.decide(&reduced) {
            Some(holds) => reduced.constant(holds),
            None => reduced,
        };
        self.assumptions.truncate(outer);
        reduced
    }

    pub fn decide(&self, condition: &Expr) -> Option<bool> {
        condition.as_bool().or_else(|| self.deduce(condition, 4))
    }

    /// Conditions can share others at many levels, so the search gives up after a few.
    fn deduce(&self, condition: &Expr, levels: usize) -> Option<bool> {
        let condition = self.env.resolve(condition);
        if let Some((_, holds)) = self.assumptions.iter().find(|(known, _)| known == condition) {
            return Some(*holds);
        }
        let below = |operand| self.deduce(operand, levels.checked_sub(1)?);
        match &condition.kind {
            Kind::Call(Op::Not, args) => below(&args[0]).map(|holds| !holds),
            Kind::Call(op @ (Op::And | Op::Or), args) => {
                let decisive = *op == Op::Or;
                let verdicts: Vec<_> = args.iter().map(below).collect();
                match verdicts.contains(&Some(decisive)) {
                    true => Some(decisive),
                    false => verdicts.iter().all(Option::is_some).then_some(!decisive),
                }
            }
            _ => None,
        }
    }

    /// The type of `expr`, without null where a condition has ruled it out.
    pub fn ty(&self, expr: &Expr) -> Type {
        let ty = self.env.ty(expr);
        let is_excluded = |source: &Expr| {
            self.assumptions.iter().any(|(known, holds)| match known.as_call(Op::Equals) {
                Some([left, right]) if !holds => {
                    (left == source && right.is_nothing()) || (right == source && left.is_nothing())
                }
                _ => false,
            })
        };
        if ty.nullable && is_excluded(expr.null_source()) { ty.non_null() } else { ty }
    }
}

impl Expr {
    /// The operand, at the start of a chain of calls, that is null exactly when this is.
    pub fn null_source(&self) -> &Self {
        match &self.kind {
            Kind::Call(op, args) if op.passes_null() && !matches!(op, Op::JsonDecode | Op::Min | Op::Max) => {
                args[0].null_source()
            }
            _ => self,
        }
    }
}
