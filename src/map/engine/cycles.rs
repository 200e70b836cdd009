//! Breaks the dependency cycles that mapping creates.
//!
//! A resource can depend on more in the result than in the source: a server's script takes over a command
//! that reads other resources, or a parent takes over its child's values. Such a cycle is broken by removing
//! a `depends_on` edge or, failing that, by turning a reference into an input.

use super::mapper::{Mapper, Rewired};
use super::pin::Pin;
use crate::collections::{HashMap, HashSet};
use crate::ir::{Declaration, Dependency, Expr, Graph, Hole, Kind, LocalId, Op, ResourceId, Type};
use crate::pass::Env;
use crate::pass::prune::stand_in;
use crate::report::{Code, Diagnostic};

/// Marks the resources whose `depends_on` edges would form a cycle with `needs`, for [`break_cycles`] to cut.
/// Each of `needs` is a source resource and one that it now depends on, such as a listener and a member.
pub fn mark_cyclic_dependencies(needs: &[(ResourceId, ResourceId)], cx: &mut Mapper<'_>) {
    if needs.is_empty() {
        return;
    }
    let mut added: HashMap<_, Vec<_>> = HashMap::default();
    needs.iter().for_each(|(later, earlier)| added.entry(*later).or_default().push(*earlier));
    let graph = Graph::new(cx.sources.keys().copied(), |id| {
        let own = cx.sources.get(&id).into_iter().flat_map(|source| cx.env.referenced(source));
        own.chain(added.get(&id).into_iter().flatten().copied())
    });
    let cyclic = needs.iter().filter(|(later, earlier)| graph.are_on_cycle(*later, *earlier));
    let cycles: HashSet<_> = cyclic.map(|(later, _)| graph.rank(*later)).collect();
    let mut marked: Vec<_> = (cx.stack.resources.iter())
        .filter_map(|(id, resource)| Some((*id, resource.origin?)))
        .filter(|(_, origin)| cycles.contains(&graph.rank(*origin)))
        .collect();
    marked.sort_by_key(|(_, origin)| added.contains_key(origin));
    cx.rewired.extend(marked.into_iter().map(|(server, _)| Rewired { server, script: None }));
}

/// Makes the result acyclic. It cuts `depends_on` edges first, as cutting a reference loses a value.
pub fn break_cycles(cx: &mut Mapper<'_>) {
    break_marked_cycles(cx);
    if !cx.stack.graph().is_acyclic() {
        break_merge_cycles(cx);
    }
}

fn break_marked_cycles(cx: &mut Mapper<'_>) {
    let rewired = std::mem::take(&mut cx.rewired);
    if rewired.is_empty() {
        return;
    }
    let scripted: HashSet<_> =
        rewired.iter().filter(|one| one.script.is_some()).map(|one| one.server).collect();
    order_script_inputs_first(&rewired, &scripted, cx);
    let graph = cx.stack.graph();
    let mut done = HashSet::default();
    for one in rewired.iter().filter(|one| done.insert(one.server)) {
        cut_dependencies(one.server, scripted.contains(&one.server), &graph, cx);
    }
    for Rewired { server, script } in rewired {
        script.into_iter().for_each(|script| cut_references(script, server, &graph, cx));
    }
}

/// Where a server's script reads a resource, removes that resource's `depends_on` edge to the server. The
/// edge stays if the resource has a script too, or also refers to the server.
fn order_script_inputs_first(rewired: &[Rewired], scripted: &HashSet<ResourceId>, cx: &mut Mapper<'_>) {
    let origin = |id: &ResourceId| cx.stack.resources.get(id)?.origin;
    let mut read = HashSet::default();
    for (server, script) in rewired.iter().filter_map(|one| Some((one.server, one.script?))) {
        let targets = cx.env.resources_in(&cx.stack.locals[&script].value);
        let plain = targets.iter().filter(|id| !scripted.contains(id)).filter_map(origin);
        read.extend(plain.filter(|id| Some(*id) != origin(&server)).map(|id| (id, server)));
    }
    for resource in cx.stack.resources.values_mut() {
        let Some(origin) = resource.origin else { continue };
        let is_reversed = |on: &Dependency| read.contains(&(origin, on.resource));
        if !resource.depends_on.iter().any(is_reversed) {
            continue;
        }
        let values: HashSet<_> =
            resource.properties.values().flat_map(|value| cx.env.resources_in(value)).collect();
        for on in resource.depends_on.extract_if(.., |on| is_reversed(on) && !values.contains(&on.resource)) {
            let message = format!(
                "`{}` is created before this server, whose script reads it",
                cx.sources[&origin].name
            );
            cx.diagnostics.add(Code::ApproximateValue, on.span, message);
        }
    }
}

