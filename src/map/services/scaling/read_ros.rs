//! ROS scaling groups, and what their servers are made from.

use super::{Activation, Duty, Gathered, Group, Removal, Scaling, Template};
use crate::ir::{Expr, Kind, Op};
use crate::map::clouds::alibaba::labels;
use crate::map::clouds::decode::alibaba_image;
use crate::map::clouds::{disks, sizes};
use crate::map::engine::props::{Item, Props};
use crate::map::model::attribute::Cardinality::First;
use crate::map::model::{Attribute, Each, Lifter, Link, Readers};
use crate::map::services::address::lift::bandwidth;
use crate::map::services::balancer::lift::only_when;
use crate::map::services::server::read_ros::{disk, firewalls};
use crate::pass::Env;
use crate::report::Code;

pub const READERS: Readers = &[
    ("ALIYUN::ESS::ScalingGroup", group),
    ("ALIYUN::ESS::ScalingConfiguration", template),
    ("ALIYUN::ESS::ScalingGroupEnable", activation),
    ("ALIYUN::ESS::LoadBalancerAttachment", enlistment),
    ("ALIYUN::ESS::ServerGroupAttachment", enlistment),
    ("ALIYUN::ESS::VServerGroupAttachment", enlistment),
];

fn group(lifter: &mut Lifter, props: &mut Props) {
    if lifter.may_differ(props, "GroupType", "ECS") {
        return lifter.give_up(props, Code::UnmappedType, "only a group of instances is carried over");
    }
    lifter.idle_if(props, "HealthCheckType", &["ECS"]);
    lifter.idle_if(props, "ScalingPolicy", &["release"]);
    lifter.idle_if(props, "GroupDeletionProtection", &["false"]);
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
    let is_asked_for =
        only_when(lifter, props, "AzBalance", &is_composed).unwrap_or(Expr::absent(props.span));
    let [least, most] = ["MinSize", "MaxSize"].map(|name| props.take_or(name, 0).apply(Op::ToNumber));
    let group = Group {
        labels: labels(lifter, props, "ScalingGroupName"),
        network: lifter.link(props, "VpcId"),
        subnets: subnets.into_iter().map(|each| each.map(Link)).collect(),
        least,
        most,
        desired: props.number("DesiredCapacity"),
        cooldown_seconds: props.take_or("DefaultCooldown", 300).apply(Op::ToNumber),
        removal: removal(lifter, props),
        balances_zones: lifter
            .fold(policy.equals("BALANCE").or(is_asked_for.or_value(false).apply(Op::ToBool))),
        duties: duties(lifter, props, "LoadBalancerIds"),
        gathered: Gathered::default(),
    };
    lifter.add(
        Scaling::Group(group.into()),
        &[
            ("Ref", Attribute::Id, First),
            ("ScalingGroupId", Attribute::Id, First),
            ("ScalingGroupName", Attribute::Name, First),
        ],
    );
}

fn removal(lifter: &mut Lifter, props: &mut Props) -> Removal {
    const OUTDATED: &str = "OldestScalingConfiguration";
    let policies = props.take_or("RemovalPolicys", vec![OUTDATED, "OldestInstance"]).apply(Op::ToList);
    let prefers_outdated = lifter.fold(policies.clone().get(0).equals(OUTDATED));
    let by_age = prefers_outdated.clone().choose(policies.clone().get(1), policies.clone().get(0));
    lifter.report(Code::NoEffect, policies.span, "no policy counts after the first that goes by age");
    Removal {
        prefers_outdated,
        takes_newest: lifter.is_among(by_age, &["NewestInstance"], &["OldestInstance"]),
    }
}

