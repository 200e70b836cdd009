//! Reads snapshots, their schedules and images from the huaweicloud and baiducloud providers.

use super::{Image, Schedule, Snapshot};
use crate::ir::{Expr, Op};
use crate::map::clouds::providers::{ID, labels};
use crate::map::engine::props::Props;
use crate::map::model::{Lifter, Link, Readers};

pub const HUAWEI: Readers =
    &[("huaweicloud_evs_snapshot", snapshot), ("huaweicloud_ims_ecs_system_image", image)];
pub const BAIDU: Readers =
    &[("baiducloud_snapshot", snapshot), ("baiducloud_auto_snapshot_policy", schedule)];

fn snapshot(lifter: &mut Lifter, props: &mut Props) {
    let snapshot =
        Snapshot { labels: labels(lifter, props), volume: Link(lifter.required_text(props, "volume_id")) };
    lifter.add(snapshot, ID);
}

fn image(lifter: &mut Lifter, props: &mut Props) {
    let image =
        Image { labels: labels(lifter, props), server: lifter.link(props, "instance_id"), snapshot: None };
    lifter.add(image, ID);
}

fn schedule(lifter: &mut Lifter, props: &mut Props) {
    let [days, hours] =
        ["repeat_weekdays", "time_points"].map(|name| props.list(name).unwrap_or(Expr::list([], props.span)));
    // Baidu's week starts with 0 for Sunday.
    let from_monday = |day: Expr| {
        day.clone().apply(Op::ToNumber).equals(0).choose(day.constant(7), day.apply(Op::ToNumber))
    };
    let schedule = Schedule {
        labels: labels(lifter, props),
        weekdays: lifter.fold(days.map_items(from_monday)),
        hours: lifter.fold(hours.map_items(|hour| hour.apply(Op::ToNumber))),
        days: props.take_or("retention_days", Schedule::FOR_EVER).apply(Op::ToNumber),
        volumes: lifter.each(props.list("volume_ids")).into_iter().map(|each| each.map(Link)).collect(),
    };
    lifter.add(schedule, ID);
}
