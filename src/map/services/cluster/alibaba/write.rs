//! Writes ACK clusters and node pools.

use crate::ir::Expr;
use crate::map::clouds::alibaba::{Alibaba, SERVER_PASSWORD};
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::clouds::names::{self, NameLimit};
use crate::map::clouds::{billing, disks};
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::lower::choices::by_user;
use crate::map::model::lower::values::{encoded, pairs, word};
use crate::map::model::{Attributes, LowerContext, Wanted};
use crate::map::services::cluster::NodeScaling;
use crate::map::services::cluster::write::{Writer, cluster_release, node_login, proxy_mode, subnet_ids};
use crate::map::services::cluster::{ControlPlane, NodePool};
use crate::map::services::server::alibaba::{disk_records, instance_type, search_zone};

const NAME: NameLimit = NameLimit { punctuation: "_-", length: 63 };
const LEAST_GIGABYTES: i64 = 40;

impl Writer for Alibaba {
    fn control_plane(&self, control: &mut ControlPlane, out: &mut LowerContext) -> Attributes {
        let mut cluster = Draft::begin("ALIYUN::CS::ManagedKubernetesCluster", out);
        cluster.set("Name", names::required(control.labels.name.take(), &NAME, out));
        cluster.set("Tags", control.labels.tags.take());
        cluster.set("KubernetesVersion", cluster_release(control.release.take(), Vec::new(), &by_user, out));
        cluster.set("ClusterSpec", word(&control.is_redundant.take(), "ack.pro.small", "ack.standard"));
        cluster.set_network(control.placement.network.take(), None, out);
        cluster.set("VSwitchIds", subnet_ids(control.placement.subnets.take(), out));
        cluster
            .set("SecurityGroupId", control.placement.firewall.take().map(|id| out.id(id, "security group")));
        // Terway gives the pods addresses of subnets, and Flannel a range of their own.
        let pod_subnets = control.pod_subnets.take_if(|subnets| {
            out.cx
                .env
                .eval_with_defaults(&subnets.0)
                .is_none_or(|list| list.as_list().is_some_and(|all| !all.is_empty()))
        });
        let plug_in = if pod_subnets.is_some() { "terway-eniip" } else { "flannel" };
        match pod_subnets {
            Some(subnets) => {
                out.omit(control.pod_range.take(), "the pods take their addresses from subnets");
                cluster.set("PodVswitchIds", subnet_ids(Some(subnets), out));
            }
            None => cluster
                .set_either(["ContainerCidr", "pod_cidr"], required_pod_range(control.pod_range.take(), out)),
        }
        cluster.set("ServiceCidr", control.service_range.take());
        cluster.set("ProxyMode", proxy_mode(&control.is_ipvs.take()));
        cluster.set("EndpointPublicAccess", control.is_public.take());
        // By default both would add a NAT gateway, and ROS three workers as well.
        cluster.set_value("SnatEntry", false);
        if is_ros(out) {
            cluster.set_value("NumOfNodes", 0);
        }
        cluster.set(
            "Addons",
            Expr::list([Expr::record([("Name", out.literal(plug_in))], out.span())], out.span()),
        );
        let names = if is_ros(out) { &[(Id, "ClusterId")][..] } else { &[(Id, "ClusterId"), (Name, "name")] };
        cluster.emit_with(names, out)
    }

