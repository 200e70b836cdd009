//! Questions about how the nodes of a model hang together, and changes to that.

use super::{Attribute, Cardinality, Concept, Each, Implied, Link, Model, Network, Rule};
use crate::collections::HashSet;
use crate::ir::{Expr, Kind, ResourceId};
use crate::map::engine::Mapper;
use crate::pass::Env;
use crate::report::Code;
use crate::source::Span;

impl Model {
    pub fn network(&self, link: &Link, env: &Env) -> Option<&Network> {
        match self.concept(link.reference(env)?.resource)? {
            Concept::Network(network) => Some(network),
            _ => None,
        }
    }

    /// A link to every copy of a node.
    pub fn each_copy(&self, origin: ResourceId, span: Span, cx: &Mapper<'_>) -> Option<Each<Link>> {
        let node = self.node(origin)?;
        let (id, ..) = node
            .exports
            .iter()
            .find(|(_, fact, form)| (*fact, *form) == (Attribute::Id, Cardinality::First))?;
        let source = &cx.sources[&origin];
        let copy = source.count.as_ref().map(|_| Kind::CopyIndex.at(span));
        Some(Each::one(Expr::attribute(origin, id, copy, span)).across(source)?.map(Link))
    }

    /// Whether some group may refuse outbound traffic.
    pub fn limits_egress(&self, env: &Env) -> bool {
        let is_open = |rule: &&Rule| {
            rule.implied == Some(Implied::Egress) && env.constant(&rule.when) == Some(true.into())
        };
        let open: HashSet<_> = self.rules.iter().filter(is_open).map(|rule| rule.origin).collect();
        self.rules.iter().any(|rule| rule.may_deny() && rule.is_ingress.as_bool() != Some(true))
            || self
                .nodes
                .iter()
                .any(|node| matches!(node.concept, Concept::Firewall(_)) && !open.contains(&node.origin))
    }
}

impl Mapper<'_> {
    /// `why` completes "it is dropped: ...".
    pub fn report_dropped(&mut self, origin: ResourceId, code: Code, why: &str) {
        let source = &self.sources[&origin];
        let message = format!("`{}` is dropped: {why}", source.name);
        self.diagnostics.add(code, source.span, message).help("create it by hand");
    }
}
