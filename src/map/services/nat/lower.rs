//! What lowering NAT takes on every target.

use ipnet::Ipv4Net;

use super::{Clients, Dnat, Nat, NatGateway, Snat};
use crate::collections::HashSet;
use crate::ir::{Dependency, Expr, Op, Resource, ResourceId};
use crate::map::clouds::alicloud::Alicloud;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::ros::Ros;
use crate::map::engine::Mapper;
use crate::map::engine::mapper::EmittedResource;
use crate::map::model::{
    Attribute, Attributes, Cardinality, Each, Link, LinkIndex, LowerContext, Model, Removals,
};
use crate::map::services::address::lower::address_by;
use crate::map::services::address::{AddressLink, Attachment};
use crate::map::services::firewall::limits_egress;
use crate::map::services::network::network_named;
use crate::map::services::routing::layout::Layout;
use crate::map::services::server::Server;
use crate::map::services::server::lower::server_writer;
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};

pub trait LowerNat {
    fn gateway(&self, gateway: NatGateway, out: &mut LowerContext<'_, '_>) -> Attributes;

    /// `None` where a rule binds an address by naming it.
    fn binder(&self) -> Option<Bind> {
        None
    }

    /// Gives the rule, with the attribute that is its id. `None` if there is none for such clients.
    fn snat(&self, rule: SnatRule<'_>, out: &mut LowerContext<'_, '_>) -> Option<(Resource, &'static str)>;

    fn dnat(&self, _: Dnat, _: &mut LowerContext<'_, '_>) -> Option<Attributes> {
        None
    }
}

/// Binds a public address to a gateway by a resource of its own.
pub type Bind = fn(address: &AddressLink, gateway: Expr, out: &mut LowerContext<'_, '_>) -> EmittedResource;

/// A [`Snat`] for one subnet or range.
pub struct SnatRule<'a> {
    pub name: Option<Expr>,
    pub gateway: &'a Link,
    pub addresses: &'a [AddressLink],
    /// What binds the addresses to the gateway, which is of no use until then.
    pub bindings: &'a [Dependency],
    pub clients: Clients,
    /// Whether the stack has routes that decide whether the clients reach the gateway.
    pub is_steered: bool,
}

impl SnatRule<'_> {
    /// Where Alibaba keeps the rules of the gateway.
    pub fn table(&self, out: &mut LowerContext<'_, '_>) -> Expr {
        out.read(self.gateway, Attribute::SnatTable, &|_, out| out.required_id(None, "SNAT table"))
    }

    /// The list of the addresses, named by the fact `by`.
    pub fn addresses(&self, by: Attribute, out: &mut LowerContext<'_, '_>) -> Vec<Expr> {
        self.addresses.iter().map(|address| address_by(address, by, out)).collect()
    }

    /// The same with commas between them.
    pub fn address_text(&self, by: Attribute, out: &mut LowerContext<'_, '_>) -> Option<Expr> {
        let join = |some: Expr, more: Expr| some.with(Op::Concat, [more.constant(","), more]);
        self.addresses(by, out).into_iter().reduce(join)
    }
}

pub fn lower(nat: Nat, target: &dyn LowerNat, out: &mut LowerContext<'_, '_>) -> Option<Attributes> {
    match nat {
        Nat::Gateway(gateway) => Some(target.gateway(gateway, out)),
        Nat::Outbound(snat) => outbound(snat, target, out),
        Nat::Inbound(dnat) => target.dnat(dnat, out),
    }
}

fn outbound(snat: Snat, target: &dyn LowerNat, out: &mut LowerContext<'_, '_>) -> Option<Attributes> {
    let Snat { name, gateway, addresses, clients, bound_by, attachments, steered } = snat;
    let mut bindings = match target.binder().zip(bound_by) {
        Some((bind, rule)) if rule == out.origin.id => {
            let gateway = out.required_id(Some(gateway.clone()), "NAT gateway");
            let mut out = out.part("binding", out.literal(true));
            addresses.iter().map(|address| bind(address, gateway.clone(), &mut out).id).collect()
        }
        other => Vec::from_iter(other.map(|(_, rule)| rule)),
    };
    bindings.extend(attachments.into_iter().filter(|_| target.binder().is_some()));
    let span = out.span();
    let bindings: Vec<_> =
        bindings.into_iter().map(|resource| Dependency { resource, copy: None, span }).collect();
    let (is_alone, mut ids) = (clients.len() == 1, Vec::new());
    for each in clients {
        let role = match &each.item {
            Clients::Subnet(subnet) if !is_alone => out.role_for(subnet),
            _ => String::new(),
        };
        let mut out = out.item(&role, &each);
        let rule = SnatRule {
            name: name.clone(),
            gateway: &gateway,
            addresses: &addresses,
            bindings: &bindings,
            is_steered: steered.contains(&each.item),
            clients: each.item.clone(),
        };
        let Some((mut resource, id)) = target.snat(rule, &mut out) else {
            let message = format!("{} has SNAT rules only for one address and a whole subnet", out.cx.target);
            out.report(Code::TargetLimit, out.span(), message);
            continue;
        };
        resource.depends_on.extend(bindings.iter().cloned());
        ids.push(each.map(|_| out.emit(resource).attribute(id)));
    }
    let first = ids.first().filter(|first| first.is_certain()).map(|first| first.item.clone());
    let all = Each::joined(ids)?;
    Some(vec![(Attribute::Id, first.unwrap_or(all.clone().get(0))), (Attribute::Ids, all)])
}

