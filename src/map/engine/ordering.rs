//! What waited for a source resource waits for what that has become.

use super::Mapper;
use super::tiers::{Tiers, needs};
use crate::collections::{HashMap, HashSet, IndexMap};
use crate::ir::{Dependency, Expr, Portion, Resource, ResourceId};

/// For each source resource, its targets, and whether each has one copy for each of the source's.
type Targets = IndexMap<ResourceId, Vec<(ResourceId, bool)>>;

pub fn relink_dependencies(cx: &mut Mapper<'_>) {
    let mut made = Targets::default();
    for (id, resource) in &cx.stack.resources {
        if let Some(origin) = resource.origin {
            made.entry(origin)
                .or_default()
                .push((*id, resource.count.is_some() && resource.portion != Portion::Items));
        }
    }
    let heirs = heirs(&made, cx);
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
            match (made.get(&on), heirs.get(&on)) {
                (Some(targets), _) => targets
                    .iter()
                    .for_each(|(target, is_aligned)| add(*target, copy.clone().filter(|_| *is_aligned))),
                (_, Some(heirs)) => {
                    heirs.iter().flat_map(|heir| &made[heir]).for_each(|(target, _)| add(*target, None))
                }
                _ => add(on, copy),
            }
        }
    }
}

/// What waited for a source resource without targets still waits for all that it waited for: its heirs.
fn heirs(made: &Targets, cx: &Mapper<'_>) -> HashMap<ResourceId, Vec<ResourceId>> {
    let awaited = cx.stack.resources.values().flat_map(|resource| &resource.depends_on).map(|on| on.resource);
    let mut gone: Vec<_> =
        awaited.filter(|on| cx.sources.contains_key(on) && !made.contains_key(on)).collect();
    // In this order a search along a chain stops at the answer before it.
    gone.sort_by_key(|id| cx.rank(*id));
    gone.dedup();
    let taken_over = taken_over(made, cx);
    let mut heirs: HashMap<_, Vec<_>> = HashMap::default();
    for first in gone {
        let (mut pending, mut seen, mut found) = (vec![first], HashSet::default(), Vec::new());
        while let Some(id) = pending.pop() {
            match heirs.get(&id) {
                _ if !seen.insert(id) => {}
                _ if made.contains_key(&id) => found.push(id),
                Some(known) => pending.extend(known.iter().rev()),
                None => {
                    let needed = cx.env.referenced(&cx.sources[&id]);
                    let (awaited, read) = needed.split_at(cx.sources[&id].depends_on.len());
                    let is_implied =
                        |on: ResourceId| read.iter().any(|host| taken_over.contains(&(*host, on)));
                    pending.extend(awaited.iter().filter(|on| !is_implied(**on)).chain(read));
                }
            }
        }
        heirs.insert(first, found);
    }
    heirs
}

/// Each source server with what it has come to wait for, where no cycle is going to undo that. Without
/// these, each server in a chain of commands would name all the servers before it.
fn taken_over(made: &Targets, cx: &Mapper<'_>) -> HashSet<(ResourceId, ResourceId)> {
    if cx.rewired.is_empty() {
        return HashSet::default();
    }
    let tiers = Tiers::new(cx.stack.resources.keys(), |id| match (made.get(&id), cx.sources.get(&id)) {
        (Some(targets), _) => targets.iter().map(|(target, _)| *target).collect(),
        (None, Some(gone)) => cx.env.referenced(gone),
        (None, None) => needs(id, cx.stack),
    });
    let mut by_tier: HashMap<_, HashSet<_>> = HashMap::default();
    cx.rewired.iter().for_each(|one| _ = by_tier.entry(tiers.of(one.server)).or_default().insert(one.server));
    let mut pairs = HashSet::default();
    for (tier, servers) in by_tier.iter().filter(|(_, servers)| servers.len() == 1) {
        for server in servers.iter().map(|id| &cx.stack.resources[id]) {
            // One that may not exist orders nothing for certain.
            let host = server.origin.filter(|_| server.condition.is_none() && server.count.is_none());
            let lasting =
                server.depends_on.iter().filter(|on| on.copy.is_none() && tiers.of(on.resource) != *tier);
            pairs.extend(lasting.filter_map(|on| Some((host?, on.resource))));
        }
    }
    pairs
}

/// A reference orders a resource only after the one target that it reads, such as a role, where
/// the source also waited for what that was spread over, such as the role's policies.
pub fn wait_for_parts(cx: &mut Mapper<'_>) {
    let mut parts: HashMap<ResourceId, Vec<ResourceId>> = HashMap::default();
    for part in &cx.awaited {
        cx.stack.resources[part]
            .origin
            .into_iter()
            .for_each(|origin| parts.entry(origin).or_default().push(*part));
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
