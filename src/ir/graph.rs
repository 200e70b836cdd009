//! The dependency graph: what needs what, in which order it can be created, and where its cycles are.
//!
//! A chain of resources may be of any length, so only the iterative algorithms of `petgraph` are used.

use std::cell::RefCell;
use std::hash::Hash;
use std::iter;
use std::marker::PhantomData;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{Dfs, DfsPostOrder, GraphBase, IntoNeighbors};

use crate::collections::{HashSet, IndexSet};

/// Nodes, each with an edge to each node that it needs. It may have cycles.
pub struct Graph<N> {
    /// A node's position here is its index in `edges`, `finished` and `ranks`.
    nodes: IndexSet<N>,
    edges: DiGraph<(), ()>,
    /// The position of each node in depth-first post-order.
    finished: Vec<usize>,
    /// The highest such position in each node's strongly connected component.
    ranks: Vec<usize>,
}

impl<N: Copy + Eq + Hash> Graph<N> {
    /// The graph of `roots` and all that they need. `needs` is called once for each node.
    pub fn new<I>(roots: impl IntoIterator<Item = N>, mut needs: impl FnMut(N) -> I) -> Self
    where
        I: IntoIterator<Item = N>,
    {
        let (mut nodes, mut pairs) = (IndexSet::from_iter(roots), Vec::new());
        let mut later = 0;
        while let Some(node) = nodes.get_index(later).copied() {
            pairs.extend(needs(node).into_iter().map(|earlier| (later, nodes.insert_full(earlier).0)));
            later += 1;
        }
        Self::ranked(nodes, pairs)
    }

    /// Each edge is a node and one that it needs.
    pub fn from_edges(edges: impl IntoIterator<Item = (N, N)>) -> Self {
        let mut nodes = IndexSet::default();
        let mut index = |node| nodes.insert_full(node).0;
        let pairs = edges.into_iter().map(|(later, earlier)| (index(later), index(earlier))).collect();
        Self::ranked(nodes, pairs)
    }

    fn ranked(nodes: IndexSet<N>, pairs: Vec<(usize, usize)>) -> Self {
        let mut edges = DiGraph::with_capacity(nodes.len(), pairs.len());
        nodes.iter().for_each(|_| _ = edges.add_node(()));
        edges.extend_with_edges(pairs.iter().map(|&(from, to)| (NodeIndex::new(from), NodeIndex::new(to))));

        let (mut search, mut finished, mut position) = (DfsPostOrder::empty(&edges), vec![0; nodes.len()], 0);
        for root in edges.node_indices() {
            search.move_to(root);
            while let Some(node) = search.next(&edges) {
                finished[node.index()] = position;
                position += 1;
            }
        }
        let mut ranks = finished.clone();
        if pairs.iter().any(|&(from, to)| finished[from] < finished[to]) {
            for component in kosaraju_scc(&edges) {
                let last = component.iter().map(|node| finished[node.index()]).fold(0, usize::max);
                component.iter().for_each(|node| ranks[node.index()] = last);
            }
        }
        Self { nodes, edges, finished, ranks }
    }

    /// The roots, and then what they need, breadth first.
    pub fn into_nodes(self) -> IndexSet<N> {
        self.nodes
    }

    /// A node ranks above all that it needs, and otherwise in the order given. The nodes of a cycle
    /// share a rank, and no others do.
    pub fn rank(&self, node: impl Into<N>) -> Option<usize> {
        self.nodes.get_index_of(&node.into()).map(|index| self.ranks[index])
    }

    /// Whether the two are one node, or each needs the other.
    pub fn are_on_cycle(&self, one: impl Into<N>, other: impl Into<N>) -> bool {
        self.rank(one).is_some_and(|rank| Some(rank) == self.rank(other))
    }

    /// What `node` needs directly, the last one first.
    pub fn needs(&self, node: N) -> impl Iterator<Item = N> {
        let index = self.nodes.get_index_of(&node).map_or(NodeIndex::end(), NodeIndex::new);
        self.edges.neighbors(index).map(|earlier| self.nodes[earlier.index()])
    }

    /// What needs `node` directly.
    pub fn needed_by(&self, node: N) -> impl Iterator<Item = N> {
        let index = self.nodes.get_index_of(&node).map_or(NodeIndex::end(), NodeIndex::new);
        self.edges.neighbors_directed(index, petgraph::Incoming).map(|later| self.nodes[later.index()])
    }

    /// Whether `later` is `earlier` or needs it, at any distance.
    pub fn reaches(&self, later: N, earlier: N) -> bool {
        self.reaches_by([later], earlier, |node| self.needs(node))
    }

