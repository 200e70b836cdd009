//! Key pairs and volumes.

use super::{Ros, labelled};
use crate::ir::Expr;
use crate::map::lower::accessory::{KEY_NAME, LowerAccessories};
use crate::map::lower::alibaba::LEAST_GIGABYTES;
use crate::map::lower::values::by_user;
use crate::map::lower::{Facts, Site};
use crate::map::model::{Fact, KeyPair, Volume};

impl LowerAccessories for Ros {
    fn key_pair(
        &self,
        KeyPair { mut labels, public_key }: KeyPair,
        site: &mut Site<'_, '_>,
    ) -> Option<Facts> {
        site.lose(labels.description.take(), "the description of a key pair");
        labels.name = Some(site.required_name(labels.name, &KEY_NAME));
        let mut key = labelled("ALIYUN::ECS::SSHKeyPair", "KeyPairName", labels, site);
        key.set("PublicKeyBody", public_key);
        Some(site.emit_with(key, &[(Fact::Id, "KeyPairName"), (Fact::PrivateKey, "PrivateKeyBody")]))
    }

    fn volume(
        &self,
        Volume { labels, disk, zone, server, subnet: _, billing }: Volume,
        site: &mut Site<'_, '_>,
    ) -> Facts {
        site.lose(server.map(|server| server.0), "the server of a new disk");
        site.stay_postpaid(billing);
        let mut volume = labelled("ALIYUN::ECS::Disk", "DiskName", labels, site);
        volume.set("ZoneId", site.required_zone(zone, &by_user));
        volume.set("DiskCategory", site.disk_class(disk.class));
        volume.set("Size", site.gigabytes(disk.gigabytes, LEAST_GIGABYTES));
        site.emit_with(volume, &[(Fact::Id, "DiskId")])
    }

    fn mount(&self, volume: Expr, server: Expr, site: &mut Site<'_, '_>) -> Option<()> {
        let mut attachment = site.begin("ALIYUN::ECS::DiskAttachment");
        attachment.set("DiskId", volume);
        attachment.set("InstanceId", server);
        site.emit(attachment);
        Some(())
    }
}
