//! Turns access groups into the clients of the mount targets that use them.
//!
//! No other cloud can be told that some clients only read, or that their users are mapped to another.
//! Such a client is not admitted, nor is one that its rule could override.

use super::{AccessGroup, AccessRule, Mount};
use crate::ir::{Expr, Op, ResourceId};
use crate::map::blanks::may_be_filled;
use crate::map::engine::Mapper;
use crate::map::model::origin::Origins;
use crate::map::model::{Each, Export, Link, LinkIndex, Merge, Model, Origin};
use crate::map::services::access_list::AccessList;
use crate::map::services::firewall::{Footprint, Overlaps, Peer};
use crate::pass::Env;
use crate::report::Code;

pub fn merge_into_mounts(model: &mut Model, cx: &mut Mapper) {
    let origins = model.origins.clone();
    let mut groups = Groups::extract(&origins, model, cx);
    for id in model.ids::<Mount>() {
        let Some(mount) = model.get_mut::<Mount>(id) else { continue };
        let Some(name) = mount.group.take() else { continue };
        let Some(group) = groups.named(&name, |group| group.origin.count.is_none(), &cx.env) else {
            let message = "the rules of this access group are not known, so they admit nobody";
            cx.diagnostics.add(Code::Closed, name.0.span, message).help("admit its clients by hand");
            continue;
        };
        group.is_used = true;
        mount.access.list = AccessList::of(group.clients(cx));
        let merge = |child| Merge { main_only: true, ..Merge::new(child, id) };
        let pass_through = group.exports.iter().map(|(name, ..)| (*name, group.name.clone())).collect();
        model.merge(Merge { pass_through, ..merge(group.origin.id) });
        group.rule_ids().for_each(|rule| model.merge(merge(rule)));
    }
    for group in groups.all.iter().filter(|group| !group.is_used) {
        for id in [group.origin.id].into_iter().chain(group.rule_ids()) {
            cx.report_dropped(id, Code::DroppedResource, "no mount target of the result has this group");
        }
    }
}

/// An access group with its rules.
struct Group<'o> {
    origin: &'o Origin,
    name: Expr,
    exports: &'static [Export],
    rules: Vec<(AccessRule, &'o Origin)>,
    is_used: bool,
}

impl Group<'_> {
    fn rule_ids(&self) -> impl Iterator<Item = ResourceId> {
        self.rules.iter().map(|(_, origin)| origin.id)
    }

    fn clients(&self, cx: &mut Mapper) -> Vec<Each<Peer>> {
        let limiting: Overlaps = (self.rules.iter().zip(0..))
            .filter(|((rule, _), _)| rule.is_unlimited.as_bool() != Some(true))
            .map(|((rule, _), position)| (Footprint::of_peer(&rule.peer, &cx.env), position))
            .collect();
        let clients = self.rules.iter().filter_map(|(rule, origin)| {
            let near = limiting.near(&Footprint::of_peer(&rule.peer, &cx.env));
            client(rule, origin, near.into_iter().map(|position| &self.rules[position]), cx)
        });
        clients.collect()
    }
}

#[derive(Default)]
struct Groups<'o> {
    all: Vec<Group<'o>>,
    /// The position of each, under its name and under its resource.
    positions: LinkIndex<usize>,
}

impl<'o> Groups<'o> {
    /// Takes all groups and rules out of the model.
    fn extract(origins: &'o Origins, model: &mut Model, cx: &mut Mapper) -> Self {
        let mut groups = Self::default();
        for (id, AccessGroup { name }, exports) in model.extract() {
            cx.diagnostics.add(Code::NoEffect, name.span, "the group becomes part of its mount targets");
            for link in [as_text(&name, &cx.env), Expr::attribute(id, "", None, name.span)] {
                groups.positions.insert(Link(link), groups.all.len(), &cx.env);
            }
            groups.all.push(Group {
                origin: &origins[&id],
                name,
                exports,
                rules: Vec::new(),
                is_used: false,
            });
        }
        for (id, rule, _) in model.extract::<AccessRule>() {
            match groups.named(&rule.group, |_| true, &cx.env) {
                Some(group) => group.rules.push((rule, &origins[&id])),
                None => cx.report_dropped(id, Code::DroppedResource, "its group is not in the stack"),
            }
        }
        groups
    }

    /// The first group that `link` names, by its resource or by its name, and that passes `test`.
    fn named(&mut self, link: &Link, test: impl Fn(&Group) -> bool, env: &Env) -> Option<&mut Group<'o>> {
        let read = link.reference(env).map(|read| read.resource);
        let by_resource = read.into_iter().flat_map(|id| self.positions.naming(id));
        let by_resource = by_resource.filter(|at| Some(self.all[**at].origin.id) == read);
        let name = as_text(&link.0, env);
        let found = by_resource.chain(self.positions.equal(&name, env));
        let first = found.copied().filter(|at| test(&self.all[*at])).min()?;
        Some(&mut self.all[first])
    }
}

fn as_text(name: &Expr, env: &Env) -> Expr {
    env.simplify(name.clone().apply(Op::ToString))
}

/// The client that `rule` admits, if any. `limiting` has the rules that may limit some of the same clients.
fn client<'g>(
    rule: &AccessRule,
    origin: &Origin,
    limiting: impl Iterator<Item = &'g (AccessRule, &'g Origin)>,
    cx: &mut Mapper,
) -> Option<Each<Peer>> {
    let (env, span) = (&cx.env, origin.span);
    let mut is_unlimited = rule.is_unlimited.clone().and(rule.is_unlimited.constant(origin.count.is_none()));
    for (other, other_origin) in limiting.filter(|(_, other)| other.id != origin.id) {
        let ranks = [rule, other].map(|rule| env.constant(&rule.priority).and_then(|rank| rank.to_integer()));
        let are_apart = (rule.peer.range(env).zip(other.peer.range(env)))
            .is_some_and(|(ours, theirs)| !ours.contains(&theirs) && !theirs.contains(&ours));
        if !are_apart && !matches!(ranks, [Some(ours), Some(theirs)] if ours < theirs) {
            let varies = env.varies_by_copy(&other.is_unlimited);
            let is_harmless =
                if varies { other.is_unlimited.constant(false) } else { other.is_unlimited.clone() };
            is_unlimited = is_unlimited.and(is_harmless.or(other_origin.exists().not()));
        }
    }
    let is_unlimited = env.simplify(is_unlimited);
    let when =
        env.simplify(is_unlimited.clone().and(origin.exists()).and(may_be_filled(rule.peer.written(), env)));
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
