//! The group of an account's resources, for billing and permissions, that a resource of any service can be in.

use crate::ir::Resource;
use crate::map::engine::props::Props;
use crate::map::model::{Extension, Lifter, Link, LowerContext, fields};
use crate::route::{Cloud, Vocabulary};

/// Huawei Cloud's id for the group that a resource is in anyway.
const DEFAULT_PROJECT: &str = "0";

struct Membership {
    group: Option<Link>,
}

fields!(Membership { group: "a resource group" });

/// What a vocabulary calls the property.
fn property(vocabulary: Vocabulary) -> &'static str {
    match vocabulary {
        Vocabulary::Ros => "ResourceGroupId",
        Vocabulary::Provider(Cloud::Huawei) => "enterprise_project_id",
        _ => "resource_group_id",
    }
}

pub fn read(lifter: &mut Lifter, props: &mut Props) {
    let name = property(lifter.cx.source);
    if let Some(group) =
        lifter.link(props, name).filter(|group| !lifter.has_no_effect(name, &group.0, &[DEFAULT_PROJECT, ""]))
    {
        lifter.model.extend(lifter.origin, Membership { group: Some(group) });
    }
}

impl Extension for Membership {
    fn apply(&mut self, resource: &mut Resource, out: &mut LowerContext) {
        let name = property(out.cx.target);
        let field = out.cx.target.schema(&resource.type_name).and_then(|schema| schema.properties.get(name));
        if let Some(group) = self.group.take_if(|_| field.is_some_and(|field| field.ty().is_string())) {
            resource.set(name, out.id(group, "resource group"));
        }
    }
}
