//! Auto Scaling.

use super::{image, scripts};
use crate::map::direct::children::{ENABLING, merge_children, parent_of, report_no_parent};
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-ess-group", Adjust(group)),
    ("ros-ess-configuration", Emit(configuration)),
    ("ros-ess-eci-configuration", Emit(|draft, cx| emit_configuration(draft, &["active"], cx))),
    ("ros-ess-enable", Emit(enable)),
    ("ros-ess-alarm", Adjust(alarm)),
    ("ros-ess-server-groups", Emit(server_groups)),
];

/// The provider detaches every server group that its resource does not list.
fn server_groups(mut draft: Draft, cx: &mut Mapper<'_>) {
    let source = &cx.sources[&draft.id];
    let group = source_of(&source.get_or_null("ScalingGroupId"), "ALIYUN::ESS::ScalingGroup", cx);
    let is_alone = |group| {
        referring(group, &source.type_name, "ScalingGroupId", cx).len() == 1 && source.count.is_none()
    };
    match group.is_some_and(is_alone) {
        true => _ = draft.emit(cx),
        false => draft.abandon("the provider would detach the group's other server groups", cx),
    }
}

fn group(draft: &mut Draft, cx: &mut Mapper<'_>) {
    super::child_rows::merge_by_rows(draft, cx);
    warn_of_lost_priority(&draft.resource, cx);
    start_at_desired_capacity(&mut draft.resource, cx);
}

/// The provider keeps the vSwitches as a set, and sends them in the order of their hashes.
fn warn_of_lost_priority(group: &Resource, cx: &mut Mapper<'_>) {
    let Some(vswitches) = group.properties.get("vswitch_ids") else { return };
    let choice = |argument, default| group.get_or_null(argument).or_value(default);
    let policy = choice("multi_az_policy", "PRIORITY");
    let by_priority = choice("allocation_strategy", "priority").equals("priority");
    let is_ordered = policy.clone().equals("PRIORITY").or(policy.equals("COMPOSABLE").and(by_priority));
    let number = vswitches.clone().apply(Op::ToList).apply(Op::Length);
    let is_single = cx.env.ty(vswitches).is_string() || holds(&number.with_value(Op::LessOrEqual, 1), cx);
    if !is_single && !fails(&is_ordered, cx) {
        let name = &group.name;
        let message = format!(
            "the provider loses the order of the vSwitches, so `{name}` may not prefer the first zone"
        );
        let help = "if the priority matters, order the vSwitches in the console; no later apply undoes that";
        cx.diagnostics.add(Code::ApproximateValue, vswitches.span, message).help(help);
    }
}

/// Scaling changes the desired capacity, and each apply would set it back.
fn start_at_desired_capacity(group: &mut Resource, cx: &mut Mapper<'_>) {
    let Some(capacity) = group.properties.get("desired_capacity") else { return };
    let message =
        "`DesiredCapacity` is only the size that the group starts with, so that no apply undoes its scaling";
    let help = "to resize the group by Terraform, take `desired_capacity` out of `ignore_changes`";
    cx.diagnostics.add(Code::ApproximateValue, capacity.span, message).help(help);
    group.set_once.push("desired_capacity".into());
}

/// The scaling group in the template that a source resource belongs to.
fn own_group<'a>(id: ResourceId, cx: &Mapper<'a>) -> Option<&'a Resource> {
    let group =
        source_of(cx.sources[&id].properties.get("ScalingGroupId")?, "ALIYUN::ESS::ScalingGroup", cx)?;
    cx.sources.get(&group)
}

fn configuration(mut draft: Draft, cx: &mut Mapper<'_>) {
    spot_price_limits(&mut draft);
    image::resolve(&mut draft, cx);
    if scripts::signals_at_launch(draft.id, cx) {
        scripts::prepare_user_data(&mut draft.resource, cx);
    }
    emit_configuration(draft, &["active", "enable"], cx);
}

/// `switches` are the arguments with which the configuration enables its group.
fn emit_configuration(mut draft: Draft, switches: &[&str], cx: &mut Mapper<'_>) {
    // The provider deletes a group's last configuration only together with the group.
    if own_group(draft.id, cx).is_some_and(|group| group.retain.is_none()) {
        draft.resource.set_value("force_delete", true);
    }
    let span = draft.resource.span;
    let conditions = merge_children(&mut draft, ENABLING, cx).into_iter().map(|mut enabling| {
        // Its properties are read by its own rule, `enable`.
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
        let sizes = sizes.clone().apply(Op::ToList).or_empty_list();
        Some(sizes.comprehend(|size, _| (Some(limit.clone().is_not_null()), Some(size), limit)))
    });
    let for_some = props.take("SpotPriceLimitForInstanceType");
    let for_some =
        for_some.map(|limits| limits.apply(Op::JsonDecode).or_value(Value::Map(Default::default())));
    let limits = for_all.into_iter().chain(for_some).reduce(|all, some| all.with(Op::Merge, [some]));
    let block =
        |limit, size| (None, None, Expr::record([("instance_type", size), ("price_limit", limit)], span));
    resource.set("spot_price_limit", limits.map(|limits| limits.comprehend(block)));
}

fn enable(mut draft: Draft, cx: &mut Mapper<'_>) {
    let id = draft.id;
    let is_enabled_by_template = draft.props.take("ScalingConfigurationId").is_none()
        && own_group(id, cx).is_some_and(|group| group.has("LaunchTemplateId"));
    // A user's rule without `code` does not enable the group.
    let has_code =
        |parent: &ResourceId| cx.rule(&cx.sources[parent].type_name).is_some_and(|rule| rule.code.is_some());
    match parent_of(id, cx).filter(has_code) {
        Some(parent) => {
            check_same_group(id, parent, cx);
            draft.resource.wait_for(parent);
        }
        None if is_enabled_by_template => {}
        None => {
            draft.props.discard();
            return report_no_parent(id, cx);
        }
    }
    cx.publish(id, "ScalingGroupId", draft.resource.get_or_null("scaling_group_id"));
    let Some(servers) = draft.resource.get("instance_ids") else { return };
    let number = cx.env.simplify(each_of(servers.clone(), cx).0.length());
    report_late_joining(id, &number, servers.span, cx);
    if cx.env.known(&number) < Known::Apply {
        draft.resource.require(number.differs_from(0));
    }
    draft.emit(cx);
}

/// ROS counts the servers that `switch` attaches towards the group's minimum. The provider attaches them
/// to a group that is enabled, and so has launched its minimum already.
fn report_late_joining(switch: ResourceId, number: &Expr, span: Span, cx: &mut Mapper<'_>) {
    let size = |name| Some(own_group(switch, cx)?.get(name)?.apply(Op::ToNumber));
    let (least, most) = (size("MinSize"), size("MaxSize"));
    let is_zero = |number: &Expr| holds(&number.clone().equals(0), cx);
    if least.as_ref().is_some_and(is_zero) || is_zero(number) {
        return;
    }
    let is_full =
        least.zip(most).map(|(least, most)| most.with(Op::Less, [least.with(Op::Add, [number.clone()])]));
    let (code, outcome) = match is_full.is_some_and(|is_full| holds_by_default(&is_full, cx)) {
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

fn alarm(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let mut is_enabled = None;
    for mut switch in merge_children(draft, "ALIYUN::ESS::AlarmTaskEnable", cx) {
        let Some(on) = switch.props.flag("Enable") else { continue };
        let otherwise = is_enabled.unwrap_or(on.constant(true));
        is_enabled = Some(switch.or_else(on, otherwise));
    }
    draft.resource.set("enable", is_enabled);
}
