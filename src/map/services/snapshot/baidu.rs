//! Snapshots on Baidu AI Cloud. Only the COS format of 2019 has them, and the provider makes no images.

use std::mem::take;

use super::times::{numbers, with_sunday};
use super::write::Writer;
use super::{Image, Schedule, Snapshot};
use crate::ir::{Expr, Op, ResourceId};
use crate::map::clouds::baidu::NAME;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::names;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::Id;
use crate::map::model::Cardinality::First;
use crate::map::model::{Addition, Attributes, Labels, Lifter, Link, LowerContext, Readers};
use crate::report::Code;

pub const COS_2019: Readers = &[
    ("BCE::BCC::Snapshot", snapshot),
    ("BCE::BCC::Image", image),
    ("BCE::BCC::AutoSnapshotPolicy", schedule),
    ("BCE::BCC::AspAssociation", association),
];

fn snapshot(lifter: &mut Lifter, props: &mut Props) {
    let volume = Link(lifter.required_text(props, "VolumeId"));
    let is_server = |id: &ResourceId| lifter.cx.sources[id].type_name == "BCE::BCC::Instance";
    if volume.targets(&lifter.cx.env).iter().any(is_server) {
        return lifter.drop_resource(
            props,
            Code::UnsupportedFeature,
            "only Baidu names a system disk by its server",
        );
    }
    let (name, description) = (lifter.text(props, "SnapshotName"), lifter.text(props, "Desc"));
    let snapshot = Snapshot { labels: Labels { name, description, tags: None }, volume };
    lifter.add(snapshot, &[("Ref", Id, First), ("SnapshotId", Id, First)]);
}

fn image(lifter: &mut Lifter, props: &mut Props) {
    let server = lifter.link(props, "InstanceId");
    if server.is_some() {
        props.inert("SnapshotId", "the image is made of the server");
    }
    let labels = Labels { name: lifter.text(props, "ImageName"), ..Labels::default() };
    let image = Image { labels, server, snapshot: lifter.link(props, "SnapshotId") };
    lifter.add(image, &[("Ref", Id, First), ("ImageId", Id, First)]);
}

fn schedule(lifter: &mut Lifter, props: &mut Props) {
    let schedule = Schedule {
        labels: Labels { name: lifter.text(props, "Name"), ..Labels::default() },
        weekdays: lifter.fold(with_sunday(numbers(lifter, props, "RepeatWeekdays"), 0, 7)),
        hours: numbers(lifter, props, "TimePoints"),
        days: props.take_or("RetentionDays", Schedule::FOR_EVER).apply(Op::ToNumber),
        volumes: Vec::new(),
    };
    lifter.add(schedule, &[("Ref", Id, First), ("AspId", Id, First)]);
}

fn association(lifter: &mut Lifter, props: &mut Props) {
    let (schedule, volumes) = (lifter.required_text(props, "AspId"), lifter.each(props.list("Volumes")));
    lifter.add(Addition::<Schedule>::new(schedule, volumes), &[]);
}

impl Writer for Baiducloud {
    fn snapshot(&self, labels: &mut Labels, volume: Expr, out: &mut LowerContext) -> Attributes {
        let mut snapshot = out.begin("baiducloud_snapshot");
        snapshot.set("name", names::required(labels.name.take(), &NAME, out));
        snapshot.set("description", labels.description.take());
        snapshot.set("volume_id", volume);
        out.emit_with(snapshot, &[(Id, "id")])
    }

    fn schedule(&self, schedule: &mut Schedule, out: &mut LowerContext) -> Option<Attributes> {
        let mut policy = out.begin("baiducloud_auto_snapshot_policy");
        policy.set("name", names::required(schedule.labels.name.take(), &NAME, out));
        policy.set("repeat_weekdays", with_sunday(schedule.weekdays.take(), 7, 0));
        policy.set("time_points", schedule.hours.take());
        policy.set("retention_days", schedule.days.take());
        policy.set("volume_ids", out.ids(take(&mut schedule.volumes), "disk", |id| id));
        Some(out.emit_with(policy, &[(Id, "id")]))
    }
}
