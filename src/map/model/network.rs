//! Networks, subnets and public addresses.

use std::fmt;

use super::{Billing, Choice, Each, Labels, Link};
use crate::ir::Expr;

pub struct Network {
    pub labels: Labels,
    pub cidr: Option<Expr>,
    pub extra_ranges: Vec<Each<Expr>>,
}

/// A look-up by id.
pub enum Existing {
    Network(Link),
    Subnet(Link),
}

/// Items that a source adds to a list of another node by a resource of their own.
#[derive(Clone)]
pub struct Addition {
    pub to: Link,
    pub added: Added,
    pub items: Vec<Each<Expr>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Added {
    /// To a network.
    Ranges,
    /// To a route table.
    RoutedSubnets,
    /// To an ACL.
    GuardedSubnets,
    /// To a private DNS zone.
    ResolvingNetworks,
    /// Nothing, to a peering that has both its ends by itself.
    PeeringEnd,
}

/// Its gateway is its first host.
pub struct Subnet {
    pub labels: Labels,
    pub network: Option<Link>,
    pub cidr: Option<Expr>,
    /// The extra range of the network that it lies in. Lowering finds it.
    pub extra_range: Option<Expr>,
    pub zone: Choice<Zone>,
}

/// All that carries over of a zone is which others it differs from.
#[derive(Clone, Debug, PartialEq)]
pub struct Zone(pub String);

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the zone {}", self.0)
    }
}

/// A public IPv4 address.
pub struct Address {
    pub labels: Labels,
    pub bandwidth: Bandwidth,
    pub billing: Billing,
}

pub struct Bandwidth {
    pub megabits: Option<Expr>,
    /// Whether traffic is paid for, not bandwidth.
    pub is_metered: Option<Expr>,
}

/// Clouds differ in whether they name a public address by its id or by itself.
#[derive(Clone)]
pub struct AddressLink {
    pub id: Link,
    pub ip: Link,
}

/// Binds a public address to what bears it.
#[derive(Clone)]
pub struct Attachment {
    pub address: AddressLink,
    pub bearer: Link,
    /// Holds for a bearer from outside the stack; one within it is what it is.
    pub kind: Bearer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bearer {
    Server,
    NatGateway,
    Balancer,
}
