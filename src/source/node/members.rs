use std::slice;

use ecow::EcoString;

use super::Node;
use crate::collections::HashMap;

/// Up to so many keys, as nearly all maps have, a scan is quicker than building a table.
const FEW: usize = 16;

pub type Member = (EcoString, Node);

/// The members of a map, in the order written.
#[derive(Clone, Debug, Default)]
pub struct Members {
    entries: Vec<Member>,
    positions: Option<Box<HashMap<EcoString, usize>>>,
}

impl Members {
    fn position(&self, key: &str) -> Option<usize> {
        match &self.positions {
            Some(positions) => positions.get(key).copied(),
            None => self.entries.iter().position(|(own, _)| own == key),
        }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        Some(&self.entries[self.position(key)?].1)
    }

    /// If it takes the place of an earlier member, gives that one and the new one.
    pub(in crate::source) fn insert(&mut self, key: EcoString, node: Node) -> Option<(Node, &Node)> {
        if let Some(earlier) = self.position(&key) {
            let place = &mut self.entries[earlier].1;
            return Some((std::mem::replace(place, node), place));
        }
        if self.entries.is_empty() {
            // Most maps are calls, and a vector would start at four.
            self.entries.reserve_exact(1);
        }
        self.entries.push((key, node));
        if self.entries.len() > FEW {
            let positions = self.positions.get_or_insert_default();
            let new = self.entries.iter().enumerate().skip(positions.len());
            positions.extend(new.map(|(position, (key, _))| (key.clone(), position)));
        }
        None
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn iter(&self) -> slice::Iter<'_, Member> {
        self.entries.iter()
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|(key, _)| key.as_str())
    }
}

impl<'a> IntoIterator for &'a Members {
    type Item = &'a Member;
    type IntoIter = slice::Iter<'a, Member>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl FromIterator<Member> for Members {
    fn from_iter<I: IntoIterator<Item = Member>>(entries: I) -> Self {
        let mut members = Self::default();
        entries.into_iter().for_each(|(key, node)| _ = members.insert(key, node));
        members
    }
}
