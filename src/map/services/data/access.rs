//! Turns access groups into the clients of mount targets, and those into part of their file system.
//!
//! No other cloud can be told that some clients only read, or that their users are mapped to another.
//! Such a client is not admitted, nor is one that its rule could override.

use super::lower::LowerData;
use super::model_storage::AccessRule;
use super::nodes::{Order, data, origins, sole_target, take};
use super::{AccessList, Data, Included, Service};
use crate::ir::{Expr, Op, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::blanks::may_be_filled;
use crate::map::model::origin_by_id::exists;
use crate::map::model::{Each, Link, LinkIndex, Model};
use crate::map::services::firewall::Peer;
use crate::map::services::firewall::overlaps::{Footprint, Overlaps};
use crate::map::services::network::placement::place;
use crate::report::Code;

struct Group {
    name: Expr,
    itself: Included,
    rules: Vec<(AccessRule, Included)>,
    is_used: bool,
}

impl Group {
    fn parts(&self) -> impl Iterator<Item = &Included> {
        [&self.itself].into_iter().chain(self.rules.iter().map(|(_, rule)| rule))
    }
}

#[derive(Default)]
struct Groups {
    all: Vec<Group>,
    /// The position of each, under its name and under its resource.
    positions: LinkIndex<usize>,
}

impl Groups {
    fn add(&mut self, group: Group, cx: &Mapper) {
        let itself = Expr::attribute(group.itself.origin, "", None, group.name.span);
        for link in [text(&group.name, cx), itself] {
            self.positions.insert(Link(link), self.all.len(), &cx.env);
        }
        self.all.push(group);
    }

    /// The first that `link` names, and that `is_fit`.
    fn named(&mut self, link: &Link, is_fit: impl Fn(&Group) -> bool, cx: &Mapper) -> Option<&mut Group> {
        let read = link.reference(&cx.env).map(|read| read.resource);
        let by_resource = read.into_iter().flat_map(|id| self.positions.naming(id));
        let by_resource = by_resource.filter(|at| Some(self.all[**at].itself.origin) == read);
        let name = text(&link.0, cx);
        let found = by_resource.chain(self.positions.equal(&name, &cx.env));
        let first = found.copied().filter(|at| is_fit(&self.all[*at])).min()?;
        Some(&mut self.all[first])
    }
}

fn text(name: &Expr, cx: &Mapper) -> Expr {
    cx.env.simplify(name.clone().apply(Op::ToString))
}

pub fn gather(order: &Order, model: &mut Model, target: &dyn LowerData, cx: &mut Mapper) {
    let mut groups = take_groups(model, cx);
    origins(model).into_iter().for_each(|origin| _ = apply_group(origin, &mut groups, model, cx));
    if target.mounts().is_none() {
        for (mount, itself) in take(model, |service| matches!(service, Service::Mount(_))) {
            join_file_system(mount, itself, order, model, cx);
        }
    }
    for part in groups.all.iter().filter(|group| !group.is_used).flat_map(Group::parts) {
        cx.report_dropped(part.origin, Code::DroppedResource, "no mount target of the result has this group");
    }
}

fn take_groups(model: &mut Model, cx: &mut Mapper) -> Groups {
    let (mut groups, mut rules) = (Groups::default(), Vec::new());
    for (data, included) in
        take(model, |service| matches!(service, Service::AccessGroup(_) | Service::AccessRule(_)))
    {
        match data.service {
            Service::AccessGroup(group) => {
                cx.diagnostics.add(
                    Code::NoEffect,
                    group.name.span,
                    "the group becomes part of its mount targets",
                );
                let echoes =
                    included.exports.iter().map(|(attribute, ..)| (*attribute, group.name.clone())).collect();
                let itself = Included { origin: included.origin, exports: &[], echoes };
                groups.add(Group { name: group.name, itself, rules: Vec::new(), is_used: false }, cx);
            }
            Service::AccessRule(rule) => rules.push((*rule, included)),
            _ => {}
        }
    }
    for (rule, included) in rules {
        match groups.named(&rule.group, |_| true, cx) {
            Some(group) => group.rules.push((rule, included)),
            None => {
                cx.report_dropped(included.origin, Code::DroppedResource, "its group is not in the stack")
            }
        }
    }
    groups
}

fn apply_group(origin: ResourceId, groups: &mut Groups, model: &mut Model, cx: &mut Mapper) -> Option<()> {
    let origins = model.origins.clone();
    let Data { service: Service::Mount(mount), included } = data(origin, model)? else { return None };
    let name = mount.group.take()?;
    let is_single = |group: &Group| origins[&group.itself.origin].count.is_none();
    let Some(group) = groups.named(&name, is_single, cx) else {
        let message = "the rules of this access group are not known, so they admit nobody";
        cx.diagnostics.add(Code::Closed, name.0.span, message).help("admit its clients by hand");
        return None;
    };
    group.is_used = true;
    included.extend(group.parts().cloned());
    let limiting: Overlaps = (group.rules.iter().zip(0..))
        .filter(|((rule, _), _)| rule.is_unlimited.as_bool() != Some(true))
        .map(|((rule, _), position)| (Footprint::of_peer(&rule.peer, &cx.env), position))
        .collect();
    let clients = group.rules.iter().filter_map(|(rule, part)| {
        let near = limiting.near(&Footprint::of_peer(&rule.peer, &cx.env));
        client(rule, part.origin, near.into_iter().map(|position| &group.rules[position]), cx)
    });
    let clients = clients.collect();
    mount.access.admission = AccessList::of(clients);
    Some(())
}

/// `limiting` has the rules that may limit some of the same clients.
fn client<'g>(
    rule: &AccessRule,
    origin: ResourceId,
    limiting: impl Iterator<Item = &'g (AccessRule, Included)>,
    cx: &mut Mapper,
) -> Option<Each<Peer>> {
    let (env, span) = (&cx.env, cx.sources[&origin].span);
    let has_copies = |origin: ResourceId| cx.sources[&origin].count.is_some();
    let mut is_unlimited = rule.is_unlimited.clone().and(rule.is_unlimited.constant(!has_copies(origin)));
    for (other, part) in limiting.filter(|(_, part)| part.origin != origin) {
        let ranks = [rule, other].map(|rule| env.constant(&rule.priority).and_then(|rank| rank.to_integer()));
        let are_apart = (rule.peer.range(env).zip(other.peer.range(env)))
            .is_some_and(|(ours, theirs)| !ours.contains(&theirs) && !theirs.contains(&ours));
        if !are_apart && !matches!(ranks, [Some(ours), Some(theirs)] if ours < theirs) {
            let varies = env.varies_by_copy(&other.is_unlimited);
            let is_harmless =
                if varies { other.is_unlimited.constant(false) } else { other.is_unlimited.clone() };
            is_unlimited = is_unlimited.and(is_harmless.or(exists(part.origin, cx).not()));
        }
    }
    let is_unlimited = env.simplify(is_unlimited);
    let when = env
        .simplify(is_unlimited.clone().and(exists(origin, cx)).and(may_be_filled(rule.peer.written(), env)));
    cx.diagnostics.add(Code::NoEffect, rule.priority.span, "this priority decides nothing in the result");
    if is_unlimited.as_bool() != Some(true) {
        let code = if env.eval_with_defaults(&is_unlimited) == Some(true.into()) {
            Code::ApproximateValue
        } else {
            Code::Closed
        };
        let message = "these clients are admitted only while no rule limits them to reading or maps their users, \
                       which the result cannot do";
        cx.diagnostics
            .add(code, span, message)
            .help("set such limits by hand, and only then admit the clients");
    }
    (when.as_bool() != Some(false)).then(|| Each::one(rule.peer.clone()).only_if(when))
}

