//! Which source resources must exist before which.

use super::Mapper;
use crate::collections::{HashMap, HashSet, IndexMap};
use crate::ir::ResourceId;

pub struct Precedence {
    needs: IndexMap<ResourceId, Vec<ResourceId>>,
    /// Each comes after all that it needs, and otherwise as in the source.
    ranks: HashMap<ResourceId, usize>,
}

impl Precedence {
    fn of(cx: &Mapper<'_>) -> Self {
        let needs: IndexMap<_, _> =
            cx.sources.iter().map(|(id, source)| (*id, cx.env.referenced(source))).collect();
        let (mut ranks, mut entered) = (HashMap::default(), HashSet::default());
        let mut pending: Vec<_> = cx.sources.keys().rev().map(|id| (*id, false)).collect();
        while let Some((id, is_ready)) = pending.pop() {
            if is_ready {
                ranks.insert(id, ranks.len());
            } else if entered.insert(id) {
                pending.push((id, true));
                pending.extend(needs[&id].iter().rev().map(|earlier| (*earlier, false)));
            }
        }
        Self { needs, ranks }
    }
}

impl Mapper<'_> {
    fn precedence(&self) -> &Precedence {
        self.precedence.get_or_init(|| Precedence::of(self))
    }

    /// The place of a source resource in an order in which they can be created.
    pub fn rank(&self, source: ResourceId) -> usize {
        self.precedence().ranks[&source]
    }

    /// Whether the source resource `later` cannot be created before `earlier`.
    pub fn waits_for(&self, later: ResourceId, earlier: ResourceId) -> bool {
        let Precedence { needs, ranks } = self.precedence();
        let (mut pending, mut seen) = (vec![later], HashSet::default());
        while let Some(id) = pending.pop() {
            if id == earlier {
                return true;
            }
            // What ranks lower cannot need it, which keeps the search short in a long chain.
            if ranks.get(&id) > ranks.get(&earlier) && seen.insert(id) {
                pending.extend(&needs[&id]);
            }
        }
        false
    }
}
