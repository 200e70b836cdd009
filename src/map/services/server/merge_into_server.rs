//! Folds what the source does to a running server into the creation of that server.
//!
//! Only Alibaba runs commands on a server as part of a stack, so a set-up script becomes a
//! first-boot script. That turns a dependency round: the server now needs what its script reads.
//! [`untangle`] cuts the cycles that this can make, once the result's references are known.

use super::amendment::{Amendment, Change, Command};
use super::arrivals::Arrivals;
use super::lower::server_writer;
use super::races::{self, Hosts};
use super::{Server, boot, membership};
use crate::ir::{Expr, Kind, LocalId, Op, ResourceId};
use crate::map::engine::Mapper;
use crate::map::engine::emitted::Emitted;
use crate::map::engine::mapper::Rewired;
use crate::map::model::{Link, Model, Node};
use crate::report::Code;
use crate::route::Vocabulary;

/// A source resource that became part of a server.
pub struct Folded {
    source: ResourceId,
    server: ResourceId,
    script: Option<LocalId>,
}

/// `refusal` says why the target cannot take a change.
pub fn fold(
    model: &mut Model,
    refusal: impl Fn(&Change) -> Option<&'static str>,
    cx: &mut Mapper,
) -> Vec<Folded> {
    let mut folded = Vec::new();
    let (arrivals, mut commands, mut awaited) = (Arrivals::of(model, cx), Hosts::default(), Hosts::default());
    let mut amendments = std::mem::take(model.entries_mut::<Amendment>());
    amendments.sort_by_key(|amendment| cx.rank(amendment.origin));
    for amendment in amendments {
        let members = match refusal(&amendment.change).map_or_else(|| members(&amendment, model, cx), Err) {
            Ok(members) => members,
            Err(why) => {
                amendment.sources().for_each(|source| cx.report_dropped(source, Code::DroppedResource, why));
                continue;
            }
        };
        let mut command = None;
        if let Change::Run(script) = &amendment.change {
            command = Some(boot::command(amendment.origin, script, sole(&members, model), cx));
            let hosts: Vec<_> = members.iter().map(|(server, _)| *server).collect();
            if script.is_vital.as_bool() != Some(false) {
                awaited.insert(amendment.origin, hosts.clone());
            }
            commands.insert(amendment.origin, hosts);
        }
        let script = command.as_ref().and_then(|command| match command.script.text.kind {
            Kind::Local(id) => Some(id),
            _ => None,
        });
        for (id, when) in members {
            folded.extend(amendment.sources().map(|source| Folded { source, server: id, script }));
            let Some(server) = model.get_mut::<Server>(id) else { continue };
            match command.clone() {
                Some(mut command) => {
                    arrivals.hold(&mut command, amendment.origin, (id, server), cx);
                    server.duties.commands.push(Command { when, ..command });
                }
                None => relink(server, &amendment.change, when, cx),
            }
        }
    }
    races::report(commands, awaited, model, cx);
    folded
}

/// Gives `server` the key pair or the group of `change`, wherever `when` holds.
fn relink(server: &mut Server, change: &Change, when: Expr, cx: &Mapper) {
    let (link, change): (_, &dyn Fn(Expr) -> Expr) = match change {
        Change::Run(_) => return,
        Change::KeyPair(Link(key)) => (&mut server.key_pair, &|old| when.clone().choose(key.clone(), old)),
        Change::Join(Link(group)) => (&mut server.firewalls, &|old| {
            let more = Expr::list([group.clone().only_if(when.clone())], group.span);
            old.or_value(Vec::<&str>::new()).with(Op::Append, [more])
        }),
    };
    let old = link.take().map_or(Expr::absent(when.span), |old| old.0);
    *link = Some(Link(cx.env.simplify(change(old))));
}

/// The servers that `amendment` applies to, each with the condition on one copy of it.
fn members(
    amendment: &Amendment,
    model: &Model,
    cx: &mut Mapper,
) -> Result<Vec<(ResourceId, Expr)>, &'static str> {
    let source = &model.origins[&amendment.origin];
    if source.count.is_some() {
        return Err("it has a count, and cannot be made part of its servers");
    }
    let mut members = membership::of(&amendment.servers, model, &cx.env);
    for (id, when) in &mut members.servers {
        match &amendment.change {
            Change::KeyPair(link) | Change::Join(link)
                if link.targets(&cx.env).iter().any(|target| cx.waits_for(*target, *id)) =>
            {
                return Err("what it attaches is created after its server");
            }
            _ => *when = cx.env.simplify(source.condition.iter().cloned().fold(when.take(), Expr::and)),
        }
    }
    if members.servers.is_empty() {
        return Err(
            "it can only be part of a server's creation, and names no server that the result creates",
        );
    }
    for span in members.strangers {
        let message =
            format!("`{}` is not carried over for a server that the result does not create", source.name);
        cx.diagnostics.add(Code::UnsupportedFeature, span, message).help("do it by hand on that server");
    }
    Ok(members.servers.into_iter().collect())
}

/// The one machine that `members` stand for, if there are not several.
fn sole<'m>(members: &[(ResourceId, Expr)], model: &'m Model) -> Option<&'m Node> {
    let [(server, _)] = members else { return None };
    model.node(*server).filter(|node| node.repeat.is_none() && model.origins[server].count.is_none())
}

/// Makes each lowered server stand for what was folded into it, and wait for what that waited for.
pub fn attach(folded: Vec<Folded>, cx: &mut Mapper) {
    if folded.is_empty() {
        return;
    }
    let mut emitted = Emitted::new(cx);
    for Folded { source, server, script } in folded {
        let Some(server) = emitted.of(server).next() else {
            cx.report_dropped(source, Code::DroppedResource, "its server is not in the result");
            continue;
        };
        emitted.include(source, &[server], cx);
        cx.stack.resources[&server].depends_on.extend(cx.sources[&source].depends_on.iter().cloned());
        cx.rewired.push(Rewired { server, script });
    }
}

/// Why `target` cannot make `change` part of a server's creation, if it cannot.
pub fn refusal(change: &Change, target: Vocabulary) -> Option<&'static str> {
    match change {
        Change::Run(_) if !server_writer(target).takes_scripts() => {
            Some("no property for a first-boot script is known")
        }
        Change::Join(_) if !server_writer(target).joins_firewalls() => {
            Some("no property for a server's groups is known")
        }
        _ => None,
    }
}
