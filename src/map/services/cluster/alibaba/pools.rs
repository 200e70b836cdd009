//! Reads the nodes of a ROS cluster: a pool resource, a pool within the cluster, or its own workers.

use crate::ir::{Expr, Kind, Op};
use crate::map::clouds::alibaba::order;
use crate::map::clouds::disks::{self, DataDisk, Disk};
use crate::map::clouds::sizes::{self, Machine};
use crate::map::clouds::zones;
use crate::map::engine::props::Props;
use crate::map::model::Cardinality::First;
use crate::map::model::lift::like_for_like;
use crate::map::model::lower::values::decoded;
use crate::map::model::{Attribute, Choice, Each, Labels, Lifter, Link};
use crate::map::services::cluster::read::lose_node_addresses;
use crate::map::services::cluster::{Login, NodePlacement, NodePool, NodeScaling};
use crate::map::services::server::alibaba::disk;
use crate::report::Code;

pub const OWN_SYSTEM: &str = "the nodes run a system of their new cloud";
const OWN_RUNTIME: &str = "the nodes have the container runtime of their new cloud";

/// The properties of a cluster that apply only to its own workers.
const OF_WORKERS: &[&str] = &[
    "WorkerInstanceTypes",
    "WorkerVSwitchIds",
    "WorkerSystemDiskCategory",
    "WorkerSystemDiskSize",
    "WorkerDataDisk",
    "WorkerDataDisks",
    "LoginPassword",
    "KeyPair",
    "UserData",
    "Taint",
    "Runtime",
    "ChargeType",
    "Period",
    "PeriodUnit",
    "AutoRenew",
    "AutoRenewPeriod",
];

pub fn node_pool(lifter: &mut Lifter, props: &mut Props) {
    let pool = NodePool { cluster: lifter.link(props, "ClusterId"), ..inline_pool(lifter, props) };
    lifter.add(pool, &[("Ref", Attribute::Id, First), ("NodePoolId", Attribute::Id, First)]);
}

pub fn inline_pool(lifter: &mut Lifter, props: &mut Props) -> NodePool {
    for name in ["ScalingGroup", "KubernetesConfig"] {
        fix_at_default(lifter, props, name);
    }
    let [mut info, mut group, mut config] =
        ["NodePoolInfo", "ScalingGroup", "KubernetesConfig"].map(|name| props.nested(name, &lifter.cx.env));
    lifter.no_effect_if(&mut info, "Type", &["ess"]);
    unmodelled_settings(lifter, &mut group, &mut config);

    let scaling = scaling(lifter, props);
    let counts = props.number("Count").into_iter().chain(group.take_written("DesiredSize"));
    let count = counts.reduce(|count, desired| count.with(Op::Coalesce, [desired]));
    let count = count.unwrap_or(Expr::absent(props.span)).apply(Op::ToNumber).or_value(0);
    let count = (scaling.iter())
        .fold(count, |fixed, scaling| scaling.when.clone().choose(scaling.least.clone(), fixed));
    let charge = group.take_or("InstanceChargeType", "PostPaid");
    NodePool {
        labels: Labels {
            name: lifter.text(&mut info, "Name"),
            description: None,
            tags: lifter.tags(&mut group, "Tags", ["Key", "Value"]),
        },
        cluster: None,
        placement: NodePlacement {
            network: None,
            subnets: group.list("VSwitchIds").map(|list| Link(lifter.fold(list))),
            firewall: lifter.link(&mut group, "SecurityGroupId"),
        },
        zone: zones::read(lifter, None),
        count: lifter.fold(count),
        scaling,
        machine: first_machine(lifter, group.list("InstanceTypes")),
        system_disk: sized(disk(lifter, &mut group, "SystemDiskCategory", "SystemDisk"), 120),
        data_disks: data_disks(lifter, &mut group, "DataDisks"),
        login: login(lifter, &mut group),
        billing: order(lifter, &mut group, charge, "PeriodUnit"),
        node_labels: lifter.tags(&mut config, "Labels", ["Key", "Value"]),
        taints: taints(lifter, &mut config, "Taints", ["Key", "Value", "Effect"]),
        script_before: None,
        script_after: script(lifter, &mut config),
    }
}

