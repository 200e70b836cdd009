//! The alicloud provider.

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
use super::nat::LowerNat;
use super::values::Spelling;
use super::{Lower, LowerContext, LowerNetworking};
use crate::ir::Resource;
use crate::map::model::Labels;

pub struct Alicloud;

const MOST_DATA_DISKS: usize = 16;

fn labelled(type_name: &str, name_key: &str, labels: Labels, out: &LowerContext<'_, '_>) -> Resource {
    let Labels { name, description, tags } = labels;
    let mut resource = out.begin(type_name);
    resource.set(name_key, name);
    resource.set("description", description);
    resource.set("tags", tags);
    resource
}

fn zone_at(position: &i64, out: &LowerContext<'_, '_>) -> Option<Spelling> {
    let mut zones = Resource::new("available", "data.alicloud_zones", out.span());
    zones.set_value("available_resource_creation", "VSwitch");
    Some(Spelling::Lookup(zones.into(), "ids", vec![(*position).into()]))
}

impl Lower for Alicloud {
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
