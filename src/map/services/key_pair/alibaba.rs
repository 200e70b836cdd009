//! Key pairs on Alibaba Cloud.

use super::KeyPair;
use super::write::{KEY_NAME, Writer, key_halves};
use crate::map::clouds::alibaba::{Alibaba, labels};
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::clouds::names;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, PrivateKey};
use crate::map::model::Cardinality::First;
use crate::map::model::{Attributes, Lifter, LowerContext, Readers};

pub const ROS: Readers = &[("ALIYUN::ECS::SSHKeyPair", key_pair)];

fn key_pair(lifter: &mut Lifter, props: &mut Props) {
    let key_pair = KeyPair {
        labels: labels(lifter, props, "KeyPairName"),
        public_key: lifter.text(props, "PublicKeyBody"),
    };
    lifter.add(
        key_pair,
        &[("Ref", Id, First), ("KeyPairName", Id, First), ("PrivateKeyBody", PrivateKey, First)],
    );
}

impl Writer for Alibaba {
    fn key_pair(&self, key_pair: &mut KeyPair, out: &mut LowerContext) -> Attributes {
        let mut key = Draft::begin("ALIYUN::ECS::SSHKeyPair", out);
        key.set("KeyPairName", names::required(key_pair.labels.name.take(), &KEY_NAME, out));
        key.set("Tags", key_pair.labels.tags.take());
        // ROS generates a missing key by itself.
        if is_ros(out) {
            key.set("PublicKeyBody", key_pair.public_key.take());
            return key.emit_with(&[(Id, "KeyPairName"), (PrivateKey, "PrivateKeyBody")], out);
        }
        let (public_key, private) = key_halves(key_pair.public_key.take(), out);
        key.set("PublicKeyBody", public_key);
        [key.emit_with(&[(Id, "KeyPairName")], out), private].concat()
    }
}
