//! Merges pools, members, checks and whitelists into their listeners, and drops the listeners that
//! would be more open on the target than in the source.

use super::Proxies;
use super::routes::{Action, RouteIndex, Routes};
use super::write::Writer;
use super::write::{Abilities, writer};
use super::{
    Balancer, Listener, MemberSource, PoolPart, RuleIndex, UnusedPool, Whitelist, members, placement,
};
use crate::collections::HashSet;
use crate::collections::IndexSet;
use crate::ir::{Expr, Kind, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::link::is_portable;
use crate::map::model::{Attribute, Each, Link, LinkIndex, Merge, Model, Removals};
use crate::map::services::network::Subnet;
use crate::pass::Env;
use crate::report::Code;

/// Why a listener is dropped.
type Refusal = (Code, String);

pub fn listeners(model: &mut Model, cx: &mut Mapper) {
    let Some(writer) = writer(cx.target) else { return };
    let parent = |(id, part): (_, &PoolPart)| Some((resolve(part.parent.as_ref()?, model, &cx.env), id));
    let by_parent = LinkIndex::new(model.all().filter_map(parent), &cx.env);
    let mut rules = RuleIndex::new(model, &cx.env);
    let routes = RouteIndex::new(model, &cx.env);
    if writer.dedicated().is_some() {
        dedicate(&routes, model, cx);
    }
    let (mut merged, mut removals) = (HashSet::default(), Removals::default());
    let listeners: Vec<_> = model.all::<Listener>().map(|(id, listener)| (id, listener.clone())).collect();
    for (origin, mut listener) in listeners {
        listener.balancer = resolve(&listener.balancer, model, &cx.env);
        if let Some(balancer) = model.follow::<Balancer>(&listener.balancer, &cx.env) {
            listener.is_dedicated = balancer.is_dedicated;
        }
        let writer = writer.dedicated().filter(|_| listener.is_dedicated).unwrap_or(writer);
        let children = check_abilities(&listener, writer.abilities(), model, cx).and_then(|()| {
            let mut children = Vec::from_iter(merge_whitelist(&mut listener, model, &cx.env)?);
            children.extend(merge_routes(origin, &mut listener, &routes, writer, model, &cx.env)?);
            let mut route_pools = merge_route_pools(origin, &mut listener, &by_parent, model, cx)?;
            children.extend(merge_parts(origin, &mut listener, &by_parent, model, cx)?);
            children.append(&mut route_pools);
            listener
                .by_pool()
                .iter()
                .try_for_each(|own| check_security_groups(own, &rules, model, &cx.env))?;
            Ok(IndexSet::from_iter(children))
        });
        let children = match children {
            Ok(children) => children,
            Err((code, why)) => {
                removals.lost(origin, code, &why, cx);
                continue;
            }
        };
        children.iter().for_each(|child| record_merge(*child, origin, model, &cx.env));
        merged.extend(children);
        for own in listener.by_pool() {
            placement::beside_member(&own.balancer, &own.pool.members, model, cx);
        }
        if listener.is_dedicated && self::writer(cx.target).is_some_and(|usual| usual.dedicated().is_some()) {
            listener.proxies = Proxies::Subnet(subnet_range(&listener.balancer, model, &cx.env));
        }
        for own in listener.by_pool() {
            let servers = own.pool.members.iter().flat_map(|member| member.item.server.targets(&cx.env));
            model.new_dependencies.extend(servers.map(|server| (origin, server)));
            rules.open_members(origin, &own, model, cx);
        }
        model.replace(origin, listener);
    }
    for child in [model.ids::<PoolPart>(), model.ids::<Whitelist>(), model.ids::<Routes>()].concat() {
        if merged.contains(&child) {
            removals.merged(child);
        } else if writer.unused_pool().is_none() || keep_unused(child, model, cx).is_none() {
            let why = "it can only be part of a listener, and none in the result uses it";
            removals.lost(child, Code::DroppedResource, why, cx);
        }
    }
    removals.apply(model);
}

/// Gives nodes of its own to each balancer whose listeners have routes, as only that kind has them.
fn dedicate(routes: &RouteIndex, model: &mut Model, cx: &mut Mapper) {
    let with_routes = model.all::<Listener>().filter(|(_, listener)| !listener.routes.is_empty());
    let named: HashSet<_> =
        with_routes.flat_map(|(_, listener)| listener.balancer.targets(&cx.env)).collect();
    let origins = model.origins.clone();
    for (id, balancer) in
        model.all_mut::<Balancer>().filter(|(id, _)| routes.names(*id) || named.contains(id))
    {
        if !std::mem::replace(&mut balancer.is_dedicated, true) {
            let message = "a balancer with forwarding rules becomes a dedicated one, which costs more";
            cx.diagnostics.add(Code::ApproximateValue, origins[&id].span, message);
        }
    }
}

fn subnet_range(balancer: &Link, model: &Model, env: &Env) -> Option<Expr> {
    let subnet = model.follow::<Subnet>(model.follow::<Balancer>(balancer, env)?.subnet.as_ref()?, env)?;
    subnet.cidr.clone().filter(|range| is_portable(range, env))
}

/// Gives the nodes whose routes it has put into `listener`.
fn merge_routes(
    origin: ResourceId,
    listener: &mut Listener,
    routes: &RouteIndex,
    writer: &dyn Writer,
    model: &Model,
    env: &Env,
) -> Result<Vec<ResourceId>, Refusal> {
    let refusal = |rule: Option<ResourceId>| {
        let rule = rule.map_or("its redirect".to_owned(), |id| format!("`{}`", model.origins[&id].name));
        (Code::Closed, format!("without {rule} it would serve requests that it does not now"))
    };
    let merged = routes.merge(origin, listener, model, env).map_err(|rule| refusal(Some(rule)))?;
    if writer.takes_routes(&listener.routes) { Ok(merged) } else { Err(refusal(merged.first().copied())) }
}

/// Fills in the pool of each route that forwards, and gives the parts of those pools. A pool that has no
/// settings of its own gets the listener's.
fn merge_route_pools(
    origin: ResourceId,
    listener: &mut Listener,
    by_parent: &LinkIndex<ResourceId>,
    model: &Model,
    cx: &mut Mapper,
) -> Result<Vec<ResourceId>, Refusal> {
    let (mut routes, mut parts) = (std::mem::take(&mut listener.routes), Vec::new());
    for route in &mut routes {
        let Action::Forward(link, pool) = &mut route.action else { continue };
        let mut own = Listener { member_source: MemberSource::Pool(link.clone()), ..listener.clone() };
        parts.extend(merge_parts(origin, &mut own, by_parent, model, cx)?);
        **pool = own.pool;
    }
    listener.routes = routes;
    Ok(parts)
}

/// What `link` names in the end: some parts give the id of their parent as their own.
fn resolve(link: &Link, model: &Model, env: &Env) -> Link {
    let parent = |link: &Link| {
        let part = link.reference(env).filter(|part| part.copy.is_none())?;
        model.node(part.resource)?.cardinality_of(&part.attribute, Attribute::Id)?;
        model.get::<PoolPart>(part.resource)?.parent.clone()
    };
    let mut link = link.clone();
    while let Some(parent) = parent(&link) {
        link = parent;
    }
    link
}

fn check_abilities(
    listener: &Listener,
    abilities: Abilities,
    model: &Model,
    cx: &Mapper,
) -> Result<(), Refusal> {
    if let Some(protocol) = listener.protocol.0.as_str().filter(|name| !abilities.protocols.contains(name)) {
        return Err((Code::TargetLimit, format!("{} has no {protocol} listeners", cx.target)));
    }
    let balancers = listener.balancer.targets(&cx.env);
    let lost = match balancers.into_iter().find_map(|id| model.get::<Balancer>(id)?.client_filter) {
        Some(filter) => format!("the {filter} of its balancer"),
        None if listener.whitelist.is_some() && !abilities.whitelists => "its whitelist".to_owned(),
        None if listener.tls.as_ref().is_some_and(|tls| tls.is_strict) && !abilities.strict_tls => {
            "its strict TLS policy".to_owned()
        }
        None => return Ok(()),
    };
    Err((Code::Closed, format!("it would be more open without {lost}")))
}

fn check_security_groups(
    listener: &Listener,
    rules: &RuleIndex,
    model: &Model,
    env: &Env,
) -> Result<(), Refusal> {
    let why =
        "the security groups of its members may refuse some of its traffic, and would not in the result";
    if rules.may_filter(listener, model, env) { Err((Code::Closed, why.to_owned())) } else { Ok(()) }
}

/// Gives the whitelist whose entries it has put into `listener`, if that has one.
fn merge_whitelist(listener: &mut Listener, model: &Model, env: &Env) -> Result<Option<ResourceId>, Refusal> {
    let Some(link) = listener.whitelist.take() else { return Ok(None) };
    let id = named(&link, model, env).filter(|id| model.origins[id].is_certain());
    let entries = id.and_then(|id| Each::joined(model.get::<Whitelist>(id)?.entries.clone()));
    let why = "it would be more open without its whitelist, whose entries are not in the stack";
    listener.allowed_clients = Some(entries.ok_or((Code::Closed, why.to_owned()))?);
    Ok(id)
}

/// Merges the listener's parts into it, then the parts of those parts, and gives them all.
///
/// The parts are looked up by link, as their parent may be a balancer from outside the stack.
fn merge_parts(
    origin: ResourceId,
    listener: &mut Listener,
    by_parent: &LinkIndex<ResourceId>,
    model: &Model,
    cx: &mut Mapper,
) -> Result<Vec<ResourceId>, Refusal> {
    let origin = &model.origins[&origin];
    let (mut parents, mut parts) = (vec![origin.link("", origin.span)], Vec::new());
    match &listener.member_source {
        MemberSource::OwnParts => {}
        MemberSource::DefaultPool => parents.push(listener.balancer.clone()),
        MemberSource::Pool(pool) => {
            let pool = resolve(pool, model, &cx.env);
            let found = named(&pool, model, &cx.env).and_then(|id| Some((id, model.get(id)?)));
            let why = "its server group is not in the result, so its members are not known";
            let (id, part) = found.ok_or((Code::DroppedResource, why.to_owned()))?;
            merge_part(listener, (id, part), model.origins[&id].count.is_some(), model, cx);
            parts.push(id);
            parents.push(pool);
        }
    }
    while let Some(parent) = parents.pop() {
        for id in Vec::from_iter(by_parent.same(&parent, &cx.env).copied()) {
            let Some(part @ PoolPart { parent: Some(Link(link)), .. }) = model.get(id) else { continue };
            let is_paired = cx.env.varies_by_copy(link);
            if is_paired && model.origins[&id].count != origin.count {
                continue;
            }
            merge_part(listener, (id, part), is_paired, model, cx);
            parts.push(id);
            let copy = is_paired.then(|| Kind::CopyIndex.at(link.span));
            parents.push(Link(Expr::attribute(id, "", copy, link.span)));
        }
    }
    Ok(parts)
}

/// The resource that `link` names, if that has no count or is indexed by the current copy.
fn named(link: &Link, model: &Model, env: &Env) -> Option<ResourceId> {
    let named = link.reference(env)?;
    let own_copy = model.origins.get(&named.resource)?.count.as_ref().map(|_| &Kind::CopyIndex);
    (named.copy.as_ref().map(|copy| &copy.kind) == own_copy).then_some(named.resource)
}

/// If the two are paired, each copy of the listener gets one copy of the part. Otherwise it gets them all.
fn merge_part(
    listener: &mut Listener,
    (id, part): (ResourceId, &PoolPart),
    is_paired: bool,
    model: &Model,
    cx: &mut Mapper,
) {
    let origin = &model.origins[&id];
    for member in members::expand(&part.servers, listener.default_member_port(), model, &cx.env) {
        match if is_paired { Some(member.only_if(origin.exists())) } else { members::across(member, origin) }
        {
            Some(member) => listener.pool.members.push(member),
            None => {
                let message = "a resource with a count can add only a fixed number of members with each copy";
                let finding = cx.diagnostics.add(Code::UnsupportedFeature, origin.span, message);
                finding.help("add the members by hand");
            }
        }
    }
    let (pool, mut added) = (&mut listener.pool, part.pool.clone());
    if let Some((check, condition)) = added.check.as_mut().zip(origin.condition.clone()) {
        check.when = condition.and(check.when.take());
    }
    if added.algorithm.is_some() && pool.algorithm.is_some() || added.check.is_some() && pool.check.is_some()
    {
        let name = &origin.name;
        let message =
            format!("a listener has one pool and one check, so the settings of `{name}` are left out");
        cx.diagnostics.add(Code::UnsupportedFeature, origin.span, message);
    }
    pool.name = pool.name.take().or(added.name);
    pool.algorithm = pool.algorithm.take().or(added.algorithm);
    pool.sessions = pool.sessions.take().or(added.sessions);
    pool.check = pool.check.take().or(added.check);
    pool.traffic_source = pool.traffic_source.or(added.traffic_source);
}

/// A part's [`Attribute::Id`] is the id of its own parent. Its other attributes are read from the listener.
fn record_merge(child: ResourceId, listener: ResourceId, model: &mut Model, env: &Env) {
    let mut merge = Merge::new(child, listener);
    let exports = model.node(child).map_or(&[][..], |node| node.exports);
    let count = &model.origins[&listener].count;
    if exports.iter().any(|(_, attribute, _)| *attribute == Attribute::Id) {
        let parent = model.get::<PoolPart>(child).and_then(|part| part.parent.as_ref());
        if let Some(parent) = parent.filter(|parent| parent.reference(env).is_some()) {
            merge.pass_through = exports.iter().map(|(name, ..)| (*name, parent.0.clone())).collect();
        }
    } else if count.is_none() || *count == model.origins[&child].count {
        merge.exports = exports;
    }
    model.merge(merge);
}

/// Turns the default members of a balancer that has no listener for them into an [`UnusedPool`].
fn keep_unused(origin: ResourceId, model: &mut Model, cx: &mut Mapper) -> Option<()> {
    let part = model.get::<PoolPart>(origin).filter(|part| part.is_default)?;
    let (balancer, span) = (part.parent.clone()?, model.origins[&origin].span);
    let members = members::expand(&part.servers, &Expr::absent(span), model, &cx.env);
    members.first()?;
    placement::beside_member(&balancer, &members, model, cx);
    let message = "no listener of the result uses these members, so they become a pool that gets no traffic";
    // In the source, the listeners that a balancer from outside the stack already has do use them.
    let (code, help) = match balancer.targets(&cx.env).is_empty() {
        true => (Code::ManualStep, "point the balancer's listeners at this pool"),
        false => (Code::ApproximateValue, "name this pool when you add a listener"),
    };
    cx.diagnostics.add(code, span, message).help(help);
    model.replace(origin, UnusedPool { balancer, members });
    Some(())
}