/// `balancers` names the list of classic balancers.
fn duties(lifter: &mut Lifter, props: &mut Props, balancers: &str) -> Vec<Each<Duty>> {
    let balancers = lifter.each(props.list(balancers)).into_iter();
    let mut duties: Vec<_> = balancers.map(|each| each.map(|id| Duty::Balancer(Link(id)))).collect();
    let mut pools: Vec<_> =
        props.items("ServerGroups", &lifter.cx.env).into_iter().map(|item| (item, "ServerGroupId")).collect();
    for mut balancer in props.items("VServerGroups", &lifter.cx.env) {
        balancer.props.inert("LoadBalancerId", "a pool is on the balancer of its listener");
        for mut item in balancer.props.items("VServerGroupAttributes", &lifter.cx.env) {
            item.when = item.when.into_iter().chain(balancer.when.clone()).reduce(Expr::and);
            pools.push((item, "VServerGroupId"));
        }
    }
    for (Item { mut props, when, repeat }, key) in pools {
        props.inert("Type", "the result has one kind of pool");
        let item = Duty::Pool {
            pool: Link(lifter.needed(&mut props, key)),
            port: props.number("Port").unwrap_or(Expr::absent(props.span)),
            weight: props.take_or("Weight", 50).apply(Op::ToNumber),
        };
        duties.push(Each { item, when, repeat });
    }
    duties
}

fn enlistment(lifter: &mut Lifter, props: &mut Props) {
    props.inert("ForceAttach", "the group serves from its start");
    let group = Link(lifter.needed(props, "ScalingGroupId"));
    let duties = duties(lifter, props, "LoadBalancers");
    lifter.add(Scaling::Enlistment(group, duties), &[("ScalingGroupId", Attribute::Id, First)]);
}

fn template(lifter: &mut Lifter, props: &mut Props) {
    props.approximate(
        "InternetMaxBandwidthIn",
        "the target's cloud derives the inbound bandwidth from the outbound",
    );
    props.approximate("InstanceName", "the group names its servers");
    props.inert("IoOptimized", "every current instance type is optimized");
    lifter.idle_if(props, "SpotStrategy", &["NoSpot"]);
    let megabits = props.take_or("InternetMaxBandwidthOut", 0).apply(Op::ToNumber);
    let is_public = lifter.fold(megabits.clone().equals(0).not());
    let metering =
        only_when(lifter, props, "InternetChargeType", &is_public).unwrap_or(Expr::absent(props.span));
    let public_access = (is_public.as_bool() != Some(false))
        .then(|| (is_public, bandwidth(lifter, megabits, metering.or_value("PayByTraffic"))));
    let keeps_data_disks = props.written("DiskMappings").is_some_and(|disks| may_keep(disks, &lifter.cx.env));
    let machine = first_type(lifter, props);
    let template = Template {
        name: lifter.text(props, "ScalingConfigurationName"),
        group: Link(lifter.needed(props, "ScalingGroupId")),
        zone: None,
        machine: sizes::read(lifter, machine),
        image: lifter.choice(props.take("ImageId"), &alibaba_image),
        firewalls: firewalls(lifter, props),
        public_access,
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
    lifter.add(
        Scaling::Template(template.into()),
        &[("Ref", Attribute::Id, First), ("ScalingConfigurationId", Attribute::Id, First)],
    );
}

/// Whether any disk says what becomes of it, in place or by way of a local or a default.
fn may_keep(disks: &Expr, env: &Env) -> bool {
    const KEY: &str = "DeleteWithInstance";
    let mut defaults =
        env.parameters_in(disks).into_iter().filter_map(|id| env.parameter(id).default_value());
    env.any_deep(disks, |node| node.as_str().is_some_and(|text| text.contains(KEY)))
        || defaults.any(|default| default.to_string().contains(KEY))
}

/// The others are only for when the first is sold out.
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
        group: Link(lifter.needed(props, "ScalingGroupId")),
        template: lifter.link(props, "ScalingConfigurationId"),
        recruits: props.take("InstanceIds").map(Link),
        each_recruit: Vec::new(),
    };
    lifter.add(Scaling::Activation(activation.into()), &[("ScalingGroupId", Attribute::Id, First)]);
}
