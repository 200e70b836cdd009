//! AOS key pairs and disks.

use super::{KeyPair, Volume};
use crate::map::clouds::aos::{described, labels};
use crate::map::clouds::billing::Billing;
use crate::map::clouds::zones;
use crate::map::engine::props::Props;
use crate::map::model::attribute::Cardinality::{All, First};
use crate::map::model::{Attribute, Lifter, Readers};
use crate::map::services::server::read_aos::disk;

pub const READERS: Readers =
    &[("HuaweiCloud.ECS.KeyPair", key_pair), ("HuaweiCloud.EVS.NonSharedVolume", volume)];

fn key_pair(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("bucketName", "the private key is not put into a bucket");
    let key_pair = KeyPair { labels: labels(lifter, props), public_key: None };
    lifter.add(key_pair, &[("refID", Attribute::Id, First), ("refName", Attribute::Id, First)]);
}

fn volume(lifter: &mut Lifter, props: &mut Props) {
    lifter.idle_if(props, "passthrough", &["false"]);
    let volume = Volume {
        labels: described(lifter, props),
        disk: disk(lifter, props),
        zone: zones::read(lifter, props.take("availabilityZone")),
        server: None,
        subnet: None,
        billing: Billing::postpaid(props.span),
    };
    lifter.add(volume, &[("refID", Attribute::Id, First), ("volumeIDs", Attribute::Id, All)]);
}
