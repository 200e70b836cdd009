//! Brings together what the source spreads over several resources, before any of them is lowered.

use super::lower::LowerData;
use super::nodes::{Order, data, origins, service, sole_target, take};
use super::{Change, Included, Service, Setting, Whitelist, access, administrator, sequence};
use crate::ir::{Expr, Op, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::blanks::may_be_filled;
use crate::map::model::origin_by_id::exists;
use crate::map::model::{Each, LinkIndex, Model, Removals};
use crate::map::services::firewall::Firewall;
use crate::map::services::firewall::{Implied, Peer, Rule};
use crate::map::services::server::all_servers;
use crate::pass::infer::Known;
use crate::report::Code;

/// Runs before the firewalls are narrowed to the target, as it reads what the source's admit.
pub fn gather(model: &mut Model, target: &dyn LowerData, cx: &mut Mapper) {
    if origins(model).is_empty() {
        return;
    }
    let order = Order::new(model, cx);
    let groups = Groups {
        rules: LinkIndex::new(
            model.entries::<Rule>().iter().map(|rule| rule.firewall.clone()).zip(0..),
            &cx.env,
        ),
        members: LinkIndex::new(
            all_servers(model).filter_map(|server| Some((server.firewalls.clone()?, ()))),
            &cx.env,
        ),
    };
    origins(model).into_iter().for_each(|origin| _ = read_firewall(origin, &groups, model, cx));
    let can_apply = |service: &Service| {
        matches!(service, Service::Setting(setting)
            if target.takes_variables() || !matches!(setting.change, Change::Variables(_)))
    };
    for (data, included) in take(model, can_apply) {
        if let Service::Setting(setting) = data.service {
            apply_setting(*setting, included, &order, model, cx);
        }
    }
    let mut removals = Removals::default();
    origins(model).into_iter().for_each(|origin| _ = inherit_from_instance(origin, &mut removals, model, cx));
    removals.apply(model);
    if !target.has_administrators() {
        administrator::replace_all(&order, model, cx);
    }
    sequence::order_contents(model, cx);
    access::gather(&order, model, target, cx);
}

/// What names each security group.
struct Groups {
    /// By their positions in the model.
    rules: LinkIndex<usize>,
    members: LinkIndex<()>,
}

/// Turns the rules of the group that a service is in into a whitelist.
fn read_firewall(origin: ResourceId, groups: &Groups, model: &mut Model, cx: &mut Mapper) -> Option<()> {
    let span = model.origins[&origin].span;
    let (admission, port) = service(origin, model)?.admission_mut(span)?;
    let group = admission.firewall.take()?;
    let id = group.reference(&cx.env).map(|group| group.resource);
    let rules: Vec<_> =
        groups.rules.same(&group, &cx.env).map(|position| &model.entries::<Rule>()[*position]).collect();
    let is_plain = |rule: &&Rule| {
        rule.obstacle.is_none()
            && model.origins[&rule.origin].count.is_none()
            && !matches!(rule.peer, Peer::Ipv6(_))
    };
    let has_members = groups.members.meeting(&group, &cx.env).next().is_some();
    let may_deny = rules.iter().any(|rule| rule.may_deny());
    let mut clients = Vec::new();
    for rule in rules.iter().copied().filter(is_plain).filter(|_| !may_deny) {
        let [first, last] = rule.ports.clone();
        let has_port =
            first.with(Op::LessOrEqual, [port.clone()]).and(port.clone().with(Op::LessOrEqual, [last]));
        let applies =
            rule.is_ingress.clone().and(rule.protocol.clone().is_one_of(vec!["all", "tcp"])).and(has_port);
        let is_in_force =
            rule.when.clone().and(exists(rule.origin, cx)).and(may_be_filled(rule.peer.written(), &cx.env));
        let when = cx.env.simplify(applies.and(is_in_force));
        if when.as_bool() != Some(false) && (has_members || rule.implied != Some(Implied::Members)) {
            clients.push(Each::one(rule.peer.clone()).only_if(when));
        }
    }
    let is_complete =
        id.is_some_and(|id| model.get::<Firewall>(id).is_some()) && !may_deny && rules.iter().all(is_plain);
    let (code, message) = match is_complete {
        true => (
            Code::ApproximateValue,
            "the rules of this group become a whitelist, which does not follow later changes",
        ),
        false => {
            (Code::Closed, "the whitelist admits only whom the stack's plain rules for this group admit")
        }
    };
    cx.diagnostics.add(code, group.0.span, message).help("add any other client to the whitelist");
    let (admission, _) = service(origin, model)?.admission_mut(group.0.span)?;
    admission.lists.push(Whitelist::unnamed(clients));
    Some(())
}

fn apply_setting(
    Setting { host, change, echoes }: Setting,
    included: Included,
    order: &Order,
    model: &mut Model,
    cx: &mut Mapper,
) -> Option<()> {
    let origin = included.origin;
    let host = sole_target(&host, origin, cx)
        .filter(|host| apply(change, origin, *host, order, model, cx).is_some());
    match host {
        Some(host) => data(host, model)?.included.push(Included { echoes, ..included }),
        None => {
            let why =
                "it has to become part of the service that it names, and the stack has none that can take it";
            cx.report_dropped(origin, Code::DroppedResource, why);
        }
    }
    Some(())
}

fn apply(
    change: Change,
    origin: ResourceId,
    host: ResourceId,
    order: &Order,
    model: &mut Model,
    cx: &mut Mapper,
) -> Option<()> {
    let (applies, span) = (exists(origin, cx), model.origins[&origin].span);
    let is_late = change.values().into_iter().any(|value| order.comes_after(value, host, model, cx));
    let mut list = match (change, service(host, model)?) {
        (Change::Whitelist(list), _) => list,
        (Change::Public(is_public), Service::Instance(instance, _)) => {
            let is_public = cx.env.simplify(instance.is_public.take().or(applies.and(is_public)));
            instance.is_public = Expr { span, ..is_public };
            return Some(());
        }
        (Change::Variables(variables), Service::Instance(instance, _)) if !is_late => {
            instance
                .variables
                .extend(variables.into_iter().map(|variable| variable.only_if(applies.clone())));
            return Some(());
        }
        _ => return None,
    };
    list.late = is_late.then_some(origin);
    let is_in_force =
        if list.late.is_some() { applies.clone().and(exists(host, cx)) } else { applies.clone() };
    list.clients = list.clients.into_iter().map(|client| client.only_if(is_in_force.clone())).collect();
    let (admission, _) = service(host, model)?.admission_mut(span)?;
    admission.lists.iter_mut().for_each(|earlier| _ = replace(earlier, &list, origin, cx));
    admission.lists.push(list);
    Some(())
}

/// Takes the clients of `earlier` out wherever the list that `origin` sets has the same name.
fn replace(earlier: &mut Whitelist, list: &Whitelist, origin: ResourceId, cx: &mut Mapper) -> Option<()> {
    let [one, other] = [earlier.name.clone()?, list.name.clone()?].map(|name| name.apply(Op::Lower));
    let is_same =
        if one == other { one.constant(true) } else { cx.env.simplify(one.with(Op::Equals, [other])) };
    // A name that is made of what the deployment creates is a new one.
    if is_same.as_bool() == Some(false) || cx.env.known(&is_same) == Known::Apply {
        return None;
    }
    let is_replaced = is_same.and(exists(origin, cx));
    for client in &mut earlier.clients {
        *client = client.clone().only_if(is_replaced.clone().not());
        let message =
            format!("`{}` replaces this whitelist if it has the same name", cx.sources[&origin].name);
        cx.diagnostics.add(Code::Equivalent, client.item.written().span, message);
    }
    Some(())
}

/// Gives a replica, a database or an account what follows from its instance.
fn inherit_from_instance(
    origin: ResourceId,
    removals: &mut Removals,
    model: &mut Model,
    cx: &mut Mapper,
) -> Option<()> {
    let link = match service(origin, model)? {
        Service::Replica(replica) => replica.primary.clone(),
        Service::Contents(contents) => contents.instance.clone(),
        _ => return None,
    };
    let mut instances = Vec::new();
    for target in link.targets(&cx.env) {
        match service(target, model) {
            Some(Service::Instance(instance, _)) => {
                let node = &instance.node;
                instances.push((node.engine.clone(), node.storage.clone(), node.admission.clone()));
            }
            _ if is_lifted(target, cx) => {
                removals.lost(origin, Code::DroppedResource, "its instance is not in the result", cx);
                return None;
            }
            _ => {}
        }
    }
    let is_sole = sole_target(&link, origin, cx).is_some();
    let known = instances.pop().filter(|_| link.reference(&cx.env).is_some());
    match (service(origin, model)?, known) {
        (Service::Contents(contents), Some((engine, ..))) => contents.engine = engine,
        (Service::Replica(replica), Some((engine, storage, admission))) if is_sole => {
            replica.node.engine = engine;
            replica.node.admission = admission;
            if replica.node.storage.written.is_nothing() {
                replica.node.storage = storage;
            }
        }
        (Service::Replica(_), _) => {
            let message = "the replica admits nobody, as the whitelist of its instance is not known";
            cx.diagnostics.add(Code::Closed, link.0.span, message).help("add its clients by hand");
        }
        _ => {}
    }
    Some(())
}

fn is_lifted(id: ResourceId, cx: &Mapper) -> bool {
    crate::map::converts(&cx.sources[&id].type_name, cx.source, cx.target)
}
