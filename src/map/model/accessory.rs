//! What serves a server, and lives apart from it.

use super::infer::is_portable;
use super::{Billing, Choice, Concept, Disk, Labels, Link, Model, Zone};
use crate::ir::{Expr, ResourceId};
use crate::pass::Env;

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

impl Model {
    /// A volume can serve only in its own zone.
    pub fn place_volumes(&mut self, env: &Env) {
        self.give_subnets_to_volumes(env);
        self.give_zones_to_servers(env);
        for position in 0..self.nodes.len() {
            let Concept::Volume(volume) = &self.nodes[position].concept else { continue };
            let server =
                volume.server.as_ref().and_then(|server| self.concept(server.reference(env)?.resource));
            let Some(Concept::Server(server)) = server else { continue };
            let zone = server.zone.clone();
            if let Concept::Volume(volume) = &mut self.nodes[position].concept
                && volume.zone.written.is_nothing()
                && !env.varies_by_copy(&zone.written)
            {
                volume.zone = zone;
            }
        }
    }

    /// Each volume, with the server that uses it.
    fn mounts(&self, env: &Env) -> Vec<(ResourceId, ResourceId)> {
        let named = |link: &Link| link.targets(env).first().copied();
        let mounts = self.nodes.iter().filter_map(|node| match &node.concept {
            Concept::Volume(volume) => Some((node.origin, named(volume.server.as_ref()?)?)),
            Concept::Mount(mount) => named(&mount.volume).zip(named(&mount.server)),
            _ => None,
        });
        mounts.collect()
    }

    /// A server that leaves its zone to a subnet from outside the stack is where its volume is.
    fn give_zones_to_servers(&mut self, env: &Env) {
        for (volume, server) in self.mounts(env) {
            let Some(Concept::Volume(volume)) = self.concept(volume) else { continue };
            let zone = volume.zone.clone();
            if let Some(Concept::Server(server)) = self.concept_mut(server)
                && server.zone.written.is_nothing()
                && is_portable(&zone.written, env)
            {
                server.zone = zone;
            }
        }
    }

    fn give_subnets_to_volumes(&mut self, env: &Env) {
        for (volume, server) in self.mounts(env) {
            let Some(Concept::Server(server)) = self.concept(server) else { continue };
            let subnet =
                server.subnet.clone().filter(|id| id.targets(env).is_empty() && !env.varies_by_copy(&id.0));
            if let Some(Concept::Volume(volume)) = self.concept_mut(volume).filter(|_| subnet.is_some()) {
                volume.subnet = subnet;
            }
        }
    }
}
