//! Operands that an expression uses more than once. Copying them would double the size of the
//! expression with each call that it is nested in.

use super::{Binding, Comprehension, Expr, Kind, Op};
use crate::value::Value;

/// In nodes. As long as its repetitions add no more, a computed value reads better in its places than
/// under a name.
const MAX_IN_PLACE: usize = 8;
/// The same for a member of a list or map that is written out, as rules read those member by member.
const MAX_MEMBER_IN_PLACE: usize = 100;

/// The operands that one expression has bound.
///
/// ```text
/// let mut operands = Operands::default();
/// let list = operands.bind(list);
/// let mean = operands.around(list.clone().apply(Op::Sum).with(Op::Divide, [list.apply(Op::Length)]));
/// ```
#[derive(Default)]
pub struct Operands(Vec<(Binding, Expr)>);

impl Operands {
    /// What to use in the place of `value`: a variable, or the value itself if that is small.
    pub fn bind(&mut self, value: Expr) -> Expr {
        // The evaluator, which can count the uses, puts back what was not worth it.
        if value.is_worth_naming(4) { self.bind_always(value) } else { value }
    }

    pub fn bind_always(&mut self, value: Expr) -> Expr {
        let (binding, span) = (Binding::fresh(), value.span);
        self.0.push((binding, if value.may_be_absent() { value.or_value(Value::Null) } else { value }));
        Kind::Item(binding).at(span)
    }

    /// `body`, in which the variables have their values.
    pub fn around(self, body: Expr) -> Expr {
        self.0.into_iter().rfold(body, |body, (binding, value)| {
            let (span, over) = (body.span, Expr::list([value], body.span));
            let each = Comprehension { binding, over, filter: None, key: None, body };
            Kind::For(Box::new(each)).at(span).apply(Op::Let)
        })
    }
}

impl Expr {
    /// What `body` makes of this value, which it may use any number of times.
    pub fn bind(self, body: impl FnOnce(Expr) -> Expr) -> Self {
        let mut operands = Operands::default();
        let body = body(operands.bind(self));
        operands.around(body)
    }

    /// The variable, the value and the body of an [`Op::Let`].
    pub fn as_let_mut(&mut self) -> Option<(Binding, &mut Expr, &mut Expr)> {
        let Kind::Call(Op::Let, args) = &mut self.kind else { return None };
        let Kind::For(each) = &mut args[0].kind else { return None };
        let Comprehension { binding, over: Expr { kind: Kind::List(values), .. }, body, .. } = &mut **each
        else {
            return None;
        };
        Some((*binding, values.first_mut()?, body))
    }

    /// Whether this is too large to be written in so many places.
    pub fn is_worth_naming(&self, uses: usize) -> bool {
        let most = if self.is_written_out() { MAX_MEMBER_IN_PLACE } else { MAX_IN_PLACE };
        self.size() > 2 && self.largest_computed_part() * uses.saturating_sub(1) > most
    }

    fn is_written_out(&self) -> bool {
        match &self.kind {
            Kind::Scalar(_) | Kind::Absent | Kind::List(_) | Kind::Map(_) => true,
            Kind::Call(Op::If, args) => args[1..].iter().all(Self::is_written_out),
            _ => false,
        }
    }

    fn largest_computed_part(&self) -> usize {
        if !self.is_written_out() {
            return self.size();
        }
        let mut largest = 0;
        self.each_child(|child| largest = largest.max(child.largest_computed_part()));
        largest
    }
}
