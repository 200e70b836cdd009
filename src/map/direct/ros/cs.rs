//! Kubernetes clusters. In the provider a cluster has no workers; they are separate node pools.

use super::billing::bill_by_month;
use super::names;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-cs-cluster", Emit(managed)),
    ("ros-cs-dedicated-cluster", Emit(dedicated)),
    ("ros-cs-serverless-cluster", Emit(serverless)),
    ("ros-cs-node-pool", Custom(node_pool)),
];

const POOL: &str = "alicloud_cs_kubernetes_node_pool";

const WITH_DEFAULTS: [(&str, &str); 2] =
    [("WorkerSystemDiskCategory", "system_disk_category"), ("WorkerSystemDiskSize", "system_disk_size")];

fn managed(mut draft: Draft, cx: &mut Mapper<'_>) {
    let vswitches = draft.resource.get("vswitch_ids");
    let runtime = draft.props.nested("Runtime", &cx.env);
    cluster(draft, vswitches, runtime, cx);
}

fn dedicated(mut draft: Draft, cx: &mut Mapper<'_>) {
    // The provider creates a master for each item of these lists.
    let masters = draft.props.take_or("MasterCount", 3).apply(Op::ToNumber);
    for argument in ["master_vswitch_ids", "master_instance_types"] {
        update(&mut draft.resource, argument, |given| {
            let list = given.apply(Op::ToList);
            let length = list.clone().apply(Op::Length);
            if holds(&length.clone().with(Op::Equals, [masters.clone()]), cx) {
                return list;
            }
            let item = |master: Expr| list.with(Op::Index, [master.with(Op::Modulo, [length])]);
            masters.clone().apply(Op::Range).map_items(item)
        });
    }
    bill_by_month(&mut draft.resource, "master_period", cx);
    let mut of_masters = cx.props(draft.id);
    let mut runtime = of_masters.nested("Runtime", &cx.env);
    let members = [("Name", "name"), ("Version", "version")].map(|(from, to)| (to, runtime.take(from)));
    let is_given = runtime.presence(&cx.env);
    draft.resource.set("runtime", record_of(members, runtime.span).only_if(is_given));
    of_masters.discard();

    let (vswitches, runtime) = (draft.props.take("WorkerVSwitchIds"), draft.props.nested("Runtime", &cx.env));
    cluster(draft, vswitches, runtime, cx);
}

fn serverless(mut draft: Draft, cx: &mut Mapper<'_>) {
    match draft.resource.has("vswitch_ids") {
        true => draft.props.inert("ZoneId", "the vSwitches decide the zones"),
        false => draft.resource.set("zone_ids", draft.props.take("ZoneId")),
    }
    emit_with_credentials(draft, cx);
}

/// Returns the cluster's id.
fn emit_with_credentials(draft: Draft, cx: &mut Mapper<'_>) -> Expr {
    let (id, mut credentials) = (draft.id, look_up(draft.id, "data.alicloud_cs_cluster_credential", cx));
    let cluster = draft.emit(cx);
    credentials.set("cluster_id", cluster.attribute("id"));
    let config = cx.shared(credentials).attribute("kube_config");
    // The provider asks for the default one, which names the public endpoint if there is any.
    let [public, private] = ["api_server_internet", "api_server_intranet"]
        .map(|endpoint| cluster.attribute("connections").get(endpoint).or_value(""));
    let within = config.clone().with(Op::Replace, [public.clone(), private]);
    cx.publish(id, "PrivateUserKubConfig", public.equals("").choose(config.clone(), within));
    cx.publish(id, "DefaultUserKubeConfig", config);
    cluster.attribute("id")
}

fn cluster(mut draft: Draft, vswitches: Option<Expr>, runtime: Props, cx: &mut Mapper<'_>) {
    let Draft { id, ref mut props, ref mut resource, .. } = draft;
    // Pods that take their addresses from vSwitches have no range of their own.
    let pod_range = match resource.has("pod_vswitch_ids") {
        true => props.take("ContainerCidr"),
        false => props.take_or_default("ContainerCidr"),
    };
    resource.set("pod_cidr", pod_range);
    let group = resource.properties.get("security_group_id");
    match group.is_some_and(|group| !cx.env.ty(group).nullable) {
        true => props.inert("IsEnterpriseSecurityGroup", "the cluster is given its security group"),
        false => resource.set("is_enterprise_security_group", props.take("IsEnterpriseSecurityGroup")),
    }

    let inline = props.items("NodePools", &cx.env);
    let workers = own_workers(id, props, runtime, !inline.is_empty(), cx);
    let cluster = emit_with_credentials(draft, cx);
    if let Some((mut pool, is_wanted)) = workers {
        pool.set("cluster_id", cluster.clone());
        pool.set("vswitch_ids", vswitches.clone());
        await_part(emit_if(pool, is_wanted, cx), cx);
    }
    for mut item in inline {
        let mut pool = Resource { span: item.props.span, ..part(id, POOL, "pool", cx) };
        pool.set("cluster_id", cluster.clone());
        pool.set("type", item.props.take_within("NodePoolInfo", "Type"));
        if let Some(is_enterprise) = item.props.take_within("ScalingGroup", "IsEnterpriseSecurityGroup") {
            let message = "`IsEnterpriseSecurityGroup` is not carried over: the provider chooses the kind of group only for a cluster";
            cx.diagnostics.add(Code::UnmappedProperty, is_enterprise.span, message);
        }
        fill_pool(&mut item.props, &mut pool, cx);
        let choices = pool.get("vswitch_ids").into_iter().chain(vswitches.clone());
        pool.set("vswitch_ids", choices.reduce(Expr::or_else));
        await_part(emit_for(pool, &item, cx), cx);
    }
}

