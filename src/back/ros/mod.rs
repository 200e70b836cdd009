//! Alibaba ROS.

mod call;

use heck::ToUpperCamelCase;

use super::Written;
use super::document::{Members, Tree};
use super::namer::{Namer, Style};
use super::template::{Names, Naming, Print, alphanumeric};
use crate::collections::{IndexMap, IndexSet};
use crate::ir::{
    Kind, Limit, Local, LocalRole, Output, Parameter, ParameterType, Resource, ResourceRole, Shape, Stack,
    Text,
};
use crate::report::{Code, Diagnostics};
use crate::route::Format;

const STYLE: Style = Style {
    spell: |hint| alphanumeric(hint, str::to_upper_camel_case),
    separator: "",
    max_length: 255,
    reserved: &[],
};
const NAMING: Naming =
    Naming { parameter: STYLE, resource: STYLE, local: STYLE, output: STYLE, shares_namespace: true };

struct Printer<'a> {
    stack: &'a Stack,
    names: Names,
    diagnostics: &'a mut Diagnostics,
    /// Conditions and counts are worked out before `Fn::Sub` is available.
    is_early: bool,
}

pub fn write(stack: &Stack, format: Format, is_verbatim: bool, diagnostics: &mut Diagnostics) -> Written {
    if format == Format::Json {
        warn_of_numeric_keys(stack, diagnostics);
    }
    let names = Names::new(stack, (!is_verbatim).then_some(&NAMING), diagnostics);
    let mut printer = Printer { stack, names, diagnostics, is_early: false };
    let rendered = printer.template(is_verbatim).render(&stack.notes, format);
    printer.names.written(rendered)
}

/// ROS finds a key of a mapping without conversion.
fn warn_of_numeric_keys(stack: &Stack, diagnostics: &mut Diagnostics) {
    for mapping in stack.locals.values().filter(|local| local.role == LocalRole::Mapping) {
        let has_numeric_key = mapping.value.any(|node| match &node.kind {
            Kind::Map(entries) => entries.iter().any(|(key, _)| key.as_str().is_none()),
            _ => false,
        });
        if has_numeric_key {
            let message = format!(
                "JSON turns the numeric keys of `{}` into text, which a number will not find",
                mapping.name
            );
            diagnostics.add(Code::ApproximateValue, mapping.span, message).help("write YAML instead");
        }
    }
}

fn prose(text: &Option<Text>) -> Option<Tree> {
    Some(match text.as_ref()? {
        Text::Plain(text) => text.as_str().into(),
        Text::Translated(texts, _) => {
            Tree::map(texts.iter().map(|(tag, text)| (tag.as_str(), text.as_str().into())))
        }
    })
}

