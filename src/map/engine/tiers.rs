//! An order of resources that may need one another in a cycle, as they can midway through a migration.

use crate::collections::{HashMap, HashSet, IndexSet};
use crate::ir::ResourceId;

/// No resource is in a lower tier than one that it needs, and only those of a cycle share one.
pub struct Tiers(HashMap<ResourceId, usize>);

impl Tiers {
    /// Gabow's search for strongly connected components, with a stack of its own.
    pub fn new<'a>(
        all: impl DoubleEndedIterator<Item = &'a ResourceId>,
        needs: impl Fn(ResourceId) -> Vec<ResourceId>,
    ) -> Self {
        let (mut tiers, mut open, mut starts) = (HashMap::default(), IndexSet::default(), Vec::new());
        let mut pending: Vec<_> = all.rev().map(|id| (*id, false)).collect();
        while let Some((id, is_searched)) = pending.pop() {
            match open.get_index_of(&id) {
                None if !tiers.contains_key(&id) => {
                    starts.push(open.insert_full(id).0);
                    pending.push((id, true));
                    pending.extend(needs(id).into_iter().rev().map(|earlier| (earlier, false)));
                }
                Some(at) if !is_searched => starts.truncate(starts.partition_point(|start| *start <= at)),
                Some(at) if starts.pop_if(|start| *start == at).is_some() => {
                    let tier = tiers.len();
                    tiers.extend(open.drain(at..).map(|id| (id, tier)));
                }
                _ => {}
            }
        }
        Self(tiers)
    }

    pub fn of(&self, id: ResourceId) -> Option<usize> {
        self.0.get(&id).copied()
    }

    /// Whether any of `later` is `earlier` or needs it. `needs` may give less than it did at first.
    pub fn reach(
        &self,
        mut later: Vec<ResourceId>,
        earlier: ResourceId,
        needs: impl Fn(ResourceId) -> Vec<ResourceId>,
    ) -> bool {
        let mut seen = HashSet::default();
        while let Some(id) = later.pop() {
            if id == earlier {
                return true;
            }
            if self.of(id) >= self.of(earlier) && seen.insert(id) {
                later.extend(needs(id));
            }
        }
        false
    }
}