/// The pool for the workers that the cluster describes itself, and the condition that there are any.
fn own_workers(
    id: ResourceId,
    props: &mut Props,
    mut runtime: Props,
    has_pools: bool,
    cx: &mut Mapper<'_>,
) -> Option<(Resource, Expr)> {
    let (of_workers, of_all_nodes) = (names("cluster_workers"), names("cluster_nodes"));
    let given = &cx.sources[&id].properties;
    let has_types = given.get("WorkerInstanceTypes").is_some_and(|types| !types.is_nothing());
    let count =
        if has_types && !has_pools { props.take_or_default("NumOfNodes") } else { props.take("NumOfNodes") };
    let is_wanted = count.clone().map(|count| count.apply(Op::ToNumber).differs_from(0));
    let Some(is_wanted) = is_wanted.filter(|is_wanted| !fails(is_wanted, cx)) else {
        let why = "the cluster has no workers outside its node pools";
        let unused = [&of_workers[..], &of_all_nodes, &WITH_DEFAULTS].concat();
        unused.iter().for_each(|(name, _)| props.inert(name, why));
        props.inert("Taint", why);
        runtime.all_inert(&["Name", "Version"], why);
        count.iter().for_each(|count| _ = cx.diagnostics.add(Code::NoEffect, count.span, why));
        return None;
    };

    let mut pool = part(id, POOL, "workers", cx);
    // The name that the service gives to the pool of a cluster's first workers.
    pool.set_value("node_pool_name", "default-nodepool");
    pool.set("desired_size", count);
    rename(props, &mut pool, &of_workers);
    // The provider takes plain text too, but reads Base64 back.
    let encoded = |script: Expr| script.apply(Op::ToString).apply(Op::Base64Encode);
    update(&mut pool, "user_data", |script| script.map_present(encoded));
    WITH_DEFAULTS.iter().for_each(|(name, argument)| pool.set(argument, props.take_or_default(name)));
    rename(&mut runtime, &mut pool, &[("Name", "runtime_name"), ("Version", "runtime_version")]);
    pool.set_value("install_cloud_monitor", false);
    for (name, argument) in of_all_nodes {
        pool.set(argument, props.take(name).or_else(|| given.get(name).cloned()));
    }
    if let Some(table) = cx.table("charge_types") {
        update(&mut pool, "instance_charge_type", |charge| cx.translate(charge, "charge_types", table));
    }
    // ROS documents no members for a taint, so they are read as the service names them.
    let taint = ["key", "value", "effect"].map(|member| (member, member));
    pool.set("taints", blocks(props.items("Taint", &cx.env), &taint));
    let disks =
        blocks(props.items("WorkerDataDisks", &cx.env), &[("Category", "category"), ("Size", "size")]);
    let has_disks = disks.is_some().then(|| props.take_or("WorkerDataDisk", false).apply(Op::ToBool));
    pool.set("data_disks", disks.zip(has_disks).map(|(disks, has_disks)| disks.only_if(has_disks)));
    bill_by_month(&mut pool, "period", cx);
    Some((pool, is_wanted))
}

fn node_pool(mut draft: Draft, cx: &mut Mapper<'_>) {
    fill_pool(&mut draft.props, &mut draft.resource, cx);
    draft.emit(cx);
}

fn fill_pool(props: &mut Props, pool: &mut Resource, cx: &mut Mapper<'_>) {
    let Some(rule) = cx.source.rule("ALIYUN::CS::ClusterNodePool") else { return };
    // Only a pool that a cluster holds inline states its size here.
    pool.set("desired_size", props.take_within("ScalingGroup", "DesiredSize"));
    rows::apply(rule, props, pool, cx);
    bill_by_month(pool, "period", cx);
}
