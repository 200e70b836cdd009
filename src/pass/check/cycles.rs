//! Resources and locals that depend on themselves.

use crate::collections::{HashMap, HashSet};
use crate::ir::{Expr, Kind, LocalId, ResourceId, Stack};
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

enum State {
    /// At this position of the current path.
    Open(usize),
    /// With the depth of its expression once all locals in it are pasted in.
    Done(usize),
}

/// A depth-first search with a stack of its own, as a chain of resources may be long.
pub fn is_acyclic(stack: &Stack, diagnostics: &mut Diagnostics) -> bool {
    let before = diagnostics.len();
    let mut states =
        HashMap::with_capacity_and_hasher(stack.locals.len() + stack.resources.len(), Default::default());
    let roots = stack
        .locals
        .keys()
        .copied()
        .map(Vertex::Local)
        .chain(stack.resources.keys().copied().map(Vertex::Resource));
    for root in roots {
        if states.contains_key(&root) {
            continue;
        }
        states.insert(root, State::Open(0));
        let mut path = vec![(root, edges(stack, root), 0)];
        while let Some((vertex, out, next)) = path.last_mut() {
            let Some(&Edge { to, span, .. }) = out.get(*next) else {
                let nesting = nesting(out, &states);
                if nesting > MAX_NESTING {
                    let message = format!(
                        "`{}` rests on more than {MAX_NESTING} levels of calls and locals",
                        name(stack, *vertex)
                    );
                    diagnostics.add(Code::LimitExceeded, out[0].span, message);
                    return false;
                }
                states.insert(*vertex, State::Done(nesting));
                path.pop();
                continue;
            };
            *next += 1;
            match states.get(&to) {
                Some(State::Done(_)) => {}
                Some(State::Open(start)) => {
                    let cycle = &path[*start..];
                    let names = cycle.iter().take(MAX_NAMED).map(|(vertex, ..)| name(stack, *vertex));
                    let names =
                        names.chain((cycle.len() > MAX_NAMED).then_some("...")).chain([name(stack, to)]);
                    let message =
                        format!("these depend on one another: {}", names.collect::<Vec<_>>().join(" -> "));
                    diagnostics.add(Code::Cycle, span, message).help("remove one of the references");
                }
                None => {
                    states.insert(to, State::Open(path.len()));
                    path.push((to, edges(stack, to), 0));
                }
            }
        }
    }
    diagnostics.len() == before
}

fn nesting(edges: &[Edge], states: &HashMap<Vertex, State>) -> usize {
    let through = |edge: &Edge| match (edge.to, states.get(&edge.to)) {
        (Vertex::Local(_), Some(State::Done(below))) => edge.depth + below,
        _ => 0,
    };
    edges.iter().map(through).max().unwrap_or(0)
}

fn name(stack: &Stack, vertex: Vertex) -> &str {
    match vertex {
        Vertex::Local(id) => &stack.locals[&id].name,
        Vertex::Resource(id) => &stack.resources[&id].name,
    }
}

fn edges(stack: &Stack, vertex: Vertex) -> Vec<Edge> {
    let mut edges = Vec::new();
    match vertex {
        Vertex::Local(id) => collect(&stack.locals[&id].value, 1, &mut edges),
        Vertex::Resource(id) => {
            let resource = &stack.resources[&id];
            resource.exprs().for_each(|expr| collect(expr, 1, &mut edges));
            let explicit = resource.depends_on.iter();
            edges.extend(explicit.map(|on| Edge {
                to: Vertex::Resource(on.resource),
                span: on.span,
                depth: 0,
            }));
        }
    }
    if edges.len() > 1 {
        let mut seen = HashSet::with_capacity_and_hasher(edges.len(), Default::default());
        edges.sort_by_key(|edge| std::cmp::Reverse(edge.depth));
        edges.retain(|edge| seen.insert(edge.to));
    }
    edges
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
