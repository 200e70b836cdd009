//! Key pairs and volumes.

use super::{Alicloud, labelled, zone_at};
use crate::ir::Expr;
use crate::map::lower::accessory::{KEY_NAME, LowerAccessories};
use crate::map::lower::alibaba::LEAST_GIGABYTES;
use crate::map::lower::{Attributes, LowerContext};
use crate::map::model::{Attribute, KeyPair, Volume};

impl LowerAccessories for Alicloud {
    fn key_pair(
        &self,
        KeyPair { mut labels, public_key }: KeyPair,
        out: &mut LowerContext<'_, '_>,
    ) -> Option<Attributes> {
        out.lose(labels.description.take(), "the description of a key pair");
        labels.name = Some(out.required_name(labels.name, &KEY_NAME));
        let (public_key, private) = out.keys(public_key);
        let mut key = labelled("alicloud_ecs_key_pair", "key_pair_name", labels, out);
        key.set("public_key", public_key);
        Some([out.emit_with(key, &[(Attribute::Id, "key_pair_name")]), private].concat())
    }

    fn volume(
        &self,
        Volume { labels, disk, zone, server, subnet: _, billing }: Volume,
        out: &mut LowerContext<'_, '_>,
    ) -> Attributes {
        out.lose(server.map(|server| server.0), "the server of a new disk");
        out.stay_postpaid(billing);
        let mut volume = labelled("alicloud_ecs_disk", "disk_name", labels, out);
        volume.set("zone_id", out.required_zone(zone, &zone_at));
        volume.set("category", out.disk_class(disk.class));
        volume.set("size", out.gigabytes(disk.gigabytes, LEAST_GIGABYTES));
        out.emit_with(volume, &[(Attribute::Id, "id")])
    }

    fn mount(&self, volume: Expr, server: Expr, out: &mut LowerContext<'_, '_>) -> Option<()> {
        let mut attachment = out.begin("alicloud_ecs_disk_attachment");
        attachment.set("disk_id", volume);
        attachment.set("instance_id", server);
        out.emit(attachment);
        Some(())
    }
}
