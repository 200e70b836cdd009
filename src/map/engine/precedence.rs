//! Which source resources must exist before which.

use super::Mapper;
use crate::ir::{Graph, ResourceId};

pub type Precedence = Graph<ResourceId>;

impl Mapper<'_> {
    fn source_graph(&self) -> &Graph<ResourceId> {
        let needs = |id| self.env.referenced(&self.sources[&id]);
        self.precedence.get_or_init(|| Graph::new(self.sources.keys().copied(), needs))
    }

    /// The place of a source resource in an order in which they can be created.
    pub fn rank(&self, source: ResourceId) -> Option<usize> {
        self.source_graph().rank(source)
    }

    /// Whether the source resource `later` cannot be created before `earlier`.
    pub fn waits_for(&self, later: ResourceId, earlier: ResourceId) -> bool {
        self.source_graph().reaches(later, earlier)
    }
}