    fn node_pool(&self, pool: &mut NodePool, out: &mut LowerContext) -> Attributes {
        let (is_ros, span) = (is_ros(out), out.span());
        let subnets = pool.placement.subnets.take();
        let has_own_subnet = subnets.as_ref().is_some_and(|list| !list.targets(&out.cx.env).is_empty());
        let zone = search_zone(pool.zone.take(), has_own_subnet, out);
        let disk_class = disks::class(pool.system_disk.class.take(), out);
        let machine = instance_type(pool.machine.take(), zone, None, &disk_class, out);

        let mut draft = Draft::begin("ALIYUN::CS::ClusterNodePool", out);
        draft.set("ClusterId", out.required_id(pool.cluster.take(), "cluster"));
        draft.set("NodePoolInfo.Name", names::required(pool.labels.name.take(), &NAME, out));
        draft.set("ScalingGroup.VSwitchIds", subnet_ids(subnets, out));
        let group = pool.placement.firewall.take().map(|id| out.id(id, "security group"));
        draft.set(
            "ScalingGroup.SecurityGroupId",
            group.map(|id| if is_ros { id } else { Expr::list([id], span) }),
        );
        draft.set("ScalingGroup.InstanceTypes", Expr::list([machine], span));
        // A pool that scales by itself takes no size.
        let is_fixed = pool.scaling.as_ref().map_or(out.literal(true), |scaling| scaling.when.clone().not());
        draft.set("Count", pool.count.take().only_if(is_fixed));
        if let Some(NodeScaling { when, least, most }) = pool.scaling.take() {
            let bounds = Expr::record(
                [("Enable", out.literal(true)), ("MinInstances", least), ("MaxInstances", most)],
                span,
            );
            draft.set("AutoScaling", when.choose(bounds, Expr::absent(span)));
        }
        if let Some(encryption) = pool.system_disk.encryption.take_if(|_| !is_ros) {
            draft.set("system_disk_kms_key", encryption.named_key(out));
            draft.set("system_disk_encrypted", encryption.when);
        }
        draft.set("ScalingGroup.SystemDiskCategory", disk_class);
        // ROS requires a size.
        let size = pool.system_disk.gigabytes.take().or(is_ros.then(|| out.literal(LEAST_GIGABYTES)));
        draft.set("ScalingGroup.SystemDiskSize", disks::gigabytes(size, LEAST_GIGABYTES, out));
        let data_disks = disk_records(&mut pool.data_disks, LEAST_GIGABYTES, &[], out);
        draft.set("ScalingGroup.DataDisks", data_disks);
        let [password, key_pair] = node_login(&mut pool.login, &SERVER_PASSWORD, out);
        draft.set("ScalingGroup.LoginPassword", password);
        draft.set("ScalingGroup.KeyPair", key_pair);
        let order = pool.billing.take();
        draft.set("ScalingGroup.InstanceChargeType", word(&order.is_prepaid, "PrePaid", "PostPaid"));
        draft.set("ScalingGroup.Period", billing::term(&order, out));
        draft.set("ScalingGroup.Tags", pool.labels.tags.take());
        configure_nodes(&mut draft, pool, out);
        let names =
            if is_ros { &[(Id, "NodePoolId")][..] } else { &[(Id, "NodePoolId"), (Name, "node_pool_name")] };
        draft.emit_with(names, out)
    }
}

/// Sets the labels, taints and scripts of the nodes.
fn configure_nodes(draft: &mut Draft, pool: &mut NodePool, out: &mut LowerContext) {
    // ROS takes neither of these without the runtime and its version.
    if is_ros(out) && (pool.node_labels.is_some() || pool.script_after.is_some()) {
        let version = out.input(&Expr::absent(out.span()), &Wanted::required("containerd version"), None);
        draft.set_value("KubernetesConfig.Runtime", "containerd");
        draft.set("KubernetesConfig.RuntimeVersion", version);
    }
    draft.set(
        "KubernetesConfig.Labels",
        pool.node_labels.take().map(|labels| pairs(labels, ["Key", "Value"])),
    );
    if !is_ros(out) {
        draft.set("taints", pool.taints.take());
        draft.set("pre_user_data", encoded(pool.script_before.take()));
    }
    draft.set("KubernetesConfig.UserData", encoded(pool.script_after.take()));
}

/// `range`, or an input where it is missing or blank: ACK does not choose one.
fn required_pod_range(range: Option<Expr>, out: &mut LowerContext) -> Expr {
    let missing = out.input(&Expr::absent(out.span()), &Wanted::required("pod range"), None);
    match range {
        Some(range) if out.cx.env.eval_with_defaults(&range) != Some("".into()) => range,
        Some(range) => out.cx.env.is_given(&range).choose(range, missing),
        None => missing,
    }
}
