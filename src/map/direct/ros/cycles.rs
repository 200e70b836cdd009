//! Which resources lie on a cycle together.

use crate::collections::{HashMap, HashSet, IndexMap};
use crate::ir::ResourceId;

/// Numbers the strongly connected components of a graph, for each end of its edges. This is
/// Kosaraju's algorithm with stacks of its own, as a chain of resources may be long.
pub fn components(edges: impl Iterator<Item = (ResourceId, ResourceId)>) -> HashMap<ResourceId, usize> {
    let mut neighbours = IndexMap::<ResourceId, [Vec<ResourceId>; 2]>::default();
    for (from, to) in edges {
        neighbours.entry(from).or_default()[0].push(to);
        neighbours.entry(to).or_default()[1].push(from);
    }
    let (mut finished, mut entered) = (Vec::new(), HashSet::default());
    let mut pending: Vec<_> = neighbours.keys().map(|id| (*id, false)).collect();
    while let Some((id, is_done)) = pending.pop() {
        if is_done {
            finished.push(id);
        } else if entered.insert(id) {
            pending.push((id, true));
            pending.extend(neighbours[&id][0].iter().map(|to| (*to, false)));
        }
    }
    let mut numbers = HashMap::default();
    for (number, root) in finished.into_iter().rev().enumerate() {
        let mut pending = vec![root];
        while let Some(id) = pending.pop() {
            numbers.entry(id).or_insert_with(|| {
                pending.extend(&neighbours[&id][1]);
                number
            });
        }
    }
    numbers
}
