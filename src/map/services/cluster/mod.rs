//! Kubernetes clusters and their nodes. What runs inside a cluster is no part of the model.

pub mod admission;
pub mod alibaba;
pub mod alicloud;
pub mod baiducloud;
pub mod huaweicloud;
pub mod lift;
pub mod lower;
pub mod outbound;
pub mod placement;
pub mod read_aos;
pub mod read_ros;
pub mod read_ros_node_pool;
pub mod ros;

use std::fmt;

use super::nat::Clients;
use crate::ir::Expr;
use crate::map::clouds::billing::Billing;
use crate::map::clouds::disks::{DataDisk, Disk};
use crate::map::clouds::sizes::Machine;
use crate::map::model::Zone;
use crate::map::model::{Attributes, Choice, Concept, Each, Labels, Link, LowerContext, Phase};
use crate::route::Vocabulary;
use lower::clusters_writer;

pub struct Cluster {
    pub control: ControlPlane,
    /// Those that the source describes within the cluster.
    pub pools: Vec<Each<NodePool>>,
    pub outbound: Option<Outbound>,
}

/// Run by the cloud, and paid for by use.
pub struct ControlPlane {
    pub labels: Labels,
    pub release: Choice<Release>,
    pub is_redundant: Expr,
    /// Whether the API server has a public address.
    pub is_public: Expr,
    pub placement: NodePlacement,
    pub pod_range: Option<Expr>,
    /// A list. Pods that take their addresses from subnets need no range of their own.
    pub pod_subnets: Option<Link>,
    pub service_range: Expr,
    /// Whether kube-proxy uses IPVS, not iptables.
    pub is_ipvs: Expr,
    /// Once gathered: how many nodes its pools may have, by the defaults.
    pub most_nodes: i64,
}

/// What a pool does not say of this, it has from its cluster.
#[derive(Clone, Default)]
pub struct NodePlacement {
    pub network: Option<Link>,
    /// A list.
    pub subnets: Option<Link>,
    /// Without it the cloud makes a group.
    pub firewall: Option<Link>,
}

/// The way to the Internet that a cluster sets up for its nodes.
pub struct Outbound {
    pub when: Expr,
    /// One that the network has already.
    pub gateway: Option<Link>,
    pub clients: Vec<Each<Clients>>,
    /// The clients for which the stack's own routes decide whether they reach the gateway.
    pub steered: Vec<Clients>,
}

/// Its nodes have no public addresses.
pub struct NodePool {
    /// The tags are those of the servers.
    pub labels: Labels,
    pub cluster: Option<Link>,
    pub placement: NodePlacement,
    /// That of the first subnet.
    pub zone: Choice<Zone>,
    pub count: Expr,
    pub scaling: Option<NodeScaling>,
    pub machine: Choice<Machine>,
    pub system_disk: Disk,
    pub data_disks: Vec<DataDisk>,
    pub login: Login,
    pub billing: Billing,
    /// A map of strings.
    pub node_labels: Option<Expr>,
    /// A list of records with `key`, `value` and `effect`.
    pub taints: Option<Expr>,
    /// Plain text, which runs before and after a node joins the cluster.
    pub scripts: [Option<Expr>; 2],
}

pub struct NodeScaling {
    pub when: Expr,
    pub least: Expr,
    pub most: Expr,
}

/// The key pair wins.
#[derive(Default)]
pub struct Login {
    pub password: Option<Expr>,
    pub key_pair: Option<Link>,
}

/// The minor version of Kubernetes 1. Patch levels are each cloud's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Release(pub u32);

impl Release {
    /// Reads `1.31.1-aliyun.1`, `v1.15.6-r1` and the like.
    pub fn parse(text: &str) -> Option<Self> {
        let rest = text.trim_start_matches('v').strip_prefix("1.")?;
        rest.split(['.', '-']).next()?.parse().ok().map(Self)
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Kubernetes 1.{}", self.0)
    }
}

impl Outbound {
    pub fn when(when: Expr) -> Self {
        Self { when, gateway: None, clients: Vec::new(), steered: Vec::new() }
    }
}

pub const SERVICE: crate::map::model::Service = crate::map::model::Service {
    readers: &[
        (Vocabulary::Aos, read_aos::READERS),
        (Vocabulary::Ros, read_ros::READERS),
        (Vocabulary::Ros, read_ros_node_pool::READERS),
    ],
    passes: &[(Phase::Adapt, |model, cx| lower::prepare(model, cx.target, cx))],
};

impl crate::map::model::ModelPart for Cluster {}

impl Concept for Cluster {
    fn lower_by_value(self: Box<Self>, out: &mut LowerContext) -> Option<Attributes> {
        lower::lower(*self, out.cx.target, out)
    }
}

impl crate::map::model::ModelPart for NodePool {}

impl Concept for NodePool {
    fn lower_by_value(self: Box<Self>, out: &mut LowerContext) -> Option<Attributes> {
        Some(lower::node_pool(*self, clusters_writer(out.cx.target)?, out))
    }
}
