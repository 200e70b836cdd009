//! Cloud Assistant commands, and the wrappers that make them run once.

use super::size::{self, Carrier};
use super::{COMMAND, DEFAULT_TIMEOUT, INVOCATION, emit_command, named_once, outlast, peek, signal, text};
use crate::ir::{Expr, Kind, Op, Resource, ResourceId};
use crate::map::direct::Draft;
use crate::map::direct::parts::wait_for;
use crate::map::direct::readers::{Reader, reads_of};
use crate::map::direct::records::rename;
use crate::map::direct::values::{expect_one_of, fails, holds};
use crate::map::engine::Mapper;
use crate::map::engine::props::Props;
use crate::report::Code;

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
    outlast(&mut invocation, peek(source, "Timeout").or_value(DEFAULT_TIMEOUT));
    invocation.properties.shift_insert(0, "command_id".into(), draft.emit(cx).attribute("id"));
    let invoke_id = cx.emit(invocation).attribute("id");
    cx.publish(id, "InvokeId", invoke_id);
}

pub fn command(draft: Draft, cx: &mut Mapper<'_>) {
    let invocation = sole_invocation(draft.id, cx).map(|id| &cx.sources[&id]);
    with_content(draft, invocation, cx).emit(cx);
}

/// The invocation that is all that uses a command, whose script may then be fitted to it.
pub fn sole_invocation(command: ResourceId, cx: &Mapper<'_>) -> Option<ResourceId> {
    let reads = reads_of(command, cx);
    let Reader::Resource(id) = reads.first()?.by else { return None };
    let (user, is_sole) = (&cx.sources[&id], reads.iter().all(|read| read.by == Reader::Resource(id)));
    let invokes =
        user.type_name == INVOCATION && named_once(&peek(user, "CommandId"), COMMAND, cx) == Some(command);
    (is_sole && invokes && user.count.is_none()).then_some(id)
}

fn is_periodic(invocation: &Resource) -> Expr {
    let has_frequency = peek(invocation, "Frequency").or_value("").equals("").not();
    has_frequency.and(peek(invocation, "Timed").apply(Op::ToBool).or_value(true))
}

pub fn is_once(invocation: &Resource) -> Expr {
    is_periodic(invocation).not().and(peek(invocation, "RepeatMode").or_value("").is_one_of(vec!["", "Once"]))
}

pub fn runs_as_administrator(invocation: &Resource) -> Expr {
    peek(invocation, "Username").or_value("").is_one_of(vec!["", "root", "System"])
}

pub fn schedule(source: &Resource, props: &mut Props, invocation: &mut Resource, cx: &mut Mapper<'_>) {
    // The provider drops `frequency` unless the mode is spelt out.
    let mode = props.take("RepeatMode").unwrap_or(Expr::absent(source.span));
    if holds(&is_periodic(source).and(mode.clone().or_value("Period").equals("Period").not()), cx) {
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
        cx.diagnostics
            .add(Code::ApproximateValue, sync.span, message)
            .help("start what never ends in the background, and end the script with status 0");
    }
}

/// The script of a command, decoded. The two types differ in the encoding that they assume.
pub fn plain_text(command: &Resource, cx: &Mapper<'_>) -> Expr {
    let encoding = peek(command, "ContentEncoding").or_value("").apply(Op::ToString).apply(Op::Lower);
    let is_encoded = match command.type_name == COMMAND {
        true => encoding.equals("plaintext").not(),
        false => encoding.equals("base64"),
    };
    let is_encoded =
        cx.env.constant(&is_encoded).map_or(is_encoded.clone(), |known| is_encoded.constant(known));
    let content = peek(command, "CommandContent");
    let decoded = content.clone().map_present(|content| match content.as_call(Op::Base64Encode) {
        Some([plain]) => plain.clone(),
        _ => content.apply(Op::ToString).apply(Op::Base64Decode),
    });
    cx.env.simplify(is_encoded.choose(decoded, content))
}

