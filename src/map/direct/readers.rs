//! An index of the references between source resources. It is built once, on first use.

use std::rc::Rc;

use ecow::EcoString;

use crate::collections::HashMap;
use crate::ir::{Expr, Kind, Reference, ResourceId};
use crate::map::engine::Mapper;
use crate::source::Span;

/// What holds a reference.
#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    Resource(ResourceId),
    /// By its position among the outputs.
    Output(usize),
}

/// A reference to an attribute, made in place or by way of a local.
#[derive(Clone)]
pub struct Read {
    pub by: Reader,
    /// The property that holds it, if one does.
    pub property: Option<EcoString>,
    /// The span of the whole value that holds it.
    pub span: Span,
    pub attribute: EcoString,
}

#[derive(Default)]
struct Index {
    reads: HashMap<ResourceId, Rc<Vec<Read>>>,
    /// The referring resources, by the resource referred to, their type and their property.
    referrers: HashMap<(ResourceId, EcoString, EcoString), Rc<Vec<ResourceId>>>,
}

impl Index {
    fn of(cx: &Mapper<'_>) -> Self {
        let mut index = Self::default();
        for (id, source) in cx.sources {
            let properties = source.properties.iter().map(|(name, value)| (Some(name), value));
            let head = source.condition.iter().chain(&source.count).chain(&source.retain);
            for (property, value) in properties.chain(head.map(|value| (None, value))) {
                index.add(Reader::Resource(*id), property, value, cx);
            }
        }
        for (position, output) in cx.stack.outputs.iter().enumerate() {
            index.add(Reader::Output(position), None, &output.value, cx);
        }
        index
    }

    fn add(&mut self, by: Reader, property: Option<&EcoString>, value: &Expr, cx: &Mapper<'_>) {
        cx.env.walk_deep(value, &mut |node| {
            let Kind::Attribute(to) = &node.kind else { return };
            let attribute = to.attribute.clone();
            let read = Read { by, property: property.cloned(), span: value.span, attribute };
            Rc::make_mut(self.reads.entry(to.resource).or_default()).push(read);
            if let (Reader::Resource(id), Some(property)) = (by, property) {
                let type_name = cx.source.canonical(&cx.sources[&id].type_name).into();
                let ids = self.referrers.entry((to.resource, type_name, property.clone())).or_default();
                if ids.last() != Some(&id) {
                    Rc::make_mut(ids).push(id);
                }
            }
        });
    }
}

/// The references to a source resource, in the order of the source, with outputs last.
pub fn reads_of(id: ResourceId, cx: &Mapper<'_>) -> Rc<Vec<Read>> {
    cx.analysis(Index::of).reads.get(&id).cloned().unwrap_or_default()
}

pub fn is_read(id: ResourceId, attribute: &str, cx: &Mapper<'_>) -> bool {
    reads_of(id, cx).iter().any(|read| read.attribute == attribute)
}

/// The reference that `value` is, if it is to a source resource of this type.
pub fn reference_to<'a>(value: &'a Expr, type_name: &str, cx: &'a Mapper<'_>) -> Option<&'a Reference> {
    let Kind::Attribute(reference) = &cx.env.resolve(value).kind else { return None };
    let resource = cx.sources.get(&reference.resource)?;
    (cx.source.canonical(&resource.type_name) == type_name).then_some(reference)
}

/// The source resource of this type that `value` is an attribute of.
pub fn source_of(value: &Expr, type_name: &str, cx: &Mapper<'_>) -> Option<ResourceId> {
    Some(reference_to(value, type_name, cx)?.resource)
}

/// The resources of type `type_name` whose `property` refers to `target`.
pub fn referring(
    target: ResourceId,
    type_name: &str,
    property: &str,
    cx: &Mapper<'_>,
) -> Rc<Vec<ResourceId>> {
    if cx.sources_of(type_name).is_empty() {
        return Rc::default();
    }
    let key = (target, type_name.into(), property.into());
    cx.analysis(Index::of).referrers.get(&key).cloned().unwrap_or_default()
}
