//! A wait condition is an invocation that watches for signals on the servers that send them.

use super::launched::first_servers;
use super::signal::{self, Sender};
use super::{HANDLE, emit_command, named_once, set_create_timeout, text};
use crate::collections::HashSet;
use crate::ir::Function;
use crate::map::direct::prelude::*;
use crate::map::engine::script::Callback;

/// The longest that ROS waits, in seconds.
const MAX_TIMEOUT: i64 = 43_200;
/// Lets the watching script report a time-out before the service ends it.
const GRACE: i64 = 30;

/// A handle emits nothing. The rule of each [`Sender`] replaces its callbacks; any other callback becomes a
/// no-op, which is a loss.
pub fn handle(Draft { id, mut props, resource, .. }: Draft, cx: &mut Mapper<'_>) {
    props.all_inert(&["Count", "Mode"], "it is about the signals that ROS keeps for an update");
    for callback in Callback::ALL {
        cx.publish(id, callback.attribute(), Expr::literal(callback.no_op(), resource.span));
    }
    for read in reads_of(id, cx).iter() {
        let is_callback = Callback::ALL.iter().any(|callback| callback.attribute() == read.attribute);
        if !is_callback || matches!(read.by, Reader::Resource(holder) if sender_to(id, holder, cx).is_some())
        {
            continue;
        }
        let message = format!(
            "the callback of `{}` does nothing here: signals are watched only where a script in user data \
             or a command runs once, on servers that the template names or launches, and may write its signal there",
            resource.name
        );
        let help = "nothing waits for this signal; check by other means that the work is done";
        cx.diagnostics.add(Code::UnsupportedFeature, read.span, message).help(help);
    }
}

fn sender_to(handle: ResourceId, holder: ResourceId, cx: &Mapper<'_>) -> Option<Sender> {
    let mut sender = signal::sender(holder, cx)?;
    sender.callbacks.retain(|(called, _)| *called == handle);
    (!sender.callbacks.is_empty()).then_some(sender)
}

/// The resources that refer to `handle` and may signal `wait`. One that starts only after `wait` cannot.
fn holders_of(handle: ResourceId, wait: ResourceId, cx: &Mapper<'_>) -> Vec<ResourceId> {
    let mut holders = Vec::new();
    for read in reads_of(handle, cx).iter() {
        if let Reader::Resource(holder) = read.by
            && holders.last() != Some(&holder)
            && cx.sources[&holder].type_name != cx.sources[&wait].type_name
            && !cx.waits_for(holder, wait)
        {
            holders.push(holder);
        }
    }
    holders
}

