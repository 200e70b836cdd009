//! Key pairs and volumes.

use super::server::zone_of_subnet;
use super::{Baiducloud, LEAST_DATA_GIGABYTES, labelled, zone_at};
use crate::ir::Expr;
use crate::map::lower::accessory::LowerAccessories;
use crate::map::lower::{Attributes, LowerContext};
use crate::map::model::{Attribute, KeyPair, Link, Volume};

impl LowerAccessories for Baiducloud {
    fn key_pair(
        &self,
        KeyPair { mut labels, public_key }: KeyPair,
        out: &mut LowerContext<'_, '_>,
    ) -> Option<Attributes> {
        out.lose(labels.tags.take(), "the tags of a key pair");
        let (public_key, private) = out.keys(public_key);
        let mut key = labelled("baiducloud_bcc_key_pair", labels, out);
        key.set("public_key", public_key);
        Some([out.emit_with(key, &[(Attribute::Id, "id")]), private].concat())
    }

    fn volume(
        &self,
        Volume { labels, disk, zone, server, subnet, billing }: Volume,
        out: &mut LowerContext<'_, '_>,
    ) -> Attributes {
        out.stay_postpaid(billing);
        let mut volume = labelled("baiducloud_cds", labels, out);
        let zone = match subnet {
            Some(subnet) => {
                out.omit(Some(zone.written), "the subnet of its server decides the zone");
                zone_of_subnet(&Link(out.required_id(Some(subnet), "subnet")), out)
            }
            None => out.required_zone(zone, &zone_at),
        };
        volume.set("zone_name", zone);
        volume.set("storage_type", out.disk_class(disk.class));
        volume.set("disk_size_in_gb", out.gigabytes(disk.gigabytes, LEAST_DATA_GIGABYTES));
        volume.set("instance_id", server.map(|server| out.id(server, "server")));
        volume.set_value("payment_timing", "Postpaid");
        out.emit_with(volume, &[(Attribute::Id, "id")])
    }

    fn mount(&self, volume: Expr, server: Expr, out: &mut LowerContext<'_, '_>) -> Option<()> {
        let mut attachment = out.begin("baiducloud_cds_attachment");
        attachment.set("cds_id", volume);
        attachment.set("instance_id", server);
        out.emit(attachment);
        Some(())
    }
}
