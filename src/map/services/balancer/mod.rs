//! Load balancers.
//!
//! Each cloud divides a listener's pool, members and health check among resources in its own way.
//! Readers add each such resource as a [`PoolPart`], a pass merges the parts into their listeners, and
//! a writer then divides a whole listener as its target does.

mod alibaba;
mod baidu;
mod huawei;
mod limits;
mod members;
mod merge;
mod placement;
mod read;
mod routes;
mod security_groups;
mod terraform;
mod write;

use std::ops::RangeInclusive;

use ipnet::IpNet;
pub use placement::{DynamicMembers, place};
pub use read::value_when;
pub use security_groups::RuleIndex;
pub use write::{attach, merge_attachment, writer};

use super::address::PublicAccess;
use crate::ir::Expr;
use crate::map::clouds::billing::Billing;
use crate::map::model::{Attributes, Concept, Each, Labels, Link, LowerContext, Phase, Service, fields};
use crate::map::model::{Choice, Zone};
use crate::route::{Cloud, Vocabulary};
use crate::source::Span;
use routes::Route;
use write::writer_of;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Aos, huawei::AOS),
        (Vocabulary::Cos2019, baidu::COS_2019),
        (Vocabulary::Ros, alibaba::ROS_CLASSIC),
        (Vocabulary::Ros, alibaba::ROS_ZONAL),
        (Vocabulary::Ros, alibaba::ROS_ROUTES),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[(Phase::Adapt, merge::listeners), (Phase::Adapt, placement::in_sole_network)],
};

/// A load balancer with its address in one subnet.
pub struct Balancer {
    pub labels: Labels,
    pub network: Option<Link>,
    pub subnet: Option<Link>,
    pub private_ip: Option<Expr>,
    pub public_access: Option<PublicAccess>,
    /// What filters its clients in the source, as in "security groups". No target keeps that, so the
    /// listeners of such a balancer are dropped.
    pub client_filter: Option<&'static str>,
    pub billing: Billing,
    /// The zones that it runs in, if the source chooses them.
    pub zones: Vec<Each<Choice<Zone>>>,
    /// Whether it has nodes of its own, which reach the members from its subnet.
    pub is_dedicated: bool,
}

impl Balancer {
    /// A private one that is paid for by use, and shares its nodes with others.
    fn new(labels: Labels, network: Option<Link>, subnet: Option<Link>, span: Span) -> Self {
        let (private_ip, public_access, client_filter, zones, is_dedicated) = Default::default();
        let billing = Billing::postpaid(span);
        Self {
            labels,
            network,
            subnet,
            private_ip,
            public_access,
            client_filter,
            billing,
            zones,
            is_dedicated,
        }
    }
}

fields!(Balancer {
    labels,
    network: "the VPC of a balancer",
    subnet: "the subnet of a balancer",
    private_ip: "the address of a balancer",
    billing,
} except { public_access, client_filter, zones, is_dedicated });

impl Concept for Balancer {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        write::balancer(self, writer_of(self.is_dedicated, out.cx.target)?, out)
    }
}

/// One port of a balancer, with the pool that serves it.
#[derive(Clone)]
pub struct Listener {
    pub labels: Labels,
    pub balancer: Link,
    pub protocol: Protocol,
    pub port: Expr,
    pub tls: Option<Tls>,
    /// Names a [`Whitelist`]. Merging replaces it by `allowed_clients`.
    pub whitelist: Option<Link>,
    /// A list of the only addresses and ranges that may connect.
    pub allowed_clients: Option<Expr>,
    pub member_source: MemberSource,
    /// For members that have no port of their own.
    pub member_port: Option<Expr>,
    /// How long it waits for a member to answer an HTTP request.
    pub response_seconds: Expr,
    /// Whether it tells the members in a header if the client used HTTPS.
    pub forwards_protocol: Option<Expr>,
    /// For the requests that no route matches.
    pub pool: Pool,
    /// In the order in which they are tried.
    pub routes: Vec<Route>,
    /// As [`Balancer::is_dedicated`].
    pub is_dedicated: bool,
    /// The range from which it reaches its members on the target, if their groups must admit that.
    pub proxies: Proxies,
}

