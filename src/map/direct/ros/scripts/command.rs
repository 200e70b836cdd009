//! Cloud Assistant commands, and the wrappers that make them run once.

use super::size::{self, Carrier};
use super::source::{is_once, is_periodic, plain_text, runs_as_administrator, sole_invocation};
use super::{DEFAULT_TIMEOUT, emit_command, set_create_timeout, signal, text};
use crate::map::direct::prelude::*;

pub fn run_command(draft: Draft, cx: &mut Mapper<'_>) {
    let (id, source) = (draft.id, &cx.sources[&draft.id]);
    let mut draft = with_content(draft, Some(source), cx);
    let mut invocation = cx.begin(id, "alicloud_ecs_invocation", "");
    let names = [
        ("InstanceIds", "instance_id"),
        ("Parameters", "parameters"),
        ("Username", "username"),
        ("WindowsPasswordName", "windows_password_name"),
    ];
    rename(&mut draft.props, &mut invocation, &names);
    schedule(source, &mut draft.props, &mut invocation, cx);
    draft.props.lost("RunAgainOn", "the provider does not start a schedule anew when the stack is updated");
    set_create_timeout(&mut invocation, source.get_or_null("Timeout").or_value(DEFAULT_TIMEOUT));
    invocation.properties.shift_insert(0, "command_id".into(), draft.emit(cx).attribute("id"));
    let invoke_id = cx.emit(invocation).attribute("id");
    cx.publish(id, "InvokeId", invoke_id);
}

pub fn command(draft: Draft, cx: &mut Mapper<'_>) {
    let invocation = sole_invocation(draft.id, cx).map(|id| &cx.sources[&id]);
    with_content(draft, invocation, cx).emit(cx);
}

pub fn schedule(source: &Resource, props: &mut Props, invocation: &mut Resource, cx: &mut Mapper<'_>) {
    // The provider drops `frequency` unless the mode is spelt out.
    let mode = props.take("RepeatMode").unwrap_or(Expr::absent(source.span));
    if holds(&is_periodic(source).and(mode.clone().or_value("Period").differs_from("Period")), cx) {
        let message = "`RepeatMode` becomes `Period`, as there is a `Frequency`";
        cx.diagnostics.add(Code::ApproximateValue, mode.span, message);
    }
    invocation.set("repeat_mode", is_periodic(source).choose(mode.constant("Period"), mode));
    invocation.set("frequency", props.take("Frequency"));
    invocation.set("timed", props.take("Timed"));

    let sync = props.flag("Sync").unwrap_or(Expr::literal(false, source.span));
    if fails(&is_once(source), cx) {
        cx.diagnostics.add(Code::NoEffect, sync.span, "the provider waits only until the runs are scheduled");
    } else if !holds(&sync, cx) {
        let message = "without `Sync` ROS goes on while the script runs; the provider waits for it, \
                       and fails the apply if it fails or times out";
        let help = "start what never ends in the background, and end the script with status 0";
        cx.diagnostics.add(Code::ApproximateValue, sync.span, message).help(help);
    }
}

/// Fills the command. `invocation` is the source resource that alone runs it, if there is one.
fn with_content(draft: Draft, invocation: Option<&Resource>, cx: &mut Mapper<'_>) -> Draft {
    let (id, source) = (draft.id, &cx.sources[&draft.id]);
    let mut draft = draft.filled(cx);
    let Draft { props, resource, .. } = &mut draft;
    resource.set("name", resource.get_or_null("name").or_value(source.name.as_str()));
    if let Some(encoding) = props.text("ContentEncoding") {
        let encoding = encoding.or_value("").apply(Op::Lower);
        expect_one_of(&encoding, "ContentEncoding", &["plaintext", "base64"], cx);
    }
    let Some(content) = props.take("CommandContent") else { return draft };

    let mut script = Expr { span: content.span, ..plain_text(source, cx) };
    let mut setup = signal::sender(id, cx).and_then(|_| signal::localize(&mut script, resource, cx));
    // Only root can install the signal, so for another user a command of its own does.
    if let Some(lines) = setup.take_if(|_| !holds(&runs_as_administrator(source), cx)) {
        let mut preparation = cx.begin(id, "alicloud_ecs_invocation", "setup");
        let command = emit_command(&preparation, content.constant("RunShellScript"), lines, None, cx);
        preparation.set("command_id", command);
        preparation.set("instance_id", source.get_or_null("InstanceIds"));
        set_create_timeout(&mut preparation, content.constant(DEFAULT_TIMEOUT));
        resource.wait_for(cx.emit(preparation).id);
    }
    if let Some(invocation) = invocation.filter(|invocation| !fails(&is_once(invocation), cx)) {
        let again = props.list("RunAgainOn");
        script = guarded(script, Guard { owner: source, command: source, invocation, setup, again }, cx);
    }
    resource.set("command_content", content_of(script, source, cx));
    draft
}

