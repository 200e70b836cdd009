//! Where one node is being lowered.

pub mod attributes;
pub mod choices;
pub mod forms;
pub mod inputs;
pub mod mapped;
pub mod search;

use super::attribute::{Attribute, Attributes};
use attributes::Readings;
use std::rc::Rc;

use super::fields::{ModelPart, Unwritten};
use super::link::Link;
use super::origin::{Origin, Origins};
use super::uses::Uses;
use crate::collections::{HashMap, HashSet, IndexSet};
use crate::ir::{Expr, Kind, ParameterId, Resource, ResourceId, Stack};
use crate::map::engine::Mapper;
use crate::map::engine::mapper::{EmittedResource, Repeat};
use crate::report::Code;
use crate::source::Span;
use crate::value::Value;

/// What the nodes of a stack have to agree on.
pub struct Memory {
    pub uses: Uses,
    pub origins: Rc<Origins>,
    /// As the source has them, before any parameter is given another meaning.
    pub defaults: HashMap<ParameterId, Value>,
    /// The names of the source's zones, in the order of their first use.
    pub zones: IndexSet<String>,
    pub lookups: HashSet<ResourceId>,
    pub readings: Readings,
    /// How many resources were emitted before those of the current node.
    pub node_start: usize,
}

impl Memory {
    pub fn new(uses: Uses, origins: Rc<Origins>, stack: &Stack) -> Self {
        let defaults =
            stack.parameters.iter().filter_map(|(id, input)| Some((*id, input.default_value()?))).collect();
        let (zones, lookups, readings) = Default::default();
        Self { uses, origins, defaults, zones, lookups, readings, node_start: 0 }
    }

    pub fn is_looked_up(&self, value: &Expr) -> bool {
        value.any(
            |node| matches!(&node.kind, Kind::Attribute(found) if self.lookups.contains(&found.resource)),
        )
    }
}

pub struct LowerContext<'s, 'm> {
    pub cx: &'s mut Mapper<'m>,
    pub memory: &'s mut Memory,
    pub repeat: Option<Repeat>,
    pub origin: &'s Origin,
    /// Tells a part of the node from its main resource.
    role: String,
    pub when: Option<Expr>,
}

impl<'s, 'm> LowerContext<'s, 'm> {
    pub fn new(
        origin: &'s Origin,
        repeat: Option<Repeat>,
        memory: &'s mut Memory,
        cx: &'s mut Mapper<'m>,
    ) -> Self {
        Self { cx, memory, repeat, origin, role: String::new(), when: None }
    }

    /// The site of a part of this one, which exists only `when`.
    pub fn part(&mut self, role: &str, when: Expr) -> LowerContext<'_, 'm> {
        let when =
            self.cx.env.simplify(self.when.clone().into_iter().fold(when, |inner, outer| outer.and(inner)));
        LowerContext {
            role: format!("{} {role}", self.role).trim().to_owned(),
            when: Some(when).filter(|when| when.as_bool() != Some(true)),
            ..LowerContext::new(self.origin, self.repeat.clone(), self.memory, self.cx)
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

    pub fn begin(&self, type_name: &str) -> Resource {
        let mut resource = self.cx.begin(self.origin.id, type_name, &self.role);
        self.when.iter().for_each(|when| resource.require(when.clone()));
        resource
    }

    pub fn emit(&mut self, mut resource: Resource) -> EmittedResource {
        // A look-up may answer differently tomorrow, which must not replace what was built today.
        let looked_up = resource.properties.iter().filter(|(_, value)| self.memory.is_looked_up(value));
        resource.set_once = looked_up.map(|(name, _)| name.to_string()).collect();
        let made = match &self.repeat {
            Some(repeat) => self.cx.emit_repeated(resource, repeat),
            None => self.cx.emit(resource),
        };
        // The main resource stands before its parts, even those that it needs.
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
        made
    }

    /// The resources of the current node so far, the main one first.
    pub fn emitted(&self) -> impl Iterator<Item = ResourceId> {
        let latest = self.cx.stack.resources[self.memory.node_start..].iter();
        latest.filter(|(_, resource)| resource.origin == Some(self.origin.id)).map(|(id, _)| *id)
    }

    /// Emits `resource`, whose `attributes` give the facts.
    pub fn emit_with(&mut self, resource: Resource, attributes: &[(Attribute, &str)]) -> Attributes {
        let made = self.emit(resource);
        attributes.iter().map(|(fact, attribute)| (*fact, made.attribute(attribute))).collect()
    }

    pub fn report(&mut self, code: Code, span: Span, message: impl Into<String>) {
        self.cx.diagnostics.add(code, span, message);
    }

    /// Reports the fields that a writer has left in `concept`.
    pub fn report_unwritten(&mut self, concept: &(impl ModelPart + ?Sized)) {
        for (what, span) in Unwritten::within(concept, self.span(), &self.cx.env) {
            self.report(
                Code::UnmappedProperty,
                span,
                format!("{what} cannot be written for {}", self.cx.target),
            );
        }
    }

    /// Reports a field that the target cannot say, if it is given.
    pub fn lose(&mut self, value: Option<Expr>, what: &str) {
        if let Some(value) = value.filter(|value| !value.is_nothing()) {
            let message = format!("{what} cannot be written for {}", self.cx.target);
            self.report(Code::UnmappedProperty, value.span, message);
        }
    }

    /// Reports a field that the target has no need of, if it is given.
    pub fn omit(&mut self, value: Option<Expr>, why: &str) {
        if let Some(value) = value.filter(|value| !value.is_nothing()) {
            self.report(Code::NoEffect, value.span, format!("this is left out: {why}"));
        }
    }
}
