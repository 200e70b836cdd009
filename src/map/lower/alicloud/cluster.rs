//! ACK clusters and node pools.

use super::server::type_like;
use super::{Alicloud, MOST_DATA_DISKS, zone_at};
use crate::ir::Expr;
use crate::map::lower::alibaba::{self, CLUSTER_NAME, SERVER_PASSWORD};
use crate::map::lower::cluster::{LowerClusters, proxy_mode};
use crate::map::lower::forms::{encoded, pairs, word};
use crate::map::lower::values::by_user;
use crate::map::lower::{Attributes, LowerContext};
use crate::map::model::cluster::{ControlPlane, NodePlacement, NodePool};
use crate::map::model::{Attribute, Labels};

impl LowerClusters for Alicloud {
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
        out.omit(network.map(|link| link.0), "the subnets decide the VPC");
        out.lose(description, "a description");
        out.lose(pod_subnets.map(|link| link.0), "subnets for pods");
        let mut cluster = out.begin("alicloud_cs_managed_kubernetes");
        cluster.set("name", out.required_name(name, &CLUSTER_NAME));
        cluster.set("tags", tags);
        cluster.set("version", out.release(release, Vec::new(), &by_user));
        cluster.set("cluster_spec", alibaba::cluster_edition(&is_redundant));
        cluster.set("vswitch_ids", out.subnet_ids(subnets));
        cluster.set("security_group_id", firewall.map(|id| out.id(id, "security group")));
        cluster.set("pod_cidr", out.required_pod_range(pod_range));
        cluster.set("service_cidr", service_range);
        cluster.set("proxy_mode", proxy_mode(&is_ipvs));
        // The provider turns both on by default.
        cluster.set("slb_internet_enabled", is_public);
        cluster.set_value("new_nat_gateway", false);
        cluster.set("addons", alibaba::flannel("name", out));
        out.emit_with(cluster, &[(Attribute::Id, "id"), (Attribute::Name, "name")])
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
        let Labels { name, description, tags } = labels;
        out.lose(description, "a description");
        out.stay_at_least_size(scaling);
        // The subnet decides the zone, so the look-up can be narrowed only if it is ours.
        let zone = match subnets.as_ref().is_some_and(|list| !list.targets(&out.cx.env).is_empty()) {
            true => Some(out.zone(zone, &zone_at)),
            false => {
                out.omit(Some(zone.written), "the subnet decides the zone");
                None
            }
        };
        let disk_class = out.disk_class(system_disk.class);
        let machine =
            out.machine(machine, &|machine, out| type_like(machine, zone.as_ref(), None, &disk_class, out));

        let mut pool = out.begin("alicloud_cs_kubernetes_node_pool");
        pool.set("cluster_id", out.required_id(cluster, "cluster"));
        pool.set("node_pool_name", out.required_name(name, &CLUSTER_NAME));
        pool.set("vswitch_ids", out.subnet_ids(subnets));
        pool.set(
            "security_group_ids",
            firewall.map(|id| Expr::list([out.id(id, "security group")], out.span())),
        );
        pool.set("instance_types", Expr::list([machine], out.span()));
        pool.set("desired_size", count);
        pool.set("system_disk_category", disk_class);
        pool.set("system_disk_size", out.gigabytes(system_disk.gigabytes, alibaba::LEAST_NODE_GIGABYTES));
        let data_disks = out.at_most(MOST_DATA_DISKS, data_disks);
        pool.set(
            "data_disks",
            out.data_disks(data_disks, ["category", "size"], alibaba::LEAST_NODE_GIGABYTES, &[]),
        );
        let [password, key_pair] = out.login(login, "name", &SERVER_PASSWORD);
        pool.set("password", password);
        pool.set("key_name", key_pair);
        pool.set("instance_charge_type", word(&billing.is_prepaid, "PrePaid", "PostPaid"));
        pool.set("period", out.term(&billing));
        pool.set("tags", tags);
        pool.set("labels", node_labels.map(|labels| pairs(labels, ["key", "value"])));
        pool.set("taints", taints);
        let [before, after] = scripts.map(encoded);
        pool.set("pre_user_data", before);
        pool.set("user_data", after);
        out.emit_with(pool, &[(Attribute::Id, "node_pool_id"), (Attribute::Name, "node_pool_name")])
    }
}
