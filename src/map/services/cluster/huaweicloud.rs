//! CCE clusters and node pools.

use super::admission::NodeAdmission;
use super::lower::{
    LowerClusters, cluster_release, each_subnet, implied_address, lower_case_name, node_firewall, node_login,
    only_subnet, proxy_mode, subnet_ids,
};
use super::placement::may_be_several;
use super::{ControlPlane, NodePlacement, NodePool, NodeScaling, Release};
use crate::ir::{Expr, Op, Parameter, Resource, Type};
use crate::map::clouds::disks::{self, DataDisk, Disk};
use crate::map::clouds::huawei::{LEAST_DATA_GIGABYTES, LEAST_SYSTEM_GIGABYTES, SERVER_PASSWORD};
use crate::map::clouds::huaweicloud::{Huaweicloud, bill, zone_at};
use crate::map::clouds::names::NameLimit;
use crate::map::clouds::zones;
use crate::map::model::lower::forms::{block, encoded, word};
use crate::map::model::{Attribute, Attributes, Choice, Each, Labels, Link, LowerContext, Spelling, find};
use crate::map::services::server::huaweicloud::{flavor, outside_subnet};
use crate::map::services::server::lower::LowerServers;
use crate::report::Code;

const CLUSTER_NAME: NameLimit = NameLimit { punctuation: "-", length: 128 };
const POOL_NAME: NameLimit = NameLimit { punctuation: "-", length: 50 };

impl LowerClusters for Huaweicloud {
    fn node_admission(&self) -> Option<NodeAdmission> {
        let subnet_range = |subnet, out: &mut LowerContext| outside_subnet(subnet, "cidr", out);
        Some(NodeAdmission { pods_are_members: false, subnet_range })
    }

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
            most_nodes,
        } = control;
        let NodePlacement { network, subnets, firewall } = placement;
        let Labels { name, description, tags } = labels;
        let mut cluster = out.begin("huaweicloud_cce_cluster");
        cluster.set("name", lower_case_name(name, "cluster", &CLUSTER_NAME, out));
        cluster.set("description", description);
        cluster.set("tags", tags);
        cluster.set("cluster_version", cluster_version(release, out));
        cluster.set("flavor_id", cluster_flavor(&is_redundant, most_nodes, out));
        cluster.set("vpc_id", out.required_id(network, "VPC"));
        cluster.set("subnet_id", only_subnet(subnets, "the control plane", out).0);
        cluster.set("security_group_id", node_firewall(firewall, out));
        connect_pods(&mut cluster, pod_range, pod_subnets, out);
        cluster.set("service_network_cidr", service_range);
        cluster.set("kube_proxy_mode", proxy_mode(&is_ipvs));
        cluster.set_value("charging_mode", "postPaid");
        if is_public.as_bool() != Some(false) {
            let address = implied_address(out);
            let facts = self.address(address, &mut out.part("endpoint", is_public.clone()));
            cluster.set("eip", find(&facts, Attribute::PublicIp).map(|address| address.only_if(is_public)));
        }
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
        // Without a zone the nodes are spread over all, as they were over those of their subnets.
        let is_spread = subnets.as_ref().is_some_and(may_be_several);
        let is_open = is_spread && zone.meanings().is_empty();
        let zone = if is_open { Expr::absent(out.span()) } else { zones::optional(zone, &zone_at, out) };

        let mut pool = out.begin("huaweicloud_cce_node_pool");
        pool.set("cluster_id", out.required_id(cluster, "cluster"));
        pool.set("name", lower_case_name(name, "pool", &POOL_NAME, out));
        pool.set("flavor_id", flavor(machine, &zone, out));
        pool.set("os", operating_system(out));
        pool.set("availability_zone", Some(zone).filter(|_| !is_spread));
        match is_spread {
            true => pool.set("subnet_list", subnet_ids(subnets, out)),
            false => pool.set("subnet_id", only_subnet(subnets, "the pool", out).0),
        }
        // Without one the nodes are in the cluster's group.
        pool.set(
            "security_groups",
            firewall.map(|id| Expr::list([node_firewall(Some(id), out)], out.span())),
        );
        pool.set("initial_node_count", count);
        scale(&mut pool, scaling, out);
        let [password, key_pair] = node_login(login, "name", &SERVER_PASSWORD, out);
        pool.set("password", password);
        pool.set("key_pair", key_pair);
        bill(&mut pool, &billing, out);
        pool.set("tags", tags);
        pool.set("labels", node_labels);
        pool.set("taints", taints);
        let [system, data] = node_disks(system_disk, data_disks, out);
        pool.set("root_volume", system);
        pool.set("data_volumes", data);
        let [before, after] = scripts.map(encoded);
        if before.is_some() || after.is_some() {
            pool.set("extend_params", block([("preinstall", before), ("postinstall", after)], out));
        }
        out.emit_with(pool, &[(Attribute::Id, "id"), (Attribute::Name, "name")])
    }
}

