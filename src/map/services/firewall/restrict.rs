//! Narrows the rules to what the target can express, so that they never admit more than the source's.
//!
//! An allow that cannot be written is left out. A deny is subtracted from the allows: see [`denies`].

use std::net::Ipv4Addr;
use std::ops::RangeInclusive;

use ipnet::{IpNet, Ipv4Net};

use super::write::{Abilities, Defaults, writer};
use super::{Firewall, Implied, Peer, Rule, defaults, denies, huawei, metadata};
use crate::collections::HashMap;
use crate::ir::{Op, fingerprint};
use crate::map::blanks::{Filled, is_filled};
use crate::map::engine::Mapper;
use crate::map::model::Merge;
use crate::map::model::link_index::identity;
use crate::map::model::{LinkIndex, Model, Origin};
use crate::pass::infer::Known;
use crate::report::Code;
use crate::route::{Cloud, Target};

/// The shared address space of RFC 6598, in which each cloud runs its own services.
const SHARED_SPACE: IpNet = IpNet::V4(Ipv4Net::new_assert(Ipv4Addr::new(100, 64, 0, 0), 10));

pub fn rules(model: &mut Model, cx: &mut Mapper) {
    let Some(writer) = writer(cx.target) else { return };
    let abilities = writer.abilities();
    let mut rules = std::mem::take(model.entries_mut::<Rule>());
    keep_with_denies(&rules, cx);
    for rule in &mut rules {
        find_obstacle(rule, abilities, cx);
        close_blanks(rule, &model.origins[&rule.origin], cx);
        check_shared_space(rule, cx);
    }
    if abilities.defaults != Defaults::Kept {
        rules.extend(metadata::rules(&rules, model, &cx.env));
    }
    let overruled = defaults::with_denies(&rules, model, cx);
    for rule in rules.iter_mut().filter(|rule| overruled.contains(&rule.origin)) {
        rule.implied.take_if(|implied| *implied == Implied::Members);
    }
    let mut rules = denies::subtract(rules, model, abilities, cx);
    if abilities.defaults != Defaults::Removed {
        defaults::check(model, &mut rules, &overruled, writer, cx);
    }
    deduplicate(&mut rules, model, abilities, cx);
    rules.retain(|rule| rule.implied.is_none() || abilities.defaults != Defaults::Kept);
    *model.entries_mut() = rules;
}

/// One target writes a deny and another narrows the allows instead, so all rules of its group go the same way.
fn keep_with_denies(rules: &[Rule], cx: &mut Mapper) {
    let mut denies = LinkIndex::default();
    for deny in rules.iter().filter(|rule| rule.may_deny()) {
        if denies.same(&deny.firewall, &cx.env).next().is_none() {
            denies.insert(deny.firewall.clone(), deny.origin, &cx.env);
        }
    }
    for rule in rules {
        cx.inseparable.extend(denies.meeting(&rule.firewall, &cx.env).map(|deny| (*deny, rule.origin)));
    }
}

/// Sets the obstacle of a rule that the target cannot express.
fn find_obstacle(rule: &mut Rule, abilities: Abilities, cx: &mut Mapper) {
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
            None if (abilities.denies || !rule.may_deny()) && env.known(&ports_apply) < Known::Apply => {
                let message =
                    "the rule is left out whenever it has ports with a protocol other than TCP or UDP";
                let is_left_out = env.eval_with_defaults(&ports_apply) == Some(false.into());
                let code = if is_left_out { Code::Closed } else { Code::ApproximateValue };
                cx.diagnostics.add(code, rule.protocol.span, message);
                // A deny is then for the whole protocol.
                rule.when = rule.when.clone().and(ports_apply.or(rule.is_deny.clone()));
                None
            }
            _ => Some("may have ports or ICMP types with a protocol other than TCP or UDP".to_owned()),
        },
    };
    rule.obstacle = rule.obstacle.take().or(obstacle);
}

fn check_shared_space(rule: &Rule, cx: &mut Mapper) {
    let Some(range) = rule.peer.range(&cx.env) else { return };
    if SHARED_SPACE.contains(&range) && Some(range) != proxies(cx.target.cloud()) {
        let message =
            "each cloud runs other services in 100.64.0.0/10; check that this range still means what it did";
        cx.diagnostics.add(Code::ApproximateValue, rule.peer.written().span, message);
    }
}

/// Makes `rule`, which belongs to `origin`, allow nothing where its peer, its protocol or a port is null or blank.
pub fn close_blanks(rule: &mut Rule, origin: &Origin, cx: &Mapper) {
    let env = &cx.env;
    let tests = [is_filled(rule.peer.written(), env)].into_iter().chain(rule.has_traffic(env));
    let Filled { early, late } = origin.filled(tests, env);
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

/// Removes repeated rules, which the other clouds reject or merge, and priorities that the target lacks.
fn deduplicate(rules: &mut Vec<Rule>, model: &mut Model, abilities: Abilities, cx: &mut Mapper) {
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
            earlier.is_like(&rule, &cx.env)
                && (earlier.when.as_bool() == Some(true) || earlier.when == rule.when)
                && (earlier.origin == rule.origin || model.origins[&earlier.origin].is_certain())
                && (!ranks_matter
                    || cx.env.constant(&earlier.rank().with(Op::LessOrEqual, [rule.rank()]))
                        == Some(true.into()))
        };
        let range = (!matches!(rule.peer, Peer::Members(_))).then(|| fingerprint("", [rule.peer.written()]));
        let siblings =
            alike.entry((identity(&rule.firewall, &cx.env), rule.port_range(), range)).or_default();
        let earlier = siblings
            .iter()
            .map(|position| &kept[*position])
            .find(|earlier| covers(earlier))
            .map(|earlier| earlier.origin);
        if !abilities.denies
            && let Some(priority) = rule.priority.take().filter(|_| rule.implied.is_none())
        {
            cx.diagnostics.add(Code::NoEffect, priority.span, "this priority decides nothing in the result");
        }
        if earlier.is_none() {
            siblings.push(kept.len());
            kept.push(rule);
        } else if rule.implied.is_none() {
            let message = "the group has this rule already, so it is left out";
            denies::report_unwritten(&rule, Code::NoEffect, message, model, cx);
            if let Some(holder) =
                earlier.filter(|earlier| *earlier != rule.origin && model.node(rule.origin).is_none())
            {
                model.merge(Merge::new(rule.origin, holder));
            }
        }
    }
    *rules = kept;
}

/// The range from which the balancers of `cloud` call their members, if their groups must admit it.
pub fn proxies(cloud: Cloud) -> Option<IpNet> {
    match cloud {
        Cloud::Alibaba => None,
        Cloud::Huawei => Some(huawei::PROXIES),
        // From the BLB manual's questions on failing health checks.
        Cloud::Baidu => Some(SHARED_SPACE),
    }
}
