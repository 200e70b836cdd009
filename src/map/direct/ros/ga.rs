use super::balancers::access_list;
use super::order::{count_in_months, require_payment, settle_subscription};
use crate::ir::{Expr, Op};
use crate::map::direct::parts::emit_for;
use crate::map::direct::records::rename;
use crate::map::direct::{Draft, Functions};
use crate::map::engine::Mapper;

pub const FUNCTIONS: Functions = &[
    ("ros-ga-accelerator", accelerator),
    ("ros-ga-bandwidth-package", bandwidth_package),
    ("ros-ga-ip-sets", ip_sets),
    ("ros-ga-acl", |draft, cx| {
        let entry = &[("Entry", "entry"), ("EntryDescription", "entry_description")];
        access_list(draft, "alicloud_ga_acl_entry_attachment", entry, cx);
    }),
];

fn accelerator(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    if !settle_subscription(&mut draft, "payment_type", &["AutoPay"], cx) {
        require_payment(&mut draft, cx);
    }
    draft.emit(cx);
}

fn bandwidth_package(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    count_in_months(&mut draft, "duration", "PricingCycle", cx);
    draft.emit(cx);
}

/// The provider has a resource for each region.
fn ip_sets(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let span = draft.resource.span;
    let mut lists =
        [("IpSetIds", "id"), ("AccelerateRegionIds", "accelerate_region_id"), ("IpVersions", "ip_version")]
            .map(|(name, attribute)| (name, attribute, vec![Expr::list([], span)]));
    for mut region in draft.props.items("AccelerateRegion", &cx.env) {
        let mut set = draft.resource.clone();
        let names = [
            ("AccelerateRegionId", "accelerate_region_id"),
            ("Bandwidth", "bandwidth"),
            ("IpVersion", "ip_version"),
        ];
        rename(&mut region.props, &mut set, &names);
        let made = emit_for(set, &region, cx);
        lists
            .iter_mut()
            .for_each(|(_, attribute, parts)| parts.push(region.as_list(made.attribute(attribute))));
    }
    for (name, _, parts) in lists {
        let list = Op::Append.call(parts, span);
        if name == "IpSetIds" {
            cx.publish(draft.id, "Ref", list.clone().index(0));
        }
        cx.publish(draft.id, name, list);
    }
}
