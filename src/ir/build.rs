//! Building expressions. A new node takes the span of the operand that it is built on.

use super::{Binding, Comprehension, Expr, Hole, Kind, Op, Reference, ResourceId, Type};
use crate::report::Diagnostic;
use crate::source::Span;
use crate::value::Value;

impl Kind {
    pub fn at(self, span: Span) -> Expr {
        Expr { kind: self, span }
    }
}

impl Op {
    pub fn call(self, args: impl IntoIterator<Item = Expr>, span: Span) -> Expr {
        Kind::Call(self, args.into_iter().collect()).at(span)
    }

    /// One call on all `parts`, which stays shallow however many they are. A single part stands for itself.
    pub fn combine(self, parts: impl IntoIterator<Item = Expr>) -> Option<Expr> {
        let mut parts = parts.into_iter().peekable();
        let first = parts.next()?;
        Some(if parts.peek().is_some() { first.with(self, parts) } else { first })
    }
}

impl Hole {
    /// A hole of this name shares its input with no other, and is named after what holds it.
    pub const UNNAMED: &str = "value";

    pub fn new(reason: Diagnostic, name: impl Into<String>, description: impl Into<String>) -> Self {
        Self {
            reason,
            name: name.into(),
            description: description.into(),
            ty: Type::ANY,
            is_secret: false,
            stands_for: None,
        }
    }

    pub fn of_type(self, ty: Type) -> Expr {
        Self { ty, ..self }.into()
    }
}

impl From<Hole> for Expr {
    fn from(hole: Hole) -> Self {
        let span = hole.reason.span;
        Kind::Hole(Box::new(hole)).at(span)
    }
}

#[expect(clippy::wrong_self_convention, reason = "`is_null` builds the expression that tests")]
impl Expr {
    pub fn literal(value: impl Into<Value>, span: Span) -> Self {
        let kind = match value.into() {
            Value::List(items) => {
                Kind::List(items.into_iter().map(|item| Self::literal(item, span)).collect())
            }
            Value::Map(entries) => {
                return Self::record(
                    entries.into_iter().map(|(key, value)| (key, Self::literal(value, span))),
                    span,
                );
            }
            scalar => Kind::Scalar(scalar),
        };
        kind.at(span)
    }

    pub fn null(span: Span) -> Self {
        Self::literal(Value::Null, span)
    }

    pub fn absent(span: Span) -> Self {
        Kind::Absent.at(span)
    }

    pub fn list(items: impl IntoIterator<Item = Expr>, span: Span) -> Self {
        Kind::List(items.into_iter().collect()).at(span)
    }

    /// A map whose keys are plain text.
    pub fn record<K: AsRef<str>>(members: impl IntoIterator<Item = (K, Expr)>, span: Span) -> Self {
        let entries =
            members.into_iter().map(|(key, value)| (Self::literal(key.as_ref(), value.span), value));
        Kind::Map(entries.collect()).at(span)
    }

    pub fn attribute(resource: ResourceId, attribute: &str, copy: Option<Expr>, span: Span) -> Self {
        let reference = Reference { resource, attribute: attribute.into(), copy, is_guarded: false };
        Kind::Attribute(Box::new(reference)).at(span)
    }

    /// A literal in the place of this expression.
    pub fn constant(&self, value: impl Into<Value>) -> Self {
        Self::literal(value, self.span)
    }

    /// `op` with this as its only argument.
    pub fn apply(self, op: Op) -> Self {
        self.with(op, [])
    }

    /// `op` with this as its first argument.
    pub fn with(self, op: Op, rest: impl IntoIterator<Item = Expr>) -> Self {
        let span = self.span;
        op.call([self].into_iter().chain(rest), span)
    }

    /// `op` with this and a literal as its arguments.
    pub fn with_value(self, op: Op, value: impl Into<Value>) -> Self {
        let operand = self.constant(value);
        self.with(op, [operand])
    }

