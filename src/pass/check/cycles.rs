//! Resources and locals that depend on themselves.

use std::ops::Range;

use crate::collections::{HashSet, IndexMap};
use crate::ir::{Expr, Kind, LocalId, Resource, ResourceId, Stack};
use crate::report::{Code, Diagnostics};
use crate::source::Span;

/// Types and values are worked out by recursion through locals, so their nesting is bounded.
const MAX_NESTING: usize = 600;
const MAX_NAMED: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Vertex {
    Local(LocalId),
    Resource(ResourceId),
}

/// A reference, and how deep within its expression it stands.
struct Edge {
    to: Vertex,
    span: Span,
    depth: usize,
}

#[derive(Clone, Copy)]
enum State {
    Unseen,
    /// At this position of the current path.
    Open(usize),
    /// With the depth of its expression once all locals in it are pasted in.
    Done(usize),
}

/// What each local and resource refers to.
pub struct Graph<'s> {
    stack: &'s Stack,
    /// Each with its part of `edges`.
    vertices: IndexMap<Vertex, Range<usize>>,
    edges: Vec<Edge>,
}

impl<'s> Graph<'s> {
    /// `visit` sees each resource as it is read, which spares its caller a sweep of its own.
    pub fn of(stack: &'s Stack, mut visit: impl FnMut(&Resource)) -> Self {
        let mut graph = Self { stack, vertices: IndexMap::default(), edges: Vec::new() };
        graph.vertices.reserve(stack.locals.len() + stack.resources.len());
        let mut out = Vec::new();
        for (id, local) in &stack.locals {
            collect(&local.value, 1, &mut out);
            graph.add(Vertex::Local(*id), &mut out);
        }
        for (id, resource) in &stack.resources {
            visit(resource);
            resource.exprs().for_each(|expr| collect(expr, 1, &mut out));
            let explicit = resource.depends_on.iter();
            out.extend(explicit.map(|on| Edge {
                to: Vertex::Resource(on.resource),
                span: on.span,
                depth: 0,
            }));
            graph.add(Vertex::Resource(*id), &mut out);
        }
        graph
    }

    /// Takes from `out` the deepest edge to each vertex.
    fn add(&mut self, vertex: Vertex, out: &mut Vec<Edge>) {
        if out.len() > 1 {
            let mut seen = HashSet::with_capacity_and_hasher(out.len(), Default::default());
            out.sort_by_key(|edge| std::cmp::Reverse(edge.depth));
            out.retain(|edge| seen.insert(edge.to));
        }
        self.vertices.insert(vertex, self.edges.len()..self.edges.len() + out.len());
        self.edges.append(out);
    }

    /// A depth-first search with a stack of its own, as a chain of resources may be long.
    pub fn is_acyclic(&self, diagnostics: &mut Diagnostics) -> bool {
        let before = diagnostics.len();
        let mut states = vec![State::Unseen; self.vertices.len()];
        // Each vertex with how many of its edges are behind it.
        let mut path = Vec::new();
        for root in 0..states.len() {
            if let State::Unseen = states[root] {
                states[root] = State::Open(0);
                path.push((root, 0));
            }
            while let Some((vertex, next)) = path.last_mut() {
                let out = &self.edges[self.vertices[*vertex].clone()];
                let Some(edge) = out.get(*next) else {
                    let nesting = self.nesting(out, &states);
                    if nesting > MAX_NESTING {
                        let message = format!(
                            "`{}` rests on more than {MAX_NESTING} levels of calls and locals",
                            self.name(*vertex)
                        );
                        diagnostics.add(Code::LimitExceeded, out[0].span, message);
                        return false;
                    }
                    states[*vertex] = State::Done(nesting);
                    path.pop();
                    continue;
                };
                *next += 1;
                let Some(to) = self.vertices.get_index_of(&edge.to) else { continue };
                match states[to] {
                    State::Done(_) => {}
                    State::Open(start) => self.report(&path[start..], edge.span, diagnostics),
                    State::Unseen => {
                        states[to] = State::Open(path.len());
                        path.push((to, 0));
                    }
                }
            }
        }
        diagnostics.len() == before
    }

    fn nesting(&self, edges: &[Edge], states: &[State]) -> usize {
        let through = |edge: &Edge| match states[self.vertices.get_index_of(&edge.to)?] {
            State::Done(below) => Some(edge.depth + below),
            _ => None,
        };
        edges.iter().filter(|edge| matches!(edge.to, Vertex::Local(_))).filter_map(through).max().unwrap_or(0)
    }

    fn report(&self, cycle: &[(usize, usize)], span: Span, diagnostics: &mut Diagnostics) {
        let names = cycle.iter().take(MAX_NAMED).map(|(vertex, _)| self.name(*vertex));
        let names = names.chain((cycle.len() > MAX_NAMED).then_some("...")).chain([self.name(cycle[0].0)]);
        let message = format!("these depend on one another: {}", names.collect::<Vec<_>>().join(" -> "));
        diagnostics.add(Code::Cycle, span, message).help("remove one of the references");
    }

    fn name(&self, vertex: usize) -> &str {
        match self.vertices.keys()[vertex] {
            Vertex::Local(id) => &self.stack.locals[&id].name,
            Vertex::Resource(id) => &self.stack.resources[&id].name,
        }
    }
}

fn collect(expr: &Expr, depth: usize, edges: &mut Vec<Edge>) {
    let to = match &expr.kind {
        Kind::Local(id) => Some(Vertex::Local(*id)),
        Kind::Attribute(reference) => Some(Vertex::Resource(reference.resource)),
        _ => None,
    };
    edges.extend(to.map(|to| Edge { to, span: expr.span, depth }));
    expr.each_child(|child| collect(child, depth + 1, edges));
}
