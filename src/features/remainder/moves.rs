//! What leaves the template for the remainder.

use crate::collections::HashSet;
use crate::ir::ResourceId;
use crate::source::Span;

/// Resources of the source stack.
pub type Sources = HashSet<ResourceId>;

/// What has to be Terraform.
#[derive(Default, Clone, PartialEq)]
pub struct Moves {
    pub resources: Sources,
    /// Those of them that must exist before the template, whatever they need.
    pub early: Sources,
    /// By their spans.
    pub outputs: HashSet<Span>,
}