/// The size of a gateway on a target that wants one.
pub fn report_least_size(out: &mut LowerContext<'_, '_>) {
    let message = format!("the gateway has the least capacity that {} offers", out.cx.target.cloud());
    out.cx.diagnostics.add(Code::Chosen, out.origin.span, message).help("raise it for heavy traffic");
}

pub fn prepare(model: &mut Model, target: Vocabulary, cx: &mut Mapper<'_>) {
    if nat_writer(target).is_none() || all(model).next().is_none() {
        return;
    }
    if !server_writer(target).joins_firewalls() && limits_egress(model, &cx.env) {
        let why = "it would let servers reach the Internet without the groups that limit them";
        let mut removals = Removals::default();
        snats(model).for_each(|(rule, _)| removals.lost(rule, Code::Closed, why, cx));
        removals.apply(model);
    }
    let layout = Layout::of(model, &cx.env);
    let mut served: HashSet<_> = snats(model).flat_map(|(_, snat)| subnets_in(&snat.clients, cx)).collect();
    let addresses = model.nodes.iter().filter_map(|node| {
        let server = node.get::<Server>()?;
        Some((Link(server.private_ip.clone()?), node.origin))
    });
    let (owners, mut binders) = (LinkIndex::new(addresses, &cx.env), LinkIndex::default());
    let attached = model.nodes.iter().filter_map(|node| {
        let attachment = node.get::<Attachment>()?;
        Some((attachment.address.id.clone(), node.origin))
    });
    let attached = LinkIndex::new(attached, &cx.env);
    for position in 0..model.nodes.len() {
        let origin = model.nodes[position].origin;
        let Some(nat) = model.nodes[position].get::<Nat>() else { continue };
        let settled = match nat {
            Nat::Gateway(_) => continue,
            Nat::Outbound(snat) => {
                let clients: Vec<_> = (snat.clients.iter())
                    .flat_map(|each| within_subnets(each, snat, (&layout, &served), model, cx))
                    .collect();
                served.extend(subnets_in(&clients, cx));
                let all = clients.iter().map(|each| each.item.clone());
                Nat::Outbound(Snat {
                    steered: all.filter(|clients| is_steered(clients, snat, &layout, model, cx)).collect(),
                    bound_by: snat.bound_by.map(|_| first_to_bind(origin, snat, &mut binders, cx)),
                    attachments: attachments_of(origin, snat, &attached, model, cx),
                    clients,
                    ..snat.clone()
                })
            }
            Nat::Inbound(dnat) => Nat::Inbound(Dnat {
                private_ip: as_address_of_server(dnat, &owners, model, cx).unwrap_or(dnat.private_ip.clone()),
                ..dnat.clone()
            }),
        };
        model.nodes[position].concept = Box::new(settled);
    }
}

pub fn all(model: &Model) -> impl Iterator<Item = (ResourceId, &Nat)> {
    model.nodes.iter().filter_map(|node| {
        let nat = node.get::<Nat>()?;
        Some((node.origin, nat))
    })
}

fn snats(model: &Model) -> impl Iterator<Item = (ResourceId, &Snat)> {
    all(model).filter_map(|(id, nat)| if let Nat::Outbound(snat) = nat { Some((id, snat)) } else { None })
}

/// The subnets of the stack that `clients` name.
fn subnets_in(clients: &[Each<Clients>], cx: &Mapper<'_>) -> Vec<ResourceId> {
    let named = |each: &Each<Clients>| match &each.item {
        Clients::Subnet(subnet) => subnet.targets(&cx.env),
        Clients::Range(_) => Vec::new(),
    };
    clients.iter().flat_map(named).collect()
}

