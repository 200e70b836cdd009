//! What serves a server, and lives apart from it.

pub mod alicloud;
pub mod aos;
pub mod baiducloud;
pub mod huaweicloud;
pub mod lower;
pub mod read_aos;
pub mod read_ros;
pub mod ros;

use super::server::Server;
use crate::ir::{Expr, ResourceId};
use crate::map::clouds::billing::Billing;
use crate::map::clouds::disks::Disk;
use crate::map::model::Zone;
use crate::map::model::link::is_portable;
use crate::map::model::{Attributes, Choice, Concept, Labels, Link, LowerContext, Model, Phase};
use crate::pass::Env;
use crate::route::Vocabulary;
use lower::accessories_writer;

pub struct KeyPair {
    pub labels: Labels,
    /// Where it is missing or blank, a key is generated.
    pub public_key: Option<Expr>,
}

/// A disk that outlives the servers that use it.
pub struct Volume {
    pub labels: Labels,
    pub disk: Disk,
    pub zone: Choice<Zone>,
    pub server: Option<Link>,
    /// That of its server, if that is from outside the stack and so decides the zone.
    pub subnet: Option<Link>,
    pub billing: Billing,
}

pub struct Mount {
    pub volume: Link,
    pub server: Link,
}

/// A volume can serve only in its own zone.
pub fn place_volumes(model: &mut Model, env: &Env) {
    give_subnets_to_volumes(model, env);
    give_zones_to_servers(model, env);
    for position in 0..model.nodes.len() {
        let Some(volume) = model.nodes[position].get::<Volume>() else { continue };
        let server = volume.server.as_ref().and_then(|server| model.follow::<Server>(server, env));
        let Some(server) = server else { continue };
        let zone = server.zone.clone();
        if let Some(volume) = model.nodes[position].get_mut::<Volume>()
            && volume.zone.written.is_nothing()
            && !env.varies_by_copy(&zone.written)
        {
            volume.zone = zone;
        }
    }
}

/// Each volume, with the server that uses it.
fn volume_mounts(model: &Model, env: &Env) -> Vec<(ResourceId, ResourceId)> {
    let named = |link: &Link| link.targets(env).first().copied();
    let mounts = model.nodes.iter().filter_map(|node| match () {
        _ if let Some(volume) = node.get::<Volume>() => Some((node.origin, named(volume.server.as_ref()?)?)),
        _ if let Some(mount) = node.get::<Mount>() => named(&mount.volume).zip(named(&mount.server)),
        _ => None,
    });
    mounts.collect()
}

/// A server that leaves its zone to a subnet from outside the stack is where its volume is.
fn give_zones_to_servers(model: &mut Model, env: &Env) {
    for (volume, server) in volume_mounts(model, env) {
        let Some(volume) = model.get::<Volume>(volume) else { continue };
        let zone = volume.zone.clone();
        if let Some(server) = model.get_mut::<Server>(server)
            && server.zone.written.is_nothing()
            && is_portable(&zone.written, env)
        {
            server.zone = zone;
        }
    }
}

fn give_subnets_to_volumes(model: &mut Model, env: &Env) {
    for (volume, server) in volume_mounts(model, env) {
        let Some(server) = model.get::<Server>(server) else { continue };
        let subnet =
            server.subnet.clone().filter(|id| id.targets(env).is_empty() && !env.varies_by_copy(&id.0));
        if let Some(volume) = model.get_mut::<Volume>(volume).filter(|_| subnet.is_some()) {
            volume.subnet = subnet;
        }
    }
}

pub const SERVICE: crate::map::model::Service = crate::map::model::Service {
    readers: &[(Vocabulary::Aos, read_aos::READERS), (Vocabulary::Ros, read_ros::READERS)],
    passes: &[(Phase::Place, |model, cx| place_volumes(model, &cx.env))],
};

impl crate::map::model::ModelPart for KeyPair {}

impl Concept for KeyPair {
    fn lower_by_value(self: Box<Self>, out: &mut LowerContext) -> Option<Attributes> {
        accessories_writer(out.cx.target)?.key_pair(*self, out)
    }
}

impl crate::map::model::ModelPart for Volume {}

impl Concept for Volume {
    fn lower_by_value(self: Box<Self>, out: &mut LowerContext) -> Option<Attributes> {
        Some(accessories_writer(out.cx.target)?.volume(*self, out))
    }
}

impl crate::map::model::ModelPart for Mount {}

impl Concept for Mount {
    fn lower_by_value(self: Box<Self>, out: &mut LowerContext) -> Option<Attributes> {
        lower::mount(*self, accessories_writer(out.cx.target)?, out)
    }
}
