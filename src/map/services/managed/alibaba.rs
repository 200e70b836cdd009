//! Where a database or a cache is on Alibaba Cloud.

use super::Placement;
use crate::map::clouds::alibaba::zone_at;
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::clouds::zones;
use crate::map::model::LowerContext;

pub fn set_placement(draft: &mut Draft, placement: &mut Placement, out: &mut LowerContext) {
    let zone = placement.zone.take();
    if is_ros(out) {
        draft.set("ZoneId", zones::required(zone, &zone_at, out));
    } else if out.is_in_stack(placement.subnet.as_ref()) {
        draft.set("ZoneId", zones::optional(zone, &zone_at, out));
    } else {
        out.omit(Some(zone.written), "the subnet decides the zone");
    }
    draft.set_network(placement.network.take(), placement.subnet.as_ref(), out);
    draft.set("VSwitchId", out.required_id(placement.subnet.take(), "subnet"));
}
