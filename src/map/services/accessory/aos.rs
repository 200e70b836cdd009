//! Volumes. AOS can neither import a key nor attach a disk to a server that exists.

use super::lower::LowerAccessories;
use super::{KeyPair, Volume};
use crate::ir::Expr;
use crate::map::clouds::aos::{Aos, labelled};
use crate::map::clouds::huawei::{LEAST_DATA_GIGABYTES, NAME};
use crate::map::clouds::{billing, disks, zones};
use crate::map::model::lower::choices::by_user;
use crate::map::model::{Attributes, LowerContext};

impl LowerAccessories for Aos {
    fn key_pair(&self, _: KeyPair, _: &mut LowerContext) -> Option<Attributes> {
        None
    }

    fn volume(
        &self,
        Volume { mut labels, disk, zone, server, subnet: _, billing }: Volume,
        out: &mut LowerContext,
    ) -> Attributes {
        out.lose(server.map(|server| server.0), "the server of a new disk");
        billing::stay_postpaid(billing, out);
        let description = labels.description.take();
        let mut volume = labelled("HuaweiCloud.EVS.NonSharedVolume", labels, &NAME, out);
        volume.set("description", description);
        volume.set("availabilityZone", zones::required(zone, &by_user, out));
        volume.set("volumeType", disks::class(disk.class, out));
        volume.set("size", disks::gigabytes(disk.gigabytes, LEAST_DATA_GIGABYTES, out));
        // No document says what shape its one attribute has.
        out.emit_with(volume, &[])
    }

    fn mount(&self, _: Expr, _: Expr, _: &mut LowerContext) -> Option<()> {
        None
    }
}
