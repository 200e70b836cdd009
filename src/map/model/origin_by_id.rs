//! Questions about the source resources that nodes come from, and the removal of nodes.

use super::link::Link;
use crate::ir::{Expr, Kind, ResourceId};
use crate::map::engine::Mapper;
use crate::source::Span;

/// The condition under which a source resource is created.
pub fn exists(origin: ResourceId, cx: &Mapper) -> Expr {
    let source = &cx.sources[&origin];
    source.condition.clone().unwrap_or(Expr::literal(true, source.span))
}

/// An attribute of a source resource; of its current copy, if it has a count.
pub fn own_copy(origin: ResourceId, attribute: &str, span: Span, cx: &Mapper) -> Link {
    let copy = cx.sources[&origin].count.as_ref().map(|_| Kind::CopyIndex.at(span));
    Link(Expr::attribute(origin, attribute, copy, span))
}

/// Whether `link` may name something that cannot be created before `earlier`.
pub fn is_after(link: &Link, earlier: ResourceId, cx: &Mapper) -> bool {
    link.targets(&cx.env).into_iter().any(|id| cx.waits_for(id, earlier))
}

impl Mapper<'_> {
    /// `why` completes "it is dropped: ...".
    pub fn report_dropped(&mut self, origin: ResourceId, code: crate::report::Code, why: &str) {
        let source = &self.sources[&origin];
        let message = format!("`{}` is dropped: {why}", source.name);
        self.diagnostics.add(code, source.span, message).help("create it by hand");
    }
}