fn network_of<'a>(gateway: &Link, model: &'a Model, cx: &Mapper<'_>) -> Option<&'a Link> {
    match model.follow(gateway, &cx.env)? {
        Nat::Gateway(gateway) => gateway.network.as_ref(),
        _ => None,
    }
}

fn is_steered(clients: &Clients, snat: &Snat, layout: &Layout, model: &Model, cx: &Mapper<'_>) -> bool {
    let subnet = if let Clients::Subnet(subnet) = clients { Some(subnet) } else { None };
    network_of(&snat.gateway, model, cx).is_some_and(|network| layout.steers(subnet, network, &cx.env))
}

/// The attachments of the addresses of `snat`, but for any that waits for the rule in turn.
fn attachments_of(
    origin: ResourceId,
    snat: &Snat,
    by_address: &LinkIndex<ResourceId>,
    model: &Model,
    cx: &Mapper<'_>,
) -> Vec<ResourceId> {
    let links = || snat.addresses.iter().map(|address| &address.id);
    // A rule may read its address from the attachment itself.
    let named = links().flat_map(|link| link.targets(&cx.env));
    let named = named.filter(|id| model.get::<Attachment>(*id).is_some());
    let shared = links().flat_map(|link| by_address.meeting(link, &cx.env)).copied();
    named.chain(shared).filter(|attachment| !cx.waits_for(*attachment, origin)).collect()
}

/// An address is bound once, however many rules use it. `binders` has the earlier rules that bind one.
fn first_to_bind(
    origin: ResourceId,
    snat: &Snat,
    binders: &mut LinkIndex<(ResourceId, Link)>,
    cx: &Mapper<'_>,
) -> ResourceId {
    let [address] = &snat.addresses[..] else { return origin };
    let serves = |(id, gateway): &&(ResourceId, Link)| {
        let theirs = &cx.sources[id];
        gateway.is_same(&snat.gateway, &cx.env)
            && theirs.count.is_none()
            && (theirs.condition.is_none() || theirs.condition == cx.sources[&origin].condition)
            && !cx.waits_for(*id, origin)
    };
    let earlier = binders.same(&address.id, &cx.env).find(serves).map(|(id, _)| *id);
    earlier.unwrap_or_else(|| {
        binders.insert(address.id.clone(), (origin, snat.gateway.clone()), &cx.env);
        origin
    })
}

/// Alibaba takes any range. The other clouds take one within a subnet, so a wider one becomes its subnets,
/// but for those that are `served` by a rule of their own.
fn within_subnets(
    each: &Each<Clients>,
    snat: &Snat,
    (layout, served): (&Layout, &HashSet<ResourceId>),
    model: &Model,
    cx: &mut Mapper<'_>,
) -> Vec<Each<Clients>> {
    let Clients::Range(written) = &each.item else { return vec![each.clone()] };
    let env = &cx.env;
    let parse = |cidr: &Expr| env.constant(cidr)?.as_str()?.parse::<Ipv4Net>().ok();
    let (range, network) = (parse(written), network_of(&snat.gateway, model, cx));
    let whole = network.and_then(|network| network_named(model, network, env)?.cidr.as_ref());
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
    cx: &Mapper<'_>,
) -> Option<Expr> {
    let network = network_of(&dnat.gateway, model, cx)?;
    let mut owners =
        owners.equal(&dnat.private_ip, &cx.env).filter_map(|id| model.node(*id)).filter(|node| {
            node.get::<Server>()
                .is_some_and(|server| server.network.as_ref().is_none_or(|own| own.is_same(network, &cx.env)))
        });
    let (owner, None) = (owners.next()?, owners.next()) else { return None };
    let (name, _, form) = owner.exports.iter().find(|(_, fact, _)| *fact == Attribute::PrivateIp)?;
    let address = Expr::attribute(owner.origin, name, None, dnat.private_ip.span);
    let address = if *form == Cardinality::All { address.index(0) } else { address };
    Some(address).filter(|_| model.origins[&owner.origin].count.is_none())
}

pub fn nat_writer(target: Vocabulary) -> Option<&'static dyn LowerNat> {
    match target {
        Vocabulary::Ros => Some(&Ros),
        Vocabulary::Aos => Some(&Aos),
        Vocabulary::Provider(Cloud::Alibaba) => Some(&Alicloud),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        _ => None,
    }
}
