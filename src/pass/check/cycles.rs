//! Resources and locals that depend on themselves, and locals that are nested too deep.

use std::cmp::Reverse;

use crate::collections::{HashMap, HashSet, IndexMap};
use crate::ir::{Declaration, Expr, Graph, Stack};
use crate::report::{Code, Diagnostic, Diagnostics};
use crate::source::Span;

/// The most levels of an expression, with its locals written out. The passes recurse this deep.
const MAX_NESTING: usize = 640;
const MAX_CYCLES: usize = 100;
const MAX_NAMED: usize = 20;

/// A reference, and how deep within its expression it stands.
struct Edge {
    to: Declaration,
    span: Span,
    depth: usize,
}

/// Gives whether every recursion over the stack's references ends, and does so soon enough.
pub fn check_references(stack: &Stack, diagnostics: &mut Diagnostics) -> bool {
    let edges: IndexMap<_, _> = stack.declarations().map(|from| (from, edges(stack, from))).collect();
    let graph = Graph::new(edges.keys().copied(), |from| edges[&from].iter().map(|edge| edge.to));
    for (last, first) in graph.back_edges().take(MAX_CYCLES) {
        let span = edges[&last].iter().find(|edge| edge.to == first).map_or(Span::ROOT, |edge| edge.span);
        let message = describe_cycle(stack, &graph, (last, first));
        diagnostics.add(Code::Cycle, span, message).help("remove one of the references");
    }
    graph.is_acyclic() && check_nesting(stack, &graph).map_err(|found| diagnostics.push(found)).is_ok()
}

pub fn describe_cycle(stack: &Stack, graph: &Graph<Declaration>, edge: (Declaration, Declaration)) -> String {
    let mut names: Vec<_> = graph.cycle(edge).take(MAX_NAMED + 1).map(|one| stack.name_of(one)).collect();
    names.iter_mut().skip(MAX_NAMED).for_each(|name| *name = "...");
    format!("these depend on one another: {} -> {}", names.join(" -> "), names[0])
}

fn check_nesting(stack: &Stack, graph: &Graph<Declaration>) -> Result<(), Diagnostic> {
    let check = |name: &str, expr: &Expr, locals: &_| {
        let depth = Some(expr.depth(locals)).filter(|depth| *depth <= MAX_NESTING);
        depth.ok_or_else(|| {
            let message = format!("`{name}` nests calls and locals more than {MAX_NESTING} levels deep");
            Diagnostic::new(Code::LimitExceeded, expr.span, message)
        })
    };
    let (mut ordered, mut locals) = (Vec::from_iter(&stack.locals), HashMap::default());
    ordered.sort_by_cached_key(|(id, _)| graph.rank(Declaration::Local(**id)));
    for (id, local) in ordered {
        locals.insert(*id, check(&local.name, &local.value, &locals)?);
    }
    for resource in stack.resources.values() {
        resource.exprs().try_for_each(|expr| check(&resource.name, expr, &locals).map(drop))?;
    }
    let outputs = stack.outputs.iter().flat_map(|output| output.exprs().map(|expr| (&output.name, expr)));
    let assertions = stack.assertions.iter().map(|assertion| (&assertion.name, &assertion.holds));
    outputs.chain(assertions).try_for_each(|(name, expr)| check(name, expr, &locals).map(drop))
}

/// The deepest reference to each declaration that `from` needs, the deepest of them first.
fn edges(stack: &Stack, from: Declaration) -> Vec<Edge> {
    fn collect(expr: &Expr, depth: usize, edges: &mut Vec<Edge>) {
        edges.extend(Declaration::read_by(expr).map(|to| Edge { to, span: expr.span, depth }));
        expr.each_child(|child| collect(child, depth + 1, edges));
    }
    let mut edges = Vec::new();
    match from {
        Declaration::Local(id) => collect(&stack.locals[&id].value, 1, &mut edges),
        Declaration::Resource(id) => {
            let resource = &stack.resources[&id];
            resource.exprs().for_each(|expr| collect(expr, 1, &mut edges));
            let explicit = resource.depends_on.iter();
            edges.extend(explicit.map(|on| Edge { to: on.resource.into(), span: on.span, depth: 0 }));
        }
    }
    if edges.len() > 1 {
        let mut seen = HashSet::with_capacity_and_hasher(edges.len(), Default::default());
        edges.sort_by_key(|edge| Reverse(edge.depth));
        edges.retain(|edge| seen.insert(edge.to));
    }
    edges
}
