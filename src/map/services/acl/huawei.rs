//! Network ACLs on Huawei Cloud.

use std::mem::take;

use super::write::Writer;
use super::{Acl, AclEntry};
use crate::ir::{Expr, Op, ResourceId};
use crate::map::blanks::is_filled;
use crate::map::clouds::aos::{self, Aos};
use crate::map::clouds::aos_acl::{Direction, GROUP, Named, POLICIES, RULE, is_in_a_group};
use crate::map::clouds::huawei::NAME;
use crate::map::clouds::huaweicloud::{Huaweicloud, labelled};
use crate::map::clouds::names;
use crate::map::engine::props::Props;
use crate::map::model::lower::values::{block, word};
use crate::map::model::{Attribute, Attributes, Each, Lifter, Link, LowerContext, Merge, Readers};
use crate::map::services::firewall::huawei::protocol_or_number;
use crate::map::services::firewall::{Peer, Rule, port_bounds, read_protocol, unread_obstacle};
use crate::report::Code;

pub const AOS: Readers = &[(GROUP, acl), (POLICIES[0].1, part), (POLICIES[1].1, part), (RULE, part)];

/// Where a rule has the address of its peer, and that of its own subnet, for ingress and for egress.
const ENDS: [[&str; 2]; 2] = [["sourceIpAddr", "destIpAddr"], ["destIpAddr", "sourceIpAddr"]];

/// What no rule allows is denied. A group that is switched off has no rules.
fn acl(lifter: &mut Lifter, props: &mut Props) {
    let is_on = lifter.switch(props, "adminStateUp", true);
    let subnets: Vec<_> =
        lifter.each(props.list("subnetId")).into_iter().map(|each| each.map(Link)).collect();
    let mut entries = Vec::new();
    for (policy, is_ingress) in POLICIES.into_iter().zip([true, false]) {
        let open = Rule::open(lifter.origin, lifter.own_link("refID"), is_ingress, props.span);
        let closed = Rule { is_deny: is_on.constant(true), ..open };
        let direction = Direction::take(props, policy, lifter.cx);
        for Named { node, when, span } in &direction.rules {
            let rule =
                Rule { span: *span, when: lifter.fold(when.clone().and(is_on.clone())), ..closed.clone() };
            entries.push(match node {
                Some(node) => entry(lifter, *node, rule, &subnets),
                None => AclEntry { name: None, rule, repeat: None },
            });
        }
        entries.push(AclEntry { name: None, rule: closed, repeat: None });
        direction.nodes().for_each(|node| lifter.model.merge(Merge::new(node, lifter.origin)));
    }
    entries.retain(|entry| entry.rule.when.as_bool() != Some(false));
    let acl =
        Acl { labels: aos::described(lifter, props), network: None, entries, is_stateful: true, subnets };
    lifter.add(acl, aos::EXPORTS);
}

/// A policy or a rule, which its group reads.
fn part(lifter: &mut Lifter, props: &mut Props) {
    match is_in_a_group(lifter.origin, lifter.cx) {
        true => props.discard(),
        false => lifter.drop_resource(props, Code::DroppedResource, "no ACL of the template uses it"),
    }
}

fn entry(lifter: &mut Lifter, node: ResourceId, mut rule: Rule, subnets: &[Each<Link>]) -> AclEntry {
    let props = &mut lifter.cx.props(node);
    let [peer, own] = ENDS[usize::from(rule.is_ingress.as_bool() != Some(true))];
    rule.span = props.span;
    let is_enabled = lifter.switch(props, "enable", true);
    rule.when = lifter.fold(rule.when.and(is_enabled));
    rule.description = lifter.text(props, "description");
    lifter.no_effect_if(props, "ipVersion", &["4"]);
    let [protocol, ports, peer] = ["protocol", "destPort", peer].map(|name| props.text(name));
    // A part that is given but blank would match anything, so such a rule denies.
    let filled = [&protocol, &ports, &peer].into_iter().flatten().map(|part| is_filled(part, &lifter.cx.env));
    let is_filled = Op::And.call(filled, rule.span);
    let or_any = |part: Expr, any: &str| is_filled.clone().choose(part.clone(), part.constant(any));
    let allows = lifter.is_among(props.take_or("action", "DENY"), &["ALLOW"], &["DENY", "REJECT"]);
    rule.is_deny = lifter.fold(allows.and(is_filled.clone()).not());
    if let Some(protocol) = protocol {
        let protocol = read_protocol(lifter, or_any(protocol, "all"));
        rule.protocol = lifter.fold(protocol);
    }
    if let Some(ports) = ports {
        rule.ports = port_bounds(or_any(ports, "1:65535"), ":").map(|port| lifter.fold(port));
    }
    rule.peer = peer.map_or(rule.peer, |peer| Peer::Ipv4(lifter.fold(or_any(peer, "0.0.0.0/0"))));
    if props.written("sourcePort").and_then(Expr::as_str) == Some("1:65535") {
        props.inert("sourcePort", "it is every port");
    }
    if props.written(own).is_some_and(|range| covers(range, subnets, lifter)) {
        props.inert(own, "it covers the subnets of the ACL");
    }
    let name = lifter.text(props, "name");
    rule.obstacle = unread_obstacle(props);
    AclEntry { name, rule, repeat: None }
}

