//! Writes route tables, routes and peerings for Alibaba Cloud.

use super::write::Writer;
use super::{Hop, Peering, Route, RouteTable};
use crate::ir::{Context, Expr, Kind, Op};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::draft::own_account;
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::Link;
use crate::map::model::{Attribute, Attributes, LowerContext, find};
use crate::report::Code;

impl Writer for Alibaba {
    fn has_tables(&self) -> bool {
        true
    }

    fn table(&self, table: &mut RouteTable, out: &mut LowerContext) -> Attributes {
        let mut draft = Draft::labelled("ALIYUN::VPC::RouteTable", "RouteTableName", &mut table.labels, out);
        draft.set("VpcId", out.required_id(table.network.take(), "VPC"));
        let attributes =
            draft.emit_with(&[(Id, "Ref"), (Attribute::RouteTable, "Ref"), (Name, "RouteTableName")], out);
        // A table that repeats can have no list that repeats too.
        let is_single = out.repeat.is_none();
        for subnet in table.subnets.extract_if(.., |subnet| is_single || subnet.repeat.is_none()) {
            let role = format!("association {}", out.role_for(&subnet.item));
            let out = &mut out.item(role.trim(), &subnet);
            let mut association = Draft::begin("ALIYUN::VPC::RouteTableAssociation", out);
            association.set("RouteTableId", find(&attributes, Id));
            association.set("VSwitchId", out.required_id(Some(subnet.item), "subnet"));
            association.emit(out);
        }
        attributes
    }

    fn hop_type(&self, hop: Hop) -> &'static str {
        match hop {
            Hop::Server => "Instance",
            Hop::Interface => "NetworkInterface",
            Hop::NatGateway => "NatGateway",
            Hop::Peering => "VpcPeer",
            Hop::VpnGateway => "VpnGateway",
        }
    }

    fn route(&self, route: &Route, [kind, hop]: [Expr; 2], out: &mut LowerContext) -> Attributes {
        // A first NAT gateway gives the main table its default route, and a second one would clash with that.
        let is_default = route.destination.clone().equals("0.0.0.0/0").and(kind.clone().equals("NatGateway"));
        let is_implied = out.cx.env.simplify(is_default.and(out.literal(route.is_main)));
        if is_implied.as_bool() == Some(true) {
            out.report(Code::Equivalent, out.span(), "the NAT gateway adds this route by itself");
            out.cx.absorb(out.origin.id);
            return Vec::new();
        }
        let out = &mut out.part("", is_implied.not());
        let table = out.read(&route.table, Attribute::RouteTable, &|table, out| {
            out.required_id(Some(table), "route table")
        });
        let mut draft = Draft::begin("ALIYUN::ECS::Route", out);
        draft.set("RouteTableId", table);
        draft.set("DestinationCidrBlock", route.destination.clone());
        draft.set("NextHopType", kind);
        draft.set("NextHopId", hop);
        let id = if is_ros(out) { "Ref" } else { "id" };
        draft.emit_with(&[(Id, id)], out)
    }

    fn peering(&self, peering: &mut Peering, out: &mut LowerContext) -> Attributes {
        let mut draft = Draft::begin("ALIYUN::VPC::VpcPeerConnection", out);
        draft.set("Name", peering.labels.name.take());
        draft.set("Description", peering.labels.description.take());
        draft.set("VpcId", out.required_id(peering.network.take(), "VPC"));
        draft.set("AcceptingVpcId", out.required_id(peering.peer.take(), "VPC"));
        let (region, account) = (Kind::Context(Context::Region).at(out.span()), own_account(out));
        let other = peering.peer_region.take();
        draft.set("Bandwidth", peering.megabits.take_if(|_| other.is_some()));
        out.omit(peering.megabits.take(), "a peering within a region has no limit");
        draft.set("AcceptingRegionId", other.map_or(region, |other| out.id(Link(other), "region")));
        draft.set(
            "AcceptingAliUid",
            peering.peer_account.take().map_or(account, |id| out.id(id, "account")).apply(Op::ToNumber),
        );
        draft.emit_with(&[(Id, "Ref")], out)
    }
}
