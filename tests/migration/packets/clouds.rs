//! How each cloud filters a packet, according to its manuals. This shares nothing with the converter.

use std::net::Ipv4Addr;
use std::ops::RangeInclusive;

use ipnet::Ipv4Net;
use stackshift::Cloud;

#[derive(Clone, Default)]
pub struct Deployment {
    pub filters: Vec<Filter>,
    /// The groups of each server.
    pub servers: Vec<Vec<String>>,
    /// On Alibaba the normal groups, elsewhere those that keep the default rules.
    pub lenient: Vec<String>,
    /// Those of them that admit their own members only by a rule.
    pub isolating: Vec<String>,
}

#[derive(Clone)]
pub struct Filter {
    pub group: String,
    pub is_ingress: bool,
    pub protocol: String,
    pub ports: RangeInclusive<u16>,
    pub peers: Peers,
    pub priority: u64,
    pub allows: bool,
}

#[derive(Clone)]
pub enum Peers {
    Range(Ipv4Net),
    Group(String),
}

#[derive(Clone, Copy, Debug)]
pub struct Packet {
    pub server: usize,
    pub is_ingress: bool,
    pub protocol: &'static str,
    pub port: u16,
    pub peer: Peer,
}

#[derive(Clone, Copy, Debug)]
pub struct Peer {
    pub address: Ipv4Addr,
    pub server: Option<usize>,
}

impl Deployment {
    /// Whether the packet passes: one verdict for each way in which the cloud may behave.
    pub fn verdicts(&self, cloud: Cloud, packet: &Packet) -> Vec<bool> {
        let groups = &self.servers[packet.server];
        let lenient = || groups.iter().filter(|group| self.lenient.contains(group));
        let is_fellow =
            lenient().any(|group| !self.isolating.contains(group) && self.holds(group, packet.peer));
        let is_let_out = !packet.is_ingress && lenient().next().is_some();
        match cloud {
            Cloud::Alibaba => vec![is_fellow || self.best(groups, packet).unwrap_or(is_let_out)],
            // The provider takes the groups as a set, so any of them may come first.
            Cloud::Huawei => {
                let by_group = groups.chunks(1).filter_map(|group| self.best(group, packet));
                let verdicts: Vec<_> = by_group.collect();
                if verdicts.is_empty() { vec![is_fellow || is_let_out] } else { verdicts }
            }
            Cloud::Baidu => vec![is_fellow || is_let_out || self.best(groups, packet).is_some()],
            _ => panic!("no model of {cloud}"),
        }
    }

    pub fn with_usual_defaults(&self) -> Self {
        Self { lenient: self.servers.concat(), ..self.clone() }
    }

    fn holds(&self, group: &String, peer: Peer) -> bool {
        peer.server.is_some_and(|server| self.servers[server].contains(group))
    }

    /// The lowest priority number wins, and a deny wins a tie.
    fn best(&self, groups: &[String], packet: &Packet) -> Option<bool> {
        let matches = |filter: &&Filter| {
            filter.is_ingress == packet.is_ingress
                && filter.ports.contains(&packet.port)
                && ["all", packet.protocol].contains(&filter.protocol.as_str())
                && groups.contains(&filter.group)
                && match &filter.peers {
                    Peers::Range(range) => range.contains(&packet.peer.address),
                    Peers::Group(group) => self.holds(group, packet.peer),
                }
        };
        let best = self.filters.iter().filter(matches).min_by_key(|filter| (filter.priority, filter.allows));
        best.map(|filter| filter.allows)
    }
}
