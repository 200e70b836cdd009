//! What lowering a load balancer takes on every target.

use super::limits::{lose_if, warn_if};
use super::{Balancer, Balancing, Listener, Member, Part, Protocol, balancer_mut};
use crate::ir::{Expr, Kind, Op, ResourceId};
use crate::map::clouds::alicloud::Alicloud;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::ros::Ros;
use crate::map::engine::Mapper;
use crate::map::model::origin_by_id::{exists, is_after};
use crate::map::model::{Attribute, Attributes, Each, Link, LowerContext, Merge, Model, find};
use crate::map::services::address::lower::address_facts;
use crate::map::services::address::{AddressLink, Attachment, PublicAccess};
use crate::map::services::server::lower::public_address;
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};

pub trait LowerBalancers {
    fn abilities(&self) -> Abilities;

    /// Without a [`Self::binder`] this also binds `balancer.public_access`, which is then an existing address.
    fn balancer(&self, balancer: Balancer, out: &mut LowerContext) -> Attributes;

    /// With the fact by which the balancer is named.
    fn binder(&self) -> Option<(Attribute, Bind)>;

    /// `listener` is within the [`Abilities`], and holds all its parts. Its `whitelist` is `clients`.
    fn listener(&self, listener: Listener, clients: Option<Expr>, out: &mut LowerContext) -> Attributes;

    fn idle_pool(&self) -> Option<IdlePool> {
        None
    }
}

/// Makes a pool that no listener uses, of members that have no port.
pub type IdlePool = fn(balancer: Expr, members: Vec<Each<Member>>, out: &mut LowerContext);

/// Binds a public address to a balancer by a resource of its own.
pub type Bind = fn(address: &AddressLink, balancer: Expr, out: &mut LowerContext);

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

pub fn lower(balancing: Balancing, target: Vocabulary, out: &mut LowerContext) -> Option<Attributes> {
    let balancers = balancers_writer(target)?;
    Some(match balancing {
        Balancing::Balancer(balancer) => lower_balancer(*balancer, target, out)?,
        Balancing::Listener(listener) => lower_listener(*listener, balancers, out),
        Balancing::Part(part) => lower_part(*part, balancers, out),
    })
}

fn lower_balancer(mut balancer: Balancer, target: Vocabulary, out: &mut LowerContext) -> Option<Attributes> {
    let public = balancer.public_access.take().and_then(|access| public_address(access, target, out));
    let binder = balancers_writer(target)?.binder();
    if let Some((when, address)) = public.clone().filter(|_| binder.is_none()) {
        balancer.public_access = Some(PublicAccess::Existing { when, address });
    }
    let mut facts = balancers_writer(target)?.balancer(balancer, out);
    let mut service_ip = find(&facts, Attribute::PrivateIp)?;
    if let Some((when, address)) = public {
        if let Some((by, bind)) = binder {
            bind(&address, find(&facts, by)?, &mut out.part("binding", when.clone()));
        }
        if let Some(public_ip) = find(&address_facts(&address, out), Attribute::PublicIp) {
            service_ip = when.choose(public_ip, service_ip);
        }
    }
    facts.push((Attribute::ServiceIp, service_ip));
    Some(facts)
}

