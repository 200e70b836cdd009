//! Folds a resource that only adds to a list of another into that other.

use super::{Added, Addition};
use crate::ir::{Kind, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::origin_by_id::is_after;
use crate::map::model::{Each, Link, Merge, Model, Removals};
use crate::map::services::acl::Acl;
use crate::map::services::acl::lower::acls_writer;
use crate::map::services::dns::lower::dns_writer;
use crate::map::services::dns::{Dns, DnsZone};
use crate::map::services::network::Network;
use crate::map::services::network::Subnet;
use crate::map::services::network::lower::networking_writer;
use crate::map::services::routing::Routing;
use crate::map::services::routing::lower::routing_writer;
use crate::report::Code;
use crate::route::Vocabulary;

pub fn fold(model: &mut Model, target: Vocabulary, cx: &mut Mapper) {
    let additions: Vec<_> = (model.nodes.iter())
        .filter_map(|node| {
            let addition = node.get::<Addition>()?;
            Some((node.origin, addition.clone()))
        })
        .collect();
    let mut removals = Removals::default();
    for (origin, addition) in additions {
        let has_family = match addition.added {
            Added::Ranges => {
                networking_writer(target).is_some_and(|networking| networking.has_extra_ranges())
            }
            Added::RoutedSubnets | Added::PeeringEnd => routing_writer(target).is_some(),
            Added::GuardedSubnets => acls_writer(target).is_some(),
            Added::ResolvingNetworks => dns_writer(target).is_some(),
        };
        if !has_family {
            removals.lost(
                origin,
                Code::UnmappedType,
                &format!("no type of {} is known for it", cx.target),
                cx,
            );
        } else if let Some(host) = add(origin, &addition, model, cx) {
            model.merge(Merge::new(origin, host));
            continue;
        } else {
            let why =
                "it can only become part of one resource of the stack that can be created after what it adds";
            removals.lost(origin, Code::DroppedResource, why, cx);
        }
        if addition.added == Added::GuardedSubnets {
            remove_subnets(origin, &addition, model, &mut removals, cx);
        }
    }
    removals.apply(model);
}

/// Gives the node that has taken the items.
fn add(origin: ResourceId, addition: &Addition, model: &mut Model, cx: &Mapper) -> Option<ResourceId> {
    let reference = addition.to.reference(&cx.env)?;
    let (host, own) = (reference.resource, &model.origins[&origin]);
    if addition.items.iter().any(|each| is_after(&Link(each.item.clone()), host, cx)) {
        return None;
    }
    let items = addition.items.iter().cloned();
    let items: Vec<_> = match (&model.origins[&host].count, &reference.copy) {
        (None, _) => items.map(|each| each.across(own)).collect::<Option<_>>()?,
        (count, Some(copy)) if *count == own.count && copy.kind == Kind::CopyIndex => {
            items.map(|each| own.condition.iter().cloned().fold(each, Each::only_if)).collect()
        }
        _ => return None,
    };
    let links = items.iter().cloned().map(|each| each.map(Link));
    let node = model.node_mut(host)?;
    match addition.added {
        Added::Ranges => node.get_mut::<Network>()?.extra_ranges.extend(items),
        Added::GuardedSubnets => node.get_mut::<Acl>()?.subnets.extend(links),
        Added::ResolvingNetworks => match node.get_mut()? {
            Dns::Zone(DnsZone { private: Some(zone), .. }) => zone.networks.extend(links),
            _ => return None,
        },
        added => match (added, node.get_mut()?) {
            (Added::RoutedSubnets, Routing::Table(table)) => table.subnets.extend(links),
            (Added::PeeringEnd, Routing::Peering(_)) => {}
            _ => return None,
        },
    }
    Some(host)
}

/// Losing an ACL closes what it guarded.
fn remove_subnets(
    origin: ResourceId,
    addition: &Addition,
    model: &Model,
    removals: &mut Removals,
    cx: &mut Mapper,
) {
    let why = format!("it would be more open without `{}`", model.origins[&origin].name);
    for each in &addition.items {
        for subnet in Link(each.item.clone()).targets(&cx.env) {
            if model.get::<Subnet>(subnet).is_some() {
                removals.lost(subnet, Code::Closed, &why, cx);
            }
        }
    }
}