fn connect_pods(cluster: &mut Resource, range: Option<Expr>, subnets: Option<Link>, out: &mut LowerContext) {
    let mut ids = Vec::new();
    if let Some(subnets) = subnets {
        let message = "CCE puts the pods into a security group of its own, not into that of the nodes";
        (out.cx.diagnostics.add(Code::UnsupportedFeature, subnets.0.span, message))
            .help("limit the group whose name has `-cce-eni-` as the nodes' is");
        // These are named by the other id of a subnet.
        for each in each_subnet(Some(subnets), out) {
            let id = outside_subnet(each.item.clone(), "ipv4_subnet_id", &mut out.item("pods", &each));
            ids.push(each.with(id));
        }
    }
    let is_native = out.cx.env.simplify(Each::any(&ids, out.span()));
    cluster.set("container_network_type", word(&is_native, "eni", "vpc-router"));
    cluster.set("container_network_cidr", range.map(|range| range.only_if(is_native.clone().not())));
    cluster
        .set("eni_subnet_id", Each::joined(ids).map(|ids| ids.with_value(Op::Join, ",").only_if(is_native)));
}

fn scale(pool: &mut Resource, scaling: Option<NodeScaling>, out: &mut LowerContext) {
    let Some(NodeScaling { when, least, most }) = scaling else {
        // Otherwise a change of the count would be ignored.
        return pool.set_value("ignore_initial_node_count", false);
    };
    let message = "the pool stays at its least size until the cluster has the add-on `autoscaler`";
    (out.cx.diagnostics.add(Code::UnsupportedFeature, when.span, message))
        .help("install it with `huaweicloud_cce_addon`");
    pool.set("ignore_initial_node_count", when.clone());
    pool.set("scall_enable", when.clone());
    pool.set("min_node_count", least.only_if(when.clone()));
    pool.set("max_node_count", most.only_if(when));
}

/// Which systems CCE offers depends on the cluster's version, and no data source lists them.
fn operating_system(out: &mut LowerContext) -> Expr {
    out.report(Code::NewInput, out.span(), "the operating system of the nodes is the input `node_os`");
    let description =
        "The operating system of the Kubernetes nodes on Huawei Cloud, such as \"EulerOS 2.9\".";
    out.cx.input(Parameter::input("node_os", Type::STRING, description, out.span()))
}

/// CCE creates only recent versions, so an old one is left to the user.
fn cluster_version(release: Choice<Release>, out: &mut LowerContext) -> Expr {
    const OLDEST: Release = Release(28);
    cluster_release(
        release,
        Vec::new(),
        &|release, _| (*release >= OLDEST).then(|| Spelling::Name(format!("v1.{}", release.0).into())),
        out,
    )
}

/// The smallest that manages `nodes`. Only that of 50 or 200 nodes comes with a single master.
fn cluster_flavor(is_redundant: &Expr, nodes: i64, out: &mut LowerContext) -> Expr {
    let sizes = out.cx.target.cloud().values("cluster_sizes").into_iter().flatten();
    let sizes: Vec<_> = sizes.filter_map(|(name, most)| Some((name.as_str(), most.to_integer()?))).collect();
    let (size, most) =
        sizes.iter().find(|(_, most)| nodes <= *most).or(sizes.last()).copied().unwrap_or_default();
    out.report(Code::Equivalent, out.span(), format!("the cluster has the flavor for up to {most} nodes"));
    let is_redundant = is_redundant.clone().or(out.literal(most > 200));
    word(&is_redundant, &format!("cce.s2.{size}"), &format!("cce.s1.{size}"))
}

/// The system disk of a node, and the list of its data disks. CCE keeps the containers on the first of those.
fn node_disks(system: Disk, mut data: Vec<DataDisk>, out: &mut LowerContext) -> [Option<Expr>; 2] {
    const CONTAINER_GIGABYTES: i64 = 100;
    match data.first_mut().filter(|first| first.when.is_none() && first.repeat.is_none()) {
        Some(first) => {
            first.disk.gigabytes = disks::gigabytes(first.disk.gigabytes.take(), CONTAINER_GIGABYTES, out)
        }
        None => {
            let message = format!(
                "each node gets a data disk of {CONTAINER_GIGABYTES} GB, which CCE needs for containers"
            );
            out.report(Code::Chosen, out.span(), message);
            let disk =
                Disk { class: system.class.clone(), gigabytes: Some(out.literal(CONTAINER_GIGABYTES)) };
            data.insert(0, DataDisk { disk, when: None, repeat: None });
        }
    }
    let (class, size) =
        (disks::class(system.class, out), disks::gigabytes(system.gigabytes, LEAST_SYSTEM_GIGABYTES, out));
    [
        Some(block([("volumetype", Some(class)), ("size", size)], out)),
        disks::records(data, ["volumetype", "size"], LEAST_DATA_GIGABYTES, &[], out),
    ]
}
