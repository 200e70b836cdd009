//! Auto Scaling.

use super::image;
use super::settings::{ENABLING, held_by, host_of, report_no_host};
use crate::ir::{Expr, Op, Resource, ResourceId};
use crate::map::direct::parts::{each_of, emit_for_records, part_of, wait_for};
use crate::map::direct::readers::named;
use crate::map::direct::records::Names;
use crate::map::direct::values::{fails, holds};
use crate::map::direct::{Draft, Functions};
use crate::map::engine::Mapper;
use crate::pass::infer::Known;
use crate::report::Code;
use crate::source::Span;
use crate::value::Value;

pub const FUNCTIONS: Functions = &[
    ("ros-ess-group", group),
    ("ros-ess-configuration", configuration),
    ("ros-ess-eci-configuration", eci_configuration),
    ("ros-ess-enable", enable),
    ("ros-ess-server-groups", server_groups),
    ("ros-ess-alarm", alarm),
];

const SERVER_GROUP: Names =
    &[("ServerGroupId", "server_group_id"), ("Type", "type"), ("Port", "port"), ("Weight", "weight")];

fn group(draft: Draft, cx: &mut Mapper<'_>) {
    const NOTIFICATION: Names =
        &[("NotificationArn", "notification_arn"), ("NotificationTypes", "notification_types")];
    let mut draft = draft.filled(cx);
    warn_of_lost_priority(&draft.resource, cx);
    start_at_desired_capacity(&mut draft.resource, cx);
    let server_groups = draft.props.items("ServerGroups", &cx.env);
    let (id, notifications) = (draft.id, draft.props.items("NotificationConfigurations", &cx.env));
    let group = draft.emit(cx);

    let mut attachment =
        part_of((id, &group), "alicloud_ess_server_group_attachment", "server group", "scaling_group_id", cx);
    // The group may launch servers before it is attached.
    attachment.set_value("force_attach", true);
    emit_for_records(&attachment, server_groups, SERVER_GROUP, "id", cx);
    let notification =
        part_of((id, &group), "alicloud_ess_notification", "notification", "scaling_group_id", cx);
    emit_for_records(&notification, notifications, NOTIFICATION, "id", cx);
}

/// The provider keeps the vSwitches as a set, and sends them in the order of their hashes.
fn warn_of_lost_priority(group: &Resource, cx: &mut Mapper<'_>) {
    let Some(vswitches) = group.properties.get("vswitch_ids") else { return };
    let choice = |argument, default| {
        group.properties.get(argument).cloned().unwrap_or(Expr::null(group.span)).or_value(default)
    };
    let policy = choice("multi_az_policy", "PRIORITY");
    let is_composed = policy.clone().equals("COMPOSABLE");
    let is_ordered = policy
        .equals("PRIORITY")
        .or(is_composed.and(choice("allocation_strategy", "priority").equals("priority")));
    let number = vswitches.clone().apply(Op::ToList).apply(Op::Length);
    let is_single = cx.env.ty(vswitches).is_string() || holds(&number.with_value(Op::LessOrEqual, 1), cx);
    if !is_single && !fails(&is_ordered, cx) {
        let message = format!(
            "the provider loses the order of the vSwitches, so `{}` may prefer another zone than the first",
            group.name
        );
        cx.diagnostics
            .add(Code::ApproximateValue, vswitches.span, message)
            .help("if the priority matters, order the vSwitches in the console; no later apply undoes that");
    }
}

/// Scaling changes the desired capacity, and each apply would set it back.
fn start_at_desired_capacity(group: &mut Resource, cx: &mut Mapper<'_>) {
    let Some(capacity) = group.properties.get("desired_capacity") else { return };
    let message =
        "`DesiredCapacity` is only the size that the group starts with, so that no apply undoes its scaling";
    cx.diagnostics
        .add(Code::ApproximateValue, capacity.span, message)
        .help("to resize the group by Terraform, take `desired_capacity` out of `ignore_changes`");
    group.set_once.push("desired_capacity".into());
}

/// The scaling group in the template that a source resource belongs to.
fn own_group<'a>(id: ResourceId, cx: &Mapper<'a>) -> Option<&'a Resource> {
    let group = named(cx.sources[&id].properties.get("ScalingGroupId")?, "ALIYUN::ESS::ScalingGroup", cx)?;
    cx.sources.get(&group)
}

fn configuration(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    spot_price_limits(&mut draft);
    image::resolve(&mut draft, cx);
    emit_configuration(draft, &["active", "enable"], cx);
}

fn eci_configuration(draft: Draft, cx: &mut Mapper<'_>) {
    emit_configuration(draft.filled(cx), &["active"], cx);
}

/// `switches` are the arguments with which the configuration enables its group.
fn emit_configuration(mut draft: Draft, switches: &[&str], cx: &mut Mapper<'_>) {
    // The provider deletes a group's last configuration only together with the group.
    if own_group(draft.id, cx).is_some_and(|group| group.retain.is_none()) {
        draft.resource.set_value("force_delete", true);
    }
    let span = draft.resource.span;
    let conditions = held_by(&mut draft, ENABLING, cx).into_iter().map(|mut enabling| {
        // Its own rule reads them.
        enabling.props.discard();
        enabling.condition.unwrap_or(Expr::literal(true, span))
    });
    let conditions: Vec<_> = conditions.collect();
    if !conditions.is_empty() {
        let is_enabled = Op::Or.call(conditions, span);
        // `false` would disable a group that another configuration enables.
        let on = is_enabled.constant(true).only_if(is_enabled);
        switches.iter().for_each(|switch| draft.resource.set(switch, on.clone()));
    }
    draft.emit(cx);
}