/// The workers that a cluster describes outside its pools.
pub fn own_workers(lifter: &mut Lifter, props: &mut Props, has_pools: bool) -> Option<Each<NodePool>> {
    let has_types = props.written("WorkerInstanceTypes").is_some_and(|types| !types.is_nothing());
    let count =
        if has_types && !has_pools { props.take_or_default("NumOfNodes") } else { props.take("NumOfNodes") };
    let count = lifter.fold(count.unwrap_or(Expr::absent(props.span)).apply(Op::ToNumber).or_value(0));
    if count.as_integer() == Some(0) {
        props.all_inert(OF_WORKERS, "the cluster has no workers outside its pools");
        return None;
    }
    like_for_like(lifter, props, "Runtime", OWN_RUNTIME);
    let mut data_disks = data_disks(lifter, props, "WorkerDataDisks");
    let has_disks = lifter.switch(props, "WorkerDataDisk", false);
    if data_disks.is_empty() || has_disks.as_bool() == Some(false) {
        let spans =
            data_disks.drain(..).flat_map(|each| [each.disk.gigabytes, Some(each.disk.class.written)]);
        for part in spans.flatten().chain([has_disks.clone()]) {
            let message = "workers get data disks only with both `WorkerDataDisk` and `WorkerDataDisks`";
            lifter.report(Code::NoEffect, part.span, message);
        }
    }
    for disk in data_disks.iter_mut().filter(|_| has_disks.as_bool().is_none()) {
        disk.when = Some(disk.when.take().into_iter().fold(has_disks.clone(), Expr::and));
    }
    let charge = props.take_or("ChargeType", "PostPaid");
    Some(Each::one(NodePool {
        labels: Labels { name: Some(Expr::literal("workers", props.span)), ..Labels::default() },
        cluster: None,
        placement: NodePlacement {
            subnets: props.list("WorkerVSwitchIds").map(|list| Link(lifter.fold(list))),
            ..NodePlacement::default()
        },
        zone: zones::read(lifter, None),
        count,
        scaling: None,
        machine: first_machine(lifter, props.list("WorkerInstanceTypes")),
        system_disk: sized(disk(lifter, props, "WorkerSystemDiskCategory", "WorkerSystemDisk"), 120),
        data_disks,
        login: login(lifter, props),
        billing: order(lifter, props, charge, "PeriodUnit"),
        node_labels: None,
        // ROS documents no members for these, so they are read as the service names them.
        taints: taints(lifter, props, "Taint", ["key", "value", "effect"]),
        script_before: None,
        script_after: script(lifter, props),
    }))
}

/// The settings of a pool that the model has no field for.
fn unmodelled_settings(lifter: &mut Lifter, group: &mut Props, config: &mut Props) {
    group.inert("ZoneIds", "the subnets decide the zones");
    like_for_like(lifter, group, "MultiAzPolicy", "the new cloud places the nodes");
    let image = group.written("ImageId").and_then(|id| lifter.cx.env.eval_with_defaults(id)?.to_text());
    match image.is_some_and(|id| !id.starts_with("m-")) {
        true => group.approximate("ImageId", OWN_SYSTEM),
        false => group.lost("ImageId", "a custom image has to be built anew for the other cloud"),
    }
    ["Platform", "ImageType"].iter().for_each(|name| group.approximate(name, OWN_SYSTEM));
    ["Runtime", "RuntimeVersion"].iter().for_each(|name| like_for_like(lifter, config, name, OWN_RUNTIME));
    if let Some(megabits) = group.take_written("InternetMaxBandwidthOut")
        && !lifter.has_no_effect("InternetMaxBandwidthOut", &megabits, &["0"])
    {
        lose_node_addresses(lifter, megabits.span);
    }
    group.inert("InternetChargeType", "the nodes have no public addresses in the result");
    lifter.no_effect_if(group, "SpotStrategy", &["NoSpot"]);
    lifter.no_effect_if(config, "CpuPolicy", &["none"]);
    lifter.no_effect_if(config, "CmsEnabled", &["false"]);
    lifter.no_effect_if(config, "Unschedulable", &["false"]);
}

