//! Alibaba ROS.

mod accessory;
mod balancer;
mod cluster;
mod data;
mod nat;
mod network;
mod server;

use super::accessory::LowerAccessories;
use super::balancer::LowerBalancers;
use super::cluster::LowerClusters;
use super::data::LowerData;
use super::forms::pairs;
use super::nat::LowerNat;
use super::{Lower, LowerContext, LowerNetworking};
use crate::ir::Resource;
use crate::map::model::Labels;

pub struct Ros;

const PAIR: [&str; 2] = ["Key", "Value"];

fn labelled(type_name: &str, name_key: &str, labels: Labels, out: &LowerContext<'_, '_>) -> Resource {
    let Labels { name, description, tags } = labels;
    let mut resource = out.begin(type_name);
    resource.set(name_key, name);
    resource.set("Description", description);
    resource.set("Tags", tags.map(|tags| pairs(tags, PAIR)));
    resource
}

impl Lower for Ros {
    fn clusters(&self) -> Option<&dyn LowerClusters> {
        Some(self)
    }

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