/// The provider has a limit only for each instance type.
fn spot_price_limits(Draft { props, resource, .. }: &mut Draft) {
    let span = resource.span;
    let for_all = resource.properties.get("instance_types").and_then(|sizes| {
        let limit = props.number("SpotPriceLimit")?;
        let sizes = sizes.clone().apply(Op::ToList).or_value(Value::List(Vec::new()));
        Some(sizes.comprehend(|size, _| (Some(limit.clone().is_null().not()), Some(size), limit)))
    });
    let for_some = props.take("SpotPriceLimitForInstanceType");
    let for_some =
        for_some.map(|limits| limits.apply(Op::JsonDecode).or_value(Value::Map(Default::default())));
    let limits = for_all.into_iter().chain(for_some).reduce(|all, some| all.with(Op::Merge, [some]));
    let block =
        |limit, size| (None, None, Expr::record([("instance_type", size), ("price_limit", limit)], span));
    resource.set("spot_price_limit", limits.map(|limits| limits.comprehend(block)));
}

fn enable(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let (id, span) = (draft.id, draft.resource.span);
    let is_enabled_by_template = draft.props.take("ScalingConfigurationId").is_none()
        && own_group(id, cx).is_some_and(|group| group.properties.contains_key("LaunchTemplateId"));
    // A user's rule of rows alone does not enable the group.
    let has_code =
        |host: &ResourceId| cx.rule(&cx.sources[host].type_name).is_some_and(|rule| rule.code.is_some());
    match host_of(id, cx).filter(has_code) {
        Some(host) => {
            check_same_group(id, host, cx);
            wait_for(&mut draft.resource, host);
        }
        None if is_enabled_by_template => {}
        None => {
            draft.props.discard();
            return report_no_host(id, cx);
        }
    }
    let argument = |name| draft.resource.properties.get(name).cloned();
    let (group, servers) = (argument("scaling_group_id"), argument("instance_ids"));
    cx.publish(id, "ScalingGroupId", group.unwrap_or(Expr::null(span)));
    let Some(servers) = servers else { return };
    let number = cx.env.simplify(each_of(servers.clone(), cx).0.length());
    report_late_joining(id, &number, servers.span, cx);
    if cx.env.known(&number) < Known::Apply {
        draft.resource.require(number.equals(0).not());
    }
    draft.emit(cx);
}

/// ROS counts the servers that `switch` attaches towards the group's minimum. The provider attaches them
/// to a group that is enabled, and so has launched its minimum already.
fn report_late_joining(switch: ResourceId, number: &Expr, span: Span, cx: &mut Mapper<'_>) {
    let size = |name| Some(own_group(switch, cx)?.properties.get(name)?.clone().apply(Op::ToNumber));
    let (least, most) = (size("MinSize"), size("MaxSize"));
    if least.as_ref().is_some_and(|least| holds(&least.clone().equals(0), cx))
        || holds(&number.clone().equals(0), cx)
    {
        return;
    }
    let is_full =
        least.zip(most).map(|(least, most)| most.with(Op::Less, [least.with(Op::Add, [number.clone()])]));
    let (code, outcome) =
        match is_full.and_then(|is_full| cx.env.eval_with_defaults(&is_full)) == Some(true.into()) {
            true => (Code::UnsupportedFeature, "has no room for them"),
            false => (Code::ApproximateValue, "must have room for both"),
        };
    let message = format!("these servers join after the group has launched its minimum, and it {outcome}");
    cx.diagnostics.add(code, span, message).help("apply once with a `MinSize` of 0, and then with its own");
}

/// The provider enables a group through its configuration, whichever group the switch names.
fn check_same_group(switch: ResourceId, configuration: ResourceId, cx: &mut Mapper<'_>) {
    let groups = [switch, configuration].map(|id| cx.sources[&id].properties.get("ScalingGroupId"));
    let [Some(named), Some(enabled)] = groups else { return };
    let [one, other] = [switch, configuration].map(|id| own_group(id, cx).map(|group| &group.name));
    if named != enabled && (one.is_none() || one != other) {
        let message = "the provider enables the group of the configuration, which may not be this one";
        cx.diagnostics.add(Code::ApproximateValue, named.span, message);
    }
}

fn server_groups(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    emit_for_records(&draft.resource, draft.props.items("ServerGroups", &cx.env), SERVER_GROUP, "id", cx);
}

fn alarm(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let mut is_enabled = None;
    for mut switch in held_by(&mut draft, "ALIYUN::ESS::AlarmTaskEnable", cx) {
        let Some(on) = switch.props.flag("Enable") else { continue };
        let otherwise = is_enabled.unwrap_or(on.constant(true));
        is_enabled = Some(switch.or_else(on, otherwise));
    }
    draft.resource.set("enable", is_enabled);
    draft.emit(cx);
}
