//! The model of a stack: its nodes, and what passes keep beside them.

use std::any::Any;
use std::rc::Rc;

use super::attribute::{Attribute, Attributes, Cardinality, Export};
use super::each::Each;
use super::fields::ModelPart;
use super::link::Link;
use super::location::Location;
use super::lower::{Extension, Extensions, LowerContext};
use super::merge::Merge;
use super::origin::Origins;
use super::uses::Uses;
use crate::collections::HashSet;
use crate::ir::ResourceId;
use crate::map::engine::merge::Copies;
use crate::map::engine::{Mapper, Repeat};
use crate::pass::Env;
use crate::report::Code;
use crate::source::Span;

/// What one resource is, in the terms of no cloud: a server, a NAT rule, a DNS zone.
pub trait Concept: ModelPart + Any {
    /// Emits it with the target's writer, which takes the fields that it writes. Gives `None` if the
    /// target has no type for it, which is the default for a concept that a pass merges into another.
    fn lower(&mut self, _out: &mut LowerContext) -> Option<Attributes> {
        None
    }

    /// Lowers it, and reports the fields that the writer left.
    fn write(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        let attributes = self.lower(out)?;
        // A writer that refuses the whole node has reported that itself.
        if !attributes.is_empty() || out.emitted().next().is_some() {
            out.report_unwritten(self);
        }
        Some(attributes)
    }

    /// For what lies in a subnet, so that its zone can be worked out.
    fn location(&mut self) -> Option<Location<'_>> {
        None
    }

    /// For what is in security groups: the list of those, and its network.
    fn membership(&self) -> Option<(&Link, Option<&Link>)> {
        None
    }
}

#[derive(Default)]
pub struct Model {
    /// In the order of their origins, which is the source's.
    pub nodes: Vec<Node>,
    pub origins: Rc<Origins>,
    pub uses: Uses,
    pub merges: Vec<Merge>,
    pub extensions: Extensions,
    /// Dependencies that only the result has, each as (node, what it needs): a listener needs its members.
    pub new_dependencies: Vec<(ResourceId, ResourceId)>,
    /// Further concepts of some origins, which are written after all nodes and have no attributes.
    pub appended: Vec<(ResourceId, Box<dyn Concept>)>,
    /// A `Vec<T>` for each `T` of [`Self::entries`].
    lists: Vec<Box<dyn Any>>,
}

/// What one source resource has become.
pub struct Node {
    /// The key of its name, condition, count and dependencies in [`Model::origins`].
    pub origin: ResourceId,
    pub concept: Box<dyn Concept>,
    /// Repetition within each copy of the origin.
    pub repeat: Option<Repeat>,
    pub exports: &'static [Export],
}

impl Node {
    pub fn is<T: Concept>(&self) -> bool {
        self.get::<T>().is_some()
    }

    pub fn get<T: Concept>(&self) -> Option<&T> {
        (&*self.concept as &dyn Any).downcast_ref()
    }

    pub fn get_mut<T: Concept>(&mut self) -> Option<&mut T> {
        (&mut *self.concept as &mut dyn Any).downcast_mut()
    }

    /// The cardinality of the source's attribute `name`, if that gives `attribute`.
    pub fn cardinality_of(&self, name: &str, attribute: Attribute) -> Option<Cardinality> {
        self.exports.iter().find(|export| (export.0, export.1) == (name, attribute)).map(|export| export.2)
    }
}

impl Model {
    pub fn new(origins: Origins, uses: Uses) -> Self {
        Self { origins: Rc::new(origins), uses, ..Self::default() }
    }

    fn position(&self, origin: ResourceId) -> Option<usize> {
        let position = self.nodes.partition_point(|node| node.origin < origin);
        (self.nodes.get(position)?.origin == origin).then_some(position)
    }

    pub fn node(&self, origin: ResourceId) -> Option<&Node> {
        Some(&self.nodes[self.position(origin)?])
    }

    pub fn node_mut(&mut self, origin: ResourceId) -> Option<&mut Node> {
        let position = self.position(origin)?;
        Some(&mut self.nodes[position])
    }

    /// The concept of `origin`, if it is a `T`.
    pub fn get<T: Concept>(&self, origin: ResourceId) -> Option<&T> {
        self.node(origin)?.get()
    }

    pub fn get_mut<T: Concept>(&mut self, origin: ResourceId) -> Option<&mut T> {
        self.node_mut(origin)?.get_mut()
    }

