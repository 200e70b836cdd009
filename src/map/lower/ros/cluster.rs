//! ACK clusters and node pools.

use super::{PAIR, Ros};
use crate::ir::Expr;
use crate::map::lower::alibaba::{self, CLUSTER_NAME, LEAST_NODE_GIGABYTES, SERVER_PASSWORD};
use crate::map::lower::cluster::{LowerClusters, proxy_mode};
use crate::map::lower::forms::{block, encoded, pairs, word};
use crate::map::lower::inputs::Wanted;
use crate::map::lower::values::{by_user, machine_by_table};
use crate::map::lower::{Facts, Site};
use crate::map::model::cluster::{ControlPlane, NodePlacement, NodePool};
use crate::map::model::{Fact, Labels};

impl LowerClusters for Ros {
    fn control_plane(&self, control: ControlPlane, site: &mut Site<'_, '_>) -> Facts {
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
        site.lose(description, "a description");
        site.lose(pod_subnets.map(|link| link.0), "subnets for pods");
        let mut cluster = site.begin("ALIYUN::CS::ManagedKubernetesCluster");
        cluster.set("Name", site.required_name(name, &CLUSTER_NAME));
        cluster.set("Tags", tags.map(|tags| pairs(tags, PAIR)));
        cluster.set("KubernetesVersion", site.release(release, Vec::new(), &by_user));
        cluster.set("ClusterSpec", alibaba::cluster_edition(&is_redundant));
        cluster.set("VpcId", site.required_id(network, "VPC"));
        cluster.set("VSwitchIds", site.subnet_ids(subnets));
        cluster.set("SecurityGroupId", firewall.map(|id| site.id(id, "security group")));
        cluster.set("ContainerCidr", site.required_pod_range(pod_range));
        cluster.set("ServiceCidr", service_range);
        cluster.set("ProxyMode", proxy_mode(&is_ipvs));
        cluster.set("EndpointPublicAccess", is_public);
        // By default ROS would add a NAT gateway and three workers.
        cluster.set_value("SnatEntry", false);
        cluster.set_value("NumOfNodes", 0);
        cluster.set("Addons", alibaba::flannel("Name", site));
        site.emit_with(cluster, &[(Fact::Id, "ClusterId")])
    }

    fn node_pool(&self, pool: NodePool, site: &mut Site<'_, '_>) -> Facts {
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
        site.omit(Some(zone.written), "the subnet decides the zone");
        site.lose(description, "a description");
        site.lose(taints, "taints");
        site.lose(before, "a script that runs before a node joins");
        site.stay_at_least_size(scaling);

        let machine = site.machine(machine, &machine_by_table);
        let size = system_disk.gigabytes.unwrap_or(site.literal(LEAST_NODE_GIGABYTES));
        let [password, key_pair] = site.login(login, "name", &SERVER_PASSWORD);
        let group = [
            ("VSwitchIds", Some(site.subnet_ids(subnets))),
            ("SecurityGroupId", firewall.map(|id| site.id(id, "security group"))),
            ("InstanceTypes", Some(Expr::list([machine], site.span()))),
            ("SystemDiskCategory", Some(site.disk_class(system_disk.class))),
            ("SystemDiskSize", site.gigabytes(Some(size), LEAST_NODE_GIGABYTES)),
            ("DataDisks", site.data_disks(data_disks, ["Category", "Size"], LEAST_NODE_GIGABYTES, &[])),
            ("LoginPassword", password),
            ("KeyPair", key_pair),
            ("InstanceChargeType", Some(word(&billing.is_prepaid, "PrePaid", "PostPaid"))),
            ("Period", site.term(&billing)),
            ("Tags", tags.map(|tags| pairs(tags, PAIR))),
        ];
        let name = site.required_name(name, &CLUSTER_NAME);
        let mut pool = site.begin("ALIYUN::CS::ClusterNodePool");
        pool.set("ClusterId", site.required_id(cluster, "cluster"));
        pool.set("NodePoolInfo", block([("Name", Some(name))], site));
        pool.set("Count", count);
        pool.set("ScalingGroup", block(group, site));
        // ROS takes neither of these without the runtime and its version.
        if node_labels.is_some() || after.is_some() {
            let version = site.input(&Expr::absent(site.span()), &Wanted::vital("containerd version"), None);
            let config = [
                ("Runtime", Some(site.literal("containerd"))),
                ("RuntimeVersion", Some(version)),
                ("Labels", node_labels.map(|labels| pairs(labels, PAIR))),
                ("UserData", encoded(after)),
            ];
            pool.set("KubernetesConfig", block(config, site));
        }
        site.emit_with(pool, &[(Fact::Id, "NodePoolId")])
    }
}
