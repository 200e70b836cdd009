//! ROS key pairs and disks, and what attaches things to servers.

use super::{KeyPair, Mount, Volume};
use crate::map::clouds::alibaba::labels;
use crate::map::clouds::billing::Billing;
use crate::map::clouds::zones;
use crate::map::engine::props::Props;
use crate::map::model::attribute::Cardinality::First;
use crate::map::model::{Attribute, Lifter, Link, Readers};
use crate::map::services::server::amendment::Change;
use crate::map::services::server::lift::amend;
use crate::map::services::server::read_ros::disk;

pub const READERS: Readers = &[
    ("ALIYUN::ECS::SSHKeyPair", key_pair),
    ("ALIYUN::ECS::SSHKeyPairAttachment", key_pair_attachment),
    ("ALIYUN::ECS::JoinSecurityGroup", membership),
    ("ALIYUN::ECS::Disk", volume),
    ("ALIYUN::ECS::DiskAttachment", mount),
];

fn key_pair(lifter: &mut Lifter, props: &mut Props) {
    let key_pair = KeyPair {
        labels: labels(lifter, props, "KeyPairName"),
        public_key: lifter.text(props, "PublicKeyBody"),
    };
    lifter.add(
        key_pair,
        &[
            ("Ref", Attribute::Id, First),
            ("KeyPairName", Attribute::Id, First),
            ("PrivateKeyBody", Attribute::PrivateKey, First),
        ],
    );
}

fn key_pair_attachment(lifter: &mut Lifter, props: &mut Props) {
    props.inert("AutoReboot", "the server has the key from its first boot");
    let key_pair = Link(lifter.needed(props, "KeyPairName"));
    amend(lifter, props.take("InstanceIds"), Change::KeyPair(key_pair), None);
}

fn membership(lifter: &mut Lifter, props: &mut Props) {
    let group = Link(lifter.needed(props, "SecurityGroupId"));
    let servers = props.take("InstanceIdList").or_else(|| props.take("InstanceId"));
    amend(lifter, servers, Change::Join(group), None);
}

fn volume(lifter: &mut Lifter, props: &mut Props) {
    for name in ["Encrypted", "BurstingEnabled", "DeleteAutoSnapshot"] {
        lifter.idle_if(props, name, &["false"]);
    }
    lifter.idle_if(props, "MultiAttach", &["Disabled"]);
    let volume = Volume {
        labels: labels(lifter, props, "DiskName"),
        disk: disk(lifter, props, "DiskCategory", ""),
        zone: zones::read(lifter, props.take("ZoneId")),
        server: lifter.link(props, "InstanceId"),
        subnet: None,
        billing: Billing::postpaid(props.span),
    };
    lifter.add(volume, &[("Ref", Attribute::Id, First), ("DiskId", Attribute::Id, First)]);
}

fn mount(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("Device", "the target's cloud names the device");
    props.inert("DeleteAutoSnapshot", "the result takes no snapshots");
    lifter.idle_if(props, "InstanceType", &["ECS"]);
    for name in ["DeleteWithInstance", "Bootable"] {
        lifter.idle_if(props, name, &["false"]);
    }
    let [volume, server] = ["DiskId", "InstanceId"].map(|name| Link(lifter.needed(props, name)));
    lifter.add(Mount { volume, server }, &[("Ref", Attribute::Id, First), ("DiskId", Attribute::Id, First)]);
}
