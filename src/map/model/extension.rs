//! Arguments that one service adds to a resource of another.

use super::fields::ModelPart;
use super::lower::LowerContext;
use crate::collections::HashMap;
use crate::ir::{Resource, ResourceId};

/// Arguments for the main resource of a node that belongs to another service, so that the other service
/// need not know of them. [`Model::extend`](super::Model::extend) adds one.
pub trait Extension: ModelPart {
    /// Sets the arguments just before `resource` is emitted. Like a writer, it takes the fields that it
    /// writes, and the others are reported.
    fn apply(&mut self, resource: &mut Resource, out: &mut LowerContext);
}

/// The extensions of each node, by its origin.
pub type Extensions = HashMap<ResourceId, Vec<Box<dyn Extension>>>;
