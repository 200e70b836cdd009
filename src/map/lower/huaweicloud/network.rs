//! Networks, subnets and firewalls.

use super::{Huaweicloud, labelled, zone_at};
use crate::ir::{Expr, Op};
use crate::map::lower::forms::word;
use crate::map::lower::huawei::{self, NAME};
use crate::map::lower::rule::{Abilities, Defaults};
use crate::map::lower::{Facts, LowerNetworking, Site, rule};
use crate::map::model::{Each, Existing, Fact, Firewall, Network, Peer, Rule, Subnet};

/// The provider takes no bare address.
fn as_range(peer: &Peer, site: &Site<'_, '_>) -> Expr {
    let written = peer.written().clone();
    let mask = if matches!(peer, Peer::Ipv6(_)) { "/128" } else { "/32" };
    written.map_present(|range| {
        let has_mask = range.clone().with_value(Op::Matches, "/");
        let with_mask = range.clone().with_value(Op::Concat, mask);
        let ends_in_mask = range.as_call(Op::Concat).is_some_and(|pieces| {
            pieces.iter().any(|piece| piece.as_str().is_some_and(|text| text.contains('/')))
        });
        if ends_in_mask { range } else { site.cx.env.tidy(has_mask.choose(range, with_mask)) }
    })
}

pub fn protocol_or_number(rule: &Rule) -> Expr {
    rule.protocol.clone().equals("gre").choose(rule.protocol.constant("47"), rule.protocol.clone())
}

impl LowerNetworking for Huaweicloud {
    fn abilities(&self) -> Abilities {
        Abilities { denies: true, protocols: Rule::PROTOCOLS, ipv6: true, defaults: Defaults::Removed }
    }

    fn network(&self, Network { labels, cidr, extra_ranges }: Network, site: &mut Site<'_, '_>) -> Facts {
        let mut vpc = labelled("huaweicloud_vpc", labels, &huawei::VPC_NAME, site);
        vpc.set("cidr", cidr);
        vpc.set("secondary_cidrs", Each::joined(extra_ranges));
        let vpc = site.emit(vpc);
        let main_table = site.query("data.huaweicloud_vpc_route_table", [("vpc_id", vpc.attribute("id"))]);
        vec![
            (Fact::Id, vpc.attribute("id")),
            (Fact::Name, vpc.attribute("name")),
            (Fact::Network, vpc.attribute("id")),
            (Fact::RouteTable, main_table.attribute("id")),
        ]
    }

    fn has_extra_ranges(&self) -> bool {
        true
    }

    fn existing(&self, existing: Existing, site: &mut Site<'_, '_>) -> Option<Facts> {
        let (type_name, id, kind, more): (_, _, _, &[_]) = match existing {
            Existing::Network(id) => ("data.huaweicloud_vpc", id, "VPC", &[]),
            Existing::Subnet(id) => (
                "data.huaweicloud_vpc_subnet",
                id,
                "subnet",
                &[(Fact::Network, "vpc_id"), (Fact::Zone, "availability_zone")],
            ),
        };
        let mut query = site.begin(type_name);
        let id = site.required_id(Some(id), kind);
        query.set("id", site.sought_id(id));
        Some(site.emit_with(
            query,
            &[&[(Fact::Id, "id"), (Fact::Name, "name"), (Fact::Cidr, "cidr")], more].concat(),
        ))
    }

    fn subnet(
        &self,
        Subnet { labels, network, cidr, extra_range: _, zone }: Subnet,
        site: &mut Site<'_, '_>,
    ) -> Facts {
        let mut subnet = labelled("huaweicloud_vpc_subnet", labels, &NAME, site);
        subnet.set("vpc_id", site.required_id(network, "VPC"));
        subnet.set("cidr", cidr.clone());
        subnet.set("gateway_ip", huawei::gateway(cidr.as_ref()));
        subnet.set("availability_zone", site.zone(zone, &zone_at));
        site.emit_with(
            subnet,
            &[
                (Fact::Id, "id"),
                (Fact::Name, "name"),
                (Fact::Cidr, "cidr"),
                (Fact::Ipv4Subnet, "ipv4_subnet_id"),
                (Fact::Network, "vpc_id"),
            ],
        )
    }

    fn firewall(&self, Firewall { labels, network }: Firewall, site: &mut Site<'_, '_>) -> Facts {
        site.omit(network.map(|link| link.0), "a group on Huawei Cloud belongs to no VPC");
        let mut group = labelled("huaweicloud_networking_secgroup", labels, &NAME, site);
        group.set_value("delete_default_rules", true);
        site.emit_with(group, &[(Fact::Id, "id"), (Fact::Name, "name")])
    }

    fn rule(&self, rule: Rule, site: &mut Site<'_, '_>) {
        let mut resource = site.begin("huaweicloud_networking_secgroup_rule");
        resource.set("security_group_id", rule.firewall.0.clone());
        resource.set("direction", rule::direction(&rule));
        resource.set("action", word(&rule.is_deny, "deny", "allow"));
        resource.set("priority", rule.rank());
        resource.set_value("ethertype", rule::ip_version(&rule));
        resource
            .set("protocol", protocol_or_number(&rule).only_if(rule.protocol.clone().equals("all").not()));
        resource.set("ports", rule::dashed_ports(&rule));
        match &rule.peer {
            Peer::Members(group) => resource.set("remote_group_id", group.0.clone()),
            range => resource.set("remote_ip_prefix", as_range(range, site)),
        }
        resource.set("description", rule.description);
        site.emit(resource);
    }
}
