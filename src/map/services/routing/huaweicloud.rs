//! Route tables, routes and peerings.

use super::lower::LowerRouting;
use super::{Hop, Peering, Route, RouteTable};
use crate::ir::{Expr, Resource};
use crate::map::clouds::huawei::NAME;
use crate::map::clouds::huaweicloud::{Huaweicloud, labelled};
use crate::map::model::{Attribute, Attributes, Labels, LowerContext};
use crate::report::Code;

fn untagged(type_name: &str, mut labels: Labels, out: &mut LowerContext) -> Resource {
    out.lose(labels.tags.take(), "tags");
    labelled(type_name, labels, &NAME, out)
}

impl LowerRouting for Huaweicloud {
    fn has_tables(&self) -> bool {
        true
    }

    fn table(
        &self,
        RouteTable { labels, network, subnets }: RouteTable,
        out: &mut LowerContext,
    ) -> Attributes {
        let message = "on Huawei Cloud a custom route table governs outbound traffic only, and needs a quota";
        out.report(Code::ApproximateValue, out.span(), message);
        let mut table = untagged("huaweicloud_vpc_route_table", labels, out);
        table.set("vpc_id", out.required_id(network, "VPC"));
        table.set("subnets", out.ids(subnets, "subnet", |id| id));
        out.emit_with(
            table,
            &[(Attribute::Id, "id"), (Attribute::Name, "name"), (Attribute::Network, "vpc_id")],
        )
    }

    fn hop_type(&self, hop: Hop) -> &'static str {
        match hop {
            Hop::Server => "ecs",
            Hop::Interface => "eni",
            Hop::NatGateway => "nat",
            Hop::Peering => "peering",
            Hop::VpnGateway => "vpn",
        }
    }

    fn route(&self, route: &Route, [kind, hop]: [Expr; 2], out: &mut LowerContext) -> Attributes {
        let mut resource = out.begin("huaweicloud_vpc_route");
        resource.set(
            "vpc_id",
            out.read(&route.table, Attribute::Network, &|_, out| out.required_id(None, "VPC")),
        );
        if !route.is_main {
            resource.set("route_table_id", out.required_id(Some(route.table.clone()), "route table"));
        }
        resource.set("destination", route.destination.clone());
        resource.set("type", kind);
        resource.set("nexthop", hop);
        out.emit_with(resource, &[(Attribute::Id, "id")])
    }

    fn peering(&self, peering: Peering, out: &mut LowerContext) -> Attributes {
        let Peering { labels, network, peer, peer_region, peer_account, megabits } = peering;
        if let Some(region) = peer_region {
            out.report(Code::TargetLimit, region.span, "Huawei Cloud peers only VPCs of one region");
        }
        out.omit(megabits, "a peering within a region has no bandwidth of its own");
        let mut connection = untagged("huaweicloud_vpc_peering_connection", labels, out);
        connection.set("vpc_id", out.required_id(network, "VPC"));
        connection.set("peer_vpc_id", out.required_id(peer, "VPC"));
        connection.set("peer_tenant_id", peer_account.map(|account| out.id(account, "project")));
        out.emit_with(connection, &[(Attribute::Id, "id")])
    }
}
