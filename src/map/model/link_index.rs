//! A multimap keyed by links, so that a pass need not compare every pair of nodes.

use super::link::Link;
use crate::collections::{IndexMap, IndexSet};
use crate::ir::{Expr, ResourceId, fingerprint};
use crate::pass::Env;

/// Items by a [`Link`]. Each query matches links in a different way.
pub struct LinkIndex<T> {
    entries: Vec<(Link, T)>,
    positions: IndexMap<Key, Vec<usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    Names(ResourceId),
    /// It may name something outside the stack.
    Outside,
    /// A hash of its expression.
    Written(u64),
}

/// A key that is equal for two links if [`Link::is_same`] holds.
pub fn identity(link: &Link, env: &Env) -> Key {
    link.reference(env)
        .map_or_else(|| Key::Written(fingerprint("", [&link.0])), |read| Key::Names(read.resource))
}

/// Keys of which two links share one if [`Link::may_meet`] holds.
fn overlap_keys(link: &Link, env: &Env) -> IndexSet<Key> {
    let outside = link.may_be_outside(env).then_some(Key::Outside);
    link.targets(env).into_iter().map(Key::Names).chain(outside).collect()
}

impl<T> LinkIndex<T> {
    pub fn new(entries: impl IntoIterator<Item = (Link, T)>, env: &Env) -> Self {
        let mut all = Self::default();
        entries.into_iter().for_each(|(link, item)| all.insert(link, item, env));
        all
    }

    pub fn insert(&mut self, link: Link, item: T, env: &Env) {
        let mut keys = overlap_keys(&link, env);
        keys.insert(identity(&link, env));
        keys.into_iter().for_each(|key| self.positions.entry(key).or_default().push(self.entries.len()));
        self.entries.push((link, item));
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    fn at(&self, key: Key) -> impl Iterator<Item = &(Link, T)> {
        self.positions.get(&key).into_iter().flatten().map(|position| &self.entries[*position])
    }

    /// By [`Link::is_same`], in insertion order.
    pub fn same<'a>(&'a self, link: &Link, env: &Env) -> impl Iterator<Item = &'a T> {
        self.at(identity(link, env)).filter(move |(own, _)| own.is_same(link, env)).map(|(_, item)| item)
    }

    /// By equality of the expression, in insertion order.
    pub fn equal<'a>(&'a self, value: &Expr, env: &Env) -> impl Iterator<Item = &'a T> {
        let key = identity(&Link(value.clone()), env);
        self.at(key).filter(move |(own, _)| own.0 == *value).map(|(_, item)| item)
    }

    /// By [`Link::targets`], in insertion order.
    pub fn naming(&self, id: ResourceId) -> impl Iterator<Item = &T> {
        self.at(Key::Names(id)).map(|(_, item)| item)
    }

    /// By [`Link::may_meet`], in no order, and maybe more than once.
    pub fn meeting<'a>(&'a self, link: &Link, env: &Env) -> impl Iterator<Item = &'a T> {
        overlap_keys(link, env).into_iter().flat_map(|key| self.at(key)).map(|(_, item)| item)
    }
}

impl<T> Default for LinkIndex<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), positions: IndexMap::default() }
    }
}
