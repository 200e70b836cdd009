//! What writing a load balancer takes on every target.

use super::limits::{lose_if, warn_if};
use super::routes::Route;
use super::{Balancer, Listener, Member, Protocol, UnusedPool};
use crate::ir::{Expr, Kind, Op, ResourceId};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::engine::Mapper;
use crate::map::engine::merge::Copies;
use crate::map::model::{Attribute, Attributes, Each, Link, LowerContext, Merge, Model, find};
use crate::map::services::address::{
    AddressLink, Attachment, PublicAccess, address_attributes, public_address,
};
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    fn abilities(&self) -> Abilities {
        Abilities::LEAST
    }

    /// Whether a listener can have all of these.
    fn takes_routes(&self, routes: &[Route]) -> bool {
        routes.is_empty()
    }

    /// The writer for balancers with nodes of their own, if those are other types.
    fn dedicated(&self) -> Option<&'static dyn Writer> {
        None
    }

    /// Without a [`Self::binder`] this also binds `balancer.public_access`, which is then an existing address.
    fn balancer(&self, balancer: &mut Balancer, out: &mut LowerContext) -> Attributes;

    /// With the attribute of the balancer that it takes. `None` where a balancer names its address itself.
    fn binder(&self) -> Option<(Attribute, Bind)> {
        None
    }

    /// `listener` is within the [`Abilities`], and holds all its parts. `balancer` is the id of its balancer.
    fn listener(&self, listener: &mut Listener, balancer: Expr, out: &mut LowerContext) -> Attributes;

    /// `None` where a pool cannot exist without a listener.
    fn unused_pool(&self) -> Option<WritePool> {
        None
    }
}

/// Writes a pool that no listener uses.
pub type WritePool = fn(balancer: Expr, members: Vec<Each<Member>>, out: &mut LowerContext);

/// Binds a public address to a balancer by a resource of its own.
pub type Bind = fn(address: &AddressLink, balancer: Expr, out: &mut LowerContext);

/// What the listeners of a target can do.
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

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Aos => Some(&Aos),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        Vocabulary::Cos | Vocabulary::Cos2019 => None,
    }
}

pub fn writer_of(is_dedicated: bool, target: Vocabulary) -> Option<&'static dyn Writer> {
    writer(target).map(|usual| usual.dedicated().filter(|_| is_dedicated).unwrap_or(usual))
}

/// Emits a balancer, its public address and what binds the two.
pub fn balancer(balancer: &mut Balancer, writer: &dyn Writer, out: &mut LowerContext) -> Option<Attributes> {
    let public = balancer.public_access.take().and_then(|access| public_address(access, out));
    if let Some((when, address)) = public.clone().filter(|_| writer.binder().is_none()) {
        balancer.public_access = Some(PublicAccess::Existing { when, address });
    }
    let mut attributes = writer.balancer(balancer, out);
    for zone in balancer.zones.drain(..) {
        out.omit(Some(zone.item.written), "the cloud places the balancer");
    }
    let mut service_ip = find(&attributes, Attribute::PrivateIp)?;
    if let Some((when, address)) = public {
        if let Some((by, bind)) = writer.binder() {
            bind(&address, find(&attributes, by)?, &mut out.part("binding", when.clone()));
        }
        if let Some(public_ip) = find(&address_attributes(&address, out), Attribute::PublicIp) {
            service_ip = when.choose(public_ip, service_ip);
        }
    }
    attributes.push((Attribute::ServiceIp, service_ip));
    Some(attributes)
}

