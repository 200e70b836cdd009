//! Reads Kubernetes clusters and their nodes from the huaweicloud and baiducloud providers.

use super::huawei::{SERVICE_RANGE, is_redundant};
use super::read::lose_node_addresses;
use super::{Cluster, ControlPlane, Login, NodePlacement, NodePool, NodeScaling, Release};
use crate::ir::{Expr, Op};
use crate::map::clouds::billing::Billing;
use crate::map::clouds::disks::Disk;
use crate::map::clouds::providers::fixed_word;
use crate::map::clouds::providers::{ID, huawei_billing, labels};
use crate::map::clouds::{disks, sizes, zones};
use crate::map::engine::props::Props;
use crate::map::model::Merge;
use crate::map::model::{Labels, Lifter, Link, Readers};
use crate::map::services::server::{huawei_disk, user_data};
use crate::report::Code;

pub const HUAWEI: Readers = &[
    ("huaweicloud_cce_cluster", huawei_cluster),
    ("huaweicloud_cce_node_pool", huawei_pool),
    ("huaweicloud_cce_node", huawei_node),
    ("huaweicloud_cce_addon", add_on),
];
pub const BAIDU: Readers =
    &[("baiducloud_ccev2_cluster", baidu_cluster), ("baiducloud_ccev2_instance_group", baidu_pool)];

const OWN_PLUG_IN: &str = "the cluster has a network plug-in of its new cloud";

fn huawei_cluster(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("container_network_type", OWN_PLUG_IN);
    for name in ["multi_az", "masters"] {
        props.approximate(name, "the new cloud places the control plane");
    }
    props.inert("eni_subnet_cidr", "the subnets tell it");
    for name in
        ["delete_all", "delete_efs", "delete_eni", "delete_evs", "delete_net", "delete_obs", "delete_sfs"]
    {
        props.approximate(name, "what workloads create is deleted as the new cloud does");
    }
    let address = lifter.text(props, "eip");
    address.iter().for_each(|ip| {
        lifter.report(Code::ApproximateValue, ip.span, "the API server gets an address of its own")
    });
    let split = |ids: Expr| {
        Link(ids.as_call(Op::Join).map_or(ids.clone().with_value(Op::Split, ","), |args| args[0].clone()))
    };
    let control = ControlPlane {
        labels: labels(lifter, props),
        release: lifter.choice(props.take("cluster_version"), &Release::parse),
        is_redundant: is_redundant(lifter, props, "flavor_id"),
        is_public: address
            .map_or(Expr::literal(false, props.span), |ip| lifter.fold(lifter.cx.env.is_given(&ip))),
        placement: NodePlacement {
            network: lifter.link(props, "vpc_id"),
            subnets: lifter.text_as_list(props, "subnet_id").map(Link),
            firewall: lifter.link(props, "security_group_id"),
        },
        pod_range: lifter.text(props, "container_network_cidr"),
        pod_subnets: lifter.text(props, "eni_subnet_id").map(split),
        service_range: props.take_or("service_network_cidr", SERVICE_RANGE),
        is_ipvs: lifter.is_among(props.take_or("kube_proxy_mode", "iptables"), &["ipvs"], &["iptables"]),
        most_nodes: 0,
    };
    lifter.add(Cluster { control, pools: Vec::new(), outbound: None }, ID);
}

