//! An index of each network's subnets, and of the tables and default routes that the stack gives them.

use super::{Route, RouteTable};
use crate::ir::{Expr, ResourceId};
use crate::map::model::{Each, Link, LinkIndex, Model};
use crate::map::services::network::Subnet;
use crate::pass::Env;

#[derive(Default)]
pub struct Layout {
    /// The subnets of each network, with their ranges.
    pub subnets: LinkIndex<(ResourceId, Option<Expr>)>,
    /// Each subnet with a table of its own, and the network of that table.
    associations: LinkIndex<(Each<Link>, Option<Link>)>,
    /// The networks of those tables.
    with_tables: LinkIndex<()>,
    /// Whether one of those tables names no network.
    has_stray_table: bool,
    /// The tables that have a route for `0.0.0.0/0`.
    with_default_route: LinkIndex<()>,
}

impl Layout {
    pub fn of(model: &Model, env: &Env) -> Self {
        let mut layout = Self::default();
        for (origin, subnet) in model.all::<Subnet>() {
            if let Some(network) = &subnet.network {
                layout.subnets.insert(network.clone(), (origin, subnet.cidr.clone()), env);
            }
        }
        for (_, table) in model.all::<RouteTable>().filter(|(_, table)| !table.subnets.is_empty()) {
            for subnet in &table.subnets {
                layout.associations.insert(subnet.item.clone(), (subnet.clone(), table.network.clone()), env);
            }
            match &table.network {
                Some(network) => layout.with_tables.insert(network.clone(), (), env),
                None => layout.has_stray_table = true,
            }
        }
        for (_, route) in model.all::<Route>() {
            if env.eval_with_defaults(&route.destination) == Some("0.0.0.0/0".into()) {
                layout.with_default_route.insert(route.table.clone(), (), env);
            }
        }
        layout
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
        self.associations
            .naming(subnet)
            .filter(|(_, own)| is_in(own.as_ref(), network, env))
            .map(|(each, _)| each)
    }

    /// Whether the stack's own routes decide where the Internet traffic of `subnet` goes.
    /// Without a subnet, the same for any subnet of `network`.
    pub fn steers(&self, subnet: Option<&Link>, network: &Link, env: &Env) -> bool {
        let has_table = match subnet {
            Some(subnet) => {
                self.associations.meeting(subnet, env).any(|(_, own)| is_in(own.as_ref(), network, env))
            }
            None => self.has_own_tables(network, env),
        };
        has_table || self.with_default_route.same(network, env).next().is_some()
    }
}

fn is_in(own: Option<&Link>, network: &Link, env: &Env) -> bool {
    own.is_none_or(|own| own.may_meet(network, env))
}
