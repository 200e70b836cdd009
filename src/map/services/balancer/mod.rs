//! Load balancers.
//!
//! Clouds cut what lies behind a listener into resources differently. So each such resource is lifted
//! as a [`Part`], and a listener is lowered together with all of its parts.

pub mod admission;
pub mod alicloud;
pub mod aos;
pub mod baiducloud;
pub mod classic;
pub mod gather;
pub mod huawei;
pub mod huaweicloud;
pub mod lift;
pub mod limits;
pub mod lower;
pub mod read_aos;
pub mod read_ros;
pub mod read_ros_classic;
pub mod read_ros_zonal;
pub mod ros;
pub mod roster;

use std::net::Ipv4Addr;
use std::ops::RangeInclusive;

use ipnet::{IpNet, Ipv4Net};

use super::address::PublicAccess;
use crate::ir::{Expr, ResourceId};
use crate::map::model::{Attributes, Concept, Each, Labels, Link, LowerContext, Model, Phase};
use crate::route::Vocabulary;
use crate::source::Span;

/// Where the shared balancers of Huawei Cloud come from, to their members.
pub const HUAWEI_PROXIES: IpNet = IpNet::V4(Ipv4Net::new_assert(Ipv4Addr::new(100, 125, 0, 0), 16));

pub enum Balancing {
    Balancer(Box<Balancer>),
    Listener(Box<Listener>),
    Part(Box<Part>),
}

/// In one subnet, and paid for by use.
pub struct Balancer {
    pub labels: Labels,
    pub network: Option<Link>,
    pub subnet: Option<Link>,
    pub private_ip: Option<Expr>,
    pub public_access: Option<PublicAccess>,
    /// What filters the clients of all its listeners, and is not carried over.
    pub guard: Option<&'static str>,
}

#[derive(Clone)]
pub struct Listener {
    pub labels: Labels,
    pub balancer: Link,
    pub protocol: Protocol,
    pub port: Expr,
    pub tls: Option<Tls>,
    /// The only clients that it admits.
    pub whitelist: Option<Link>,
    pub draws_on: Supply,
    /// For members that have no port of their own.
    pub member_port: Option<Expr>,
    /// How long it waits for a member to answer an HTTP request.
    pub response_seconds: Expr,
    pub pool: Pool,
}

impl Listener {
    /// The default on Alibaba Cloud and on Huawei Cloud.
    pub const RESPONSE_SECONDS: i64 = 60;
}

/// One of [`Protocol::ALL`].
#[derive(Clone)]
pub struct Protocol(pub Expr);

impl Protocol {
    pub const ALL: &[&str] = &["TCP", "UDP", "HTTP", "HTTPS"];

    pub fn is(&self, name: &str) -> Expr {
        self.0.clone().equals(name)
    }

    /// Whether requests are balanced, not connections.
    pub fn is_web(&self) -> Expr {
        self.0.clone().is_one_of(vec!["HTTP", "HTTPS"])
    }

    /// What is spoken to the members.
    pub fn inner(&self) -> Expr {
        self.is("HTTPS").choose(self.0.constant("HTTP"), self.0.clone())
    }
}

#[derive(Clone)]
pub struct Tls {
    pub certificate: Option<Link>,
    /// The authority whose certificates the clients must show.
    pub authority: Option<Link>,
    /// The `n` of the oldest TLS 1.`n` that is accepted.
    pub least_minor: usize,
    /// Whether only ciphers with forward secrecy are.
    pub is_strict: bool,
}

/// Where the members of a listener come from, besides the parts that name the listener.
#[derive(Clone)]
pub enum Supply {
    Nothing,
    /// The parts that name its balancer.
    Balancer,
    Pool(Link),
}

/// A resource that says something of the pool behind a listener, or of its clients.
#[derive(Clone, Default)]
pub struct Part {
    /// The balancer, listener or pool that it adds to.
    pub of: Option<Link>,
    pub is_of_balancer: bool,
    pub pool: Pool,
    /// The addresses and ranges of a whitelist.
    pub clients: Vec<Each<Expr>>,
    /// Once gathered: a listener that it is part of.
    pub host: Option<Link>,
}

