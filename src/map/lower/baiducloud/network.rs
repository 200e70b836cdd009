//! Networks, subnets and firewalls.

use super::{Baiducloud, labelled, zone_at};
use crate::ir::{Expr, Op};
use crate::map::lower::rule::{Abilities, Defaults};
use crate::map::lower::{Facts, LowerNetworking, Site, rule};
use crate::map::model::{Each, Existing, Fact, Firewall, Link, Network, Peer, Rule, Subnet};

pub const PROTOCOLS: &[&str] = &["all", "tcp", "udp", "icmp"];

pub fn range_of(subnet: &Link, site: &mut Site<'_, '_>) -> Expr {
    site.read(subnet, Fact::Cidr, &|subnet, site| {
        let id = site.required_id(Some(subnet), "subnet");
        site.query("data.baiducloud_subnets", [("subnet_id", site.sought_id(id))]).attribute("subnets.0.cidr")
    })
}

pub fn route_table_of(network: &Link, site: &mut Site<'_, '_>) -> Expr {
    site.read(network, Fact::RouteTable, &|network, site| {
        let id = site.required_id(Some(network), "VPC");
        site.query("data.baiducloud_vpcs", [("vpc_id", site.sought_id(id))])
            .attribute("vpcs.0.route_table_id")
    })
}

impl LowerNetworking for Baiducloud {
    fn abilities(&self) -> Abilities {
        Abilities { denies: false, protocols: PROTOCOLS, ipv6: true, defaults: Defaults::Unconfirmed }
    }

    fn network(&self, Network { labels, cidr, extra_ranges }: Network, site: &mut Site<'_, '_>) -> Facts {
        let mut vpc = labelled("baiducloud_vpc", labels, site);
        vpc.set("cidr", cidr);
        vpc.set("secondary_cidrs", Each::joined(extra_ranges));
        site.emit_with(vpc, &[(Fact::Id, "id"), (Fact::Name, "name"), (Fact::RouteTable, "route_table_id")])
    }

    fn has_extra_ranges(&self) -> bool {
        true
    }

    fn existing(&self, existing: Existing, site: &mut Site<'_, '_>) -> Option<Facts> {
        let (mut query, key, id, facts): (_, _, _, &[_]) = match existing {
            Existing::Network(id) => (
                site.begin("data.baiducloud_vpcs"),
                "vpc_id",
                site.required_id(Some(id), "VPC"),
                &[
                    (Fact::Id, "vpcs.0.vpc_id"),
                    (Fact::Name, "vpcs.0.name"),
                    (Fact::Cidr, "vpcs.0.cidr"),
                    (Fact::RouteTable, "vpcs.0.route_table_id"),
                ],
            ),
            Existing::Subnet(id) => (
                site.begin("data.baiducloud_subnets"),
                "subnet_id",
                site.required_id(Some(id), "subnet"),
                &[
                    (Fact::Id, "subnets.0.subnet_id"),
                    (Fact::Name, "subnets.0.name"),
                    (Fact::Cidr, "subnets.0.cidr"),
                    (Fact::Network, "subnets.0.vpc_id"),
                    (Fact::Zone, "subnets.0.zone_name"),
                ],
            ),
        };
        let message = format!("Nothing has this id. {}", site.remedy_for(&id));
        query.set(key, site.sought_id(id));
        let found = site.emit(query);
        let list = if key == "vpc_id" { "vpcs" } else { "subnets" };
        site.cx.ensure(&found, list, message, |found| found.apply(Op::Length).equals(0).not());
        Some(facts.iter().map(|(fact, attribute)| (*fact, found.attribute(attribute))).collect())
    }

    fn subnet(
        &self,
        Subnet { labels, network, cidr, extra_range, zone }: Subnet,
        site: &mut Site<'_, '_>,
    ) -> Facts {
        let mut subnet = labelled("baiducloud_subnet", labels, site);
        subnet.set("vpc_id", site.required_id(network, "VPC"));
        subnet.set("cidr", cidr);
        subnet.set("vpc_secondary_cidr", extra_range);
        subnet.set("zone_name", site.required_zone(zone, &zone_at));
        site.emit_with(
            subnet,
            &[
                (Fact::Id, "id"),
                (Fact::Name, "name"),
                (Fact::Cidr, "cidr"),
                (Fact::Network, "vpc_id"),
                (Fact::Zone, "zone_name"),
            ],
        )
    }

    fn firewall(&self, Firewall { labels, network }: Firewall, site: &mut Site<'_, '_>) -> Facts {
        let mut group = labelled("baiducloud_security_group", labels, site);
        group.set("vpc_id", site.required_id(network, "VPC"));
        site.emit_with(group, &[(Fact::Id, "id"), (Fact::Name, "name")])
    }

    fn rule(&self, rule: Rule, site: &mut Site<'_, '_>) {
        let mut resource = site.begin("baiducloud_security_group_rule");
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
        site.emit(resource);
    }
}
