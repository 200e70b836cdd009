//! A source resource that becomes part of another, as a whitelist does of its database.

use super::attribute::{Attributes, Export, find};
use crate::ir::{Expr, ResourceId};
use crate::map::engine::Mapper;
use crate::map::engine::merge::Emitted;
use crate::report::Code;

/// Says that `child` has become arguments of `parent`.
///
/// A pass moves the child's values into the parent's concept, if [`Model::parent`](super::Model::parent)
/// allows that, and records the merge. The parent's output is then credited to the child as well: the
/// report lists it, and what depended on the child waits for it. Without a parent the child is lost.
pub struct Merge {
    pub child: ResourceId,
    pub parent: ResourceId,
    /// Whether only the parent's main resource includes it, and not its secondary ones.
    pub main_only: bool,
    /// The child's attributes that are read from the parent.
    pub exports: &'static [Export],
    /// The child's attributes that only repeat a value that it was given.
    pub pass_through: Vec<(&'static str, Expr)>,
}

impl Merge {
    pub fn new(child: ResourceId, parent: ResourceId) -> Self {
        Self { child, parent, main_only: false, exports: &[], pass_through: Vec::new() }
    }

    /// Credits the parent's output to the child. `attributes` are the parent's, if it was written.
    pub fn credit(self, attributes: Option<&Attributes>, emitted: &mut Emitted, cx: &mut Mapper) {
        let Self { child, parent, main_only, exports, pass_through } = self;
        let output: Vec<_> = emitted.of(parent).take(if main_only { 1 } else { usize::MAX }).collect();
        if output.is_empty() && (main_only || !cx.published.contains_key(&parent)) {
            let why = format!("it is a part of `{}`, which is not in the result", cx.sources[&parent].name);
            return cx.report_dropped(child, Code::DroppedResource, &why);
        }
        emitted.include(child, &output, cx);
        let read = exports.iter().filter_map(|(name, wanted, _)| Some((*name, find(attributes?, *wanted)?)));
        read.chain(pass_through).for_each(|(name, value)| cx.publish(child, name, value));
    }
}
