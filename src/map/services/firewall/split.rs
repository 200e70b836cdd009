//! Splits a rule into the part that overlaps another rule and the parts that do not.

use ipnet::IpNet;

use super::{Peer, Rule};
use crate::pass::Env;

/// The most parts that one allow is split into. One that would take more is left out.
pub const MOST_PARTS: usize = 128;

/// The parts of a rule that overlaps another.
pub struct Split {
    /// Rules for packets that the other one never matches.
    pub outside: Vec<Rule>,
    /// A rule for all packets that both match.
    pub inside: Rule,
    /// Whether `inside` matches only those. It may match more if an operand is not known at conversion.
    pub is_tight: bool,
    /// Whether the parts add up to the whole. "All protocols but one" can only list those with a name.
    pub is_complete: bool,
}

/// How two rules relate in one respect, such as their ports.
enum Cut {
    Apart,
    Within,
    Unknown,
    Parts(Box<Rule>, Vec<Rule>),
}

impl Cut {
    fn within_if(is_certain: bool) -> Self {
        if is_certain { Self::Within } else { Self::Unknown }
    }
}

impl Rule {
    /// `None` if no packet matches both. The parts use no protocols but `named`.
    pub fn split(&self, by: &Self, named: &[&str], env: &Env) -> Option<Split> {
        let mut split =
            Split { outside: Vec::new(), inside: self.clone(), is_tight: true, is_complete: true };
        let respects: [&dyn Fn(&Self) -> Cut; 4] = [
            &|rule| by_direction(rule, by),
            &|rule| by_peer(rule, by, env),
            &|rule| by_protocol(rule, by, named),
            &|rule| by_ports(rule, by),
        ];
        for cut in respects {
            match cut(&split.inside) {
                Cut::Apart => return None,
                Cut::Within => {}
                Cut::Unknown => split.is_tight = false,
                Cut::Parts(inside, outside) => {
                    split.is_complete &= inside.protocol == split.inside.protocol;
                    split.inside = *inside;
                    split.outside.extend(outside);
                }
            }
        }
        Some(split)
    }

    /// Whether some packet may match both.
    pub fn meets(&self, other: &Self, env: &Env) -> bool {
        self.split(other, &[], env).is_some()
    }
}

fn by_direction(rule: &Rule, by: &Rule) -> Cut {
    match rule.is_ingress.as_bool().zip(by.is_ingress.as_bool()) {
        Some((ours, theirs)) if ours != theirs => Cut::Apart,
        known => Cut::within_if(known.is_some()),
    }
}

fn by_peer(rule: &Rule, by: &Rule, env: &Env) -> Cut {
    // A rule with an obstacle has everyone for a peer that it does not know, which may be IPv6.
    if by.obstacle.is_some() && by.peer == Peer::everyone(by.span) {
        return Cut::Unknown;
    }
    match (&rule.peer, &by.peer, rule.peer.range(env), by.peer.range(env)) {
        (.., Some(ours), Some(theirs)) if theirs.contains(&ours) => Cut::Within,
        (.., Some(ours), Some(theirs)) if ours.contains(&theirs) => {
            let with = |range: IpNet| {
                let text = rule.peer.written().constant(range.to_string());
                let peer = if range.addr().is_ipv4() { Peer::Ipv4(text) } else { Peer::Ipv6(text) };
                Rule { peer, ..rule.clone() }
            };
            Cut::Parts(with(theirs).into(), around(theirs, ours).into_iter().map(with).collect())
        }
        (.., Some(_), Some(_)) | (Peer::Ipv4(_), Peer::Ipv6(_), ..) | (Peer::Ipv6(_), Peer::Ipv4(_), ..) => {
            Cut::Apart
        }
        (Peer::Members(ours), Peer::Members(theirs), ..) => Cut::within_if(ours.is_same(theirs, env)),
        (Peer::Members(_), Peer::Ipv6(_), ..) => Cut::Unknown,
        (ours, theirs, _, range) => {
            Cut::within_if(ours == theirs || range.is_some_and(|range| range.prefix_len() == 0))
        }
    }
}

/// The fewest ranges that make up `whole` without `hole`.
fn around(mut hole: IpNet, whole: IpNet) -> Vec<IpNet> {
    let mut rest = Vec::new();
    while let Some(parent) = hole.supernet().filter(|_| hole.prefix_len() > whole.prefix_len()) {
        rest.extend(parent.subnets(hole.prefix_len()).into_iter().flatten().filter(|half| *half != hole));
        hole = parent;
    }
    rest.sort();
    rest
}

fn by_protocol(rule: &Rule, by: &Rule, named: &[&str]) -> Cut {
    let [ours, theirs] =
        [rule, by].map(|rule| rule.protocol.as_str().filter(|name| Rule::PROTOCOLS.contains(name)));
    match (ours, theirs) {
        (_, Some("all")) => Cut::Within,
        (Some("all"), Some(theirs)) => {
            let foreign = if matches!(rule.peer, Peer::Ipv6(_)) { "icmp" } else { "icmpv6" };
            let with = |name: &str| Rule { protocol: rule.protocol.constant(name), ..rule.clone() };
            let others = named.iter().filter(|name| !["all", theirs, foreign].contains(name));
            Cut::Parts(with(theirs).into(), others.map(|name| with(name)).collect())
        }
        (Some(ours), Some(theirs)) if ours != theirs => Cut::Apart,
        _ => Cut::within_if(rule.protocol == by.protocol),
    }
}

fn by_ports(rule: &Rule, by: &Rule) -> Cut {
    if by.port_range() == Some(Rule::PORTS) || (&rule.ports, &rule.protocol) == (&by.ports, &by.protocol) {
        return Cut::Within;
    }
    let Some((ours, theirs)) = rule.certain_ports().zip(by.certain_ports()) else { return Cut::Unknown };
    let (first, last) = (*ours.start().max(theirs.start()), *ours.end().min(theirs.end()));
    if first > last {
        return Cut::Apart;
    }
    let with =
        |ports: [i64; 2]| Rule { ports: ports.map(|port| rule.ports[0].constant(port)), ..rule.clone() };
    let rest = [[*ours.start(), first - 1], [last + 1, *ours.end()]];
    Cut::Parts(
        with([first, last]).into(),
        rest.into_iter().filter(|[from, to]| from <= to).map(with).collect(),
    )
}
