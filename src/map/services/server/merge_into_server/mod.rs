//! Merges what the source does to a running server into the creation of that server.
//!
//! Only Alibaba Cloud runs commands on a server as part of a stack, so a set-up script becomes a
//! first-boot script. That reverses a dependency: the server now needs what its script reads. The
//! engine breaks the cycles that result, once all resources are emitted.

mod attachments;
mod command;
mod races;
mod remote;
mod selection;

pub use attachments::DiskAttachment;
pub use races::SignalWait;

use super::write::writer;
use super::{Command, Script, Server};
use crate::ir::{Expr, Kind, LocalId, Op, ResourceId};
use crate::map::engine::Mapper;
use crate::map::engine::merge::Emitted;
use crate::map::model::{Lifter, Link, Merge, Model, Node};
use crate::report::Code;
use attachments::Attachments;
use races::Hosts;
pub use selection::Selection;

/// A source resource that changes servers after they are created.
struct Update {
    origin: ResourceId,
    /// Another source resource that holds a part of it, such as the command that is invoked.
    helper: Option<ResourceId>,
    /// One id or a list.
    servers: Link,
    change: Change,
}

impl Update {
    fn sources(&self) -> impl Iterator<Item = ResourceId> {
        self.helper.into_iter().chain([self.origin])
    }
}

pub enum Change {
    Run(Box<Script>),
    SetKeyPair(Link),
    JoinGroup(Link),
}

/// A source resource that has become part of a server, with the local that holds its script.
struct Merged {
    child: ResourceId,
    server: ResourceId,
    script: Option<LocalId>,
}

/// Records that the resource being read makes `change` to `servers`.
pub fn add_update(lifter: &mut Lifter, servers: Option<Expr>, change: Change, helper: Option<ResourceId>) {
    let servers = Link(servers.unwrap_or(Expr::absent(lifter.span)));
    lifter.model.entries_mut().push(Update { origin: lifter.origin, helper, servers, change });
}

/// Visits the user data of each server, and each script that is yet to be merged into one.
pub fn for_each_script(model: &mut Model, mut visit: impl FnMut(&mut Expr)) {
    model.all_mut::<Server>().filter_map(|(_, server)| server.user_data.as_mut()).for_each(&mut visit);
    for update in model.entries_mut::<Update>() {
        if let Change::Run(script) = &mut update.change {
            visit(&mut script.text);
        }
    }
}

/// Merges each update into its servers, in the order in which the source applies them.
pub fn merge(model: &mut Model, cx: &mut Mapper) {
    let mut updates = std::mem::take(model.entries_mut::<Update>());
    updates.sort_by_key(|update| cx.rank(update.origin));
    let attachments = if updates.is_empty() { Attachments::default() } else { Attachments::of(model, cx) };
    let (mut commands, mut awaited) = (Hosts::default(), Hosts::default());
    for update in updates {
        let servers = match servers_of(&update, model, cx) {
            Ok(servers) => servers,
            Err(why) => {
                update.sources().for_each(|source| cx.report_dropped(source, Code::DroppedResource, why));
                continue;
            }
        };
        let mut command = None;
        if let Change::Run(script) = &update.change
            && !servers.is_empty()
        {
            command = Some(command::new(&model.origins[&update.origin], script, sole(&servers, model), cx));
            let hosts: Vec<_> = servers.iter().map(|(server, _)| *server).collect();
            if script.stops_on_failure.as_bool() != Some(false) {
                awaited.insert(update.origin, hosts.clone());
            }
            commands.insert(update.origin, hosts);
        }
        let script = command.as_ref().and_then(|command| match command.script.text.kind {
            Kind::Local(id) => Some(id),
            _ => None,
        });
        for (id, when) in servers {
            for child in update.sources() {
                model.merge(Merge { main_only: true, ..Merge::new(child, id) });
                model.entries_mut().push(Merged { child, server: id, script });
            }
            let Some(server) = model.get_mut::<Server>(id) else { continue };
            match command.clone() {
                Some(mut command) => {
                    attachments.add_waits(&mut command, update.origin, (id, server), cx);
                    server.commands.push(Command { when, ..command });
                }
                None => relink(server, &update.change, when, cx),
            }
        }
    }
    races::report(commands, awaited, model, cx);
}

