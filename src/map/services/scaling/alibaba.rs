//! Reads the scaling groups of ROS, with their configurations, rules and tasks.

use super::listeners::DEFAULT_WEIGHT;
use super::{
    Activation, Adjustment, AlarmSwitch, Event, Group, Load, PoolAttachment, PoolLink, PublicAddress,
    Resolved, Template, Trigger,
};
use crate::ir::{Expr, Kind, Op};
use crate::map::clouds::alibaba::labels;
use crate::map::clouds::images;
use crate::map::clouds::images::alibaba_image;
use crate::map::clouds::{disks, sizes};
use crate::map::engine::props::{Item, Props};
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::{Each, Labels, Lifter, Link, Readers};
use crate::map::services::address::alibaba::bandwidth;
use crate::map::services::balancer::value_when;
use crate::map::services::server::alibaba::{disk, firewalls};
use crate::pass::Env;
use crate::report::Code;

pub const ROS: Readers = &[
    ("ALIYUN::ESS::ScalingGroup", group),
    ("ALIYUN::ESS::ScalingConfiguration", template),
    ("ALIYUN::ESS::ScalingGroupEnable", activation),
    ("ALIYUN::ESS::LoadBalancerAttachment", attachment),
    ("ALIYUN::ESS::ServerGroupAttachment", attachment),
    ("ALIYUN::ESS::VServerGroupAttachment", attachment),
    ("ALIYUN::ESS::ScalingRule", adjustment),
    ("ALIYUN::ESS::ScheduledTask", schedule),
    ("ALIYUN::ESS::AlarmTask", alarm),
    ("ALIYUN::ESS::AlarmTaskEnable", switch),
];

fn group(lifter: &mut Lifter, props: &mut Props) {
    if lifter.may_differ(props, "GroupType", "ECS") {
        return lifter.drop_resource(props, Code::UnmappedType, "only a group of instances is carried over");
    }
    lifter.no_effect_if(props, "HealthCheckType", &["ECS"]);
    lifter.no_effect_if(props, "ScalingPolicy", &["release"]);
    for name in ["ProtectedInstances", "StandbyInstances"] {
        if props.written(name).is_some_and(|list| list.as_fixed_list() == Some(&[])) {
            props.inert(name, "it is empty");
        }
    }
    let mut subnets = lifter.each(props.list("VSwitchIds"));
    match subnets.is_empty() {
        true => subnets.extend(lifter.text(props, "VSwitchId").map(Each::one)),
        false => props.inert("VSwitchId", "`VSwitchIds` takes precedence"),
    }
    let policy = props.take_or("MultiAZPolicy", "PRIORITY");
    let is_composed = lifter.is_among(policy.clone(), &["COMPOSABLE"], &["PRIORITY", "BALANCE"]);
    let is_asked_for = value_when(lifter, props, "AzBalance", &is_composed);
    let [least, most] = ["MinSize", "MaxSize"].map(|name| props.take_or(name, 0).apply(Op::ToNumber));
    let [removes_outdated, removes_newest] = removal_policy(lifter, props);
    let group = Group {
        labels: labels(lifter, props, "ScalingGroupName"),
        network: lifter.link(props, "VpcId"),
        subnets: subnets.into_iter().map(|each| each.map(Link)).collect(),
        least,
        most,
        desired: props.number("DesiredCapacity"),
        cooldown_seconds: props.take_or("DefaultCooldown", 300).apply(Op::ToNumber),
        removes_outdated,
        removes_newest,
        balances_zones: lifter
            .fold(policy.equals("BALANCE").or(is_asked_for.or_value(false).apply(Op::ToBool))),
        pools: pools(lifter, props, "LoadBalancerIds"),
        resolved: Resolved::default(),
    };
    lifter
        .add(group, &[("Ref", Id, First), ("ScalingGroupId", Id, First), ("ScalingGroupName", Name, First)]);
}

/// Whether outdated servers are removed first, and whether the newest is.
fn removal_policy(lifter: &mut Lifter, props: &mut Props) -> [Expr; 2] {
    const OUTDATED: &str = "OldestScalingConfiguration";
    let policies = props.take_or("RemovalPolicys", vec![OUTDATED, "OldestInstance"]).apply(Op::ToList);
    let prefers_outdated = lifter.fold(policies.clone().get(0).equals(OUTDATED));
    let by_age = prefers_outdated.clone().choose(policies.clone().get(1), policies.clone().get(0));
    lifter.report(Code::NoEffect, policies.span, "no policy counts after the first that goes by age");
    [prefers_outdated, lifter.is_among(by_age, &["NewestInstance"], &["OldestInstance"])]
}

