//! Look-ups that pick one of several matches, and say what to do when there is none.

use super::LowerContext;
use super::inputs::Wanted;
use crate::collections::IndexSet;
use crate::ir::{Expr, Kind, Op, Parameter, Resource, Type};
use crate::naming::terraform_name;
use crate::source::Span;

/// A data source, and how to get one name or id out of its answer.
pub struct Search {
    pub query: Resource,
    pub attribute: &'static str,
    pub pick: Pick,
    /// From the attribute to the list of acceptable names.
    pub matches: Box<dyn Fn(Expr) -> Expr>,
}

/// Which of several matches is taken.
#[derive(Clone, Copy)]
pub enum Pick {
    /// For an answer that the provider ranks.
    First,
    FirstByName,
    /// Of instance types, that is the newest generation.
    LastByName,
}

impl Pick {
    fn among(self, names: Expr) -> Expr {
        match self {
            Self::First => names.index(0),
            Self::FirstByName => names.apply(Op::Sort).index(0),
            Self::LastByName => names.apply(Op::Sort).apply(Op::Reverse).index(0),
        }
    }
}

impl LowerContext<'_, '_> {
    /// A new, optional input that takes the place of what `search` finds.
    pub fn override_input(&mut self, search: &Search, wanted: &Wanted, span: Span) -> Expr {
        // A look-up that is named after what it finds, such as an image, serves every resource.
        let is_own = search.query.name == self.origin.name;
        let subject = if is_own { self.begin("").name } else { search.query.name.clone() };
        let (noun, cloud) = (&wanted.noun, self.cx.target.cloud());
        let description = format!("The {noun} on {cloud} for `{subject}`. If it is blank, it is looked up.");
        let input =
            Parameter::input(terraform_name(&format!("{subject} {noun}")), Type::STRING, description, span);
        self.cx.input(Parameter { default: Some(Expr::literal("", span)), ..input })
    }

    /// `input`, or what `search` finds where that is blank.
    pub fn search(&mut self, search: Search, input: Expr, meaning: &str) -> Expr {
        let Search { query, attribute, pick, matches } = search;
        let message = format!("Nothing on sale here matches {meaning}. {}", self.remedy_for(&input));
        let is_blank = input.clone().equals("");
        let exists = self.origin.condition.clone().filter(|_| query.name == self.origin.name);
        let is_needed =
            self.part("", exists.into_iter().fold(is_blank.clone(), |blank, exists| exists.and(blank))).when;
        // A look-up runs before planning, so its condition must be known by then.
        let is_needed = is_needed.and_then(|when| self.filter(&when)).unwrap_or(is_blank.clone());
        let lookup = self.shared_lookup(query, Some(is_needed));
        self.cx.ensure(&lookup, attribute, message, |found| matches(found).apply(Op::Length).equals(0).not());
        let found = pick.among(matches(lookup.attribute(attribute)));
        Expr { span: input.span, ..is_blank.choose(found, input) }
    }

    /// A filter that removes the names which match the pattern `key` of the target's `exclusions` table.
    pub fn excluding(&self, key: &str) -> impl Fn(Expr) -> Expr + use<> {
        let pattern = self.cx.target.cloud().values("exclusions").and_then(|patterns| patterns.get(key));
        move |names| match pattern {
            Some(pattern) => names.filter_items(|name| name.with_value(Op::Matches, pattern.clone()).not()),
            None => names,
        }
    }

    /// The advice in the message of a failed look-up: which inputs to set in order to change `value`.
    pub fn remedy_for(&self, value: &Expr) -> String {
        let env = &self.cx.env;
        let mut names = IndexSet::default();
        env.walk_deep(value, &mut |node| match &node.kind {
            Kind::Parameter(id) => _ = names.insert(terraform_name(&env.parameter(*id).name)),
            Kind::Hole(hole) => _ = names.insert(hole.name.clone()),
            _ => {}
        });
        match Vec::from_iter(names).join(" or ") {
            names if names.is_empty() => "Give another in a --map file, and convert again.".to_owned(),
            names => format!("Set the variable {names}."),
        }
    }

    /// `id` for a look-up that would read a blank as "any". A blank becomes an id that matches nothing.
    pub fn lookup_id(&self, id: Expr) -> Expr {
        // The input for a hole already refuses a blank.
        if matches!(id.kind, Kind::Hole(_)) {
            return id;
        }
        self.cx.env.is_given(&id).choose(id.clone(), id.constant("none"))
    }
}
