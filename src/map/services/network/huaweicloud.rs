//! Networks, subnets and firewalls.

use super::huawei::gateway;
use super::lower::LowerNetworking;
use super::{Existing, Network, Subnet};
use crate::ir::{Expr, Op};
use crate::map::clouds::huawei::{self, NAME};
use crate::map::clouds::huaweicloud::{Huaweicloud, labelled, zone_at};
use crate::map::clouds::zones;
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Attributes, Each, LowerContext};
use crate::map::services::firewall::lower::{Abilities, Defaults};
use crate::map::services::firewall::{Firewall, Peer, Rule, lower as rule};

/// The provider takes no bare address.
fn as_range(peer: &Peer, out: &LowerContext) -> Expr {
    let written = peer.written().clone();
    let mask = if matches!(peer, Peer::Ipv6(_)) { "/128" } else { "/32" };
    written.map_present(|range| {
        let has_mask = range.clone().with_value(Op::Matches, "/");
        let with_mask = range.clone().with_value(Op::Concat, mask);
        let ends_in_mask = range.as_call(Op::Concat).is_some_and(|pieces| {
            pieces.iter().any(|piece| piece.as_str().is_some_and(|text| text.contains('/')))
        });
        if ends_in_mask { range } else { out.cx.env.simplify(has_mask.choose(range, with_mask)) }
    })
}

pub fn protocol_or_number(rule: &Rule) -> Expr {
    rule.protocol.clone().equals("gre").choose(rule.protocol.constant("47"), rule.protocol.clone())
}

impl LowerNetworking for Huaweicloud {
    fn abilities(&self) -> Abilities {
        Abilities { denies: true, protocols: Rule::PROTOCOLS, ipv6: true, defaults: Defaults::Removed }
    }

    fn network(&self, Network { labels, cidr, extra_ranges }: Network, out: &mut LowerContext) -> Attributes {
        let mut vpc = labelled("huaweicloud_vpc", labels, &huawei::VPC_NAME, out);
        vpc.set("cidr", cidr);
        vpc.set("secondary_cidrs", Each::joined(extra_ranges));
        let vpc = out.emit(vpc);
        let main_table = out.query("data.huaweicloud_vpc_route_table", [("vpc_id", vpc.attribute("id"))]);
        vec![
            (Attribute::Id, vpc.attribute("id")),
            (Attribute::Name, vpc.attribute("name")),
            (Attribute::Network, vpc.attribute("id")),
            (Attribute::RouteTable, main_table.attribute("id")),
        ]
    }

    fn has_extra_ranges(&self) -> bool {
        true
    }

    fn existing(&self, existing: Existing, out: &mut LowerContext) -> Option<Attributes> {
        let (type_name, id, kind, more): (_, _, _, &[_]) = match existing {
            Existing::Network(id) => ("data.huaweicloud_vpc", id, "VPC", &[]),
            Existing::Subnet(id) => (
                "data.huaweicloud_vpc_subnet",
                id,
                "subnet",
                &[(Attribute::Network, "vpc_id"), (Attribute::Zone, "availability_zone")],
            ),
        };
        let mut query = out.begin(type_name);
        let id = out.required_id(Some(id), kind);
        query.set("id", out.sought_id(id));
        Some(out.emit_with(
            query,
            &[&[(Attribute::Id, "id"), (Attribute::Name, "name"), (Attribute::Cidr, "cidr")], more].concat(),
        ))
    }

    fn subnet(
        &self,
        Subnet { labels, network, cidr, extra_range: _, zone }: Subnet,
        out: &mut LowerContext,
    ) -> Attributes {
        let mut subnet = labelled("huaweicloud_vpc_subnet", labels, &NAME, out);
        subnet.set("vpc_id", out.required_id(network, "VPC"));
        subnet.set("cidr", cidr.clone());
        subnet.set("gateway_ip", gateway(cidr.as_ref()));
        subnet.set("availability_zone", zones::optional(zone, &zone_at, out));
        out.emit_with(
            subnet,
            &[
                (Attribute::Id, "id"),
                (Attribute::Name, "name"),
                (Attribute::Cidr, "cidr"),
                (Attribute::Ipv4Subnet, "ipv4_subnet_id"),
                (Attribute::Network, "vpc_id"),
            ],
        )
    }

    fn firewall(&self, Firewall { labels, network }: Firewall, out: &mut LowerContext) -> Attributes {
        out.omit(network.map(|link| link.0), "a group on Huawei Cloud belongs to no VPC");
        let mut group = labelled("huaweicloud_networking_secgroup", labels, &NAME, out);
        group.set_value("delete_default_rules", true);
        out.emit_with(group, &[(Attribute::Id, "id"), (Attribute::Name, "name")])
    }

    fn rule(&self, rule: Rule, out: &mut LowerContext) {
        let mut resource = out.begin("huaweicloud_networking_secgroup_rule");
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
            range => resource.set("remote_ip_prefix", as_range(range, out)),
        }
        resource.set("description", rule.description);
        out.emit(resource);
    }
}
