//! Source resources that only add to a list of another, as an association adds a subnet to a route table.

use std::marker::PhantomData;

use super::attribute::{Attribute, Attributes};
use super::each::Each;
use super::fields::{ModelPart, Unwritten};
use super::link::Link;
use super::lower::LowerContext;
use super::merge::Merge;
use super::nodes::{Concept, Model, Removals};
use crate::ir::{Expr, ResourceId};
use crate::map::engine::Mapper;
use crate::map::engine::merge::Copies;
use crate::report::Code;

type Items = Vec<Each<Expr>>;

/// Items for a list of the concept `P`. The service of `P` moves them there with [`Self::merge_all`].
pub struct Addition<P> {
    parent: Link,
    items: Items,
    concept: PhantomData<P>,
}

impl<P: Concept> Addition<P> {
    pub fn new(parent: Expr, items: Items) -> Self {
        Self { parent: Link(parent), items, concept: PhantomData }
    }

    /// Moves the items of each addition into the `list` of its parent. Drops the additions for which that
    /// fails, or all of them unless `is_supported`, and returns those with their items.
    pub fn merge_all<T: From<Expr>>(
        model: &mut Model,
        is_supported: bool,
        list: impl Fn(&mut P) -> Option<&mut Vec<Each<T>>>,
        cx: &mut Mapper,
    ) -> Vec<(ResourceId, Items)> {
        let extend = |parent: &mut P, items: Items| {
            list(parent).map(|list| list.extend(items.into_iter().map(|each| each.map(T::from))))
        };
        Self::merge_with(model, is_supported, extend, cx)
    }

    /// Like [`Self::merge_all`], with a function that hands the items to the parent.
    pub fn merge_with(
        model: &mut Model,
        is_supported: bool,
        extend: impl Fn(&mut P, Items) -> Option<()>,
        cx: &mut Mapper,
    ) -> Vec<(ResourceId, Items)> {
        let (mut dropped, mut removals) = (Vec::new(), Removals::default());
        let additions =
            model.all::<Self>().map(|(child, own)| (child, own.for_parent(child, model, cx), own));
        let additions: Vec<_> =
            additions.map(|(child, moved, own)| (child, moved, own.items.clone())).collect();
        for (child, moved, items) in additions {
            if !is_supported {
                let why = format!("no type of {} is known for it", cx.target);
                removals.lost(child, Code::UnmappedType, &why, cx);
            } else if let Some((parent, moved)) = moved
                && model.get_mut(parent).and_then(|parent| extend(parent, moved)).is_some()
            {
                model.merge(Merge::new(child, parent));
                continue;
            } else {
                let why = "it can only become part of one resource of the stack that can be created after what it adds";
                removals.lost(child, Code::DroppedResource, why, cx);
            }
            dropped.push((child, items));
        }
        removals.apply(model);
        dropped
    }

    /// The parent, and the items of all copies of `child` that name one copy of it.
    /// `None` if the copies do not line up, or if an item depends on the parent.
    fn for_parent(&self, child: ResourceId, model: &Model, cx: &Mapper) -> Option<(ResourceId, Items)> {
        let (parent, copies) = model.parent(child, &self.parent, &cx.env)?;
        let mut needed = self.items.iter().flat_map(|each| cx.env.resources_in(&each.item));
        if needed.any(|id| cx.waits_for(id, parent)) {
            return None;
        }
        let child = &model.origins[&child];
        let items = self.items.iter().cloned().map(|each| match copies {
            Copies::Paired => Some(each.only_if(child.exists())),
            Copies::Single | Copies::Shared => each.across(child),
        });
        Some((parent, items.collect::<Option<_>>()?))
    }
}

impl From<Expr> for Link {
    fn from(id: Expr) -> Self {
        Self(id)
    }
}

/// The parent reports the items that its writer leaves.
impl<P> ModelPart for Addition<P> {
    fn find_unwritten(&self, _: &'static str, _: &mut Unwritten<'_>) {}
}

impl<P: Concept> Concept for Addition<P> {
    /// Emits nothing. Its id is that of its parent.
    fn lower(&mut self, _: &mut LowerContext) -> Option<Attributes> {
        Some(vec![(Attribute::Id, self.parent.0.take())])
    }
}
