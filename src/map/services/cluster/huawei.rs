//! Kubernetes on Huawei Cloud (CCE). AOS is only read.

use std::mem::take;

use super::firewall_rules::NodeAccess;
use super::outbound::implied_address;
use super::placement::may_be_several;
use super::read::lose_node_addresses;
use super::write::{
    Writer, cluster_release, each_subnet, node_firewall, node_login, only_subnet, proxy_mode, subnet_ids,
};
use super::{Cluster, ControlPlane, Login, NodePlacement, NodePool, NodeScaling, Release};
use crate::ir::{Expr, Op, Parameter, Resource, Type};
use crate::map::clouds::aos::{described, labels};
use crate::map::clouds::billing::Billing;
use crate::map::clouds::disks::{self, DataDisk, Disk};
use crate::map::clouds::huawei::{LEAST_DATA_GIGABYTES, LEAST_SYSTEM_GIGABYTES, SERVER_PASSWORD};
use crate::map::clouds::huaweicloud::{Huaweicloud, bill, zone_at};
use crate::map::clouds::names::{NameLimit, service_name};
use crate::map::clouds::{sizes, zones};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::lift::like_for_like;
use crate::map::model::lower::values::{block, encoded, word};
use crate::map::model::{Attributes, Each, Lifter, Link, LowerContext, Readers, Spelling};
use crate::map::services::server::huawei::{disk, flavor, outside_subnet};
use crate::report::Code;

pub const AOS: Readers = &[("HuaweiCloud.CCE.Cluster", cluster), ("HuaweiCloud.CCE.NodePool", node_pool)];

const CLUSTER_NAME: NameLimit = NameLimit { punctuation: "-", length: 128 };
const POOL_NAME: NameLimit = NameLimit { punctuation: "-", length: 50 };
/// CCE's default. An AOS cluster cannot name another.
pub const SERVICE_RANGE: &str = "10.247.0.0/16";

fn cluster(lifter: &mut Lifter, props: &mut Props) {
    like_for_like(lifter, props, "networkMode", "the cluster has a network plug-in of its new cloud");
    like_for_like(lifter, props, "multiAZ", "the new cloud places the control plane");
    props.lost("namespaces", "what is inside a cluster has to be applied to the new one");
    let proxy = props.take_or("kubeProxyMode", "iptables");
    let subnets = lifter.text_as_list(props, "subnetId").map(Link);
    let control = ControlPlane {
        labels: described(lifter, props),
        release: lifter.choice(props.take("version"), &Release::parse),
        is_redundant: is_redundant(lifter, props, "flavor"),
        is_public: Expr::literal(false, props.span),
        placement: NodePlacement { network: lifter.link(props, "vpcId"), subnets, firewall: None },
        pod_range: lifter.text(props, "containerNetworkCIDR"),
        pod_subnets: None,
        service_range: Expr::literal(SERVICE_RANGE, props.span),
        is_ipvs: lifter.is_among(proxy, &["ipvs"], &["iptables"]),
        most_nodes: 0,
    };
    let cluster = Cluster { control, pools: Vec::new(), outbound: None };
    lifter.add(cluster, &[("refID", Id, First)]);
}

/// A flavor is a name of the old cloud, so a parameter for it is read at its default.
pub fn is_redundant(lifter: &mut Lifter, props: &mut Props, name: &str) -> Expr {
    let Some(flavor) = props.text(name) else { return Expr::literal(true, props.span) };
    let is_single = lifter.cx.env.eval_with_defaults(&flavor.clone().with_value(Op::Matches, r"^cce\.\w1\."))
        == Some(true.into());
    let message = format!(
        "the flavor is not kept: the control plane is of the new cloud's {} edition",
        if is_single { "basic" } else { "redundant" }
    );
    lifter.report(Code::Equivalent, flavor.span, message);
    flavor.constant(!is_single)
}

