//! ROS commands, and the waits for them.

use super::amendment::{Change, Script};
use super::lift::amend;
use crate::ir::{Expr, Kind, Op, Resource, ResourceId};
use crate::map::engine::props::Props;
use crate::map::engine::script::Callback;
use crate::map::model::lower::forms::decoded;
use crate::map::model::{Lifter, Readers};
use crate::report::Code;

pub const READERS: Readers = &[
    ("ALIYUN::ECS::RunCommand", run_command),
    (COMMAND, command),
    (INVOCATION, invocation),
    ("ALIYUN::ROS::WaitConditionHandle", handle),
    ("ALIYUN::ROS::WaitCondition", wait),
    ("ALIYUN::ROS::AutoEnableService", enable_service),
];

const COMMAND: &str = "ALIYUN::ECS::Command";
const INVOCATION: &str = "ALIYUN::ECS::Invocation";
const DEFAULT_TIMEOUT: i64 = 60;
/// Each nests the text one call deeper.
const MOST_PARAMETERS: usize = 100;

fn run_command(lifter: &mut Lifter, props: &mut Props) {
    props.inert("KeepCommand", "no command is saved");
    let script = script(lifter, props, "PlainText");
    run(lifter, props, script, None);
}

/// Its invocations read it.
fn command(lifter: &mut Lifter, props: &mut Props) {
    props.discard();
    let invocations = lifter.namers(INVOCATION, "CommandId");
    if !invocations.iter().any(|id| invoked(&lifter.cx.sources[id], lifter) == Some(lifter.origin)) {
        lifter.give_up(props, Code::DroppedResource, "no invocation of this stack runs it");
    }
}

fn invoked(invocation: &Resource, lifter: &Lifter) -> Option<ResourceId> {
    let id = invocation.properties.get("CommandId").filter(|_| invocation.type_name == INVOCATION)?;
    let Kind::Attribute(reference) = &lifter.cx.env.resolve(id).kind else { return None };
    let command = &lifter.cx.sources[&reference.resource];
    (command.type_name == COMMAND && command.count.is_none()).then_some(reference.resource)
}

fn invocation(lifter: &mut Lifter, props: &mut Props) {
    let Some(command) = invoked(&lifter.cx.sources[&lifter.origin], lifter) else {
        return lifter.give_up(props, Code::DroppedResource, "its command is not in the template");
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
        text: is_encoded.choose(decoded(content.clone()), content),
        folder: props.take_or("WorkingDir", "/root"),
        most_seconds: props.take_or("Timeout", DEFAULT_TIMEOUT),
        is_vital: Expr::literal(false, props.span),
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
            return lifter.give_up(props, Code::DroppedResource, why);
        }
    };
    props.inert("Timed", "without `Frequency` the command runs once");
    script.most_seconds = props.take("Timeout").unwrap_or(script.most_seconds);
    script.is_vital = lifter.switch(props, "Sync", false);
    let mut parameters = props.nested("Parameters", &lifter.cx.env);
    // Any that are left are reported as unread.
    for _ in 0..MOST_PARAMETERS {
        let Some(name) = parameters.first_unread().map(str::to_owned) else { break };
        let value = parameters.text(&name).unwrap_or(Expr::null(props.span)).or_value("");
        script.text = script.text.with(Op::Replace, [value.constant(format!("{{{{{name}}}}}")), value]);
    }
    amend(lifter, props.take("InstanceIds"), Change::Run(script.into()), command);
}

/// Takes a property, and tells whether it is one of `words` wherever it is given.
fn is_only(lifter: &Lifter, props: &mut Props, name: &str, words: &[&str]) -> Option<bool> {
    Some(lifter.is_always(&lifter.fold(props.take(name)?), |text| words.contains(&text)))
}

fn handle(lifter: &mut Lifter, props: &mut Props) {
    for name in ["Count", "Mode"] {
        props.inert(name, "no signal is sent");
    }
    for callback in Callback::ALL {
        lifter.cx.publish(lifter.origin, callback.attribute(), Expr::literal(callback.idle(), props.span));
    }
    let message = "no other cloud takes signals from a script, so the callbacks of this handle do nothing";
    lifter.report(Code::NoEffect, props.span, message);
}

fn wait(lifter: &mut Lifter, props: &mut Props) {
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

fn enable_service(lifter: &mut Lifter, props: &mut Props) {
    for name in ["ServiceName", "ServiceParameters"] {
        props.inert(name, "the result uses no service of Alibaba Cloud");
    }
    let message = format!("nothing is activated; on {} a service may have to be", lifter.cx.target.cloud());
    lifter.report(Code::NoEffect, props.span, message);
    lifter.cx.absorb(lifter.origin);
}
