//! Look-ups of servers by their ids.

use std::mem::take;

use super::write::writer;
use crate::ir::Expr;
use crate::map::model::{Attribute, Attributes, Concept, Each, Link, LowerContext, fields};

/// Gives [`Attribute::Found`]: a list with a [`FoundServer`] for each id.
pub struct Lookup {
    pub servers: Vec<Each<Link>>,
}

fields!(Lookup {} except { servers });

/// What is known of a server that exists.
pub struct FoundServer {
    pub id: Expr,
    pub name: Expr,
    pub zone: Expr,
    pub network: Expr,
    pub subnet: Expr,
    /// A list.
    pub firewalls: Expr,
    pub private_ip: Expr,
    /// Blank if it has none.
    pub public_ip: Expr,
}

impl Concept for Lookup {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        let mut records = Vec::new();
        for server in take(&mut self.servers) {
            let out = &mut out.item("", &server);
            let id = out.id(server.item.clone(), "server");
            let found = writer(out.cx.target).look_up(out.lookup_id(id), out)?;
            let members = [
                ("id", found.id),
                ("name", found.name),
                ("zone", found.zone),
                ("network", found.network),
                ("subnet", found.subnet),
                ("firewalls", found.firewalls),
                ("private_ip", found.private_ip),
                ("public_ip", found.public_ip),
            ];
            records.push(server.with(Expr::record(members, out.span())));
        }
        Some(vec![(Attribute::Found, Each::joined(records)?)])
    }
}
