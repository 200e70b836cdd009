//! What connects a network to others: NAT, shared bandwidth, peering, VPNs, transit routers and ACLs.

use super::order::{require_payment, settle_subscription, subscribe_in_months};
use crate::ir::{Context, Expr, Kind, Op, Resource};
use crate::map::direct::parts::{each_of, emit_for_records, look_up};
use crate::map::direct::records::Names;
use crate::map::direct::values::{known_values, lost_unless};
use crate::map::direct::{Draft, Functions};
use crate::map::engine::mapper::{Mapper, Repeat};
use crate::report::Code;
use crate::value::Value;

pub const FUNCTIONS: Functions = &[
    ("ros-nat-gateway", nat_gateway),
    ("ros-snat-entries", snat_entries),
    ("ros-bandwidth-package-addresses", bandwidth_package_addresses),
    ("ros-anycast-address", anycast_address),
    ("ros-route", route),
    ("ros-router-interface", router_interface),
    ("ros-network-acl-association", network_acl_association),
    ("ros-transit-router", transit_router),
    ("ros-transit-router-attachment", transit_router_attachment),
    ("ros-vpc-peering", peering),
    ("ros-ipsec-server", ipsec_server),
    ("ros-mirror-filter", mirror_filter),
    ("ros-qos-rule", qos_rule),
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
            if cx.env.eval_with_defaults(&is_by_range.clone().or(range.clone().or_value("").equals("")))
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

/// The service takes a bare address as a range of one. The provider looks for the route under the
/// text that it sent, and would never find it.
fn route(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let as_range = |destination: Expr| {
        let text = destination.apply(Op::ToString);
        let is_address = text.clone().with_value(Op::Matches, r"^[\d.]+$");
        is_address.choose(text.clone().with_value(Op::Concat, "/32"), text)
    };
    let destination = draft.resource.properties.get("destination_cidrblock").cloned();
    draft.resource.set("destination_cidrblock", destination.map(|given| given.map_present(as_range)));
    draft.emit(cx);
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

/// ROS peers within its own account and region unless told otherwise. The provider would send account 0.
fn peering(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let resource = &mut draft.resource;
    for (argument, own) in [("accepting_ali_uid", Context::Account), ("accepting_region_id", Context::Region)]
    {
        let given = resource.properties.get(argument).map(|given| given.clone().apply(Op::ToString));
        let own = Kind::Context(own).at(resource.span);
        resource.set(argument, Op::Coalesce.combine(given.into_iter().chain([own])));
    }
    draft.emit(cx);
}

fn ipsec_server(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    // The cloud fills in the gateway's address.
    ignore_if_incomplete(&mut draft.resource, "ike_config", &["local_id"], cx);
    draft.emit(cx);
}

/// A difference in any member of a rule would replace the filter.
fn mirror_filter(draft: Draft, cx: &mut Mapper<'_>) {
    const OPTIONAL: &[&str] = &[
        "priority",
        "source_cidr_block",
        "source_port_range",
        "destination_cidr_block",
        "destination_port_range",
    ];
    let mut draft = draft.filled(cx);
    for rules in ["ingress_rules", "egress_rules"] {
        ignore_if_incomplete(&mut draft.resource, rules, OPTIONAL, cx);
    }
    draft.emit(cx);
}

/// Ignores changes to the blocks in `argument` if one of them lacks one of `members`, which the
/// provider reads back although it does not mark them as computed.
fn ignore_if_incomplete(resource: &mut Resource, argument: &str, members: &[&str], cx: &mut Mapper<'_>) {
    let Some(blocks) = resource.properties.get(argument) else { return };
    let lacks_one = |block: &Expr| {
        let Some(given) = block.as_fixed_map() else { return false };
        let is_given = |member: &&str| {
            given.iter().any(|(name, value)| name.as_str() == Some(member) && !cx.env.ty(value).nullable)
        };
        !members.iter().all(is_given)
    };
    if blocks.any(lacks_one) {
        let message = format!(
            "the cloud fills in members of `{argument}`, which every plan would undo, so it is set only once"
        );
        cx.diagnostics.add(Code::ApproximateValue, blocks.span, message).help(format!(
            "to let changes apply, give `{}` and take it off `ignore_changes`",
            members.join("`, `")
        ));
        resource.set_once.push(argument.into());
    }
}

/// The provider takes a DSCP of 0 for unset when it creates a rule, but not when it updates one.
fn qos_rule(draft: Draft, cx: &mut Mapper<'_>) {
    let draft = draft.filled(cx);
    for argument in ["match_dscp", "remarking_dscp"] {
        let Some(dscp) = draft.resource.properties.get(argument) else { continue };
        if known_values(dscp, cx).iter().any(|value| value.to_integer() == Some(0)) {
            let message = format!("the provider creates the rule without a `{argument}` of 0");
            cx.diagnostics
                .add(Code::UnmappedProperty, dscp.span, message)
                .help("apply a second time, which sets it");
        }
    }
    draft.emit(cx);
}