/// `balancers` names the list of classic balancers.
fn pools(lifter: &mut Lifter, props: &mut Props, balancers: &str) -> Vec<Each<PoolLink>> {
    let balancers = lifter.each(props.list(balancers)).into_iter();
    let mut links: Vec<_> = balancers.map(|each| each.map(|id| PoolLink::DefaultOf(Link(id)))).collect();
    let mut named: Vec<_> =
        props.items("ServerGroups", &lifter.cx.env).into_iter().map(|item| (item, "ServerGroupId")).collect();
    for mut balancer in props.items("VServerGroups", &lifter.cx.env) {
        balancer.props.inert("LoadBalancerId", "a pool is on the balancer of its listener");
        for mut item in balancer.props.items("VServerGroupAttributes", &lifter.cx.env) {
            item.when = item.when.into_iter().chain(balancer.when.clone()).reduce(Expr::and);
            named.push((item, "VServerGroupId"));
        }
    }
    for (Item { mut props, when, repeat }, key) in named {
        props.inert("Type", "the result has one kind of pool");
        let item = PoolLink::Named {
            pool: Link(lifter.required_text(&mut props, key)),
            port: props.number("Port").unwrap_or(Expr::absent(props.span)),
            weight: props.take_or("Weight", DEFAULT_WEIGHT).apply(Op::ToNumber),
        };
        links.push(Each { item, when, repeat });
    }
    links
}

fn attachment(lifter: &mut Lifter, props: &mut Props) {
    props.inert("ForceAttach", "the group serves from its start");
    let group = Link(lifter.required_text(props, "ScalingGroupId"));
    let pools = pools(lifter, props, "LoadBalancers");
    lifter.add(PoolAttachment { group, pools }, &[("ScalingGroupId", Id, First)]);
}

fn template(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("InternetMaxBandwidthIn", "the new cloud derives it from the outbound bandwidth");
    props.approximate("InstanceName", "the group names its servers");
    props.inert("IoOptimized", "every current instance type is optimized");
    lifter.no_effect_if(props, "SpotStrategy", &["NoSpot"]);
    let megabits = props.take_or("InternetMaxBandwidthOut", 0).apply(Op::ToNumber);
    let is_public = lifter.fold(megabits.clone().equals(0).not());
    let metering = value_when(lifter, props, "InternetChargeType", &is_public).or_value("PayByTraffic");
    let public_address = (is_public.as_bool() != Some(false))
        .then(|| PublicAddress { when: is_public, bandwidth: bandwidth(lifter, megabits, metering) });
    let keeps_data_disks = props.written("DiskMappings").is_some_and(|disks| may_keep(disks, &lifter.cx.env));
    let machine = first_type(lifter, props);
    let template = Template {
        name: lifter.text(props, "ScalingConfigurationName"),
        group: Link(lifter.required_text(props, "ScalingGroupId")),
        zone: None,
        is_active: None,
        machine: sizes::read(lifter, machine),
        image: images::read(lifter, props.take("ImageId"), &alibaba_image),
        firewalls: firewalls(lifter, props),
        public_address,
        system_disk: disk(lifter, props, "SystemDiskCategory", "SystemDisk"),
        data_disks: disks::read_all(lifter, props, "DiskMappings", |lifter, props| {
            props.approximate("DeleteWithInstance", "all data disks of the group outlive their servers");
            disk(lifter, props, "Category", "")
        }),
        keeps_data_disks,
        password: lifter.text(props, "Password"),
        key_pair: lifter.link(props, "KeyPairName"),
        user_data: lifter.text(props, "UserData"),
        weight: props.number("LoadBalancerWeight"),
    };
    lifter.add(template, &[("Ref", Id, First), ("ScalingConfigurationId", Id, First)]);
}

/// Whether any disk mentions `DeleteWithInstance`, directly or in a local or a parameter's default.
fn may_keep(disks: &Expr, env: &Env) -> bool {
    const KEY: &str = "DeleteWithInstance";
    let mut defaults =
        env.parameters_in(disks).into_iter().filter_map(|id| env.parameter(id).default_value());
    env.any_deep(disks, |node| node.as_str().is_some_and(|text| text.contains(KEY)))
        || defaults.any(|default| default.to_string().contains(KEY))
}

/// The first instance type. The source uses the others only when that is sold out.
fn first_type(lifter: &mut Lifter, props: &mut Props) -> Option<Expr> {
    fn first(list: Expr) -> Expr {
        list.map_branches(&mut |list| match &list.kind {
            Kind::Call(Op::Append, lists) if let Some([head, ..]) = lists[0].as_fixed_list() => head.clone(),
            _ => list.index(0),
        })
    }
    let Some(types) = props.list("InstanceTypes").map(|types| lifter.cx.env.simplify(types)) else {
        return props.take("InstanceType");
    };
    props.inert("InstanceType", "`InstanceTypes` takes precedence");
    if types.as_fixed_list().is_none_or(|types| types.len() > 1) {
        lifter.report(Code::ApproximateValue, types.span, "only the first of these types is used");
    }
    Some(first(types))
}

fn activation(lifter: &mut Lifter, props: &mut Props) {
    props.inert("ScalingRuleArisExecuteVersion", "no rule is run by the deployment");
    props.lost("ScalingRuleAris", "no rule is run by the deployment");
    let activation = Activation {
        group: Link(lifter.required_text(props, "ScalingGroupId")),
        template: lifter.link(props, "ScalingConfigurationId"),
        server_list: props.take("InstanceIds").map(Link),
        servers: Vec::new(),
    };
    lifter.add(activation, &[("ScalingGroupId", Id, First)]);
}

