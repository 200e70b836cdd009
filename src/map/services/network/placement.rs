//! Infers zones and networks from subnets: one cloud leaves implicit what another requires.

use super::Subnet;
use crate::ir::{Kind, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::link::is_portable;
use crate::map::model::{Choice, LinkIndex, Location, Model, Zone};
use crate::pass::Env;
use crate::report::Code;

pub fn infer_zones(model: &mut Model, cx: &mut Mapper) {
    let origins: Vec<_> = model.nodes.iter().map(|node| node.origin).collect();
    origins.iter().for_each(|origin| _ = give_zone_to_subnet(model, *origin, cx));
    origins.iter().for_each(|origin| _ = place(model, *origin, cx));
    share_outside_zones(model, &cx.env);
}

/// For each subnet from outside the stack, the zones that the resources in it state.
pub fn outside_zones(model: &mut Model, env: &Env) -> LinkIndex<Choice<Zone>> {
    let stated = model.nodes.iter_mut().filter_map(|node| {
        let Location { zone, subnet, .. } = node.concept.location()?;
        let subnet = subnet.filter(|subnet| is_portable(&subnet.0, env))?;
        is_portable(&zone.written, env).then(|| (subnet.clone(), zone.clone()))
    });
    LinkIndex::new(stated, env)
}

/// Gives a resource without a zone that of another in the same outside subnet.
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

/// Gives the zone of the resource `origin` to its subnet, if that has none yet.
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

/// Puts the resource `origin` into the zone and network of its subnet.
pub fn place(model: &mut Model, origin: ResourceId, cx: &mut Mapper) -> Option<()> {
    give_zone_to_subnet(model, origin, cx)?;
    let Location { noun, zone: own, subnet: link, .. } = model.node_mut(origin)?.concept.location()?;
    let own = own.clone();
    let subnet_id = link?.reference(&cx.env)?.resource;
    let subnet = model.get_mut::<Subnet>(subnet_id)?;
    let network = subnet.network.clone().filter(|network| !cx.env.varies_by_copy(&network.0));
    let shared = subnet.zone.clone();
    let code = if subnet.spans_zones { Code::ApproximateValue } else { Code::Equivalent };
    if let Some(own) = model.node_mut(origin)?.concept.location()?.network {
        *own = own.take().or(network);
    }
    if is_portable(&shared.written, &cx.env) && own.written != shared.written {
        if !own.written.is_nothing() {
            let message =
                format!("the {noun} is placed in the zone of its subnet, which may be another than this");
            let finding = cx.diagnostics.add(code, own.written.span, message);
            finding.help("to spread over zones, give each zone a subnet");
        }
        *model.node_mut(origin)?.concept.location()?.zone = shared;
    }
    Some(())
}
