//! Global Accelerator.

use super::billing::{count_in_months, pay_if_prepaid};
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-ga-accelerator", Adjust(pay_if_prepaid)),
    ("ros-ga-bandwidth-package", Adjust(|draft, cx| count_in_months(draft, "duration", "PricingCycle", cx))),
    ("ros-ga-ip-sets", Emit(ip_sets)),
];

/// The provider has a resource for each region.
fn ip_sets(mut draft: Draft, cx: &mut Mapper<'_>) {
    const REGION: Names = &[
        ("AccelerateRegionId", "accelerate_region_id"),
        ("Bandwidth", "bandwidth"),
        ("IpVersion", "ip_version"),
    ];
    let all = emit_for_records(&draft.resource, draft.props.items("AccelerateRegion", &cx.env), REGION, cx);
    cx.publish(draft.id, Reference::IDENTITY, all("id").index(0));
    cx.publish(draft.id, "IpSetIds", all("id"));
    cx.publish(draft.id, "AccelerateRegionIds", all("accelerate_region_id"));
    cx.publish(draft.id, "IpVersions", all("ip_version"));
}
