//! Makes what uses a database or an account wait for it.
//!
//! A template that only repeats their names states no order, and works because its cloud creates
//! them in an instant. Other clouds take about as long for each as a server takes to start.

use super::Contents;
use crate::collections::{HashMap, HashSet, IndexMap, IndexSet};
use crate::ir::ResourceId;
use crate::map::engine::Mapper;
use crate::map::model::{Link, LinkIndex, Model};
use crate::map::services::server::Server;

/// `holders` has, for each instance, the nodes that hold some of its contents.
pub fn wait_for_contents(holders: IndexMap<ResourceId, Vec<ResourceId>>, model: &mut Model, cx: &Mapper) {
    let mut contents = HashMap::default();
    for (instance, mut holders) in holders {
        holders.retain(|holder| *holder != instance);
        let (grants, creators): (Vec<_>, Vec<_>) =
            holders.iter().partition(|holder| only_grants(**holder, model));
        // If they need nothing else, no dependency that is added here can form a cycle.
        if needs_only(&creators, instance, model) && needs_only(&holders, instance, model) {
            order_grants(&grants, &creators, model, cx);
            contents.insert(instance, holders);
        }
    }
    for (_, server) in model.all_mut::<Server>() {
        let read: IndexSet<_> = server.scripts().flat_map(|script| cx.env.resources_in(script)).collect();
        server.depends_on.extend(read.iter().filter_map(|id| contents.get(id)).flatten());
    }
}

fn only_grants(holder: ResourceId, model: &mut Model) -> bool {
    let contents = Contents::held_by(holder, model);
    contents.is_some_and(|contents| contents.databases.is_empty() && contents.accounts.is_empty())
}

/// Whether `group` waits for nothing but itself and `instance`.
fn needs_only(group: &[ResourceId], instance: ResourceId, model: &Model) -> bool {
    let allowed: HashSet<_> = group.iter().copied().chain([instance]).collect();
    group.iter().flat_map(|id| &model.origins[id].needs).all(|needed| allowed.contains(needed))
}

/// Makes each grant wait for the `creators` of its database and its account.
fn order_grants(grants: &[ResourceId], creators: &[ResourceId], model: &mut Model, cx: &Mapper) {
    let (mut databases, mut accounts) = (LinkIndex::default(), LinkIndex::default());
    for &id in creators {
        let Some(contents) = Contents::held_by(id, model) else { continue };
        contents.databases.iter().for_each(|one| databases.insert(Link(one.item.name.clone()), id, &cx.env));
        contents.accounts.iter().for_each(|one| accounts.insert(Link(one.item.name.clone()), id, &cx.env));
    }
    for &id in grants {
        let Some(contents) = Contents::held_by(id, model) else { continue };
        for grant in contents.grants.iter_mut().map(|grant| &mut grant.item) {
            let named =
                databases.equal(&grant.database, &cx.env).chain(accounts.equal(&grant.account, &cx.env));
            let unordered: Vec<_> = named.copied().filter(|creator| !cx.waits_for(id, *creator)).collect();
            grant.after.extend(unordered);
        }
    }
}