fn lower_listener(mut listener: Listener, target: &dyn LowerBalancers, out: &mut LowerContext) -> Attributes {
    let (protocols, protocol) = (target.abilities().protocols, &listener.protocol.0);
    let mut is_possible = out.literal(true);
    if protocols != Protocol::ALL {
        is_possible = out.cx.env.simplify(protocol.clone().is_one_of(protocols.to_vec()));
    }
    if out.cx.env.constant(&is_possible).is_none() {
        let message = format!("the listener is left out unless it is for {}", protocols.join(" or "));
        out.report(Code::TargetLimit, protocol.span, message);
    }
    if listener.pool.members.is_empty() {
        let message = "the listener has no fixed members; any that join it need this port";
        listener.member_port.iter().for_each(|port| out.report(Code::NoEffect, port.span, message));
    }
    if !target.abilities().response_time {
        let (seconds, usual) = (&listener.response_seconds, out.literal(Listener::RESPONSE_SECONDS));
        let message = format!("a listener waits {} seconds for a response", Listener::RESPONSE_SECONDS);
        let is_longer = seconds.clone().with(Op::LessOrEqual, [usual.clone()]).not();
        lose_if(is_longer.clone(), &message, out);
        if out.cx.env.constant(&is_longer).is_some() {
            warn_if(seconds.clone().with(Op::Less, [usual]), &message, out);
        }
    }
    let balancer = out.required_id(Some(listener.balancer), "load balancer");
    listener.balancer = Link(balancer.clone());
    let clients = listener.whitelist.take().map(|clients| clients.0);
    let mut facts = target.listener(listener, clients, &mut out.part("", is_possible));
    facts.push((Attribute::Balancer, balancer));
    facts
}

fn lower_part(part: Part, target: &dyn LowerBalancers, out: &mut LowerContext) -> Attributes {
    let Part { of, host, pool, .. } = part;
    if let Some(make) = target.idle_pool().filter(|_| !pool.members.is_empty()) {
        make(out.required_id(of.clone(), "load balancer"), pool.members, out);
    }
    let of = of.filter(|of| out.is_in_stack(Some(of))).map(|of| (Attribute::Id, of.0));
    let read = host.iter().flat_map(|host| [Attribute::Pool, Attribute::Balancer].map(|fact| (fact, host)));
    read.map(|(fact, host)| (fact, out.read(host, fact, &|host, _| host.0))).chain(of).collect()
}

pub fn attach(address: &AddressLink, balancer: &Link, target: &dyn LowerBalancers, out: &mut LowerContext) {
    let Some((by, bind)) = target.binder() else { return };
    let noun = if by == Attribute::Id { "load balancer" } else { "load balancer's port" };
    let balancer = out.read(balancer, by, &|balancer, out| out.required_id(Some(balancer), noun));
    bind(address, balancer, out);
}

/// Makes the balancer name the address itself, and so stand for the attachment.
pub fn fold(origin: ResourceId, attachment: Attachment, model: &mut Model, cx: &Mapper) -> Option<()> {
    let origins = model.origins.clone();
    let (own, host) = (&origins[&origin], attachment.bearer.reference(&cx.env)?.resource);
    let is_cyclic = is_after(&attachment.address.id, host, cx);
    let balancer = balancer_mut(model, host)?;
    if own.count.is_some() || origins[&host].count.is_some() || is_cyclic || balancer.public_access.is_some()
    {
        return None;
    }
    let when = exists(origin, cx);
    balancer.public_access = Some(PublicAccess::Existing { when, address: attachment.address });
    model.merge(Merge::new(origin, host));
    Some(())
}

/// The site of what stands for one member.
pub fn for_member<'o, 'm>(member: &Each<Member>, out: &'o mut LowerContext<'_, 'm>) -> LowerContext<'o, 'm> {
    let mut server = member.item.server.0.clone();
    while let Kind::Call(Op::Index | Op::Lookup | Op::ToString | Op::JsonDecode, args) = &mut server.kind {
        server = args[0].take();
    }
    let role = format!("member {}", out.role_for(&Link(server)));
    out.item(role.trim(), member)
}

/// The id of a member, for a target that finds the subnet by itself.
pub fn member_id(Member { server, subnet, .. }: &Member, out: &mut LowerContext) -> Expr {
    out.omit(
        subnet.clone().map(|subnet| subnet.0).filter(|subnet| subnet.span != server.0.span),
        "a member is known by its server",
    );
    out.server_id(server)
}

pub fn balancers_writer(target: Vocabulary) -> Option<&'static dyn LowerBalancers> {
    match target {
        Vocabulary::Ros => Some(&Ros),
        Vocabulary::Aos => Some(&Aos),
        Vocabulary::Provider(Cloud::Alibaba) => Some(&Alicloud),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        _ => None,
    }
}
