//! Reads network ACLs from the huaweicloud and baiducloud providers.

use super::huawei::covers;
use super::{Acl, AclEntry};
use crate::ir::{Expr, Resource};
use crate::ir::{Kind, Op};
use crate::map::blanks::is_filled;
use crate::map::clouds::providers::{ID, labels};
use crate::map::engine::props::{Item, Props};
use crate::map::model::{Each, Labels, Lifter, Link, Merge, Readers};
use crate::map::services::firewall::{Peer, Rule, port_bounds, port_parts, read_protocol, unread_obstacle};
use crate::report::Code;
use crate::source::Span;

pub const HUAWEI: Readers =
    &[("huaweicloud_vpc_network_acl", huawei), (OLDER_ACL, older_acl), (OLDER_RULE, older_rule)];
pub const BAIDU: Readers = &[(BAIDU_RULE, baidu)];

const OLDER_ACL: &str = "huaweicloud_network_acl";
const OLDER_RULE: &str = "huaweicloud_network_acl_rule";
const BAIDU_RULE: &str = "baiducloud_acl";
/// What the providers write for every protocol, port or address.
const ANY: [&str; 5] = ["", "all", "any", "0-65535", "1-65535"];

fn huawei(lifter: &mut Lifter, props: &mut Props) {
    let subnets = lifter
        .records(props, "associated_subnets", |lifter, props| Link(lifter.required_text(props, "subnet_id")));
    huawei_acl(lifter, props, ["ingress_rules", "egress_rules"], subnets);
}

fn huawei_acl(lifter: &mut Lifter, props: &mut Props, lists: [&str; 2], subnets: Vec<Each<Link>>) {
    let (is_on, mut all) = (lifter.switch(props, "enabled", true), Vec::new());
    for (list, is_ingress) in lists.into_iter().zip([true, false]) {
        for Item { mut props, when, repeat } in props.items(list, &lifter.cx.env) {
            props.inert("enabled", "a rule that is off is left out");
            let rule = Rule {
                when: when.into_iter().fold(is_on.clone(), Expr::and),
                ..open(lifter, is_ingress, props.span)
            };
            all.extend(
                entries(lifter, &mut props, rule, &subnets)
                    .into_iter()
                    .map(|entry| AclEntry { repeat: repeat.clone(), ..entry }),
            );
        }
        all.push(last(lifter, is_ingress, is_on.clone()));
    }
    let acl = Acl { labels: labels(lifter, props), network: None, entries: all, is_stateful: true, subnets };
    lifter.add(acl, ID);
}

/// It names its rules, which are resources of their own. They are read as if they were written in their place.
fn older_acl(lifter: &mut Lifter, props: &mut Props) {
    let lists = ["inbound_rules", "outbound_rules"];
    for list in lists {
        let Some(mut rules) = props.written(list).map(|ids| lifter.cx.env.inline(ids.clone())) else {
            continue;
        };
        if lifter
            .each(Some(rules.clone()))
            .into_iter()
            .any(|id| id.repeat.is_none() && Link(id.item).targets(&lifter.cx.env).is_empty())
        {
            lifter.report(
                Code::Closed,
                rules.span,
                "a rule from outside the stack may deny anything, so this direction denies all",
            );
            props.take(list);
            continue;
        }
        rules.rewrite(&mut |node| {
            if let Kind::Attribute(read) = &node.kind
                && lifter.cx.sources[&read.resource].type_name == OLDER_RULE
            {
                lifter.model.merge(Merge::new(read.resource, lifter.origin));
                *node = as_records(&lifter.cx.sources[&read.resource], read.copy.as_ref());
            }
        });
        if rules.any(|node| node.as_str() == Some("enabled")) {
            rules = rules.filter_items(|rule| rule.get("enabled").differs_from(false));
        }
        props.replace(list, lifter.cx.env.simplify(rules));
    }
    let subnets = lifter.each(props.list("subnets")).into_iter().map(|each| each.map(Link)).collect();
    huawei_acl(lifter, props, lists, subnets);
}

/// The arguments of one copy of a rule, or a list with those of each.
fn as_records(rule: &Resource, copy: Option<&Expr>) -> Expr {
    let record = Expr::record(rule.properties.clone(), rule.span);
    let of = |copy: &Expr| record.clone().substitute(&Kind::CopyIndex, copy);
    match (copy, &rule.count) {
        (Some(copy), _) => of(copy),
        (None, Some(count)) => {
            let all = count.clone().apply(Op::Range).map_items(|copy| of(&copy));
            rule.condition
                .iter()
                .fold(all, |all, exists| exists.clone().choose(all, Expr::list([], rule.span)))
        }
        (None, None) => record,
    }
}

fn older_rule(lifter: &mut Lifter, props: &mut Props) {
    match lifter.is_referenced_by(OLDER_ACL) {
        true => props.discard(),
        false => lifter.drop_resource(props, Code::DroppedResource, "no ACL of the stack uses it"),
    }
}

