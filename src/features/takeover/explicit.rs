//! Distinguishes the values that a template gives from the defaults that mapping filled in.

use crate::collections::HashSet;
use crate::ir::{Expr, Kind, Stack};
use crate::pass::Env;
use crate::source::{SourceMap, Span};

/// The spans of the values that a template gives. A mapped value keeps the span of its property, whereas a
/// default has that of the record that lacks it.
pub struct ExplicitValues<'a> {
    spans: HashSet<Span>,
    map: &'a SourceMap,
}

impl<'a> ExplicitValues<'a> {
    pub fn of(source: &Stack, env: &Env, map: &'a SourceMap) -> Self {
        let mut explicit = Self { spans: HashSet::default(), map };
        let properties = source.resources.values().flat_map(|resource| resource.properties.values());
        properties.for_each(|value| explicit.add(value, env));
        explicit
    }

    fn add(&mut self, value: &Expr, env: &Env) {
        if let Kind::Map(members) = &value.kind {
            members.iter().for_each(|(_, member)| self.add(member, env));
        } else if value.any(|node| matches!(node.kind, Kind::Map(_))) {
            value.each_child(|child| self.add(child, env));
        } else if env
            .eval_with_defaults(value)
            .map_or(!env.ty(value).nullable, |value| !value.is_null() && value != "".into())
        {
            self.spans.insert(value.span);
        }
    }

    /// Whether a value of the result is computed from an explicit one, or links to another resource.
    pub fn covers(&self, value: &Expr, env: &Env) -> bool {
        env.any_deep(value, |node| {
            matches!(node.kind, Kind::Attribute(_))
                || self.map.ancestry(node.span).any(|span| self.spans.contains(&span))
        })
    }
}