/// Fills the command. `invocation` is the source resource that alone runs it, if there is one.
fn with_content(draft: Draft, invocation: Option<&Resource>, cx: &mut Mapper<'_>) -> Draft {
    let (id, source) = (draft.id, &cx.sources[&draft.id]);
    let mut draft = draft.filled(cx);
    let Draft { props, resource, .. } = &mut draft;
    let name = resource.properties.get("name").cloned().unwrap_or(Expr::null(source.span));
    resource.set("name", name.or_value(source.name.as_str()));
    if let Some(encoding) = props.text("ContentEncoding") {
        expect_one_of(
            &encoding.or_value("").apply(Op::Lower),
            "ContentEncoding",
            &["plaintext", "base64"],
            cx,
        );
    }
    let Some(content) = props.take("CommandContent") else { return draft };

    let mut script = Expr { span: content.span, ..plain_text(source, cx) };
    let mut setup = signal::sender(id, cx).and_then(|_| signal::localize(&mut script, resource, cx));
    // Only root can install the signal, so for another user a command of its own does.
    if let Some(lines) = setup.take_if(|_| !holds(&runs_as_administrator(source), cx)) {
        let mut preparation = cx.begin(id, "alicloud_ecs_invocation", "setup");
        let command = emit_command(&preparation, content.constant("RunShellScript"), lines, None, cx);
        preparation.set("command_id", command);
        preparation.set("instance_id", peek(source, "InstanceIds"));
        outlast(&mut preparation, content.constant(DEFAULT_TIMEOUT));
        wait_for(resource, cx.emit(preparation).id);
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
    let is_in = |language: &str| holds(&peek(command, "Type").equals(language), cx);
    let has_parameters = !fails(&peek(command, "EnableParameter").apply(Op::ToBool).or_value(false), cx);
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

/// `script` within one that runs it unless a marker says that it has succeeded before. A schedule has none.
pub fn guarded(script: Expr, guard: Guard<'_>, cx: &mut Mapper<'_>) -> Expr {
    let Guard { owner, command, invocation, setup, again } = guard;
    let span = script.span;
    let message = format!(
        "the provider recreates an invocation once the cloud has dropped its record, so a marker on each server \
         keeps `{}` from running again after it has succeeded",
        invocation.name
    );
    cx.diagnostics
        .add(Code::ApproximateValue, invocation.span, message)
        .help("to run it again, change the name of the marker in its wrapper");

    let language = peek(command, "Type");
    let stages = again.unwrap_or(Expr::list([], span));
    let on_change = stages.clone().or_value(Vec::<String>::new()).apply(Op::Length).equals(0).not();
    if !fails(&on_change, cx) {
        let (code, message) = match holds(&language.clone().equals("RunBatScript"), cx) {
            true => (Code::UnmappedProperty, "`RunAgainOn` is not carried over: a batch script runs once"),
            false => {
                (Code::ApproximateValue, "the script runs again when its text changes, not on every update")
            }
        };
        cx.diagnostics.add(code, stages.span, message);
    }
    let name = match owner.count {
        Some(_) => text::fill(
            "{{name}}-{{copy}}",
            &[("name", &text::word(owner)), ("copy", &Kind::CopyIndex.at(span))],
            span,
        ),
        None => text::word(owner),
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
            ("name", &name),
            ("version", &version),
        ];
        text::fill(template, &values, span)
    };
    let on_windows = language.clone().equals("RunBatScript").choose(
        wrapped(text::ONCE_BATCH, ""),
        wrapped(text::ONCE_POWERSHELL, "-$((Get-FileHash $script).Hash)"),
    );
    let wrapper = language
        .clone()
        .equals("RunShellScript")
        .choose(wrapped(text::ONCE_SHELL, r#"-$(cksum <"$script" | tr ' ' -)"#), on_windows);
    let mut quoted = script.clone();
    for (name, escape) in [("RunShellScript", text::IN_SHELL), ("RunPowerShellScript", text::IN_POWERSHELL)] {
        let applies = language.clone().equals(name);
        if !fails(&applies, cx) {
            quoted = applies.choose(escape.apply(&script, cx), quoted);
        }
    }
    let guarded = text::wrap(cx.env.simplify(quoted), wrapper, &format!("{} wrapper", owner.name), cx);
    cx.env.simplify(is_once(invocation).choose(guarded, script))
}