/// Breaks the cycles through a parent that reads the values of its merged children. Each reference to a
/// resource that the source creates later becomes an input.
fn break_merge_cycles(cx: &mut Mapper<'_>) {
    let ids: Vec<_> = cx.stack.resources.keys().copied().collect();
    let graph = cx.stack.graph();
    ids.iter().for_each(|id| cut_dependencies(*id, false, &graph, cx));

    let (graph, env) = (cx.stack.graph(), Env::new(cx.stack));
    let order: HashMap<_, _> = (cx.stack.resources.iter().enumerate())
        .map(|(position, (id, resource))| {
            (*id, (resource.origin.and_then(|origin| cx.rank(origin)), position))
        })
        .collect();
    for (id, resource) in &mut cx.stack.resources {
        let is_forward_reference = |node: &Expr| {
            matches!(&node.kind, Kind::Attribute(read)
                if graph.are_on_cycle(read.resource, *id) && order[&read.resource] >= order[id])
        };
        let name = resource.name.clone();
        for expr in resource.exprs_mut() {
            expr.rewrite(&mut |node| {
                if matches!(node.kind, Kind::Attribute(_) | Kind::Local(_))
                    && env.any_deep(node, is_forward_reference)
                {
                    *node = input_for(node, &name, &env);
                }
            });
        }
    }
}

fn input_for(value: &Expr, reader: &str, env: &Env) -> Expr {
    let message = format!("in the result `{reader}` needs this value, which is known only once it exists");
    let mut reason = Diagnostic::new(Code::MissingValue, value.span, message);
    reason.help("supply it through the new input, or add what needs it in a second step");
    let hole =
        Hole::new(reason, Hole::UNNAMED, format!("A value that `{reader}` needs before it can be known."));
    hole_for_copy(value, Hole { ty: env.ty(value).non_null(), is_secret: env.is_secret(value), ..hole })
}

/// Whether `later` needs `earlier` after the cuts so far. `graph` is from before them.
fn still_needs(later: ResourceId, earlier: ResourceId, graph: &Graph<Declaration>, cx: &Mapper<'_>) -> bool {
    graph.reaches_by([later.into()], earlier.into(), |node| cx.stack.needs(node))
}

/// Removes and reports the `depends_on` edges of `id` that lie on a cycle.
fn cut_dependencies(id: ResourceId, has_script: bool, graph: &Graph<Declaration>, cx: &mut Mapper<'_>) {
    let (cyclic, kept) = (cx.stack.resources[&id].depends_on.iter().cloned())
        .partition(|on| still_needs(on.resource, id, graph, cx));
    cx.stack.resources[&id].depends_on = kept;
    let own = &cx.stack.resources[&id];
    for on in cyclic {
        let other = &cx.stack.resources[&on.resource];
        if other.origin == own.origin {
            continue;
        }
        let attachments = cx.target.cloud().values("attachments");
        let attached = attachments.and_then(|types| types.get(other.type_name.as_str())?.as_str());
        let (name, earlier) = (&own.name, &other.name);
        match attached.filter(|_| has_script && other.referenced().contains(&id)) {
            Some(what) => {
                let message = format!("the script of `{name}` waits on the server for its {what}");
                cx.diagnostics.add(Code::Equivalent, on.span, message);
            }
            None if has_script => {
                let message =
                    format!("the script of `{name}` may start before `{earlier}` exists, which needs it");
                cx.diagnostics.add(Code::UnsupportedFeature, on.span, message).help("let it wait or retry");
            }
            None => {
                let message = format!("`{name}` may be created before `{earlier}`, which needs it");
                cx.diagnostics.add(Code::ApproximateValue, on.span, message);
            }
        }
    }
}

/// Replaces by an input each value in `script` that is known only once its `server` exists.
fn cut_references(script: LocalId, server: ResourceId, graph: &Graph<Declaration>, cx: &mut Mapper<'_>) {
    let (mut text, mut pinned) = (cx.stack.locals[&script].value.clone(), Vec::new());
    text.rewrite(&mut |node| {
        let Kind::Attribute(read) = &node.kind else { return };
        if !still_needs(read.resource, server, graph, cx) {
            return;
        }
        let (owner, server) = (&cx.stack.resources[&read.resource], &cx.stack.resources[&server].name);
        let value = format!("the `{}` of `{}`", read.attribute, owner.name);
        let message = format!("the first-boot script of `{server}` cannot hold {value}, which is known only once that server exists");
        let mut hole = stand_in(owner, &read.attribute, cx.env.ty(node).non_null(), node.span);
        hole.reason = Diagnostic::new(Code::MissingValue, node.span, message);
        if let Some(pin) = Pin::of(owner, &read.attribute, &hole, cx.target.cloud()) {
            hole.reason.help("choose a free address of its subnet: the server is created with the one that you supply");
            let whose = if owner.count.is_some() { "each copy of " } else { "" };
            hole.description = format!("A free address in its subnet for {whose}`{}`, which is created with it.", owner.name);
            pinned.push((read.resource, pin, hole.clone()));
        } else {
            hole.reason.help("let the script find the value out on the server, or fix it beforehand and supply it");
            hole.description = format!("What the first-boot script of `{server}` takes as {value}.");
        }
        *node = hole_for_copy(node, hole);
    });
    cx.stack.locals[&script].value = text;
    pinned.into_iter().for_each(|(id, pin, hole)| pin.set(&mut cx.stack.resources[&id], hole));
}

/// `hole` as a replacement for `value`. If that reads one copy of a resource, the input is a list for all
/// copies.
fn hole_for_copy(value: &Expr, hole: Hole) -> Expr {
    match &value.kind {
        Kind::Attribute(read) if let Some(copy) = &read.copy => {
            Expr::from(Hole { ty: Type::list(hole.ty), ..hole }).with(Op::Index, [copy.clone()])
        }
        _ => hole.into(),
    }
}
