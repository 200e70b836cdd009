//! Route tables, routes and peerings.

use super::{Each, Labels, Link};
use crate::ir::Expr;

pub enum Routing {
    Table(RouteTable),
    Route(Route),
    Peering(Peering),
}

/// Its subnets use it instead of the main table of their network.
pub struct RouteTable {
    pub labels: Labels,
    pub network: Option<Link>,
    pub subnets: Vec<Each<Link>>,
}

#[derive(Clone)]
pub struct Route {
    pub table: Link,
    /// Whether that is known to be the main table of a network.
    pub is_main: bool,
    pub destination: Expr,
    pub hop: Link,
    /// What the hop may be, and when. Where it is none of these there is no route.
    pub kinds: Vec<(Hop, Expr)>,
    /// For a target with one table in a network: whom the route is for, unless that is everyone.
    pub subnets: Option<Vec<Each<Link>>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hop {
    Server,
    Interface,
    NatGateway,
    Peering,
    VpnGateway,
}

/// Carries no traffic without routes.
pub struct Peering {
    pub labels: Labels,
    pub network: Option<Link>,
    pub peer: Option<Link>,
    /// Only if it may be another than the stack's.
    pub peer_region: Option<Expr>,
    pub peer_account: Option<Link>,
    pub megabits: Option<Expr>,
}
