//! What one cloud leaves to follow from the topology, and another wants to be told.

use super::link_index::LinkIndex;
use super::{Choice, Concept, Link, Model, Zone};
use crate::ir::{Expr, Kind, ResourceId};
use crate::map::engine::Mapper;
use crate::pass::Env;
use crate::report::Code;
use crate::route::Cloud;

impl Model {
    pub fn infer_placement(&mut self, cx: &mut Mapper<'_>) {
        let origins: Vec<_> = self.nodes.iter().map(|node| node.origin).collect();
        origins.iter().for_each(|origin| _ = self.give_zone_to_subnet(*origin, cx));
        origins.iter().for_each(|origin| _ = self.place(*origin, cx));
        self.share_outside_zones(&cx.env);
        self.give_networks_to_firewalls(cx);
    }

    /// The zones that servers and services state, by the subnet from outside the stack that they are in.
    pub fn outside_zones(&mut self, env: &Env) -> LinkIndex<Choice<Zone>> {
        let stated = self.nodes.iter_mut().filter_map(|node| {
            let (_, zone, subnet) = node.concept.location()?;
            let subnet = subnet.filter(|subnet| is_portable(&subnet.0, env))?;
            is_portable(&zone.written, env).then(|| (subnet.clone(), zone.clone()))
        });
        LinkIndex::new(stated, env)
    }

    /// What states no zone is in that of its neighbours.
    fn share_outside_zones(&mut self, env: &Env) {
        let zones = self.outside_zones(env);
        for node in &mut self.nodes {
            if let Some((_, own, Some(subnet))) = node.concept.location()
                && own.written.is_nothing()
                && let Some(zone) = zones.same(subnet, env).next()
            {
                *own = zone.clone();
            }
        }
    }

    /// A subnet without a zone gets the first that anything in it has.
    fn give_zone_to_subnet(&mut self, origin: ResourceId, cx: &Mapper<'_>) -> Option<()> {
        let (_, own, link) = self.concept_mut(origin)?.location()?;
        let (mut zone, subnet_id) = (own.clone(), link?.reference(&cx.env)?.resource);
        if cx.env.varies_by_copy(&zone.written) {
            let first = zone.written.clone().substitute(&Kind::CopyIndex, &zone.written.constant(0));
            zone = Choice::opaque(cx.env.simplify(first));
        }
        let Concept::Subnet(subnet) = self.concept_mut(subnet_id)? else { return None };
        if subnet.zone.written.is_nothing() && is_portable(&zone.written, &cx.env) {
            subnet.zone = zone;
        }
        Some(())
    }

    /// A subnet lies in one zone and one network, and what is in it with it.
    pub fn place(&mut self, origin: ResourceId, cx: &mut Mapper<'_>) -> Option<()> {
        self.give_zone_to_subnet(origin, cx)?;
        let (noun, own, link) = self.concept_mut(origin)?.location()?;
        let own = own.clone();
        let subnet_id = link?.reference(&cx.env)?.resource;
        let Concept::Subnet(subnet) = self.concept_mut(subnet_id)? else { return None };
        let network = subnet.network.clone().filter(|network| !cx.env.varies_by_copy(&network.0));
        let shared = subnet.zone.clone();
        if let Concept::Data(data) = self.concept_mut(origin)? {
            let placement = data.service.placement_mut()?;
            placement.network = placement.network.take().or(network);
        }
        if is_portable(&shared.written, &cx.env) && own.written != shared.written {
            if !own.written.is_nothing() {
                let message =
                    format!("the {noun} is placed in the zone of its subnet, which may be another than this");
                // Only on Huawei can the two differ.
                let code = if cx.source.cloud() == Cloud::Huawei {
                    Code::ApproximateValue
                } else {
                    Code::Equivalent
                };
                let finding = cx.diagnostics.add(code, own.written.span, message);
                finding.help("to spread over zones, give each zone a subnet");
            }
            *self.concept_mut(origin)?.location()?.1 = shared;
        }
        Some(())
    }

    /// A firewall without a network gets that of its first member, unless this would make a cycle.
    fn give_networks_to_firewalls(&mut self, cx: &Mapper<'_>) {
        let servers =
            self.servers().filter_map(|server| server.firewalls.as_ref().zip(server.network.as_ref()));
        let services = self.nodes.iter().filter_map(|node| match &node.concept {
            Concept::Data(data) => {
                data.service.membership().and_then(|(group, network)| Some((group, network?)))
            }
            _ => None,
        });
        let mut networks = LinkIndex::default();
        for (firewalls, network) in
            servers.chain(services).filter(|(_, network)| !cx.env.varies_by_copy(&network.0))
        {
            networks.insert(firewalls.clone(), network.clone(), &cx.env);
        }
        for node in &mut self.nodes {
            if let Concept::Firewall(firewall) = &mut node.concept
                && firewall.network.is_none()
            {
                let is_free = |network: &&Link| {
                    !network.targets(&cx.env).iter().any(|target| cx.waits_for(*target, node.origin))
                };
                firewall.network = networks.naming(node.origin).find(is_free).cloned();
            }
        }
    }
}

impl Concept {
    /// What it is called, its zone and its subnet, if it is in one.
    fn location(&mut self) -> Option<(&'static str, &mut Choice<Zone>, Option<&Link>)> {
        match self {
            Self::Server(server) => Some(("server", &mut server.zone, server.subnet.as_ref())),
            Self::Data(data) => {
                data.service.placement_mut().map(|at| ("service", &mut at.zone, at.subnet.as_ref()))
            }
            _ => None,
        }
    }
}

/// Whether a value means the same in another resource, and cannot make that wait for anything.
pub(super) fn is_portable(value: &Expr, env: &Env) -> bool {
    !value.is_nothing()
        && !env.varies_by_copy(value)
        && !env.any_deep(value, |node| matches!(node.kind, Kind::Attribute(_)))
}
