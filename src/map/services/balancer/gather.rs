//! Puts each listener together with its parts, and drops what cannot be served safely.

use super::admission::Screens;
use super::lower::{Abilities, balancers_writer};
use super::{
    Balancing, Listener, Member, Part, Pool, Supply, all_listeners, balancer_mut, balancing_at,
    balancing_mut, pool_parts, roster,
};
use crate::collections::HashSet;
use crate::ir::{Expr, Kind, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::origin_by_id::{is_after, own_copy};
use crate::map::model::{Attribute, Cardinality, Each, Link, LinkIndex, Merge, Model, Removals};
use crate::map::services::network::Subnet;
use crate::map::services::scaling::Scaling;
use crate::map::services::server::Server;
use crate::report::Code;
use crate::route::Vocabulary;

/// Why a listener is dropped.
type Refusal = (Code, String);

/// Gives pairs of a listener and a server that it has come to need.
pub fn prepare(model: &mut Model, target: Vocabulary, cx: &mut Mapper) -> Vec<(ResourceId, ResourceId)> {
    let Some(abilities) = balancers_writer(target).map(|balancers| balancers.abilities()) else {
        return Vec::new();
    };
    let listeners: Vec<_> =
        all_listeners(model).map(|(origin, listener)| (origin, listener.clone())).collect();
    let hosts = pool_parts(model).filter_map(|(id, part)| Some((followed(part.of.as_ref()?, model, cx), id)));
    let (additions, mut screens) = (LinkIndex::new(hosts, &cx.env), Screens::new(model, &cx.env));
    let (mut needs, mut adopted, mut removals) = (Vec::new(), HashSet::default(), Removals::default());
    for (origin, mut listener) in listeners {
        listener.balancer = followed(&listener.balancer, model, cx);
        let gathered = vet(&listener, abilities, model, cx)
            .and_then(|()| gather(origin, &mut listener, &additions, model, cx))
            .and_then(|parts| {
                screens.vet(&listener, model, cx).map(|()| parts).map_err(|why| (Code::Closed, why.into()))
            });
        let parts = match gathered {
            Ok(parts) => parts,
            Err((code, why)) => {
                removals.lost(origin, code, &why, cx);
                continue;
            }
        };
        adopted.extend(parts.iter().copied());
        parts.into_iter().for_each(|part| adopt(origin, part, model, cx));
        let members = &listener.pool.members;
        needs.extend(
            members.iter().flat_map(|member| member.item.server.targets(&cx.env)).map(|id| (origin, id)),
        );
        screens.admit(origin, &listener, target, model, cx);
        place_beside_member(&listener.balancer, members, model, cx);
        if let Some(Balancing::Listener(own)) = balancing_mut(model, origin) {
            **own = listener;
        }
    }
    let unused: Vec<_> =
        pool_parts(model).map(|(origin, _)| origin).filter(|part| !adopted.contains(part)).collect();
    for part in unused {
        if balancers_writer(target).is_some_and(|target| target.idle_pool().is_some())
            && keep_idle(part, model, cx).is_some()
        {
            continue;
        }
        removals.lost(
            part,
            Code::DroppedResource,
            "it can only be part of a listener, and none in the result uses it",
            cx,
        );
    }
    removals.apply(model);
    place_in_sole_network(model, cx);
    needs
}

/// Puts the balancers that still have no subnet into the stack's first, if all of those are in one
/// VPC. A scaling group places its balancers itself, and members from outside may be in another VPC.
fn place_in_sole_network(model: &mut Model, cx: &mut Mapper) {
    let (env, mut subnets, mut balancers) = (&cx.env, Vec::new(), Vec::new());
    let has_strangers =
        |pool: &Pool| pool.members.iter().any(|member| member.item.server.targets(env).is_empty());
    for node in &model.nodes {
        match () {
            _ if let Some(_) = node.get::<Scaling>() => return,
            _ if let Some(subnet) = node.get::<Subnet>() => {
                subnets.extend(subnet.network.clone().map(|network| (node.origin, network)))
            }
            _ if let Some(balancing) = node.get::<Balancing>() => match balancing {
                Balancing::Balancer(balancer) => balancers.push((node.origin, balancer.network.clone())),
                Balancing::Listener(listener) if has_strangers(&listener.pool) => return,
                Balancing::Part(part) if has_strangers(&part.pool) => return,
                _ => {}
            },
            _ => {}
        }
    }
    let Some((_, network)) = subnets.first().cloned() else { return };
    let is_certain =
        |id: &ResourceId| model.origins[id].condition.is_none() && model.origins[id].count.is_none();
    let first = subnets.iter().map(|(id, _)| *id).find(is_certain);
    let Some(first) = first.filter(|_| subnets.iter().all(|(_, other)| other.is_same(&network, env))) else {
        return;
    };
    balancers.retain(|(_, own)| own.as_ref().is_none_or(|own| own.is_same(&network, env)));
    for (origin, _) in balancers {
        let span = model.origins[&origin].span;
        if let Some(subnet) = model.each_copy(first, span) {
            place(&own_copy(origin, "", span, cx), subnet.item, Some(network.clone()), model, cx);
        }
    }
}

/// The default members of a balancer that has no listener for them become a pool for one to come.
fn keep_idle(origin: ResourceId, model: &mut Model, cx: &mut Mapper) -> Option<()> {
    let part = part_at(origin, model)?;
    let (balancer, span) = (part.of.clone().filter(|_| part.is_of_balancer)?, model.origins[&origin].span);
    let rosters = part.pool.rosters.iter();
    let members: Vec<_> =
        rosters.flat_map(|roster| roster::members(roster, &Expr::absent(span), model, &cx.env)).collect();
    members.first()?;
    place_beside_member(&balancer, &members, model, cx);
    let message = "no listener of the result uses these members, so they become a pool that serves nothing";
    // In the source, the listeners that a balancer from outside the stack already has do use them.
    let (code, help) = match balancer.targets(&cx.env).is_empty() {
        true => (Code::ManualStep, "point the balancer's listeners at this pool"),
        false => (Code::ApproximateValue, "name this pool when you add a listener"),
    };
    cx.diagnostics.add(code, span, message).help(help);
    let Balancing::Part(part) = balancing_mut(model, origin)? else { return None };
    part.pool.members = members;
    Some(())
}

/// Some parts give the id of what they add to as their own.
fn followed(link: &Link, model: &Model, cx: &Mapper) -> Link {
    let owner = |link: &Link| {
        let part = link.reference(&cx.env).filter(|part| part.copy.is_none())?;
        model.node(part.resource)?.form_of(&part.attribute, Attribute::Id)?;
        part_at(part.resource, model)?.of.clone()
    };
    let mut link = link.clone();
    while let Some(owner) = owner(&link) {
        link = owner;
    }
    link
}

fn part_at(origin: ResourceId, model: &Model) -> Option<&Part> {
    if let Balancing::Part(part) = balancing_at(model, origin)? { Some(part) } else { None }
}

fn vet(listener: &Listener, abilities: Abilities, model: &Model, cx: &Mapper) -> Result<(), Refusal> {
    let guard =
        listener.balancer.targets(&cx.env).into_iter().find_map(|id| match balancing_at(model, id)? {
            Balancing::Balancer(balancer) => balancer.guard,
            _ => None,
        });
    if let Some(protocol) = listener.protocol.0.as_str().filter(|name| !abilities.protocols.contains(name)) {
        return Err((Code::TargetLimit, format!("{} has no {protocol} listeners", cx.target)));
    }
    let lost = match guard {
        Some(guard) => format!("the {guard} of its balancer"),
        None if listener.whitelist.is_some() && !abilities.whitelists => "its whitelist".to_owned(),
        None if listener.tls.as_ref().is_some_and(|tls| tls.is_strict) && !abilities.strict_tls => {
            "its strict TLS policy".to_owned()
        }
        None => return Ok(()),
    };
    Err((Code::Closed, format!("it would be more open without {lost}")))
}

/// Gives the parts that it has put into `listener`. `additions` has all parts by what they add to.
fn gather(
    origin: ResourceId,
    listener: &mut Listener,
    additions: &LinkIndex<ResourceId>,
    model: &Model,
    cx: &mut Mapper,
) -> Result<Vec<ResourceId>, Refusal> {
    let mut parts = Vec::new();
    if let Some(list) = listener.whitelist.take() {
        let named = named_part(&list, model, cx)
            .filter(|(id, _)| model.origins[id].count.is_none() && model.origins[id].condition.is_none());
        let clients = named.and_then(|(id, part)| Some((id, Each::joined(part.clients.clone())?)));
        let why = "it would be more open without its whitelist, whose entries are not in the stack";
        let (id, clients) = clients.ok_or((Code::Closed, why.to_owned()))?;
        listener.whitelist = Some(Link(clients));
        parts.push(id);
    }
    let mut owners = vec![own_copy(origin, "", model.origins[&origin].span, cx)];
    let mut pending = Vec::new();
    match &listener.draws_on {
        Supply::Nothing => {}
        Supply::Balancer => owners.push(listener.balancer.clone()),
        Supply::Pool(pool) => {
            let pool = followed(pool, model, cx);
            let why = "its server group is not in the result, so what it serves is not known";
            let (id, part) = named_part(&pool, model, cx).ok_or((Code::DroppedResource, why.to_owned()))?;
            pending.push((id, part, pool));
        }
    }
    // An addition is made to a pool, which is made for a listener.
    loop {
        for (id, part, link) in pending.drain(..) {
            let copy = link.reference(&cx.env).and_then(|part| part.copy.clone());
            merge(listener, (id, part), copy, model, cx);
            parts.push(id);
            owners.push(link);
        }
        let Some(owner) = owners.pop() else { return Ok(parts) };
        for &id in additions.same(&owner, &cx.env) {
            let Some(part @ Part { of: Some(of), .. }) = part_at(id, model) else { continue };
            let is_paired = cx.env.varies_by_copy(&of.0);
            if is_paired && model.origins[&id].count != model.origins[&origin].count {
                continue;
            }
            let copy = is_paired.then(|| Kind::CopyIndex.at(of.0.span));
            pending.push((id, part, Link(Expr::attribute(id, "", copy, of.0.span))));
        }
    }
}

/// The part that `link` is, unless it picks a copy in a way of its own.
fn named_part<'a>(link: &Link, model: &'a Model, cx: &Mapper) -> Option<(ResourceId, &'a Part)> {
    let named = link.reference(&cx.env)?;
    let is_plain = named.copy.as_ref().map(|copy| &copy.kind)
        == model.origins.get(&named.resource)?.count.as_ref().map(|_| &Kind::CopyIndex);
    Some((named.resource, part_at(named.resource, model).filter(|_| is_plain)?))
}

