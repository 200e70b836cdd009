//! Routing on Baidu AI Cloud. A VPC has one table, in which a route names the range that it is for.

use super::write::Writer;
use super::{Hop, Peering, Route, RouteTable};
use crate::ir::Expr;
use crate::map::clouds::baidu::NAME;
use crate::map::clouds::baiducloud::{Baiducloud, postpaid, region};
use crate::map::clouds::names;
use crate::map::model::{Attribute, Attributes, Each, Labels, Link, LowerContext};
use crate::map::services::network::baidu::{range_of, route_table_of};

impl Writer for Baiducloud {
    fn has_tables(&self) -> bool {
        false
    }

    fn table(&self, table: &mut RouteTable, out: &mut LowerContext) -> Attributes {
        let Labels { name, description, tags } = table.labels.take();
        let network = table.network.take().unwrap_or(Link(Expr::absent(out.span())));
        let links = table.subnets.drain(..).map(|each| Some(each.item.0));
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
        let mut attributes = Vec::new();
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
            let id = out.emit(rule).attribute("id");
            attributes.extend(each.is_certain().then_some((Attribute::Id, id)));
        }
        attributes
    }

    fn peering(&self, peering: &mut Peering, out: &mut LowerContext) -> Attributes {
        let mut connection = out.begin("baiducloud_peer_conn");
        connection.set("local_if_name", names::fit(peering.labels.name.take(), &NAME, out));
        connection.set("description", peering.labels.description.take());
        connection.set("local_vpc_id", out.required_id(peering.network.take(), "VPC"));
        connection.set("peer_vpc_id", out.required_id(peering.peer.take(), "VPC"));
        connection.set("peer_region", region(peering.peer_region.take(), out));
        connection.set("peer_account_id", peering.peer_account.take().map(|id| out.id(id, "account")));
        connection.set("bandwidth_in_mbps", peering.megabits.take());
        connection.set("billing", postpaid(out));
        out.emit_with(connection, &[(Attribute::Id, "id")])
    }
}