pub fn condition(Draft { id, mut props, resource: mut wait, .. }: Draft, cx: &mut Mapper<'_>) {
    let span = wait.span;
    props.inert("ShowProgressEvent", "it serves only the console");
    let handle = props.take("Handle").and_then(|handle| named_once(&handle, HANDLE, cx));
    let holders = handle.map_or_else(Vec::new, |handle| holders_of(handle, id, cx));
    let mut senders: Vec<_> = holders.iter().filter_map(|holder| sender_to(handle?, *holder, cx)).collect();
    let is_all_watched = senders.len() == holders.len();
    senders.retain(|sender| !cx.waits_for(sender.runner, id));
    let runners = senders.iter().map(|sender| sender.runner);
    holders.iter().copied().chain(runners).chain(handle).for_each(|earlier| wait.wait_for(earlier));

    let Some(handle) = handle.filter(|_| !senders.is_empty()) else {
        ["Count", "Timeout"].iter().for_each(|name| props.lost(name, "no signal can be watched"));
        let message =
            format!("`{}` does not wait: no script whose signals can be watched calls its handle", wait.name);
        let help = "what follows it may start too early; apply in two steps, or add a wait of your own";
        cx.diagnostics.add(Code::UnsupportedFeature, span, message).help(help);
        let ordering = cx.emit(Resource { type_name: "terraform_data".into(), ..wait });
        return cx.publish(id, Reference::IDENTITY, ordering.attribute("id"));
    };

    let count = props.take_or("Count", 1).apply(Op::ToNumber);
    let timeout = props.take_or("Timeout", MAX_TIMEOUT).apply(Op::ToNumber);
    let is_awaited = count.constant(0).with(Op::Less, [count.clone()]);
    if cx.env.known(&count) < Known::Apply && !holds(&is_awaited, cx) && wait.count.is_none() {
        wait.require(is_awaited);
    }
    for sender in &mut senders {
        sender.servers = first_servers(sender.runner, &wait, cx).unwrap_or(sender.servers.take());
    }
    let everywhere = servers(&senders.iter().collect::<Vec<_>>(), &wait, cx);
    // Where some senders cannot be watched, their share is not known, so each server is asked for one.
    let (count, total) = match is_all_watched && cx.env.constant(&count) != Some(1.into()) {
        true => (count, everywhere.clone().apply(Op::Length)),
        false => (count.constant(1), count.constant(1)),
    };
    let message = format!(
        "`{}` becomes a Cloud Assistant command that waits on each signalling server for an equal share of the signals",
        wait.name
    );
    let help = "the servers need the Cloud Assistant agent; a failure signal, a time-out or a restart during the wait fails the apply";
    cx.diagnostics.add(Code::ApproximateValue, span, message).help(help);

    let watch =
        Watch { handle: &cx.sources[&handle], count, total, timeout, prints_data: is_read(id, "Data", cx) };
    let (posix, windows): (Vec<_>, Vec<_>) = senders
        .iter()
        .partition(|sender| sender.callbacks.iter().any(|(_, callback)| *callback == Callback::Posix));
    for (alike, is_posix) in [(windows, false), (posix, true)] {
        if !alike.is_empty() {
            let servers =
                if alike.len() == senders.len() { everywhere.clone() } else { servers(&alike, &wait, cx) };
            let invocation = watch.emit(&alike, servers, is_posix, wait.clone(), cx);
            if is_posix && alike.len() == senders.len() && watch.prints_data {
                publish_data(id, &invocation, cx);
            }
            cx.publish(id, Reference::IDENTITY, invocation.attribute("id"));
        }
    }
}

/// The command that waits on each server for its share of the signals.
struct Watch<'a> {
    handle: &'a Resource,
    count: Expr,
    /// How many servers share the count.
    total: Expr,
    timeout: Expr,
    /// Whether its output is the body of each signal, a line each.
    prints_data: bool,
}

impl Watch<'_> {
    /// Returns the invocation.
    fn emit(
        &self,
        senders: &[&Sender],
        servers: Expr,
        is_posix: bool,
        mut invocation: Resource,
        cx: &mut Mapper<'_>,
    ) -> EmittedResource {
        let span = invocation.span;
        let conditions: Option<Vec<_>> =
            senders.iter().map(|sender| own_condition(sender, &invocation, cx)).collect();
        conditions.into_iter().for_each(|any| invocation.require(Op::Or.call(any, span)));

        let (language, template, place) = match is_posix {
            true => ("RunShellScript", text::WAIT_SHELL, text::folder(span, cx)),
            false => ("RunPowerShellScript", text::WAIT_POWERSHELL, text::windows_signals(self.handle, cx)),
        };
        let print = if self.prints_data {
            r#"sed -n 's/^data:{{handle}} [^{]*\({.*}\).*/\1/p' "$signals"; "#
        } else {
            ""
        };
        let data = text::fill(print, &[("handle", &text::word(self.handle))], span);
        let values = [
            ("data", &data),
            ("place", &place),
            ("handle", &text::word(self.handle)),
            ("count", &self.count),
            ("servers", &self.total),
            ("timeout", &self.timeout),
        ];
        let limit = self.timeout.clone().with_value(Op::Add, GRACE);
        let script = text::fill(template, &values, span);
        let command =
            emit_command(&invocation, Expr::literal(language, span), script, Some(limit.clone()), cx);
        invocation.set("command_id", command);
        invocation.set("instance_id", servers);
        set_create_timeout(&mut invocation, limit);
        cx.emit(invocation)
    }
}

