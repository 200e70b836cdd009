//! Key pairs and volumes.

use super::{Huaweicloud, bill, labelled, zone_at};
use crate::ir::Expr;
use crate::map::lower::accessory::{KEY_NAME, LowerAccessories};
use crate::map::lower::huawei::{LEAST_DATA_GIGABYTES, NAME};
use crate::map::lower::{Attributes, LowerContext};
use crate::map::model::{Attribute, KeyPair, Volume};

impl LowerAccessories for Huaweicloud {
    fn key_pair(
        &self,
        KeyPair { mut labels, public_key }: KeyPair,
        out: &mut LowerContext<'_, '_>,
    ) -> Option<Attributes> {
        out.lose(labels.tags.take(), "the tags of a key pair");
        let (public_key, private) = out.keys(public_key);
        let mut key = labelled("huaweicloud_kps_keypair", labels, &KEY_NAME, out);
        key.set("public_key", public_key);
        Some([out.emit_with(key, &[(Attribute::Id, "name")]), private].concat())
    }

    fn volume(
        &self,
        Volume { labels, disk, zone, server, subnet: _, billing }: Volume,
        out: &mut LowerContext<'_, '_>,
    ) -> Attributes {
        let mut volume = labelled("huaweicloud_evs_volume", labels, &NAME, out);
        volume.set("availability_zone", out.required_zone(zone, &zone_at));
        volume.set("volume_type", out.disk_class(disk.class));
        volume.set("size", out.gigabytes(disk.gigabytes, LEAST_DATA_GIGABYTES));
        volume.set("server_id", server.map(|server| out.id(server, "server")));
        bill(&mut volume, &billing, out);
        out.emit_with(volume, &[(Attribute::Id, "id")])
    }

    fn mount(&self, volume: Expr, server: Expr, out: &mut LowerContext<'_, '_>) -> Option<()> {
        let mut attachment = out.begin("huaweicloud_compute_volume_attach");
        attachment.set("volume_id", volume);
        attachment.set("instance_id", server);
        out.emit(attachment);
        Some(())
    }
}
