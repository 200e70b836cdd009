//! Finds the rules that may match the same packets as another, without comparing it to each.

use std::collections::BTreeSet;
use std::net::Ipv6Addr;

use ipnet::{IpNet, Ipv6Net};

use super::{Peer, Rule};
use crate::pass::Env;

/// A bounding box of a rule: one prefix that covers its peers and one that covers its ports, both
/// kept as IPv6 prefixes.
pub struct Footprint([Ipv6Net; 2]);

impl Footprint {
    pub fn of(rule: &Rule, env: &Env) -> Self {
        let Self([peers, all_ports]) = Self::of_peer(&rule.peer, env);
        let ports = rule.certain_ports().and_then(|ports| {
            let [first, last] = [ports.start(), ports.end()].map(|port| port.unsigned_abs() as u128);
            Some(Ipv6Net::new(Ipv6Addr::from(first), (first ^ last).leading_zeros() as u8).ok()?.trunc())
        });
        // A rule that is not understood in full may be for any peer.
        Self([if rule.obstacle.is_some() { Ipv6Net::default() } else { peers }, ports.unwrap_or(all_ports)])
    }

    pub fn of_peer(peer: &Peer, env: &Env) -> Self {
        let peers = match peer.range(env) {
            Some(IpNet::V4(range)) => {
                Ipv6Net::new_assert(range.addr().to_ipv6_mapped(), 96 + range.prefix_len())
            }
            Some(IpNet::V6(range)) => range,
            None => Ipv6Net::default(),
        };
        Self([peers, Ipv6Net::default()])
    }
}

/// Positions in a list of rules, indexed by their footprints.
#[derive(Default)]
pub struct Overlaps([Blocks; 2]);

impl Overlaps {
    pub fn insert(&mut self, Footprint(blocks): Footprint, position: usize) {
        for (index, block) in self.0.iter_mut().zip(blocks) {
            index.sizes.insert(block.prefix_len());
            index.entries.insert((block, position));
        }
    }

    /// In ascending order, all whose footprint overlaps this one, and maybe others.
    pub fn near(&self, Footprint([peers, ports]): &Footprint) -> BTreeSet<usize> {
        // Either search gives them all, so the one that ends first is the answer.
        let mut searches = [self.0[0].meeting(*peers), self.0[1].meeting(*ports)];
        let mut found = [BTreeSet::new(), BTreeSet::new()];
        loop {
            for (search, found) in searches.iter_mut().zip(&mut found) {
                let Some(position) = search.next() else { return std::mem::take(found) };
                found.insert(position);
            }
        }
    }
}

impl FromIterator<(Footprint, usize)> for Overlaps {
    fn from_iter<I: IntoIterator<Item = (Footprint, usize)>>(entries: I) -> Self {
        let mut all = Self::default();
        entries.into_iter().for_each(|(footprint, position)| all.insert(footprint, position));
        all
    }
}

/// A set of prefixes. If two overlap, one contains the other, and sorts directly before all that it contains.
#[derive(Default)]
struct Blocks {
    entries: BTreeSet<(Ipv6Net, usize)>,
    /// The lengths of prefix in use.
    sizes: BTreeSet<u8>,
}

impl Blocks {
    fn meeting(&self, block: Ipv6Net) -> impl Iterator<Item = usize> {
        let wider = self.sizes.range(..block.prefix_len());
        let wider = wider.map(move |size| Ipv6Net::new_assert(block.addr(), *size).trunc());
        let around = wider.flat_map(|wider| self.entries.range((wider, 0)..=(wider, usize::MAX)));
        let within = self.entries.range((block, 0)..).take_while(move |(other, _)| block.contains(other));
        around.chain(within).map(|(_, position)| *position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_finds_what_meets_and_leaves_out_the_bulk() {
        let footprint =
            |peers: &str, ports: &str| Footprint([peers, ports].map(|block| block.parse().unwrap()));
        let mut index: Overlaps =
            (0..500).map(|at| (footprint(&format!("a:{at}::/32"), "::16/128"), at)).collect();
        index.insert(footprint("a::/16", "::/0"), 500);
        index.insert(footprint("a:7:1::/48", "::50/128"), 501);
        assert_eq!(index.near(&footprint("a:7::/32", "::/0")), [7, 500, 501].into());
        assert_eq!(index.near(&footprint("::/0", "::50/128")), [500, 501].into());
        assert_eq!(index.near(&footprint("b::/16", "::16/128")), [].into());
    }
}
