//! Narrows firewalls to what a target can express, so that they never admit more than the source's.
//!
//! An allow that cannot be written is left out. A deny is taken out of the allows: see [`denies`].

use std::net::Ipv4Addr;
use std::ops::RangeInclusive;

use ipnet::{IpNet, Ipv4Net};

use super::lower::{Abilities, Defaults};
use super::{Firewall, Implied, Peer, Rule, denies, metadata};
use crate::collections::HashMap;
use crate::ir::{Expr, Op, ResourceId, fingerprint};
use crate::map::engine::Mapper;
use crate::map::model::Model;
use crate::map::model::blanks::{Filled, is_filled};
use crate::map::model::link_index::identity;
use crate::map::services::balancer::HUAWEI_PROXIES;
use crate::pass::infer::Known;
use crate::report::Code;
use crate::route::{Cloud, Target};

pub fn close(model: &mut Model, abilities: Abilities, cx: &mut Mapper) {
    let mut rules = std::mem::take(model.entries_mut::<Rule>());
    rules.iter_mut().for_each(|rule| vet(rule, abilities, cx));
    if abilities.defaults != Defaults::Kept {
        rules.extend(metadata::rules(&rules, model, cx));
    }
    let mut rules = denies::settle(rules, model, abilities, cx);
    if abilities.defaults != Defaults::Removed {
        answer_for_defaults(model, &rules, abilities.defaults, cx);
    }
    deduplicate(&mut rules, model, abilities, cx);
    rules.retain(|rule| rule.implied.is_none() || abilities.defaults != Defaults::Kept);
    *model.entries_mut() = rules;
}

/// Finds what stands in the way of writing `rule`.
fn vet(rule: &mut Rule, abilities: Abilities, cx: &mut Mapper) {
    let env = &cx.env;
    let ports_apply = env.simplify(rule.has_ports().or(rule.covers_all_ports()));
    let is_range = |ports: RangeInclusive<i64>| {
        !ports.is_empty() && Rule::PORTS.contains(ports.start()) && Rule::PORTS.contains(ports.end())
    };
    let obstacle = match (&rule.peer, rule.protocol.as_str()) {
        (_, Some(protocol)) if !abilities.protocols.contains(&protocol) => {
            Some(format!("is for the protocol {protocol:?}, which {} lacks", cx.target))
        }
        (Peer::Ipv6(_), _) if !abilities.ipv6 => Some(format!("is for IPv6, which {} lacks", cx.target)),
        (Peer::Ipv4(range) | Peer::Ipv6(range), _)
            if env.constant(range).is_some() && rule.peer.range(env).is_none() =>
        {
            Some("has a peer that is no address range".to_owned())
        }
        _ if rule.port_range().is_some_and(|ports| !is_range(ports)) => {
            Some("has ports that are no range".to_owned())
        }
        _ => match ports_apply.as_bool() {
            Some(true) => None,
            None if !rule.may_deny() && env.known(&ports_apply) < Known::Apply => {
                let message =
                    "the rule is left out whenever it has ports with a protocol other than TCP or UDP";
                let is_left_out = env.eval_with_defaults(&ports_apply) == Some(false.into());
                let code = if is_left_out { Code::Closed } else { Code::ApproximateValue };
                cx.diagnostics.add(code, rule.protocol.span, message);
                rule.when = rule.when.clone().and(ports_apply);
                None
            }
            _ => Some("may have ports or ICMP types with a protocol other than TCP or UDP".to_owned()),
        },
    };
    rule.obstacle = rule.obstacle.take().or(obstacle);
    close_blanks(rule, cx);
    let env = &cx.env;
    let shared_space = IpNet::V4(Ipv4Net::new_assert(Ipv4Addr::new(100, 64, 0, 0), 10));
    let is_targets_own =
        rule.peer.range(env) == crate::map::services::firewall::closing::proxies(cx.target.cloud());
    if !is_targets_own && rule.peer.range(env).is_some_and(|range| shared_space.contains(&range)) {
        let message =
            "each cloud runs other services in 100.64.0.0/10; check that this range still means what it did";
        cx.diagnostics.add(Code::ApproximateValue, rule.peer.written().span, message);
    }
}

/// Sees to it that `rule` opens nothing where its peer, its protocol or a port is null or blank.
pub fn close_blanks(rule: &mut Rule, cx: &Mapper) {
    let env = &cx.env;
    let tests = [is_filled(rule.peer.written(), env)].into_iter().chain(rule.has_traffic(env));
    let Filled { early, late } = Filled::of(tests, &cx.sources[&rule.origin], env);
    rule.when = env.simplify(rule.when.clone().and(early));
    // Alibaba refuses a rule that lacks one of these.
    if late.as_bool() == Some(true) || !rule.may_allow() || cx.target.cloud() == Cloud::Alibaba {
        return;
    }
    if cx.target.language() != Target::Terraform && env.known(&late) == Known::Apply {
        let why = format!("may turn out blank, which {} cannot test for and takes for any", cx.target);
        rule.obstacle.get_or_insert(why);
    } else {
        rule.peer = rule.peer.clone().only_if(late);
    }
}

