//! Reads security groups and their rules from the huaweicloud and baiducloud providers.

use super::read::add_rule;
use super::{
    Firewall, Implied, Peer, Rule, address_groups, lookup, port_bounds, port_parts, read_protocol,
    unread_obstacle,
};
use crate::ir::Expr;
use crate::map::blanks::is_filled;
use crate::map::clouds::providers::{ID, labels, lost_if};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::{Each, Lifter, Link, Readers};

pub const HUAWEI: Readers = &[
    ("huaweicloud_networking_secgroup", huawei_group),
    (HUAWEI_RULE, huawei_rule),
    (address_groups::HUAWEI, |lifter, props| address_groups::read(lifter, props, &[HUAWEI_RULE])),
    ("data.huaweicloud_networking_secgroup", |lifter, props| lookup::read(lifter, props, "secgroup_id", ID)),
];
pub const BAIDU: Readers =
    &[("baiducloud_security_group", baidu_group), ("baiducloud_security_group_rule", baidu_rule)];

const HUAWEI_RULE: &str = "huaweicloud_networking_secgroup_rule";

fn huawei_group(lifter: &mut Lifter, props: &mut Props) {
    let has_defaults = lifter.switch(props, "delete_default_rules", false).not();
    for implied in Implied::ALL {
        add_rule(lifter, Rule::implied(implied, lifter.origin, lifter.own_link("id"), has_defaults.clone()));
    }
    let firewall = Firewall::new(labels(lifter, props), None);
    lifter.add(firewall, &[("id", Id, First), ("name", Name, First)]);
}

fn huawei_rule(lifter: &mut Lifter, props: &mut Props) {
    let mut rule = begin_rule(lifter, props, "description");
    rule.is_deny = lifter.is_among(props.take_or("action", "allow"), &["deny"], &["allow", ""]);
    rule.priority = props.number("priority");
    let is_ipv6 = props.text("ethertype").is_some_and(|version| version.as_str() == Some("IPv6"));
    let [first, last] = ["port_range_min", "port_range_max"]
        .map(|name| props.number(name).map(|port| unless_zero(port, lifter)));
    let lists = lifter.text(props, "ports");
    let named = lifter.link(props, "remote_address_group_id");
    let [group, range] = ["remote_group_id", "remote_ip_prefix"].map(|name| lifter.text(props, name));
    rule.obstacle = unread_obstacle(props);
    if let Some(kind) = &first {
        only_whole_icmp(lifter, &mut rule, kind);
    }
    for (port, bounds) in rule.ports.iter_mut().zip([[&last, &first], [&first, &last]]) {
        *port = bounds.into_iter().flatten().fold(port.take(), |rest, bound| bound.clone().or_else(rest));
    }
    let mut rules = match lists {
        Some(lists) => by_ports(lifter, rule, lists),
        None => vec![rule],
    };
    if let Some(named) = named {
        let is_named = is_filled(&named.0, &lifter.cx.env);
        for rule in &mut rules {
            address_groups::add_rules(
                lifter,
                Rule { when: rule.when.clone().and(is_named.clone()), ..rule.clone() },
                &named,
            );
            rule.when = rule.when.take().and(is_named.clone().not());
        }
    }
    rules.into_iter().for_each(|rule| add_with_peer(lifter, rule, [group.clone(), range.clone()], is_ipv6));
}

/// Zero is how the provider is told that there is no port.
fn unless_zero(port: Expr, lifter: &Lifter) -> Expr {
    lifter.fold(port.clone().equals(0).choose(Expr::null(port.span), port))
}

/// For ICMP the first port is a type of message, which the model lacks. Such a rule allows nothing.
fn only_whole_icmp(lifter: &mut Lifter, rule: &mut Rule, kind: &Expr) {
    let is_narrow =
        rule.protocol.clone().equals("icmp").and(kind.clone().is_not_null()).and(rule.is_deny.clone().not());
    lost_if(
        lifter,
        Expr { span: kind.span, ..is_narrow.clone() },
        "a rule for one type of ICMP message is left out",
    );
    rule.when = rule.when.take().and(is_narrow.not());
}

