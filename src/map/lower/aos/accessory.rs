//! Volumes. AOS can neither import a key nor attach a disk to a server that exists.

use super::{Aos, labelled};
use crate::ir::Expr;
use crate::map::lower::accessory::LowerAccessories;
use crate::map::lower::huawei::{LEAST_DATA_GIGABYTES, NAME};
use crate::map::lower::values::by_user;
use crate::map::lower::{Facts, Site};
use crate::map::model::{KeyPair, Volume};

impl LowerAccessories for Aos {
    fn key_pair(&self, _: KeyPair, _: &mut Site<'_, '_>) -> Option<Facts> {
        None
    }

    fn volume(
        &self,
        Volume { mut labels, disk, zone, server, subnet: _, billing }: Volume,
        site: &mut Site<'_, '_>,
    ) -> Facts {
        site.lose(server.map(|server| server.0), "the server of a new disk");
        site.stay_postpaid(billing);
        let description = labels.description.take();
        let mut volume = labelled("HuaweiCloud.EVS.NonSharedVolume", labels, &NAME, site);
        volume.set("description", description);
        volume.set("availabilityZone", site.required_zone(zone, &by_user));
        volume.set("volumeType", site.disk_class(disk.class));
        volume.set("size", site.gigabytes(disk.gigabytes, LEAST_DATA_GIGABYTES));
        // No document says what shape its one attribute has.
        site.emit_with(volume, &[])
    }

    fn mount(&self, _: Expr, _: Expr, _: &mut Site<'_, '_>) -> Option<()> {
        None
    }
}