/// `None` for all groups that are not plainly one of the stack's.
fn group_of(rule: &Rule, cx: &Mapper) -> Option<ResourceId> {
    Some(rule.firewall.reference(&cx.env)?.resource)
}

/// Deals with groups that refuse what the target's groups allow by themselves.
fn answer_for_defaults(model: &mut Model, rules: &[Rule], defaults: Defaults, cx: &mut Mapper) {
    let mut by_group: HashMap<_, Vec<_>> = HashMap::default();
    rules.iter().for_each(|rule| by_group.entry(group_of(rule, cx)).or_default().push(rule));
    model.nodes.retain(|node| {
        let Some(_) = node.get::<Firewall>() else { return true };
        // A rule whose peer is a conditional group has that group's condition.
        let exists =
            model.origins[&node.origin].condition.clone().map(|condition| cx.env.simplify(condition));
        let holds_with_group = |when: &Expr| when.as_bool() == Some(true) || Some(when) == exists.as_ref();
        let is_allowed = |implied: &Implied| {
            by_group.get(&Some(node.origin)).into_iter().flatten().any(|rule| {
                let is_like = || {
                    rule.is_like(
                        &Rule::implied(*implied, node.origin, rule.firewall.clone(), rule.when.clone()),
                        &cx.env,
                    )
                };
                let source = &model.origins[&rule.origin];
                let is_always_there = rule.origin == node.origin
                    || source.condition.is_none()
                        && source.count.is_none()
                        && rule
                            .firewall
                            .reference(&cx.env)
                            .is_some_and(|group| group.resource == node.origin && group.copy.is_none());
                is_always_there && holds_with_group(&rule.when) && is_like()
            })
        };
        let refused: Vec<_> =
            Implied::ALL.into_iter().filter(|implied| !is_allowed(implied)).map(Implied::traffic).collect();
        if refused.is_empty() {
            return true;
        }
        let (source, refused, cloud) =
            (&model.origins[&node.origin], refused.join(" and "), cx.target.cloud());
        let (code, message) = match defaults {
            Defaults::Kept => (
                Code::Closed,
                format!("`{}` is dropped: a group made by {} allows all {refused}", source.name, cx.target),
            ),
            _ => (
                Code::UnsupportedFeature,
                format!("{cloud} may allow all {refused}, which `{}` limits", source.name),
            ),
        };
        cx.diagnostics
            .add(code, source.span, message)
            .help("see to it by hand that the group has no default rules");
        defaults != Defaults::Kept
    });
}

/// The other clouds refuse a rule that a group already has, or take the two for one.
fn deduplicate(rules: &mut Vec<Rule>, model: &Model, abilities: Abilities, cx: &mut Mapper) {
    let is_inline = |rule: &Rule| model.get::<Firewall>(rule.origin).is_some();
    // Of two like rules the earlier stays: one that the target has anyway, else one that is a resource.
    rules.sort_by_key(|rule| match rule.implied {
        Some(_) if abilities.defaults == Defaults::Kept => 0,
        Some(_) => 3,
        None => 1 + u8::from(is_inline(rule)),
    });
    let ranks_matter = rules.iter().any(Rule::may_deny);
    let mut kept: Vec<Rule> = Vec::new();
    let mut alike: HashMap<_, Vec<usize>> = HashMap::default();
    for mut rule in rules.drain(..) {
        let covers = |earlier: &Rule| {
            let exists_with = |origin: ResourceId| {
                let source = &model.origins[&earlier.origin];
                earlier.origin == origin || source.condition.is_none() && source.count.is_none()
            };
            earlier.is_like(&rule, &cx.env)
                && (earlier.when.as_bool() == Some(true) || earlier.when == rule.when)
                && exists_with(rule.origin)
                && (!ranks_matter
                    || cx.env.constant(&earlier.rank().with(Op::LessOrEqual, [rule.rank()]))
                        == Some(true.into()))
        };
        let range = (!matches!(rule.peer, Peer::Members(_))).then(|| fingerprint("", [rule.peer.written()]));
        let siblings =
            alike.entry((identity(&rule.firewall, &cx.env), rule.port_range(), range)).or_default();
        let is_repeated = siblings.iter().map(|position| &kept[*position]).any(covers);
        if !abilities.denies
            && let Some(priority) = rule.priority.take().filter(|_| rule.implied.is_none())
        {
            cx.diagnostics.add(Code::NoEffect, priority.span, "this priority decides nothing in the result");
        }
        if !is_repeated {
            siblings.push(kept.len());
            kept.push(rule);
        } else if rule.implied.is_none() {
            let message = "the group has this rule already, so it is left out";
            denies::report_unwritten(&rule, Code::NoEffect, message, model, cx);
        }
    }
    *rules = kept;
}

/// The range from which the balancers of `cloud` call their members, if their groups must admit it.
pub fn proxies(cloud: Cloud) -> Option<IpNet> {
    match cloud {
        Cloud::Alibaba => None,
        Cloud::Huawei => Some(HUAWEI_PROXIES),
        // From the BLB manual's questions on failing health checks.
        Cloud::Baidu => Some(Ipv4Net::new_assert(Ipv4Addr::new(100, 64, 0, 0), 10).into()),
    }
}