/// Emits a listener with its pool, for the deployments in which the target has its protocol.
pub fn listener(listener: &mut Listener, writer: &dyn Writer, out: &mut LowerContext) -> Attributes {
    let (protocols, protocol) = (writer.abilities().protocols, &listener.protocol.0);
    let mut is_possible = out.literal(true);
    if protocols != Protocol::ALL {
        is_possible = out.cx.env.simplify(protocol.clone().is_one_of(protocols.to_vec()));
    }
    if out.cx.env.constant(&is_possible).is_none() {
        let message = format!("the listener is left out unless it is for {}", protocols.join(" or "));
        out.report(Code::TargetLimit, protocol.span, message);
    }
    if let Some(port) = listener.member_port.as_ref().filter(|_| listener.pool.members.is_empty()) {
        let message = "the listener has no fixed members; any that join it need this port";
        out.report(Code::NoEffect, port.span, message);
    }
    if !writer.abilities().response_time {
        report_fixed_response_time(listener.response_seconds.take(), out);
    }
    let balancer = out.required_id(Some(listener.balancer.take()), "load balancer");
    let mut attributes = writer.listener(listener, balancer.clone(), &mut out.part("", is_possible));
    attributes.push((Attribute::Balancer, balancer));
    attributes
}

/// A shorter wait than the source's is a loss, and a longer one a warning.
fn report_fixed_response_time(seconds: Expr, out: &mut LowerContext) {
    let fixed = out.literal(Listener::RESPONSE_SECONDS);
    let message = format!("a listener waits {} seconds for a response", Listener::RESPONSE_SECONDS);
    let is_longer = seconds.clone().with(Op::LessOrEqual, [fixed.clone()]).not();
    lose_if(is_longer.clone(), &message, out);
    if out.cx.env.constant(&is_longer).is_some() {
        warn_if(seconds.with(Op::Less, [fixed]), &message, out);
    }
}

pub(super) fn unused_pool(
    pool: &mut UnusedPool,
    writer: &dyn Writer,
    out: &mut LowerContext,
) -> Option<Attributes> {
    let balancer = out.required_id(Some(pool.balancer.clone()), "load balancer");
    writer.unused_pool()?(balancer, std::mem::take(&mut pool.members), out);
    let is_own = out.is_in_stack(Some(&pool.balancer));
    Some(Vec::from_iter(is_own.then(|| (Attribute::Id, pool.balancer.0.take()))))
}

/// Emits what binds `address` to `balancer`, if that takes a resource. `None` if the target has no balancers.
pub fn attach(address: &AddressLink, balancer: &Link, out: &mut LowerContext) -> Option<()> {
    if let Some((by, bind)) = writer(out.cx.target)?.binder() {
        let noun = if by == Attribute::Id { "load balancer" } else { "load balancer's port" };
        let balancer = out.read(balancer, by, &|balancer, out| out.required_id(Some(balancer), noun));
        bind(address, balancer, out);
    }
    Some(())
}

/// Merges an attachment into its balancer, which then names the address itself. `None` if it cannot.
pub fn merge_attachment(
    origin: ResourceId,
    attachment: Attachment,
    model: &mut Model,
    cx: &Mapper,
) -> Option<()> {
    let (parent, copies) = model.parent(origin, &attachment.bearer, &cx.env)?;
    let when = model.origins[&origin].exists();
    let balancer = model.get_mut::<Balancer>(parent).filter(|balancer| balancer.public_access.is_none())?;
    if copies != Copies::Single || attachment.address.id.waits_for(parent, cx) {
        return None;
    }
    balancer.public_access = Some(PublicAccess::Existing { when, address: attachment.address });
    model.merge(Merge::new(origin, parent));
    Some(())
}

/// The context for the resources of one member, which are named after its server.
pub fn for_member<'o, 'm>(member: &Each<Member>, out: &'o mut LowerContext<'_, 'm>) -> LowerContext<'o, 'm> {
    let mut server = member.item.server.0.clone();
    while let Kind::Call(Op::Index | Op::Lookup | Op::ToString | Op::JsonDecode, args) = &mut server.kind {
        server = args[0].take();
    }
    let role = format!("member {}", out.role_for(&Link(server)));
    out.item(role.trim(), member)
}

/// The id of a member, for a target that finds the subnet by itself.
pub fn member_id(member: &Member, out: &mut LowerContext) -> Expr {
    // A subnet that was taken from the server has the server's span, and was not given in the source.
    let given = member.subnet.clone().filter(|subnet| subnet.0.span != member.server.0.span);
    out.omit(given.map(|subnet| subnet.0), "a member is known by its server");
    out.server_id(&member.server)
}
