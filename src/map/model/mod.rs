//! What a stack builds, in the terms of no cloud.
//!
//! A vocabulary is *lifted* into the model and the model is *lowered* into another, so each
//! vocabulary costs one of each and no pair costs anything.
//!
//! - **Fields are expressions**, so parameters, conditions and counts stay live.
//! - **The source's defaults are written out.** `None` means that the source leaves it to chance.
//! - **What only one cloud understands has a type of its own**, [`Link`] or [`Choice`], which a
//!   lowering cannot put into a property without translating it.

mod accessory;
mod acl;
mod amendment;
pub mod balancer;
pub mod blanks;
mod choice;
pub mod cluster;
pub mod data;
mod dns;
mod each;
mod firewall;
mod infer;
mod link;
pub mod link_index;
mod nat;
mod network;
pub mod overlaps;
mod routing;
pub mod scaling;
mod server;
pub mod sql;
pub mod storage;
mod topology;
mod traffic;
mod uses;

use super::engine::mapper::Repeat;
use crate::ir::{Expr, ResourceId};
use crate::source::Span;
pub use accessory::{KeyPair, Mount, Volume};
pub use acl::{Acl, AclEntry};
pub use amendment::{Amendment, Change, Command, Script};
pub use choice::{Choice, Reading};
pub use dns::{Dns, DnsZone, PrivateZone, Record};
pub use each::Each;
pub use firewall::{Firewall, Implied, Peer, Rule};
pub use link::Link;
pub use nat::{Clients, Dnat, Nat, NatGateway, Ports, Snat};
pub use network::{
    Added, Addition, Address, AddressLink, Attachment, Bandwidth, Bearer, Existing, Network, Subnet, Zone,
};
pub use routing::{Hop, Peering, Route, RouteTable, Routing};
pub use server::{DataDisk, Disk, DiskClass, Distribution, Duties, Image, Machine, PublicAccess, Server};
pub use uses::{Use, Uses};

pub struct Model {
    /// In the order of their origins, which is the source's.
    pub nodes: Vec<Node>,
    /// The rules of all firewalls, which can only be judged together.
    pub rules: Vec<Rule>,
    /// Pairs of a node and a source resource that has become arguments of it.
    pub inclusions: Vec<(ResourceId, ResourceId)>,
    pub amendments: Vec<Amendment>,
    pub uses: Uses,
}

/// One source resource. It has the condition, count and dependencies of its origin.
pub struct Node {
    pub origin: ResourceId,
    pub concept: Concept,
    /// Repetition within each copy of the origin.
    pub repeat: Option<Repeat>,
    pub exports: &'static [Export],
}

pub enum Concept {
    Network(Box<Network>),
    Subnet(Box<Subnet>),
    Existing(Box<Existing>),
    Nat(Box<Nat>),
    Data(Box<data::Data>),
    Routing(Box<Routing>),
    Acl(Box<Acl>),
    Dns(Box<Dns>),
    Addition(Box<Addition>),
    Balancing(Box<balancer::Balancing>),
    Scaling(Box<scaling::Scaling>),
    Firewall(Box<Firewall>),
    Server(Box<Server>),
    Cluster(Box<cluster::Cluster>),
    NodePool(Box<cluster::NodePool>),
    KeyPair(Box<KeyPair>),
    Volume(Box<Volume>),
    Mount(Box<Mount>),
    Address(Box<Address>),
    Attachment(Box<Attachment>),
}

/// What an attribute of the source type means.
pub type Export = (&'static str, Attribute, Cardinality);

/// Something that can be read from a deployed node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    Id,
    /// The list of the ids of all that a node has become.
    Ids,
    Name,
    Cidr,
    Zone,
    Network,
    RouteTable,
    SnatTable,
    /// The id of the first network interface.
    Interface,
    /// The second id of a subnet on Huawei Cloud.
    Ipv4Subnet,
    /// The address at which the clients of a balancer reach it.
    ServiceIp,
    Balancer,
    /// The id of the pool behind a listener.
    Pool,
    Hostname,
    PrivateKey,
    Port,
    /// What `mount` is given for a file system.
    MountPath,
    PrivateIp,
    PublicIp,
    PublicIpId,
}

/// How an attribute presents a fact of a node that repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cardinality {
    First,
    All,
    /// A list only if there are several.
    OneOrAll,
}

/// How people tell one resource from another.
#[derive(Clone, Default)]
pub struct Labels {
    pub name: Option<Expr>,
    pub description: Option<Expr>,
    /// A map of strings.
    pub tags: Option<Expr>,
}

pub struct Billing {
    pub is_prepaid: Expr,
    /// The length of a prepaid order.
    pub months: Option<Expr>,
}

impl Billing {
    pub fn postpaid(span: Span) -> Self {
        Self { is_prepaid: Expr::literal(false, span), months: None }
    }
}

impl Node {
    /// How `attribute` presents `fact`, if that is what it gives.
    pub fn form_of(&self, attribute: &str, fact: Attribute) -> Option<Cardinality> {
        self.exports.iter().find(|export| (export.0, export.1) == (attribute, fact)).map(|export| export.2)
    }
}

impl Model {
    fn position(&self, origin: ResourceId) -> Option<usize> {
        let position = self.nodes.partition_point(|node| node.origin < origin);
        (self.nodes.get(position)?.origin == origin).then_some(position)
    }

    pub fn node(&self, origin: ResourceId) -> Option<&Node> {
        Some(&self.nodes[self.position(origin)?])
    }

    pub fn concept(&self, origin: ResourceId) -> Option<&Concept> {
        self.node(origin).map(|node| &node.concept)
    }

    pub fn concept_mut(&mut self, origin: ResourceId) -> Option<&mut Concept> {
        let position = self.position(origin)?;
        Some(&mut self.nodes[position].concept)
    }

    pub fn servers(&self) -> impl Iterator<Item = &Server> {
        self.nodes.iter().filter_map(|node| match &node.concept {
            Concept::Server(server) => Some(&**server),
            _ => None,
        })
    }
}
