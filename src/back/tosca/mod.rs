//! Huawei AOS.

mod call;
mod requirements;

use heck::ToKebabCase;

use super::Written;
use super::document::Members;
use super::namer::{Style, ascii_words};
use super::template::{Names, Naming, Print};
use crate::ir::{Limit, LocalRole, Output, Parameter, Resource, ResourceRole, Shape, Stack, Text};
use crate::report::Diagnostics;
use crate::route::Format;

const MAX_INPUT_NAME: usize = 20;

const fn style(max_length: usize) -> Style {
    Style { spell: |hint| ascii_words(hint).to_kebab_case(), separator: "-", max_length, reserved: &[] }
}

/// An output whose name is a little too long gives up its hyphens, so that it keeps all its words.
const OUTPUT: Style = Style {
    spell: |hint| {
        let name = ascii_words(hint).to_kebab_case();
        let letters = name.replace('-', "");
        if name.len() > MAX_INPUT_NAME && letters.len() <= MAX_INPUT_NAME { letters } else { name }
    },
    ..style(MAX_INPUT_NAME)
};

const NAMING: Naming = Naming {
    parameter: style(MAX_INPUT_NAME),
    resource: style(48),
    local: style(64),
    output: OUTPUT,
    shares_namespace: false,
};

struct Printer<'a> {
    stack: &'a Stack,
    names: Names,
    is_verbatim: bool,
    diagnostics: &'a mut Diagnostics,
}

pub fn write(stack: &Stack, format: Format, is_verbatim: bool, diagnostics: &mut Diagnostics) -> Written {
    let names = Names::new(stack, (!is_verbatim).then_some(&NAMING), diagnostics);
    let mut printer = Printer { stack, names, is_verbatim, diagnostics };
    let rendered = printer.template().render(&stack.notes, format);
    printer.names.written(rendered)
}

fn prose(text: &Option<Text>) -> Option<String> {
    Some(match text.as_ref()? {
        text if let (Some(chinese), Some(english)) = (text.in_language("zh-cn"), text.in_language("en")) => {
            format!("{chinese}##{english}")
        }
        text => text.preferred().to_owned(),
    })
}

impl Printer<'_> {
    fn template(&mut self) -> Members {
        let stack = self.stack;
        let [mut inputs, mut mappings, mut conditions, mut nodes, mut policies, mut outputs] =
            <[Members; 6]>::default();
        for (id, parameter) in &stack.parameters {
            let body = self.input(parameter);
            inputs.declare(&self.names.parameters[id], body, parameter.span, &parameter.notes);
        }
        for (id, local) in &stack.locals {
            let (section, body) = match local.role {
                LocalRole::Mapping => (&mut mappings, self.expr(&local.value)),
                _ => (&mut conditions, self.test(&local.value)),
            };
            section.declare(&self.names.locals[id], body, local.span, &local.notes);
        }
        for (id, resource) in &stack.resources {
            let section = if resource.role == ResourceRole::Policy { &mut policies } else { &mut nodes };
            let body = self.element(resource);
            section.declare(&self.names.resources[id], body, resource.span, &resource.notes);
        }
        for (position, output) in stack.outputs.iter().enumerate() {
            let body = self.output(output);
            outputs.declare(&self.names.outputs[position], body, output.span, &output.notes);
        }

        let mut top = Members::default();
        let is_white_label =
            stack.resources.values().any(|resource| resource.type_name.starts_with("Cloud."));
        let version =
            if is_white_label { "cloud_tosca_version_1_0" } else { "huaweicloud_tosca_version_1_0" };
        top.set("tosca_definitions_version", version);
        top.set_some("description", prose(&stack.description));
        top.set_filled("inputs", inputs);
        top.set_filled("mappings", mappings);
        top.set_filled("conditions", conditions);
        top.set("node_templates", nodes);
        top.set_filled("policies", policies);
        top.set_filled("outputs", outputs);
        top
    }

    fn input(&mut self, parameter: &Parameter) -> Members {
        let mut keys = Members::default().with_extras(&parameter.notes);
        // What inference found out about an input is not written back to the template it came from.
        if !self.is_verbatim {
            let type_name = match parameter.value_type().shape {
                Shape::String => Some("string"),
                Shape::Integer => Some("integer"),
                Shape::Number => Some("float"),
                Shape::Bool => Some("boolean"),
                _ => None,
            };
            keys.set_some("type", type_name);
            keys.set_some("description", prose(&parameter.description));
            // The type `password` hands cipher text to all but a few properties.
            keys.set_some("invisible", parameter.is_secret.then_some(true));
            keys.set_filled("constraints", constraints(parameter));
        }
        keys.set_some("default", parameter.default.as_ref().map(|default| self.expr(default)));
        keys
    }

    fn element(&mut self, resource: &Resource) -> Members {
        let mut keys = Members::default();
        keys.set("type", resource.type_name.as_str());
        keys.set_some("condition", resource.condition.as_ref().map(|condition| self.test(condition)));
        keys.set_filled("properties", self.properties(resource));
        if resource.role == ResourceRole::Policy {
            let targets =
                resource.depends_on.iter().map(|target| self.names.resources[&target.resource].as_str());
            keys.set("targets", targets.collect::<Vec<_>>());
        } else if !self.is_verbatim {
            keys.set_filled("requirements", self.requirements(resource));
        }
        keys.with_extras(&resource.notes)
    }

    fn output(&mut self, output: &Output) -> Members {
        let mut keys = Members::default();
        keys.set_some("description", prose(&output.description));
        keys.set("value", self.expr(&output.value));
        keys.with_extras(&output.notes)
    }
}

fn constraints(parameter: &Parameter) -> Members {
    let mut keys = Members::default();
    for constraint in &parameter.constraints {
        match constraint.limit.clone() {
            Limit::OneOf(values) => keys.set("valid_values", values),
            Limit::NoneOf(values) => keys.set("invalid_values", values),
            Limit::Pattern(pattern) => keys.set("regex", pattern),
            Limit::MinLength(length) => keys.set("min_length", length),
            Limit::MaxLength(length) => keys.set("max_length", length),
            Limit::AtLeast(bound) => keys.set("greater_or_equal", bound),
            Limit::AtMost(bound) => keys.set("less_or_equal", bound),
            Limit::Above(bound) => keys.set("greater_than", bound),
            Limit::Below(bound) => keys.set("less_than", bound),
        }
    }
    keys
}
