//! CCE clusters and node pools.

use super::lift::lose_node_addresses;
use super::{Cluster, ControlPlane, Login, NodePlacement, NodePool, Release};
use crate::ir::{Expr, Op};
use crate::map::clouds::aos::{described, labels};
use crate::map::clouds::billing::Billing;
use crate::map::clouds::{disks, sizes, zones};
use crate::map::engine::props::Props;
use crate::map::model::attribute::Cardinality::First;
use crate::map::model::lift::like_for_like;
use crate::map::model::{Attribute, Lifter, Link, Readers};
use crate::map::services::server::read_aos::disk;
use crate::report::Code;

pub const READERS: Readers = &[("HuaweiCloud.CCE.Cluster", cluster), ("HuaweiCloud.CCE.NodePool", node_pool)];

/// What CCE takes where a cluster names none, as in AOS it cannot.
const SERVICE_RANGE: &str = "10.247.0.0/16";

fn cluster(lifter: &mut Lifter, props: &mut Props) {
    like_for_like(lifter, props, "networkMode", "the cluster has a network plug-in of its new cloud");
    like_for_like(lifter, props, "multiAZ", "the new cloud places the control plane");
    props.lost("namespaces", "what is inside a cluster has to be applied to the new one");
    let proxy = props.take_or("kubeProxyMode", "iptables");
    let subnets = lifter.listed(props, "subnetId").map(Link);
    let control = ControlPlane {
        labels: described(lifter, props),
        release: lifter.choice(props.take("version"), &Release::parse),
        is_redundant: is_redundant(lifter, props),
        is_public: Expr::literal(false, props.span),
        placement: NodePlacement { network: lifter.link(props, "vpcId"), subnets, firewall: None },
        pod_range: lifter.text(props, "containerNetworkCIDR"),
        pod_subnets: None,
        service_range: Expr::literal(SERVICE_RANGE, props.span),
        is_ipvs: lifter.is_among(proxy, &["ipvs"], &["iptables"]),
        most_nodes: 0,
    };
    let cluster = Cluster { control, pools: Vec::new(), outbound: None };
    lifter.add(cluster, &[("refID", Attribute::Id, First)]);
}

/// A flavor is a name of the old cloud, so a parameter for it is read at its default.
fn is_redundant(lifter: &mut Lifter, props: &mut Props) -> Expr {
    let Some(flavor) = props.text("flavor") else { return Expr::literal(true, props.span) };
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
        scripts: ["preInstall", "postInstall"].map(|name| lifter.text(props, name)),
    };
    lifter.add(pool, &[]);
}