/// What a pool and a single node have alike.
fn huawei_nodes(lifter: &mut Lifter, props: &mut Props, count: Expr) -> NodePool {
    for name in ["os", "runtime"] {
        props.approximate(name, "the nodes run what their new cloud recommends");
    }
    let disk =
        |lifter: &mut Lifter, props: &mut Props| huawei_disk(lifter, props, ["volumetype", "kms_key_id"]);
    let [mut root, mut more] = ["root_volume", "extend_params"].map(|name| props.block(name, &lifter.cx.env));
    let [script_before, script_after] = ["preinstall", "postinstall"]
        .map(|name| user_data(lifter, props, name).or_else(|| user_data(lifter, &mut more, name)));
    let subnets = props.list("subnet_list").or_else(|| lifter.text_as_list(props, "subnet_id")).map(Link);
    NodePool {
        labels: labels(lifter, props),
        cluster: lifter.link(props, "cluster_id"),
        placement: NodePlacement { subnets, ..NodePlacement::default() },
        zone: zones::read(
            lifter,
            props.take("availability_zone").filter(|zone| zone.as_str() != Some("random")),
        ),
        count,
        scaling: None,
        machine: sizes::read(lifter, props.take("flavor_id")),
        system_disk: disk(lifter, &mut root),
        data_disks: disks::read_all(lifter, props, "data_volumes", disk),
        login: Login { password: lifter.text(props, "password"), key_pair: lifter.link(props, "key_pair") },
        billing: huawei_billing(lifter, props),
        node_labels: props.take("labels"),
        taints: props.take("taints"),
        script_before,
        script_after,
    }
}

fn huawei_pool(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "type", &["vm"]);
    for name in ["priority", "scale_down_cooldown_time"] {
        props.approximate(name, "the pool scales as its new cloud does");
    }
    let when = lifter.switch(props, "scall_enable", false);
    let [count, least, most] =
        ["initial_node_count", "min_node_count", "max_node_count"].map(|name| props.take_or(name, 0));
    let scaling = (when.as_bool() != Some(false)).then_some(NodeScaling { when, least, most });
    let mut pool = NodePool { scaling, ..huawei_nodes(lifter, props, count) };
    pool.placement.firewall = props.list("security_groups").map(|groups| Link(lifter.fold(groups.get(0))));
    lifter.add(pool, ID);
}

fn huawei_node(lifter: &mut Lifter, props: &mut Props) {
    if let Some(address) = ["eip_id", "iptype"].into_iter().filter_map(|name| lifter.text(props, name)).last()
    {
        props.all_inert(
            &["bandwidth_charge_mode", "bandwidth_size", "sharetype"],
            "the node has no public address",
        );
        lose_node_addresses(lifter, address.span);
    }
    lifter.report(Code::Equivalent, props.span, "a single node becomes a pool of one");
    let pool = huawei_nodes(lifter, props, Expr::literal(1, props.span));
    lifter.add(pool, ID);
}

/// An add-on is no loss if a cluster of the target has its like from the start.
fn add_on(lifter: &mut Lifter, props: &mut Props) {
    let name = fixed_word(lifter, props, "template_name").unwrap_or_default();
    let own =
        lifter.cx.target.cloud().values("built_in_add_ons").and_then(|add_ons| add_ons.get(&name)?.as_str());
    let cluster = lifter.link(props, "cluster_id").and_then(|cluster| cluster.targets(&lifter.cx.env).pop());
    let Some((own, cluster)) = own.zip(cluster) else {
        return lifter.drop_resource(
            props,
            Code::UnmappedType,
            "only an add-on that a new cluster of the stack has anyway is carried over",
        );
    };
    lifter.report(Code::Equivalent, props.span, format!("the cluster comes with {own}"));
    props.approximate("version", "the cluster's release decides it");
    props.lost("values", "the add-on runs with the settings of its new cloud");
    lifter.model.merge(Merge::new(lifter.origin, cluster));
}

