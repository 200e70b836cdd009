//! Key pairs and volumes.

use super::server::zone_of_subnet;
use super::{Baiducloud, LEAST_DATA_GIGABYTES, labelled, zone_at};
use crate::ir::Expr;
use crate::map::lower::accessory::LowerAccessories;
use crate::map::lower::{Facts, Site};
use crate::map::model::{Fact, KeyPair, Link, Volume};

impl LowerAccessories for Baiducloud {
    fn key_pair(
        &self,
        KeyPair { mut labels, public_key }: KeyPair,
        site: &mut Site<'_, '_>,
    ) -> Option<Facts> {
        site.lose(labels.tags.take(), "the tags of a key pair");
        let (public_key, private) = site.keys(public_key);
        let mut key = labelled("baiducloud_bcc_key_pair", labels, site);
        key.set("public_key", public_key);
        Some([site.emit_with(key, &[(Fact::Id, "id")]), private].concat())
    }

    fn volume(
        &self,
        Volume { labels, disk, zone, server, subnet, billing }: Volume,
        site: &mut Site<'_, '_>,
    ) -> Facts {
        site.stay_postpaid(billing);
        let mut volume = labelled("baiducloud_cds", labels, site);
        let zone = match subnet {
            Some(subnet) => {
                site.omit(Some(zone.written), "the subnet of its server decides the zone");
                zone_of_subnet(&Link(site.required_id(Some(subnet), "subnet")), site)
            }
            None => site.required_zone(zone, &zone_at),
        };
        volume.set("zone_name", zone);
        volume.set("storage_type", site.disk_class(disk.class));
        volume.set("disk_size_in_gb", site.gigabytes(disk.gigabytes, LEAST_DATA_GIGABYTES));
        volume.set("instance_id", server.map(|server| site.id(server, "server")));
        volume.set_value("payment_timing", "Postpaid");
        site.emit_with(volume, &[(Fact::Id, "id")])
    }

    fn mount(&self, volume: Expr, server: Expr, site: &mut Site<'_, '_>) -> Option<()> {
        let mut attachment = site.begin("baiducloud_cds_attachment");
        attachment.set("cds_id", volume);
        attachment.set("instance_id", server);
        site.emit(attachment);
        Some(())
    }
}
