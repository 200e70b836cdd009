//! What one cloud leaves to follow from the topology, and another wants to be told.

use crate::ir::{Kind, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::Location;
use crate::map::model::Zone;
use crate::map::model::link::is_portable;
use crate::map::model::{Choice, Link, LinkIndex, Model};
use crate::map::services::firewall::Firewall;
use crate::map::services::network::Subnet;
use crate::pass::Env;
use crate::report::Code;
use crate::route::Cloud;

pub fn infer_placement(model: &mut Model, cx: &mut Mapper) {
    let origins: Vec<_> = model.nodes.iter().map(|node| node.origin).collect();
    origins.iter().for_each(|origin| _ = give_zone_to_subnet(model, *origin, cx));
    origins.iter().for_each(|origin| _ = place(model, *origin, cx));
    share_outside_zones(model, &cx.env);
    give_networks_to_firewalls(model, cx);
}

/// The zones that servers and services state, by the subnet from outside the stack that they are in.
pub fn outside_zones(model: &mut Model, env: &Env) -> LinkIndex<Choice<Zone>> {
    let stated = model.nodes.iter_mut().filter_map(|node| {
        let Location { zone, subnet, .. } = node.concept.location()?;
        let subnet = subnet.filter(|subnet| is_portable(&subnet.0, env))?;
        is_portable(&zone.written, env).then(|| (subnet.clone(), zone.clone()))
    });
    LinkIndex::new(stated, env)
}

/// What states no zone is in that of its neighbours.
fn share_outside_zones(model: &mut Model, env: &Env) {
    let zones = outside_zones(model, env);
    for node in &mut model.nodes {
        if let Some(Location { zone: own, subnet: Some(subnet), .. }) = node.concept.location()
            && own.written.is_nothing()
            && let Some(zone) = zones.same(subnet, env).next()
        {
            *own = zone.clone();
        }
    }
}

/// A subnet without a zone gets the first that anything in it has.
fn give_zone_to_subnet(model: &mut Model, origin: ResourceId, cx: &Mapper) -> Option<()> {
    let Location { zone: own, subnet: link, .. } = model.node_mut(origin)?.concept.location()?;
    let (mut zone, subnet_id) = (own.clone(), link?.reference(&cx.env)?.resource);
    if cx.env.varies_by_copy(&zone.written) {
        let first = zone.written.clone().substitute(&Kind::CopyIndex, &zone.written.constant(0));
        zone = Choice::opaque(cx.env.simplify(first));
    }
    let subnet = model.get_mut::<Subnet>(subnet_id)?;
    if subnet.zone.written.is_nothing() && is_portable(&zone.written, &cx.env) {
        subnet.zone = zone;
    }
    Some(())
}

/// A subnet lies in one zone and one network, and what is in it with it.
pub fn place(model: &mut Model, origin: ResourceId, cx: &mut Mapper) -> Option<()> {
    give_zone_to_subnet(model, origin, cx)?;
    let Location { noun, zone: own, subnet: link, .. } = model.node_mut(origin)?.concept.location()?;
    let own = own.clone();
    let subnet_id = link?.reference(&cx.env)?.resource;
    let subnet = model.get_mut::<Subnet>(subnet_id)?;
    let network = subnet.network.clone().filter(|network| !cx.env.varies_by_copy(&network.0));
    let shared = subnet.zone.clone();
    if let Some(own) = model.node_mut(origin)?.concept.location()?.network {
        *own = own.take().or(network);
    }
    if is_portable(&shared.written, &cx.env) && own.written != shared.written {
        if !own.written.is_nothing() {
            let message =
                format!("the {noun} is placed in the zone of its subnet, which may be another than this");
            // Only on Huawei can the two differ.
            let code =
                if cx.source.cloud() == Cloud::Huawei { Code::ApproximateValue } else { Code::Equivalent };
            let finding = cx.diagnostics.add(code, own.written.span, message);
            finding.help("to spread over zones, give each zone a subnet");
        }
        *model.node_mut(origin)?.concept.location()?.zone = shared;
    }
    Some(())
}

/// A firewall without a network gets that of its first member, unless this would make a cycle.
fn give_networks_to_firewalls(model: &mut Model, cx: &Mapper) {
    let members = model.nodes.iter().filter_map(|node| node.concept.membership());
    let members = members.filter_map(|(firewalls, network)| Some((firewalls, network?)));
    let mut networks = LinkIndex::default();
    for (firewalls, network) in members.filter(|(_, network)| !cx.env.varies_by_copy(&network.0)) {
        networks.insert(firewalls.clone(), network.clone(), &cx.env);
    }
    for (origin, firewall) in model.all_mut::<Firewall>() {
        if firewall.network.is_none() {
            let is_free = |network: &&Link| {
                !network.targets(&cx.env).iter().any(|target| cx.waits_for(*target, origin))
            };
            firewall.network = networks.naming(origin).find(is_free).cloned();
        }
    }
}