fn adjustment(lifter: &mut Lifter, props: &mut Props) {
    const KINDS: [&str; 3] = ["QuantityChangeInCapacity", "PercentChangeInCapacity", "TotalCapacity"];
    if lifter.may_differ(props, "ScalingRuleType", "SimpleScalingRule") {
        return lifter.drop_resource(props, Code::UnmappedType, "only a simple rule is carried over");
    }
    let kind = props.take_or("AdjustmentType", KINDS[0]);
    let adjustment = Adjustment {
        name: lifter.text(props, "ScalingRuleName"),
        group: Link(lifter.required_text(props, "ScalingGroupId")),
        amount: props.number("AdjustmentValue").unwrap_or(Expr::absent(props.span)),
        is_percentage: lifter.is_among(kind.clone(), &[KINDS[1]], &KINDS),
        is_total: lifter.is_among(kind, &[KINDS[2]], &KINDS),
        cooldown_seconds: props.number("Cooldown"),
    };
    lifter.add(adjustment, &[]);
}

fn task_labels(lifter: &mut Lifter, props: &mut Props, name: &str) -> Labels {
    Labels { name: lifter.text(props, name), description: lifter.text(props, "Description"), tags: None }
}

fn schedule(lifter: &mut Lifter, props: &mut Props) {
    let recurrence = props.written("RecurrenceType").map(|kind| lifter.fold(kind.clone()));
    let recurrence = recurrence.filter(|kind| !kind.is_nothing());
    let recurs = recurrence.is_some();
    if recurrence.is_some_and(|kind| !lifter.is_present(&kind))
        || lifter.may_differ(props, "RecurrenceType", "Daily")
        || recurs && lifter.may_differ(props, "RecurrenceValue", "1")
    {
        let why = "only a task that runs once or daily is carried over";
        return lifter.drop_resource(props, Code::UnmappedType, why);
    }
    props.approximate("LaunchExpirationTime", "a late task is retried as its new cloud does");
    let time = lifter.required_text(props, "LaunchTime");
    let mut trigger = Trigger {
        labels: task_labels(lifter, props, "ScheduledTaskName"),
        is_enabled: props.take_or("TaskEnabled", true).apply(Op::ToBool),
        event: match recurs {
            true => Event::Daily { first: time, until: lifter.text(props, "RecurrenceEndTime") },
            false => Event::Once(time),
        },
        actions: Vec::from_iter(lifter.link(props, "ScheduledAction")),
        adjustments: Vec::new(),
    };
    if trigger.actions.is_empty() {
        trigger.adjustments.extend(props.number("DesiredCapacity").map(|amount| Adjustment {
            name: None,
            group: Link(lifter.required_text(props, "ScalingGroupId")),
            is_total: amount.constant(true),
            is_percentage: amount.constant(false),
            amount,
            cooldown_seconds: None,
        }));
    }
    lifter.add(trigger, &[("Ref", Id, First), ("ScheduledTaskId", Id, First)]);
}

fn alarm(lifter: &mut Lifter, props: &mut Props) {
    let actions = lifter.each(props.list("AlarmAction"));
    if lifter.may_differ(props, "MetricName", "CpuUtilization")
        || lifter.may_differ(props, "MetricType", "system")
        || actions.iter().any(|action| !action.is_certain())
    {
        let why = "only an alarm on `CpuUtilization`, with fixed actions, is carried over";
        return lifter.drop_resource(props, Code::UnmappedType, why);
    }
    lifter.no_effect_if(props, "Period", &["300"]);
    let statistics = [("Average", "average"), ("Minimum", "min"), ("Maximum", "max")];
    let statistics = statistics.into_iter().map(|(theirs, ours)| (theirs.to_owned(), ours.into())).collect();
    let load = Load {
        group: Link(lifter.required_text(props, "ScalingGroupId")),
        statistic: lifter.cx.translate(props.take_or("Statistics", "Average"), "statistics", &statistics),
        comparison: props.take_or("ComparisonOperator", ">="),
        threshold: props.number("Threshold").unwrap_or(Expr::absent(props.span)),
        periods: props.take_or("EvaluationCount", 3).apply(Op::ToNumber),
    };
    let trigger = Trigger {
        labels: task_labels(lifter, props, "Name"),
        is_enabled: Expr::literal(true, props.span),
        event: Event::Load(load.into()),
        actions: actions.into_iter().map(|action| Link(action.item)).collect(),
        adjustments: Vec::new(),
    };
    lifter.add(trigger, &[("Ref", Id, First), ("AlarmTaskId", Id, First)]);
}

fn switch(lifter: &mut Lifter, props: &mut Props) {
    let alarm = Link(lifter.required_text(props, "AlarmTaskId"));
    lifter.add(AlarmSwitch { alarm, is_on: props.take_or("Enable", true).apply(Op::ToBool) }, &[]);
}
