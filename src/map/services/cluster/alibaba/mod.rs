//! Kubernetes on Alibaba Cloud (ACK). This file reads the clusters of ROS.

mod pools;
mod write;

use super::{Cluster, ControlPlane, NodePlacement, Outbound, Release};
use crate::ir::Expr;
use crate::map::engine::props::{Item, Props};
use crate::map::model::Cardinality::First;
use crate::map::model::Merge;
use crate::map::model::lift::like_for_like;
use crate::map::model::{Attribute, Each, Labels, Lifter, Link, Readers};
use crate::report::Code;
use pools::{OWN_SYSTEM, fix_at_default, inline_pool, own_workers};

pub const ROS: Readers = &[
    ("ALIYUN::CS::ManagedKubernetesCluster", managed),
    ("ALIYUN::CS::KubernetesCluster", dedicated),
    ("ALIYUN::CS::ClusterAddons", more_add_ons),
    ("ALIYUN::CS::ClusterNodePool", pools::node_pool),
];

fn managed(lifter: &mut Lifter, props: &mut Props) {
    const PROFESSIONAL: &[&str] = &["ack.pro.small", "ack.pro.xlarge", "ack.pro.2xlarge", "ack.pro.4xlarge"];
    let edition = props.take_or("ClusterSpec", "ack.standard");
    let message = "of the edition, only whether the control plane is redundant is carried over";
    lifter.report(Code::Equivalent, edition.span, message);
    let is_redundant = lifter.is_among(edition, PROFESSIONAL, &["ack.standard", ""]);
    props.inert("ZoneIds", "the subnets decide the zones");
    let subnets = props.list("VSwitchIds");
    cluster(lifter, props, subnets, is_redundant);
}

fn dedicated(lifter: &mut Lifter, props: &mut Props) {
    let instead = "the new cloud runs the control plane, and nobody can log in to it";
    lifter.report(Code::ApproximateValue, props.span, format!("the cluster gets no masters: {instead}"));
    for name in [
        "MasterCount",
        "MasterInstanceTypes",
        "MasterSystemDiskCategory",
        "MasterSystemDiskSize",
        "MasterSystemDiskPerformanceLevel",
        "MasterSystemDiskSnapshotPolicyId",
        "MasterDataDisk",
        "MasterDataDisks",
        "MasterZoneIds",
        "SshFlags",
    ] {
        props.approximate(name, instead);
    }
    props.inert("WorkerZoneIds", "the subnets decide the zones");
    lifter.no_effect_if(props, "NodePortRange", &["30000-32767"]);
    let subnets = props.list("MasterVSwitchIds");
    cluster(lifter, props, subnets, Expr::literal(true, props.span));
}

fn cluster(lifter: &mut Lifter, props: &mut Props, subnets: Option<Expr>, is_redundant: Expr) {
    unmodelled_settings(lifter, props);
    add_ons(lifter, props);
    let pod_subnets = props.list("PodVswitchIds").map(|list| lifter.fold(list));
    let pod_subnets = pod_subnets.filter(|list| list.as_fixed_list().is_none_or(|ids| !ids.is_empty()));
    let pod_range = match pod_subnets.as_ref().and_then(Expr::as_fixed_list) {
        Some(_) => {
            props.inert("ContainerCidr", "pods take their addresses from subnets");
            None
        }
        None => props.take_or_default("ContainerCidr"),
    };
    let proxy = props.take_or("ProxyMode", "iptables");
    let control = ControlPlane {
        labels: Labels {
            name: lifter.text(props, "Name"),
            description: None,
            tags: lifter.tags(props, "Tags", ["Key", "Value"]),
        },
        release: lifter.choice(props.take("KubernetesVersion"), &Release::parse),
        is_redundant,
        is_public: lifter.switch(props, "EndpointPublicAccess", false),
        placement: NodePlacement {
            network: lifter.link(props, "VpcId"),
            subnets: subnets.map(|list| Link(lifter.fold(list))),
            firewall: lifter.link(props, "SecurityGroupId"),
        },
        pod_range,
        pod_subnets: pod_subnets.map(Link),
        service_range: props.take_or("ServiceCidr", "172.19.0.0/20"),
        is_ipvs: lifter.is_among(proxy, &["ipvs", "IPVS"], &["iptables"]),
        most_nodes: 0,
    };

    fix_at_default(lifter, props, "NodePools");
    let inline = props.items("NodePools", &lifter.cx.env);
    let mut pools = Vec::from_iter(own_workers(lifter, props, !inline.is_empty()));
    for Item { mut props, when, repeat } in inline {
        pools.push(Each { item: inline_pool(lifter, &mut props), when, repeat });
    }
    let has_outbound = lifter.switch(props, "SnatEntry", true);
    let outbound = Outbound { when: has_outbound, gateway: None, clients: Vec::new(), routed: Vec::new() };
    let outbound = Some(outbound).filter(|outbound| outbound.when.as_bool() != Some(false));
    lifter.add(
        Cluster { control, pools, outbound },
        &[("Ref", Attribute::Id, First), ("ClusterId", Attribute::Id, First)],
    );
}