    pub fn replace(&mut self, origin: ResourceId, concept: impl Concept) {
        if let Some(node) = self.node_mut(origin) {
            node.concept = Box::new(concept);
        }
    }

    /// The `T` that `link` is a plain reference to.
    pub fn follow<T: Concept>(&self, link: &Link, env: &Env) -> Option<&T> {
        self.get(link.reference(env)?.resource)
    }

    pub fn all<T: Concept>(&self) -> impl Iterator<Item = (ResourceId, &T)> {
        self.nodes.iter().filter_map(|node| Some((node.origin, node.get()?)))
    }

    pub fn all_mut<T: Concept>(&mut self) -> impl Iterator<Item = (ResourceId, &mut T)> {
        self.nodes.iter_mut().filter_map(|node| Some((node.origin, node.get_mut()?)))
    }

    /// The origins of all `T`, for a loop that changes the model.
    pub fn ids<T: Concept>(&self) -> Vec<ResourceId> {
        self.all::<T>().map(|(origin, _)| origin).collect()
    }

    /// Takes all `T` out of the model, each with its origin and exports.
    pub fn extract<T: Concept>(&mut self) -> Vec<(ResourceId, T, &'static [Export])> {
        let nodes = self.nodes.extract_if(.., |node| node.is::<T>());
        let unbox = |Node { origin, concept, exports, .. }| {
            Some((origin, *(concept as Box<dyn Any>).downcast().ok()?, exports))
        };
        nodes.filter_map(unbox).collect()
    }

    /// A list that belongs to no one node, such as the rules of all firewalls. There is one for each
    /// type. The service that defines the type reads it, and any other may add to it.
    pub fn entries<T: 'static>(&self) -> &[T] {
        self.lists.iter().find_map(|list| list.downcast_ref::<Vec<T>>()).map_or(&[], Vec::as_slice)
    }

    pub fn entries_mut<T: 'static>(&mut self) -> &mut Vec<T> {
        if !self.lists.iter().any(|list| list.is::<Vec<T>>()) {
            self.lists.push(Box::new(Vec::<T>::new()));
        }
        self.lists.iter_mut().find_map(|list| list.downcast_mut()).expect("it has just been added")
    }

    pub fn append(&mut self, origin: ResourceId, concept: impl Concept) {
        self.appended.push((origin, Box::new(concept)));
    }

    /// The resource that `child` names by `link`, and how their copies line up. `None` if they do
    /// not, so that the child cannot become part of it.
    pub fn parent(&self, child: ResourceId, link: &Link, env: &Env) -> Option<(ResourceId, Copies)> {
        let reference = link.reference(env)?;
        let (child, parent) = (&self.origins[&child], self.origins.get(&reference.resource)?);
        Some((parent.id, Copies::of(child.count.as_ref(), parent.count.as_ref(), reference)?))
    }

    pub fn extend(&mut self, origin: ResourceId, extension: impl Extension + 'static) {
        self.extensions.entry(origin).or_default().push(Box::new(extension));
    }

    pub fn merge(&mut self, merge: Merge) {
        self.merges.push(merge);
    }

    /// A link to a node, for use within its own resources.
    pub fn own_link(&self, origin: ResourceId, span: Span) -> Option<Link> {
        let is_id = |export: &&Export| (export.1, export.2) == (Attribute::Id, Cardinality::First);
        let (id, ..) = self.node(origin)?.exports.iter().find(is_id)?;
        Some(self.origins[&origin].link(id, span))
    }

    /// A link to every copy of a node.
    pub fn each_copy(&self, origin: ResourceId, span: Span) -> Option<Each<Link>> {
        Some(Each::one(self.own_link(origin, span)?.0).across(&self.origins[&origin])?.map(Link))
    }
}

/// Nodes to remove from the model, collected so that one pass over it removes them all.
#[derive(Default)]
pub struct Removals(HashSet<ResourceId>);

impl Removals {
    /// A node that has become part of another.
    pub fn merged(&mut self, origin: ResourceId) {
        self.0.insert(origin);
    }

    /// A node that is lost. `why` completes "it is dropped: ...".
    pub fn lost(&mut self, origin: ResourceId, code: Code, why: &str, cx: &mut Mapper) {
        if self.0.insert(origin) {
            cx.report_dropped(origin, code, why);
        }
    }

    pub fn apply(self, model: &mut Model) {
        model.nodes.retain(|node| !self.0.contains(&node.origin));
    }
}
