//! Folds a resource that only adds to a list of another into that other.

use super::Lower;
use super::origins::{Removals, is_after};
use crate::ir::{Kind, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::{Added, Addition, Concept, Dns, DnsZone, Each, Link, Model, Routing};
use crate::report::Code;

pub fn fold(model: &mut Model, target: &dyn Lower, cx: &mut Mapper<'_>) {
    let additions: Vec<_> = (model.nodes.iter())
        .filter_map(|node| match &node.concept {
            Concept::Addition(addition) => Some((node.origin, (**addition).clone())),
            _ => None,
        })
        .collect();
    let mut removals = Removals::default();
    for (origin, addition) in additions {
        let has_family = match addition.added {
            Added::Ranges => target.networking().is_some_and(|networking| networking.has_extra_ranges()),
            Added::RoutedSubnets | Added::PeeringEnd => target.routing().is_some(),
            Added::GuardedSubnets => target.acls().is_some(),
            Added::ResolvingNetworks => target.dns().is_some(),
        };
        if !has_family {
            removals.lost(
                origin,
                Code::UnmappedType,
                &format!("no type of {} is known for it", cx.target),
                cx,
            );
        } else if let Some(host) = add(origin, &addition, model, cx) {
            model.inclusions.push((host, origin));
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
fn add(origin: ResourceId, addition: &Addition, model: &mut Model, cx: &Mapper<'_>) -> Option<ResourceId> {
    let reference = addition.to.reference(&cx.env)?;
    let (host, own) = (reference.resource, &cx.sources[&origin]);
    if addition.items.iter().any(|each| is_after(&Link(each.item.clone()), host, cx)) {
        return None;
    }
    let items = addition.items.iter().cloned();
    let items: Vec<_> = match (&cx.sources[&host].count, &reference.copy) {
        (None, _) => items.map(|each| each.across(own)).collect::<Option<_>>()?,
        (count, Some(copy)) if *count == own.count && copy.kind == Kind::CopyIndex => {
            items.map(|each| own.condition.iter().cloned().fold(each, Each::only_if)).collect()
        }
        _ => return None,
    };
    let links = items.iter().cloned().map(|each| each.map(Link));
    match (addition.added, model.concept_mut(host)?) {
        (Added::Ranges, Concept::Network(network)) => network.extra_ranges.extend(items),
        (Added::GuardedSubnets, Concept::Acl(acl)) => acl.subnets.extend(links),
        (added, Concept::Routing(routing)) => match (added, &mut **routing) {
            (Added::RoutedSubnets, Routing::Table(table)) => table.subnets.extend(links),
            (Added::PeeringEnd, Routing::Peering(_)) => {}
            _ => return None,
        },
        (Added::ResolvingNetworks, Concept::Dns(dns)) => match &mut **dns {
            Dns::Zone(DnsZone { private: Some(zone), .. }) => zone.networks.extend(links),
            _ => return None,
        },
        _ => return None,
    }
    Some(host)
}

/// Losing an ACL closes what it guarded.
fn remove_subnets(
    origin: ResourceId,
    addition: &Addition,
    model: &Model,
    removals: &mut Removals,
    cx: &mut Mapper<'_>,
) {
    let why = format!("it would be more open without `{}`", cx.sources[&origin].name);
    for each in &addition.items {
        for subnet in Link(each.item.clone()).targets(&cx.env) {
            if matches!(model.concept(subnet), Some(Concept::Subnet(_))) {
                removals.lost(subnet, Code::Closed, &why, cx);
            }
        }
    }
}
