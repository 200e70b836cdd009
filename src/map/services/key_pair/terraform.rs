//! Reads key pairs from the huaweicloud and baiducloud providers.

use super::KeyPair;
use crate::map::clouds::providers::labels;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::Id;
use crate::map::model::Cardinality::First;
use crate::map::model::{Lifter, Readers};

pub const HUAWEI: Readers = &[("huaweicloud_kps_keypair", key_pair)];
pub const BAIDU: Readers = &[("baiducloud_bcc_key_pair", key_pair)];

fn key_pair(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("scope", "every user of the account can use the key pair");
    let key_pair = KeyPair { labels: labels(lifter, props), public_key: lifter.text(props, "public_key") };
    lifter.add(key_pair, &[("id", Id, First), ("name", Id, First)]);
}