/// A rule for each part of a text such as `22,8000-8080`. Where that is blank, the rule keeps its ports.
fn by_ports(lifter: &mut Lifter, rule: Rule, lists: Expr) -> Vec<Rule> {
    let is_listed = is_filled(&lists, &lifter.cx.env);
    let parts = port_parts(lists, &lifter.cx.env).into_iter().enumerate();
    let with_part = |(position, part): (usize, Each<Expr>)| {
        let mut bounds = port_bounds(part.item.clone(), "-").into_iter();
        let ports = rule
            .ports
            .clone()
            .map(|own| bounds.next().map_or(own.clone(), |bound| is_listed.clone().choose(bound, own)));
        let is_there = if position == 0 {
            is_listed.constant(true)
        } else {
            is_listed.clone().and(part.condition(rule.span))
        };
        Rule { ports, when: rule.when.clone().and(is_there), ..rule.clone() }
    };
    parts.map(with_part).collect()
}

fn baidu_group(lifter: &mut Lifter, props: &mut Props) {
    let firewall = Firewall::new(labels(lifter, props), lifter.link(props, "vpc_id"));
    lifter.add(firewall, ID);
}

fn baidu_rule(lifter: &mut Lifter, props: &mut Props) {
    let mut rule = begin_rule(lifter, props, "remark");
    let is_ipv6 = props.text("ether_type").is_some_and(|version| version.as_str() == Some("IPv6"));
    let [own, other] =
        if rule.is_ingress.as_bool() == Some(false) { ["dest", "source"] } else { ["source", "dest"] };
    let [group, range] = ["group_id", "ip"].map(|kind| {
        props.inert(&format!("{other}_{kind}"), "it is for the other direction");
        lifter.text(props, &format!("{own}_{kind}"))
    });
    let range = range.map(|range| lifter.fold(range.clone().equals("all").choose(range.constant(""), range)));
    let ports = lifter.text(props, "port_range");
    rule.obstacle = unread_obstacle(props);
    if let Some(ports) = ports {
        rule.ports = port_bounds(
            is_filled(&ports, &lifter.cx.env).choose(ports.clone(), ports.constant("1-65535")),
            "-",
        );
    }
    add_with_peer(lifter, rule, [group, range], is_ipv6);
}

/// A rule with its group, direction, protocol and description.
fn begin_rule(lifter: &mut Lifter, props: &mut Props, description: &str) -> Rule {
    let mut rule =
        Rule::open(lifter.origin, Link(lifter.required_text(props, "security_group_id")), true, props.span);
    rule.is_ingress = lifter.is_among(props.take_or("direction", "ingress"), &["ingress"], &["egress"]);
    rule.description = lifter.text(props, description);
    if let Some(protocol) = lifter.text(props, "protocol") {
        let protocol = lifter
            .fold(is_filled(&protocol, &lifter.cx.env).choose(protocol.clone(), protocol.constant("all")));
        rule.protocol = read_protocol(lifter, protocol);
    }
    rule
}

/// Both providers leave a blank peer out of their request, and a rule without one is for everyone.
fn add_with_peer(lifter: &mut Lifter, mut rule: Rule, [group, range]: [Option<Expr>; 2], is_ipv6: bool) {
    if let Some(group) = group {
        let is_given = is_filled(&group, &lifter.cx.env);
        add_rule(
            lifter,
            Rule {
                when: rule.when.clone().and(is_given.clone()),
                peer: Peer::Members(Link(group)),
                ..rule.clone()
            },
        );
        rule.when = rule.when.and(is_given.not());
    }
    let everyone = Expr::literal(if is_ipv6 { "::/0" } else { "0.0.0.0/0" }, rule.span);
    let range = range.map_or(everyone.clone(), |range| {
        lifter.fold(is_filled(&range, &lifter.cx.env).choose(range, everyone))
    });
    add_rule(lifter, Rule { peer: if is_ipv6 { Peer::Ipv6(range) } else { Peer::Ipv4(range) }, ..rule });
}
