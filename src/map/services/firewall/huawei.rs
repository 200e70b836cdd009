//! Security groups on Huawei Cloud.

use crate::ir::Kind;
use crate::map::blanks::SUBNET_RANGE;
use std::net::Ipv4Addr;

use ipnet::{IpNet, Ipv4Net};

use super::read::{add_rule, read_protocol, unread_obstacle};
use super::write::{Abilities, Defaults, Writer};
use super::{Firewall, Implied, Peer, Rule};
use crate::ir::{Expr, Op};
use crate::map::clouds::aos::{self, Aos};
use crate::map::clouds::huawei::NAME;
use crate::map::clouds::huaweicloud::{Huaweicloud, labelled};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Lifter, Link, LowerContext, Readers};
use crate::report::Code;

/// The range from which shared load balancers call their members.
pub const PROXIES: IpNet = IpNet::V4(Ipv4Net::new_assert(Ipv4Addr::new(100, 125, 0, 0), 16));

pub(super) const AOS: Readers =
    &[("HuaweiCloud.VPC.SecurityGroup", firewall), ("HuaweiCloud.VPC.SecurityGroupRule", rule)];

fn firewall(lifter: &mut Lifter, props: &mut Props) {
    let message = "a new group is taken to allow all outbound traffic and all traffic between its members";
    lifter.report(Code::Unconfirmed, props.span, message);
    for implied in Implied::ALL {
        let always = Expr::literal(true, props.span);
        add_rule(lifter, Rule::implied(implied, lifter.origin, lifter.own_link("refID"), always));
    }
    let firewall = Firewall::new(aos::labels(lifter, props), None);
    lifter.add(firewall, aos::EXPORTS);
}

/// `value`, or `any` where the template omits it. A value that only turns out null must not mean "any".
fn unless_omitted(value: Expr, any: &str) -> Expr {
    value.map_branches(&mut |own| if own.is_nothing() { own.constant(any) } else { own })
}

fn rule(lifter: &mut Lifter, props: &mut Props) {
    let firewall = Link(lifter.required_text(props, "securityGroupId"));
    let mut rule = Rule::open(lifter.origin, firewall, true, props.span);
    let direction = props.take_or("direction", "ingress");
    rule.is_ingress = lifter.is_among(direction, &["ingress"], &["egress"]);
    if let Some(protocol) = props.text("protocol") {
        rule.protocol = read_protocol(lifter, unless_omitted(protocol, "all"));
    }
    // One bound alone is read as one port, the least that it can mean.
    let [first, last] = ["minPort", "maxPort"].map(|name| props.number(name));
    for (port, bounds) in rule.ports.iter_mut().zip([[&last, &first], [&first, &last]]) {
        *port = bounds.into_iter().flatten().fold(port.take(), |rest, bound| {
            bound.clone().map_branches(&mut |own| if own.is_nothing() { rest.clone() } else { own })
        });
    }
    if props
        .text("ethertype")
        .is_some_and(|version| lifter.cx.env.eval_with_defaults(&version) != Some("IPv4".into()))
    {
        rule.obstacle = Some("may not be for IPv4".to_owned());
    }
    let (range, group) = (props.text("remoteIpPrefix"), props.text("remoteSecurityGroupId"));
    rule.obstacle = unread_obstacle(props).or(rule.obstacle);
    if let Some(group) = group {
        let is_given = group.clone().map_branches(&mut |id| id.constant(!id.is_nothing()));
        add_rule(lifter, Rule { when: is_given.clone(), peer: Peer::Members(Link(group)), ..rule.clone() });
        rule.when = lifter.fold(is_given.not());
    }
    match range {
        Some(range) if rule.when.as_bool() == Some(false) => {
            let message = "a rule has a group or a range as its peer, not both";
            lifter.report(Code::UnmappedProperty, range.span, message);
        }
        Some(range) => rule.peer = Peer::Ipv4(lifter.fold(unless_omitted(range, "0.0.0.0/0"))),
        None => {}
    }
    add_rule(lifter, rule);
}

