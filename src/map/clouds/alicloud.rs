//! The alicloud provider.

use crate::ir::Resource;
use crate::map::model::{Labels, LowerContext};

pub struct Alicloud;

pub fn labelled(type_name: &str, name_key: &str, labels: Labels, out: &LowerContext) -> Resource {
    let Labels { name, description, tags } = labels;
    let mut resource = out.begin(type_name);
    resource.set(name_key, name);
    resource.set("description", description);
    resource.set("tags", tags);
    resource
}
