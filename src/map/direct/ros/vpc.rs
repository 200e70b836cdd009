//! NAT, shared bandwidth, routes, peering, VPNs, transit routers and network ACLs.

use super::billing::{pay_if_prepaid, subscribe_in_months};
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-nat-gateway", Adjust(nat_gateway)),
    ("ros-snat-entries", Emit(snat_entries)),
    ("ros-bandwidth-package-addresses", Emit(bandwidth_package_addresses)),
    ("ros-route", Adjust(route)),
    ("ros-interface-binding", Emit(interface_binding)),
    ("ros-router-interface", Adjust(router_interface)),
    ("ros-network-acl-association", Emit(network_acl_association)),
    ("ros-transit-router", Emit(transit_router)),
    ("ros-transit-router-attachment", Adjust(transit_router_attachment)),
    ("ros-vpc-peering", Adjust(peering)),
    ("ros-ipsec-server", Adjust(ipsec_server)),
    ("ros-mirror-filter", Adjust(mirror_filter)),
    ("ros-qos-rule", Adjust(qos_rule)),
];

fn nat_gateway(draft: &mut Draft, cx: &mut Mapper<'_>) {
    subscribe_in_months(draft, cx);
    if let Some(is_protected) = draft.props.flag("SecurityProtectionEnabled") {
        if cx.env.constant(&is_protected) == Some(false.into()) {
            let message = "`SecurityProtectionEnabled` has no effect: it is off without it too";
            cx.diagnostics.add(Code::NoEffect, is_protected.span, message);
        } else {
            let message = "the provider cannot turn a gateway's firewall on, so one that has it is left out";
            cx.diagnostics.add(Code::Closed, is_protected.span, message);
            draft.resource.require(is_protected.or_value(false).not());
        }
    }
}