    pub fn equals(self, value: impl Into<Value>) -> Self {
        self.with_value(Op::Equals, value)
    }

    pub fn is_null(self) -> Self {
        self.equals(Value::Null)
    }

    pub fn is_not_null(self) -> Self {
        self.is_null().not()
    }

    pub fn differs_from(self, value: impl Into<Value>) -> Self {
        self.equals(value).not()
    }

    /// Whether a list or a map has no items.
    pub fn is_empty(self) -> Self {
        self.apply(Op::Length).equals(0)
    }

    pub fn is_one_of(self, values: Vec<impl Into<Value>>) -> Self {
        self.constant(values).with(Op::Contains, [self])
    }

    pub fn not(self) -> Self {
        self.apply(Op::Not)
    }

    pub fn and(self, other: Expr) -> Self {
        self.with(Op::And, [other])
    }

    pub fn or(self, other: Expr) -> Self {
        self.with(Op::Or, [other])
    }

    /// `then` if this condition holds, else `otherwise`.
    pub fn choose(self, then: Expr, otherwise: Expr) -> Self {
        let span = then.span;
        Op::If.call([self, then, otherwise], span)
    }

    /// [`Self::choose`] between two literals.
    pub fn choose_value(self, then: impl Into<Value>, otherwise: impl Into<Value>) -> Self {
        let (then, otherwise) = (self.constant(then), self.constant(otherwise));
        self.choose(then, otherwise)
    }

    /// This if `condition` holds, else absent.
    pub fn only_if(self, condition: Expr) -> Self {
        let absent = Self::absent(self.span);
        condition.choose(self, absent)
    }

    /// This, or `fallback` in place of null or absent.
    pub fn or_else(self, fallback: Expr) -> Self {
        self.with(Op::Coalesce, [fallback])
    }

    pub fn or_value(self, fallback: impl Into<Value>) -> Self {
        self.with_value(Op::Coalesce, fallback)
    }

    pub fn or_empty_list(self) -> Self {
        self.or_value(Value::List(Vec::new()))
    }

    pub fn index(self, key: impl Into<Value>) -> Self {
        self.with_value(Op::Index, key)
    }

    /// A member or item, or null if there is none.
    pub fn get(self, key: impl Into<Value>) -> Self {
        let rest = [self.constant(key), Self::null(self.span)];
        self.with(Op::Lookup, rest)
    }

    /// A comprehension over this collection; `build` is given the item and its key.
    pub fn comprehend(self, build: impl FnOnce(Expr, Expr) -> (Option<Expr>, Option<Expr>, Expr)) -> Self {
        let (binding, span) = (Binding::fresh(), self.span);
        let (filter, key, body) = build(Kind::Item(binding).at(span), Kind::Key(binding).at(span));
        Kind::For(Box::new(Comprehension { binding, over: self, filter, key, body })).at(span)
    }

    pub fn map_items(self, body: impl FnOnce(Expr) -> Expr) -> Self {
        self.comprehend(|item, _| (None, None, body(item)))
    }

    pub fn filter_items(self, keep: impl FnOnce(Expr) -> Expr) -> Self {
        self.comprehend(|item, _| (Some(keep(item.clone())), None, item))
    }

    /// Lets `edit` replace each branch of a conditional, or the whole of anything else.
    pub fn map_branches(mut self, edit: &mut impl FnMut(Expr) -> Expr) -> Self {
        let Kind::Call(Op::If, args) = &mut self.kind else {
            return edit(self);
        };
        for branch in &mut args[1..] {
            *branch = branch.take().map_branches(edit);
        }
        self
    }

    /// Like [`Self::map_branches`], but what is null or absent stays so.
    pub fn map_present(self, mut edit: impl FnMut(Expr) -> Expr) -> Self {
        self.map_branches(&mut |branch| if branch.is_nothing() { branch } else { edit(branch) })
    }
}
