//! Reads scaling groups from the huaweicloud provider.

use super::{Adjustment, Event, Group, Load, PoolLink, PublicAddress, Resolved, Template, Trigger};
use crate::ir::{Expr, Op, Resource};
use crate::map::clouds::disks::DataDisk;
use crate::map::clouds::images;
use crate::map::clouds::providers::labels;
use crate::map::clouds::providers::{ID, first_of, fixed_word, sole_referrer};
use crate::map::clouds::{disks, sizes};
use crate::map::engine::props::Props;
use crate::map::model::{Each, Labels, Lifter, Link, Merge, Readers};
use crate::map::services::address::huawei::line_type;
use crate::map::services::address::huawei_bandwidth;
use crate::map::services::server::{huawei_disk, user_data};
use crate::pass::Env;
use crate::report::Code;
use crate::value::Value;

pub const HUAWEI: Readers =
    &[(GROUP, group), ("huaweicloud_as_configuration", template), ("huaweicloud_as_policy", policy)];

const GROUP: &str = "huaweicloud_as_group";

fn group(lifter: &mut Lifter, props: &mut Props) {
    props.inert("availability_zones", "the subnets decide the zones");
    props.all_inert(&["security_groups", "delete_volume"], "it becomes a part of the configuration");
    for name in ["delete_instances", "delete_publicip"] {
        props.approximate(name, "the servers and their addresses are released with the group");
    }
    let policy = props.take_or("instance_terminate_policy", "OLD_CONFIG_OLD_INSTANCE");
    let pools = lifter.records(props, "lbaas_listeners", |lifter, props| PoolLink::Named {
        pool: Link(lifter.required_text(props, "pool_id")),
        port: props.take_or("protocol_port", 80),
        weight: props.take_or("weight", 1),
    });
    let resolved = Resolved {
        template: lifter.link(props, "scaling_configuration_id"),
        is_active: Some(lifter.switch(props, "enable", true)),
        ..Resolved::default()
    };
    let mut interface = first_of(lifter, props, "networks");
    let group = Group {
        labels: Labels { name: lifter.text(props, "scaling_group_name"), ..labels(lifter, props) },
        network: lifter.link(props, "vpc_id"),
        subnets: Vec::from_iter(lifter.link(&mut interface, "id").map(Each::one)),
        least: props.take_or("min_instance_number", 0),
        most: props.take_or("max_instance_number", 0),
        desired: props.number("desire_instance_number"),
        cooldown_seconds: props.take_or("cool_down_time", 300),
        removes_outdated: lifter.fold(policy.clone().with_value(Op::Matches, "^OLD_CONFIG")),
        removes_newest: lifter.fold(policy.with_value(Op::Matches, "NEW_INSTANCE$")),
        balances_zones: lifter.is_among(
            props.take_or("multi_az_scaling_policy", "EQUILIBRIUM_DISTRIBUTE"),
            &["EQUILIBRIUM_DISTRIBUTE"],
            &["PICK_FIRST"],
        ),
        pools,
        resolved,
    };
    lifter.add(group, ID);
}

/// On the other clouds a configuration belongs to one group.
fn template(lifter: &mut Lifter, props: &mut Props) {
    let Ok(Some(group)) = sole_referrer(lifter, GROUP, "scaling_configuration_id") else {
        return lifter.drop_resource(
            props,
            Code::DroppedResource,
            "it is not the configuration of exactly one group of the stack",
        );
    };
    let (holder, span) = (lifter.cx.sources[&group].clone(), props.span);
    let server = &mut props.block("instance_config", &lifter.cx.env);
    lifter.no_effect_if(server, "charging_mode", &["postPaid"]);
    let of_group = holder.get("security_groups").map(|groups| groups.map_items(|group| group.index("id")));
    let mut disks = lifter.records(server, "disk", |lifter, props| {
        (
            fixed_word(lifter, props, "disk_type").is_some_and(|kind| kind == "SYS"),
            huawei_disk(lifter, props, ["volume_type", "kms_id"]),
        )
    });
    let system = disks.iter().position(|disk| disk.item.0).map(|position| disks.remove(position).item.1);
    let template = Template {
        name: lifter.text(props, "scaling_configuration_name"),
        group: lifter.model.origins[&group].link("id", span),
        zone: None,
        is_active: None,
        machine: sizes::read(lifter, server.take("flavor")),
        image: images::read(lifter, server.take("image"), &|_| None),
        firewalls: server
            .list("security_group_ids")
            .or(of_group)
            .map(|all| Link(lifter.cx.env.simplify(all))),
        public_address: public_address(lifter, server),
        system_disk: system.unwrap_or_else(|| disks::read(lifter, None, None)),
        data_disks: disks
            .into_iter()
            .map(|Each { item: (_, disk), when, repeat }| DataDisk { disk, when, repeat })
            .collect(),
        keeps_data_disks: holder
            .get("delete_volume")
            .and_then(|deletes| lifter.cx.env.eval_with_defaults(&deletes))
            != Some(true.into()),
        password: lifter.text(server, "admin_pass"),
        key_pair: lifter.link(server, "key_name"),
        user_data: user_data(lifter, server, "user_data"),
        weight: None,
    };
    lifter.add(template, ID);
}

