//! Narrows a network ACL to what a target can express, so that it never admits more than the source's.

use std::ops::RangeInclusive;

use super::AclEntry;
use super::write::Writer;
use crate::map::model::LowerContext;
use crate::map::services::firewall::{Footprint, MOST_PARTS, Overlaps, Peer, Rule};
use crate::pass::Env;
use crate::report::Code;

/// The ephemeral ports of a Linux client, to which replies go.
const CLIENT_PORTS: RangeInclusive<i64> = 32768..=60999;

/// Returns the entries to write in place of `source`.
pub fn entries(
    source: Vec<AclEntry>,
    is_stateful: bool,
    target: &dyn Writer,
    out: &mut LowerContext,
) -> Vec<AclEntry> {
    let source: Vec<_> = source.into_iter().filter_map(|entry| validated(entry, out)).collect();
    let is_supported =
        |entry: &AclEntry| entry.rule.protocol.as_str().is_none_or(|name| target.protocols().contains(&name));
    let index = |is_wanted: &dyn Fn(&AclEntry) -> bool| -> Overlaps {
        let wanted = source.iter().zip(0..).filter(|(entry, _)| is_wanted(entry));
        wanted
            .map(|(entry, position)| (Footprint::of_peer(&entry.rule.peer, &out.cx.env), position))
            .collect()
    };
    let lost = index(&|entry| !is_supported(entry) && entry.rule.may_deny());
    let [ingress, egress] = [true, false]
        .map(|is_ingress| index(&|entry| entry.is_ingress() == is_ingress && affects_replies(entry)));
    let mut entries = Vec::new();
    for (position, entry) in source.iter().enumerate() {
        if !is_supported(entry) {
            report_closed(
                entry,
                &format!("the entry is left out: {} lacks its protocol", out.cx.target),
                out,
            );
            continue;
        }
        let env = &out.cx.env;
        let (mut parts, mut why) = (vec![entry.rule.clone()], None);
        let footprint = Footprint::of_peer(&entry.rule.peer, env);
        let near = |index: &Overlaps| index.near(&footprint).into_iter();
        let lost = near(&lost).take_while(|earlier| *earlier < position).map(|earlier| &source[earlier]);
        for deny in lost.filter(|deny| entry.rule.may_allow() && entry.rule.meets(&deny.rule, env)) {
            parts = without(parts, &deny.rule, target.protocols(), env);
            why = Some("an earlier deny cannot be written");
        }
        if target.is_stateful() != is_stateful
            && entry.rule.may_allow()
            && let replies = near(if entry.is_ingress() { &egress } else { &ingress })
            && let Some(answered) = answered(&parts, replies.map(|at| &source[at]), target.protocols(), env)
        {
            if is_stateful {
                let message =
                    "replies to this may be refused: the target's ACLs let them pass only by an entry";
                report_closed(entry, message, out);
            } else {
                parts = answered;
                why = Some("the source may refuse the replies, which a stateful ACL would let pass");
            }
        }
        if let Some(why) = why {
            let share = if parts.is_empty() { "all" } else { "some" };
            report_closed(entry, &format!("{share} of what this allows is refused: {why}"), out);
            // What may be a deny must go on denying all that it matches.
            parts.extend(entry.rule.may_deny().then(|| denying(entry.rule.clone())));
        }
        entries.extend(parts.into_iter().map(|rule| AclEntry { rule, ..entry.clone() }));
    }
    entries
}

pub fn report_closed(entry: &AclEntry, message: &str, out: &mut LowerContext) {
    let finding = out.cx.diagnostics.add(Code::Closed, entry.rule.span, message);
    finding.help("add entries by hand that allow just the traffic that is needed");
}

pub fn denying(rule: Rule) -> Rule {
    Rule { is_deny: rule.is_deny.constant(true), ..rule }
}

/// Leaves out an allow that is not fully understood, and widens such a deny to all that it might match.
fn validated(mut entry: AclEntry, out: &mut LowerContext) -> Option<AclEntry> {
    let (rule, env) = (&mut entry.rule, &out.cx.env);
    if env.constant(rule.peer.written()).is_some() && rule.peer.range(env).is_none() {
        rule.obstacle = Some("has a peer that is no address range".to_owned());
        rule.peer = Peer::everyone(rule.span);
    }
    if rule.protocol.as_str().is_some_and(|name| !Rule::PROTOCOLS.contains(&name)) {
        rule.obstacle = Some("has an unknown protocol".to_owned());
        rule.protocol = rule.protocol.constant("all");
    }
    if env.constant(&rule.has_ports().or(rule.covers_all_ports())) == Some(false.into()) {
        rule.obstacle = Some("has ports with a protocol other than TCP or UDP".to_owned());
        rule.ports = Rule::all_ports(rule.span);
    }
    let Some(obstacle) = rule.obstacle.take() else { return Some(entry) };
    let fate = if entry.rule.may_deny() { "denies all that it might match" } else { "is left out" };
    report_closed(&entry, &format!("the entry {fate}: it {obstacle}"), out);
    entry.rule.may_deny().then(|| AclEntry { rule: denying(entry.rule), ..entry })
}

/// What is left of `parts` without the traffic of `other`. Nothing if that takes too many rules.
fn without(parts: Vec<Rule>, other: &Rule, protocols: &[&str], env: &Env) -> Vec<Rule> {
    let rest = |part: Rule| part.split(other, protocols, env).map_or(vec![part], |split| split.outside);
    let rest: Vec<_> = parts.into_iter().flat_map(rest).collect();
    if rest.len() > MOST_PARTS { Vec::new() } else { rest }
}

/// Whether the entry may refuse some replies, or is certain to let all pass, for its peers and protocol.
fn affects_replies(AclEntry { rule, repeat, .. }: &AclEntry) -> bool {
    let (first, last) = (CLIENT_PORTS.start(), CLIENT_PORTS.end());
    if rule.may_deny() {
        return rule.certain_ports().is_none_or(|ports| ports.start() <= last && first <= ports.end());
    }
    repeat.is_none()
        && rule.when.as_bool() == Some(true)
        && rule.port_range().is_some_and(|ports| ports.contains(first) && ports.contains(last))
}

/// The parts of `allows` whose replies pass `replies`, the entries of the other direction.
/// `None` if all replies pass.
fn answered<'e>(
    allows: &[Rule],
    replies: impl Iterator<Item = &'e AclEntry>,
    protocols: &[&str],
    env: &Env,
) -> Option<Vec<Rule>> {
    let direction = &allows.first()?.is_ingress;
    let (mut open, mut answered, mut is_whole) = (allows.to_vec(), Vec::new(), true);
    for AclEntry { rule, .. } in replies {
        if open.is_empty() {
            break;
        }
        // The requests whose replies this entry matches.
        let requests =
            Rule { is_ingress: direction.clone(), ports: Rule::all_ports(rule.span), ..rule.clone() };
        if rule.may_deny() {
            is_whole &= !open.iter().any(|part| part.meets(&requests, env));
            open = without(open, &requests, protocols, env);
            continue;
        }
        for part in std::mem::take(&mut open) {
            match part.split(&requests, protocols, env).filter(|split| split.is_tight) {
                Some(split) => {
                    is_whole &= split.is_complete;
                    answered.push(split.inside);
                    open.extend(split.outside);
                }
                None => open.push(part),
            }
        }
        if open.len() + answered.len() > MOST_PARTS {
            return Some(Vec::new());
        }
    }
    (!is_whole || !open.is_empty()).then_some(answered)
}