    /// Like [`Self::reaches`] for any of `later`, where edges have been cut since: `needs` gives those left.
    pub fn reaches_by<I>(
        &self,
        later: impl IntoIterator<Item = N>,
        earlier: N,
        needs: impl Fn(N) -> I,
    ) -> bool
    where
        I: IntoIterator<Item = N>,
    {
        // What ranks lower cannot need it, which keeps the search short in a long chain.
        let lowest = self.rank(earlier);
        let may_reach = |node: &N| self.rank(*node) >= lowest;
        reachable(later.into_iter().filter(may_reach), |node| needs(node).into_iter().filter(may_reach))
            .any(|node| node == earlier)
    }

    /// The edges that close a cycle, each as a node and the one that it needs.
    pub fn back_edges(&self) -> impl Iterator<Item = (N, N)> {
        let pairs = self.edges.raw_edges().iter().map(|edge| (edge.source().index(), edge.target().index()));
        pairs
            .filter(|&(from, to)| self.finished[from] <= self.finished[to])
            .map(|(from, to)| (self.nodes[from], self.nodes[to]))
    }

    pub fn is_acyclic(&self) -> bool {
        self.back_edges().next().is_none()
    }

    /// The nodes of the cycle that a back edge closes, from `first` to `last`.
    pub fn cycle(&self, (last, first): (N, N)) -> impl Iterator<Item = N> {
        let finished = |node: N| self.nodes.get_index_of(&node).map(|index| self.finished[index]);
        // The search came to `last` by the first edge to a node that it finished between the two.
        iter::successors(Some(first), move |node| {
            self.needs(*node)
                .filter(|next| (finished(last)..finished(*node)).contains(&finished(*next)))
                .last()
        })
    }
}

/// `starts` and all that `next` leads to from them, each once: depth first, and the last of several first.
/// Edges are asked for only as the search comes to them, so no [`Graph`] has to be built.
pub fn reachable<N, I>(
    starts: impl IntoIterator<Item = N>,
    next: impl FnMut(N) -> I,
) -> impl Iterator<Item = N>
where
    N: Copy + Eq + Hash,
    I: IntoIterator<Item = N>,
{
    let graph = Implicit(RefCell::new(next), PhantomData);
    let mut search = Dfs::from_parts(Vec::from_iter(starts), HashSet::default());
    iter::from_fn(move || search.next(&graph))
}

/// A graph whose edges a function gives.
struct Implicit<N, F>(RefCell<F>, PhantomData<N>);

impl<N: Copy + PartialEq, F> GraphBase for Implicit<N, F> {
    type NodeId = N;
    type EdgeId = ();
}

impl<N: Copy + PartialEq, I: IntoIterator<Item = N>, F: FnMut(N) -> I> IntoNeighbors for &Implicit<N, F> {
    type Neighbors = I::IntoIter;

    fn neighbors(self, node: N) -> I::IntoIter {
        self.0.borrow_mut()(node).into_iter()
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    fn graph(edges: &str) -> Graph<char> {
        Graph::from_edges(
            edges.split(' ').map(|edge| (edge.as_bytes()[0] as char, edge.as_bytes()[1] as char)),
        )
    }

    #[test]
    fn a_node_ranks_above_its_needs_and_otherwise_as_given() {
        let graph = graph("ab ac cd ed");
        assert_eq!(['b', 'd', 'c', 'a', 'e'].map(|node| graph.rank(node)), [0, 1, 2, 3, 4].map(Some));
        assert!(graph.is_acyclic() && graph.reaches('a', 'd') && !graph.reaches('e', 'a'));
        assert_eq!(Vec::from_iter(graph.needed_by('d')), ['e', 'c']);
        assert_eq!((graph.rank('z'), graph.needs('z').count()), (None, 0));
    }

    #[test]
    fn a_cycle_shares_a_rank_and_is_named_from_its_back_edge() {
        let graph = graph("xa ae ab ad bc bd ca ff");
        assert!(
            graph.are_on_cycle('a', 'c') && !graph.are_on_cycle('a', 'd') && !graph.are_on_cycle('y', 'z')
        );
        assert!(graph.reaches('c', 'e') && graph.rank('x') > graph.rank('c'));
        let cycles: Vec<String> = graph.back_edges().map(|edge| graph.cycle(edge).collect()).collect();
        assert_eq!(cycles, ["abc", "f"]);
    }

    #[test]
    fn a_query_on_a_long_chain_looks_only_between_its_ends() {
        let graph = Graph::new([100_000_u32], |node| node.checked_sub(1));
        let asked = Cell::new(0);
        let needs = |node| {
            asked.set(asked.get() + 1);
            graph.needs(node)
        };
        assert!(graph.reaches_by([50_002], 50_000, needs) && !graph.reaches_by([50_000], 50_002, needs));
        assert_eq!(asked.get(), 3);
    }
}
