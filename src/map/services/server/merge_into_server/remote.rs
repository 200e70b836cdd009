//! Scripts for servers that the stack does not create, which cannot be part of a first boot.

use super::super::Script;
use super::super::user_data::{packed_length, report_source_hosts, rewrite_addresses};
use super::super::write::writer;
use crate::ir::{Expr, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::{Attributes, Concept, Each, Link, LowerContext, Model, fields};

/// A script, and the servers from outside the stack that it runs on.
struct RemoteRun {
    script: Script,
    servers: Vec<Each<Expr>>,
}

fields!(RemoteRun {} except { script, servers });

impl Concept for RemoteRun {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        let (_, run) = writer(out.cx.target).run_on_existing()?;
        let out = &mut out.part("", Each::any(&self.servers, out.span()));
        rewrite_addresses(&mut self.script.text, out.cx);
        report_source_hosts(&self.script.text, out);
        let servers =
            self.servers.drain(..).map(|server| server.map(|id| out.id(Link(id), "server"))).collect();
        run(self.script.clone(), servers, out);
        Some(Vec::new())
    }
}

/// Has the target run the `script` of `origin` on `servers`, if it can. Tells whether it does.
pub fn add(
    origin: ResourceId,
    script: &Script,
    servers: &[Each<Expr>],
    model: &mut Model,
    cx: &Mapper,
) -> bool {
    let most = writer(cx.target).run_on_existing().map(|(most, _)| most);
    let fits = most.zip(packed_length(&script.text, &cx.env)).is_some_and(|(most, length)| length <= most);
    // A server of the stack that is not in the result is no server that exists.
    let is_lost = |id: ResourceId| model.node(id).is_none();
    let is_possible = fits
        && !servers.is_empty()
        && !servers.iter().any(|id| cx.env.resources_in(&id.item).into_iter().any(is_lost));
    if is_possible {
        model.append(origin, RemoteRun { script: script.clone(), servers: servers.to_vec() });
    }
    is_possible
}