impl Printer<'_> {
    fn template(&mut self, is_verbatim: bool) -> Members {
        let stack = self.stack;
        let [mut parameters, mut mappings, mut conditions, mut locals, mut resources, mut outputs] =
            <[Members; 6]>::default();
        for (id, parameter) in &stack.parameters {
            let body = self.parameter(parameter);
            parameters.declare(&self.names.parameters[id], body, parameter.span, &parameter.notes);
        }
        for (id, local) in &stack.locals {
            let (section, body) = match local.role {
                LocalRole::Mapping => (&mut mappings, self.expr(&local.value)),
                LocalRole::Condition => (&mut conditions, self.early(|printer| printer.test(&local.value))),
                LocalRole::Value => (&mut locals, self.local(local).into()),
            };
            section.declare(&self.names.locals[id], body, local.span, &local.notes);
        }
        for (id, resource) in stack.resources.iter().filter(|(_, one)| one.role != ResourceRole::Implied) {
            let section = if resource.role == ResourceRole::Local { &mut locals } else { &mut resources };
            let body = self.resource(resource);
            section.declare(&self.names.resources[id], body, resource.span, &resource.notes);
        }
        for (position, output) in stack.outputs.iter().enumerate() {
            let body = self.output(output);
            outputs.declare(&self.names.outputs[position], body, output.span, &output.notes);
        }

        let mut top = Members::default();
        top.set("ROSTemplateFormatVersion", "2015-09-01");
        top.set_some("Description", prose(&stack.description));
        top.set_filled("Parameters", parameters);
        top.set_filled("Mappings", mappings);
        top.set_filled("Conditions", conditions);
        // Rules that were read from ROS come back whole, among the extras.
        if !is_verbatim {
            top.set_filled("Rules", self.early(Self::rules));
        }
        top.set_filled("Locals", locals);
        top.set_filled("Resources", resources);
        top.set_filled("Outputs", outputs);
        top
    }

    fn early(&mut self, print: impl FnOnce(&mut Self) -> Tree) -> Tree {
        self.is_early = true;
        let printed = print(self);
        self.is_early = false;
        printed
    }

    fn parameter(&mut self, parameter: &Parameter) -> Members {
        let mut keys = Members::default();
        let type_name = match parameter.value_type().shape {
            _ if parameter.ty == ParameterType::CommaSeparated => "CommaDelimitedList",
            Shape::String => "String",
            Shape::Integer | Shape::Number => "Number",
            Shape::Bool => "Boolean",
            _ => "Json",
        };
        keys.set("Type", type_name);
        keys.set_some("Label", prose(&parameter.label));
        keys.set_some("Description", prose(&parameter.description));
        keys.set_some("Default", parameter.default.as_ref().map(|default| self.expr(default)));
        keys.set_some("NoEcho", parameter.is_secret.then_some(true));
        for constraint in &parameter.constraints {
            match constraint.limit.clone() {
                Limit::OneOf(values) => keys.set("AllowedValues", values),
                Limit::Pattern(pattern) => keys.set("AllowedPattern", pattern),
                Limit::MinLength(length) => keys.set("MinLength", length),
                Limit::MaxLength(length) => keys.set("MaxLength", length),
                Limit::AtLeast(bound) => keys.set("MinValue", bound),
                Limit::AtMost(bound) => keys.set("MaxValue", bound),
                // Legalizing makes rules of these.
                Limit::NoneOf(_) | Limit::Above(_) | Limit::Below(_) => {}
            }
        }
        keys.set_some("ConstraintDescription", prose(&parameter.violation));
        keys.with_extras(&parameter.notes)
    }

    fn local(&mut self, local: &Local) -> Members {
        let mut keys = Members::default();
        keys.set("Value", self.expr(&local.value));
        keys.with_extras(&local.notes)
    }

    fn rules(&mut self) -> Tree {
        let mut rules = IndexMap::<_, Vec<Tree>>::default();
        for assertion in &self.stack.assertions {
            let mut keys = Members::default();
            keys.set("Assert", self.test(&assertion.holds));
            keys.set_some("AssertDescription", prose(&assertion.message));
            rules.entry(&assertion.name).or_default().push(keys.into());
        }
        let mut namer = Namer::default();
        Tree::map(rules.into_iter().map(|(name, assertions)| {
            (namer.name(&STYLE, name, "rule"), Tree::call("Assertions", Tree::List(assertions)))
        }))
    }

    fn resource(&mut self, resource: &Resource) -> Members {
        let mut keys = Members::default();
        keys.set("Type", resource.type_name.as_str());
        keys.set_some("Condition", resource.condition.as_ref().map(|condition| self.test(condition)));
        keys.set_some(
            "Count",
            resource.count.as_ref().map(|count| self.early(|printer| printer.expr(count))),
        );
        keys.set_filled("DependsOn", self.dependencies(resource));
        keys.set_filled("Properties", self.properties(resource));
        let is_retained = resource.retain.as_ref().is_some_and(|retain| retain.as_bool() == Some(true));
        keys.set_some("DeletionPolicy", is_retained.then_some("Retain"));
        keys.with_extras(&resource.notes)
    }

    /// Waiting for every copy, where the one to wait for is computed, changes nothing but the order.
    fn dependencies(&self, resource: &Resource) -> Tree {
        let names = resource.depends_on.iter().map(|dependency| {
            let name = &self.names.resources[&dependency.resource];
            let copy = dependency.copy.as_ref().and_then(|copy| copy.as_integer());
            copy.map_or_else(|| name.clone(), |copy| format!("{name}[{copy}]"))
        });
        names.collect::<IndexSet<_>>().into_iter().map(Tree::from).collect()
    }

    fn output(&mut self, output: &Output) -> Members {
        let mut keys = Members::default();
        keys.set_some("Description", prose(&output.description));
        keys.set_some("Condition", output.condition.as_ref().map(|condition| self.test(condition)));
        keys.set_some("NoEcho", output.is_secret.then_some(true));
        keys.set("Value", self.expr(&output.value));
        keys.with_extras(&output.notes)
    }
}
