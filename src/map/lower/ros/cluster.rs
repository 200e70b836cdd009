//! ACK clusters and node pools.

use super::{PAIR, Ros};
use crate::ir::Expr;
use crate::map::lower::alibaba::{self, CLUSTER_NAME, LEAST_NODE_GIGABYTES, SERVER_PASSWORD};
use crate::map::lower::cluster::{LowerClusters, proxy_mode};
use crate::map::lower::forms::{block, encoded, pairs, word};
use crate::map::lower::inputs::Wanted;
use crate::map::lower::values::{by_user, machine_by_table};
use crate::map::lower::{Attributes, LowerContext};
use crate::map::model::cluster::{ControlPlane, NodePlacement, NodePool};
use crate::map::model::{Attribute, Labels};

impl LowerClusters for Ros {
    fn control_plane(&self, control: ControlPlane, out: &mut LowerContext<'_, '_>) -> Attributes {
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
        cluster.set("Name", out.required_name(name, &CLUSTER_NAME));
        cluster.set("Tags", tags.map(|tags| pairs(tags, PAIR)));
        cluster.set("KubernetesVersion", out.release(release, Vec::new(), &by_user));
        cluster.set("ClusterSpec", alibaba::cluster_edition(&is_redundant));
        cluster.set("VpcId", out.required_id(network, "VPC"));
        cluster.set("VSwitchIds", out.subnet_ids(subnets));
        cluster.set("SecurityGroupId", firewall.map(|id| out.id(id, "security group")));
        cluster.set("ContainerCidr", out.required_pod_range(pod_range));
        cluster.set("ServiceCidr", service_range);
        cluster.set("ProxyMode", proxy_mode(&is_ipvs));
        cluster.set("EndpointPublicAccess", is_public);
        // By default ROS would add a NAT gateway and three workers.
        cluster.set_value("SnatEntry", false);
        cluster.set_value("NumOfNodes", 0);
        cluster.set("Addons", alibaba::flannel("Name", out));
        out.emit_with(cluster, &[(Attribute::Id, "ClusterId")])
    }

    fn node_pool(&self, pool: NodePool, out: &mut LowerContext<'_, '_>) -> Attributes {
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
        out.stay_at_least_size(scaling);

        let machine = out.machine(machine, &machine_by_table);
        let size = system_disk.gigabytes.unwrap_or(out.literal(LEAST_NODE_GIGABYTES));
        let [password, key_pair] = out.login(login, "name", &SERVER_PASSWORD);
        let group = [
            ("VSwitchIds", Some(out.subnet_ids(subnets))),
            ("SecurityGroupId", firewall.map(|id| out.id(id, "security group"))),
            ("InstanceTypes", Some(Expr::list([machine], out.span()))),
            ("SystemDiskCategory", Some(out.disk_class(system_disk.class))),
            ("SystemDiskSize", out.gigabytes(Some(size), LEAST_NODE_GIGABYTES)),
            ("DataDisks", out.data_disks(data_disks, ["Category", "Size"], LEAST_NODE_GIGABYTES, &[])),
            ("LoginPassword", password),
            ("KeyPair", key_pair),
            ("InstanceChargeType", Some(word(&billing.is_prepaid, "PrePaid", "PostPaid"))),
            ("Period", out.term(&billing)),
            ("Tags", tags.map(|tags| pairs(tags, PAIR))),
        ];
        let name = out.required_name(name, &CLUSTER_NAME);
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
