//! What one cloud leaves to follow from the topology, and another wants to be told.

use super::{Concept, Link, Model};
use crate::ir::{Expr, Kind, ResourceId};
use crate::map::Mapper;
use crate::report::Code;

impl Model {
    pub fn infer_placement(&mut self, cx: &mut Mapper<'_>) {
        for position in 0..self.nodes.len() {
            self.share_zone_with_subnet(position, cx);
            let origin = self.nodes[position].origin;
            if matches!(&self.nodes[position].concept, Concept::Firewall(firewall) if firewall.network.is_none())
            {
                let network = self.network_of_members(origin, cx);
                if let Concept::Firewall(firewall) = &mut self.nodes[position].concept {
                    firewall.network = network;
                }
            }
        }
    }

    /// A subnet lies in one zone, and its servers with it.
    fn share_zone_with_subnet(&mut self, position: usize, cx: &mut Mapper<'_>) -> Option<()> {
        let Concept::Server(server) = &self.nodes[position].concept else { return None };
        let own = server.zone.clone();
        let subnet_id = server.subnet.as_ref()?.reference(&cx.env)?.resource;
        let Concept::Subnet(subnet) = self.concept_mut(subnet_id)? else { return None };
        if subnet.zone.written.is_nothing() && is_portable(&own.written, cx) {
            subnet.zone = own;
            return None;
        }
        let shared = Some(subnet.zone.clone()).filter(|zone| is_portable(&zone.written, cx))?;
        if !own.written.is_nothing() && own.written != shared.written {
            let message = "the server is placed in the zone of its subnet, which may be another than this";
            cx.diagnostics.add(Code::ApproximateValue, own.written.span, message);
        }
        if let Concept::Server(server) = &mut self.nodes[position].concept
            && own.written != shared.written
        {
            server.zone = shared;
        }
        Some(())
    }

    fn network_of_members(&self, firewall: ResourceId, cx: &Mapper<'_>) -> Option<Link> {
        let is_member = |firewalls: &Link| firewalls.targets(&cx.env).contains(&firewall);
        let members = self.servers().filter(|server| server.firewalls.as_ref().is_some_and(is_member));
        members.filter_map(|server| server.network.clone()).find(|network| {
            !cx.env.varies_by_copy(&network.0)
                && !network.targets(&cx.env).iter().any(|target| cx.waits_for(*target, firewall))
        })
    }
}

/// Whether a value means the same in another resource, and cannot make that wait for anything.
fn is_portable(value: &Expr, cx: &Mapper<'_>) -> bool {
    !value.is_nothing()
        && !cx.env.varies_by_copy(value)
        && !cx.env.any_deep(value, |node| matches!(node.kind, Kind::Attribute(_)))
}
