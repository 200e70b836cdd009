//! Servers that are the next hop of a route.

use super::Route;
use crate::collections::IndexSet;
use crate::ir::{Expr, Kind, Resource};
use crate::map::engine::Mapper;
use crate::map::model::{Extension, Link, LowerContext, Model, fields};
use crate::map::services::server::Server;
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};

/// Lets a server receive packets for other addresses than its own.
struct Forwarding;

fields!(Forwarding {});

impl Extension for Forwarding {
    fn apply(&mut self, server: &mut Resource, out: &mut LowerContext) {
        // No other target has a switch for it.
        if out.cx.target == Vocabulary::Provider(Cloud::Huawei)
            && let Some(Expr { kind: Kind::Map(interface), .. }) = server.properties.get_mut("network")
        {
            interface.push((out.literal("source_dest_check"), out.literal(false)));
        }
    }
}

pub fn enable_forwarding(model: &mut Model, cx: &mut Mapper) {
    let hops = model.all::<Route>().flat_map(|(_, route)| route.hop.targets(&cx.env));
    let servers: IndexSet<_> = hops.filter(|id| model.get::<Server>(*id).is_some()).collect();
    servers.into_iter().for_each(|id| model.extend(id, Forwarding));
}

/// Says whether a server that is a next hop will forward. On Huawei Cloud its source and destination check
/// must be off, which the result can only set for a server in the stack.
pub fn report_forwarding(hop: &Link, out: &mut LowerContext) {
    let (code, message) = match (out.cx.target.cloud(), hop.targets(&out.cx.env).is_empty()) {
        (Cloud::Huawei, false) => {
            (Code::Equivalent, "this server gets no source and destination check, so it forwards")
        }
        (Cloud::Huawei, true) => (
            Code::UnsupportedFeature,
            "this server forwards nothing until its source and destination check is off",
        ),
        _ => (
            Code::Unconfirmed,
            "the provider has no switch for forwarding, so the server is taken to forward",
        ),
    };
    out.report(code, hop.0.span, message);
}
