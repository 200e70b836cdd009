//! Reads the ROS types that run commands on servers, and those that wait for them.

use crate::ir::{Expr, Kind, Op, Resource, ResourceId};
use crate::map::engine::props::Props;
use crate::map::engine::script::{Callback, word};
use crate::map::model::lower::values::decoded;
use crate::map::model::{Lifter, Link};
use crate::map::services::server::Script;
use crate::map::services::server::merge_into_server::{Change, SignalWait, add_update};
use crate::report::Code;

pub const COMMAND: &str = "ALIYUN::ECS::Command";
pub const INVOCATION: &str = "ALIYUN::ECS::Invocation";
const DEFAULT_TIMEOUT: i64 = 60;
/// Each nests the text one call deeper.
const MOST_PARAMETERS: usize = 100;

pub fn run_command(lifter: &mut Lifter, props: &mut Props) {
    props.inert("KeepCommand", "no command is saved");
    let script = script(lifter, props, "PlainText");
    run(lifter, props, script, None);
}

/// A saved command is read by each of its invocations.
pub fn command(lifter: &mut Lifter, props: &mut Props) {
    props.discard();
    let invocations = lifter.referrers(INVOCATION, "CommandId");
    if !invocations.iter().any(|id| invoked(&lifter.cx.sources[id], lifter) == Some(lifter.origin)) {
        lifter.drop_resource(props, Code::DroppedResource, "no invocation of this stack runs it");
    }
}

/// The saved command that `invocation` runs, if the stack has it exactly once.
fn invoked(invocation: &Resource, lifter: &Lifter) -> Option<ResourceId> {
    let id = invocation.properties.get("CommandId").filter(|_| invocation.type_name == INVOCATION)?;
    let Kind::Attribute(reference) = &lifter.cx.env.resolve(id).kind else { return None };
    let command = &lifter.cx.sources[&reference.resource];
    (command.type_name == COMMAND && command.count.is_none()).then_some(reference.resource)
}

pub fn invocation(lifter: &mut Lifter, props: &mut Props) {
    let Some(command) = invoked(&lifter.cx.sources[&lifter.origin], lifter) else {
        return lifter.drop_resource(props, Code::DroppedResource, "its command is not in the template");
    };
    props.take("CommandId");
    props.inert("CommandName", "`CommandId` names the command");
    let script = script(lifter, &mut lifter.cx.props(command), "Base64");
    run(lifter, props, script, Some(command));
}

/// `None` if it is not a shell script.
fn script(lifter: &mut Lifter, props: &mut Props, default_encoding: &str) -> Option<Script> {
    if !is_only(lifter, props, "Type", &["RunShellScript"])? {
        props.discard();
        return None;
    }
    for name in ["Name", "Description", "Tags"] {
        props.inert(name, "no command is saved");
    }
    props.inert("EnableParameter", "the `Parameters` that are given are put into the text");
    let encoding = props.take("ContentEncoding").unwrap_or(Expr::null(props.span));
    let is_encoded = lifter.is_among(encoding.or_value(default_encoding), &["Base64"], &["PlainText"]);
    let content = props.text("CommandContent")?;
    Some(Script {
        name: word(&lifter.cx.sources[&lifter.origin]),
        has_generated_value: false,
        text: is_encoded.choose(decoded(content.clone()), content),
        folder: props.take_or("WorkingDir", "/root"),
        timeout_seconds: props.take_or("Timeout", DEFAULT_TIMEOUT),
        stops_on_failure: Expr::literal(false, props.span),
    })
}

fn run(lifter: &mut Lifter, props: &mut Props, script: Option<Script>, command: Option<ResourceId>) {
    let mut only = |name, usual: &[&str]| is_only(lifter, props, name, usual) != Some(false);
    let is_once = only("Frequency", &[""]) && only("RepeatMode", &["", "Once"]);
    let is_on_host =
        only("Username", &["", "root"]) && only("ContainerId", &[""]) && only("ContainerName", &[""]);
    let script = match script {
        _ if !is_once => Err("a first-boot script does not run again"),
        _ if !is_on_host => Err("a first-boot script runs as root, outside any container"),
        script => script.ok_or("only a shell script can run at first boot"),
    };
    let mut script = match script {
        Ok(script) => script,
        Err(why) => {
            command.iter().for_each(|command| lifter.cx.report_dropped(*command, Code::DroppedResource, why));
            return lifter.drop_resource(props, Code::DroppedResource, why);
        }
    };
    props.inert("Timed", "without `Frequency` the command runs once");
    script.timeout_seconds = props.take("Timeout").unwrap_or(script.timeout_seconds);
    script.stops_on_failure = lifter.switch(props, "Sync", false);
    let mut parameters = props.nested("Parameters", &lifter.cx.env);
    // Any that are left are reported as unread.
    for _ in 0..MOST_PARAMETERS {
        let Some(name) = parameters.first_unread().map(str::to_owned) else { break };
        let value = parameters.text(&name).unwrap_or(Expr::null(props.span)).or_value("");
        script.text = script.text.with(Op::Replace, [value.constant(format!("{{{{{name}}}}}")), value]);
    }
    script.has_generated_value = reads_generated_value(&script.text, lifter);
    add_update(lifter, props.take("InstanceIds"), Change::Run(script.into()), command);
}

/// Whether `text` reads a resource that belongs to no cloud, such as a random string.
fn reads_generated_value(text: &Expr, lifter: &Lifter) -> bool {
    let Some(glue) = lifter.cx.source.cloud().values("glue") else { return false };
    let read = lifter.cx.env.resources_in(text);
    read.iter()
        .filter_map(|id| lifter.cx.sources.get(id))
        .any(|source| glue.contains_key(source.type_name.as_str()))
}

/// Takes a property, and tells whether it is one of `words` wherever it is given.
fn is_only(lifter: &Lifter, props: &mut Props, name: &str, words: &[&str]) -> Option<bool> {
    Some(lifter.is_always(&lifter.fold(props.take(name)?), |text| words.contains(&text)))
}

pub fn wait_handle(lifter: &mut Lifter, props: &mut Props) {
    for name in ["Count", "Mode"] {
        props.inert(name, "no signal is sent");
    }
    for callback in Callback::ALL {
        lifter.cx.publish(lifter.origin, callback.attribute(), Expr::literal(callback.no_op(), props.span));
    }
    let message = "no other cloud takes signals from a script, so the callbacks of this handle do nothing";
    lifter.report(Code::NoEffect, props.span, message);
}

pub fn wait_condition(lifter: &mut Lifter, props: &mut Props) {
    if let Some(handle) = props.written("Handle").cloned().map(Link) {
        lifter.model.entries_mut().push(SignalWait { origin: lifter.origin, handle });
    }
    for name in ["Handle", "Count", "Timeout", "ShowProgressEvent"] {
        props.inert(name, "nothing waits for a signal");
    }
    let name = &lifter.cx.sources[&lifter.origin].name;
    let message =
        format!("what follows `{name}` no longer waits for the script, whose failure goes unnoticed");
    (lifter.cx.diagnostics.add(Code::ApproximateValue, props.span, message))
        .help("see /var/log/cloud-init-output.log on the server before you rely on it");
    lifter.cx.absorb(lifter.origin);
}

pub fn enable_service(lifter: &mut Lifter, props: &mut Props) {
    for name in ["ServiceName", "ServiceParameters"] {
        props.inert(name, "the result uses no service of Alibaba Cloud");
    }
    let message = format!("nothing is activated; on {} a service may have to be", lifter.cx.target.cloud());
    lifter.report(Code::NoEffect, props.span, message);
    lifter.cx.absorb(lifter.origin);
}
