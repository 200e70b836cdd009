//! The NAT that a cluster on Alibaba Cloud sets up by itself, and that the other clouds must be told.

use super::placement::{distinct, first};
use super::{Cluster, NodePlacement, Outbound};
use crate::ir::ResourceId;
use crate::map::engine::Mapper;
use crate::map::model::{Attribute, Concept, Each, Labels, Link, LinkIndex, LowerContext, Model, find};
use crate::map::services::address::{AddressLink, Bandwidth, write_address};
use crate::map::services::nat::{Clients, NatGateway, Snat};
use crate::map::services::network::Network;
use crate::map::services::routing::Layout;
use crate::pass::Env;
use crate::report::Code;

/// Why no rule is added. Completes "the nodes get no SNAT rule: ...".
type Refusal = (Code, &'static str);

/// The routes and the NAT that the stack has already.
struct ExistingNat {
    layout: Layout,
    /// By their networks.
    gateways: LinkIndex<ResourceId>,
    /// The clients of SNAT rules, by their gateways.
    rules: LinkIndex<(ResourceId, Vec<Each<Clients>>)>,
    /// The networks in which an earlier cluster has set up NAT.
    served: LinkIndex<()>,
}

impl ExistingNat {
    fn of(model: &Model, env: &Env) -> Self {
        let gateways =
            model.all::<NatGateway>().filter_map(|(id, gateway)| Some((gateway.network.clone()?, id)));
        let rules = model.all::<Snat>().map(|(id, snat)| (snat.gateway.clone(), (id, snat.clients.clone())));
        let (gateways, rules) = (LinkIndex::new(gateways, env), LinkIndex::new(rules, env));
        Self { layout: Layout::of(model, env), gateways, rules, served: LinkIndex::default() }
    }
}

/// Decides for each cluster which subnets need a SNAT rule, and which gateway gets it.
pub fn resolve(model: &mut Model, cx: &mut Mapper) {
    let mut existing = ExistingNat::of(model, &cx.env);
    for origin in model.ids::<Cluster>() {
        let Some(cluster) = model.get::<Cluster>(origin) else { continue };
        let Some(asked) = &cluster.outbound else { continue };
        let outbound = plan(origin, cluster, asked, &mut existing, model, cx);
        if let Err((code, why)) = outbound {
            let finding =
                cx.diagnostics.add(code, asked.when.span, format!("the nodes get no SNAT rule: {why}"));
            if code != Code::NoEffect {
                finding.help("see that their subnets have one, or they cannot pull images from the Internet");
            }
        }
        if let Some(cluster) = model.get_mut::<Cluster>(origin) {
            cluster.outbound = outbound.ok();
        }
    }
}

fn plan(
    origin: ResourceId,
    cluster: &Cluster,
    asked: &Outbound,
    existing: &mut ExistingNat,
    model: &Model,
    cx: &Mapper,
) -> Result<Outbound, Refusal> {
    let (env, placement) = (&cx.env, &cluster.control.placement);
    let network = (placement
        .network
        .as_ref()
        .filter(|network| model.follow::<Network>(network, env).is_some()))
    .ok_or((Code::UnmappedProperty, "their VPC is from outside the stack, and may have a gateway already"))?;
    let has_copies_there = model.origins[&origin].count.is_some() && !env.varies_by_copy(&network.0);
    if has_copies_there || existing.served.same(network, env).next().is_some() {
        return Err((Code::UnmappedProperty, "several clusters would set up NAT in one VPC"));
    }
    let pools = cluster.pools.iter().filter(|pool| pool.repeat.is_none());
    let lists = pools.flat_map(|pool| &pool.item.placement.subnets);
    let mut subnets = distinct(lists.chain(&placement.subnets).chain(&cluster.control.pod_subnets), env);

    let mut gateway = None;
    if let Some(&id) = existing.gateways.meeting(network, env).min() {
        let link = model.each_copy(id, asked.when.span).filter(|link| link.is_certain());
        let link = (link.filter(|_| !cx.waits_for(id, origin)))
            .ok_or((Code::UnmappedProperty, "the gateway of their VPC may not exist before the cluster"))?;
        for (rule, clients) in existing.rules.meeting(&link.item, env) {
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
    existing.served.insert(network.clone(), (), env);
    let routed = subnets.iter().filter(|subnet| existing.layout.steers(Some(&subnet.item), network, env));
    Ok(Outbound {
        when: asked.when.clone(),
        gateway,
        routed: routed.map(|subnet| Clients::Subnet(subnet.item.clone())).collect(),
        clients: subnets.into_iter().map(|subnet: Each<Link>| subnet.map(Clients::Subnet)).collect(),
    })
}

/// Emits the gateway if there is none, an address and the rules. Gives the list of the rules.
pub fn write(outbound: Outbound, placement: NodePlacement, out: &mut LowerContext) -> Option<Link> {
    let Outbound { when, gateway, clients, routed } = outbound;
    let message = "the NAT that the cluster set up for its nodes by itself is written out";
    out.report(Code::Equivalent, when.span, message);
    let gateway = match gateway {
        Some(gateway) => gateway,
        None => {
            let subnet = placement.subnets.map(|subnets| first(&subnets, &out.cx.env));
            let mut gateway = NatGateway { labels: Labels::default(), network: placement.network, subnet };
            let attributes = gateway.write(&mut out.part("gateway", when.clone()))?;
            out.state.attributes.record_part(attributes, &out.cx.env)?
        }
    };
    let address = implied_address(&mut out.part("outbound address", when.clone()))?;
    let mut rule =
        Snat { bound_by: Some(out.origin.id), routed, ..Snat::new(gateway, vec![address], clients) };
    let attributes = rule.write(&mut out.part("outbound", when))?;
    find(&attributes, Attribute::Ids).map(Link)
}

/// Emits an address that the source's cloud provides by itself.
pub fn implied_address(out: &mut LowerContext) -> Option<AddressLink> {
    const MEGABITS: i64 = 100;
    let message = format!("each public address of the cluster has {MEGABITS} Mbit/s and pays by traffic");
    out.report(Code::Chosen, out.span(), message);
    write_address(
        Bandwidth { megabits: Some(out.literal(MEGABITS)), is_metered: Some(out.literal(true)) },
        out,
    )
}
