//! What lowering a load balancer takes on every target.

mod admission;
pub mod classic;
mod gather;
mod limits;
mod roster;

pub use admission::{Screens, proxies};
pub use gather::{place, prepare};
pub use limits::LAST_WEIGHT;
pub use roster::each_server;

use super::origins::{exists, is_after};
use super::{Facts, Lower, Site, address_facts, find};
use crate::ir::{Expr, Kind, Op, ResourceId};
use crate::map::Mapper;
use crate::map::model::balancer::{Balancer, Balancing, Listener, Member, Part, Protocol};
use crate::map::model::{AddressLink, Attachment, Each, Fact, Link, Model, PublicAccess};
use crate::report::Code;

pub trait LowerBalancers {
    fn abilities(&self) -> Abilities;

    /// Without a [`Self::binder`] this also binds `balancer.public_access`, which is then an existing address.
    fn balancer(&self, balancer: Balancer, site: &mut Site<'_, '_>) -> Facts;

    /// With the fact by which the balancer is named.
    fn binder(&self) -> Option<(Fact, Bind)>;

    /// `listener` is within the [`Abilities`], and holds all its parts. Its `whitelist` is `clients`.
    fn listener(&self, listener: Listener, clients: Option<Expr>, site: &mut Site<'_, '_>) -> Facts;

    fn idle_pool(&self) -> Option<IdlePool> {
        None
    }
}

/// Makes a pool that no listener uses, of members that have no port.
pub type IdlePool = fn(balancer: Expr, members: Vec<Each<Member>>, site: &mut Site<'_, '_>);

/// Binds a public address to a balancer by a resource of its own.
pub type Bind = fn(address: &AddressLink, balancer: Expr, site: &mut Site<'_, '_>);

#[derive(Clone, Copy)]
pub struct Abilities {
    pub protocols: &'static [&'static str],
    pub whitelists: bool,
    pub strict_tls: bool,
    /// Otherwise a listener waits [`Listener::RESPONSE_SECONDS`] for a response.
    pub response_time: bool,
}

impl Abilities {
    /// What every target has.
    pub const LEAST: Self =
        Self { protocols: &["TCP", "HTTP"], whitelists: false, strict_tls: false, response_time: false };
}

pub fn lower(balancing: Balancing, target: &dyn Lower, site: &mut Site<'_, '_>) -> Option<Facts> {
    let balancers = target.balancers()?;
    Some(match balancing {
        Balancing::Balancer(balancer) => lower_balancer(*balancer, target, site)?,
        Balancing::Listener(listener) => lower_listener(*listener, balancers, site),
        Balancing::Part(part) => lower_part(*part, balancers, site),
    })
}

fn lower_balancer(mut balancer: Balancer, target: &dyn Lower, site: &mut Site<'_, '_>) -> Option<Facts> {
    let public = balancer.public_access.take().and_then(|access| site.public_address(access, target));
    let binder = target.balancers()?.binder();
    if let Some((when, address)) = public.clone().filter(|_| binder.is_none()) {
        balancer.public_access = Some(PublicAccess::Existing { when, address });
    }
    let mut facts = target.balancers()?.balancer(balancer, site);
    let mut service_ip = find(&facts, Fact::PrivateIp)?;
    if let Some((when, address)) = public {
        if let Some((by, bind)) = binder {
            bind(&address, find(&facts, by)?, &mut site.part("binding", when.clone()));
        }
        if let Some(public_ip) = find(&address_facts(&address, site), Fact::PublicIp) {
            service_ip = when.choose(public_ip, service_ip);
        }
    }
    facts.push((Fact::ServiceIp, service_ip));
    Some(facts)
}

