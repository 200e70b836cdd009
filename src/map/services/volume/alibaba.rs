//! Volumes on Alibaba Cloud.

use super::write::Writer;
use super::{Mount, Volume};
use crate::ir::{Expr, Resource};
use crate::map::clouds::alibaba::{Alibaba, LEAST_GIGABYTES, labels, zone_at};
use crate::map::clouds::billing::Billing;
use crate::map::clouds::draft::Draft;
use crate::map::clouds::{disks, zones};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::Id;
use crate::map::model::Cardinality::First;
use crate::map::model::{Attributes, Lifter, Link, LowerContext, Readers};
use crate::map::services::server::alibaba::disk;

pub const ROS: Readers = &[("ALIYUN::ECS::Disk", volume), ("ALIYUN::ECS::DiskAttachment", mount)];

fn volume(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "DeleteAutoSnapshot", &["false"]);
    lifter.no_effect_if(props, "MultiAttach", &["Disabled"]);
    let volume = Volume {
        labels: labels(lifter, props, "DiskName"),
        disk: disk(lifter, props, "DiskCategory", ""),
        zone: zones::read(lifter, props.take("ZoneId")),
        server: lifter.link(props, "InstanceId"),
        subnet: None,
        billing: Billing::postpaid(props.span),
    };
    lifter.add(volume, &[("Ref", Id, First), ("DiskId", Id, First)]);
}

fn mount(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("Device", "the target's cloud names the device");
    props.inert("DeleteAutoSnapshot", "the result takes no snapshots");
    lifter.no_effect_if(props, "InstanceType", &["ECS"]);
    for name in ["DeleteWithInstance", "Bootable"] {
        lifter.no_effect_if(props, name, &["false"]);
    }
    let [volume, server] = ["DiskId", "InstanceId"].map(|name| Link(lifter.required_text(props, name)));
    lifter.add(Mount { volume, server }, &[("Ref", Id, First), ("DiskId", Id, First)]);
}

impl Writer for Alibaba {
    fn volume(&self, volume: &mut Volume, out: &mut LowerContext) -> Attributes {
        let mut disk = Draft::labelled("ALIYUN::ECS::Disk", "DiskName", &mut volume.labels, out);
        disk.set("ZoneId", zones::required(volume.zone.take(), &zone_at, out));
        disk.set("DiskCategory", disks::class(volume.disk.class.take(), out));
        disk.set("Size", disks::gigabytes(volume.disk.gigabytes.take(), LEAST_GIGABYTES, out));
        disk.set("SnapshotId", volume.disk.take_snapshot(out));
        if let Some(encryption) = volume.disk.encryption.take() {
            disk.set("KMSKeyId", encryption.named_key(out));
            disk.set("Encrypted", encryption.when);
        }
        disk.emit_with(&[(Id, "DiskId")], out)
    }

    fn mount(&self, volume: Expr, server: Expr, out: &LowerContext) -> Option<Resource> {
        let mut attachment = Draft::begin("ALIYUN::ECS::DiskAttachment", out);
        attachment.set("DiskId", volume);
        attachment.set("InstanceId", server);
        Some(attachment.resource)
    }
}
