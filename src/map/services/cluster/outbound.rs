//! The NAT that a cluster on Alibaba Cloud sets up by itself, and that the other clouds must be told.

use super::lower::implied_address;
use super::placement::{distinct, first};
use super::{Cluster, NodePlacement, Outbound};
use crate::ir::ResourceId;
use crate::map::engine::Mapper;
use crate::map::model::Concept;
use crate::map::model::{Attribute, Each, Labels, Link, LinkIndex, LowerContext, Model, find};
use crate::map::services::address::lower::address_link;
use crate::map::services::nat::{Clients, NatGateway, Snat};
use crate::map::services::network::network_named;
use crate::map::services::routing::layout::Layout;
use crate::map::services::server::lower::server_writer;
use crate::pass::Env;
use crate::report::Code;
use crate::route::Vocabulary;

/// Why no rule is added. Completes "the nodes get no SNAT rule: ...".
type Refusal = (Code, &'static str);

/// What a cluster finds in the stack.
struct Surroundings {
    layout: Layout,
    /// By their networks.
    gateways: LinkIndex<ResourceId>,
    /// The clients of SNAT rules, by their gateways.
    rules: LinkIndex<(ResourceId, Vec<Each<Clients>>)>,
    /// The networks in which an earlier cluster has set up NAT.
    served: LinkIndex<()>,
}

impl Surroundings {
    fn of(model: &Model, env: &Env) -> Self {
        let gateways =
            model.all::<NatGateway>().filter_map(|(id, gateway)| Some((gateway.network.clone()?, id)));
        let rules = model.all::<Snat>().map(|(id, snat)| (snat.gateway.clone(), (id, snat.clients.clone())));
        let (gateways, rules) = (LinkIndex::new(gateways, env), LinkIndex::new(rules, env));
        Self { layout: Layout::of(model, env), gateways, rules, served: LinkIndex::default() }
    }
}

pub fn settle(model: &mut Model, cx: &mut Mapper) {
    let mut around = Surroundings::of(model, &cx.env);
    for position in 0..model.nodes.len() {
        let origin = model.nodes[position].origin;
        let Some(cluster) = model.nodes[position].get::<Cluster>() else { continue };
        let Some(asked) = &cluster.outbound else { continue };
        let outbound = plan(origin, cluster, asked, &mut around, model, cx);
        if let Err((code, why)) = outbound {
            let finding =
                cx.diagnostics.add(code, asked.when.span, format!("the nodes get no SNAT rule: {why}"));
            if code != Code::NoEffect {
                finding.help("see that their subnets have one, or they cannot pull images from the Internet");
            }
        }
        if let Some(cluster) = model.nodes[position].get_mut::<Cluster>() {
            cluster.outbound = outbound.ok();
        }
    }
}

fn plan(
    origin: ResourceId,
    cluster: &Cluster,
    asked: &Outbound,
    around: &mut Surroundings,
    model: &Model,
    cx: &Mapper,
) -> Result<Outbound, Refusal> {
    let (env, placement) = (&cx.env, &cluster.control.placement);
    let network =
        (placement.network.as_ref().filter(|network| network_named(model, network, env).is_some())).ok_or(
            (Code::UnmappedProperty, "their VPC is from outside the stack, and may have a gateway already"),
        )?;
    let has_copies_there = model.origins[&origin].count.is_some() && !env.varies_by_copy(&network.0);
    if has_copies_there || around.served.same(network, env).next().is_some() {
        return Err((Code::UnmappedProperty, "several clusters would set up NAT in one VPC"));
    }
    let pools = cluster.pools.iter().filter(|pool| pool.repeat.is_none());
    let lists = pools.flat_map(|pool| &pool.item.placement.subnets);
    let mut subnets = distinct(lists.chain(&placement.subnets).chain(&cluster.control.pod_subnets), env);

    let mut gateway = None;
    if let Some(&id) = around.gateways.meeting(network, env).min() {
        let link = model.each_copy(id, asked.when.span).filter(|link| link.is_certain());
        let link = (link.filter(|_| !cx.waits_for(id, origin)))
            .ok_or((Code::UnmappedProperty, "the gateway of their VPC may not exist before the cluster"))?;
        for (rule, clients) in around.rules.meeting(&link.item, env) {
            for client in clients {
                match &client.item {
                    Clients::Subnet(own)
                        if client.is_certain() && model.origins[rule].condition.is_none() =>
                    {
                        subnets.retain(|subnet| !subnet.item.is_same(own, env));
                    }
                    _ => {
                        return Err((Code::UnmappedProperty, "a rule of the stack may be for their subnets"));
                    }
                }
            }
        }
        gateway = Some(link.item);
    }
    if subnets.is_empty() {
        return Err((Code::NoEffect, "each of their subnets has one"));
    }
    around.served.insert(network.clone(), (), env);
    let steered = subnets.iter().filter(|subnet| around.layout.steers(Some(&subnet.item), network, env));
    Ok(Outbound {
        when: asked.when.clone(),
        gateway,
        steered: steered.map(|subnet| Clients::Subnet(subnet.item.clone())).collect(),
        clients: subnets.into_iter().map(|subnet: Each<Link>| subnet.map(Clients::Subnet)).collect(),
    })
}

/// Gives the list of the rules.
pub fn lower(
    outbound: Outbound,
    placement: NodePlacement,
    target: Vocabulary,
    out: &mut LowerContext,
) -> Option<Link> {
    let Outbound { when, gateway, clients, steered } = outbound;
    let message = "the NAT that the cluster set up for its nodes by itself is written out";
    out.report(Code::Equivalent, when.span, message);
    let gateway = match gateway {
        Some(gateway) => gateway,
        None => {
            let subnet = placement.subnets.map(|subnets| first(&subnets, &out.cx.env));
            let mut gateway = NatGateway { labels: Labels::default(), network: placement.network, subnet };
            let facts = gateway.write(&mut out.part("gateway", when.clone()))?;
            out.memory.readings.record_part(facts, &out.cx.env)?
        }
    };
    let address = implied_address(out);
    let facts = server_writer(target).address(address, &mut out.part("outbound address", when.clone()));
    let address = address_link(&facts)?;
    let mut rule =
        Snat { bound_by: Some(out.origin.id), routed: steered, ..Snat::new(gateway, vec![address], clients) };
    let facts = rule.write(&mut out.part("outbound", when))?;
    find(&facts, Attribute::Ids).map(Link)
}
