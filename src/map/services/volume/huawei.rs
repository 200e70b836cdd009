//! Volumes on Huawei Cloud. AOS cannot attach one to a server that exists.

use super::Volume;
use super::write::Writer;
use crate::ir::{Expr, Resource};
use crate::map::clouds::aos::{self, Aos, described};
use crate::map::clouds::billing::Billing;
use crate::map::clouds::disks::Disk;
use crate::map::clouds::huawei::{LEAST_DATA_GIGABYTES, NAME};
use crate::map::clouds::huaweicloud::{self, Huaweicloud, bill, zone_at};
use crate::map::clouds::{disks, zones};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::Id;
use crate::map::model::Cardinality::{All, First};
use crate::map::model::lower::choices::by_user;
use crate::map::model::{Attributes, Lifter, LowerContext, Readers};
use crate::map::services::server::huawei::disk;

pub const AOS: Readers = &[("HuaweiCloud.EVS.NonSharedVolume", volume)];

fn volume(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "passthrough", &["false"]);
    let volume = Volume {
        labels: described(lifter, props),
        disk: Disk { snapshot: lifter.link(props, "snapshotId"), ..disk(lifter, props) },
        zone: zones::read(lifter, props.take("availabilityZone")),
        server: None,
        subnet: None,
        billing: Billing::postpaid(props.span),
    };
    lifter.add(volume, &[("refID", Id, First), ("volumeIDs", Id, All)]);
}

impl Writer for Aos {
    fn volume(&self, volume: &mut Volume, out: &mut LowerContext) -> Attributes {
        let mut node = aos::named("HuaweiCloud.EVS.NonSharedVolume", &mut volume.labels, &NAME, out);
        node.set("description", volume.labels.description.take());
        node.set("availabilityZone", zones::required(volume.zone.take(), &by_user, out));
        node.set("volumeType", disks::class(volume.disk.class.take(), out));
        node.set("size", disks::gigabytes(volume.disk.gigabytes.take(), LEAST_DATA_GIGABYTES, out));
        node.set("snapshotId", volume.disk.take_snapshot(out));
        // No document says what shape its one attribute has.
        out.emit_with(node, &[])
    }
}

impl Writer for Huaweicloud {
    fn volume(&self, volume: &mut Volume, out: &mut LowerContext) -> Attributes {
        let mut disk = huaweicloud::labelled("huaweicloud_evs_volume", volume.labels.take(), &NAME, out);
        disk.set("availability_zone", zones::required(volume.zone.take(), &zone_at, out));
        disk.set("volume_type", disks::class(volume.disk.class.take(), out));
        disk.set("size", disks::gigabytes(volume.disk.gigabytes.take(), LEAST_DATA_GIGABYTES, out));
        disk.set("server_id", volume.server.take().map(|server| out.id(server, "server")));
        disk.set("snapshot_id", volume.disk.take_snapshot(out));
        disk.set("kms_id", volume.disk.encryption.take().map(|encryption| encryption.huawei_key(out)));
        bill(&mut disk, &volume.billing.take(), out);
        out.emit_with(disk, &[(Id, "id")])
    }

    fn mount(&self, volume: Expr, server: Expr, out: &LowerContext) -> Option<Resource> {
        let mut attachment = out.begin("huaweicloud_compute_volume_attach");
        attachment.set("volume_id", volume);
        attachment.set("instance_id", server);
        Some(attachment)
    }
}