#[derive(Clone, Default)]
pub struct Pool {
    pub name: Option<Expr>,
    pub spread: Option<Spread>,
    pub sessions: Option<Sessions>,
    pub check: Option<HealthCheck>,
    /// As the source lists them. Gathering turns these into `members`.
    pub rosters: Vec<Each<Roster>>,
    pub members: Vec<Each<Member>>,
    pub screening: Option<Screening>,
}

/// Weighted round robin, unless one of these holds.
#[derive(Clone)]
pub struct Spread {
    pub by_connections: Expr,
    pub by_client: Expr,
}

/// Keeps a client with one member: by a cookie on the web, else by its address.
#[derive(Clone)]
pub struct Sessions {
    pub when: Expr,
    pub seconds: Option<Expr>,
    /// The application's own cookie. Where it is absent the balancer sets one.
    pub cookie: Option<Expr>,
}

/// Times are in seconds.
#[derive(Clone)]
pub struct HealthCheck {
    pub when: Expr,
    pub name: Option<Expr>,
    /// Otherwise it tries the listener's transport protocol.
    pub is_http: Expr,
    /// That of each member, if it is absent.
    pub port: Option<Expr>,
    pub interval: Expr,
    pub timeout: Expr,
    pub passes: Expr,
    pub failures: Expr,
    pub request: Request,
}

/// What a check by HTTP asks, and takes for healthy.
#[derive(Clone)]
pub struct Request {
    pub is_head: Option<Expr>,
    pub host: Option<Expr>,
    pub path: Expr,
    pub statuses: RangeInclusive<i64>,
    /// Where the statuses are written.
    pub span: Span,
}

#[derive(Clone)]
pub struct Roster {
    /// One server or a list, by id or by address.
    pub servers: Link,
    pub is_list: bool,
    pub subnet: Option<Link>,
    pub port: Option<Expr>,
    /// A list, whose last item also holds for the servers after it.
    pub weights: Expr,
}

#[derive(Clone)]
pub struct Member {
    /// Any attribute of a server of the stack, or else what the source knows one by.
    pub server: Link,
    pub subnet: Option<Link>,
    pub port: Expr,
    pub weight: Expr,
}

/// How the members' firewalls judge what the source's balancer sends them.
#[derive(Clone, Copy)]
pub enum Screening {
    /// By the client's address.
    Client,
    /// As coming from this range.
    Proxy(IpNet),
}

pub fn balancing_at(model: &Model, origin: ResourceId) -> Option<&Balancing> {
    model.get::<Balancing>(origin)
}

pub fn balancing_mut(model: &mut Model, origin: ResourceId) -> Option<&mut Balancing> {
    model.get_mut::<Balancing>(origin)
}

pub fn balancer_mut(model: &mut Model, origin: ResourceId) -> Option<&mut Balancer> {
    match balancing_mut(model, origin)? {
        Balancing::Balancer(balancer) => Some(balancer),
        _ => None,
    }
}

pub fn all_listeners(model: &Model) -> impl Iterator<Item = (ResourceId, &Listener)> {
    model.nodes.iter().filter_map(|node| match balancing_at(model, node.origin)? {
        Balancing::Listener(listener) => Some((node.origin, &**listener)),
        _ => None,
    })
}

pub fn pool_parts(model: &Model) -> impl Iterator<Item = (ResourceId, &Part)> {
    model.nodes.iter().filter_map(|node| match balancing_at(model, node.origin)? {
        Balancing::Part(part) => Some((node.origin, &**part)),
        _ => None,
    })
}

pub const SERVICE: crate::map::model::Service = crate::map::model::Service {
    readers: &[
        (Vocabulary::Aos, read_aos::READERS),
        (Vocabulary::Ros, read_ros_classic::READERS),
        (Vocabulary::Ros, read_ros_zonal::READERS),
    ],
    passes: &[(Phase::Adapt, |model, cx| {
        let needs = gather::prepare(model, cx.target, cx);
        model.new_needs.extend(needs);
    })],
};

impl crate::map::model::ModelPart for Balancing {}

impl Concept for Balancing {
    fn lower_by_value(self: Box<Self>, out: &mut LowerContext) -> Option<Attributes> {
        lower::lower(*self, out.cx.target, out)
    }
}
