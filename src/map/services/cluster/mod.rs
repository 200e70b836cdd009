//! Kubernetes clusters and their nodes. What runs inside a cluster is no part of the model.

mod adapt;
mod alibaba;
mod baidu;
mod firewall_rules;
mod huawei;
mod outbound;
mod placement;
mod read;
mod terraform;
mod write;

use std::fmt;

use super::nat::Clients;
use crate::ir::Expr;
use crate::map::clouds::billing::Billing;
use crate::map::clouds::disks::{DataDisk, Disk};
use crate::map::clouds::sizes::Machine;
use crate::map::model::{
    Attributes, Choice, Concept, Each, Labels, Link, LowerContext, Phase, Service, Zone, fields,
};
use crate::route::{Cloud, Vocabulary};

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Aos, huawei::AOS),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[(Phase::Adapt, adapt::clusters)],
};

/// A control plane, with what the source creates along with it.
pub struct Cluster {
    pub control: ControlPlane,
    /// Those that the source describes within the cluster.
    pub pools: Vec<Each<NodePool>>,
    pub outbound: Option<Outbound>,
}

fields!(Cluster { control } except { pools, outbound });

impl Concept for Cluster {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        write::cluster(self, out)
    }
}

/// The API server and the network of a cluster. The cloud runs it, and it is paid for by use.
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
    /// How many nodes its pools may have with the default inputs. A pass counts them.
    pub most_nodes: i64,
}

fields!(ControlPlane {
    labels,
    release: "a Kubernetes version",
    is_redundant: "a redundant control plane" unless false,
    is_public: "a public API server" unless false,
    placement,
    pod_range: "a range for pods",
    pod_subnets: "subnets for pods",
    service_range: "a range for services",
    is_ipvs: "IPVS" unless false,
} except { most_nodes });

/// The network, subnets and security group of nodes. A pool inherits what it leaves out from its cluster.
#[derive(Clone, Default)]
pub struct NodePlacement {
    /// It follows from the subnets.
    pub network: Option<Link>,
    /// A list.
    pub subnets: Option<Link>,
    /// Without it the cloud makes a group.
    pub firewall: Option<Link>,
}

fields!(NodePlacement { subnets: "subnets", firewall: "a security group" } except { network });

/// The NAT that a cluster sets up so that its nodes reach the Internet.
pub struct Outbound {
    pub when: Expr,
    /// One that the network has already.
    pub gateway: Option<Link>,
    pub clients: Vec<Each<Clients>>,
    /// The clients for which the stack's own routes decide whether they reach the gateway.
    pub routed: Vec<Clients>,
}

/// A set of like nodes. They have no public addresses.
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
    /// Plain text, which runs before a node joins the cluster.
    pub script_before: Option<Expr>,
    pub script_after: Option<Expr>,
}

fields!(NodePool {
    labels,
    cluster: "the cluster of a pool",
    placement,
    zone: "a zone",
    count: "a number of nodes",
    scaling,
    machine: "an instance type",
    system_disk,
    data_disks,
    login,
    billing,
    node_labels: "node labels",
    taints: "taints",
    script_before: "a script that runs before a node joins",
    script_after: "a script that runs after a node joins",
});

impl Concept for NodePool {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        write::node_pool(self, out)
    }
}

/// The limits of a pool that scales by itself. Its `count` is then the least size.
pub struct NodeScaling {
    pub when: Expr,
    pub least: Expr,
    pub most: Expr,
}

fields!(NodeScaling { when: "a pool that scales by itself", most: "the greatest size of a pool" } except { least });

/// How to log in to a node. If both are given, the key pair is used.
pub struct Login {
    pub password: Option<Expr>,
    pub key_pair: Option<Link>,
}

fields!(Login { password: "a password", key_pair: "a key pair" });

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
