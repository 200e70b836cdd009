//! Security groups, here called firewalls, and their rules.
//!
//! The model has no default rules: what no rule allows is refused, in both directions. Among the rules of
//! all groups of a server the lowest priority number wins, and a deny wins a tie. The one exception is the
//! traffic between the members of a group, which no rule of that group can refuse.

mod address_groups;
pub mod alibaba;
pub mod baidu;
mod defaults;
mod denies;
pub mod huawei;
mod ids;
mod lookup;
mod memberships;
mod metadata;
mod overlaps;
mod read;
mod restrict;
mod split;
mod terraform;
mod write;

pub use ids::firewall_ids;
pub use overlaps::{Footprint, Overlaps};
pub use read::{port_bounds, port_parts, read_protocol, unread_obstacle};
pub use restrict::{close_blanks, proxies};
pub use split::MOST_PARTS;
pub use write::{write_closed_group, write_group, writer};

use std::net::IpAddr;
use std::ops::RangeInclusive;

use ipnet::IpNet;

use crate::ir::{Expr, ResourceId};
use crate::map::blanks::{NO_IPV4_PEER, is_filled};
use crate::map::model::{
    Attributes, Concept, Labels, Link, LowerContext, ModelPart, Phase, Service, Unwritten, fields,
};
use crate::pass::Env;
use crate::route::{Cloud, Vocabulary};
use crate::source::Span;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Aos, huawei::AOS),
        (Vocabulary::Cos2019, baidu::COS_2019),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[
        (Phase::Place, memberships::infer_networks),
        (Phase::Restrict, restrict::rules),
        (Phase::Bind, write::append_rules),
    ],
};

/// A security group, without its rules.
pub struct Firewall {
    pub labels: Labels,
    pub network: Option<Link>,
    /// Whether the target has to be told that its members may not reach each other without a rule.
    pub isolates_members: bool,
}

fields!(Firewall { labels, network: "the VPC of a security group", isolates_members: "isolating members" });

impl Firewall {
    pub fn new(labels: Labels, network: Option<Link>) -> Self {
        Self { labels, network, isolates_members: false }
    }
}

impl Concept for Firewall {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target)?.firewall(self, out))
    }
}

/// Allows or denies some traffic. The rules of all groups are in [`Model::entries`](crate::map::model::Model::entries), where other
/// services may add to them.
#[derive(Clone)]
pub struct Rule {
    /// The rule's own resource, or that of the firewall which holds it.
    pub origin: ResourceId,
    pub span: Span,
    pub firewall: Link,
    pub implied: Option<Implied>,
    pub when: Expr,
    pub is_ingress: Expr,
    pub is_deny: Expr,
    /// From 1, the default, to [`Rule::LAST_PRIORITY`].
    pub priority: Option<Expr>,
    /// One of [`Rule::PROTOCOLS`].
    pub protocol: Expr,
    /// The first and the last destination port.
    pub ports: [Expr; 2],
    pub peer: Peer,
    pub description: Option<Expr>,
    /// Why the rule cannot be written: it may match less than these fields say. Completes "the rule ...".
    pub obstacle: Option<String>,
}

// `restrict` leaves only rules whose traffic and action the target can express.
fields!(Rule {
    priority: "a priority",
    description: "a description",
} except { origin, span, firewall, implied, when, is_ingress, is_deny, protocol, ports, peer, obstacle });

impl Concept for Rule {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        write::rule(self, writer(out.cx.target)?, out);
        Some(Vec::new())
    }
}

/// What a cloud allows without a rule that says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Implied {
    Egress,
    Members,
    /// Requests to the metadata service, whatever a group denies.
    Metadata,
}

/// The other end of the traffic: its source if it is inbound, and else its destination.
#[derive(Clone, PartialEq)]
pub enum Peer {
    /// A range or one address.
    Ipv4(Expr),
    Ipv6(Expr),
    Members(Link),
}

impl ModelPart for Peer {
    fn find_unwritten(&self, what: &'static str, unwritten: &mut Unwritten<'_>) {
        self.written().find_unwritten(what, unwritten);
    }
}

impl Implied {
    /// What a new group allows, unless it is of a stricter kind.
    pub const ALL: [Self; 2] = [Self::Egress, Self::Members];

    pub fn traffic(self) -> &'static str {
        match self {
            Self::Egress => "outbound traffic",
            Self::Members => "traffic between members",
            Self::Metadata => "requests to the metadata service",
        }
    }
}

impl Peer {
    /// Stands for "no group". No valid id means that, so this is one that every cloud rejects.
    pub const NO_GROUP: &str = "no-group";

    pub fn everyone(span: Span) -> Self {
        Self::Ipv4(Expr::literal("0.0.0.0/0", span))
    }