#[derive(Clone)]
pub enum Proxies {
    /// The cloud's own range for that, if it has one.
    Shared,
    /// That of its balancer's subnet, if it is known.
    Subnet(Option<Expr>),
}

impl Listener {
    /// The default on Alibaba Cloud and on Huawei Cloud.
    const RESPONSE_SECONDS: i64 = 60;

    fn new(balancer: Link, protocol: Protocol, port: Expr) -> Self {
        Self {
            labels: Labels::default(),
            response_seconds: port.constant(Self::RESPONSE_SECONDS),
            balancer,
            protocol,
            port,
            tls: None,
            whitelist: None,
            allowed_clients: None,
            member_source: MemberSource::OwnParts,
            member_port: None,
            forwards_protocol: None,
            pool: Pool::default(),
            routes: Vec::new(),
            is_dedicated: false,
            proxies: Proxies::Shared,
        }
    }

    /// A copy for each of its pools, without routes.
    fn by_pool(&self) -> Vec<Self> {
        let routed = self.routes.iter().filter_map(|route| match &route.action {
            routes::Action::Forward(_, pool) => Some(&**pool),
            _ => None,
        });
        let with = |pool: &Pool| Self { pool: pool.clone(), routes: Vec::new(), ..self.clone() };
        [&self.pool].into_iter().chain(routed).map(with).collect()
    }

    /// The port of a member that has none of its own.
    pub fn default_member_port(&self) -> &Expr {
        self.member_port.as_ref().unwrap_or(&self.port)
    }
}

fields!(Listener {
    labels,
    tls,
    whitelist: "a whitelist",
    allowed_clients: "a whitelist",
    response_seconds: "a response timeout",
    forwards_protocol: "the header for the client's protocol" unless false,
    pool,
} except { balancer, protocol, port, member_source, member_port, routes, is_dedicated, proxies });

impl Concept for Listener {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(write::listener(self, writer_of(self.is_dedicated, out.cx.target)?, out))
    }
}

/// The protocol of a listener: one of [`Protocol::ALL`].
#[derive(Clone)]
pub struct Protocol(Expr);

impl Protocol {
    const ALL: &[&str] = &["TCP", "UDP", "HTTP", "HTTPS"];

    fn is(&self, name: &str) -> Expr {
        self.0.clone().equals(name)
    }

    /// Whether it is HTTP or HTTPS, so that requests are balanced, not connections.
    fn is_web(&self) -> Expr {
        self.0.clone().is_one_of(vec!["HTTP", "HTTPS"])
    }

    /// The protocol between the balancer and its members.
    fn to_members(&self) -> Expr {
        self.is("HTTPS").choose(self.0.constant("HTTP"), self.0.clone())
    }
}

/// The settings of a listener that apply when its protocol is HTTPS.
#[derive(Clone)]
pub struct Tls {
    certificate: Option<Link>,
    /// The authority whose certificates the clients must show.
    authority: Option<Link>,
    /// The `n` of the oldest TLS 1.`n` that is accepted.
    least_minor: usize,
    /// Whether only ciphers with forward secrecy are accepted.
    is_strict: bool,
}

fields!(Tls {
    certificate: "a certificate",
    authority: "a CA certificate",
    is_strict: "a strict TLS policy",
} except { least_minor });

/// Where a listener gets its members from.
#[derive(Clone)]
pub enum MemberSource {
    /// Only from the parts that name the listener, which it always has.
    OwnParts,
    /// Also from the default pool of its balancer.
    DefaultPool,
    /// Also from a pool that it names.
    Pool(Link),
}

/// The servers behind a listener, and how traffic is distributed among them.
#[derive(Clone, Default)]
pub struct Pool {
    name: Option<Expr>,
    algorithm: Option<Algorithm>,
    sessions: Option<Sessions>,
    check: Option<HealthCheck>,
    members: Vec<Each<Member>>,
    /// `None` if the source's balancer bypasses the members' security groups.
    pub traffic_source: Option<TrafficSource>,
}