fn omit_network(firewall: &mut Firewall, out: &mut LowerContext) {
    out.omit(firewall.network.take().map(|link| link.0), "a group on Huawei Cloud belongs to no VPC");
}

impl Writer for Aos {
    fn abilities(&self) -> Abilities {
        let protocols = &["all", "tcp", "udp", "icmp"];
        Abilities { denies: false, protocols, ipv6: false, defaults: Defaults::Kept }
    }

    fn firewall(&self, firewall: &mut Firewall, out: &mut LowerContext) -> Attributes {
        omit_network(firewall, out);
        let group = aos::named("HuaweiCloud.VPC.SecurityGroup", &mut firewall.labels, &NAME, out);
        out.emit_with(group, aos::ID_AND_NAME)
    }

    fn rule(&self, rule: &mut Rule, out: &mut LowerContext) {
        let protocol = rule.protocol.clone();
        let mut resource = out.begin("HuaweiCloud.VPC.SecurityGroupRule");
        resource.set("securityGroupId", rule.firewall.0.take());
        resource.set("direction", rule.direction());
        resource.set("protocol", protocol.clone().apply(Op::Upper).only_if(protocol.equals("all").not()));
        for (key, port) in ["minPort", "maxPort"].into_iter().zip(rule.ports.clone()) {
            resource.set(key, port.only_if(rule.has_ports()));
        }
        match &rule.peer {
            Peer::Members(group) => resource.set("remoteSecurityGroupId", group.0.clone()),
            range => resource.set("remoteIpPrefix", range.written().clone()),
        }
        out.emit(resource);
    }
}

impl Writer for Huaweicloud {
    fn abilities(&self) -> Abilities {
        Abilities { denies: true, protocols: Rule::PROTOCOLS, ipv6: true, defaults: Defaults::Removed }
    }

    fn firewall(&self, firewall: &mut Firewall, out: &mut LowerContext) -> Attributes {
        omit_network(firewall, out);
        let mut group = labelled("huaweicloud_networking_secgroup", firewall.labels.take(), &NAME, out);
        group.set_value("delete_default_rules", true);
        out.emit_with(group, &[(Id, "id"), (Name, "name")])
    }

    fn rule(&self, rule: &mut Rule, out: &mut LowerContext) {
        let mut resource = out.begin("huaweicloud_networking_secgroup_rule");
        resource.set("security_group_id", rule.firewall.0.take());
        resource.set("direction", rule.direction());
        resource.set("action", word(&rule.is_deny, "deny", "allow"));
        resource.set("priority", rule.priority.take().unwrap_or(Expr::literal(1, rule.span)).or_value(1));
        resource.set_value("ethertype", rule.ip_version());
        resource.set("protocol", protocol_or_number(rule).only_if(rule.protocol.clone().equals("all").not()));
        resource.set("ports", rule.dashed_ports());
        match &rule.peer {
            Peer::Members(group) => resource.set("remote_group_id", group.0.clone()),
            range => resource.set("remote_ip_prefix", with_mask(range, out)),
        }
        resource.set("description", rule.description.take());
        out.emit(resource);
    }
}

/// The peer in CIDR notation, for a target that takes no bare address.
pub fn with_mask(peer: &Peer, out: &LowerContext) -> Expr {
    let mask = if matches!(peer, Peer::Ipv6(_)) { "/128" } else { "/32" };
    peer.written().clone().map_present(|range| {
        let has_mask = range.clone().with_value(Op::Matches, "/");
        let with_mask = range.clone().with_value(Op::Concat, mask);
        let ends_in_mask = range.as_call(Op::Concat).is_some_and(|pieces| {
            pieces.iter().any(|piece| piece.as_str().is_some_and(|text| text.contains('/')))
        });
        let is_subnet = matches!(&range.kind, Kind::Attribute(read) if read.attribute == SUBNET_RANGE);
        if ends_in_mask || is_subnet { range } else { out.cx.env.simplify(has_mask.choose(range, with_mask)) }
    })
}

/// The provider knows GRE only by its number.
pub fn protocol_or_number(rule: &Rule) -> Expr {
    rule.protocol.clone().equals("gre").choose(rule.protocol.constant("47"), rule.protocol.clone())
}
