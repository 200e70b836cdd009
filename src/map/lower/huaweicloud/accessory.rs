//! Key pairs and volumes.

use super::{Huaweicloud, bill, labelled, zone_at};
use crate::ir::Expr;
use crate::map::lower::accessory::{KEY_NAME, LowerAccessories};
use crate::map::lower::huawei::{LEAST_DATA_GIGABYTES, NAME};
use crate::map::lower::{Facts, Site};
use crate::map::model::{Fact, KeyPair, Volume};

impl LowerAccessories for Huaweicloud {
    fn key_pair(
        &self,
        KeyPair { mut labels, public_key }: KeyPair,
        site: &mut Site<'_, '_>,
    ) -> Option<Facts> {
        site.lose(labels.tags.take(), "the tags of a key pair");
        let (public_key, private) = site.keys(public_key);
        let mut key = labelled("huaweicloud_kps_keypair", labels, &KEY_NAME, site);
        key.set("public_key", public_key);
        Some([site.emit_with(key, &[(Fact::Id, "name")]), private].concat())
    }

    fn volume(
        &self,
        Volume { labels, disk, zone, server, subnet: _, billing }: Volume,
        site: &mut Site<'_, '_>,
    ) -> Facts {
        let mut volume = labelled("huaweicloud_evs_volume", labels, &NAME, site);
        volume.set("availability_zone", site.required_zone(zone, &zone_at));
        volume.set("volume_type", site.disk_class(disk.class));
        volume.set("size", site.gigabytes(disk.gigabytes, LEAST_DATA_GIGABYTES));
        volume.set("server_id", server.map(|server| site.id(server, "server")));
        bill(&mut volume, &billing, site);
        site.emit_with(volume, &[(Fact::Id, "id")])
    }

    fn mount(&self, volume: Expr, server: Expr, site: &mut Site<'_, '_>) -> Option<()> {
        let mut attachment = site.begin("huaweicloud_compute_volume_attach");
        attachment.set("volume_id", volume);
        attachment.set("instance_id", server);
        site.emit(attachment);
        Some(())
    }
}
