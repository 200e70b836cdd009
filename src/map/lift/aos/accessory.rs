//! AOS key pairs and disks.

use super::server::disk;
use super::{Lifter, Lifts, described, labels};
use crate::map::engine::props::Props;
use crate::map::model::Cardinality::{All, First};
use crate::map::model::{Attribute, Billing, Concept, KeyPair, Volume};

pub const LIFTS: Lifts =
    &[("HuaweiCloud.ECS.KeyPair", key_pair), ("HuaweiCloud.EVS.NonSharedVolume", volume)];

fn key_pair(lifter: &mut Lifter<'_, '_>, props: &mut Props) {
    props.approximate("bucketName", "the private key is not put into a bucket");
    let key_pair = KeyPair { labels: labels(lifter, props), public_key: None };
    lifter.add(
        Concept::KeyPair(key_pair.into()),
        &[("refID", Attribute::Id, First), ("refName", Attribute::Id, First)],
    );
}

fn volume(lifter: &mut Lifter<'_, '_>, props: &mut Props) {
    lifter.idle_if(props, "passthrough", &["false"]);
    let volume = Volume {
        labels: described(lifter, props),
        disk: disk(lifter, props),
        zone: lifter.zone(props.take("availabilityZone")),
        server: None,
        subnet: None,
        billing: Billing::postpaid(props.span),
    };
    lifter.add(
        Concept::Volume(volume.into()),
        &[("refID", Attribute::Id, First), ("volumeIDs", Attribute::Id, All)],
    );
}
