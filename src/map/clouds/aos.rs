//! Huawei AOS.

use super::names::{self, NameLimit};
use crate::ir::{Expr, Resource};
use crate::map::model::{Attribute, Labels, LowerContext};

pub struct Aos;

pub const ID_AND_NAME: &[(Attribute, &str)] = &[(Attribute::Id, "refID"), (Attribute::Name, "refName")];

pub fn name(labels: Labels, limit: &NameLimit, out: &mut LowerContext<'_, '_>) -> Expr {
    let Labels { name, description, tags } = labels;
    out.lose(description, "a description");
    out.lose(tags, "tags");
    names::required(name, limit, out)
}

pub fn labelled(
    type_name: &str,
    labels: Labels,
    limit: &NameLimit,
    out: &mut LowerContext<'_, '_>,
) -> Resource {
    let mut resource = out.begin(type_name);
    resource.set("name", name(labels, limit, out));
    resource
}
