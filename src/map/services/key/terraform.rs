//! Reads keys from the huaweicloud provider.

use super::Key;
use crate::ir::Op;
use crate::map::clouds::providers::fixed_word;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::Id;
use crate::map::model::Cardinality::First;
use crate::map::model::{Each, Labels, Lifter, Readers};
use crate::report::Code;

pub const HUAWEI: Readers = &[("huaweicloud_kms_key", key)];

fn key(lifter: &mut Lifter, props: &mut Props) {
    let usual = [("key_algorithm", "AES_256"), ("key_usage", "ENCRYPT_DECRYPT"), ("origin", "kms")];
    if usual
        .into_iter()
        .any(|(name, usual)| fixed_word(lifter, props, name).is_some_and(|word| word != usual))
    {
        return lifter.drop_resource(
            props,
            Code::DroppedResource,
            "only a key for AES-256 that the cloud makes is carried over",
        );
    }
    lifter.report(
        Code::Equivalent,
        props.span,
        "the key is a new one, and cannot decrypt what the old one has encrypted",
    );
    let rotates = lifter.switch(props, "rotation_enabled", false);
    let rotation_days = lifter.fold(props.take_or("rotation_interval", 365).only_if(rotates));
    let key = Key {
        labels: Labels {
            name: None,
            description: lifter.text(props, "key_description"),
            tags: props.take("tags"),
        },
        aliases: Vec::from_iter(lifter.text(props, "key_alias").map(Each::one)),
        is_enabled: lifter.switch(props, "is_enabled", true),
        rotation_days: Some(rotation_days).filter(|days| !days.is_nothing()),
        pending_days: props.take_or("pending_days", "7").apply(Op::ToNumber),
    };
    lifter.add(key, &[("id", Id, First), ("key_id", Id, First)]);
}
