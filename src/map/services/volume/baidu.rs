//! Volumes on Baidu AI Cloud.

use super::Volume;
use super::write::Writer;
use crate::ir::{Expr, Resource};
use crate::map::clouds::baiducloud::{Baiducloud, LEAST_DATA_GIGABYTES, labelled, zone_at};
use crate::map::clouds::{disks, zones};
use crate::map::model::{Attribute, Attributes, Link, LowerContext};
use crate::map::services::server::baidu::zone_of_subnet;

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
        disk.set_value("payment_timing", "Postpaid");
        out.emit_with(disk, &[(Attribute::Id, "id")])
    }

    fn mount(&self, volume: Expr, server: Expr, out: &LowerContext) -> Option<Resource> {
        let mut attachment = out.begin("baiducloud_cds_attachment");
        attachment.set("cds_id", volume);
        attachment.set("instance_id", server);
        Some(attachment)
    }
}