/// With a `copy`, each copy of the listener has its own of the part; else it has them all.
fn merge(
    listener: &mut Listener,
    (id, part): (ResourceId, &Part),
    copy: Option<Expr>,
    model: &Model,
    cx: &mut Mapper,
) {
    let source = &model.origins[&id];
    let Pool { name, spread, sessions, mut check, rosters, members: _, screening } = part.pool.clone();
    let port = listener.member_port.as_ref().unwrap_or(&listener.port);
    let members: Vec<_> =
        rosters.iter().flat_map(|roster| roster::members(roster, port, model, &cx.env)).collect();
    for member in members {
        let member = match copy {
            Some(_) => Some(source.condition.iter().cloned().fold(member, Each::only_if)),
            None => roster::across(member, source),
        };
        if member.is_none() {
            let message = "a resource with a count can add only a fixed number of members with each copy";
            cx.diagnostics
                .add(Code::UnsupportedFeature, source.span, message)
                .help("add the members by hand");
        }
        listener.pool.members.extend(member);
    }
    if let Some((check, condition)) = check.as_mut().zip(source.condition.clone()) {
        check.when = condition.and(check.when.take());
    }
    let pool = &mut listener.pool;
    let is_rival = spread.is_some() && pool.spread.is_some() || check.is_some() && pool.check.is_some();
    if is_rival {
        let message = format!(
            "a listener has one pool and one check, so the settings of `{}` are left out",
            source.name
        );
        cx.diagnostics.add(Code::UnsupportedFeature, source.span, message);
    }
    pool.name = pool.name.take().or(name);
    pool.spread = pool.spread.take().or(spread);
    pool.sessions = pool.sessions.take().or(sessions);
    pool.check = pool.check.take().or(check);
    pool.screening = pool.screening.or(screening);
}

