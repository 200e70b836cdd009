//! Runs of a command that is declared elsewhere: in the template, in the account, or among the public ones.

use heck::ToSnakeCase;

use super::command::{Guard, content_of, guarded, is_once, plain_text, schedule, sole_invocation};
use super::{COMMAND, DEFAULT_TIMEOUT, emit_command, named_once, outlast, peek, text};
use crate::ir::{Expr, Op, Postcondition, Resource, ResourceId};
use crate::map::direct::Draft;
use crate::map::direct::parts::{look_up, part, wait_for};
use crate::map::direct::readers::named;
use crate::map::direct::ros::once::Marker;
use crate::map::direct::values::fails;
use crate::map::engine::mapper::{EmittedResource, Mapper};
use crate::report::Code;

/// For a command from outside the template, which its own time-out ends.
const UNKNOWN_TIMEOUT: i64 = 24 * 60 * 60;

pub fn invocation(draft: Draft, cx: &mut Mapper<'_>) {
    let (id, source) = (draft.id, &cx.sources[&draft.id]);
    let mut draft = draft.filled(cx);
    let Draft { props, resource, .. } = &mut draft;
    let mut found = None;
    if resource.properties.contains_key("command_id") {
        props.inert("CommandName", "`CommandId` names the command");
    } else if let Some(name) = props.text("CommandName") {
        found = Some(look_up_by_name(name, id, resource, cx));
    }
    schedule(source, props, resource, cx);

    // A command with a launcher is dropped, and becomes an input.
    let declared = named_once(&peek(source, "CommandId"), COMMAND, cx)
        .filter(|command| !cx.sources[command].properties.contains_key("Launcher"));
    let timeout_of = |command| peek(&cx.sources[&command], "Timeout").or_value(DEFAULT_TIMEOUT);
    let mut timeout = declared.map_or(Expr::literal(UNKNOWN_TIMEOUT, source.span), timeout_of);
    let mut marker = None;
    match declared {
        _ if fails(&is_once(source), cx) => {}
        Some(command) if sole_invocation(command, cx).is_some() => {}
        Some(command) => {
            timeout =
                props.take("Timeout").into_iter().fold(timeout, |usual, own| own.with(Op::Coalesce, [usual]));
            run_own_copy(command, timeout.clone(), id, resource, cx);
        }
        None => marker = Some(guard_by_marker(found, id, resource, cx)),
    }
    props.lost("Timeout", "the provider's invocation always has the time-out of its command");
    outlast(resource, timeout);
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
        copy.set(argument, declared.properties.get(property).cloned());
    }
    copy.set("timeout", timeout);
    copy.set("command_content", content_of(script, declared, cx));
    wait_for(&mut copy, command);
    invocation.set("command_id", cx.emit(copy).attribute("id"));
    // A run that is on record has done its work, whichever command it came from.
    invocation.set_once.push("command_id".into());
}

/// No wrapper can be put around a command from elsewhere. Other servers have another marker.
fn guard_by_marker(
    found: Option<EmittedResource>,
    id: ResourceId,
    invocation: &mut Resource,
    cx: &mut Mapper<'_>,
) -> Marker {
    let (source, command) = (&cx.sources[&id], peek(&cx.sources[&id], "CommandId"));
    let declared = named(&command, COMMAND, cx).map(|command| peek(&cx.sources[&command], "Type"));
    let language = declared.and_then(|language| Some(command.constant(cx.env.constant(&language)?)));
    let language = language.unwrap_or_else(|| {
        found
            .unwrap_or_else(|| look_up_by_id(command.apply(Op::ToString), id, cx))
            .attribute("commands.0.type")
    });
    let idle = part(id, "alicloud_ecs_command", "idle", cx);
    let idle = emit_command(&idle, language, Expr::literal("exit 0", source.span), None, cx);

    let marker = Marker::new(id, Some(peek(source, "InstanceIds").apply(Op::ToList)), cx);
    let marker = marker.only_if(is_once(source));
    marker.replace(invocation, "command_id", Some(idle));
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
    lookup.set(
        "command_provider",
        name.constant("AlibabaCloud").only_if(name.clone().with_value(Op::Matches, "^ACS-")),
    );
    // The service matches some names in part, and a blank one with every command.
    let special = [name.constant(r"[$()*+.?\[\\\]^{|}]"), name.constant(r"\${0}")];
    let literally = name.clone().or_value("").with(Op::ReplaceMatches, special);
    let literally = cx.env.constant(&literally).map_or(literally, |text| name.constant(text));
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
        Some(input) => format!("Set the input {} to one", cx.env.parameter(*input).name.to_snake_case()),
        None => "Name one in the template".to_owned(),
    };
    let message =
        format!("The command of {} is not found. {remedy} that exists in this region.", lookup.name);
    let holds = |commands: Expr| commands.apply(Op::Length).equals(0).not();
    lookup.postconditions.push(Postcondition::new("commands", message, by.span, holds));
}