/// The settings of a cluster that the model has no field for.
fn unmodelled_settings(lifter: &mut Lifter, props: &mut Props) {
    props.inert("DisableRollback", "it only says what becomes of a cluster whose creation fails");
    props.inert("TimeoutMins", "it only limits how long creation may take");
    for name in ["FormatDisk", "KeepInstanceName"] {
        props.inert(name, "no existing server joins the cluster");
    }
    like_for_like(lifter, props, "LoadBalancerSpec", "the new cloud sizes the balancer of the API server");
    like_for_like(lifter, props, "NodeCidrMask", "the new cloud decides how many pods a node holds");
    props.approximate("DeleteOptions", "the new cloud decides what is deleted with a cluster");
    let instead = "the nodes are in the group that the result names";
    like_for_like(lifter, props, "IsEnterpriseSecurityGroup", instead);
    props.approximate("Platform", OWN_SYSTEM);
    lifter.no_effect_if(props, "OsType", &["Linux"]);
    lifter.no_effect_if(props, "IpStack", &["ipv4"]);
    for name in ["CloudMonitorFlags", "CisEnabled"] {
        lifter.no_effect_if(props, name, &["false"]);
    }
}

fn more_add_ons(lifter: &mut Lifter, props: &mut Props) {
    let Some(cluster) =
        lifter.link(props, "ClusterId").and_then(|cluster| cluster.targets(&lifter.cx.env).pop())
    else {
        return lifter.drop_resource(props, Code::DroppedResource, "its cluster is not in the stack");
    };
    props.all_inert(
        &["InstalledIgnore", "OverrideExisting", "RolePolicy", "ValidationMode"],
        "it only steers ROS",
    );
    add_ons(lifter, props);
    lifter.model.merge(Merge::new(lifter.origin, cluster));
}

fn add_ons(lifter: &mut Lifter, props: &mut Props) {
    const BASIC: &[&str] = &["flannel", "terway", "csi-plugin", "csi-provisioner", "coredns"];
    for Item { mut props, .. } in props.items("Addons", &lifter.cx.env) {
        let mut constant = |name| props.take(name).map(|value| lifter.cx.env.constant(&value)?.to_text());
        let (name, config, disabled) = (constant("Name").flatten(), constant("Config"), constant("Disabled"));
        let subject = name.as_ref().map_or("this add-on".to_owned(), |name| format!("the add-on `{name}`"));
        let is_basic = name.is_some_and(|name| BASIC.iter().any(|basic| name.starts_with(basic)));
        let is_plain = config.is_none_or(|config| config.as_deref() == Some(""));
        if disabled.flatten().as_deref() == Some("true") {
            lifter.report(Code::NoEffect, props.span, format!("{subject} is not installed"));
        } else if is_basic && is_plain {
            let message = format!("{subject} is replaced by the new cloud's own network or storage plug-in");
            lifter.report(Code::Equivalent, props.span, message);
        } else {
            let message =
                format!("{subject} is not carried over: each cloud has its own, with other settings");
            (lifter.cx.diagnostics.add(Code::UnmappedProperty, props.span, message)).help(
                "install an equivalent in the new cluster; check that network policies are still enforced",
            );
        }
        props.discard();
    }
}
