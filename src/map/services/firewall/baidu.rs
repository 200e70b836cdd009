//! Security groups on Baidu AI Cloud. Only the COS format of 2019 has them.

use super::read::{add_rule, port_bounds, read_protocol, unread_obstacle};
use super::write::{Abilities, Defaults, Writer};
use super::{Firewall, Peer, Rule};
use crate::ir::Expr;
use crate::map::clouds::baiducloud::{Baiducloud, labelled};
use crate::map::clouds::cos;
use crate::map::engine::props::{Item, Props};
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::{Attributes, Lifter, LowerContext, Readers};

pub const PROTOCOLS: &[&str] = &["all", "tcp", "udp", "icmp"];

pub(super) const COS_2019: Readers = &[("BCE::BCC::SecurityGroup", firewall)];

/// A group has only the rules that it lists.
fn firewall(lifter: &mut Lifter, props: &mut Props) {
    for Item { mut props, when, repeat } in props.items("Rules", &lifter.cx.env) {
        let mut rule = Rule::open(lifter.origin, lifter.own_link("Ref"), true, props.span);
        rule.when = when.unwrap_or(rule.when);
        match repeat {
            None => read_rule(lifter, &mut props, rule),
            Some(_) => {
                props.discard();
                add_rule(
                    lifter,
                    Rule { obstacle: Some("is in a list that is not written out".to_owned()), ..rule },
                );
            }
        }
    }
    let firewall = Firewall::new(cos::labels(lifter, props, Some("desc")), lifter.link(props, "VpcId"));
    lifter.add(firewall, &[("Ref", Id, First), ("SecurityGroupId", Id, First)]);
}

fn read_rule(lifter: &mut Lifter, props: &mut Props, mut rule: Rule) {
    rule.is_ingress = lifter.is_among(props.take_or("Direction", "ingress"), &["ingress"], &["egress"]);
    rule.description = lifter.text(props, "Remark");
    if let Some(protocol) = lifter.text(props, "Protocol") {
        rule.protocol = read_protocol(lifter, protocol);
    }
    if let Some(ports) = lifter.text(props, "PortRange") {
        rule.ports = port_bounds(ports, "-");
    }
    let is_ipv6 = lifter.is_among(props.take_or("Ethertype", "IPv4"), &["IPv6"], &["IPv4"]).as_bool();
    let [range, group] = match rule.is_ingress.as_bool() {
        Some(false) => ["DestIp", "DestGroupId"],
        _ => ["SourceIp", "SourceGroupId"],
    };
    let everyone = if is_ipv6 == Some(true) { "::/0" } else { "0.0.0.0/0" };
    rule.peer = lifter.link(props, group).map(Peer::Members).unwrap_or_else(|| {
        let range = lifter.text(props, range).unwrap_or(Expr::literal("all", props.span));
        let range = lifter.fold(range.clone().equals("all").choose(range.constant(everyone), range));
        if is_ipv6 == Some(true) { Peer::Ipv6(range) } else { Peer::Ipv4(range) }
    });
    // The API lists both ends of a rule, with a blank for the one that does not apply.
    for unused in ["SourceIp", "SourceGroupId", "DestIp", "DestGroupId"] {
        if props.written(unused).is_some_and(|end| end.as_str() == Some("")) {
            props.take(unused);
        }
    }
    let is_fixed = is_ipv6.and(rule.is_ingress.as_bool()).is_some();
    rule.obstacle =
        unread_obstacle(props).or((!is_fixed).then(|| "has no fixed direction or IP version".to_owned()));
    add_rule(lifter, rule);
}

impl Writer for Baiducloud {
    fn abilities(&self) -> Abilities {
        Abilities { denies: false, protocols: PROTOCOLS, ipv6: true, defaults: Defaults::Unconfirmed }
    }

    fn firewall(&self, firewall: &mut Firewall, out: &mut LowerContext) -> Attributes {
        let mut group = labelled("baiducloud_security_group", firewall.labels.take(), out);
        group.set("vpc_id", out.required_id(firewall.network.take(), "VPC"));
        out.emit_with(group, &[(Id, "id"), (Name, "name")])
    }

    fn rule(&self, rule: &mut Rule, out: &mut LowerContext) {
        let mut resource = out.begin("baiducloud_security_group_rule");
        resource.set("security_group_id", rule.firewall.0.take());
        resource.set("direction", rule.direction());
        resource.set_value("ether_type", rule.ip_version());
        resource.set("protocol", rule.protocol.clone());
        resource.set("port_range", rule.dashed_ports());
        let kind = if matches!(rule.peer, Peer::Members(_)) { "group_id" } else { "ip" };
        let peer = rule.peer.written();
        resource.set(&format!("source_{kind}"), peer.clone().only_if(rule.is_ingress.clone()));
        resource.set(&format!("dest_{kind}"), peer.clone().only_if(rule.is_ingress.clone().not()));
        resource.set("remark", rule.description.take());
        out.emit(resource);
    }
}
