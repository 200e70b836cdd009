//! Route tables, routes and peerings.

pub mod baiducloud;
pub mod huaweicloud;
pub mod layout;
pub mod lower;
pub mod read_ros;

use crate::ir::Expr;
use crate::map::model::{Attributes, Concept, Each, Labels, Link, LowerContext, Phase};
use crate::route::Vocabulary;
use lower::routing_writer;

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

pub const SERVICE: crate::map::model::Service = crate::map::model::Service {
    readers: &[(Vocabulary::Ros, read_ros::READERS)],
    passes: &[(Phase::Adapt, |model, cx| {
        routing_writer(cx.target).into_iter().for_each(|target| lower::prepare(model, target, cx))
    })],
};

impl crate::map::model::ModelPart for Routing {}

impl Concept for Routing {
    fn lower_by_value(self: Box<Self>, out: &mut LowerContext) -> Option<Attributes> {
        lower::lower(*self, routing_writer(out.cx.target)?, out)
    }
}