fn scaling(lifter: &mut Lifter, props: &mut Props) -> Option<NodeScaling> {
    let mut given = props.nested("AutoScaling", &lifter.cx.env);
    let when = lifter.fold(given.flag("Enable")?.or_value(false));
    if when.as_bool() == Some(false) {
        lifter.report(Code::NoEffect, given.span, "the pool does not scale by itself");
        given.discard();
        return None;
    }
    if when.as_bool() == Some(true) {
        props.inert("Count", "a pool that scales by itself starts at its least size");
    }
    lifter.no_effect_if(&mut given, "Type", &["cpu"]);
    lifter.no_effect_if(&mut given, "IsBondEip", &["false"]);
    let least = given.take_or("MinInstances", 0).apply(Op::ToNumber);
    let most = given.number("MaxInstances").unwrap_or(Expr::absent(given.span));
    Some(NodeScaling { when, most: most.with(Op::Coalesce, [least.clone()]), least })
}

/// ROS tries the types in turn. The other clouds take one for a pool.
fn first_machine(lifter: &mut Lifter, types: Option<Expr>) -> Choice<Machine> {
    let first = types.map(|types| {
        let types = lifter.fold(types);
        if types.as_fixed_list().is_none_or(|types| types.len() > 1) {
            let message = "all nodes of the pool have the first of these types";
            lifter.report(Code::ApproximateValue, types.span, message);
        }
        types.map_present(|types| match types.as_fixed_list() {
            Some([first, ..]) => first.clone(),
            _ => types.index(0),
        })
    });
    sizes::read(lifter, first)
}

/// With the size that ROS gives it by default.
fn sized(disk: Disk, gigabytes: i64) -> Disk {
    let size = disk.gigabytes.unwrap_or(Expr::absent(disk.class.written.span));
    Disk { gigabytes: Some(size.or_value(gigabytes)), ..disk }
}

fn data_disks(lifter: &mut Lifter, props: &mut Props, name: &str) -> Vec<DataDisk> {
    fix_at_default(lifter, props, name);
    disks::read_all(lifter, props, name, |lifter, props| sized(disk(lifter, props, "Category", ""), 40))
}

fn login(lifter: &mut Lifter, props: &mut Props) -> Login {
    Login { password: lifter.text(props, "LoginPassword"), key_pair: lifter.link(props, "KeyPair") }
}

fn taints(lifter: &mut Lifter, props: &mut Props, name: &str, members: [&str; 3]) -> Option<Expr> {
    let [key, value, effect] = members;
    let lists = props.items(name, &lifter.cx.env).into_iter().filter_map(|mut item| {
        let taint = [
            ("key", item.props.text(key)?),
            ("value", item.props.take_or(value, "").apply(Op::ToString)),
            ("effect", item.props.take_or(effect, "NoSchedule")),
        ];
        Some(item.as_list(Expr::record(taint, item.props.span)))
    });
    Op::Append.combine(lists)
}

/// The service wants Base64, but templates also give plain text.
fn script(lifter: &mut Lifter, props: &mut Props) -> Option<Expr> {
    let written = lifter.text(props, "UserData")?;
    let (text, env) = (decoded(written.clone()), &lifter.cx.env);
    let is_plain = env.eval_with_defaults(&written).is_some() && env.eval_with_defaults(&text).is_none();
    Some(if is_plain { written } else { env.simplify(text) })
}

/// Replaces a member that is one parameter with its default, whose values of the old cloud must be translated.
pub fn fix_at_default(lifter: &mut Lifter, props: &mut Props, name: &str) {
    let env = &lifter.cx.env;
    let Some(whole) = props.written(name).filter(|whole| !env.is_secret(whole)) else { return };
    let Kind::Parameter(id) = env.resolve(whole).kind else { return };
    let Some(default) = env.eval_with_defaults(&whole.clone().apply(Op::JsonDecode)) else { return };
    let (span, parameter) = (whole.span, &env.parameter(id).name);
    let message = format!("`{name}` is fixed at the default of `{parameter}`, so that it can be translated");
    (lifter.cx.diagnostics.add(Code::FixedParameter, span, message)).help("give another with `--param`");
    props.replace(name, Expr::literal(default, span));
}
