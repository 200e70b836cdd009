//! Networks, subnets and firewalls.

use super::lower::LowerNetworking;
use super::ros::ABILITIES;
use super::{Network, Subnet};
use crate::map::clouds::alibaba::zone_at;
use crate::map::clouds::alicloud::{Alicloud, labelled};
use crate::map::clouds::zones;
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Attributes, LowerContext};
use crate::map::services::firewall::lower::Abilities;
use crate::map::services::firewall::{Firewall, Peer, Rule, lower as rule};

impl LowerNetworking for Alicloud {
    fn abilities(&self) -> Abilities {
        ABILITIES
    }

    fn network(&self, Network { labels, cidr, extra_ranges }: Network, out: &mut LowerContext) -> Attributes {
        extra_ranges.into_iter().for_each(|each| out.lose(Some(each.item), "an extra range"));
        let mut vpc = labelled("alicloud_vpc", "vpc_name", labels, out);
        vpc.set("cidr_block", cidr);
        out.emit_with(
            vpc,
            &[
                (Attribute::Id, "id"),
                (Attribute::Name, "vpc_name"),
                (Attribute::RouteTable, "route_table_id"),
            ],
        )
    }

    fn subnet(
        &self,
        Subnet { labels, network, cidr, extra_range: _, zone }: Subnet,
        out: &mut LowerContext,
    ) -> Attributes {
        let mut vswitch = labelled("alicloud_vswitch", "vswitch_name", labels, out);
        vswitch.set("vpc_id", out.required_id(network, "VPC"));
        vswitch.set("cidr_block", cidr);
        vswitch.set("zone_id", zones::required(zone, &zone_at, out));
        out.emit_with(
            vswitch,
            &[
                (Attribute::Id, "id"),
                (Attribute::Name, "vswitch_name"),
                (Attribute::Cidr, "cidr_block"),
                (Attribute::Network, "vpc_id"),
            ],
        )
    }

    fn firewall(&self, Firewall { labels, network }: Firewall, out: &mut LowerContext) -> Attributes {
        let mut group = labelled("alicloud_security_group", "security_group_name", labels, out);
        group.set("vpc_id", out.required_id(network, "VPC"));
        out.emit_with(group, &[(Attribute::Id, "id"), (Attribute::Name, "security_group_name")])
    }

    fn rule(&self, rule: Rule, out: &mut LowerContext) {
        let mut resource = out.begin("alicloud_security_group_rule");
        resource.set("security_group_id", rule.firewall.0.clone());
        resource.set("type", rule::direction(&rule));
        resource.set("policy", word(&rule.is_deny, "drop", "accept"));
        resource.set("priority", rule.priority.clone());
        resource.set("ip_protocol", rule.protocol.clone());
        resource.set("port_range", rule::slashed_ports(&rule));
        resource.set_value("nic_type", "intranet");
        let peer = match rule.peer {
            Peer::Ipv4(_) => "cidr_ip",
            Peer::Ipv6(_) => "ipv6_cidr_ip",
            Peer::Members(_) => "source_security_group_id",
        };
        resource.set(peer, rule.peer.written().clone());
        resource.set("description", rule.description);
        out.emit(resource);
    }
}
