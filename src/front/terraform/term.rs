//! An expression with its Terraform type, and the conversions between types.

use super::types::{Class, Member, Ty};
use crate::collections::IndexMap;
use crate::ir::{Expr, Function, Hole, Kind, Op};
use crate::pass::eval::failure;
use crate::report::{Code, Diagnostic};
use crate::source::Span;
use crate::value::Value;

#[derive(Clone, Debug)]
pub struct Term {
    pub expr: Expr,
    pub ty: Ty,
}

impl Term {
    pub fn new(expr: Expr, ty: Ty) -> Self {
        Self { expr, ty }
    }

    pub fn literal(value: impl Into<Value>, span: Span) -> Self {
        let value = value.into();
        Self { ty: Ty::of_value(&value), expr: Expr::literal(value, span) }
    }

    /// An expression that fails if it is evaluated. `problem` completes "cannot evaluate this: ...".
    pub fn failure(problem: &str, span: Span) -> Self {
        Self::new(failure(problem, span), Ty::Null)
    }

    /// A value that the user has to supply instead.
    pub fn lost(code: Code, message: String, span: Span) -> Self {
        let description = format!("Stands for a value that is not converted: {message}.");
        Self::new(
            Hole::new(Diagnostic::new(code, span, message), Hole::UNNAMED, description).into(),
            Ty::Dynamic,
        )
    }

    pub fn tuple(items: impl IntoIterator<Item = Term>, span: Span) -> Self {
        let (items, types): (Vec<_>, Vec<_>) = items.into_iter().map(|item| (item.expr, item.ty)).unzip();
        Self::new(Expr::list(items, span), Ty::Tuple(types.into()))
    }

    pub fn object<K: Into<String>>(members: impl IntoIterator<Item = (K, Term)>, span: Span) -> Self {
        let members: IndexMap<String, _> =
            members.into_iter().map(|(key, member)| (key.into(), member)).collect();
        let ty = Ty::object(members.iter().map(|(key, member)| (key, member.ty.clone())));
        Self::new(Expr::record(members.into_iter().map(|(key, member)| (key, member.expr)), span), ty)
    }

    pub fn at(self, span: Span) -> Self {
        Self { expr: Expr { span, ..self.expr }, ..self }
    }

    /// The expression, for a place outside the language: an argument, an output, or the text of JSON.
    pub fn export(self) -> Expr {
        if !self.ty.has_instances() {
            return self.expr;
        }
        match self.members() {
            Some(members) => self.rebuilt(members.into_iter().map(|(key, member)| (key, member.export()))),
            None => {
                let message =
                    "a resource or a module is used as a whole, and its attributes differ in the result";
                Self::lost(Code::UnsupportedExpression, message.into(), self.expr.span).expr
            }
        }
    }

    /// Each key or position with its value, if the expression is a list or a map that is written out.
    pub fn members(&self) -> Option<Vec<(Value, Term)>> {
        let member = |key: Value, value: &Expr| {
            let ty = self.member_type(&key).unwrap_or(Ty::Dynamic);
            (key, Term::new(value.clone(), ty))
        };
        match self.expr.as_fixed_list() {
            Some(items) => Some(items.iter().zip(0i64..).map(|(item, at)| member(at.into(), item)).collect()),
            None => (self.expr.as_fixed_map()?.iter())
                .map(|(key, value)| Some(member(key.as_scalar()?.to_text()?.into(), value)))
                .collect(),
        }
    }

    /// Like [`Self::members`], and also for any other expression whose type fixes its keys.
    pub fn known_members(&self) -> Option<Vec<(Value, Term)>> {
        let member = |key: Value, ty: &Ty| (key.clone(), Term::new(self.expr.clone().index(key), ty.clone()));
        self.members().or_else(|| match &self.ty {
            Ty::Tuple(items) => {
                Some(items.iter().zip(0i64..).map(|(ty, at)| member(at.into(), ty)).collect())
            }
            Ty::Object(members) => {
                Some(members.iter().map(|(key, one)| member(key.as_str().into(), &one.ty)).collect())
            }
            _ => None,
        })
    }

    /// `None` if its type rules that key out.
    pub fn member_type(&self, key: &Value) -> Option<Ty> {
        match &self.ty {
            Ty::Tuple(items) => items.get(usize::try_from(key.to_integer()?).ok()?).cloned(),
            Ty::Object(members) => members.get(&*key.as_text()?).map(|member| member.ty.clone()),
            other => Some(other.element()),
        }
    }

