//! What the readers and writers of Huawei AOS share.

use super::names::{self, NameLimit};
use crate::ir::Resource;
use crate::map::engine::props::Props;
use crate::map::model::Cardinality::First;
use crate::map::model::{Attribute, Export, Labels, Lifter, LowerContext};

/// The writer for AOS.
pub struct Aos;

/// The attributes that most AOS types have, for a reader.
pub const EXPORTS: &[Export] = &[("refID", Attribute::Id, First), ("refName", Attribute::Name, First)];

/// The same for a writer.
pub const ID_AND_NAME: &[(Attribute, &str)] = &[(Attribute::Id, "refID"), (Attribute::Name, "refName")];

/// Pairs of attributes of a public address: its id, and its IP address.
pub const ADDRESS_TWINS: &[[&str; 2]] = &[["refID", "refIP"], ["idList", "ipList"]];

pub fn labels(lifter: &mut Lifter, props: &mut Props) -> Labels {
    Labels { name: lifter.text(props, "name"), ..Labels::default() }
}

pub fn described(lifter: &mut Lifter, props: &mut Props) -> Labels {
    Labels { description: lifter.text(props, "description"), ..labels(lifter, props) }
}

/// Begins a resource with the name that AOS requires.
pub fn named(type_name: &str, labels: &mut Labels, limit: &NameLimit, out: &mut LowerContext) -> Resource {
    let mut resource = out.begin(type_name);
    resource.set("name", names::required(labels.name.take(), limit, out));
    resource
}
