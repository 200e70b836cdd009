//! Security groups as explicit policies: what no rule allows is refused, in both directions.
//!
//! Among the rules of all groups of a server the lowest priority number wins, and a deny wins a tie.

use std::net::IpAddr;
use std::ops::RangeInclusive;

use ipnet::IpNet;

use super::{Labels, Link};
use crate::ir::{Expr, ResourceId};
use crate::pass::Env;
use crate::source::Span;

pub struct Firewall {
    pub labels: Labels,
    pub network: Option<Link>,
}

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
    /// From 1, which it is if not given, to [`Rule::LAST_PRIORITY`].
    pub priority: Option<Expr>,
    /// One of [`Rule::PROTOCOLS`].
    pub protocol: Expr,
    /// The first and the last destination port.
    pub ports: [Expr; 2],
    pub peer: Peer,
    pub description: Option<Expr>,
    /// Why the rule may match less than these fields say. Completes "the rule ...".
    pub obstacle: Option<String>,
}

/// What a cloud allows without a rule that says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Implied {
    Egress,
    Members,
}

#[derive(Clone, PartialEq)]
pub enum Peer {
    /// A range or one address.
    Ipv4(Expr),
    Ipv6(Expr),
    Members(Link),
}

impl Implied {
    pub const ALL: [Self; 2] = [Self::Egress, Self::Members];

    pub fn traffic(self) -> &'static str {
        match self {
            Self::Egress => "outbound traffic",
            Self::Members => "traffic between members",
        }
    }
}

impl Peer {
    pub fn everyone(span: Span) -> Self {
        Self::Ipv4(Expr::literal("0.0.0.0/0", span))
    }

    pub fn written(&self) -> &Expr {
        match self {
            Self::Ipv4(range) | Self::Ipv6(range) | Self::Members(Link(range)) => range,
        }
    }

    /// The addresses, if they are the same in every deployment.
    pub fn range(&self, env: &Env) -> Option<IpNet> {
        let text = env.constant(self.written())?.to_text()?;
        text.parse().ok().or_else(|| text.parse::<IpAddr>().ok().map(IpNet::from))
    }
}

impl Rule {
    pub const PROTOCOLS: &[&str] = &["all", "tcp", "udp", "icmp", "icmpv6", "gre"];
    pub const PORTS: RangeInclusive<i64> = 1..=65535;
    pub const LAST_PRIORITY: i64 = 100;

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
            ports: [*Self::PORTS.start(), *Self::PORTS.end()].map(|port| Expr::literal(port, span)),
            peer: Peer::everyone(span),
            description: None,
            obstacle: None,
        }
    }

    /// The rule that spells out `implied`. It yields to every deny.
    pub fn implied(implied: Implied, origin: ResourceId, firewall: Link, when: Expr) -> Self {
        let span = firewall.0.span;
        let is_members = implied == Implied::Members;
        Self {
            implied: Some(implied),
            when,
            priority: Some(Expr::literal(Self::LAST_PRIORITY, span)),
            peer: if is_members { Peer::Members(firewall.clone()) } else { Peer::everyone(span) },
            ..Self::open(origin, firewall, is_members, span)
        }
    }

    pub fn may_deny(&self) -> bool {
        self.is_deny.as_bool() != Some(false)
    }

    pub fn may_allow(&self) -> bool {
        self.is_deny.as_bool() != Some(true)
    }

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

    /// Whether some packet could match both rules, with this one deciding. In doubt it could.
    pub fn may_override(&self, other: &Self, env: &Env) -> bool {
        let differ = |ours: &Expr, theirs: &Expr| ours.is_literal() && theirs.is_literal() && ours != theirs;
        let names_one = |rule: &Self| {
            rule.protocol.as_str().is_some_and(|name| name != "all" && Self::PROTOCOLS.contains(&name))
        };
        let rank = |rule: &Self| env.constant(&rule.rank())?.to_integer();
        let is_outranked = rank(self).zip(rank(other)).is_some_and(|(ours, theirs)| ours > theirs);
        // What a cloud makes of ports beside another protocol is not known.
        let ports =
            |rule: &Self| rule.port_range().filter(|_| env.constant(&rule.has_ports()) == Some(true.into()));
        let ports_are_apart = (ports(self).zip(ports(other)))
            .is_some_and(|(ours, theirs)| ours.end() < theirs.start() || theirs.end() < ours.start());
        let peers_are_apart = (self.peer.range(env).zip(other.peer.range(env)))
            .is_some_and(|(ours, theirs)| !ours.contains(&theirs) && !theirs.contains(&ours));
        !(is_outranked
            || differ(&self.is_ingress, &other.is_ingress)
            || differ(&self.protocol, &other.protocol) && names_one(self) && names_one(other)
            || ports_are_apart
            || peers_are_apart)
    }

    /// Whether the two do the same to the same packets, priority aside.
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