    /// A collection of the same kind with other members.
    fn rebuilt(&self, members: impl Iterator<Item = (Value, Expr)>) -> Expr {
        match self.ty.class().is_some_and(Class::has_keys) {
            true => Kind::Map(members.map(|(key, value)| (value.constant(key), value)).collect())
                .at(self.expr.span),
            false => Expr::list(members.map(|(_, value)| value), self.expr.span),
        }
    }

    /// The test and the two branches, if it is a conditional.
    pub fn branches(&self) -> Option<(Expr, [Term; 2])> {
        let [test, then, otherwise] = self.expr.as_call(Op::If)? else { return None };
        let [first, second] = if let Ty::Either(types) = &self.ty {
            (**types).clone()
        } else {
            [self.ty.clone(), self.ty.clone()]
        };
        Some((test.clone(), [Term::new(then.clone(), first), Term::new(otherwise.clone(), second)]))
    }

    /// A conditional whose branches keep their types.
    pub fn either(test: Expr, [then, otherwise]: [Term; 2]) -> Self {
        let ty = match then.ty.common(&otherwise.ty) {
            Ty::Mixed => Ty::Either([then.ty, otherwise.ty].into()),
            common => common,
        };
        match test.as_bool().filter(|_| !matches!(ty, Ty::Either(_))) {
            Some(holds) => Self::new(if holds { then.expr } else { otherwise.expr }, ty),
            None => Self::new(test.choose(then.expr, otherwise.expr), ty),
        }
    }

    pub fn into_string(self) -> Expr {
        self.convert(&Ty::String).expr
    }

    pub fn into_number(self) -> Expr {
        self.convert(&Ty::Number).expr
    }

    pub fn into_bool(self) -> Expr {
        self.convert(&Ty::Bool).expr
    }

    /// The same value as Terraform converts it to `wanted`, in which [`Ty::Dynamic`] takes anything.
    pub fn convert(self, wanted: &Ty) -> Self {
        let span = self.expr.span;
        match (&self.ty, wanted) {
            (_, Ty::Dynamic | Ty::Null) => self,
            (given, _) if given == wanted || *given == Ty::Null || self.expr.is_nothing() => {
                Self::new(self.expr, wanted.clone())
            }
            (Ty::Either(_), _) if let Some((test, branches)) = self.branches() => {
                Self::either(test, branches.map(|branch| branch.convert(wanted)))
            }
            (Ty::Instance(_) | Ty::Mixed, _) | (_, Ty::Mixed) => Self::new(self.export(), Ty::Dynamic),
            (_, Ty::String | Ty::Number | Ty::Bool) => self.into_primitive(wanted),
            (Ty::Dynamic, _)
                if self.expr.is_literal()
                    && let Some(value) = self.expr.to_value() =>
            {
                Self::new(self.expr, Ty::of_value(&value)).convert(wanted)
            }
            (given, _)
                if *given != Ty::Dynamic
                    && given.class().map(Class::has_keys) != wanted.class().map(Class::has_keys) =>
            {
                Self::failure(&format!("expected {}, found {}", wanted.to_ir(), given.to_ir()), span)
            }
            _ if let Some((test, branches)) = self.branches() => {
                Self::either(test, branches.map(|branch| branch.convert(wanted)))
            }
            (_, Ty::Many(class, element)) => self.into_collection(*class, element),
            (_, Ty::Object(members)) => self.into_object(members),
            (_, Ty::Tuple(items)) => match self.known_members() {
                Some(given) if given.len() == items.len() => {
                    let converted = Self::tuple(
                        given.into_iter().zip(items.iter()).map(|((_, one), ty)| one.convert(ty)),
                        span,
                    );
                    self.unless_null(converted)
                }
                Some(_) => Self::failure(&format!("expected a list of {} items", items.len()), span),
                None => Self::new(self.expr, wanted.clone()),
            },
            _ => self,
        }
    }

    fn into_primitive(self, wanted: &Ty) -> Self {
        let function = match (wanted, &self.ty) {
            (Ty::String, Ty::Dynamic | Ty::Number | Ty::Bool) => Function::ToString,
            (Ty::Number, Ty::Dynamic | Ty::String) => Function::ToNumber,
            (Ty::Bool, Ty::Dynamic | Ty::String) => Function::ToBool,
            _ => {
                return Self::failure(
                    &format!("expected {}, found {}", wanted.to_ir(), self.ty.to_ir()),
                    self.expr.span,
                );
            }
        };
        let is_constant = self.expr.is_literal();
        let call = self.expr.apply(Op::Function(function));
        Self::new(if is_constant { crate::pass::Env::default().simplify(call) } else { call }, wanted.clone())
    }

