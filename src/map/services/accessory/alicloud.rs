//! Key pairs and volumes.

use super::lower::{KEY_NAME, LowerAccessories, key_halves};
use super::{KeyPair, Volume};
use crate::ir::Expr;
use crate::map::clouds::alibaba::{LEAST_GIGABYTES, zone_at};
use crate::map::clouds::alicloud::{Alicloud, labelled};
use crate::map::clouds::{billing, disks, names, zones};
use crate::map::model::{Attribute, Attributes, LowerContext};

impl LowerAccessories for Alicloud {
    fn key_pair(
        &self,
        KeyPair { mut labels, public_key }: KeyPair,
        out: &mut LowerContext,
    ) -> Option<Attributes> {
        out.lose(labels.description.take(), "the description of a key pair");
        labels.name = Some(names::required(labels.name, &KEY_NAME, out));
        let (public_key, private) = key_halves(public_key, out);
        let mut key = labelled("alicloud_ecs_key_pair", "key_pair_name", labels, out);
        key.set("public_key", public_key);
        Some([out.emit_with(key, &[(Attribute::Id, "key_pair_name")]), private].concat())
    }

    fn volume(
        &self,
        Volume { labels, disk, zone, server, subnet: _, billing }: Volume,
        out: &mut LowerContext,
    ) -> Attributes {
        out.lose(server.map(|server| server.0), "the server of a new disk");
        billing::stay_postpaid(billing, out);
        let mut volume = labelled("alicloud_ecs_disk", "disk_name", labels, out);
        volume.set("zone_id", zones::required(zone, &zone_at, out));
        volume.set("category", disks::class(disk.class, out));
        volume.set("size", disks::gigabytes(disk.gigabytes, LEAST_GIGABYTES, out));
        out.emit_with(volume, &[(Attribute::Id, "id")])
    }

    fn mount(&self, volume: Expr, server: Expr, out: &mut LowerContext) -> Option<()> {
        let mut attachment = out.begin("alicloud_ecs_disk_attachment");
        attachment.set("disk_id", volume);
        attachment.set("instance_id", server);
        out.emit(attachment);
        Some(())
    }
}
