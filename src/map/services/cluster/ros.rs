//! ACK clusters and node pools.

use super::alibaba::{CLUSTER_NAME, LEAST_NODE_GIGABYTES, cluster_edition, flannel};
use super::lower::{
    LowerClusters, cluster_release, node_login, proxy_mode, required_pod_range, stay_at_least_size,
    subnet_ids,
};
use super::{ControlPlane, NodePlacement, NodePool};
use crate::ir::Expr;
use crate::map::clouds::alibaba::SERVER_PASSWORD;
use crate::map::clouds::ros::{PAIR, Ros};
use crate::map::clouds::sizes::{self, machine_by_table};
use crate::map::clouds::{billing, disks, names};
use crate::map::model::lower::choices::by_user;
use crate::map::model::lower::forms::{block, encoded, pairs, word};
use crate::map::model::{Attribute, Attributes, Labels, LowerContext, Wanted};

impl LowerClusters for Ros {
    fn control_plane(&self, control: ControlPlane, out: &mut LowerContext) -> Attributes {
        let ControlPlane {
            labels,
            release,
            is_redundant,
            is_public,
            placement,
            pod_range,
            pod_subnets,
            service_range,
            is_ipvs,
            most_nodes: _,
        } = control;
        let NodePlacement { network, subnets, firewall } = placement;
        let Labels { name, description, tags } = labels;
        out.lose(description, "a description");
        out.lose(pod_subnets.map(|link| link.0), "subnets for pods");
        let mut cluster = out.begin("ALIYUN::CS::ManagedKubernetesCluster");
        cluster.set("Name", names::required(name, &CLUSTER_NAME, out));
        cluster.set("Tags", tags.map(|tags| pairs(tags, PAIR)));
        cluster.set("KubernetesVersion", cluster_release(release, Vec::new(), &by_user, out));
        cluster.set("ClusterSpec", cluster_edition(&is_redundant));
        cluster.set("VpcId", out.required_id(network, "VPC"));
        cluster.set("VSwitchIds", subnet_ids(subnets, out));
        cluster.set("SecurityGroupId", firewall.map(|id| out.id(id, "security group")));
        cluster.set("ContainerCidr", required_pod_range(pod_range, out));
        cluster.set("ServiceCidr", service_range);
        cluster.set("ProxyMode", proxy_mode(&is_ipvs));
        cluster.set("EndpointPublicAccess", is_public);
        // By default ROS would add a NAT gateway and three workers.
        cluster.set_value("SnatEntry", false);
        cluster.set_value("NumOfNodes", 0);
        cluster.set("Addons", flannel("Name", out));
        out.emit_with(cluster, &[(Attribute::Id, "ClusterId")])
    }

    fn node_pool(&self, pool: NodePool, out: &mut LowerContext) -> Attributes {
        let NodePool {
            labels,
            cluster,
            placement,
            zone,
            count,
            scaling,
            machine,
            system_disk,
            data_disks,
            login,
            billing,
            node_labels,
            taints,
            scripts,
        } = pool;
        let NodePlacement { network: _, subnets, firewall } = placement;
        let (Labels { name, description, tags }, [before, after]) = (labels, scripts);
        out.omit(Some(zone.written), "the subnet decides the zone");
        out.lose(description, "a description");
        out.lose(taints, "taints");
        out.lose(before, "a script that runs before a node joins");
        stay_at_least_size(scaling, out);

        let machine = sizes::instance_type(machine, &machine_by_table, out);
        let size = system_disk.gigabytes.unwrap_or(out.literal(LEAST_NODE_GIGABYTES));
        let [password, key_pair] = node_login(login, "name", &SERVER_PASSWORD, out);
        let group = [
            ("VSwitchIds", Some(subnet_ids(subnets, out))),
            ("SecurityGroupId", firewall.map(|id| out.id(id, "security group"))),
            ("InstanceTypes", Some(Expr::list([machine], out.span()))),
            ("SystemDiskCategory", Some(disks::class(system_disk.class, out))),
            ("SystemDiskSize", disks::gigabytes(Some(size), LEAST_NODE_GIGABYTES, out)),
            ("DataDisks", disks::records(data_disks, ["Category", "Size"], LEAST_NODE_GIGABYTES, &[], out)),
            ("LoginPassword", password),
            ("KeyPair", key_pair),
            ("InstanceChargeType", Some(word(&billing.is_prepaid, "PrePaid", "PostPaid"))),
            ("Period", billing::term(&billing, out)),
            ("Tags", tags.map(|tags| pairs(tags, PAIR))),
        ];
        let name = names::required(name, &CLUSTER_NAME, out);
        let mut pool = out.begin("ALIYUN::CS::ClusterNodePool");
        pool.set("ClusterId", out.required_id(cluster, "cluster"));
        pool.set("NodePoolInfo", block([("Name", Some(name))], out));
        pool.set("Count", count);
        pool.set("ScalingGroup", block(group, out));
        // ROS takes neither of these without the runtime and its version.
        if node_labels.is_some() || after.is_some() {
            let version = out.input(&Expr::absent(out.span()), &Wanted::vital("containerd version"), None);
            let config = [
                ("Runtime", Some(out.literal("containerd"))),
                ("RuntimeVersion", Some(version)),
                ("Labels", node_labels.map(|labels| pairs(labels, PAIR))),
                ("UserData", encoded(after)),
            ];
            pool.set("KubernetesConfig", block(config, out));
        }
        out.emit_with(pool, &[(Attribute::Id, "NodePoolId")])
    }
}
