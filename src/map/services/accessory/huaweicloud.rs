//! Key pairs and volumes.

use super::lower::{KEY_NAME, LowerAccessories, key_halves};
use super::{KeyPair, Volume};
use crate::ir::Expr;
use crate::map::clouds::huawei::{LEAST_DATA_GIGABYTES, NAME};
use crate::map::clouds::huaweicloud::{Huaweicloud, bill, labelled, zone_at};
use crate::map::clouds::{disks, zones};
use crate::map::model::{Attribute, Attributes, LowerContext};

impl LowerAccessories for Huaweicloud {
    fn key_pair(
        &self,
        KeyPair { mut labels, public_key }: KeyPair,
        out: &mut LowerContext,
    ) -> Option<Attributes> {
        out.lose(labels.tags.take(), "the tags of a key pair");
        let (public_key, private) = key_halves(public_key, out);
        let mut key = labelled("huaweicloud_kps_keypair", labels, &KEY_NAME, out);
        key.set("public_key", public_key);
        Some([out.emit_with(key, &[(Attribute::Id, "name")]), private].concat())
    }

    fn volume(
        &self,
        Volume { labels, disk, zone, server, subnet: _, billing }: Volume,
        out: &mut LowerContext,
    ) -> Attributes {
        let mut volume = labelled("huaweicloud_evs_volume", labels, &NAME, out);
        volume.set("availability_zone", zones::required(zone, &zone_at, out));
        volume.set("volume_type", disks::class(disk.class, out));
        volume.set("size", disks::gigabytes(disk.gigabytes, LEAST_DATA_GIGABYTES, out));
        volume.set("server_id", server.map(|server| out.id(server, "server")));
        bill(&mut volume, &billing, out);
        out.emit_with(volume, &[(Attribute::Id, "id")])
    }

    fn mount(&self, volume: Expr, server: Expr, out: &mut LowerContext) -> Option<()> {
        let mut attachment = out.begin("huaweicloud_compute_volume_attach");
        attachment.set("volume_id", volume);
        attachment.set("instance_id", server);
        out.emit(attachment);
        Some(())
    }
}
