//! Huawei AOS.

mod accessory;
mod balancer;
mod cluster;
mod nat;
mod network;
mod server;
mod sql;
mod storage;

use super::{Lifter, Lifts};
use crate::map::engine::props::Props;
use crate::map::model::Cardinality::First;
use crate::map::model::{Attribute, Export, Labels};

pub(super) const LIFTS: &[Lifts] = &[
    network::LIFTS,
    nat::LIFTS,
    balancer::LIFTS,
    server::LIFTS,
    accessory::LIFTS,
    sql::LIFTS,
    storage::LIFTS,
    cluster::LIFTS,
];

const ID_AND_NAME: &[Export] = &[("refID", Attribute::Id, First), ("refName", Attribute::Name, First)];

/// The attributes of a public address, for its id and for itself.
const ADDRESS_TWINS: &[[&str; 2]] = &[["refID", "refIP"], ["idList", "ipList"]];

fn labels(lifter: &mut Lifter<'_, '_>, props: &mut Props) -> Labels {
    Labels { name: lifter.text(props, "name"), ..Labels::default() }
}

fn described(lifter: &mut Lifter<'_, '_>, props: &mut Props) -> Labels {
    Labels { description: lifter.text(props, "description"), ..labels(lifter, props) }
}
