//! Alibaba ROS.

use crate::ir::Resource;
use crate::map::model::lower::forms::pairs;
use crate::map::model::{Labels, LowerContext};

pub struct Ros;

pub const PAIR: [&str; 2] = ["Key", "Value"];

pub fn labelled(type_name: &str, name_key: &str, labels: Labels, out: &LowerContext) -> Resource {
    let Labels { name, description, tags } = labels;
    let mut resource = out.begin(type_name);
    resource.set(name_key, name);
    resource.set("Description", description);
    resource.set("Tags", tags.map(|tags| pairs(tags, PAIR)));
    resource
}
