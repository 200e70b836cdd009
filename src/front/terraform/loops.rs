//! `for` expressions, and the other loops that are built on them.

use super::scope::Lowerer;
use super::term::Term;
use super::types::{Class, Ty};
use crate::ir::{Binding, Comprehension, Expr, Function, Kind, Op};
use crate::source::Span;
use crate::source::hcl::{Expression, Loop, Syntax};

/// What a loop gives for one item.
pub struct Row {
    filter: Option<Expr>,
    key: Option<Expr>,
    value: Term,
}

impl From<Term> for Row {
    fn from(value: Term) -> Self {
        Self { filter: None, key: None, value }
    }
}

/// From the key and the item to their row.
type Body<'b, 'm> = &'b mut dyn FnMut(&mut Lowerer<'m>, Term, Term) -> Row;

impl<'m> Lowerer<'m> {
    pub fn for_expression(&mut self, expression: &Expression) -> Term {
        let (Syntax::For { each, filter, key, value, groups }, span) = (&expression.syntax, expression.span)
        else {
            return self.lower(expression);
        };
        let rows = self.repeat(each, key.is_some() && !groups, span, &mut |this| {
            let filter = filter.as_ref().map(|filter| this.lower(filter).into_bool());
            match (key.as_ref().map(|key| this.lower(key).into_string()), this.lower(value)) {
                (Some(key), value) if *groups => {
                    Row { filter, key: None, value: Term::tuple([Term::new(key, Ty::String), value], span) }
                }
                (key, value) => Row { filter, key, value },
            }
        });
        if !groups {
            return rows;
        }
        let item =
            Term::new(Expr::null(span), rows.ty.element()).member_type(&1.into()).unwrap_or(Ty::Dynamic);
        Term::new(
            rows.expr.apply(Op::Function(Function::Group)),
            Ty::many(Class::Object, Ty::many(Class::Tuple, item)),
        )
    }

    /// The rows of `body`, which sees the names of the loop.
    pub fn repeat(
        &mut self,
        each: &Loop,
        has_keys: bool,
        span: Span,
        body: &mut dyn FnMut(&mut Self) -> Row,
    ) -> Term {
        let over = self.lower(&each.over);
        self.for_each(over, has_keys, span, &mut |this, key, item| {
            let names =
                each.key.clone().map(|name| (name, key)).into_iter().chain([(each.item.clone(), item)]);
            this.with_names(names, &mut *body)
        })
    }

    /// A list, or with `has_keys` a map, with a row for each item or member of `over`.
    pub fn for_each(&mut self, over: Term, has_keys: bool, span: Span, body: Body<'_, 'm>) -> Term {
        if over.ty.has_instances()
            && let Some((test, branches)) = over.branches()
        {
            return Term::either(test, branches.map(|branch| self.for_each(branch, has_keys, span, body)));
        }
        if over.ty.is_primitive() || matches!(over.ty, Ty::Instance(_)) {
            return Term::failure(&format!("expected a collection, found {}", over.ty.to_ir()), span);
        }
        // Where the items differ in type, so does the meaning of the body.
        let is_uniform = over.ty.parts().windows(2).all(|pair| pair[0] == pair[1]);
        match over.members().or_else(|| over.known_members().filter(|_| !is_uniform)) {
            Some(members) if !members.is_empty() => self.unrolled(members, has_keys, span, body),
            _ => self.comprehension(over, has_keys, span, body),
        }
    }

    fn unrolled(
        &mut self,
        mut members: Vec<(crate::value::Value, Term)>,
        has_keys: bool,
        span: Span,
        body: Body<'_, 'm>,
    ) -> Term {
        members.sort_by(|(left, _), (right, _)| left.as_str().cmp(&right.as_str()));
        let mut rows = Vec::new();
        for (key, item) in members {
            let Row { filter, key, value } = body(self, Term::literal(key, span), item);
            let holds = filter.as_ref().map_or(Some(true.into()), |filter| self.env.constant(filter));
            match holds.and_then(|holds| holds.to_bool()) {
                Some(false) => {}
                known => rows.push(Row { filter: filter.filter(|_| known.is_none()), key, value }),
            }
        }
        let is_certain = rows.iter().all(|row| row.filter.is_none());
        let keys: Option<Vec<_>> =
            rows.iter().map(|row| self.env.constant(row.key.as_ref()?)?.to_text()).collect();
        match keys {
            _ if is_certain && !has_keys => return Term::tuple(rows.into_iter().map(|row| row.value), span),
            Some(keys) if is_certain => {
                return Term::object(keys.into_iter().zip(rows.into_iter().map(|row| row.value)), span);
            }
            _ => {}
        }
        let ty = Ty::many(class(has_keys), Ty::common_of(rows.iter().map(|row| &row.value.ty)));
        let entries =
            rows.into_iter().map(|row| (row.key, row.filter.into_iter().fold(row.value.expr, Expr::only_if)));
        let kind = match has_keys {
            true => Kind::Map(entries.filter_map(|(key, value)| Some((key?, value))).collect()),
            false => Kind::List(entries.map(|(_, value)| value).collect()),
        };
        Term::new(kind.at(span), ty)
    }

    fn comprehension(&mut self, over: Term, has_keys: bool, span: Span, body: Body<'_, 'm>) -> Term {
        let binding = Binding::fresh();
        self.env.range_over(binding, self.env.ty(&over.expr));
        let element = Some(over.ty.element()).filter(|element| *element != Ty::Null);
        let item = Term::new(Kind::Item(binding).at(span), element.unwrap_or(Ty::Dynamic));
        let key = match over.ty.class() {
            Some(Class::Set) => item.clone(),
            class => {
                let ty =
                    class.map_or(Ty::Dynamic, |class| if class.has_keys() { Ty::String } else { Ty::Number });
                Term::new(Kind::Key(binding).at(span), ty)
            }
        };
        let Row { filter, key, value } = body(self, key, item);
        let each = Comprehension { binding, over: over.expr, filter, key, body: value.expr };
        Term::new(Kind::For(Box::new(each)).at(span), Ty::many(class(has_keys), value.ty))
    }
}

fn class(has_keys: bool) -> Class {
    if has_keys { Class::Object } else { Class::Tuple }
}
