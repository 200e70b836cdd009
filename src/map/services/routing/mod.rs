//! Route tables, routes and peerings.

mod adapt;
mod alibaba;
mod baidu;
mod huawei;
mod layout;
mod next_hop;
mod terraform;
mod write;
mod write_alibaba;

pub use layout::Layout;

use crate::ir::Expr;
use crate::map::model::{Attributes, Concept, Each, Labels, Link, LowerContext, Phase, Service, fields};
use crate::route::{Cloud, Vocabulary};
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[
        (Phase::Merge, adapt::merge_associations),
        (Phase::Adapt, adapt::routes),
        (Phase::Bind, next_hop::enable_forwarding),
    ],
};

/// A table that its subnets use instead of the main table of their network.
pub struct RouteTable {
    pub labels: Labels,
    pub network: Option<Link>,
    pub subnets: Vec<Each<Link>>,
}

fields!(RouteTable { labels, network: "the VPC of a route table", subnets: "a subnet of a route table" });

impl Concept for RouteTable {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target)?.table(self, out))
    }
}

/// Sends the traffic for a range to a next hop.
#[derive(Clone)]
pub struct Route {
    pub table: Link,
    /// Whether that is known to be the main table of a network.
    pub is_main: bool,
    pub destination: Expr,
    pub hop: Link,
    /// The kinds that the hop may be of, each with its condition. Where none holds there is no route.
    pub kinds: Vec<(Hop, Expr)>,
    /// For a target with one table in a network: the subnets that the route is for, unless that is all.
    pub subnets: Option<Vec<Each<Link>>>,
}

fields!(Route {} except { table, is_main, destination, hop, kinds, subnets });

impl Concept for Route {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        write::route(self, writer(out.cx.target)?, out)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hop {
    Server,
    Interface,
    NatGateway,
    Peering,
    VpnGateway,
}

/// Connects two networks. It carries no traffic without routes.
pub struct Peering {
    pub labels: Labels,
    pub network: Option<Link>,
    pub peer: Option<Link>,
    /// Given only if it may differ from the stack's, like the account.
    pub peer_region: Option<Expr>,
    pub peer_account: Option<Link>,
    pub megabits: Option<Expr>,
}

fields!(Peering {
    labels,
    network: "the VPC of a peering",
    peer: "the VPC of a peering",
    peer_region: "the region of a peer",
    peer_account: "the account of a peer",
    megabits: "a bandwidth",
});

impl Concept for Peering {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target)?.peering(self, out))
    }
}
