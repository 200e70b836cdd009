//! Questions about the source resources that nodes come from, and the removal of nodes.

use crate::collections::HashSet;
use crate::ir::{Expr, Kind, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::{Link, Model};
use crate::report::Code;
use crate::source::Span;

/// The condition under which a source resource is created.
pub fn exists(origin: ResourceId, cx: &Mapper<'_>) -> Expr {
    let source = &cx.sources[&origin];
    source.condition.clone().unwrap_or(Expr::literal(true, source.span))
}

/// An attribute of a source resource; of its current copy, if it has a count.
pub fn own_copy(origin: ResourceId, attribute: &str, span: Span, cx: &Mapper<'_>) -> Link {
    let copy = cx.sources[&origin].count.as_ref().map(|_| Kind::CopyIndex.at(span));
    Link(Expr::attribute(origin, attribute, copy, span))
}

/// Whether `link` may name something that cannot be created before `earlier`.
pub fn is_after(link: &Link, earlier: ResourceId, cx: &Mapper<'_>) -> bool {
    link.targets(&cx.env).into_iter().any(|id| cx.waits_for(id, earlier))
}

/// Nodes to take out of the model, all in one pass.
#[derive(Default)]
pub struct Removals(HashSet<ResourceId>);

impl Removals {
    /// A node that has become part of another.
    pub fn merged(&mut self, origin: ResourceId) {
        self.0.insert(origin);
    }

    /// A node that is lost. `why` completes "it is dropped: ...".
    pub fn lost(&mut self, origin: ResourceId, code: Code, why: &str, cx: &mut Mapper<'_>) {
        if self.0.insert(origin) {
            cx.report_dropped(origin, code, why);
        }
    }

    pub fn apply(self, model: &mut Model) {
        model.nodes.retain(|node| !self.0.contains(&node.origin));
    }
}
