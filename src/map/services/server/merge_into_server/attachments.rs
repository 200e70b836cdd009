//! The disks and addresses that are attached to a server once it runs.
//!
//! A command can depend on their attachments. A server cannot, so its first-boot script polls for them.

use super::selection::Selection;
use crate::collections::HashMap;
use crate::ir::{Expr, Kind, Op, ResourceId};
use crate::map::engine::{Mapper, Repeat};
use crate::map::model::{Link, Model};
use crate::map::services::address::Attachment;
use crate::map::services::server::{Command, Server};
use crate::route::Target;

/// A source resource that attaches a disk to a running server. The volume service lists them.
pub struct DiskAttachment {
    pub origin: ResourceId,
    pub server: Link,
}

/// For each server, the source resources that attach something, and how many each gives one copy of it.
type ByServer = HashMap<ResourceId, Vec<(ResourceId, Expr)>>;

#[derive(Default)]
pub struct Attachments {
    disks: ByServer,
    addresses: ByServer,
}

impl Attachments {
    pub fn of(model: &Model, cx: &Mapper) -> Self {
        // No dialect that takes a command attaches anything to a running server.
        if cx.target.language() != Target::Terraform {
            return Self::default();
        }
        let disks = model.entries::<DiskAttachment>().iter().map(|disk| (disk.origin, &disk.server));
        let addresses = model.all::<Attachment>().map(|(origin, address)| (origin, &address.bearer));
        Self { disks: by_server(disks, model, cx), addresses: by_server(addresses, model, cx) }
    }

    /// Makes `command` wait on its server for the attachments that its source resource `origin` depends on.
    pub fn add_waits(
        &self,
        command: &mut Command,
        origin: ResourceId,
        (host, server): (ResourceId, &Server),
        cx: &Mapper,
    ) {
        // Devices are not told apart, so a command that waits for one waits for all.
        let awaited = |attached: &ByServer| {
            let all =
                attached.get(&host).filter(|all| all.iter().any(|(id, _)| cx.waits_for(origin, *id)))?;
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

fn by_server<'a>(
    attachments: impl Iterator<Item = (ResourceId, &'a Link)>,
    model: &Model,
    cx: &Mapper,
) -> ByServer {
    let mut by_server = ByServer::default();
    for (id, link) in attachments {
        let origin = &model.origins[&id];
        let copies = origin.count.clone().map(Repeat::times);
        let link = copies
            .iter()
            .fold(link.0.clone(), |link, copies| link.substitute(&Kind::CopyIndex, &copies.item()));
        for (server, is_named) in Selection::of(&Link(link), model, &cx.env).servers {
            let number = match &copies {
                Some(copies) => copies.clone().filtered(is_named).length(),
                None => only_if(is_named.constant(1), Some(is_named)),
            };
            by_server.entry(server).or_default().push((id, only_if(number, origin.condition.clone())));
        }
    }
    by_server
}

/// `number` where `condition` holds, else 0.
fn only_if(number: Expr, condition: Option<Expr>) -> Expr {
    let none = number.constant(0);
    match condition {
        Some(condition) => condition.choose(number, none),
        None => number,
    }
}
