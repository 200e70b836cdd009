//! Runs of a command that is declared elsewhere: in the template, in the account, or among the public ones.

use super::command::{Guard, content_of, guarded, schedule};
use super::marker::Marker;
use super::source::{is_once, plain_text, sole_invocation};
use super::{COMMAND, DEFAULT_TIMEOUT, emit_command, named_once, set_create_timeout, text};
use crate::map::direct::prelude::*;
use crate::naming::terraform_name;

/// The time limit, in seconds, for a command from outside the template. Its own time-out ends it sooner.
const UNKNOWN_TIMEOUT: i64 = 24 * 60 * 60;

pub fn invocation(mut draft: Draft, cx: &mut Mapper<'_>) {
    let (id, source) = (draft.id, &cx.sources[&draft.id]);
    let Draft { props, resource, .. } = &mut draft;
    let mut found = None;
    if resource.has("command_id") {
        props.inert("CommandName", "`CommandId` names the command");
    } else if let Some(name) = props.text("CommandName") {
        found = Some(look_up_by_name(name, id, resource, cx));
    }
    schedule(source, props, resource, cx);

    // A command with a launcher is dropped, and becomes an input.
    let declared = named_once(&source.get_or_null("CommandId"), COMMAND, cx)
        .filter(|command| !cx.sources[command].has("Launcher"));
    let timeout_of = |command| cx.sources[&command].get_or_null("Timeout").or_value(DEFAULT_TIMEOUT);
    let mut timeout = declared.map_or(Expr::literal(UNKNOWN_TIMEOUT, source.span), timeout_of);
    let mut marker = None;
    match declared {
        _ if fails(&is_once(source), cx) => {}
        Some(command) if sole_invocation(command, cx).is_some() => {}
        Some(command) => {
            timeout = props.take("Timeout").into_iter().fold(timeout, |usual, own| own.or_else(usual));
            run_own_copy(command, timeout.clone(), id, resource, cx);
        }
        None => marker = Some(guard_by_marker(found, id, resource, cx)),
    }
    props.lost("Timeout", "the provider's invocation always has the time-out of its command");
    set_create_timeout(resource, timeout);
    let invocation = draft.emit(cx);
    marker.into_iter().for_each(|marker| marker.set_after(&invocation, cx));
}

/// A command that has other users stays as it is, and the invocation runs a copy within its own wrapper.
fn run_own_copy(
    command: ResourceId,
    timeout: Expr,
    id: ResourceId,
    invocation: &mut Resource,
    cx: &mut Mapper<'_>,
) {
    let (declared, source) = (&cx.sources[&command], &cx.sources[&id]);
    let guard = Guard { owner: source, command: declared, invocation: source, setup: None, again: None };
    let script = guarded(plain_text(declared, cx), guard, cx);
    let mut copy = part(id, "alicloud_ecs_command", "command", cx);
    copy.set_value("name", source.name.as_str());
    for (property, argument) in
        [("Type", "type"), ("WorkingDir", "working_dir"), ("EnableParameter", "enable_parameter")]
    {
        copy.set(argument, declared.get(property));
    }
    copy.set("timeout", timeout);
    copy.set("command_content", content_of(script, declared, cx));
    copy.wait_for(command);
    invocation.set("command_id", cx.emit(copy).attribute("id"));
    // A run that the cloud still lists has done its work, whichever command it came from.
    invocation.set_once.push("command_id".into());
}

/// Guards a command from outside the template, which cannot be wrapped. Each set of servers has its own
/// marker.
fn guard_by_marker(
    found: Option<EmittedResource>,
    id: ResourceId,
    invocation: &mut Resource,
    cx: &mut Mapper<'_>,
) -> Marker {
    let (source, command) = (&cx.sources[&id], cx.sources[&id].get_or_null("CommandId"));
    let declared = source_of(&command, COMMAND, cx).map(|command| cx.sources[&command].get_or_null("Type"));
    let language = declared.and_then(|language| Some(command.constant(cx.env.constant(&language)?)));
    let language = language.unwrap_or_else(|| {
        let found = found.unwrap_or_else(|| look_up_by_id(command.apply(Op::ToString), id, cx));
        found.attribute("commands.0.type")
    });
    let no_op = part(id, "alicloud_ecs_command", "idle", cx);
    let no_op = emit_command(&no_op, language, Expr::literal("exit 0", source.span), None, cx);

    let marker = Marker::new(id, Some(source.get_or_null("InstanceIds").apply(Op::ToList)), cx);
    let marker = marker.only_if(is_once(source));
    marker.replace(invocation, "command_id", Some(no_op));
    marker.replace(invocation, "parameters", None);
    marker
}

fn look_up_by_name(
    name: Expr,
    id: ResourceId,
    invocation: &mut Resource,
    cx: &mut Mapper<'_>,
) -> EmittedResource {
    let span = name.span;
    let mut lookup = cx.begin(id, "data.alicloud_ecs_commands", "");
    lookup.set("name", name.clone());
    let is_public = name.clone().with_value(Op::Matches, "^ACS-");
    lookup.set("command_provider", name.constant("AlibabaCloud").only_if(is_public));
    // The service matches some names in part, and a blank one with every command.
    let special = [name.constant(r"[$()*+.?\[\\\]^{|}]"), name.constant(r"\${0}")];
    let literally = folded(name.clone().or_value("").with(Op::ReplaceMatches, special), cx);
    lookup.set("name_regex", text::fill("^{{name}}$", &[("name", &literally)], span));
    require_a_command(&mut lookup, &name, cx);
    let found = cx.emit(lookup);
    invocation.set("command_id", found.attribute("ids.0"));
    invocation.set_once.push("command_id".into());
    let message = "the command is looked up by its name; `ignore_changes` keeps a new version from running";
    cx.diagnostics.add(Code::Lookup, span, message);
    found
}

fn look_up_by_id(command: Expr, id: ResourceId, cx: &mut Mapper<'_>) -> EmittedResource {
    let mut lookup = look_up(id, "data.alicloud_ecs_commands", cx);
    let is_public = command.clone().with_value(Op::Matches, "^cmd-ACS-");
    lookup.set("command_provider", command.constant("AlibabaCloud").only_if(is_public));
    require_a_command(&mut lookup, &command, cx);
    lookup.set("ids", cx.env.is_given(&command).choose(command.clone(), command.constant("no-such-id")));
    cx.shared(lookup)
}

fn require_a_command(lookup: &mut Resource, by: &Expr, cx: &Mapper<'_>) {
    let remedy = match cx.env.parameters_in(by).first() {
        Some(input) => format!("Set the input {} to one", terraform_name(&cx.env.parameter(*input).name)),
        None => "Name one in the template".to_owned(),
    };
    let message =
        format!("The command of {} is not found. {remedy} that exists in this region.", lookup.name);
    let holds = |commands: Expr| commands.is_empty().not();
    lookup.postconditions.push(Postcondition::new("commands", message, by.span, holds));
}