/// Gives `server` the key pair or the group of `change`, wherever `when` holds.
fn relink(server: &mut Server, change: &Change, when: Expr, cx: &Mapper) {
    let (link, change): (_, &dyn Fn(Expr) -> Expr) = match change {
        Change::Run(_) => return,
        Change::SetKeyPair(Link(key)) => (&mut server.key_pair, &|old| when.clone().choose(key.clone(), old)),
        Change::JoinGroup(Link(group)) => (&mut server.firewalls, &|old| {
            let more = Expr::list([group.clone().only_if(when.clone())], group.span);
            old.or_value(Vec::<&str>::new()).with(Op::Append, [more])
        }),
    };
    let old = link.take().map_or(Expr::absent(when.span), |old| old.0);
    *link = Some(Link(cx.env.simplify(change(old))));
}

/// The servers that `update` applies to, each with the condition on one copy of it. An error
/// completes "it is dropped: ...".
///
/// [`Model::parent`] does not serve here, as one update may name several servers, or some copies of one.
fn servers_of(
    update: &Update,
    model: &mut Model,
    cx: &mut Mapper,
) -> Result<Vec<(ResourceId, Expr)>, &'static str> {
    let (origin, writer) = (&model.origins.clone()[&update.origin], writer(cx.target));
    let attached = match &update.change {
        Change::Run(_) if !writer.takes_scripts() => {
            return Err("no property for a first-boot script is known");
        }
        Change::Run(_) => Vec::new(),
        Change::SetKeyPair(link) | Change::JoinGroup(link) => link.targets(&cx.env),
    };
    if origin.count.is_some() {
        return Err("it has a count, and cannot be made part of its servers");
    }
    let Selection { servers, mut others } = Selection::of(&update.servers, model, &cx.env);
    if matches!(&update.change, Change::Run(script) if remote::add(update.origin, script, &others, model, cx))
    {
        update.helper.into_iter().for_each(|command| model.merge(Merge::new(command, update.origin)));
        others.clear();
    } else if servers.is_empty() {
        return Err(
            "it can only be part of a server's creation, and names no server that the result creates",
        );
    }
    if servers.keys().any(|server| attached.iter().any(|id| cx.waits_for(*id, *server))) {
        return Err("what it attaches is created after its server");
    }
    for span in others.iter().map(|id| id.item.span) {
        let message =
            format!("`{}` is not carried over for a server that the result does not create", origin.name);
        cx.diagnostics.add(Code::UnsupportedFeature, span, message).help("do it by hand on that server");
    }
    let applies = |when| cx.env.simplify(origin.condition.iter().cloned().fold(when, Expr::and));
    Ok(servers.into_iter().map(|(id, when)| (id, applies(when))).collect())
}

/// The node of `servers`, if they are exactly one machine.
fn sole<'m>(servers: &[(ResourceId, Expr)], model: &'m Model) -> Option<&'m Node> {
    let [(server, _)] = servers else { return None };
    model.node(*server).filter(|node| node.repeat.is_none() && model.origins[server].count.is_none())
}

/// Gives each emitted server the `depends_on` of what was merged into it, and has it checked for cycles.
pub fn inherit_dependencies(model: &mut Model, cx: &mut Mapper) {
    if model.entries::<Merged>().is_empty() {
        return;
    }
    let emitted = Emitted::new(cx);
    for &Merged { child, server, script } in model.entries() {
        let Some(server) = emitted.of(server).next() else { continue };
        cx.stack.resources[&server].depends_on.extend(model.origins[&child].depends_on.iter().cloned());
        cx.check_for_cycles(server, script);
    }
}
