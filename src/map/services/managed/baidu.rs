//! Where a database or a cache is on Baidu AI Cloud.

use super::Placement;
use crate::ir::{Expr, Resource};
use crate::map::clouds::baiducloud::zone_at;
use crate::map::clouds::zones;
use crate::map::model::LowerContext;
use crate::map::model::lower::choices::by_user;

pub fn set_placement(resource: &mut Resource, placement: &mut Placement, out: &mut LowerContext) {
    // Only the user knows the zone of a subnet from outside the stack.
    let zone = match out.is_in_stack(placement.subnet.as_ref()) {
        true => zones::required(placement.zone.take(), &zone_at, out),
        false => zones::required(placement.zone.take(), &by_user, out),
    };
    let subnet = [("subnet_id", out.required_id(placement.subnet.take(), "subnet")), ("zone_name", zone)];
    resource.set("vpc_id", out.required_id(placement.network.take(), "VPC"));
    resource.set("subnets", Expr::record(subnet, out.span()));
}
