//! Key pairs and volumes.

use super::{Alicloud, labelled, zone_at};
use crate::ir::Expr;
use crate::map::lower::accessory::{KEY_NAME, LowerAccessories};
use crate::map::lower::alibaba::LEAST_GIGABYTES;
use crate::map::lower::{Facts, Site};
use crate::map::model::{Fact, KeyPair, Volume};

impl LowerAccessories for Alicloud {
    fn key_pair(
        &self,
        KeyPair { mut labels, public_key }: KeyPair,
        site: &mut Site<'_, '_>,
    ) -> Option<Facts> {
        site.lose(labels.description.take(), "the description of a key pair");
        labels.name = Some(site.required_name(labels.name, &KEY_NAME));
        let (public_key, private) = site.keys(public_key);
        let mut key = labelled("alicloud_ecs_key_pair", "key_pair_name", labels, site);
        key.set("public_key", public_key);
        Some([site.emit_with(key, &[(Fact::Id, "key_pair_name")]), private].concat())
    }

    fn volume(
        &self,
        Volume { labels, disk, zone, server, subnet: _, billing }: Volume,
        site: &mut Site<'_, '_>,
    ) -> Facts {
        site.lose(server.map(|server| server.0), "the server of a new disk");
        site.stay_postpaid(billing);
        let mut volume = labelled("alicloud_ecs_disk", "disk_name", labels, site);
        volume.set("zone_id", site.required_zone(zone, &zone_at));
        volume.set("category", site.disk_class(disk.class));
        volume.set("size", site.gigabytes(disk.gigabytes, LEAST_GIGABYTES));
        site.emit_with(volume, &[(Fact::Id, "id")])
    }

    fn mount(&self, volume: Expr, server: Expr, site: &mut Site<'_, '_>) -> Option<()> {
        let mut attachment = site.begin("alicloud_ecs_disk_attachment");
        attachment.set("disk_id", volume);
        attachment.set("instance_id", server);
        site.emit(attachment);
        Some(())
    }
}
