//! Huawei AOS.

use crate::map::model::attribute::Cardinality::First;
use crate::map::model::{Attribute, Export};

pub const ID_AND_NAME: &[Export] = &[("refID", Attribute::Id, First), ("refName", Attribute::Name, First)];
