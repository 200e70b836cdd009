//! ACK clusters and node pools.

use super::alibaba::{CLUSTER_NAME, LEAST_NODE_GIGABYTES, cluster_edition, flannel};
use super::lower::{
    LowerClusters, cluster_release, node_login, proxy_mode, required_pod_range, stay_at_least_size,
    subnet_ids,
};
use super::{ControlPlane, NodePlacement, NodePool};
use crate::ir::Expr;
use crate::map::clouds::alibaba::{MOST_DATA_DISKS, SERVER_PASSWORD, zone_at};
use crate::map::clouds::alicloud::Alicloud;
use crate::map::clouds::{billing, disks, names, sizes, zones};
use crate::map::model::lower::choices::by_user;
use crate::map::model::lower::forms::{encoded, pairs, word};
use crate::map::model::{Attribute, Attributes, Labels, LowerContext};
use crate::map::services::server::alicloud::type_like;

impl LowerClusters for Alicloud {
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
        out.omit(network.map(|link| link.0), "the subnets decide the VPC");
        out.lose(description, "a description");
        out.lose(pod_subnets.map(|link| link.0), "subnets for pods");
        let mut cluster = out.begin("alicloud_cs_managed_kubernetes");
        cluster.set("name", names::required(name, &CLUSTER_NAME, out));
        cluster.set("tags", tags);
        cluster.set("version", cluster_release(release, Vec::new(), &by_user, out));
        cluster.set("cluster_spec", cluster_edition(&is_redundant));
        cluster.set("vswitch_ids", subnet_ids(subnets, out));
        cluster.set("security_group_id", firewall.map(|id| out.id(id, "security group")));
        cluster.set("pod_cidr", required_pod_range(pod_range, out));
        cluster.set("service_cidr", service_range);
        cluster.set("proxy_mode", proxy_mode(&is_ipvs));
        // The provider turns both on by default.
        cluster.set("slb_internet_enabled", is_public);
        cluster.set_value("new_nat_gateway", false);
        cluster.set("addons", flannel("name", out));
        out.emit_with(cluster, &[(Attribute::Id, "id"), (Attribute::Name, "name")])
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
        let Labels { name, description, tags } = labels;
        out.lose(description, "a description");
        stay_at_least_size(scaling, out);
        // The subnet decides the zone, so the look-up can be narrowed only if it is ours.
        let zone = match subnets.as_ref().is_some_and(|list| !list.targets(&out.cx.env).is_empty()) {
            true => Some(zones::optional(zone, &zone_at, out)),
            false => {
                out.omit(Some(zone.written), "the subnet decides the zone");
                None
            }
        };
        let disk_class = disks::class(system_disk.class, out);
        let machine = sizes::instance_type(
            machine,
            &|machine, out| type_like(machine, zone.as_ref(), None, &disk_class, out),
            out,
        );

        let mut pool = out.begin("alicloud_cs_kubernetes_node_pool");
        pool.set("cluster_id", out.required_id(cluster, "cluster"));
        pool.set("node_pool_name", names::required(name, &CLUSTER_NAME, out));
        pool.set("vswitch_ids", subnet_ids(subnets, out));
        pool.set(
            "security_group_ids",
            firewall.map(|id| Expr::list([out.id(id, "security group")], out.span())),
        );
        pool.set("instance_types", Expr::list([machine], out.span()));
        pool.set("desired_size", count);
        pool.set("system_disk_category", disk_class);
        pool.set("system_disk_size", disks::gigabytes(system_disk.gigabytes, LEAST_NODE_GIGABYTES, out));
        let data_disks = disks::at_most(MOST_DATA_DISKS, data_disks, out);
        pool.set(
            "data_disks",
            disks::records(data_disks, ["category", "size"], LEAST_NODE_GIGABYTES, &[], out),
        );
        let [password, key_pair] = node_login(login, "name", &SERVER_PASSWORD, out);
        pool.set("password", password);
        pool.set("key_name", key_pair);
        pool.set("instance_charge_type", word(&billing.is_prepaid, "PrePaid", "PostPaid"));
        pool.set("period", billing::term(&billing, out));
        pool.set("tags", tags);
        pool.set("labels", node_labels.map(|labels| pairs(labels, ["key", "value"])));
        pool.set("taints", taints);
        let [before, after] = scripts.map(encoded);
        pool.set("pre_user_data", before);
        pool.set("user_data", after);
        out.emit_with(pool, &[(Attribute::Id, "node_pool_id"), (Attribute::Name, "node_pool_name")])
    }
}
