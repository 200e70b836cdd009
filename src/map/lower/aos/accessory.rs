//! Volumes. AOS can neither import a key nor attach a disk to a server that exists.

use super::{Aos, labelled};
use crate::ir::Expr;
use crate::map::lower::accessory::LowerAccessories;
use crate::map::lower::huawei::{LEAST_DATA_GIGABYTES, NAME};
use crate::map::lower::values::by_user;
use crate::map::lower::{Attributes, LowerContext};
use crate::map::model::{KeyPair, Volume};

impl LowerAccessories for Aos {
    fn key_pair(&self, _: KeyPair, _: &mut LowerContext<'_, '_>) -> Option<Attributes> {
        None
    }

    fn volume(
        &self,
        Volume { mut labels, disk, zone, server, subnet: _, billing }: Volume,
        out: &mut LowerContext<'_, '_>,
    ) -> Attributes {
        out.lose(server.map(|server| server.0), "the server of a new disk");
        out.stay_postpaid(billing);
        let description = labels.description.take();
        let mut volume = labelled("HuaweiCloud.EVS.NonSharedVolume", labels, &NAME, out);
        volume.set("description", description);
        volume.set("availabilityZone", out.required_zone(zone, &by_user));
        volume.set("volumeType", out.disk_class(disk.class));
        volume.set("size", out.gigabytes(disk.gigabytes, LEAST_DATA_GIGABYTES));
        // No document says what shape its one attribute has.
        out.emit_with(volume, &[])
    }

    fn mount(&self, _: Expr, _: Expr, _: &mut LowerContext<'_, '_>) -> Option<()> {
        None
    }
}