fn node_pool(lifter: &mut Lifter, props: &mut Props) {
    props.inert("publicKey", "only a prepaid order needs it");
    if let Some(address) = props.take("publicIp") {
        lose_node_addresses(lifter, address.span);
    }
    let mut root_volume = props.nested("rootVolume", &lifter.cx.env);
    let pool = NodePool {
        labels: labels(lifter, props),
        cluster: lifter.link(props, "clusterId"),
        placement: NodePlacement::default(),
        zone: zones::read(lifter, props.take("availabilityZone")),
        count: props.take_or("instances", 1).apply(Op::ToNumber),
        scaling: None,
        machine: sizes::read(lifter, props.take("flavor")),
        system_disk: disk(lifter, &mut root_volume),
        data_disks: disks::read_all(lifter, props, "dataVolumes", disk),
        login: Login { password: None, key_pair: lifter.link(props, "sshKeyName") },
        billing: Billing::postpaid(props.span),
        node_labels: lifter.tags(props, "labels", ["key", "value"]),
        taints: None,
        script_before: lifter.text(props, "preInstall"),
        script_after: lifter.text(props, "postInstall"),
    };
    lifter.add(pool, &[]);
}

impl Writer for Huaweicloud {
    fn node_access(&self) -> Option<NodeAccess> {
        Some(NodeAccess { pods_are_members: false, outside_subnet })
    }

    fn control_plane(&self, control: &mut ControlPlane, out: &mut LowerContext) -> Attributes {
        let mut cluster = out.begin("huaweicloud_cce_cluster");
        cluster.set("name", lower_case_name(control.labels.name.take(), "cluster", &CLUSTER_NAME, out));
        cluster.set("description", control.labels.description.take());
        cluster.set("tags", control.labels.tags.take());
        cluster.set(
            "cluster_version",
            cluster_release(control.release.take(), Vec::new(), &recent_version, out),
        );
        cluster.set("flavor_id", cluster_flavor(control.is_redundant.take(), control.most_nodes, out));
        cluster.set("vpc_id", out.required_id(control.placement.network.take(), "VPC"));
        cluster.set("subnet_id", only_subnet(control.placement.subnets.take(), "the control plane", out).0);
        cluster.set("security_group_id", node_firewall(control.placement.firewall.take(), out));
        connect_pods(&mut cluster, control.pod_range.take(), control.pod_subnets.take(), out);
        cluster.set("service_network_cidr", control.service_range.take());
        cluster.set("kube_proxy_mode", proxy_mode(&control.is_ipvs.take()));
        cluster.set_value("charging_mode", "postPaid");
        let is_public = control.is_public.take();
        if is_public.as_bool() != Some(false) {
            let address = implied_address(&mut out.part("endpoint", is_public.clone()));
            cluster.set("eip", address.map(|address| address.ip.0.only_if(is_public)));
        }
        out.emit_with(cluster, &[(Id, "id"), (Name, "name")])
    }

    fn node_pool(&self, pool: &mut NodePool, out: &mut LowerContext) -> Attributes {
        let (subnets, zone) = (pool.placement.subnets.take(), pool.zone.take());
        // Without a zone the nodes are spread over all, as they were over those of their subnets.
        let is_spread = subnets.as_ref().is_some_and(may_be_several);
        let is_open = is_spread && zone.meanings().is_empty();
        let zone = if is_open { Expr::absent(out.span()) } else { zones::optional(zone, &zone_at, out) };

        let mut resource = out.begin("huaweicloud_cce_node_pool");
        resource.set("cluster_id", out.required_id(pool.cluster.take(), "cluster"));
        resource.set("name", lower_case_name(pool.labels.name.take(), "pool", &POOL_NAME, out));
        resource.set("flavor_id", flavor(pool.machine.take(), &zone, out));
        resource.set("os", operating_system(out));
        if is_spread {
            resource.set("subnet_list", subnet_ids(subnets, out));
        } else {
            resource.set("availability_zone", zone);
            resource.set("subnet_id", only_subnet(subnets, "the pool", out).0);
        }
        // Without one the nodes are in the cluster's group.
        let group = pool.placement.firewall.take().map(|id| node_firewall(Some(id), out));
        resource.set("security_groups", group.map(|id| Expr::list([id], out.span())));
        resource.set("initial_node_count", pool.count.take());
        scale(&mut resource, pool.scaling.take(), out);
        let [password, key_pair] = node_login(&mut pool.login, &SERVER_PASSWORD, out);
        resource.set("password", password);
        resource.set("key_pair", key_pair);
        bill(&mut resource, &pool.billing.take(), out);
        resource.set("tags", pool.labels.tags.take());
        resource.set("labels", pool.node_labels.take());
        resource.set("taints", pool.taints.take());
        set_disks(&mut resource, &mut pool.system_disk, take(&mut pool.data_disks), out);
        let [before, after] = [pool.script_before.take(), pool.script_after.take()].map(encoded);
        if before.is_some() || after.is_some() {
            resource.set("extend_params", block([("preinstall", before), ("postinstall", after)], out));
        }
        out.emit_with(resource, &[(Id, "id"), (Name, "name")])
    }
}