fn adopt(listener: ResourceId, part: ResourceId, model: &mut Model, cx: &Mapper) {
    model.merge(Merge::new(part, listener));
    let is_aligned = model.origins[&listener].count.is_none()
        || model.origins[&listener].count == model.origins[&part].count;
    let id = model.node(listener).and_then(|node| {
        node.exports.iter().find(|export| (export.1, export.2) == (Attribute::Id, Cardinality::First))
    });
    let host =
        id.filter(|_| is_aligned).map(|(id, ..)| own_copy(listener, id, model.origins[&part].span, cx));
    if let Some(Balancing::Part(part)) = balancing_mut(model, part) {
        part.host = part.host.take().or(host);
    }
}

fn place_beside_member(
    balancer: &Link,
    members: &[Each<Member>],
    model: &mut Model,
    cx: &mut Mapper,
) -> Option<()> {
    let member = members.iter().find(|member| member.when.is_none() && member.item.subnet.is_some())?;
    let network = {
        let server = model.get::<Server>(*member.item.server.targets(&cx.env).first()?)?;
        server.network.clone()
    };
    place(balancer, member.item.subnet.clone()?, network, model, cx)
}

/// A public balancer on Alibaba Cloud needs no subnet. Elsewhere it goes into that of a member.
pub fn place(
    balancer: &Link,
    subnet: Link,
    network: Option<Link>,
    model: &mut Model,
    cx: &mut Mapper,
) -> Option<()> {
    let origin = balancer.reference(&cx.env)?.resource;
    let is_usable = |link: &Link| !cx.env.varies_by_copy(&link.0) && !is_after(link, origin, cx);
    let balancer =
        balancer_mut(model, origin).filter(|balancer| balancer.subnet.is_none() && is_usable(&subnet))?;
    balancer.subnet = Some(subnet);
    balancer.network = balancer.network.take().or(network.filter(is_usable));
    let message = "the balancer needs a subnet in the result, and is put into one that it can serve from";
    cx.diagnostics.add(Code::Equivalent, model.origins[&origin].span, message);
    Some(())
}
