//! Which emitted resources stand for each source resource.

use super::Mapper;
use crate::collections::{IndexMap, IndexSet};
use crate::ir::ResourceId;

pub struct Emitted(IndexMap<ResourceId, IndexSet<ResourceId>>);

impl Emitted {
    /// For use once all resources are emitted.
    pub fn new(cx: &Mapper<'_>) -> Self {
        let mut by_source: IndexMap<_, IndexSet<_>> = IndexMap::default();
        for (id, resource) in &cx.stack.resources {
            for source in resource.origin.iter().chain(&resource.includes) {
                by_source.entry(*source).or_default().insert(*id);
            }
        }
        Self(by_source)
    }

    /// The main one comes first.
    pub fn of(&self, source: ResourceId) -> impl Iterator<Item = ResourceId> {
        self.0.get(&source).into_iter().flatten().copied()
    }

    /// Makes the emitted resources `hosts` stand for the source resource `part` as well.
    pub fn include(&mut self, part: ResourceId, hosts: &[ResourceId], cx: &mut Mapper<'_>) {
        hosts.iter().for_each(|host| cx.stack.resources[host].includes.push(part));
        self.0.entry(part).or_default().extend(hosts);
        cx.absorb(part);
    }
}