fn lower_case_name(name: Option<Expr>, prefix: &str, limit: &NameLimit, out: &mut LowerContext) -> Expr {
    let name = service_name(name, prefix, limit, out);
    let has_capitals = |text: &str| text.contains(char::is_uppercase);
    let shows_capitals = name.any(|part| part.as_str().is_some_and(has_capitals))
        || out.cx.env.eval_with_defaults(&name).is_some_and(|name| name.as_str().is_some_and(has_capitals));
    if shows_capitals {
        let message = format!("the name is put in lower case, as {} limits names", out.cx.target.cloud());
        out.report(Code::Equivalent, name.span, message);
    }
    name.apply(Op::Lower)
}

fn connect_pods(cluster: &mut Resource, range: Option<Expr>, subnets: Option<Link>, out: &mut LowerContext) {
    let mut ids = Vec::new();
    if let Some(subnets) = subnets {
        let message = "CCE puts the pods into a security group of its own, not into that of the nodes";
        (out.cx.diagnostics.add(Code::UnsupportedFeature, subnets.0.span, message))
            .help("limit the group whose name has `-cce-eni-` as the nodes' is");
        // CCE names these subnets by their IPv4 subnet id.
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
fn recent_version(release: &Release, _: &LowerContext) -> Option<Spelling> {
    const OLDEST: Release = Release(28);
    (*release >= OLDEST).then(|| Spelling::Name(format!("v1.{}", release.0).into()))
}

/// The smallest that manages `nodes`. Only that of 50 or 200 nodes comes with a single master.
fn cluster_flavor(is_redundant: Expr, nodes: i64, out: &mut LowerContext) -> Expr {
    let sizes = out.cx.target.cloud().values("cluster_sizes").into_iter().flatten();
    let sizes: Vec<_> = sizes.filter_map(|(name, most)| Some((name.as_str(), most.to_integer()?))).collect();
    let (size, most) =
        sizes.iter().find(|(_, most)| nodes <= *most).or(sizes.last()).copied().unwrap_or_default();
    out.report(Code::Equivalent, out.span(), format!("the cluster has the flavor for up to {most} nodes"));
    let is_redundant = is_redundant.or(out.literal(most > 200));
    word(&is_redundant, &format!("cce.s2.{size}"), &format!("cce.s1.{size}"))
}

/// CCE keeps the containers on the first data disk, so a node must have one.
fn set_disks(pool: &mut Resource, system: &mut Disk, mut data: Vec<DataDisk>, out: &mut LowerContext) {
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
            let disk = Disk::new(system.class.clone(), Some(out.literal(CONTAINER_GIGABYTES)));
            data.insert(0, DataDisk { disk, when: None, repeat: None });
        }
    }
    let class = disks::class(system.class.take(), out);
    let size = disks::gigabytes(system.gigabytes.take(), LEAST_SYSTEM_GIGABYTES, out);
    pool.set("root_volume", block([("volumetype", Some(class)), ("size", size)], out));
    pool.set("data_volumes", disks::records(data, ["volumetype", "size"], LEAST_DATA_GIGABYTES, &[], out));
}