fields!(Pool { name: "the name of a pool", algorithm, sessions, check, members } except { traffic_source });

/// How a member is picked: by weighted round robin, unless one of these holds.
#[derive(Clone)]
struct Algorithm {
    by_connections: Expr,
    by_client: Expr,
}

fields!(Algorithm { by_connections: "least connections" unless false, by_client: "hashing" unless false });

/// Sticky sessions, which keep a client with one member: by a cookie for HTTP, else by its address.
#[derive(Clone)]
struct Sessions {
    when: Expr,
    /// The application's own cookie. Where it is absent the balancer sets one.
    cookie: Option<Expr>,
    seconds: Option<Expr>,
}

fields!(Sessions {
    when: "a sticky session" unless false,
    cookie: "the name of a cookie",
    seconds: "the length of a session",
});

/// How the balancer finds out which members are healthy. Times are in seconds.
#[derive(Clone)]
struct HealthCheck {
    when: Expr,
    name: Option<Expr>,
    /// Otherwise it uses the listener's transport protocol.
    is_http: Expr,
    /// If it is absent, each member is checked on its own port.
    port: Option<Expr>,
    interval: Expr,
    timeout: Expr,
    passes: Expr,
    failures: Expr,
    request: Request,
}

fields!(HealthCheck {
    name: "the name of a check",
    port: "the port of a check",
    interval: "the interval of a check",
    timeout: "the timeout of a check",
    passes: "a healthy threshold",
    failures: "an unhealthy threshold",
    request,
} except { when, is_http });

/// The request of an HTTP health check, and the statuses that count as healthy.
#[derive(Clone)]
struct Request {
    is_head: Option<Expr>,
    host: Option<Expr>,
    path: Expr,
    statuses: RangeInclusive<i64>,
    /// Where the statuses are written.
    span: Span,
}

fields!(Request {
    is_head: "the method of a check",
    host: "the host of a check",
    path: "the path of a check",
} except { statuses, span });

/// One server of a pool.
#[derive(Clone)]
pub struct Member {
    /// Any attribute of a server of the stack, or else the id or address of another.
    server: Link,
    subnet: Option<Link>,
    port: Expr,
    weight: Expr,
}

fields!(Member { server: "a member" } except { subnet, port, weight });

/// The source address that the members' security groups see in the balancer's traffic.
#[derive(Clone, Copy)]
pub enum TrafficSource {
    Client,
    /// An address of the balancer, from this range.
    Proxy(IpNet),
}

/// A source resource that is a pool, or adds members or a check to one. It is merged into listeners.
#[derive(Clone, Default)]
struct PoolPart {
    /// The balancer, listener or pool that it adds to.
    parent: Option<Link>,
    /// Whether it adds to the default pool of a balancer.
    is_default: bool,
    pool: Pool,
    /// Merging expands these into members.
    servers: Vec<Each<ServerList>>,
}

fields!(PoolPart { pool } except { parent, is_default, servers });

impl Concept for PoolPart {}

/// Members as the source gives them.
#[derive(Clone)]
struct ServerList {
    /// One server or a list, by id or by address.
    servers: Link,
    is_list: bool,
    subnet: Option<Link>,
    port: Option<Expr>,
    /// A list, whose last item also holds for the servers after it.
    weights: Expr,
}

/// A list of addresses and ranges. It is merged into the listeners that name it.
struct Whitelist {
    entries: Vec<Each<Expr>>,
}

fields!(Whitelist { entries: "a whitelist" });

impl Concept for Whitelist {}

/// The default pool of a balancer that has no listener for it. Its members have no port.
struct UnusedPool {
    balancer: Link,
    members: Vec<Each<Member>>,
}

fields!(UnusedPool { members } except { balancer });

impl Concept for UnusedPool {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        write::unused_pool(self, writer(out.cx.target)?, out)
    }
}
