//! Snapshots and custom images on Alibaba Cloud.

use std::mem::take;

use super::times::numbers;
use super::write::Writer;
use super::{Image, Schedule, Snapshot};
use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::{Alibaba, labels};
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::Id;
use crate::map::model::Cardinality::First;
use crate::map::model::{Attributes, Labels, Lifter, Link, LowerContext, Readers, find};

pub const ROS: Readers = &[
    ("ALIYUN::ECS::Snapshot", snapshot),
    ("ALIYUN::ECS::CustomImage", image),
    ("ALIYUN::ECS::AutoSnapshotPolicy", schedule),
];

fn snapshot(lifter: &mut Lifter, props: &mut Props) {
    props.inert("Timeout", "the target waits for the snapshot by itself");
    lifter.no_effect_if(props, "InstantAccess", &["false"]);
    let volume = Link(lifter.required_text(props, "DiskId"));
    let snapshot = Snapshot { labels: labels(lifter, props, "SnapshotName"), volume };
    lifter.add(snapshot, &[("Ref", Id, First), ("SnapshotId", Id, First)]);
}

fn image(lifter: &mut Lifter, props: &mut Props) {
    props.all_inert(&["Architecture", "Platform", "BootMode"], "the image has that of its origin");
    let image = Image {
        labels: Labels {
            tags: lifter.tags(props, "Tag", ["Key", "Value"]),
            ..labels(lifter, props, "ImageName")
        },
        server: lifter.link(props, "InstanceId"),
        snapshot: lifter.link(props, "SnapshotId"),
    };
    lifter.add(image, &[("Ref", Id, First), ("ImageId", Id, First)]);
}

fn schedule(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "EnableCrossRegionCopy", &["false"]);
    let schedule = Schedule {
        labels: labels(lifter, props, "AutoSnapshotPolicyName"),
        weekdays: numbers(lifter, props, "RepeatWeekdays"),
        hours: numbers(lifter, props, "TimePoints"),
        days: props.take_or("RetentionDays", Schedule::FOR_EVER).apply(Op::ToNumber),
        volumes: lifter.each(props.list("DiskIds")).into_iter().map(|each| each.map(Link)).collect(),
    };
    lifter.add(schedule, &[("Ref", Id, First), ("AutoSnapshotPolicyId", Id, First)]);
}

impl Writer for Alibaba {
    fn snapshot(&self, labels: &mut Labels, volume: Expr, out: &mut LowerContext) -> Attributes {
        let mut snapshot = Draft::labelled("ALIYUN::ECS::Snapshot", "SnapshotName", labels, out);
        snapshot.set("DiskId", volume);
        snapshot.emit_with(&[(Id, "SnapshotId")], out)
    }

    fn image(&self, image: &mut Image, out: &mut LowerContext) -> Option<Attributes> {
        let mut draft = Draft::begin("ALIYUN::ECS::CustomImage", out);
        draft.set("ImageName", image.labels.name.take());
        draft.set("Description", image.labels.description.take());
        draft.set("Tag", image.labels.tags.take());
        match image.server.take() {
            Some(server) => draft.set("InstanceId", out.required_id(Some(server), "server")),
            None => draft.set("SnapshotId", out.required_id(image.snapshot.take(), "snapshot")),
        }
        Some(draft.emit_with(&[(Id, "ImageId")], out))
    }

    fn schedule(&self, schedule: &mut Schedule, out: &mut LowerContext) -> Option<Attributes> {
        let mut policy = Draft::begin("ALIYUN::ECS::AutoSnapshotPolicy", out);
        policy.set("AutoSnapshotPolicyName", schedule.labels.name.take());
        policy.set("Tags", schedule.labels.tags.take());
        policy.set("RepeatWeekdays", schedule.weekdays.take());
        policy.set("TimePoints", schedule.hours.take());
        policy.set("RetentionDays", schedule.days.take());
        if is_ros(out) {
            policy.set("DiskIds", out.ids(take(&mut schedule.volumes), "disk", |id| id));
        }
        let attributes = policy.emit_with(&[(Id, "AutoSnapshotPolicyId")], out);
        for volume in take(&mut schedule.volumes) {
            let role = format!("disk {}", out.role_for(&volume.item));
            let out = &mut out.item(&role, &volume);
            let mut attachment = out.begin("alicloud_ecs_auto_snapshot_policy_attachment");
            attachment.set("auto_snapshot_policy_id", find(&attributes, Id));
            attachment.set("disk_id", out.required_id(Some(volume.item), "disk"));
            out.emit(attachment);
        }
        Some(attributes)
    }
}
