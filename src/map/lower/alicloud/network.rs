//! Networks, subnets and firewalls.

use super::{Alicloud, labelled, zone_at};
use crate::map::lower::alibaba::ABILITIES;
use crate::map::lower::forms::word;
use crate::map::lower::rule::Abilities;
use crate::map::lower::{Facts, LowerNetworking, Site, rule};
use crate::map::model::{Fact, Firewall, Network, Peer, Rule, Subnet};

impl LowerNetworking for Alicloud {
    fn abilities(&self) -> Abilities {
        ABILITIES
    }

    fn network(&self, Network { labels, cidr, extra_ranges }: Network, site: &mut Site<'_, '_>) -> Facts {
        extra_ranges.into_iter().for_each(|each| site.lose(Some(each.item), "an extra range"));
        let mut vpc = labelled("alicloud_vpc", "vpc_name", labels, site);
        vpc.set("cidr_block", cidr);
        site.emit_with(
            vpc,
            &[(Fact::Id, "id"), (Fact::Name, "vpc_name"), (Fact::RouteTable, "route_table_id")],
        )
    }

    fn subnet(
        &self,
        Subnet { labels, network, cidr, extra_range: _, zone }: Subnet,
        site: &mut Site<'_, '_>,
    ) -> Facts {
        let mut vswitch = labelled("alicloud_vswitch", "vswitch_name", labels, site);
        vswitch.set("vpc_id", site.required_id(network, "VPC"));
        vswitch.set("cidr_block", cidr);
        vswitch.set("zone_id", site.required_zone(zone, &zone_at));
        site.emit_with(
            vswitch,
            &[
                (Fact::Id, "id"),
                (Fact::Name, "vswitch_name"),
                (Fact::Cidr, "cidr_block"),
                (Fact::Network, "vpc_id"),
            ],
        )
    }

    fn firewall(&self, Firewall { labels, network }: Firewall, site: &mut Site<'_, '_>) -> Facts {
        let mut group = labelled("alicloud_security_group", "security_group_name", labels, site);
        group.set("vpc_id", site.required_id(network, "VPC"));
        site.emit_with(group, &[(Fact::Id, "id"), (Fact::Name, "security_group_name")])
    }

    fn rule(&self, rule: Rule, site: &mut Site<'_, '_>) {
        let mut resource = site.begin("alicloud_security_group_rule");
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
        site.emit(resource);
    }
}
