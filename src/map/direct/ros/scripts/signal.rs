//! Turns the callbacks of a wait condition's handle into signals: lines in a file on the server.

use super::launched::least_servers;
use super::size::{self, Carrier};
use super::source::{is_once, plain_text, runs_as_administrator, sole_invocation};
use super::{COMMAND, HANDLE, RUN_COMMAND, text};
use crate::map::direct::prelude::*;
use crate::map::engine::script::{Callback, has_shebang};

const INSTANCE: &str = "ALIYUN::ECS::Instance";
const INSTANCE_GROUP: &str = "ALIYUN::ECS::InstanceGroup";

/// Scripts keep the Posix callback in variables and strings, so its command holds no quote and no operator.
fn signal_command(callback: Callback, handle: &Resource, cx: &mut Mapper<'_>) -> Expr {
    let template = match callback {
        Callback::Posix => "sh {{place}}/signal {{handle}}",
        Callback::Batch => ">>{{place}} echo signal",
        Callback::PowerShell => r#"& { Add-Content {{place}} ("signal $args" -replace '\s', ' ') }"#,
    };
    let place = match callback {
        Callback::Posix => text::folder(handle.span, cx),
        _ => text::windows_signals(handle, cx),
    };
    text::fill(template, &[("place", &place), ("handle", &text::word(handle))], handle.span)
}

/// The handle that `node` is a callback of.
fn as_callback(node: &Expr, cx: &Mapper<'_>) -> Option<(ResourceId, Callback)> {
    let Kind::Attribute(reference) = &node.kind else { return None };
    cx.sources.get(&reference.resource).filter(|source| source.type_name == HANDLE)?;
    let callback = Callback::ALL.into_iter().find(|callback| callback.attribute() == reference.attribute)?;
    Some((reference.resource, callback))
}

fn callbacks(script: &Expr, cx: &Mapper<'_>) -> Vec<(ResourceId, Callback)> {
    let mut found = Vec::new();
    script.walk(&mut |node| found.extend(as_callback(node, cx)));
    found.retain(|(handle, _)| cx.sources[handle].count.is_none());
    found
}

fn has_posix_callback(script: &Expr, cx: &Mapper<'_>) -> bool {
    callbacks(script, cx).iter().any(|(_, callback)| *callback == Callback::Posix)
}

/// A script whose signals can be watched, as it runs once on servers whose ids are known.
pub struct Sender {
    /// The source resource that starts the script.
    pub runner: ResourceId,
    /// The ids of the servers, for one copy of the runner. Absent for a scaling configuration.
    pub servers: Expr,
    pub callbacks: Vec<(ResourceId, Callback)>,
}

pub fn sender(id: ResourceId, cx: &Mapper<'_>) -> Option<Sender> {
    let source = &cx.sources[&id];
    let copy = source.count.as_ref().map(|_| Kind::CopyIndex.at(source.span));
    let own = |attribute| Expr::attribute(id, attribute, copy.clone(), source.span);
    let at_boot = |servers| {
        let script = source.get_or_null("UserData");
        let callbacks = callbacks(&script, cx);
        can_signal_at_boot(&script, cx).then_some(Sender { runner: id, servers, callbacks })
    };
    let by_command = |runner: ResourceId| {
        let (invocation, script) = (&cx.sources[&runner], plain_text(source, cx));
        let is_shell = holds(&source.get_or_null("Type").equals("RunShellScript"), cx);
        let is_watchable = holds(&is_once(invocation), cx)
            && (holds(&runs_as_administrator(invocation), cx) || is_shell && runner == id)
            && (is_shell || !has_posix_callback(&script, cx));
        let servers = invocation.get_or_null("InstanceIds").apply(Op::ToList);
        is_watchable.then(|| Sender { runner, servers, callbacks: callbacks(&script, cx) })
    };
    match source.type_name.as_str() {
        INSTANCE => at_boot(Expr::list([own("InstanceId")], source.span)),
        INSTANCE_GROUP => at_boot(own("InstanceIds")),
        RUN_COMMAND => by_command(id),
        COMMAND => by_command(sole_invocation(id, cx)?),
        _ => least_servers(id, cx).and_then(|_| at_boot(Expr::absent(source.span))),
    }
}

/// Only user data that is a script can be run by another; `#cloud-config` cannot.
fn can_signal_at_boot(user_data: &Expr, cx: &Mapper<'_>) -> bool {
    match user_data.as_call(Op::If) {
        Some(args) => args[1..].iter().all(|branch| can_signal_at_boot(branch, cx)),
        None => !has_posix_callback(user_data, cx) || has_shebang(user_data),
    }
}

/// Turns the callbacks in the script of a [`Sender`] into signals. Returns the shell lines that must
/// run before it, if it needs any.
pub fn localize(script: &mut Expr, holder: &mut Resource, cx: &mut Mapper<'_>) -> Option<Expr> {
    let setup = has_posix_callback(script, cx).then(|| text::signal_setup(script.span, cx));
    let sources = cx.sources;
    script.rewrite(&mut |node| {
        if let Some((handle, callback)) =
            as_callback(node, cx).filter(|(handle, _)| sources[handle].count.is_none())
        {
            *node = signal_command(callback, &sources[&handle], cx);
            holder.wait_for(handle);
        }
    });
    setup
}

/// Lets the encoded `user_data` of a server send its signals, and keeps it within its limit.
pub fn prepare_user_data(server: &mut Resource, cx: &mut Mapper<'_>) {
    let is_sender = server.origin.and_then(|id| sender(id, cx)).is_some();
    let Some(user_data) = server.get("user_data") else { return };
    let user_data = user_data.map_present(|encoded| {
        let Some([script]) = encoded.as_call(Op::Base64Encode) else { return encoded };
        let (mut script, span) = (script.clone(), encoded.span);
        let why = "only a script with `#!` can be compressed";
        let unpacker = has_shebang(&script).then_some(text::PACKED_SHELL).ok_or(why);
        if let Some(setup) = is_sender.then(|| localize(&mut script, server, cx)).flatten() {
            let folder = text::folder(span, cx);
            let wrapper = text::fill(text::BOOT, &[("setup", &setup), ("folder", &folder)], span);
            script = text::wrap(text::IN_SHELL.apply(&script, cx), text::shared(wrapper, "boot_wrapper", cx));
        }
        size::fit(script, Carrier::UserData, unpacker, cx).apply(Op::Base64Encode)
    });
    server.set("user_data", user_data);
}

/// Whether the scaling configuration `id` sends signals that can be watched.
pub fn signals_at_launch(id: ResourceId, cx: &Mapper<'_>) -> bool {
    sender(id, cx).is_some_and(|sender| !sender.callbacks.is_empty())
}
