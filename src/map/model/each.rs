//! The items of a list, for a target that takes a resource or a block for each.

use super::fields::{ModelPart, Unwritten};
use super::origin::Origin;
use crate::ir::{Expr, Kind, Op};
use crate::map::engine::Repeat;
use crate::map::engine::props::as_list;
use crate::pass::Env;
use crate::source::Span;
use crate::value::Value;

/// An item of a list that may be conditional (`when`) or stand for several (`repeat`).
#[derive(Clone)]
pub struct Each<T> {
    pub item: T,
    pub when: Option<Expr>,
    pub repeat: Option<Repeat>,
}

impl<T> Each<T> {
    pub fn one(item: T) -> Self {
        Self { item, when: None, repeat: None }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Each<U> {
        Each { item: change(self.item), when: self.when, repeat: self.repeat }
    }

    /// Another item with the same condition and repetition.
    pub fn with<U>(&self, item: U) -> Each<U> {
        Each { item, when: self.when.clone(), repeat: self.repeat.clone() }
    }

    /// The condition under which it exists.
    pub fn condition(&self, span: Span) -> Expr {
        self.when.clone().unwrap_or(Expr::literal(true, span))
    }

    pub fn only_if(mut self, condition: Expr) -> Self {
        if condition.as_bool() != Some(true) {
            self.when = Some(self.when.into_iter().fold(condition, |inner, outer| outer.and(inner)));
        }
        self
    }

    /// The condition under which there is any item.
    pub fn any(all: &[Self], span: Span) -> Expr {
        let exists = |each: &Self| {
            let is_filled = each.repeat.iter().map(|repeat| repeat.length().equals(0).not());
            Op::And.call(each.when.iter().cloned().chain(is_filled), span)
        };
        Op::Or.call(all.iter().map(exists), span)
    }

    /// Whether it stands for exactly one item in every deployment.
    pub fn is_certain(&self) -> bool {
        self.when.is_none() && self.repeat.is_none()
    }
}

impl Each<Expr> {
    pub fn of_list(list: &Expr, env: &Env) -> Vec<Self> {
        match &env.resolve(list).kind {
            Kind::Absent | Kind::Scalar(Value::Null) => Vec::new(),
            Kind::Call(Op::ToList, args) if env.ty(&args[0]).is_list() => Self::of_list(&args[0], env),
            Kind::Call(Op::Append, lists) => lists.iter().flat_map(|list| Self::of_list(list, env)).collect(),
            Kind::List(items) => (items.iter().filter(|item| !item.is_nothing()))
                .map(|item| Self::one(item.clone()).only_if(env.is_given(item)))
                .collect(),
            Kind::Call(Op::If, args) => (args[1..].iter().zip([args[0].clone(), args[0].clone().not()]))
                .flat_map(|(list, test)| {
                    Self::of_list(list, env).into_iter().map(move |each| each.only_if(test.clone()))
                })
                .collect(),
            // The copies of a resource can be counted before they exist.
            Kind::Attribute(all)
                if all.copy.is_none()
                    && let Some(count) = &env.resource(all.resource).count =>
            {
                let repeat = Repeat::times(count.clone());
                let item = Expr::attribute(all.resource, &all.attribute, Some(repeat.index()), list.span);
                vec![Self { item, when: env.resource(all.resource).condition.clone(), repeat: Some(repeat) }]
            }
            _ => {
                let list = env.simplify(list.clone().or_value(Value::List(Vec::new())));
                let repeat = Repeat::times(list.clone().apply(Op::Length));
                vec![Self { item: list.with(Op::Index, [repeat.index()]), when: None, repeat: Some(repeat) }]
            }
        }
    }

    /// This item of every copy of `holder`, for use in another resource. `None` if that would need a
    /// repetition within a repetition.
    pub fn across(mut self, holder: &Origin) -> Option<Self> {
        if let Some(count) = &holder.count {
            if self.repeat.is_some() || self.when.as_ref().is_some_and(Expr::reads_copy_index) {
                return None;
            }
            let repeat = Repeat::times(count.clone());
            self.item = self.item.substitute(&Kind::CopyIndex, &repeat.index());
            self.repeat = Some(repeat);
        }
        Some(holder.condition.iter().cloned().fold(self, Self::only_if))
    }

    /// All items as one list, unless there are none.
    pub fn joined(all: impl IntoIterator<Item = Self>) -> Option<Expr> {
        let lists = all.into_iter().map(|each| as_list(each.item, each.when.as_ref(), each.repeat.as_ref()));
        Op::Append.combine(lists)
    }
}

impl<T: ModelPart> ModelPart for Each<T> {
    fn find_unwritten(&self, what: &'static str, unwritten: &mut Unwritten<'_>) {
        self.item.find_unwritten(what, unwritten);
    }
}
