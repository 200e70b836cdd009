//! Routes and peerings. A VPC has one table, in which a route names the range that it is for.

use super::lower::LowerRouting;
use super::{Hop, Peering, Route, RouteTable};
use crate::ir::Expr;
use crate::map::clouds::baidu::NAME;
use crate::map::clouds::baiducloud::{Baiducloud, postpaid, region};
use crate::map::clouds::names;
use crate::map::model::{Attribute, Attributes, Each, Labels, Link, LowerContext};
use crate::map::services::network::baiducloud::{range_of, route_table_of};

impl LowerRouting for Baiducloud {
    fn has_tables(&self) -> bool {
        false
    }

    fn table(
        &self,
        RouteTable { labels, network, subnets }: RouteTable,
        out: &mut LowerContext,
    ) -> Attributes {
        let Labels { name, description, tags } = labels;
        let network = network.unwrap_or(Link(Expr::absent(out.span())));
        let links = subnets.into_iter().map(|each| Some(each.item.0));
        for part in [name, description, tags, Some(network.0.clone())].into_iter().chain(links) {
            out.omit(part, "a route table becomes routes that name its subnets");
        }
        out.cx.absorb(out.origin.id);
        vec![(Attribute::RouteTable, route_table_of(&network, out))]
    }

    fn hop_type(&self, hop: Hop) -> &'static str {
        match hop {
            Hop::Server => "custom",
            Hop::Interface => "enic",
            Hop::NatGateway => "nat",
            Hop::Peering => "peerConn",
            Hop::VpnGateway => "vpn",
        }
    }

    fn route(&self, route: &Route, [kind, hop]: [Expr; 2], out: &mut LowerContext) -> Attributes {
        let table = out.read(&route.table, Attribute::RouteTable, &|table, out| {
            out.required_id(Some(table), "route table")
        });
        let clients = match &route.subnets {
            Some(subnets) => subnets.iter().map(|each| each.clone().map(Some)).collect(),
            None => vec![Each::one(None)],
        };
        let mut facts = Vec::new();
        for each in &clients {
            let role = each.item.as_ref().map(|subnet| out.role_for(subnet)).unwrap_or_default();
            let mut out = out.item(&role, each);
            let source =
                each.item.as_ref().map_or(out.literal("0.0.0.0/0"), |subnet| range_of(subnet, &mut out));
            let mut rule = out.begin("baiducloud_route_rule");
            rule.set("route_table_id", table.clone());
            rule.set("source_address", source);
            rule.set("destination_address", route.destination.clone());
            rule.set("next_hop_type", kind.clone());
            rule.set("next_hop_id", hop.clone());
            facts.extend(
                out.emit_with(rule, &[(Attribute::Id, "id")]).into_iter().filter(|_| each.is_certain()),
            );
        }
        facts
    }

    fn peering(&self, peering: Peering, out: &mut LowerContext) -> Attributes {
        let Peering { labels, network, peer, peer_region, peer_account, megabits } = peering;
        let Labels { name, description, tags } = labels;
        out.lose(tags, "tags");
        let mut connection = out.begin("baiducloud_peer_conn");
        connection.set("local_if_name", names::fit(name, &NAME, out));
        connection.set("description", description);
        connection.set("local_vpc_id", out.required_id(network, "VPC"));
        connection.set("peer_vpc_id", out.required_id(peer, "VPC"));
        connection.set("peer_region", region(peer_region, out));
        connection.set("peer_account_id", peer_account.map(|account| out.id(account, "account")));
        connection.set("bandwidth_in_mbps", megabits);
        connection.set("billing", postpaid(out));
        out.emit_with(connection, &[(Attribute::Id, "id")])
    }
}