fn lower_listener(mut listener: Listener, target: &dyn LowerBalancers, site: &mut Site<'_, '_>) -> Facts {
    let (protocols, protocol) = (target.abilities().protocols, &listener.protocol.0);
    let mut is_possible = site.literal(true);
    if protocols != Protocol::ALL {
        is_possible = site.cx.env.tidy(protocol.clone().is_one_of(protocols.to_vec()));
    }
    if site.cx.env.constant(&is_possible).is_none() {
        let message = format!("the listener is left out unless it is for {}", protocols.join(" or "));
        site.report(Code::TargetLimit, protocol.span, message);
    }
    if listener.pool.members.is_empty() {
        let message = "the listener has no fixed members; any that join it need this port";
        listener.member_port.iter().for_each(|port| site.report(Code::NoEffect, port.span, message));
    }
    if !target.abilities().response_time {
        let (seconds, usual) = (&listener.response_seconds, site.literal(Listener::RESPONSE_SECONDS));
        let message = format!("a listener waits {} seconds for a response", Listener::RESPONSE_SECONDS);
        let is_longer = seconds.clone().with(Op::LessOrEqual, [usual.clone()]).not();
        site.lose_if(is_longer.clone(), &message);
        if site.cx.env.constant(&is_longer).is_some() {
            site.warn_if(seconds.clone().with(Op::Less, [usual]), &message);
        }
    }
    let balancer = site.required_id(Some(listener.balancer), "load balancer");
    listener.balancer = Link(balancer.clone());
    let clients = listener.whitelist.take().map(|clients| clients.0);
    let mut facts = target.listener(listener, clients, &mut site.part("", is_possible));
    facts.push((Fact::Balancer, balancer));
    facts
}

fn lower_part(part: Part, target: &dyn LowerBalancers, site: &mut Site<'_, '_>) -> Facts {
    let Part { of, host, pool, .. } = part;
    if let Some(make) = target.idle_pool().filter(|_| !pool.members.is_empty()) {
        make(site.required_id(of.clone(), "load balancer"), pool.members, site);
    }
    let of = of.filter(|of| site.is_in_stack(Some(of))).map(|of| (Fact::Id, of.0));
    let read = host.iter().flat_map(|host| [Fact::Pool, Fact::Balancer].map(|fact| (fact, host)));
    read.map(|(fact, host)| (fact, site.read(host, fact, &|host, _| host.0))).chain(of).collect()
}

pub fn attach(address: &AddressLink, balancer: &Link, target: &dyn LowerBalancers, site: &mut Site<'_, '_>) {
    let Some((by, bind)) = target.binder() else { return };
    let noun = if by == Fact::Id { "load balancer" } else { "load balancer's port" };
    let balancer = site.read(balancer, by, &|balancer, site| site.required_id(Some(balancer), noun));
    bind(address, balancer, site);
}

/// Makes the balancer name the address itself, and so stand for the attachment.
pub fn fold(origin: ResourceId, attachment: Attachment, model: &mut Model, cx: &Mapper<'_>) -> Option<()> {
    let (own, host) = (&cx.sources[&origin], attachment.bearer.reference(&cx.env)?.resource);
    let is_cyclic = is_after(&attachment.address.id, host, cx);
    let balancer = model.balancer_mut(host)?;
    if own.count.is_some()
        || cx.sources[&host].count.is_some()
        || is_cyclic
        || balancer.public_access.is_some()
    {
        return None;
    }
    let when = exists(origin, cx);
    balancer.public_access = Some(PublicAccess::Existing { when, address: attachment.address });
    model.inclusions.push((host, origin));
    Some(())
}

impl<'m> Site<'_, 'm> {
    /// The site of what stands for one member.
    pub fn member(&mut self, member: &Each<Member>) -> Site<'_, 'm> {
        let mut server = member.item.server.0.clone();
        while let Kind::Call(Op::Index | Op::Lookup | Op::ToString | Op::JsonDecode, args) = &mut server.kind
        {
            server = args[0].take();
        }
        let role = format!("member {}", self.role_for(&Link(server)));
        self.item(role.trim(), member)
    }

    /// The id of a member, for a target that finds the subnet by itself.
    pub fn member_id(&mut self, Member { server, subnet, .. }: &Member) -> Expr {
        self.omit(
            subnet.clone().map(|subnet| subnet.0).filter(|subnet| subnet.span != server.0.span),
            "a member is known by its server",
        );
        self.server_id(server)
    }
}