/// `Data` is JSON text that has the data of each signal under its id, or else under its number.
fn publish_data(wait: ResourceId, invocation: &EmittedResource, cx: &mut Mapper<'_>) {
    let Resource { condition, span, .. } = cx.stack.resources[&invocation.id].clone();
    let mut query =
        Resource { condition: condition.clone(), ..look_up(wait, "data.alicloud_ecs_invocations", cx) };
    query.set("ids", Expr::list([invocation.attribute("id")], span));
    query.set_value("content_encoding", "PlainText");
    let servers = cx.shared(query).attribute("invocations.0.invoke_instances").or_empty_list();
    let name = cx.sources[&wait].name.clone();
    let outputs = cx.local(&format!("{name} outputs"), servers.map_items(|server| server.index("output")));
    let lines = outputs.with_value(Op::Join, "\n").with_value(Op::Split, "\n");
    let bodies = lines.filter_items(|line| line.with_value(Op::Matches, r"^\{"));
    let signals = bodies.map_items(|line| line.apply(Op::Function(Function::JsonDecode)));
    let data = cx.local(&format!("{name} signals"), signals).comprehend(|signal, position| {
        let member = |names: [&str; 2]| {
            let spellings = names.map(|name| signal.clone().index(name));
            Op::Try.call(spellings.into_iter().chain([Expr::null(span)]), span)
        };
        let id =
            member(["id", "Id"]).with(Op::Function(Function::Coalesce), [position.with_value(Op::Add, 1)]);
        (None, Some(id), member(["data", "Data"]))
    });
    // The cloud drops the record of a run after a while.
    let mut kept = Resource { condition, ..part(wait, "terraform_data", "data", cx) };
    kept.set("input", data.apply(Op::JsonEncode));
    kept.set_once.push("input".into());
    let kept = cx.emit(kept);
    cx.publish(wait, "Data", kept.attribute("output").apply(Op::ToString));
    let message = "the data of the signals comes back in the output of that command, where Cloud Assistant shows it too";
    cx.diagnostics.add(Code::ApproximateValue, span, message);
}

/// The condition of a sender, unless the wait has the same.
fn own_condition(sender: &Sender, wait: &Resource, cx: &Mapper<'_>) -> Option<Expr> {
    let of_wait = wait.origin.and_then(|id| cx.sources[&id].condition.as_ref());
    cx.sources[&sender.runner].condition.clone().filter(|condition| Some(condition) != of_wait)
}

/// The ids of all servers that `senders` run on, each once.
fn servers(senders: &[&Sender], wait: &Resource, cx: &mut Mapper<'_>) -> Expr {
    let (mut lists, mut seen) = (Vec::new(), HashSet::default());
    for sender in senders {
        let mut list = sender.servers.clone();
        if let Some(count) = cx.sources[&sender.runner].count.clone() {
            let of_copy = |copy| list.substitute(&Kind::CopyIndex, &copy);
            list = count.apply(Op::Range).map_items(of_copy).apply(Op::Flatten);
        }
        if let Some(condition) = own_condition(sender, wait, cx) {
            list = condition.choose(list, Expr::list([], wait.span));
        }
        if seen.insert(Key(list.clone())) {
            lists.push(list);
        }
    }
    let has_several =
        lists.len() > 1 || senders.iter().any(|sender| cx.sources[&sender.runner].count.is_some());
    let may_overlap =
        has_several && senders.iter().any(|sender| cx.sources[&sender.runner].has("InstanceIds"));
    let all = cx.env.simplify(Op::Append.call(lists, wait.span));
    if !may_overlap {
        return all;
    }
    let all = cx.local(&format!("{} servers", wait.name), all);
    all.clone().comprehend(|id, position| {
        (Some(all.with(Op::IndexOf, [id.clone()]).with(Op::Equals, [position])), None, id)
    })
}
