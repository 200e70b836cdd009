//! Makes what uses a database or an account wait for it.
//!
//! A template that only repeats their names states no order, and works because its cloud creates
//! them in an instant. Other clouds take about as long for each as a server takes to start.

use super::nodes::{holders, service};
use crate::collections::{HashMap, HashSet, IndexSet};
use crate::ir::ResourceId;
use crate::map::engine::Mapper;
use crate::map::model::{Link, LinkIndex, Model};
use crate::map::services::server::Server;

pub fn order_contents(model: &mut Model, cx: &Mapper) {
    let mut contents = HashMap::default();
    for (instance, mut holders) in holders(model, cx) {
        holders.retain(|holder| *holder != instance);
        let (grants, creators): (Vec<_>, Vec<_>) =
            holders.iter().partition(|holder| only_grants(**holder, model));
        // Where these hold, no order that is added here can close a cycle.
        if needs_only(&creators, instance, cx) && needs_only(&holders, instance, cx) {
            order_grants(&grants, &creators, model, cx);
            contents.insert(instance, holders);
        }
    }
    for node in &mut model.nodes {
        let Some(server) = node.get_mut::<Server>() else { continue };
        let read: IndexSet<_> =
            server.scripts().flat_map(|script| Link(script.clone()).targets(&cx.env)).collect();
        server.duties.after.extend(read.iter().filter_map(|id| contents.get(id)).flatten());
    }
}

fn only_grants(holder: ResourceId, model: &mut Model) -> bool {
    let contents = service(holder, model).and_then(|service| service.contents_mut());
    contents.is_some_and(|contents| contents.databases.is_empty() && contents.accounts.is_empty())
}

/// Whether `group` waits for nothing but itself and `instance`.
fn needs_only(group: &[ResourceId], instance: ResourceId, cx: &Mapper) -> bool {
    let allowed: HashSet<_> = group.iter().copied().chain([instance]).collect();
    group.iter().flat_map(|id| cx.env.referenced(&cx.sources[id])).all(|needed| allowed.contains(&needed))
}

fn order_grants(grants: &[ResourceId], creators: &[ResourceId], model: &mut Model, cx: &Mapper) {
    let (mut databases, mut accounts) = (LinkIndex::default(), LinkIndex::default());
    for &id in creators {
        let Some(contents) = service(id, model).and_then(|service| service.contents_mut()) else { continue };
        contents.databases.iter().for_each(|one| databases.insert(Link(one.item.name.clone()), id, &cx.env));
        contents.accounts.iter().for_each(|one| accounts.insert(Link(one.item.name.clone()), id, &cx.env));
    }
    for &id in grants {
        let Some(contents) = service(id, model).and_then(|service| service.contents_mut()) else { continue };
        for grant in contents.grants.iter_mut().map(|grant| &mut grant.item) {
            let named =
                databases.equal(&grant.database, &cx.env).chain(accounts.equal(&grant.account, &cx.env));
            let unordered: Vec<_> = named.copied().filter(|creator| !cx.waits_for(id, *creator)).collect();
            grant.after.extend(unordered);
        }
    }
}
