//! Cloud Enterprise Network, and the Smart Access Gateways that join it.

use super::billing::{count_in_months, is_paid_at_once, take_terms_if_postpaid};
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-cen-bandwidth-package", Emit(bandwidth_package)),
    ("ros-cen-route-map", Adjust(route_map)),
    ("ros-cen-route-service", Emit(route_service)),
    ("ros-sag-qos-car", Custom(|draft, cx| part_of_qos(draft, "QosCarId", cx))),
    ("ros-sag-qos-policy", Custom(|draft, cx| part_of_qos(draft, "QosPolicyId", cx))),
];

fn bandwidth_package(mut draft: Draft, cx: &mut Mapper<'_>) {
    if take_terms_if_postpaid(&mut draft, "payment_type", &["PricingCycle", "AutoPay"], cx)
        || is_paid_at_once(&mut draft, cx)
    {
        count_in_months(&mut draft, "period", "PricingCycle", cx);
        draft.emit(cx);
    }
}

/// The provider keeps an AS path as a set, which has neither an order nor repeats.
fn route_map(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let arguments = &draft.resource.properties;
    let modes = arguments.get("as_path_match_mode").map(|mode| known_values(mode, cx));
    let is_exact = modes.is_some_and(|modes| modes.contains(&"Complete".into()));
    let paths = [arguments.get("prepend_as_path"), arguments.get("match_asns").filter(|_| is_exact)];
    for path in paths.into_iter().flatten() {
        let known = known_values(path, cx);
        if known.is_empty() || known.iter().any(|path| path.as_list().is_some_and(|hops| hops.len() > 1)) {
            let message =
                "the provider keeps neither the order of an AS path nor a number that repeats in it";
            let help = "set the path in the console, and add it to `ignore_changes`";
            cx.diagnostics.add(Code::UnmappedProperty, path.span, message).help(help);
        }
    }
}

/// ROS joins the same four parts as the provider, with slashes.
fn route_service(draft: Draft, cx: &mut Mapper<'_>) {
    let (id, span) = (draft.id, draft.resource.span);
    let route = draft.emit(cx);
    let parts = ["cen_id", "host_region_id", "host", "access_region_id"].map(|part| route.attribute(part));
    for attribute in [Reference::IDENTITY, "Id"] {
        cx.publish(id, attribute, Expr::list(parts.clone(), span).with_value(Op::Join, "/"));
    }
}

/// The provider's id is that of the QoS policy, a colon, and the part's own.
fn part_of_qos(draft: Draft, own_id: &str, cx: &mut Mapper<'_>) {
    let id = draft.id;
    let own = draft.filled(cx).emit(cx).attribute("id").with_value(Op::Split, ":").index(1);
    for attribute in [Reference::IDENTITY, own_id] {
        cx.publish(id, attribute, own.clone());
    }
}