/// Whether every address of `subnets` is within `range`.
pub fn covers(range: &Expr, subnets: &[Each<Link>], lifter: &Lifter) -> bool {
    let env = &lifter.cx.env;
    let addresses = |range: &Expr| Peer::Ipv4(range.clone()).range(env);
    let is_within = |subnet: &Each<Link>| {
        let cidr = subnet
            .item
            .reference(env)
            .and_then(|read| lifter.cx.sources[&read.resource].properties.get("cidr"));
        cidr.is_some_and(|cidr| {
            cidr == range
                || addresses(range).zip(addresses(cidr)).is_some_and(|(outer, inner)| outer.contains(&inner))
        })
    };
    addresses(range).is_some_and(|all| all.prefix_len() == 0)
        || !subnets.is_empty() && subnets.iter().all(is_within)
}

impl Writer for Aos {
    fn is_stateful(&self) -> bool {
        true
    }

    fn protocols(&self) -> &'static [&'static str] {
        &["all", "tcp", "udp", "icmp"]
    }

    fn acl(&self, acl: &mut Acl, out: &mut LowerContext) -> Option<Attributes> {
        out.omit(acl.network.take().map(|link| link.0), "the subnets decide the VPC");
        let mut group = aos::named(GROUP, &mut acl.labels, &NAME, out);
        group.set("description", acl.labels.description.take());
        for ((property, type_name), is_ingress) in POLICIES.into_iter().zip([true, false]) {
            let entries = acl.entries.iter_mut().filter(|entry| entry.is_ingress() == is_ingress);
            let rules: Vec<_> = entries.map(|entry| rule_node(entry, out)).collect();
            let out = &mut out.part(if is_ingress { "ingress" } else { "egress" }, out.literal(true));
            let mut policy = out.begin(type_name);
            policy.set("firewallRulesIds", Each::joined(rules));
            group.set(property, out.emit(policy).attribute("refID"));
        }
        if let Some(subnets) = out.ids(take(&mut acl.subnets), "subnet", |id| id) {
            let message =
                "a subnet has two ids, and AOS does not say which one a group takes; this is its `refID`";
            out.report(Code::Unconfirmed, subnets.span, message);
            group.set("subnetId", subnets);
        }
        Some(out.emit_with(group, aos::ID_AND_NAME))
    }
}

/// Emits the node for an entry, and gives its id.
fn rule_node(entry: &mut AclEntry, out: &mut LowerContext) -> Each<Expr> {
    let [peer, _] = ENDS[usize::from(!entry.is_ingress())];
    let AclEntry { name, rule, repeat } = entry;
    let each = Each { item: (), when: None, repeat: repeat.take() }.only_if(rule.when.take());
    let out = &mut out.item(&format!("{} rule", rule.role()), &each);
    let mut node = out.begin(RULE);
    node.set("name", names::fit(name.take(), &NAME, out));
    node.set("description", rule.description.take());
    node.set("action", word(&rule.is_deny, "DENY", "ALLOW"));
    node.set(
        "protocol",
        rule.protocol.clone().apply(Op::Upper).only_if(rule.protocol.clone().differs_from("all")),
    );
    node.set(peer, rule.peer.written().clone());
    node.set("destPort", rule.short_ports(":"));
    each.with(out.emit(node).attribute("refID"))
}

impl Writer for Huaweicloud {
    fn is_stateful(&self) -> bool {
        true
    }

    fn protocols(&self) -> &'static [&'static str] {
        Rule::PROTOCOLS
    }

    fn acl(&self, acl: &mut Acl, out: &mut LowerContext) -> Option<Attributes> {
        out.omit(acl.network.take().map(|link| link.0), "the subnets decide the VPC");
        let mut resource = labelled("huaweicloud_vpc_network_acl", acl.labels.take(), &NAME, out);
        for (key, is_ingress) in [("ingress_rules", true), ("egress_rules", false)] {
            let entries = acl.entries.iter_mut().filter(|entry| entry.is_ingress() == is_ingress);
            resource.set(key, Each::joined(entries.map(|entry| entry_block(entry, out))));
        }
        let (subnets, span) = (take(&mut acl.subnets), out.span());
        resource.set(
            "associated_subnets",
            out.ids(subnets, "subnet", |id| Expr::record([("subnet_id", id)], span)),
        );
        Some(out.emit_with(resource, &[(Attribute::Id, "id")]))
    }
}

fn entry_block(entry: &mut AclEntry, out: &mut LowerContext) -> Each<Expr> {
    let peer = if entry.is_ingress() { "source_ip_address" } else { "destination_ip_address" };
    let AclEntry { name, rule, repeat } = entry;
    let is_any = rule.protocol.clone().equals("all");
    let members = [
        ("name", names::fit(name.take(), &NAME, out)),
        ("action", Some(word(&rule.is_deny, "deny", "allow"))),
        ("ip_version", Some(out.literal(4))),
        ("protocol", Some(is_any.choose(out.literal("any"), protocol_or_number(rule)))),
        (peer, Some(rule.peer.written().clone())),
        ("destination_port", Some(rule.dashed_ports())),
        ("description", rule.description.take()),
    ];
    let record = Expr { span: rule.span, ..block(members, out) };
    Each { item: record, when: None, repeat: repeat.take() }.only_if(rule.when.take())
}