/// The encoded content of `command` that runs `script`.
pub fn content_of(script: Expr, command: &Resource, cx: &mut Mapper<'_>) -> Expr {
    let is_in = |language: &str| holds(&command.get_or_null("Type").equals(language), cx);
    let has_parameters =
        !fails(&command.get_or_null("EnableParameter").apply(Op::ToBool).or_value(false), cx);
    let unpacker = if has_parameters {
        Err("compressing it would hide its parameters from the service")
    } else if is_in("RunShellScript") {
        Ok(text::PACKED_SHELL)
    } else if is_in("RunPowerShellScript") {
        Ok(text::PACKED_POWERSHELL)
    } else {
        Err("only a shell or PowerShell script can be compressed")
    };
    size::fit(script, Carrier::Command, unpacker, cx).apply(Op::ToString).apply(Op::Base64Encode)
}

/// The source resources and values that the wrapper of a script is made of.
pub struct Guard<'a> {
    /// Gives the marker its name.
    pub owner: &'a Resource,
    pub command: &'a Resource,
    pub invocation: &'a Resource,
    /// Shell lines to run before the script.
    pub setup: Option<Expr>,
    /// Its `RunAgainOn`.
    pub again: Option<Expr>,
}

/// Wraps `script` so that it runs only until it has succeeded once. A scheduled script is not wrapped.
pub fn guarded(script: Expr, guard: Guard<'_>, cx: &mut Mapper<'_>) -> Expr {
    let Guard { owner, command, invocation, setup, again } = guard;
    let span = script.span;
    let message = format!(
        "the provider recreates an invocation once the cloud has dropped its record, so a marker on each server \
         keeps `{}` from running again after it has succeeded",
        invocation.name
    );
    let help = "to run it again, change the name of the marker in its wrapper";
    cx.diagnostics.add(Code::ApproximateValue, invocation.span, message).help(help);

    let language = command.get_or_null("Type");
    let stages = again.unwrap_or(Expr::list([], span));
    let on_change = stages.clone().or_empty_list().is_empty().not();
    if !fails(&on_change, cx) {
        let (code, message) = match holds(&language.clone().equals("RunBatScript"), cx) {
            true => (Code::UnmappedProperty, "`RunAgainOn` is not carried over: a batch script runs once"),
            false => {
                (Code::ApproximateValue, "the script runs again when its text changes, not on every update")
            }
        };
        cx.diagnostics.add(code, stages.span, message);
    }
    let (word, copy) = (text::word(owner), Kind::CopyIndex.at(span));
    let name = match owner.count {
        Some(_) => text::fill("{{name}}-{{copy}}", &[("name", &word), ("copy", &copy)], span),
        None => word,
    };
    let deployment = text::deployment(span, cx);
    let home = text::fill(r#""$HOME"/.stackshift/{{deployment}}"#, &[("deployment", &deployment)], span);
    let folder = runs_as_administrator(invocation).choose(text::folder(span, cx), home);
    let setup = setup.unwrap_or(script.constant(""));
    let wrapped = |template, checksum: &str| {
        let version = on_change.clone().choose(script.constant(checksum), script.constant(""));
        let values = [
            ("setup", &setup),
            ("folder", &folder),
            ("deployment", &deployment),
            ("name", &script.constant("__NAME__")),
            ("version", &version),
        ];
        text::fill(template, &values, span)
    };
    let on_windows = language.clone().equals("RunBatScript").choose(
        wrapped(text::ONCE_BATCH, ""),
        wrapped(text::ONCE_POWERSHELL, "-$((Get-FileHash $script).Hash)"),
    );
    let on_linux = wrapped(text::ONCE_SHELL, r#"-$(cksum <"$script" | tr ' ' -)"#);
    let wrapper = language.clone().equals("RunShellScript").choose(on_linux, on_windows);
    let mut quoted = script.clone();
    for (name, escape) in [("RunShellScript", text::IN_SHELL), ("RunPowerShellScript", text::IN_POWERSHELL)] {
        let applies = language.clone().equals(name);
        if !fails(&applies, cx) {
            quoted = applies.choose(escape.apply(&script, cx), quoted);
        }
    }
    let wrapper =
        text::shared(wrapper, "command_wrapper", cx).with(Op::Replace, [script.constant("__NAME__"), name]);
    let guarded = text::wrap(cx.env.simplify(quoted), wrapper);
    cx.env.simplify(is_once(invocation).choose(guarded, script))
}
