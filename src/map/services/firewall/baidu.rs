//! Security groups on Baidu AI Cloud. COS has none.

use super::write::{Abilities, Defaults, Writer};
use super::{Firewall, Peer, Rule};
use crate::map::clouds::baiducloud::{Baiducloud, labelled};
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::{Attributes, LowerContext};

pub const PROTOCOLS: &[&str] = &["all", "tcp", "udp", "icmp"];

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
