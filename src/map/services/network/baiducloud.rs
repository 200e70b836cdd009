//! Networks, subnets and firewalls.

use super::lower::LowerNetworking;
use super::{Existing, Network, Subnet};
use crate::ir::{Expr, Op};
use crate::map::clouds::baiducloud::{Baiducloud, labelled, zone_at};
use crate::map::clouds::zones;
use crate::map::model::{Attribute, Attributes, Each, Link, LowerContext};
use crate::map::services::firewall::lower::{Abilities, Defaults};
use crate::map::services::firewall::{Firewall, Peer, Rule, lower as rule};

pub const PROTOCOLS: &[&str] = &["all", "tcp", "udp", "icmp"];

pub fn range_of(subnet: &Link, out: &mut LowerContext) -> Expr {
    out.read(subnet, Attribute::Cidr, &|subnet, out| {
        let id = out.required_id(Some(subnet), "subnet");
        out.query("data.baiducloud_subnets", [("subnet_id", out.sought_id(id))]).attribute("subnets.0.cidr")
    })
}

pub fn route_table_of(network: &Link, out: &mut LowerContext) -> Expr {
    out.read(network, Attribute::RouteTable, &|network, out| {
        let id = out.required_id(Some(network), "VPC");
        out.query("data.baiducloud_vpcs", [("vpc_id", out.sought_id(id))]).attribute("vpcs.0.route_table_id")
    })
}

impl LowerNetworking for Baiducloud {
    fn abilities(&self) -> Abilities {
        Abilities { denies: false, protocols: PROTOCOLS, ipv6: true, defaults: Defaults::Unconfirmed }
    }

    fn network(&self, Network { labels, cidr, extra_ranges }: Network, out: &mut LowerContext) -> Attributes {
        let mut vpc = labelled("baiducloud_vpc", labels, out);
        vpc.set("cidr", cidr);
        vpc.set("secondary_cidrs", Each::joined(extra_ranges));
        out.emit_with(
            vpc,
            &[(Attribute::Id, "id"), (Attribute::Name, "name"), (Attribute::RouteTable, "route_table_id")],
        )
    }

    fn has_extra_ranges(&self) -> bool {
        true
    }

    fn existing(&self, existing: Existing, out: &mut LowerContext) -> Option<Attributes> {
        let (mut query, key, id, facts): (_, _, _, &[_]) = match existing {
            Existing::Network(id) => (
                out.begin("data.baiducloud_vpcs"),
                "vpc_id",
                out.required_id(Some(id), "VPC"),
                &[
                    (Attribute::Id, "vpcs.0.vpc_id"),
                    (Attribute::Name, "vpcs.0.name"),
                    (Attribute::Cidr, "vpcs.0.cidr"),
                    (Attribute::RouteTable, "vpcs.0.route_table_id"),
                ],
            ),
            Existing::Subnet(id) => (
                out.begin("data.baiducloud_subnets"),
                "subnet_id",
                out.required_id(Some(id), "subnet"),
                &[
                    (Attribute::Id, "subnets.0.subnet_id"),
                    (Attribute::Name, "subnets.0.name"),
                    (Attribute::Cidr, "subnets.0.cidr"),
                    (Attribute::Network, "subnets.0.vpc_id"),
                    (Attribute::Zone, "subnets.0.zone_name"),
                ],
            ),
        };
        let message = format!("Nothing has this id. {}", out.remedy_for(&id));
        query.set(key, out.sought_id(id));
        let found = out.emit(query);
        let list = if key == "vpc_id" { "vpcs" } else { "subnets" };
        out.cx.ensure(&found, list, message, |found| found.apply(Op::Length).equals(0).not());
        Some(facts.iter().map(|(fact, attribute)| (*fact, found.attribute(attribute))).collect())
    }

    fn subnet(
        &self,
        Subnet { labels, network, cidr, extra_range, zone }: Subnet,
        out: &mut LowerContext,
    ) -> Attributes {
        let mut subnet = labelled("baiducloud_subnet", labels, out);
        subnet.set("vpc_id", out.required_id(network, "VPC"));
        subnet.set("cidr", cidr);
        subnet.set("vpc_secondary_cidr", extra_range);
        subnet.set("zone_name", zones::required(zone, &zone_at, out));
        out.emit_with(
            subnet,
            &[
                (Attribute::Id, "id"),
                (Attribute::Name, "name"),
                (Attribute::Cidr, "cidr"),
                (Attribute::Network, "vpc_id"),
                (Attribute::Zone, "zone_name"),
            ],
        )
    }

    fn firewall(&self, Firewall { labels, network }: Firewall, out: &mut LowerContext) -> Attributes {
        let mut group = labelled("baiducloud_security_group", labels, out);
        group.set("vpc_id", out.required_id(network, "VPC"));
        out.emit_with(group, &[(Attribute::Id, "id"), (Attribute::Name, "name")])
    }

    fn rule(&self, rule: Rule, out: &mut LowerContext) {
        let mut resource = out.begin("baiducloud_security_group_rule");
        resource.set("security_group_id", rule.firewall.0.clone());
        resource.set("direction", rule::direction(&rule));
        resource.set_value("ether_type", rule::ip_version(&rule));
        resource.set("protocol", rule.protocol.clone());
        resource.set("port_range", rule::dashed_ports(&rule));
        let kind = if matches!(rule.peer, Peer::Members(_)) { "group_id" } else { "ip" };
        for (side, applies) in [("source", rule.is_ingress.clone()), ("dest", rule.is_ingress.clone().not())]
        {
            resource.set(&format!("{side}_{kind}"), rule.peer.written().clone().only_if(applies));
        }
        resource.set("remark", rule.description);
        out.emit(resource);
    }
}
