//! The servers that a scaling group launches first, on which a wait watches for signals.
//!
//! The provider neither lists them nor waits for them, so they are looked up after a pause.

use crate::map::direct::children::{ENABLING, children_of};
use crate::map::direct::prelude::*;

const CONFIGURATION: &str = "ALIYUN::ESS::ScalingConfiguration";

/// Auto Scaling gives this tag to each server that it launches, as the manual of ACK's node pools says.
const GROUP_TAG: &str = "acs:autoscaling:scalingGroupId";
const LAUNCH_MINUTES: u32 = 3;

/// How many servers the configuration `id` launches when the stack is created, unless that is none or not known.
pub fn least_servers(id: ResourceId, cx: &Mapper<'_>) -> Option<Expr> {
    let configuration = Some(&cx.sources[&id]).filter(|source| source.type_name == CONFIGURATION)?;
    let group = super::named_once(&configuration.get("ScalingGroupId")?, "ALIYUN::ESS::ScalingGroup", cx)?;
    let least = cx.sources[&group].get("MinSize")?.apply(Op::ToNumber);
    let is_enabled = configuration.count.is_none() && !children_of(id, ENABLING, cx).is_empty();
    (is_enabled && !holds(&least.clone().equals(0), cx)).then_some(least)
}

/// The ids of the servers that the configuration `id` launches first. Emits what `wait` needs to find them.
pub fn first_servers(id: ResourceId, wait: &Resource, cx: &mut Mapper<'_>) -> Option<Expr> {
    let (least, configuration, span) = (least_servers(id, cx)?, &cx.sources[&id], wait.span);
    let begin = |type_name: &str, role: &str| {
        let name = format!("{} {role}", wait.name).into();
        let mut part = Resource { name, type_name: type_name.into(), depends_on: Vec::new(), ..wait.clone() };
        configuration.condition.iter().for_each(|condition| part.require(condition.clone()));
        part
    };
    let mut pause = Resource { depends_on: wait.depends_on.clone(), ..begin("time_sleep", "launch") };
    pause.set_value("create_duration", format!("{LAUNCH_MINUTES}m"));
    pause.set("triggers", Expr::record([("group", configuration.get("ScalingGroupId")?)], span));
    let group = cx.emit(pause).attribute("triggers.group");

    let mut query = begin("data.alicloud_instances", "servers");
    query.set("tags", Expr::record([(GROUP_TAG, group.clone())], span));
    let query = cx.emit(query);
    let message =
        format!("The group of {} has not launched its servers yet. Apply again.", configuration.name);
    cx.ensure(&query, "ids", message, |ids| least.with(Op::LessOrEqual, [ids.apply(Op::Length)]));

    // Scaling must not start the wait again.
    let mut first = begin("terraform_data", "servers");
    first.set("input", query.attribute("ids").with_value(Op::Join, ","));
    first.set("triggers_replace", group);
    first.set_once.push("input".into());

    let message = format!(
        "`{}` pauses for {LAUNCH_MINUTES} minutes, and then watches the servers that `{}` has launched",
        wait.name, configuration.name
    );
    cx.diagnostics.add(Code::ApproximateValue, span, message).help("if some are not there yet, apply again");
    Some(cx.emit(first).attribute("output").apply(Op::ToString).with_value(Op::Split, ","))
}
