//! Merges each attachment into its bearer where the target has no resource for it, or else drops it.

use crate::ir::{Expr, ResourceId};
use crate::map::engine::Mapper;
use crate::map::engine::merge::Copies;
use crate::map::model::{Link, LinkIndex, Merge, Model, Removals};
use crate::map::services::address::{Attachment, Bearer, PublicAccess};
use crate::map::services::balancer::{self, Balancer};
use crate::map::services::nat::{self, Dnat, NatGateway, Snat};
use crate::map::services::server::{self, Selection, Server};
use crate::report::Code;

/// Why an attachment is dropped. Completes "it is dropped: ...".
type Refusal = (Code, &'static str);

pub fn attachments(model: &mut Model, cx: &mut Mapper) {
    let attachments: Vec<_> = model.all::<Attachment>().map(|(origin, one)| (origin, one.clone())).collect();
    let (rules, mut removals) = (nat_rules(model, cx), Removals::default());
    for (origin, attachment) in attachments {
        let kind = kind_of(&attachment, model, cx);
        let refusal = match kind {
            None => {
                Some((Code::DroppedResource, "what it binds the address to cannot have one in the result"))
            }
            Some(Bearer::Server) => to_server(origin, attachment, model, cx),
            Some(Bearer::Balancer) => to_balancer(origin, attachment, model, cx),
            Some(Bearer::NatGateway) => to_gateway(origin, &attachment, &rules, model, cx),
        };
        if let Some((code, why)) = refusal {
            removals.lost(origin, code, why, cx);
        } else if let Some((attachment, kind)) = model.get_mut::<Attachment>(origin).zip(kind) {
            attachment.kind = kind;
        }
    }
    removals.apply(model);
}

/// `None` unless all that it may be bound to is of one kind.
fn kind_of(attachment: &Attachment, model: &Model, cx: &Mapper) -> Option<Bearer> {
    let mut kinds = attachment.bearer.targets(&cx.env).into_iter().map(|id| {
        let node = model.node(id)?;
        if node.is::<Server>() {
            Some(Bearer::Server)
        } else if node.is::<Balancer>() {
            Some(Bearer::Balancer)
        } else {
            node.is::<NatGateway>().then_some(Bearer::NatGateway)
        }
    });
    let first = kinds.next().unwrap_or(Some(attachment.kind));
    first.filter(|_| kinds.all(|kind| kind == first))
}

fn to_server(origin: ResourceId, attachment: Attachment, model: &mut Model, cx: &Mapper) -> Option<Refusal> {
    let is_bound =
        server::binder(cx.target).is_some() || merge_into_server(origin, attachment, model, cx).is_some();
    (!is_bound).then_some((
        Code::DroppedResource,
        "here only a server can name its address, one for each of its copies",
    ))
}

/// Makes the server name the address itself, if the two resources pair up copy by copy.
fn merge_into_server(
    origin: ResourceId,
    attachment: Attachment,
    model: &mut Model,
    cx: &Mapper,
) -> Option<()> {
    let (parent, is_named) = named_server(origin, &attachment.bearer, model, cx)?;
    if attachment.address.id.waits_for(parent, cx) {
        return None;
    }
    let when = cx.env.simplify(model.origins[&origin].exists().and(is_named));
    let server = model.get_mut::<Server>(parent).filter(|server| server.public_access.is_none())?;
    server.public_access = Some(PublicAccess::Existing { when, address: attachment.address });
    model.merge(Merge::new(origin, parent));
    Some(())
}

/// The server that `bearer` names, and the test that a copy of it is the one meant.
fn named_server(origin: ResourceId, bearer: &Link, model: &Model, cx: &Mapper) -> Option<(ResourceId, Expr)> {
    if model.origins[&origin].count.is_some() {
        let (parent, copies) = model.parent(origin, bearer, &cx.env)?;
        let is_paired = copies == Copies::Paired && model.node(parent)?.repeat.is_none();
        return is_paired.then(|| (parent, bearer.0.constant(true)));
    }
    let Selection { mut servers, others } = Selection::of(bearer, model, &cx.env);
    servers.pop().filter(|_| servers.is_empty() && others.is_empty())
}

fn to_balancer(
    origin: ResourceId,
    attachment: Attachment,
    model: &mut Model,
    cx: &Mapper,
) -> Option<Refusal> {
    let is_bound = balancer::writer(cx.target)?.binder().is_some()
        || balancer::merge_attachment(origin, attachment, model, cx).is_some();
    (!is_bound)
        .then_some((Code::DroppedResource, "here only a balancer of the stack can name its one address"))
}

/// Where rules bind an address by naming it, the attachment is merged into the first of them.
fn to_gateway(
    origin: ResourceId,
    attachment: &Attachment,
    users: &LinkIndex<(ResourceId, Link)>,
    model: &mut Model,
    cx: &mut Mapper,
) -> Option<Refusal> {
    if nat::writer(cx.target)?.binder().is_some() {
        return None;
    }
    let users = users.meeting(&attachment.address.id, &cx.env).chain(users.naming(origin));
    let rules = users.filter(|(_, gateway)| gateway.may_meet(&attachment.bearer, &cx.env));
    let Some(rule) = rules.map(|(rule, _)| *rule).min() else {
        let why = "here only a rule binds an address to a gateway, and none uses this";
        return Some((Code::DroppedResource, why));
    };
    model.merge(Merge::new(origin, rule));
    for link in [&attachment.bearer, &attachment.address.id] {
        let message = "the rules of the gateway bind the address by naming it";
        cx.diagnostics.add(Code::NoEffect, link.0.span, message);
    }
    None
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
