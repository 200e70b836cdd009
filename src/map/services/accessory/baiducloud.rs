//! Key pairs and volumes.

use super::lower::{LowerAccessories, key_halves};
use super::{KeyPair, Volume};
use crate::ir::Expr;
use crate::map::clouds::baiducloud::{Baiducloud, LEAST_DATA_GIGABYTES, labelled, zone_at};
use crate::map::clouds::{billing, disks, zones};
use crate::map::model::{Attribute, Attributes, Link, LowerContext};
use crate::map::services::server::baiducloud::zone_of_subnet;

impl LowerAccessories for Baiducloud {
    fn key_pair(
        &self,
        KeyPair { mut labels, public_key }: KeyPair,
        out: &mut LowerContext,
    ) -> Option<Attributes> {
        out.lose(labels.tags.take(), "the tags of a key pair");
        let (public_key, private) = key_halves(public_key, out);
        let mut key = labelled("baiducloud_bcc_key_pair", labels, out);
        key.set("public_key", public_key);
        Some([out.emit_with(key, &[(Attribute::Id, "id")]), private].concat())
    }

    fn volume(
        &self,
        Volume { labels, disk, zone, server, subnet, billing }: Volume,
        out: &mut LowerContext,
    ) -> Attributes {
        billing::stay_postpaid(billing, out);
        let mut volume = labelled("baiducloud_cds", labels, out);
        let zone = match subnet {
            Some(subnet) => {
                out.omit(Some(zone.written), "the subnet of its server decides the zone");
                zone_of_subnet(&Link(out.required_id(Some(subnet), "subnet")), out)
            }
            None => zones::required(zone, &zone_at, out),
        };
        volume.set("zone_name", zone);
        volume.set("storage_type", disks::class(disk.class, out));
        volume.set("disk_size_in_gb", disks::gigabytes(disk.gigabytes, LEAST_DATA_GIGABYTES, out));
        volume.set("instance_id", server.map(|server| out.id(server, "server")));
        volume.set_value("payment_timing", "Postpaid");
        out.emit_with(volume, &[(Attribute::Id, "id")])
    }

    fn mount(&self, volume: Expr, server: Expr, out: &mut LowerContext) -> Option<()> {
        let mut attachment = out.begin("baiducloud_cds_attachment");
        attachment.set("cds_id", volume);
        attachment.set("instance_id", server);
        out.emit(attachment);
        Some(())
    }
}
