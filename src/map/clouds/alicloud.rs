//! The alicloud provider.

use crate::ir::Resource;
use crate::map::model::{Labels, LowerContext, Spelling};

pub struct Alicloud;

pub const MOST_DATA_DISKS: usize = 16;

pub fn labelled(type_name: &str, name_key: &str, labels: Labels, out: &LowerContext<'_, '_>) -> Resource {
    let Labels { name, description, tags } = labels;
    let mut resource = out.begin(type_name);
    resource.set(name_key, name);
    resource.set("description", description);
    resource.set("tags", tags);
    resource
}

pub fn zone_at(position: &i64, out: &LowerContext<'_, '_>) -> Option<Spelling> {
    let mut zones = Resource::new("available", "data.alicloud_zones", out.span());
    zones.set_value("available_resource_creation", "VSwitch");
    Some(Spelling::Lookup(zones.into(), "ids", vec![(*position).into()]))
}
