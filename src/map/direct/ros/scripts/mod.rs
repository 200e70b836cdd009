//! Scripts that run on servers, and the waits for them. `docs/reference/terraform/ros-scripts.md` has the design.

mod command;
mod invocation;
mod launched;
mod marker;
mod signal;
mod size;
mod source;
mod text;
mod wait;

use crate::map::direct::prelude::*;
pub use marker::Marker;
pub use signal::{prepare_user_data, signals_at_launch};
pub use text::deployment;

pub const FUNCTIONS: Functions = &[
    ("ros-run-command", Custom(command::run_command)),
    ("ros-command", Custom(command::command)),
    ("ros-invocation", Emit(invocation::invocation)),
    ("ros-wait-condition", Custom(wait::condition)),
    ("ros-wait-handle", Custom(wait::handle)),
];

const RUN_COMMAND: &str = "ALIYUN::ECS::RunCommand";
const COMMAND: &str = "ALIYUN::ECS::Command";
const INVOCATION: &str = "ALIYUN::ECS::Invocation";
const HANDLE: &str = "ALIYUN::ROS::WaitConditionHandle";

/// In seconds, for ROS and the provider alike.
const DEFAULT_TIMEOUT: i64 = 60;
/// Seconds for the agent of a new server to come up and fetch a command.
const DELIVERY_TIME: i64 = 600;

/// The source resource of this type that `reference` names, unless it has copies.
fn named_once(reference: &Expr, type_name: &str, cx: &Mapper<'_>) -> Option<ResourceId> {
    source_of(reference, type_name, cx).filter(|id| cx.sources[id].count.is_none())
}

/// The provider gives an invocation one minute, however long its script may take.
fn set_create_timeout(invocation: &mut Resource, seconds: Expr) {
    let span = seconds.span;
    let limit = super::control::duration(seconds.apply(Op::ToNumber).with_value(Op::Add, DELIVERY_TIME));
    invocation.set("timeouts", Expr::record([("create", limit)], span));
}

/// Emits a new command for `invocation` to run, and returns its id.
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
