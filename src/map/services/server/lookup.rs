//! Look-ups of servers by their ids.

use std::mem::take;

use super::lists::each_server;
use super::write::writer;
use crate::ir::Expr;
use crate::map::engine::Mapper;
use crate::map::model::{Attribute, Attributes, Concept, Each, Link, LowerContext, Model, fields};

/// Gives [`Attribute::Found`]: a list with a [`FoundServer`](super::write::FoundServer) for each id.
pub struct Lookup {
    /// A list of ids. A pass turns it into `servers`.
    ids: Expr,
    servers: Vec<Each<Link>>,
}

fields!(Lookup {} except { ids, servers });

impl Lookup {
    pub fn of(ids: Expr) -> Self {
        Self { ids, servers: Vec::new() }
    }
}

/// Lists the servers of each look-up. Of a group in the stack there are as many as it has, which a plan can tell.
pub fn list_servers(model: &mut Model, cx: &mut Mapper) {
    for id in model.ids::<Lookup>() {
        let Some(ids) = model.get_mut::<Lookup>(id).map(|lookup| lookup.ids.take()) else { continue };
        let servers = each_server(&cx.env.simplify(ids), model, &cx.env)
            .into_iter()
            .map(|each| each.map(Link))
            .collect();
        if let Some(lookup) = model.get_mut::<Lookup>(id) {
            lookup.servers = servers;
        }
    }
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