fn public_address(lifter: &mut Lifter, server: &mut Props) -> Option<PublicAddress> {
    let mut address = server.block("public_ip", &lifter.cx.env).block("eip", &lifter.cx.env);
    let when = Some(address.presence(&lifter.cx.env)).filter(|when| when.as_bool() != Some(false))?;
    line_type(lifter, &mut address, "ip_type");
    let mut given = address.block("bandwidth", &lifter.cx.env);
    Some(PublicAddress { when, bandwidth: huawei_bandwidth(lifter, &mut given, "charging_mode") })
}

fn policy(lifter: &mut Lifter, props: &mut Props) {
    let group = Link(lifter.required_text(props, "scaling_group_id"));
    let Some(event) = event(lifter, props, &group) else {
        let why = "only a policy that runs once, daily from a given start, or on an alarm about CPU is carried over";
        return lifter.drop_resource(props, Code::UnmappedType, why);
    };
    let mut action = props.block("scaling_policy_action", &lifter.cx.env);
    let (operation, percentage) = (action.take_or("operation", "ADD"), action.number("instance_percentage"));
    let is_percentage =
        percentage.clone().map_or(operation.constant(false), |share| lifter.fold(share.is_not_null()));
    let amount = percentage
        .into_iter()
        .fold(action.take_or("instance_number", 1), |number, share| share.or_else(number));
    let removes = lifter.is_among(operation.clone(), &["REMOVE", "REDUCE"], &["ADD", "SET"]);
    let adjustment = Adjustment {
        name: None,
        group,
        amount: lifter.fold(removes.choose(amount.clone().with_value(Op::Multiply, -1), amount)),
        is_total: lifter.fold(operation.equals("SET")),
        is_percentage,
        cooldown_seconds: props.number("cool_down_time"),
    };
    let trigger = Trigger {
        labels: Labels { name: lifter.text(props, "scaling_policy_name"), ..Labels::default() },
        is_enabled: lifter.is_among(props.take_or("action", "resume"), &["resume", "execute"], &["pause"]),
        event,
        actions: Vec::new(),
        adjustments: vec![adjustment],
    };
    lifter.add(trigger, ID);
}

fn event(lifter: &mut Lifter, props: &mut Props, group: &Link) -> Option<Event> {
    let kind = fixed_word(lifter, props, "scaling_policy_type")?;
    let mut schedule = props.block("scheduled_policy", &lifter.cx.env);
    let is_daily = fixed_word(lifter, &mut schedule, "recurrence_type").is_some_and(|kind| kind == "Daily");
    let [time, start, until] =
        ["launch_time", "start_time", "end_time"].map(|name| lifter.text(&mut schedule, name));
    match kind.as_str() {
        "SCHEDULED" => time.map(Event::Once),
        "RECURRENCE" if is_daily => {
            let (time, start) = time.zip(start)?;
            let day = start.with(Op::ReplaceMatches, [time.constant("T.*"), time.constant("T")]);
            Some(Event::Daily {
                first: lifter.fold(day.with(Op::Concat, [time.clone(), time.constant("Z")])),
                until,
            })
        }
        "ALARM" => {
            let alarm = lifter.link(props, "alarm_id")?.reference(&lifter.cx.env)?.resource;
            let load = load(&lifter.cx.sources[&alarm], group, &lifter.cx.env)?;
            lifter.model.merge(Merge::new(alarm, lifter.origin));
            Some(Event::Load(load.into()))
        }
        _ => None,
    }
}

/// What an alarm waits for, if that is one threshold of the group's CPU over five minutes.
fn load(alarm: &Resource, group: &Link, env: &Env) -> Option<Load> {
    let [metric, conditions] =
        [alarm.get("metric")?.index(0), alarm.get("condition")?].map(|part| env.simplify(part));
    let [condition] = conditions.as_fixed_list()? else { return None };
    let member = |name: &str| env.simplify(condition.clone().get(name));
    let is = |value: Expr, wanted: Value| env.eval_with_defaults(&value) == Some(wanted);
    let name = member("metric_name").or_else(metric.clone().get("metric_name"));
    (is(metric.get("namespace"), "SYS.AS".into())
        && is(name, "cpu_util".into())
        && is(member("period"), 300.into()))
    .then(|| Load {
        group: group.clone(),
        statistic: member("filter"),
        comparison: member("comparison_operator"),
        threshold: member("value"),
        periods: member("count"),
    })
}

/// Whether a policy takes this alarm in.
pub fn steers_scaling(lifter: &mut Lifter) -> bool {
    let own = lifter.own_link("id");
    load(&lifter.cx.sources[&lifter.origin], &own, &lifter.cx.env).is_some()
        && !lifter.referrers("huaweicloud_as_policy", "alarm_id").is_empty()
}
