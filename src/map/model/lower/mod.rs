//! What writers use to lower the model to target resources.

pub mod attributes;
pub mod choices;
pub mod inputs;
pub mod search;
pub mod value_map;
pub mod values;

use std::rc::Rc;

use attributes::AttributeTable;

use super::attribute::{Attribute, Attributes};
use super::fields::Leftover;
use super::fields::{ModelPart, Unwritten};
use super::link::Link;
use super::origin::{Origin, Origins};
use super::uses::Uses;
use crate::collections::{HashMap, HashSet, IndexSet};
use crate::ir::{Expr, Kind, ParameterId, Resource, ResourceId, Stack};
use crate::map::engine::{EmittedResource, Mapper, Repeat};
use crate::report::Code;
use crate::source::Span;
use crate::value::Value;

/// Arguments for the main resource of a node that belongs to another service, so that the other service
/// need not know of them. [`Model::extend`](crate::map::model::Model::extend) adds one.
pub trait Extension: ModelPart {
    /// Sets the arguments just before `resource` is emitted. Like a writer, it takes the fields that it
    /// writes, and the others are reported.
    fn apply(&mut self, resource: &mut Resource, out: &mut LowerContext);
}

/// The extensions of each node, by its origin.
pub type Extensions = HashMap<ResourceId, Vec<Box<dyn Extension>>>;

/// The state that all nodes of a stack share while they are lowered.
pub struct LowerState {
    pub uses: Uses,
    pub origins: Rc<Origins>,
    /// The parameters' defaults in the source, before any is redeclared for the target.
    pub defaults: HashMap<ParameterId, Value>,
    /// The names of the source's zones, in the order of their first use.
    pub zones: IndexSet<String>,
    /// The data sources that find a cloud-specific value, such as an image.
    pub lookups: HashSet<ResourceId>,
    pub attributes: AttributeTable,
    /// Those that have not been applied yet.
    pub extensions: Extensions,
    /// How many resources were emitted before those of the current node.
    pub node_start: usize,
}

impl LowerState {
    pub fn new(uses: Uses, origins: Rc<Origins>, stack: &Stack) -> Self {
        let defaults =
            stack.parameters.iter().filter_map(|(id, input)| Some((*id, input.default_value()?))).collect();
        let (zones, lookups, attributes, extensions) = Default::default();
        Self { uses, origins, defaults, zones, lookups, attributes, extensions, node_start: 0 }
    }

    pub fn is_looked_up(&self, value: &Expr) -> bool {
        value.any(
            |node| matches!(&node.kind, Kind::Attribute(found) if self.lookups.contains(&found.resource)),
        )
    }
}

/// The context in which one node, or a part of one, is written. Writers take it as `out`.
pub struct LowerContext<'s, 'm> {
    pub cx: &'s mut Mapper<'m>,
    pub state: &'s mut LowerState,
    /// Every resource that is emitted is repeated in this way.
    pub repeat: Option<Repeat>,
    pub origin: &'s Origin,
    /// The suffix of the names of this part's resources; empty for the node's main resource.
    role: String,
    /// The condition of this part, in addition to the origin's.
    pub when: Option<Expr>,
}

impl<'s, 'm> LowerContext<'s, 'm> {
    pub fn new(
        origin: &'s Origin,
        repeat: Option<Repeat>,
        state: &'s mut LowerState,
        cx: &'s mut Mapper<'m>,
    ) -> Self {
        Self { cx, state, repeat, origin, role: String::new(), when: None }
    }

    /// The context for a secondary resource that is named by `role` and exists only `when`.
    pub fn part(&mut self, role: &str, when: Expr) -> LowerContext<'_, 'm> {
        let when =
            self.cx.env.simplify(self.when.clone().into_iter().fold(when, |inner, outer| outer.and(inner)));
        LowerContext {
            role: format!("{} {role}", self.role).trim().to_owned(),
            when: Some(when).filter(|when| when.as_bool() != Some(true)),
            ..LowerContext::new(self.origin, self.repeat.clone(), self.state, self.cx)
        }
    }

    pub fn span(&self) -> Span {
        self.origin.span
    }

    pub fn literal(&self, value: impl Into<Value>) -> Expr {
        Expr::literal(value, self.span())
    }

    pub fn is_in_stack(&self, link: Option<&Link>) -> bool {
        link.is_some_and(|link| link.reference(&self.cx.env).is_some())
    }

    /// A new resource, with the name, condition, count and dependencies of this context.
    pub fn begin(&self, type_name: &str) -> Resource {
        let mut resource = self.origin.begin(type_name, &self.role);
        self.when.iter().for_each(|when| resource.require(when.clone()));
        resource
    }

    pub fn emit(&mut self, mut resource: Resource) -> EmittedResource {
        if self.role.is_empty() {
            for mut extension in self.state.extensions.remove(&self.origin.id).unwrap_or_default() {
                extension.apply(&mut resource, self);
                self.report_unwritten(&*extension);
            }
        }
        // A look-up may answer differently tomorrow, which must not replace what was built today.
        let looked_up = resource
            .properties
            .iter()
            .filter(|(_, value)| self.state.is_looked_up(value) || self.is_from_zones(value));
        resource.set_once = looked_up.map(|(name, _)| name.to_string()).collect();
        let emitted = match &self.repeat {
            Some(repeat) => self.cx.emit_repeated(resource, repeat),
            None => self.cx.emit(resource),
        };
        // The main resource is listed before its secondary ones, even those that it needs.
        let resources = &mut self.cx.stack.resources;
        let latest = resources
            .values()
            .enumerate()
            .rev()
            .take_while(|(_, other)| other.origin.is_none_or(|origin| origin == self.origin.id));
        if self.role.is_empty()
            && let Some((first, _)) = latest.filter(|(_, other)| other.origin.is_some()).last()
        {
            resources.move_index(resources.len() - 1, first);
        }
        emitted
    }

    /// The resources of the current node so far, the main one first.
    pub fn emitted(&self) -> impl Iterator<Item = ResourceId> {
        let latest = self.cx.stack.resources[self.state.node_start..].iter();
        latest.filter(|(_, resource)| resource.origin == Some(self.origin.id)).map(|(id, _)| *id)
    }

    /// Emits `resource`. `attributes` has the target's name for each attribute of the model.
    pub fn emit_with(&mut self, resource: Resource, attributes: &[(Attribute, &str)]) -> Attributes {
        let emitted = self.emit(resource);
        attributes.iter().map(|(wanted, attribute)| (*wanted, emitted.attribute(attribute))).collect()
    }

    pub fn report(&mut self, code: Code, span: Span, message: impl Into<String>) {
        self.cx.diagnostics.add(code, span, message);
    }

    /// Reports the fields that a writer has left in `concept`.
    pub fn report_unwritten(&mut self, concept: &(impl ModelPart + ?Sized)) {
        for Leftover { what, span, is_off } in Unwritten::within(concept, self.span(), &self.cx.env) {
            let message = format!("{what} cannot be written for {}", self.cx.target);
            if !is_off.is_some_and(|is_off| self.cx.insist_on(is_off, self.origin.id, &message)) {
                self.report(Code::UnmappedProperty, span, message);
            }
        }
    }

    /// Notes a value that the target does not need, if it is given.
    pub fn omit(&mut self, value: Option<Expr>, why: &str) {
        if let Some(value) = value.filter(|value| !value.is_nothing()) {
            self.report(Code::NoEffect, value.span, format!("this is left out: {why}"));
        }
    }
}
