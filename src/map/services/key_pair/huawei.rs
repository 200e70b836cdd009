//! Key pairs on Huawei Cloud. AOS cannot import a key, and so has no writer.

use super::KeyPair;
use super::write::{KEY_NAME, Writer, key_halves};
use crate::map::clouds::aos::labels;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::names;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::Id;
use crate::map::model::Cardinality::First;
use crate::map::model::{Attributes, Lifter, LowerContext, Readers};

pub const AOS: Readers = &[("HuaweiCloud.ECS.KeyPair", key_pair)];

fn key_pair(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("bucketName", "the private key is not put into a bucket");
    let key_pair = KeyPair { labels: labels(lifter, props), public_key: None };
    lifter.add(key_pair, &[("refID", Id, First), ("refName", Id, First)]);
}

impl Writer for Huaweicloud {
    fn key_pair(&self, key_pair: &mut KeyPair, out: &mut LowerContext) -> Attributes {
        let (public_key, private) = key_halves(key_pair.public_key.take(), out);
        let mut key = out.begin("huaweicloud_kps_keypair");
        key.set("name", names::required(key_pair.labels.name.take(), &KEY_NAME, out));
        key.set("description", key_pair.labels.description.take());
        key.set("public_key", public_key);
        [out.emit_with(key, &[(Id, "name")]), private].concat()
    }
}
