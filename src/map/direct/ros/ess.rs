//! Auto Scaling.

use super::image;
use super::settings::{ENABLING, held_by, host_of, report_no_host};
use crate::ir::{Expr, Op, Resource, ResourceId};
use crate::map::Mapper;
use crate::map::direct::parts::{each_of, emit_for_records, part_of, wait_for};
use crate::map::direct::readers::named;
use crate::map::direct::records::Names;
use crate::map::direct::{Draft, Functions};
use crate::pass::infer::Known;
use crate::report::Code;
use crate::value::Value;

pub const FUNCTIONS: Functions = &[
    ("ros-ess-group", group),
    ("ros-ess-configuration", configuration),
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

/// The scaling group in the template that a source resource belongs to.
fn own_group<'a>(id: ResourceId, cx: &Mapper<'a>) -> Option<&'a Resource> {
    let group = named(cx.sources[&id].properties.get("ScalingGroupId")?, "ALIYUN::ESS::ScalingGroup", cx)?;
    cx.sources.get(&group)
}

fn configuration(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    spot_price_limits(&mut draft);
    let Draft { id, resource, .. } = &mut draft;
    image::resolve(resource, cx);

    // The provider deletes a group's last configuration only together with the group.
    if own_group(*id, cx).is_some_and(|group| group.retain.is_none()) {
        resource.set_value("force_delete", true);
    }
    let span = resource.span;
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
        draft.resource.set("active", on.clone());
        draft.resource.set("enable", on);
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
    let number = cx.env.tidy(each_of(servers, cx).0.length());
    if cx.env.known(&number) < Known::Apply {
        draft.resource.require(number.equals(0).not());
    }
    draft.emit(cx);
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
