//! Merging a child into its parent: a source resource becomes arguments of another's output.

use super::Mapper;
use crate::collections::{IndexMap, IndexSet};
use crate::ir::{Expr, Kind, Reference, ResourceId};

/// How the copies of a child line up with those of the parent that it names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Copies {
    /// Neither has a count.
    Single,
    /// Both have the same count, and each copy names its own.
    Paired,
    /// All copies of the child name the one parent.
    Shared,
}

impl Copies {
    /// From the two counts, and the child's reference to the parent.
    pub fn of(child: Option<&Expr>, parent: Option<&Expr>, reference: &Reference) -> Option<Self> {
        let names_own_copy = reference.copy.as_ref().is_none_or(|copy| copy.kind == Kind::CopyIndex);
        match (child, parent) {
            (None, None) => Some(Self::Single),
            (Some(_), None) => Some(Self::Shared),
            _ => (child == parent && names_own_copy).then_some(Self::Paired),
        }
    }
}

/// The emitted resources that are credited to each source resource.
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

    /// Like [`credit`], and keeps this index up to date.
    pub fn include(&mut self, child: ResourceId, output: &[ResourceId], cx: &mut Mapper<'_>) {
        credit(child, output, cx);
        self.0.entry(child).or_default().extend(output);
    }
}

/// Credits the `output` of a parent to the source resource `child` that was merged into it.
pub fn credit(child: ResourceId, output: &[ResourceId], cx: &mut Mapper<'_>) {
    output.iter().for_each(|id| cx.stack.resources[id].includes.push(child));
    cx.absorb(child);
}
