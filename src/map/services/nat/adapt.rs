//! Fits NAT rules to the target, with the subnets, addresses and servers of the stack in view.

use crate::route::Cloud;
use ipnet::Ipv4Net;

use super::{Clients, Dnat, NatGateway, Snat, writer};
use crate::collections::HashSet;
use crate::ir::{Expr, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::{Attribute, Cardinality, Each, Link, LinkIndex, Model};
use crate::map::services::address::{AddressLink, Attachment};
use crate::map::services::network::Network;
use crate::map::services::routing::Layout;
use crate::map::services::server::Server;
use crate::report::Code;

pub fn rules(model: &mut Model, cx: &mut Mapper) {
    if writer(cx.target).is_none() {
        return;
    }
    let mut binders = Binders::default();
    snat_rules(&mut binders, model, cx);
    dnat_rules(&mut binders, model, cx);
}

/// On Baidu AI Cloud a gateway is in no subnet. On the others it takes an address of the network's first.
pub fn place_gateways(model: &mut Model, cx: &mut Mapper) {
    let gateways = model.ids::<NatGateway>();
    if gateways.is_empty() || cx.source.cloud() != Cloud::Baidu || !cx.changes_cloud() {
        return;
    }
    let layout = Layout::of(model, &cx.env);
    for origin in gateways {
        let network = model.get::<NatGateway>(origin).and_then(|gateway| gateway.network.as_ref());
        let first = network.and_then(|network| {
            layout.subnets.same(network, &cx.env).find(|(id, _)| model.origins[id].is_certain())
        });
        let subnet = first.and_then(|(id, _)| model.own_link(*id, model.origins[&origin].span));
        if let Some(gateway) = model.get_mut::<NatGateway>(origin) {
            gateway.subnet = gateway.subnet.take().or(subnet);
        }
    }
}

/// By the address, the rules that bind one, each with its gateway.
type Binders = LinkIndex<(ResourceId, Link)>;

fn snat_rules(binders: &mut Binders, model: &mut Model, cx: &mut Mapper) {
    let rules: Vec<_> = model.all::<Snat>().map(|(origin, snat)| (origin, snat.clone())).collect();
    if rules.is_empty() {
        return;
    }
    let layout = Layout::of(model, &cx.env);
    let mut served: HashSet<_> = rules.iter().flat_map(|(_, snat)| subnets_in(&snat.clients, cx)).collect();
    let attached =
        model.all::<Attachment>().map(|(origin, attachment)| (attachment.address.id.clone(), origin));
    let attached = LinkIndex::new(attached, &cx.env);
    for (origin, mut snat) in rules {
        let narrowed = |each| within_subnets(each, &snat, (&layout, &served), model, cx);
        snat.clients = snat.clients.iter().flat_map(narrowed).collect();
        served.extend(subnets_in(&snat.clients, cx));
        let all = snat.clients.iter().map(|each| each.item.clone());
        snat.routed = all.filter(|clients| is_routed(clients, &snat, &layout, model, cx)).collect();
        snat.bound_by =
            snat.bound_by.map(|_| first_to_bind(origin, &snat.gateway, &snat.addresses, binders, model, cx));
        snat.attachments = attachments_of(origin, &snat, &attached, model, cx);
        model.replace(origin, snat);
    }
}

fn dnat_rules(binders: &mut Binders, model: &mut Model, cx: &Mapper) {
    let owners =
        model.all::<Server>().filter_map(|(origin, server)| Some((Link(server.private_ip.clone()?), origin)));
    let owners = LinkIndex::new(owners, &cx.env);
    for origin in model.ids::<Dnat>() {
        let Some(dnat) = model.get::<Dnat>(origin) else { continue };
        let private_ip = as_address_of_server(dnat, &owners, model, cx).unwrap_or(dnat.private_ip.clone());
        let addresses = std::slice::from_ref(&dnat.address);
        let bound_by =
            dnat.bound_by.map(|_| first_to_bind(origin, &dnat.gateway, addresses, binders, model, cx));
        if let Some(dnat) = model.get_mut::<Dnat>(origin) {
            (dnat.private_ip, dnat.bound_by) = (private_ip, bound_by);
        }
    }
}

/// The subnets of the stack that `clients` name.
fn subnets_in(clients: &[Each<Clients>], cx: &Mapper) -> Vec<ResourceId> {
    let named = |each: &Each<Clients>| match &each.item {
        Clients::Subnet(subnet) => subnet.targets(&cx.env),
        Clients::Range(_) => Vec::new(),
    };
    clients.iter().flat_map(named).collect()
}

fn network_of<'a>(gateway: &Link, model: &'a Model, cx: &Mapper) -> Option<&'a Link> {
    model.follow::<NatGateway>(gateway, &cx.env)?.network.as_ref()
}

fn is_routed(clients: &Clients, snat: &Snat, layout: &Layout, model: &Model, cx: &Mapper) -> bool {
    let subnet = if let Clients::Subnet(subnet) = clients { Some(subnet) } else { None };
    network_of(&snat.gateway, model, cx).is_some_and(|network| layout.steers(subnet, network, &cx.env))
}

