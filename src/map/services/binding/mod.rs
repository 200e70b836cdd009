//! Which public addresses get bound to what, given what the target can say.
//!
//! Another [`Bearer`] takes an arm in each of [`kind_of`], [`settle`] and [`lower`].

use super::address::lower::{address_by, address_facts};
use super::address::{Attachment, Bearer, PublicAccess};
use super::balancer::lower::balancers_writer;
use super::balancer::{Balancing, lower as balancer};
use super::nat::{self, Dnat, NatGateway, Snat};
use super::server::Server;
use super::server::lower::server_writer;
use crate::ir::{Kind, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::origin_by_id::{exists, is_after};
use crate::map::model::{Attributes, Link, LinkIndex, LowerContext, Merge, Model, Phase, Removals};
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};

/// Why an attachment is dropped.
type Refusal = (Code, &'static str);

pub fn settle(model: &mut Model, target: Vocabulary, cx: &mut Mapper) {
    let attachments: Vec<_> = (model.nodes.iter())
        .filter_map(|node| {
            let attachment = node.get::<Attachment>()?;
            Some((node.origin, attachment.clone()))
        })
        .collect();
    let (users, mut removals) = (nat_rules(model, cx), Removals::default());
    for (origin, attachment) in attachments {
        let kind = kind_of(&attachment, model, cx);
        let refusal = match kind {
            None => {
                Some((Code::DroppedResource, "what it binds the address to cannot bear one in the result"))
            }
            Some(Bearer::Server) => settle_server(origin, attachment, model, target, cx),
            Some(Bearer::Balancer) => settle_balancer(origin, attachment, model, target, cx),
            Some(Bearer::NatGateway) => settle_gateway(origin, &attachment, &users, model, target, cx),
        };
        if let Some((code, why)) = refusal {
            removals.lost(origin, code, why, cx);
        } else if let Some((attachment, kind)) = model.get_mut::<Attachment>(origin).zip(kind) {
            attachment.kind = kind;
        }
    }
    removals.apply(model);
    if !server_writer(target).joins_firewalls() {
        withhold_addresses(model, cx);
    }
}

pub fn lower(attachment: Attachment, target: Vocabulary, out: &mut LowerContext) -> Option<Attributes> {
    let Attachment { address, bearer, kind } = attachment;
    match kind {
        Bearer::Server => {
            if let Some((by, attach)) = server_writer(target).binding().afterwards {
                attach(address_by(&address, by, out), out.id(bearer, "server"), out);
            }
        }
        Bearer::Balancer => balancer::attach(&address, &bearer, balancers_writer(target)?, out),
        Bearer::NatGateway => {
            if let Some(bind) = nat::writer(target)?.binder() {
                bind(&address, out.id(bearer, "NAT gateway"), out);
            }
        }
    }
    Some(address_facts(&address, out))
}

/// `None` unless all that it may be bound to is of one kind.
fn kind_of(attachment: &Attachment, model: &Model, cx: &Mapper) -> Option<Bearer> {
    let mut kinds = attachment.bearer.targets(&cx.env).into_iter().map(|id| {
        let node = model.node(id)?;
        if node.is::<Server>() {
            Some(Bearer::Server)
        } else if let Some(Balancing::Balancer(_)) = node.get() {
            Some(Bearer::Balancer)
        } else {
            node.is::<NatGateway>().then_some(Bearer::NatGateway)
        }
    });
    let first = kinds.next().unwrap_or(Some(attachment.kind));
    first.filter(|_| kinds.all(|kind| kind == first))
}

fn settle_server(
    origin: ResourceId,
    attachment: Attachment,
    model: &mut Model,
    target: Vocabulary,
    cx: &mut Mapper,
) -> Option<Refusal> {
    if !server_writer(target).joins_firewalls() && !is_open_anyway(&attachment, model, cx) {
        return Some((Code::Closed, "the server would be reachable without its security groups"));
    }
    (server_writer(target).binding().afterwards.is_none() && fold(origin, attachment, model, cx).is_none())
        .then_some((
            Code::DroppedResource,
            "here only a server can name its address, one for each of its copies",
        ))
}

fn settle_balancer(
    origin: ResourceId,
    attachment: Attachment,
    model: &mut Model,
    target: Vocabulary,
    cx: &Mapper,
) -> Option<Refusal> {
    (balancers_writer(target)?.binder().is_none() && balancer::fold(origin, attachment, model, cx).is_none())
        .then_some((Code::DroppedResource, "here only a balancer of the stack can name its one address"))
}

/// The NAT rules, each with its gateway, by the addresses that they use.
fn nat_rules(model: &Model, cx: &Mapper) -> LinkIndex<(ResourceId, Link)> {
    let outbound = model.all::<Snat>().map(|(origin, rule)| (origin, &rule.gateway, &rule.addresses[..]));
    let inbound = model
        .all::<Dnat>()
        .map(|(origin, rule)| (origin, &rule.gateway, std::slice::from_ref(&rule.address)));
    let uses = outbound.chain(inbound).flat_map(|(origin, gateway, addresses)| {
        addresses.iter().map(move |address| (address.id.clone(), (origin, gateway.clone())))
    });
    LinkIndex::new(uses, &cx.env)
}

/// Where rules bind an address by naming it, they stand for the attachment.
fn settle_gateway(
    origin: ResourceId,
    attachment: &Attachment,
    users: &LinkIndex<(ResourceId, Link)>,
    model: &mut Model,
    target: Vocabulary,
    cx: &mut Mapper,
) -> Option<Refusal> {
    if nat::writer(target)?.binder().is_some() {
        return None;
    }
    let users = users.meeting(&attachment.address.id, &cx.env).chain(users.naming(origin));
    let rules = users.filter(|(_, gateway)| gateway.may_meet(&attachment.bearer, &cx.env));
    let Some(rule) = rules.map(|(rule, _)| *rule).min() else {
        return Some((
            Code::DroppedResource,
            "here only a rule binds an address to a gateway, and none uses this",
        ));
    };
    model.merge(Merge::new(origin, rule));
    for link in [&attachment.bearer, &attachment.address.id] {
        cx.diagnostics.add(
            Code::NoEffect,
            link.0.span,
            "the rules of the gateway bind the address by naming it",
        );
    }
    None
}

/// Baidu's default group admits everything, so no other is more open.
fn admits_everything(server: &Server, cx: &Mapper) -> bool {
    server.firewalls.is_none() && cx.source.cloud() == Cloud::Baidu
}

fn is_open_anyway(attachment: &Attachment, model: &Model, cx: &Mapper) -> bool {
    model.follow(&attachment.bearer, &cx.env).is_some_and(|server| admits_everything(server, cx))
}

/// Makes the server name the address itself, if the two resources pair up copy by copy.
fn fold(origin: ResourceId, attachment: Attachment, model: &mut Model, cx: &mut Mapper) -> Option<()> {
    let reference = attachment.bearer.reference(&cx.env)?;
    let (own, theirs) = (&model.origins[&origin], &model.origins[&reference.resource]);
    let is_paired =
        own.count == theirs.count && reference.copy.as_ref().is_none_or(|copy| copy.kind == Kind::CopyIndex);
    let host = reference.resource;
    let is_single = model.node(host)?.repeat.is_none();
    let server = model.get_mut::<Server>(host)?;
    if !is_paired
        || !is_single
        || server.public_access.is_some()
        || is_after(&attachment.address.id, host, cx)
    {
        return None;
    }
    let when = exists(origin, cx);
    server.public_access = Some(PublicAccess::Existing { when, address: attachment.address });
    cx.absorb(origin);
    Some(())
}

/// A server that cannot be put into its groups gets the cloud's default one, which may admit anyone.
fn withhold_addresses(model: &mut Model, cx: &mut Mapper) {
    for node in &mut model.nodes {
        let Some(server) = node.get_mut::<Server>() else { continue };
        if !admits_everything(server, cx) && server.public_access.take().is_some() {
            let source = &model.origins[&node.origin];
            let message = format!(
                "`{}` gets no public address, as {} cannot give it its security groups",
                source.name, cx.target
            );
            cx.diagnostics.add(Code::Closed, source.span, message).help(
                "replace its default group and bind an address by hand, or convert with `--to terraform`",
            );
        }
    }
}

pub const SERVICE: crate::map::model::Service = crate::map::model::Service {
    readers: &[],
    passes: &[(Phase::Bind, |model, cx| settle(model, cx.target, cx))],
};
