use super::balancers::access_list;
use super::billing::{count_in_months, pay_if_prepaid};
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-ga-accelerator", Adjust(pay_if_prepaid)),
    ("ros-ga-bandwidth-package", Adjust(|draft, cx| count_in_months(draft, "duration", "PricingCycle", cx))),
    ("ros-ga-ip-sets", Emit(ip_sets)),
    (
        "ros-ga-acl",
        Custom(|draft, cx| {
            let entry = &[("Entry", "entry"), ("EntryDescription", "entry_description")];
            access_list(draft, "alicloud_ga_acl_entry_attachment", entry, cx);
        }),
    ),
];

/// The provider has a resource for each region.
fn ip_sets(mut draft: Draft, cx: &mut Mapper<'_>) {
    const REGION: Names = &[
        ("AccelerateRegionId", "accelerate_region_id"),
        ("Bandwidth", "bandwidth"),
        ("IpVersion", "ip_version"),
    ];
    let mut sets = Vec::new();
    for mut region in draft.props.items("AccelerateRegion", &cx.env) {
        let mut set = draft.resource.clone();
        rename(&mut region.props, &mut set, REGION);
        sets.push((emit_for(set, &region, cx), region));
    }
    let span = draft.resource.span;
    let all = |attribute| {
        let lists = sets.iter().map(|(set, region)| region.as_list(set.attribute(attribute)));
        Op::Append.call([Expr::list([], span)].into_iter().chain(lists), span)
    };
    cx.publish(draft.id, "Ref", all("id").index(0));
    cx.publish(draft.id, "IpSetIds", all("id"));
    cx.publish(draft.id, "AccelerateRegionIds", all("accelerate_region_id"));
    cx.publish(draft.id, "IpVersions", all("ip_version"));
}
