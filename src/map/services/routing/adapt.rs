//! Relates routes to their tables and subnets.

use super::write::writer;
use super::{Layout, Peering, Route, RouteTable};
use crate::ir::{Kind, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::{Addition, Each, Link, Merge, Model, Removals};
use crate::map::services::network::Network;
use crate::report::Code;

pub fn merge_associations(model: &mut Model, cx: &mut Mapper) {
    let is_supported = writer(cx.target).is_some();
    Addition::merge_all(model, is_supported, |table: &mut RouteTable| Some(&mut table.subnets), cx);
    // The accepting end of a peering adds nothing to it.
    Addition::<Peering>::merge_with(model, is_supported, |_, _| Some(()), cx);
}

/// Finds the routes of main tables. For a target with one table in a network, finds each route's subnets.
pub fn routes(model: &mut Model, cx: &mut Mapper) {
    let Some(writer) = writer(cx.target) else { return };
    let routes: Vec<_> = model.all::<Route>().map(|(origin, route)| (origin, route.clone())).collect();
    let (layout, mut removals) = (Layout::of(model, &cx.env), Removals::default());
    for (origin, mut route) in routes {
        route.is_main = model.follow::<Network>(&route.table, &cx.env).is_some();
        if !writer.has_tables() {
            route.subnets = clients(&route, &layout, model, cx);
            if route.subnets.as_ref().is_some_and(Vec::is_empty) {
                removals.lost(origin, Code::DroppedResource, "no subnet of the stack uses its table", cx);
                continue;
            }
            let table = route.table.reference(&cx.env).map(|table| table.resource);
            if let Some(table) = table.filter(|table| model.get::<RouteTable>(*table).is_some()) {
                model.merge(Merge::new(table, origin));
            }
        }
        model.replace(origin, route);
    }
    removals.apply(model);
}

/// The subnets that use the table of `route`, unless all do.
fn clients(route: &Route, layout: &Layout, model: &Model, cx: &mut Mapper) -> Option<Vec<Each<Link>>> {
    let (env, cloud, span) = (&cx.env, cx.target.cloud(), route.table.0.span);
    if let Some(table) = model.follow::<RouteTable>(&route.table, env) {
        let Some(copy) = &route.table.reference(env)?.copy else { return Some(table.subnets.clone()) };
        let of_copy = |subnet: Link| Link(subnet.0.substitute(&Kind::CopyIndex, copy));
        return Some(table.subnets.iter().map(|each| each.clone().map(of_copy)).collect());
    }
    if !route.is_main {
        let message = format!("a VPC on {cloud} has one route table, so the route is for all its subnets");
        cx.diagnostics.add(Code::ApproximateValue, span, message);
        return None;
    }
    if !layout.has_own_tables(&route.table, env) {
        return None;
    }
    let uses_main = |(id, _): &(ResourceId, _)| {
        let mut own = layout.own_tables(*id, &route.table, env);
        own.try_fold(model.each_copy(*id, span)?, |each, own| Some(each.only_if(own.when.clone()?.not())))
    };
    let subnets = layout.subnets.same(&route.table, env).filter_map(uses_main).collect();
    let message = format!(
        "a VPC on {cloud} has one route table, so the route names each subnet that uses the main one"
    );
    cx.diagnostics.add(Code::ApproximateValue, span, message).help("add it for any subnet outside the stack");
    Some(subnets)
}