/// For a target on which a file system has one address, in the network that it is created in.
fn join_file_system(
    mount: Data,
    itself: Included,
    order: &Order,
    model: &mut Model,
    cx: &mut Mapper,
) -> Option<()> {
    let Data { service: Service::Mount(mount), mut included } = mount else { return None };
    let origin = itself.origin;
    included.insert(0, itself);
    let host = sole_target(&mount.file_system, origin, cx).filter(|host| {
        let [own, theirs] = [origin, *host].map(|id| &model.origins[&id].condition);
        let links = mount.network.iter().chain(&mount.subnet).map(|link| &link.0);
        let mut read = links.chain(mount.access.admission.clients().map(|client| client.item.written()));
        (own.is_none() || own == theirs) && !read.any(|value| order.comes_after(value, *host, model, cx))
    });
    match host.and_then(|host| data(host, model)) {
        Some(Data { service: Service::FileSystem(system), included: parts }) if system.access.is_none() => {
            let placement = &mut system.placement;
            for (own, theirs) in
                [(mount.network, &mut placement.network), (mount.subnet, &mut placement.subnet)]
            {
                if let Some(replaced) = own.and_then(|own| theirs.replace(own)) {
                    cx.diagnostics.add(
                        Code::NoEffect,
                        replaced.0.span,
                        "the mount target decides the network",
                    );
                }
            }
            system.access = Some(mount.access);
            parts.extend(included);
            place(model, host?, cx);
        }
        _ => {
            let why =
                format!("on {} only a file system of the stack has a mount target, and only one", cx.target);
            included.iter().for_each(|part| cx.report_dropped(part.origin, Code::DroppedResource, &why));
        }
    }
    Some(())
}