    /// This peer while `condition` holds, and else nobody.
    pub fn only_if(self, condition: Expr) -> Self {
        let or = |peer: Expr, nobody: &str| condition.choose(peer.clone(), peer.constant(nobody));
        match self {
            Self::Ipv4(range) => Self::Ipv4(or(range, NO_IPV4_PEER)),
            Self::Ipv6(range) => Self::Ipv6(or(range, "::1/128")),
            Self::Members(Link(id)) => Self::Members(Link(or(id, Self::NO_GROUP))),
        }
    }

    pub fn written(&self) -> &Expr {
        match self {
            Self::Ipv4(range) | Self::Ipv6(range) | Self::Members(Link(range)) => range,
        }
    }

    /// The addresses, if they are the same in every deployment.
    pub fn range(&self, env: &Env) -> Option<IpNet> {
        let parse = |text: &str| {
            let range = text.parse().ok().map(|range: IpNet| range.trunc());
            range.or_else(|| text.parse::<IpAddr>().ok().map(IpNet::from))
        };
        match self.written().as_str() {
            Some(text) => parse(text),
            None => parse(&env.constant(self.written())?.to_text()?),
        }
    }
}

impl Rule {
    pub const PROTOCOLS: &[&str] = &["all", "tcp", "udp", "icmp", "icmpv6", "gre"];
    pub const PORTS: RangeInclusive<i64> = 1..=65535;
    pub const LAST_PRIORITY: i64 = 100;

    pub fn all_ports(span: Span) -> [Expr; 2] {
        [*Self::PORTS.start(), *Self::PORTS.end()].map(|port| Expr::literal(port, span))
    }

    /// Allows everything in one direction.
    pub fn open(origin: ResourceId, firewall: Link, is_ingress: bool, span: Span) -> Self {
        Self {
            origin,
            span,
            firewall,
            implied: None,
            when: Expr::literal(true, span),
            is_ingress: Expr::literal(is_ingress, span),
            is_deny: Expr::literal(false, span),
            priority: None,
            protocol: Expr::literal("all", span),
            ports: Self::all_ports(span),
            peer: Peer::everyone(span),
            description: None,
            obstacle: None,
        }
    }

    /// The rule that spells out `implied`.
    pub fn implied(implied: Implied, origin: ResourceId, firewall: Link, when: Expr) -> Self {
        let span = firewall.0.span;
        let last = Self {
            implied: Some(implied),
            when,
            priority: Some(Expr::literal(Self::LAST_PRIORITY, span)),
            ..Self::open(origin, firewall.clone(), implied == Implied::Members, span)
        };
        match implied {
            Implied::Egress => last,
            Implied::Members => Self { peer: Peer::Members(firewall), ..last },
            Implied::Metadata => Self {
                priority: None,
                protocol: Expr::literal("tcp", span),
                ports: [80, 80].map(|port| Expr::literal(port, span)),
                peer: Peer::Ipv4(Expr::literal("169.254.169.254/32", span)),
                ..last
            },
        }
    }

    /// The tests that its protocol and its ports have a value.
    pub fn has_traffic(&self, env: &Env) -> [Expr; 3] {
        let [first, last] = self.ports.clone().map(|port| env.simplify(port.is_null().not()));
        [is_filled(&self.protocol, env), first, last]
    }

    pub fn may_deny(&self) -> bool {
        self.is_deny.as_bool() != Some(false)
    }

    pub fn may_allow(&self) -> bool {
        self.is_deny.as_bool() != Some(true)
    }

    /// The priority, or its default.
    pub fn rank(&self) -> Expr {
        self.priority.clone().map_or(Expr::literal(1, self.span), |priority| priority.or_value(1))
    }

    pub fn has_ports(&self) -> Expr {
        self.protocol.clone().is_one_of(vec!["tcp", "udp"])
    }

    pub fn covers_all_ports(&self) -> Expr {
        let [first, last] = self.ports.clone();
        first.equals(*Self::PORTS.start()).and(last.equals(*Self::PORTS.end()))
    }

    /// The ports, if they are the same in every deployment.
    pub fn port_range(&self) -> Option<RangeInclusive<i64>> {
        Some(self.ports[0].as_integer()?..=self.ports[1].as_integer()?)
    }

    /// Like [`Self::port_range`], for a protocol that is known to have ports.
    pub fn certain_ports(&self) -> Option<RangeInclusive<i64>> {
        self.port_range()
            .filter(|ports| !ports.is_empty() && matches!(self.protocol.as_str(), Some("tcp" | "udp")))
    }

    /// Whether the two are equal but for their priorities and conditions.
    pub fn is_like(&self, other: &Self, env: &Env) -> bool {
        self.firewall.is_same(&other.firewall, env)
            && (&self.is_ingress, &self.is_deny, &self.protocol, &self.ports)
                == (&other.is_ingress, &other.is_deny, &other.protocol, &other.ports)
            && match (&self.peer, &other.peer) {
                (Peer::Members(ours), Peer::Members(theirs)) => ours.is_same(theirs, env),
                (ours, theirs) => ours == theirs,
            }
    }
}
