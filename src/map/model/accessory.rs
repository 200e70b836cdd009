//! What serves a server, and lives apart from it.

use super::{Billing, Choice, Concept, Disk, Labels, Link, Model, Zone};
use crate::ir::Expr;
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

    fn give_subnets_to_volumes(&mut self, env: &Env) {
        let subnet_of = |server: &Link| match self.concept(*server.targets(env).first()?)? {
            Concept::Server(server) => {
                server.subnet.clone().filter(|id| id.targets(env).is_empty() && !env.varies_by_copy(&id.0))
            }
            _ => None,
        };
        let placed = self.nodes.iter().filter_map(|node| match &node.concept {
            Concept::Volume(volume) => Some((node.origin, subnet_of(volume.server.as_ref()?)?)),
            Concept::Mount(mount) => Some((*mount.volume.targets(env).first()?, subnet_of(&mount.server)?)),
            _ => None,
        });
        for (id, subnet) in placed.collect::<Vec<_>>() {
            if let Some(Concept::Volume(volume)) = self.concept_mut(id) {
                volume.subnet = Some(subnet);
            }
        }
    }
}