/// The attachments of the addresses of `snat`, but for any that waits for the rule in turn.
fn attachments_of(
    origin: ResourceId,
    snat: &Snat,
    by_address: &LinkIndex<ResourceId>,
    model: &Model,
    cx: &Mapper,
) -> Vec<ResourceId> {
    let links = || snat.addresses.iter().map(|address| &address.id);
    // A rule may read its address from the attachment itself.
    let named = links().flat_map(|link| link.targets(&cx.env));
    let named = named.filter(|id| model.get::<Attachment>(*id).is_some());
    let shared = links().flat_map(|link| by_address.meeting(link, &cx.env)).copied();
    named.chain(shared).filter(|attachment| !cx.waits_for(*attachment, origin)).collect()
}

/// An address is bound once, however many rules use it.
fn first_to_bind(
    origin: ResourceId,
    gateway: &Link,
    addresses: &[AddressLink],
    binders: &mut Binders,
    model: &Model,
    cx: &Mapper,
) -> ResourceId {
    let serves = |(id, its_gateway): &&(ResourceId, Link)| {
        let theirs = &model.origins[id];
        its_gateway.is_same(gateway, &cx.env)
            && theirs.count.is_none()
            && (theirs.condition.is_none() || theirs.condition == model.origins[&origin].condition)
            && !cx.waits_for(*id, origin)
    };
    if let [address] = addresses
        && let Some((earlier, _)) = binders.same(&address.id, &cx.env).find(serves)
    {
        return *earlier;
    }
    addresses
        .iter()
        .for_each(|address| binders.insert(address.id.clone(), (origin, gateway.clone()), &cx.env));
    origin
}

/// Alibaba takes any range. The other clouds take one within a subnet, so a wider one becomes its subnets,
/// but for those that are `served` by a rule of their own.
fn within_subnets(
    each: &Each<Clients>,
    snat: &Snat,
    (layout, served): (&Layout, &HashSet<ResourceId>),
    model: &Model,
    cx: &mut Mapper,
) -> Vec<Each<Clients>> {
    let Clients::Range(written) = &each.item else { return vec![each.clone()] };
    let env = &cx.env;
    let parse = |cidr: &Expr| env.constant(cidr)?.as_str()?.parse::<Ipv4Net>().ok();
    let (range, network) = (parse(written), network_of(&snat.gateway, model, cx));
    let whole = network.and_then(|network| model.follow::<Network>(network, env)?.cidr.as_ref());
    let covers_network = whole.is_some_and(|whole| {
        whole == written || range.zip(parse(whole)).is_some_and(|(range, whole)| range.contains(&whole))
    }) || range.is_some_and(|range| range.prefix_len() == 0);
    let mut covered = Vec::new();
    for (id, cidr) in network.into_iter().flat_map(|network| layout.subnets.same(network, env)) {
        let both = range.zip(cidr.as_ref().and_then(parse));
        if cidr.as_ref() == Some(written) || both.is_some_and(|(range, own)| own.contains(&range)) {
            return vec![each.clone()];
        }
        if (covers_network || both.is_some_and(|(range, own)| range.contains(&own))) && !served.contains(id) {
            covered.extend(model.each_copy(*id, written.span));
        }
    }
    let cloud = cx.target.cloud();
    if covered.is_empty() {
        let message = format!("{cloud} takes this range only if it lies within one subnet");
        cx.diagnostics.add(Code::ApproximateValue, written.span, message);
        return vec![each.clone()];
    }
    let message = format!("{cloud} takes no range wider than a subnet, so each of the stack's gets a rule");
    cx.diagnostics.add(Code::ApproximateValue, written.span, message).help("add a rule for any other subnet");
    let narrowed =
        |subnet: Each<Link>| each.when.iter().cloned().fold(subnet.map(Clients::Subnet), Each::only_if);
    covered.into_iter().map(narrowed).collect()
}

/// The same address, read from the one server that is given it. `owners` has the servers by their addresses.
fn as_address_of_server(
    dnat: &Dnat,
    owners: &LinkIndex<ResourceId>,
    model: &Model,
    cx: &Mapper,
) -> Option<Expr> {
    let network = network_of(&dnat.gateway, model, cx)?;
    let mut owners =
        owners.equal(&dnat.private_ip, &cx.env).filter_map(|id| model.node(*id)).filter(|node| {
            node.get::<Server>()
                .is_some_and(|server| server.network.as_ref().is_none_or(|own| own.is_same(network, &cx.env)))
        });
    let (owner, None) = (owners.next()?, owners.next()) else { return None };
    let (name, _, cardinality) = owner.exports.iter().find(|(_, given, _)| *given == Attribute::PrivateIp)?;
    let address = Expr::attribute(owner.origin, name, None, dnat.private_ip.span);
    let address = if *cardinality == Cardinality::All { address.index(0) } else { address };
    Some(address).filter(|_| model.origins[&owner.origin].count.is_none())
}
