//! Huawei AOS.

mod accessory;
mod balancer;
mod data;
mod nat;
mod network;
mod server;

use super::accessory::LowerAccessories;
use super::balancer::LowerBalancers;
use super::data::LowerData;
use super::limits::NameLimit;
use super::nat::LowerNat;
use super::{Lower, LowerContext, LowerNetworking};
use crate::ir::{Expr, Resource};
use crate::map::model::{Attribute, Labels};

pub struct Aos;

const ID_AND_NAME: &[(Attribute, &str)] = &[(Attribute::Id, "refID"), (Attribute::Name, "refName")];

fn name(labels: Labels, limit: &NameLimit, out: &mut LowerContext<'_, '_>) -> Expr {
    let Labels { name, description, tags } = labels;
    out.lose(description, "a description");
    out.lose(tags, "tags");
    out.required_name(name, limit)
}

fn labelled(type_name: &str, labels: Labels, limit: &NameLimit, out: &mut LowerContext<'_, '_>) -> Resource {
    let mut resource = out.begin(type_name);
    resource.set("name", name(labels, limit, out));
    resource
}

impl Lower for Aos {
    fn nat(&self) -> Option<&dyn LowerNat> {
        Some(self)
    }

    fn balancers(&self) -> Option<&dyn LowerBalancers> {
        Some(self)
    }

    fn accessories(&self) -> Option<&dyn LowerAccessories> {
        Some(self)
    }

    fn networking(&self) -> Option<&dyn LowerNetworking> {
        Some(self)
    }

    fn data(&self) -> Option<&dyn LowerData> {
        Some(self)
    }
}