    fn into_collection(self, class: Class, wanted: &Ty) -> Self {
        // `list(any)` still has one type for all of its items.
        let unifies = *wanted == Ty::Dynamic
            && !matches!(class, Class::Tuple | Class::Object)
            && self.ty != Ty::Dynamic;
        let wanted = &if unifies { Ty::unify_all(self.ty.parts()) } else { wanted.clone() };
        let is_uniform = self.ty.parts().windows(2).all(|pair| pair[0] == pair[1]);
        let converted = match self.members().or_else(|| self.known_members().filter(|_| !is_uniform)) {
            Some(members) => {
                let members: Vec<_> =
                    members.into_iter().map(|(key, member)| (key, member.convert(wanted))).collect();
                let element = Ty::common_of(members.iter().map(|(_, member)| &member.ty));
                let ty = Ty::many(class, if members.is_empty() { wanted.clone() } else { element });
                let shape = Self::new(self.expr.clone(), ty.clone());
                Self::new(shape.rebuilt(members.into_iter().map(|(key, member)| (key, member.expr))), ty)
            }
            None => {
                let (mut element, mut changes) = (self.ty.element(), false);
                let mapped = self.expr.clone().comprehend(|item, key| {
                    // An input of no stated type gets the one that its uses want, and needs no conversion.
                    let given = if element == Ty::Dynamic && wanted.is_primitive() {
                        wanted.clone()
                    } else {
                        element.clone()
                    };
                    let converted = Self::new(item.clone(), given).convert(wanted);
                    (element, changes) = (converted.ty, converted.expr != item);
                    (None, class.has_keys().then_some(key), converted.expr)
                });
                Self::new(if changes { mapped } else { self.expr.clone() }, Ty::many(class, element))
            }
        };
        let is_new_set =
            class == Class::Set && (self.ty.class() != Some(Class::Set) || converted.expr != self.expr);
        let Self { expr, ty } = self.unless_null(converted);
        Self::new(
            if is_new_set && !ty.has_instances() { expr.apply(Op::Function(Function::ToSet)) } else { expr },
            ty,
        )
    }

    fn into_object(self, wanted: &IndexMap<String, Member>) -> Self {
        let (span, written) = (self.expr.span, self.members());
        let mut changes = !matches!(&self.ty, Ty::Object(own) if own.len() == wanted.len());
        let mut members = Vec::new();
        for (key, Member { ty, default }) in wanted {
            let name = Value::from(key.as_str());
            let given = match (&written, self.member_type(&name)) {
                (Some(written), _) => {
                    written.iter().rfind(|(own, _)| *own == name).map(|(_, member)| member.clone())
                }
                (None, ty) if default.is_some() && !matches!(self.ty, Ty::Object(_)) => {
                    ty.map(|ty| Self::new(self.expr.clone().get(name), ty))
                }
                (None, ty) => ty.map(|ty| Self::new(self.expr.clone().index(name), ty)),
            };
            let fallback = default.clone().map(|default| Self::literal(default, span).convert(ty));
            let converted = match (given.clone().map(|given| given.convert(ty)), fallback) {
                (None, None) => return Self::failure(&format!("the object lacks `{key}`"), span),
                (None, Some(fallback)) => fallback,
                (Some(own), Some(fallback)) if !fallback.expr.is_nothing() => {
                    Self::new(own.expr.or_else(fallback.expr), own.ty)
                }
                (Some(own), _) => own,
            };
            changes |= given.is_none_or(|given| given.expr != converted.expr);
            members.push((key, converted));
        }
        let object = Self::object(members, span);
        if changes { self.unless_null(object) } else { Self::new(self.expr, object.ty) }
    }

    /// `converted`, which takes this apart, or null where this is null.
    fn unless_null(&self, converted: Self) -> Self {
        if converted.expr == self.expr
            || matches!(self.expr.kind, Kind::List(_) | Kind::Map(_) | Kind::For(_))
        {
            return converted;
        }
        Self::new(
            self.expr.clone().is_null().choose(Expr::null(self.expr.span), converted.expr),
            converted.ty,
        )
    }
}
