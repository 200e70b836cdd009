//! Huawei AOS.

use crate::map::engine::props::Props;
use crate::map::model::attribute::Cardinality::First;
use crate::map::model::{Attribute, Export, Labels, Lifter};

pub const ID_AND_NAME: &[Export] = &[("refID", Attribute::Id, First), ("refName", Attribute::Name, First)];

/// The attributes of a public address, for its id and for itself.
pub const ADDRESS_TWINS: &[[&str; 2]] = &[["refID", "refIP"], ["idList", "ipList"]];

pub fn labels(lifter: &mut Lifter<'_, '_>, props: &mut Props) -> Labels {
    Labels { name: lifter.text(props, "name"), ..Labels::default() }
}

pub fn described(lifter: &mut Lifter<'_, '_>, props: &mut Props) -> Labels {
    Labels { description: lifter.text(props, "description"), ..labels(lifter, props) }
}
