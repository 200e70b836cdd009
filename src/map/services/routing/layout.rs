//! Which subnets each network has, and which of them the stack's own routes decide for.

use super::Routing;
use crate::ir::{Expr, ResourceId};
use crate::map::model::{Each, Link, LinkIndex, Model};
use crate::map::services::network::Subnet;
use crate::pass::Env;

#[derive(Default)]
pub struct Layout {
    /// With their ranges, by their networks.
    pub subnets: LinkIndex<(ResourceId, Option<Expr>)>,
    /// Each subnet with a table of its own, and the network of that table.
    tabled: LinkIndex<(Each<Link>, Option<Link>)>,
    /// The networks of those tables.
    with_tables: LinkIndex<()>,
    /// Whether one of them names no network.
    has_stray_table: bool,
    /// The tables that have a route for `0.0.0.0/0`.
    with_default_route: LinkIndex<()>,
}

impl Layout {
    pub fn of(model: &Model, env: &Env) -> Self {
        let mut layout = Self::default();
        for node in &model.nodes {
            match () {
                _ if let Some(subnet) = node.get::<Subnet>()
                    && let Some(network) = &subnet.network =>
                {
                    layout.subnets.insert(network.clone(), (node.origin, subnet.cidr.clone()), env);
                }
                _ if let Some(routing) = node.get::<Routing>() => layout.add(routing, env),
                _ => {}
            }
        }
        layout
    }

    fn add(&mut self, routing: &Routing, env: &Env) {
        match routing {
            Routing::Table(table) if !table.subnets.is_empty() => {
                for subnet in &table.subnets {
                    self.tabled.insert(subnet.item.clone(), (subnet.clone(), table.network.clone()), env);
                }
                match &table.network {
                    Some(network) => self.with_tables.insert(network.clone(), (), env),
                    None => self.has_stray_table = true,
                }
            }
            Routing::Route(route)
                if env.eval_with_defaults(&route.destination) == Some("0.0.0.0/0".into()) =>
            {
                self.with_default_route.insert(route.table.clone(), (), env);
            }
            _ => {}
        }
    }

    /// Whether any subnet of `network` has a table of its own.
    pub fn has_own_tables(&self, network: &Link, env: &Env) -> bool {
        self.has_stray_table || self.with_tables.meeting(network, env).next().is_some()
    }

    /// Each entry by which a table of `network` names `subnet`.
    pub fn own_tables(
        &self,
        subnet: ResourceId,
        network: &Link,
        env: &Env,
    ) -> impl Iterator<Item = &Each<Link>> {
        self.tabled.naming(subnet).filter(|(_, own)| is_in(own.as_ref(), network, env)).map(|(each, _)| each)
    }

    /// Whether the stack itself decides where `subnet`, or without one any of `network`, sends its Internet traffic.
    pub fn steers(&self, subnet: Option<&Link>, network: &Link, env: &Env) -> bool {
        let has_table = match subnet {
            Some(subnet) => {
                self.tabled.meeting(subnet, env).any(|(_, own)| is_in(own.as_ref(), network, env))
            }
            None => self.has_own_tables(network, env),
        };
        has_table || self.with_default_route.same(network, env).next().is_some()
    }
}

fn is_in(own: Option<&Link>, network: &Link, env: &Env) -> bool {
    own.is_none_or(|own| own.may_meet(network, env))
}
