//! Key pairs and volumes.

use super::{Ros, labelled};
use crate::ir::Expr;
use crate::map::lower::accessory::{KEY_NAME, LowerAccessories};
use crate::map::lower::alibaba::LEAST_GIGABYTES;
use crate::map::lower::values::by_user;
use crate::map::lower::{Attributes, LowerContext};
use crate::map::model::{Attribute, KeyPair, Volume};

impl LowerAccessories for Ros {
    fn key_pair(
        &self,
        KeyPair { mut labels, public_key }: KeyPair,
        out: &mut LowerContext<'_, '_>,
    ) -> Option<Attributes> {
        out.lose(labels.description.take(), "the description of a key pair");
        labels.name = Some(out.required_name(labels.name, &KEY_NAME));
        let mut key = labelled("ALIYUN::ECS::SSHKeyPair", "KeyPairName", labels, out);
        key.set("PublicKeyBody", public_key);
        Some(out.emit_with(key, &[(Attribute::Id, "KeyPairName"), (Attribute::PrivateKey, "PrivateKeyBody")]))
    }

    fn volume(
        &self,
        Volume { labels, disk, zone, server, subnet: _, billing }: Volume,
        out: &mut LowerContext<'_, '_>,
    ) -> Attributes {
        out.lose(server.map(|server| server.0), "the server of a new disk");
        out.stay_postpaid(billing);
        let mut volume = labelled("ALIYUN::ECS::Disk", "DiskName", labels, out);
        volume.set("ZoneId", out.required_zone(zone, &by_user));
        volume.set("DiskCategory", out.disk_class(disk.class));
        volume.set("Size", out.gigabytes(disk.gigabytes, LEAST_GIGABYTES));
        out.emit_with(volume, &[(Attribute::Id, "DiskId")])
    }

    fn mount(&self, volume: Expr, server: Expr, out: &mut LowerContext<'_, '_>) -> Option<()> {
        let mut attachment = out.begin("ALIYUN::ECS::DiskAttachment");
        attachment.set("DiskId", volume);
        attachment.set("InstanceId", server);
        out.emit(attachment);
        Some(())
    }
}
