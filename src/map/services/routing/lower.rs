//! What lowering routes and peerings takes on every target.

use super::layout::Layout;
use super::{Hop, Peering, Route, RouteTable, Routing};
use crate::ir::{Expr, Kind, Op, ResourceId};
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::engine::Mapper;
use crate::map::model::Merge;
use crate::map::model::{Attributes, Each, Link, LowerContext, Model, Removals};
use crate::map::services::network::network_named;
use crate::pass::Env;
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};

pub trait LowerRouting {
    /// Whether a subnet can have a table of its own. If not, a route names the subnets that it is for.
    fn has_tables(&self) -> bool;
    fn table(&self, table: RouteTable, out: &mut LowerContext) -> Attributes;
    fn hop_type(&self, hop: Hop) -> &'static str;
    /// `hop` is its type and its id on the target.
    fn route(&self, route: &Route, hop: [Expr; 2], out: &mut LowerContext) -> Attributes;
    fn peering(&self, peering: Peering, out: &mut LowerContext) -> Attributes;
}

/// Only on Huawei Cloud does a server have a check to turn off, and only one of the stack gets that.
fn report_forwarding(hop: &Link, out: &mut LowerContext) {
    let (code, message) = match (out.cx.target.cloud(), hop.targets(&out.cx.env).is_empty()) {
        (Cloud::Huawei, false) => {
            (Code::Equivalent, "this server gets no source and destination check, so it forwards")
        }
        (Cloud::Huawei, true) => (
            Code::UnsupportedFeature,
            "this server forwards nothing until its source and destination check is off",
        ),
        _ => (
            Code::Unconfirmed,
            "the provider has no switch for forwarding, so the server is taken to forward",
        ),
    };
    out.report(code, hop.0.span, message);
}

pub fn lower(routing: Routing, target: &dyn LowerRouting, out: &mut LowerContext) -> Option<Attributes> {
    Some(match routing {
        Routing::Table(table) => target.table(table, out),
        Routing::Peering(peering) => target.peering(peering, out),
        Routing::Route(route) => {
            if route.kinds.iter().any(|(hop, _)| *hop == Hop::Server) {
                report_forwarding(&route.hop, out);
            }
            let mut kinds =
                route.kinds.iter().map(|(hop, when)| (when, when.constant(target.hop_type(*hop))));
            let (_, last) = kinds.next_back()?;
            let kind = kinds.rfold(last, |rest, (when, word)| when.clone().choose(word, rest));
            let hop = out.required_id(Some(route.hop.clone()), "next hop");
            let is_known = Op::Or.call(route.kinds.iter().map(|(_, when)| when.clone()), out.span());
            target.route(&route, [kind, hop], &mut out.part("", is_known))
        }
    })
}

pub fn prepare(model: &mut Model, target: &dyn LowerRouting, cx: &mut Mapper) {
    let routes: Vec<_> = (model.nodes.iter())
        .filter_map(|node| match () {
            _ if let Some(routing) = node.get::<Routing>()
                && let Routing::Route(route) = routing =>
            {
                Some((node.origin, route.clone()))
            }
            _ => None,
        })
        .collect();
    let (layout, mut removals) = (Layout::of(model, &cx.env), Removals::default());
    for (origin, mut route) in routes {
        route.is_main = network_named(model, &route.table, &cx.env).is_some();
        if !target.has_tables() {
            route.subnets = clients(&route, &layout, model, cx);
            if route.subnets.as_ref().is_some_and(Vec::is_empty) {
                removals.lost(origin, Code::DroppedResource, "no subnet of the stack uses its table", cx);
                continue;
            }
            let table = table_at(&route.table, model, &cx.env);
            let merge = table.map(|(table, _)| Merge::new(table, origin));
            model.merges.extend(merge);
        }
        if let Some(concept) = model.get_mut(origin) {
            *concept = Routing::Route(route);
        }
    }
    removals.apply(model);
}

fn table_at<'a>(link: &Link, model: &'a Model, env: &Env) -> Option<(ResourceId, &'a RouteTable)> {
    let id = link.reference(env)?.resource;
    match model.get(id)? {
        Routing::Table(table) => Some((id, table)),
        _ => None,
    }
}

/// The subnets that use the table of `route`, unless all do.
fn clients(route: &Route, layout: &Layout, model: &Model, cx: &mut Mapper) -> Option<Vec<Each<Link>>> {
    let (env, cloud, span) = (&cx.env, cx.target.cloud(), route.table.0.span);
    if let Some((_, table)) = table_at(&route.table, model, env) {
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

pub fn routing_writer(target: Vocabulary) -> Option<&'static dyn LowerRouting> {
    match target {
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        _ => None,
    }
}