/// Each resource is one rule of a subnet. The first of them becomes the ACL, with all the others in it.
fn baidu(lifter: &mut Lifter, props: &mut Props) {
    let subnet = Link(lifter.required_text(props, "subnet_id"));
    props.discard();
    let env = &lifter.cx.env;
    let is_sibling = |other: &Resource| {
        other.type_name == BAIDU_RULE
            && other.get("subnet_id").is_some_and(|own| Link(own).is_same(&subnet, env))
    };
    let position = |rule: &Resource| env.eval_with_defaults(&rule.get("position")?)?.to_integer();
    let siblings = lifter.cx.sources.iter().filter(|(_, other)| is_sibling(other));
    let mut siblings: Vec<_> =
        siblings.map(|(id, rule)| (*id, position(rule).filter(|_| rule.count.is_none()))).collect();
    if siblings.first().is_some_and(|(first, _)| *first != lifter.origin) {
        return lifter.model.merge(Merge::new(lifter.origin, siblings[0].0));
    }
    siblings.sort_by_key(|(_, position)| *position);
    let (subnets, mut all) = (vec![Each::one(subnet)], Vec::new());
    for is_ingress in [true, false] {
        for (id, position) in &siblings {
            let direction = lifter.cx.sources[id].get("direction").unwrap_or(Expr::null(props.span));
            let applies = lifter.fold(direction.equals(if is_ingress { "ingress" } else { "egress" }));
            if applies.as_bool() == Some(false) {
                continue;
            }
            let mut props = lifter.cx.props(*id);
            props
                .all_inert(&["subnet_id", "direction", "position"], "it becomes the rule's place in one ACL");
            let mut rule = open(lifter, is_ingress, props.span);
            if position.is_none() {
                props.discard();
                let obstacle = Some("has no fixed place among the others".to_owned());
                all.push(AclEntry {
                    name: None,
                    rule: Rule { obstacle, is_deny: applies.constant(true), ..rule },
                    repeat: None,
                });
                continue;
            }
            rule.when = lifter.fold(applies.and(lifter.model.origins[id].exists()));
            all.extend(entries(lifter, &mut props, rule, &subnets));
        }
        all.push(last(lifter, is_ingress, Expr::literal(false, props.span)));
    }
    lifter
        .add(Acl { labels: Labels::default(), network: None, entries: all, is_stateful: false, subnets }, ID);
}

fn open(lifter: &Lifter, is_ingress: bool, span: Span) -> Rule {
    Rule::open(lifter.origin, lifter.own_link("id"), is_ingress, span)
}

/// The entry for what no other matches.
fn last(lifter: &Lifter, is_ingress: bool, is_deny: Expr) -> AclEntry {
    AclEntry { name: None, rule: Rule { is_deny, ..open(lifter, is_ingress, lifter.span) }, repeat: None }
}

/// An entry for each of a rule's ranges of ports.
fn entries(lifter: &mut Lifter, props: &mut Props, mut rule: Rule, subnets: &[Each<Link>]) -> Vec<AclEntry> {
    let ends = ["source_ip_address", "destination_ip_address"];
    let [peer, own] = if rule.is_ingress.as_bool() == Some(true) { ends } else { [ends[1], ends[0]] };
    lifter.no_effect_if(props, "ip_version", &["4"]);
    if props.written("source_port").is_some_and(|ports| lifter.is_always(ports, |ports| ANY.contains(&ports)))
    {
        props.inert("source_port", "it is every port");
    }
    if props.written(own).is_some_and(|range| {
        lifter.is_always(range, |range| ANY.contains(&range)) || covers(range, subnets, lifter)
    }) {
        props.inert(own, "it covers the subnets of the ACL");
    }
    let [protocol, ports, peer] = [("protocol", "all"), ("destination_port", "1-65535"), (peer, "0.0.0.0/0")]
        .map(|(name, any)| {
            let given = lifter.required_text(props, name);
            let is_narrow =
                is_filled(&given, &lifter.cx.env).and(given.clone().is_one_of(ANY[1..].to_vec()).not());
            lifter.fold(is_narrow.choose(given.clone(), given.constant(any)))
        });
    let allows = lifter.is_among(props.take_or("action", "deny"), &["allow"], &["deny"]);
    let protocol = read_protocol(lifter, protocol);
    (rule.is_deny, rule.protocol, rule.peer) =
        (lifter.fold(allows.not()), lifter.fold(protocol), Peer::Ipv4(peer));
    rule.description = lifter.text(props, "description");
    let name = lifter.text(props, "name");
    rule.obstacle = unread_obstacle(props);
    let mut parts = port_parts(ports, &lifter.cx.env);
    // The entries of a list share one condition.
    if parts.iter().filter_map(|part| part.when.as_ref()).any(|when| lifter.cx.env.varies_by_copy(when)) {
        rule.obstacle = Some("is one of a list whose items have several ranges of ports".to_owned());
        parts.truncate(1);
    }
    let entry = |part: Each<Expr>| {
        let when = lifter.fold(rule.when.clone().and(part.condition(rule.span)));
        let ports = port_bounds(part.item, "-").map(|port| lifter.fold(port));
        AclEntry { name: name.clone(), rule: Rule { when, ports, ..rule.clone() }, repeat: None }
    };
    parts.into_iter().map(entry).filter(|entry| entry.rule.when.as_bool() != Some(false)).collect()
}
