//! What the readers of managed services share for the huaweicloud and baiducloud providers.

use super::{Backups, Placement};
use crate::ir::{Expr, Op};
use crate::map::clouds::providers::first_of;
use crate::map::clouds::zones;
use crate::map::engine::props::Props;
use crate::map::model::Zone;
use crate::map::model::{Choice, Lifter};

/// The zone at `position` in a list of them.
pub fn zone_in(lifter: &Lifter, list: Option<&Expr>, position: i64) -> Choice<Zone> {
    zones::read(lifter, list.map(|list| lifter.fold(list.clone().apply(Op::ToList).get(position))))
}

impl Placement {
    /// From the first of the `subnets` blocks.
    pub fn of_baidu(lifter: &mut Lifter, props: &mut Props) -> Self {
        let mut subnet = first_of(lifter, props, "subnets");
        Self {
            network: lifter.link(props, "vpc_id"),
            ..Self::read(lifter, &mut subnet, ["zone_name", "vpc_id", "subnet_id"])
        }
    }
}

impl Backups {
    /// From the block `backup_strategy`, whose window is as in `18:00-19:00` and whose days are as in `1,4`.
    pub fn of_huawei(lifter: &mut Lifter, props: &mut Props) -> Self {
        let mut strategy = props.block("backup_strategy", &lifter.cx.env);
        let numbers = |days: Expr| days.with_value(Op::Split, ",").map_items(|day| day.apply(Op::ToNumber));
        Self {
            days: strategy.number("keep_days"),
            hour: lifter
                .text(&mut strategy, "start_time")
                .map(|window| lifter.fold(window.map_present(super::backups::first_hour))),
            weekdays: lifter.text(&mut strategy, "period").map(|days| lifter.fold(days.map_present(numbers))),
        }
    }
}
