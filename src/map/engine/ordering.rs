//! Redirects `depends_on` from source resources to the resources that were emitted for them.

use super::Mapper;
use crate::collections::{HashMap, HashSet, IndexMap};
use crate::ir::{Declaration, Dependency, Expr, Graph, Portion, Resource, ResourceId, reachable};

/// For each source resource, the resources emitted for it, and whether their copies pair up with the
/// source's.
type Targets = IndexMap<ResourceId, Vec<(ResourceId, bool)>>;

pub fn relink_dependencies(cx: &mut Mapper<'_>) {
    let mut emitted = Targets::default();
    for (id, resource) in &cx.stack.resources {
        if let Some(origin) = resource.origin {
            let is_aligned = resource.count.is_some() && resource.portion != Portion::Items;
            emitted.entry(origin).or_default().push((*id, is_aligned));
        }
    }
    let substitutes = substitutes(&emitted, cx);
    for (id, resource) in &mut cx.stack.resources {
        let mut seen: HashMap<ResourceId, Vec<Option<Expr>>> = HashMap::default();
        for Dependency { resource: on, copy, span } in std::mem::take(&mut resource.depends_on) {
            let mut add = |target, copy: Option<Expr>| {
                let copies = seen.entry(target).or_default();
                if target != *id && !copies.contains(&copy) {
                    copies.push(copy.clone());
                    resource.depends_on.push(Dependency { resource: target, copy, span });
                }
            };
            match (emitted.get(&on), substitutes.get(&on)) {
                (Some(targets), _) => targets
                    .iter()
                    .for_each(|(target, is_aligned)| add(*target, copy.clone().filter(|_| *is_aligned))),
                (_, Some(others)) => {
                    others.iter().flat_map(|other| &emitted[other]).for_each(|(target, _)| add(*target, None))
                }
                _ => add(on, copy),
            }
        }
    }
}

/// For each dependency that emitted nothing, what to wait for instead: its nearest dependencies that did.
fn substitutes(emitted: &Targets, cx: &Mapper<'_>) -> HashMap<ResourceId, Vec<ResourceId>> {
    let awaited = cx.stack.resources.values().flat_map(|resource| &resource.depends_on).map(|on| on.resource);
    let mut gone: Vec<_> =
        awaited.filter(|on| cx.sources.contains_key(on) && !emitted.contains_key(on)).collect();
    // In creation order, each search along a chain can reuse the result of the one before.
    gone.sort_by_key(|id| cx.rank(*id));
    gone.dedup();
    let inherited = inherited_dependencies(emitted, cx);
    let mut substitutes: HashMap<_, Vec<_>> = HashMap::default();
    for first in gone {
        let needs = |id| match substitutes.get(&id) {
            _ if emitted.contains_key(&id) => Vec::new(),
            Some(known) => known.iter().rev().copied().collect(),
            None => {
                let needed = cx.env.referenced(&cx.sources[&id]);
                let (awaited, read) = needed.split_at(cx.sources[&id].depends_on.len());
                let is_implied = |on: ResourceId| read.iter().any(|host| inherited.contains(&(*host, on)));
                awaited.iter().filter(|on| !is_implied(**on)).chain(read).copied().collect()
            }
        };
        let found = reachable([first], needs).filter(|id| emitted.contains_key(id)).collect();
        substitutes.insert(first, found);
    }
    substitutes
}

/// The pairs of a source server and a dependency that it inherited from its commands, except those on a
/// cycle. A dependency on the server implies these, so a chain of commands need not list all earlier servers.
fn inherited_dependencies(emitted: &Targets, cx: &Mapper<'_>) -> HashSet<(ResourceId, ResourceId)> {
    if cx.rewired.is_empty() {
        return HashSet::default();
    }
    let graph = Graph::new(cx.stack.declarations(), |node| match node {
        Declaration::Resource(id) if let Some(targets) = emitted.get(&id) => {
            targets.iter().map(|(target, _)| Declaration::Resource(*target)).collect()
        }
        Declaration::Resource(id) if let Some(gone) = cx.sources.get(&id) => {
            cx.env.referenced(gone).into_iter().map(Declaration::Resource).collect()
        }
        _ => cx.stack.needs(node),
    });
    let mut by_rank: HashMap<_, HashSet<_>> = HashMap::default();
    cx.rewired
        .iter()
        .for_each(|one| _ = by_rank.entry(graph.rank(one.server)).or_default().insert(one.server));
    let mut pairs = HashSet::default();
    for id in by_rank.into_values().filter(|servers| servers.len() == 1).flatten() {
        let server = &cx.stack.resources[&id];
        // A server with a condition or a count may not exist, and then implies no ordering.
        let host = server.origin.filter(|_| server.condition.is_none() && server.count.is_none());
        let lasting =
            server.depends_on.iter().filter(|on| on.copy.is_none() && !graph.are_on_cycle(on.resource, id));
        pairs.extend(lasting.filter_map(|on| Some((host?, on.resource))));
    }
    pairs
}

/// Adds dependencies on [`Mapper::awaited`]. In the source, a reference to a role also waits for its
/// policies; in the result those are separate resources, which the reference alone would not wait for.
pub fn wait_for_parts(cx: &mut Mapper<'_>) {
    let mut parts: HashMap<ResourceId, Vec<ResourceId>> = HashMap::default();
    for part in &cx.awaited {
        if let Some(origin) = cx.stack.resources[part].origin {
            parts.entry(origin).or_default().push(*part);
        }
    }
    for index in 0..cx.stack.resources.len() {
        let resource = &cx.stack.resources[index];
        if parts.is_empty() || resource.type_name.starts_with(Resource::DATA) {
            continue;
        }
        let others =
            cx.env.referenced(resource).into_iter().filter(|source| resource.origin != Some(*source));
        let waits: Vec<_> = others
            .flat_map(|source| parts.get(&source).into_iter().flatten())
            .map(|part| Dependency { resource: *part, copy: None, span: resource.span })
            .collect();
        cx.stack.resources[index].depends_on.extend(waits);
    }
}