/// An entry for each vSwitch, or else one for the address range.
fn snat_entries(mut draft: Draft, cx: &mut Mapper<'_>) {
    let one = Expr::literal(1, draft.resource.span);
    let Some(vswitches) = draft.props.list("SourceVSwitchIds") else {
        draft.emit_repeated(&Repeat::times(one), cx);
        return;
    };
    let repeat = match draft.resource.get("source_cidr") {
        None => {
            let (repeat, vswitch) = each_of(vswitches, cx);
            draft.resource.set("source_vswitch_id", vswitch);
            repeat
        }
        Some(range) => {
            let vswitches = vswitches.or_empty_list();
            let number = vswitches.clone().apply(Op::Length);
            let is_by_range = number.clone().equals(0);
            let has_one = is_by_range.clone().or(range.clone().or_value("").equals(""));
            if cx.env.eval_with_defaults(&has_one) == Some(false.into()) {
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

fn bandwidth_package_addresses(mut draft: Draft, cx: &mut Mapper<'_>) {
    const ADDRESS: Names = &[
        ("AllocationId", "instance_id"),
        ("IpType", "ip_type"),
        ("Bandwidth", "bandwidth_package_bandwidth"),
    ];
    let all = emit_for_records(&draft.resource, draft.props.items("Eips", &cx.env), ADDRESS, cx);
    let ids = all("instance_id");

    let mut found = look_up(draft.id, "data.alicloud_eip_addresses", cx);
    found.set("ids", ids.clone());
    let found = cx.shared(found).attribute("addresses");
    let by_id = found.comprehend(|one, _| (None, Some(one.clone().index("id")), one.index("ip_address")));
    cx.publish(draft.id, "IpAddresses", ids.clone().map_items(|id| by_id.with(Op::Index, [id])));
    cx.publish(draft.id, "AllocationIds", ids);
}

/// The service takes a bare address as a range of one. The provider looks for the route under the
/// text that it sent, and would never find it.
fn route(draft: &mut Draft, _: &mut Mapper<'_>) {
    let as_range = |destination: Expr| {
        let text = destination.apply(Op::ToString);
        let is_address = text.clone().with_value(Op::Matches, r"^[\d.]+$");
        is_address.choose(text.clone().with_value(Op::Concat, "/32"), text)
    };
    update(&mut draft.resource, "destination_cidrblock", |given| given.map_present(as_range));
}

/// The provider requires what ROS fills in: the peer's region, and the size of an accepting side.
fn router_interface(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let span = draft.resource.span;
    let argument = |name: &str| draft.resource.get(name).unwrap_or(Expr::absent(span));
    let region = argument("opposite_region_id").or_else(Kind::Context(Context::Region).at(span));
    let size =
        argument("role").equals("AcceptingSide").choose(Expr::literal("Negative", span), argument("spec"));
    draft.resource.set("opposite_region_id", region);
    draft.resource.set("spec", size);
    pay_if_prepaid(draft, cx);
}

/// The provider names the peer of an accepting side and no more, but connects an initiating side at once.
fn interface_binding(mut draft: Draft, cx: &mut Mapper<'_>) {
    let given = cx.sources[&draft.id].get_or_null("RouterInterfaceId");
    let connections = cx.sources_of("ALIYUN::VPC::PeeringRouterInterfaceConnection");
    if connections.iter().any(|other| cx.sources[other].get_or_null("RouterInterfaceId") == given) {
        draft.props.discard();
        return cx.publish(draft.id, "RouterInterfaceId", given);
    }
    let role =
        source_of(&given, "ALIYUN::VPC::RouterInterface", cx).and_then(|own| cx.sources[&own].get("Role"));
    match role.is_some_and(|role| is_always(&role, "AcceptingSide", cx)) {
        true => _ = draft.emit(cx),
        false => draft
            .abandon("the provider would also connect the two interfaces, which the template does not", cx),
    }
}

fn network_acl_association(mut draft: Draft, cx: &mut Mapper<'_>) {
    let mut members = draft.props.items("Resources", &cx.env);
    members.iter_mut().for_each(|member| member.props.inert("ResourceType", "only vSwitches have an ACL"));
    _ = emit_for_records(&draft.resource, members, &[("ResourceId", "resource_id")], cx);
    if let Some(acl) = draft.resource.properties.get("network_acl_id") {
        cx.publish(draft.id, "NetworkAclId", acl.clone());
    }
}

fn transit_router(draft: Draft, cx: &mut Mapper<'_>) {
    let id = draft.id;
    let mut found = look_up(id, "data.alicloud_cen_transit_router_route_tables", cx);
    found.set("transit_router_id", draft.emit(cx).attribute("transit_router_id"));
    found.set_value("transit_router_route_table_type", "System");
    let table = cx.shared(found).attribute("tables.0.transit_router_route_table_id");
    cx.publish(id, "SystemTransitRouterRouteTableId", table);
}

fn transit_router_attachment(draft: &mut Draft, cx: &mut Mapper<'_>) {
    lost_unless(&mut draft.props, "AutoCreateVpcRoute", false, "the provider adds no routes to the VPC", cx);
}

/// ROS peers within its own account and region unless told otherwise. The provider would send account 0.
fn peering(draft: &mut Draft, _: &mut Mapper<'_>) {
    let resource = &mut draft.resource;
    for (argument, own) in [("accepting_ali_uid", Context::Account), ("accepting_region_id", Context::Region)]
    {
        let given = resource.get(argument).map(|given| given.apply(Op::ToString));
        let own = Kind::Context(own).at(resource.span);
        resource.set(argument, Op::Coalesce.combine(given.into_iter().chain([own])));
    }
}

fn ipsec_server(draft: &mut Draft, cx: &mut Mapper<'_>) {
    // The cloud fills in the gateway's address.
    ignore_if_incomplete(&mut draft.resource, "ike_config", &["local_id"], cx);
}

/// A difference in any member of a rule would replace the filter.
fn mirror_filter(draft: &mut Draft, cx: &mut Mapper<'_>) {
    const OPTIONAL: &[&str] = &[
        "priority",
        "source_cidr_block",
        "source_port_range",
        "destination_cidr_block",
        "destination_port_range",
    ];
    for rules in ["ingress_rules", "egress_rules"] {
        ignore_if_incomplete(&mut draft.resource, rules, OPTIONAL, cx);
    }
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
        let members = members.join("`, `");
        let help = format!("to let changes apply, give `{members}` and take it off `ignore_changes`");
        cx.diagnostics.add(Code::ApproximateValue, blocks.span, message).help(help);
        resource.set_once.push(argument.into());
    }
}

/// The provider takes a DSCP of 0 for unset when it creates a rule, but not when it updates one.
fn qos_rule(draft: &mut Draft, cx: &mut Mapper<'_>) {
    for argument in ["match_dscp", "remarking_dscp"] {
        let Some(dscp) = draft.resource.properties.get(argument) else { continue };
        if known_values(dscp, cx).iter().any(|value| value.to_integer() == Some(0)) {
            let message = format!("the provider creates the rule without a `{argument}` of 0");
            let help = "apply a second time, which sets it";
            cx.diagnostics.add(Code::UnmappedProperty, dscp.span, message).help(help);
        }
    }
}
