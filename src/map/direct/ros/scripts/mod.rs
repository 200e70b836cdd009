//! Scripts that run on servers, and the waits for them. `docs/ros-idioms.md` has the design.

mod command;
mod invocation;
mod signal;
mod size;
mod text;
mod wait;

use crate::ir::{Expr, Op, Resource, ResourceId};
use crate::map::direct::{Functions, readers};
use crate::map::engine::Mapper;
pub use signal::prepare_user_data;
pub use text::deployment;

pub const FUNCTIONS: Functions = &[
    ("ros-run-command", command::run_command),
    ("ros-command", command::command),
    ("ros-invocation", invocation::invocation),
    ("ros-wait-condition", wait::condition),
    ("ros-wait-handle", wait::handle),
];

const RUN_COMMAND: &str = "ALIYUN::ECS::RunCommand";
const COMMAND: &str = "ALIYUN::ECS::Command";
const INVOCATION: &str = "ALIYUN::ECS::Invocation";
const HANDLE: &str = "ALIYUN::ROS::WaitConditionHandle";

/// In seconds, for ROS and the provider alike.
const DEFAULT_TIMEOUT: i64 = 60;
/// Seconds for the agent of a new server to come up and fetch a command.
const DELIVERY_TIME: i64 = 600;

/// A property of a source resource, for a rule other than the one that takes it.
fn peek(source: &Resource, property: &str) -> Expr {
    source.properties.get(property).cloned().unwrap_or(Expr::null(source.span))
}

/// The source resource of this type that `reference` names, unless it has copies.
fn named_once(reference: &Expr, type_name: &str, cx: &Mapper<'_>) -> Option<ResourceId> {
    readers::named(reference, type_name, cx).filter(|id| cx.sources[id].count.is_none())
}

/// The provider gives an invocation one minute, however long its script may take.
fn outlast(invocation: &mut Resource, seconds: Expr) {
    let span = seconds.span;
    let limit = super::glue::duration(seconds.apply(Op::ToNumber).with_value(Op::Add, DELIVERY_TIME));
    invocation.set("timeouts", Expr::record([("create", limit)], span));
}

/// Emits the command for an invocation that the source does not have, and gives its id.
fn emit_command(
    invocation: &Resource,
    language: Expr,
    script: Expr,
    timeout: Option<Expr>,
    cx: &mut Mapper<'_>,
) -> Expr {
    let mut command =
        Resource { type_name: "alicloud_ecs_command".into(), depends_on: Vec::new(), ..invocation.clone() };
    command.set_value("name", invocation.name.as_str());
    command.set("type", language);
    command.set("timeout", timeout);
    command.set("command_content", script.apply(Op::Base64Encode));
    cx.emit(command).attribute("id")
}
