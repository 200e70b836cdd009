//! The disks and addresses that a server gets only once it runs.
//!
//! A command could wait for them. A server cannot, so its first-boot script watches for them.

use super::amendment::{Amendment, Command};
use super::{Server, membership};
use crate::collections::HashMap;
use crate::ir::{Expr, Kind, Op, ResourceId};
use crate::map::engine::Mapper;
use crate::map::engine::mapper::Repeat;
use crate::map::model::{Link, Model};
use crate::map::services::accessory::Mount;
use crate::map::services::accessory::Volume;
use crate::map::services::address::Attachment;
use crate::route::Target;

/// A source resource, and how many disks or addresses it gives one copy of a server.
type Arrival = (ResourceId, Expr);

/// By server.
#[derive(Default)]
pub struct Arrivals {
    disks: HashMap<ResourceId, Vec<Arrival>>,
    addresses: HashMap<ResourceId, Vec<Arrival>>,
}

impl Arrivals {
    pub fn of(model: &Model, cx: &Mapper) -> Self {
        let mut arrivals = Self::default();
        // No dialect that takes a command attaches anything to a running server.
        if model.entries::<Amendment>().is_empty() || cx.target.language() != Target::Terraform {
            return arrivals;
        }
        for node in &model.nodes {
            let (servers, by_server) = match () {
                _ if let Some(mount) = node.get::<Mount>() => (&mount.server, &mut arrivals.disks),
                _ if let Some(volume) = node.get::<Volume>()
                    && let Some(server) = &volume.server =>
                {
                    (server, &mut arrivals.disks)
                }
                _ if let Some(attachment) = node.get::<Attachment>() => {
                    (&attachment.bearer, &mut arrivals.addresses)
                }
                _ => continue,
            };
            for (server, number) in numbers(node.origin, servers, model, cx) {
                by_server.entry(server).or_default().push((node.origin, number));
            }
        }
        arrivals
    }

    /// Lets `command`, which is `origin` in the source, wait on the server `host` for what it waited for there.
    pub fn hold(&self, command: &mut Command, origin: ResourceId, host: (ResourceId, &Server), cx: &Mapper) {
        let (host, server) = host;
        // Devices are not told apart, so a command that waits for one waits for all.
        let awaited = |arrivals: &HashMap<ResourceId, Vec<Arrival>>| {
            let all =
                arrivals.get(&host).filter(|all| all.iter().any(|(id, _)| cx.waits_for(origin, *id)))?;
            Some(all.iter().map(|(_, number)| number.clone()).collect::<Vec<_>>())
        };
        let span = command.when.span;
        let sum = |numbers: Vec<Expr>| cx.env.simplify(Expr::list(numbers, span).apply(Op::Sum));
        let one = Expr::literal(1, span);
        let own = server.data_disks.iter().map(|disk| {
            let number = disk.repeat.as_ref().map_or(one.clone(), Repeat::length);
            only_if(number, disk.when.clone())
        });
        command.awaits_disks =
            awaited(&self.disks).map(|late| sum(own.chain([one.clone()]).chain(late).collect()));
        command.awaits_address =
            awaited(&self.addresses).map(|late| cx.env.simplify(sum(late).equals(0).not()));
    }
}

/// For each server that `link` may name, how many copies of `origin` name one copy of it.
fn numbers(origin: ResourceId, link: &Link, model: &Model, cx: &Mapper) -> Vec<(ResourceId, Expr)> {
    let source = &model.origins[&origin];
    let copies = source.count.clone().map(Repeat::times);
    let link =
        copies.iter().fold(link.0.clone(), |link, copies| link.substitute(&Kind::CopyIndex, &copies.item()));
    let named = membership::of(&Link(link), model, &cx.env).servers.into_iter();
    let numbers = named.map(|(server, is_named)| {
        let number = match &copies {
            Some(copies) => copies.clone().filtered(is_named).length(),
            None => only_if(is_named.constant(1), Some(is_named)),
        };
        (server, only_if(number, source.condition.clone()))
    });
    numbers.collect()
}

fn only_if(number: Expr, condition: Option<Expr>) -> Expr {
    let none = number.constant(0);
    match condition {
        Some(condition) => condition.choose(number, none),
        None => number,
    }
}
