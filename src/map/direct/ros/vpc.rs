//! What connects a network to others: NAT, shared bandwidth, transit routers and ACLs.

use super::order::{require_payment, settle_subscription, subscribe_in_months};
use crate::ir::{Context, Expr, Kind, Op};
use crate::map::Mapper;
use crate::map::direct::parts::{each_of, emit_for_records, look_up};
use crate::map::direct::records::Names;
use crate::map::direct::values::lost_unless;
use crate::map::direct::{Draft, Functions};
use crate::map::mapper::Repeat;
use crate::report::Code;
use crate::value::Value;

pub const FUNCTIONS: Functions = &[
    ("ros-nat-gateway", nat_gateway),
    ("ros-snat-entries", snat_entries),
    ("ros-bandwidth-package-addresses", bandwidth_package_addresses),
    ("ros-anycast-address", anycast_address),
    ("ros-router-interface", router_interface),
    ("ros-network-acl-association", network_acl_association),
    ("ros-transit-router", transit_router),
    ("ros-transit-router-attachment", transit_router_attachment),
];

fn nat_gateway(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    subscribe_in_months(&mut draft, cx);
    let is_protected = draft.props.flag("SecurityProtectionEnabled");
    if let Some(is_protected) = is_protected {
        let is_off = cx.env.constant(&is_protected) == Some(false.into());
        let (code, message) = match is_off {
            true => (Code::NoEffect, "`SecurityProtectionEnabled` has no effect: it is off without it too"),
            false => (
                Code::Closed,
                "the provider cannot turn a gateway's firewall on, so one that has it is left out",
            ),
        };
        cx.diagnostics.add(code, is_protected.span, message);
        if !is_off {
            draft.resource.require(is_protected.or_value(false).not());
        }
    }
    draft.emit(cx);
}

/// An entry for each vSwitch, or else one for the address range.
fn snat_entries(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let one = Expr::literal(1, draft.resource.span);
    let Some(vswitches) = draft.props.list("SourceVSwitchIds") else {
        draft.emit_repeated(&Repeat::times(one), cx);
        return;
    };
    let repeat = match draft.resource.properties.get("source_cidr").cloned() {
        None => {
            let (repeat, vswitch) = each_of(vswitches, cx);
            draft.resource.set("source_vswitch_id", vswitch);
            repeat
        }
        Some(range) => {
            let vswitches = vswitches.or_value(Value::List(Vec::new()));
            let number = vswitches.clone().apply(Op::Length);
            let is_by_range = number.clone().equals(0);
            if cx.env.sample(&is_by_range.clone().or(range.clone().or_value("").equals("")))
                == Some(false.into())
            {
                let message = "an entry has either vSwitches or a range, so the range is left out";
                cx.diagnostics.add(Code::InvalidValue, range.span, message);
            }
            let repeat = Repeat::times(is_by_range.clone().choose(one, number));
            let vswitch = vswitches.with(Op::Index, [repeat.index()]);
            draft.resource.set("source_vswitch_id", vswitch.only_if(is_by_range.clone().not()));
            draft.resource.set("source_cidr", range.only_if(is_by_range));
            repeat
        }
    };
    draft.emit_repeated(&repeat, cx);
}

fn bandwidth_package_addresses(draft: Draft, cx: &mut Mapper<'_>) {
    const ADDRESS: Names = &[
        ("AllocationId", "instance_id"),
        ("IpType", "ip_type"),
        ("Bandwidth", "bandwidth_package_bandwidth"),
    ];
    let mut draft = draft.filled(cx);
    let ids =
        emit_for_records(&draft.resource, draft.props.items("Eips", &cx.env), ADDRESS, "instance_id", cx);

    let mut found = look_up(draft.id, "data.alicloud_eip_addresses", cx);
    found.set("ids", ids.clone());
    let found = cx.shared(found).attribute("addresses");
    let by_id = found.comprehend(|one, _| (None, Some(one.clone().index("id")), one.index("ip_address")));
    cx.publish(draft.id, "IpAddresses", ids.clone().map_items(|id| by_id.with(Op::Index, [id])));
    cx.publish(draft.id, "AllocationIds", ids);
}

fn anycast_address(draft: Draft, cx: &mut Mapper<'_>) {
    let id = draft.id;
    let mut found = look_up(id, "data.alicloud_eipanycast_anycast_eip_addresses", cx);
    found.set("ids", draft.filled(cx).emit(cx).attribute("id"));
    let address = cx.shared(found).attribute("addresses.0.ip_address");
    cx.publish(id, "IpAddress", address);
}

/// The provider requires what ROS fills in: the peer's region, and the size of an accepting side.
fn router_interface(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let span = draft.resource.span;
    let argument = |name: &str| draft.resource.properties.get(name).cloned().unwrap_or(Expr::absent(span));
    let region = argument("opposite_region_id").with(Op::Coalesce, [Kind::Context(Context::Region).at(span)]);
    let size =
        argument("role").equals("AcceptingSide").choose(Expr::literal("Negative", span), argument("spec"));
    draft.resource.set("opposite_region_id", region);
    draft.resource.set("spec", size);
    if !settle_subscription(&mut draft, "payment_type", &["AutoPay"], cx) {
        require_payment(&mut draft, cx);
    }
    draft.emit(cx);
}

fn network_acl_association(draft: Draft, cx: &mut Mapper<'_>) {
    const MEMBER: Names = &[("ResourceId", "resource_id")];
    let mut draft = draft.filled(cx);
    let mut members = draft.props.items("Resources", &cx.env);
    members.iter_mut().for_each(|member| member.props.inert("ResourceType", "only vSwitches have an ACL"));
    emit_for_records(&draft.resource, members, MEMBER, "id", cx);
    if let Some(acl) = draft.resource.properties.get("network_acl_id") {
        cx.publish(draft.id, "NetworkAclId", acl.clone());
    }
}

fn transit_router(draft: Draft, cx: &mut Mapper<'_>) {
    let id = draft.id;
    let mut found = look_up(id, "data.alicloud_cen_transit_router_route_tables", cx);
    found.set("transit_router_id", draft.filled(cx).emit(cx).attribute("transit_router_id"));
    found.set_value("transit_router_route_table_type", "System");
    let table = cx.shared(found).attribute("tables.0.transit_router_route_table_id");
    cx.publish(id, "SystemTransitRouterRouteTableId", table);
}

fn transit_router_attachment(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    lost_unless(&mut draft.props, "AutoCreateVpcRoute", false, "the provider adds no routes to the VPC", cx);
    draft.emit(cx);
}
