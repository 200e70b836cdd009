//! Puts each volume into the zone of its server, as it can be attached nowhere else.

use super::{Mount, Volume, server_of};
use crate::map::engine::Mapper;
use crate::map::model::link::is_portable;
use crate::map::model::{Link, Model, Node};
use crate::map::services::server::Server;

pub fn volumes(model: &mut Model, cx: &mut Mapper) {
    let env = &cx.env;
    let named = |link: &Link| link.targets(env).first().copied();
    let pair = |node: &Node| {
        let volume = node.get::<Mount>().map_or(Some(node.origin), |mount| named(&mount.volume));
        volume.zip(named(server_of(node)?))
    };
    for (volume, server) in model.nodes.iter().filter_map(pair).collect::<Vec<_>>() {
        let Some(zone) = model.get::<Volume>(volume).map(|volume| volume.zone.clone()) else { continue };
        let Some(server) = model.get_mut::<Server>(server) else { continue };
        // A server that leaves its zone to a subnet from outside the stack is where its volume is.
        if server.zone.written.is_nothing() && is_portable(&zone.written, env) {
            server.zone = zone;
        }
        let outside =
            server.subnet.clone().filter(|id| id.targets(env).is_empty() && !env.varies_by_copy(&id.0));
        if let Some(volume) = model.get_mut::<Volume>(volume).filter(|_| outside.is_some()) {
            volume.subnet = outside;
        }
    }
    for id in model.ids::<Volume>() {
        let volume = model.get::<Volume>(id).filter(|volume| volume.zone.written.is_nothing());
        let server = volume.and_then(|volume| model.follow::<Server>(volume.server.as_ref()?, env));
        let zone = server.map(|server| server.zone.clone()).filter(|zone| !env.varies_by_copy(&zone.written));
        if let Some((volume, zone)) = model.get_mut::<Volume>(id).zip(zone) {
            volume.zone = zone;
        }
    }
}
