//! VPCs, vSwitches and elastic addresses.

use super::billing::take_terms_if_postpaid;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-vswitch", Adjust(vswitch)),
    ("ros-eip", Adjust(eip)),
    ("ros-eip-association", Emit(eip_association)),
];

fn vswitch(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let has_secondary_blocks =
        |vpc: &Resource| vpc.has("SecondaryCidrBlock") || vpc.has("SecondaryCidrBlocks");
    wait_for_parts(&mut draft.resource, has_secondary_blocks, cx);
    let mask = draft.resource.get("ipv6_cidr_block_mask");
    draft.resource.set("enable_ipv6", mask.map(|mask| mask.is_not_null()));
}

fn eip(draft: &mut Draft, cx: &mut Mapper<'_>) {
    if take_terms_if_postpaid(draft, "payment_type", &["Period", "PricingCycle", "AutoPay"], cx) {
        // By the manual of ROS, only a subscription has an order.
        cx.publish(draft.id, "OrderId", Expr::null(draft.resource.span));
    } else {
        draft.resource.set("period", draft.props.take_or("Period", 1));
        draft.resource.set("pricing_cycle", draft.props.take_or("PricingCycle", "Month"));
        draft.resource.set("auto_pay", draft.props.take_or("AutoPay", true));
    }
}

fn eip_association(mut draft: Draft, cx: &mut Mapper<'_>) {
    let arguments = &draft.resource.properties;
    let instance = arguments.get("instance_id").filter(|_| !arguments.contains_key("instance_type"));
    draft.resource.set("instance_type", instance.and_then(|instance| kind_of_instance(instance, cx)));

    // The look-up reads the association, so that whatever uses the address waits until it is bound.
    let (id, mut address) = (draft.id, look_up(draft.id, "data.alicloud_eip_addresses", cx));
    let association = draft.emit(cx);
    address.set("ids", association.attribute("allocation_id"));
    let address = cx.shared(address).attribute("addresses.0.ip_address");
    cx.publish(id, "EipAddress", address);
}

/// ROS infers the type of the instance from its id. The provider does so only for servers, balancers and NAT gateways.
fn kind_of_instance(instance: &Expr, cx: &Mapper<'_>) -> Option<Expr> {
    let may_be_other = cx.env.any_deep(instance, |node| match &node.kind {
        Kind::Parameter(_) => true,
        Kind::Scalar(id) => id.as_str().is_some_and(|id| id.starts_with("eni-") || id.starts_with("havip-")),
        Kind::Attribute(reference) => {
            let names = [cx.sources[&reference.resource].type_name.as_str(), &reference.attribute];
            names.iter().any(|name| name.contains("NetworkInterface") || name.contains("HaVip"))
        }
        _ => false,
    });
    let span = instance.span;
    let kinds = [("eni", instance.constant("NetworkInterface")), ("havip", instance.constant("HaVip"))];
    let prefix = instance.clone().apply(Op::ToString).with_value(Op::Split, "-").index(0);
    may_be_other.then(|| Expr::record(kinds, span).with(Op::Lookup, [prefix, Expr::null(span)]))
}
