//! AOS networks, subnets and security groups.

use super::{Network, Subnet};
use crate::ir::{Expr, Op};
use crate::map::clouds::aos::labels;
use crate::map::clouds::read_aos::ID_AND_NAME;
use crate::map::clouds::zones;
use crate::map::engine::props::Props;
use crate::map::model::attribute::Cardinality::First;
use crate::map::model::{Attribute, Lifter, Link, Readers};
use crate::map::services::firewall::lift::{add_rule, read_protocol, unread_obstacle};
use crate::map::services::firewall::{Firewall, Implied, Peer, Rule};
use crate::report::Code;

pub const READERS: Readers = &[
    ("HuaweiCloud.VPC.VPC", network),
    ("HuaweiCloud.VPC.Subnet", subnet),
    ("HuaweiCloud.VPC.SecurityGroup", firewall),
    ("HuaweiCloud.VPC.SecurityGroupRule", rule),
];

fn network(lifter: &mut Lifter, props: &mut Props) {
    let network = Network {
        labels: labels(lifter, props),
        cidr: Some(props.take_or("cidr", "192.168.0.0/16")),
        extra_ranges: Vec::new(),
    };
    lifter.add(network, ID_AND_NAME);
}

fn subnet(lifter: &mut Lifter, props: &mut Props) {
    lifter.idle_if(props, "dhcpEnable", &["true"]);
    props.lost("dnsList", "the subnet gets the resolvers of its new cloud");
    let cidr = lifter.text(props, "cidr");
    if let Some(gateway) = props.text("gateway") {
        let is_usual =
            cidr.clone().map(|cidr| cidr.with_value(Op::Host, 1).with(Op::Equals, [gateway.clone()]));
        let holds = |value: Option<_>| value == Some(true.into());
        let code = match is_usual {
            Some(is_usual) if holds(lifter.cx.env.constant(&is_usual)) => Code::NoEffect,
            Some(is_usual) if holds(lifter.cx.env.eval_with_defaults(&is_usual)) => Code::ApproximateValue,
            _ => Code::UnmappedProperty,
        };
        lifter.report(
            code,
            gateway.span,
            "`gateway` cannot be set on another cloud, which picks the gateway itself",
        );
    }
    let subnet = Subnet {
        extra_range: None,
        labels: labels(lifter, props),
        network: lifter.link(props, "vpcId").or_else(|| lifter.link(props, "vpc")),
        cidr,
        zone: zones::read(lifter, props.take("availabilityZone")),
    };
    lifter.add(
        subnet,
        &[
            ("refID", Attribute::Id, First),
            ("refName", Attribute::Name, First),
            ("neutron_network_id", Attribute::Id, First),
            ("neutron_subnet_id", Attribute::Id, First),
            ("vpcId", Attribute::Network, First),
        ],
    );
}

fn firewall(lifter: &mut Lifter, props: &mut Props) {
    let message = "a new group is taken to allow all outbound traffic and all traffic between its members";
    lifter.report(Code::Unconfirmed, props.span, message);
    for implied in Implied::ALL {
        let always = Expr::literal(true, props.span);
        add_rule(lifter, Rule::implied(implied, lifter.origin, lifter.own_link("refID"), always));
    }
    let firewall = Firewall { labels: labels(lifter, props), network: None };
    lifter.add(firewall, ID_AND_NAME);
}

/// `value`, and `any` only where the template leaves it out. One that turns out null opens nothing.
fn unless_omitted(value: Expr, any: &str) -> Expr {
    value.map_branches(&mut |own| if own.is_nothing() { own.constant(any) } else { own })
}

fn rule(lifter: &mut Lifter, props: &mut Props) {
    let firewall = Link(lifter.needed(props, "securityGroupId"));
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
            lifter.report(
                Code::UnmappedProperty,
                range.span,
                "a rule has a group or a range as its peer, not both",
            );
        }
        Some(range) => rule.peer = Peer::Ipv4(lifter.fold(unless_omitted(range, "0.0.0.0/0"))),
        None => {}
    }
    add_rule(lifter, rule);
}
