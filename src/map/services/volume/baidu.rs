//! Volumes on Baidu AI Cloud.

use super::write::Writer;
use super::{Mount, Volume};
use crate::ir::{Expr, Resource};
use crate::map::clouds::baidu::spelt;
use crate::map::clouds::baiducloud::{Baiducloud, LEAST_DATA_GIGABYTES, labelled, zone_at};
use crate::map::clouds::cos::{self, Cos};
use crate::map::clouds::disks::Disk;
use crate::map::clouds::{disks, zones};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::Id;
use crate::map::model::Cardinality::OneOrAll;
use crate::map::model::{Attributes, Lifter, Link, LowerContext, Readers};
use crate::map::services::server::baidu::zone_of_subnet;

pub const COS: Readers = &[("BCE::CDS::Instance", volume), ("BCE::BCC::CdsAttachment", mount)];
pub const COS_2019: Readers = &[("BCE::BCC::Volume", volume)];

fn volume(lifter: &mut Lifter, props: &mut Props) {
    let mut payment = props.nested(&spelt("billing", lifter.cx.source), &lifter.cx.env);
    let volume = Volume {
        labels: cos::labels(lifter, props, Some("description")),
        disk: Disk { snapshot: lifter.link(props, "SnapshotId"), ..cos::disk(lifter, props) },
        zone: cos::zone(lifter, props),
        server: None,
        subnet: None,
        billing: cos::billing(lifter, &mut payment),
    };
    let exports = &[
        ("Ref", Id, OneOrAll),
        ("id", Id, OneOrAll),
        ("volumeId", Id, OneOrAll),
        ("VolumeId", Id, OneOrAll),
    ];
    lifter.add_repeated(volume, lifter.repeat(props.take("PurchaseCount")), exports);
}

fn mount(lifter: &mut Lifter, props: &mut Props) {
    let [volume, server] = ["volumeId", "bccInstanceId"].map(|name| Link(lifter.required_text(props, name)));
    lifter.add(Mount { volume, server }, &[]);
}

impl Writer for Cos {
    fn volume(&self, volume: &mut Volume, out: &mut LowerContext) -> Attributes {
        let mut disk = cos::labelled("BCE::CDS::Instance", &mut volume.labels, out);
        disk.set("description", volume.labels.description.take());
        disk.set("zoneName", cos::zone_name(volume.zone.take(), out));
        disk.set("billing", Expr::record([cos::payment_timing(&mut volume.billing, out)], out.span()));
        let id = cos::emit_disk(disk, &mut volume.disk, out);
        if let Some(server) = volume.server.take() {
            let out = &mut out.part("attachment", out.cx.env.is_given(&server.0));
            let server = out.required_id(Some(server), "server");
            out.emit(cos::disk_attachment(id.clone(), server, out));
        }
        vec![(Id, id)]
    }

    fn mount(&self, volume: Expr, server: Expr, out: &LowerContext) -> Option<Resource> {
        Some(cos::disk_attachment(volume, server, out))
    }
}

impl Writer for Baiducloud {
    fn volume(&self, volume: &mut Volume, out: &mut LowerContext) -> Attributes {
        let mut disk = labelled("baiducloud_cds", volume.labels.take(), out);
        let zone = match volume.subnet.take() {
            Some(subnet) => {
                out.omit(Some(volume.zone.take().written), "the subnet of its server decides the zone");
                zone_of_subnet(&Link(out.required_id(Some(subnet), "subnet")), out)
            }
            None => zones::required(volume.zone.take(), &zone_at, out),
        };
        disk.set("zone_name", zone);
        disk.set("storage_type", disks::class(volume.disk.class.take(), out));
        disk.set(
            "disk_size_in_gb",
            disks::gigabytes(volume.disk.gigabytes.take(), LEAST_DATA_GIGABYTES, out),
        );
        disk.set("instance_id", volume.server.take().map(|server| out.id(server, "server")));
        disk.set("snapshot_id", volume.disk.take_snapshot(out));
        disk.set_value("payment_timing", "Postpaid");
        out.emit_with(disk, &[(Id, "id")])
    }

    fn mount(&self, volume: Expr, server: Expr, out: &LowerContext) -> Option<Resource> {
        let mut attachment = out.begin("baiducloud_cds_attachment");
        attachment.set("cds_id", volume);
        attachment.set("instance_id", server);
        Some(attachment)
    }
}