fn baidu_cluster(lifter: &mut Lifter, props: &mut Props) {
    let mut spec = props.block("cluster_spec", &lifter.cx.env);
    let [mut masters, mut network] =
        ["master_config", "container_network_config"].map(|name| spec.block(name, &lifter.cx.env));
    lifter.no_effect_if(&mut spec, "cluster_type", &["normal"]);
    lifter.no_effect_if(&mut masters, "master_type", &["managed", "managedPro"]);
    lifter.no_effect_if(&mut network, "ip_version", &["ipv4"]);
    spec.inert("vpc_cidr", "the network tells it");
    for name in ["runtime_type", "runtime_version", "cluster_delete_option"] {
        spec.approximate(name, "the cluster does this as its new cloud does");
    }
    masters.approximate("managed_cluster_master_option", "the new cloud places the control plane");
    for name in ["mode", "lb_service_vpc_subnet_id", "max_pods_per_node"] {
        network.approximate(name, OWN_PLUG_IN);
    }
    let control = ControlPlane {
        labels: Labels {
            name: lifter.text(&mut spec, "cluster_name"),
            description: lifter.text(&mut spec, "description"),
            tags: props.take("tags"),
        },
        release: lifter.choice(spec.take("k8s_version"), &Release::parse),
        is_redundant: lifter.fold(masters.take_or("cluster_ha", 3).differs_from(1)),
        is_public: lifter.switch(&mut masters, "exposed_public", false),
        placement: NodePlacement {
            network: lifter.link(&mut spec, "vpc_id"),
            subnets: lifter.text_as_list(&mut masters, "cluster_blb_vpc_subnet_id").map(Link),
            firewall: None,
        },
        pod_range: lifter.text(&mut network, "cluster_pod_cidr"),
        pod_subnets: None,
        service_range: network.take_or("cluster_ip_service_cidr", "172.31.0.0/16"),
        is_ipvs: lifter.is_among(network.take_or("kube_proxy_mode", "ipvs"), &["ipvs"], &["iptables"]),
        most_nodes: 0,
    };
    lifter.add(Cluster { control, pools: Vec::new(), outbound: None }, ID);
}

fn baidu_pool(lifter: &mut Lifter, props: &mut Props) {
    let mut spec = props.block("spec", &lifter.cx.env);
    let mut node = spec.block("instance_template", &lifter.cx.env);
    let [mut place, mut size, mut scripts] = ["vpc_config", "instance_resource", "deploy_custom_config"]
        .map(|name| node.block(name, &lifter.cx.env));
    for (name, usual) in
        [("cluster_role", "node"), ("machine_type", "BCC"), ("existed", "false"), ("need_eip", "false")]
    {
        lifter.no_effect_if(&mut node, name, &[usual]);
    }
    for name in
        ["image_id", "instance_os", "instance_type", "instance_name", "runtime_type", "runtime_version"]
    {
        node.approximate(name, "the nodes are named, and run, as their new cloud recommends");
    }
    let cores = size
        .number("cpu")
        .zip(size.number("mem"))
        .map(|(cpus, gibibytes)| cpus.with(Op::InstanceType, [gibibytes]));
    let data_disk = |lifter: &mut Lifter, props: &mut Props| -> Disk {
        disks::read(lifter, props.take("storage_type"), props.number("cds_size"))
    };
    let is_prepaid =
        lifter.is_among(node.take_or("instance_charging_type", "Postpaid"), &["Prepaid"], &["Postpaid"]);
    let pool = NodePool {
        labels: Labels {
            name: lifter.text(&mut spec, "instance_group_name"),
            description: None,
            tags: lifter.tags(&mut node, "tag_list", ["tag_key", "tag_value"]),
        },
        cluster: lifter.link(&mut spec, "cluster_id"),
        placement: NodePlacement {
            network: lifter.link(&mut place, "vpc_id"),
            subnets: lifter.text_as_list(&mut place, "vpc_subnet_id").map(Link),
            firewall: lifter.link(&mut place, "security_group_id"),
        },
        zone: zones::read(lifter, place.take("available_zone")),
        count: spec.take_or("replicas", 0),
        scaling: None,
        machine: sizes::read(lifter, size.take("machine_spec").or(cores)),
        system_disk: disks::read(lifter, size.take("root_disk_type"), size.number("root_disk_size")),
        data_disks: disks::read_all(lifter, &mut size, "cds_list", data_disk),
        login: Login {
            password: lifter.text(&mut node, "admin_password"),
            key_pair: lifter.link(&mut node, "ssh_key_id"),
        },
        billing: Billing { is_prepaid, months: None },
        node_labels: node.take("labels"),
        taints: node.take("instance_taints"),
        script_before: user_data(lifter, &mut scripts, "pre_user_script"),
        script_after: user_data(lifter, &mut scripts, "post_user_script"),
    };
    lifter.add(pool, ID);
}
