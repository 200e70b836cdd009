//! Route tables, routes and peerings on Huawei Cloud. AOS has none.

use super::write::Writer;
use super::{Hop, Peering, Route, RouteTable};
use crate::ir::{Expr, Resource};
use crate::map::clouds::huawei::NAME;
use crate::map::clouds::huaweicloud::{Huaweicloud, labelled};
use crate::map::model::Attribute::{Id, Name, Network};
use crate::map::model::{Attributes, Labels, LowerContext};
use crate::report::Code;

fn untagged(type_name: &str, labels: &mut Labels, out: &mut LowerContext) -> Resource {
    let labels = Labels { name: labels.name.take(), description: labels.description.take(), tags: None };
    labelled(type_name, labels, &NAME, out)
}

impl Writer for Huaweicloud {
    fn has_tables(&self) -> bool {
        true
    }

    fn table(&self, table: &mut RouteTable, out: &mut LowerContext) -> Attributes {
        let message = "on Huawei Cloud a custom route table governs outbound traffic only, and needs a quota";
        out.report(Code::ApproximateValue, out.span(), message);
        let mut resource = untagged("huaweicloud_vpc_route_table", &mut table.labels, out);
        resource.set("vpc_id", out.required_id(table.network.take(), "VPC"));
        resource.set("subnets", out.ids(std::mem::take(&mut table.subnets), "subnet", |id| id));
        out.emit_with(resource, &[(Id, "id"), (Name, "name"), (Network, "vpc_id")])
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
        resource.set("vpc_id", out.read(&route.table, Network, &|_, out| out.required_id(None, "VPC")));
        if !route.is_main {
            resource.set("route_table_id", out.required_id(Some(route.table.clone()), "route table"));
        }
        resource.set("destination", route.destination.clone());
        resource.set("type", kind);
        resource.set("nexthop", hop);
        out.emit_with(resource, &[(Id, "id")])
    }

    fn peering(&self, peering: &mut Peering, out: &mut LowerContext) -> Attributes {
        if let Some(region) = peering.peer_region.take() {
            out.report(Code::TargetLimit, region.span, "Huawei Cloud peers only VPCs of one region");
        }
        out.omit(peering.megabits.take(), "a peering within a region has no bandwidth of its own");
        let mut connection = untagged("huaweicloud_vpc_peering_connection", &mut peering.labels, out);
        connection.set("vpc_id", out.required_id(peering.network.take(), "VPC"));
        connection.set("peer_vpc_id", out.required_id(peering.peer.take(), "VPC"));
        connection.set("peer_tenant_id", peering.peer_account.take().map(|id| out.id(id, "project")));
        out.emit_with(connection, &[(Id, "id")])
    }
}
