//! Key pairs and volumes.

use super::lower::{KEY_NAME, LowerAccessories};
use super::{KeyPair, Volume};
use crate::ir::Expr;
use crate::map::clouds::alibaba::LEAST_GIGABYTES;
use crate::map::clouds::ros::{Ros, labelled};
use crate::map::clouds::{billing, disks, names, zones};
use crate::map::model::lower::choices::by_user;
use crate::map::model::{Attribute, Attributes, LowerContext};

impl LowerAccessories for Ros {
    fn key_pair(
        &self,
        KeyPair { mut labels, public_key }: KeyPair,
        out: &mut LowerContext,
    ) -> Option<Attributes> {
        out.lose(labels.description.take(), "the description of a key pair");
        labels.name = Some(names::required(labels.name, &KEY_NAME, out));
        let mut key = labelled("ALIYUN::ECS::SSHKeyPair", "KeyPairName", labels, out);
        key.set("PublicKeyBody", public_key);
        Some(out.emit_with(key, &[(Attribute::Id, "KeyPairName"), (Attribute::PrivateKey, "PrivateKeyBody")]))
    }

    fn volume(
        &self,
        Volume { labels, disk, zone, server, subnet: _, billing }: Volume,
        out: &mut LowerContext,
    ) -> Attributes {
        out.lose(server.map(|server| server.0), "the server of a new disk");
        billing::stay_postpaid(billing, out);
        let mut volume = labelled("ALIYUN::ECS::Disk", "DiskName", labels, out);
        volume.set("ZoneId", zones::required(zone, &by_user, out));
        volume.set("DiskCategory", disks::class(disk.class, out));
        volume.set("Size", disks::gigabytes(disk.gigabytes, LEAST_GIGABYTES, out));
        out.emit_with(volume, &[(Attribute::Id, "DiskId")])
    }

    fn mount(&self, volume: Expr, server: Expr, out: &mut LowerContext) -> Option<()> {
        let mut attachment = out.begin("ALIYUN::ECS::DiskAttachment");
        attachment.set("DiskId", volume);
        attachment.set("InstanceId", server);
        out.emit(attachment);
        Some(())
    }
}
