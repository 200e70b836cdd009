//! Baidu COS, version 3.

use heck::{ToLowerCamelCase, ToSnakeCase};

use super::Written;
use super::document::{Members, Tree};
use super::namer::{Style, ascii_words};
use super::template::{Names, Naming, Print, alphanumeric};
use crate::ir::{Expr, Kind, Parameter, Reference, Resource, ResourceId, Shape, Stack, Text};
use crate::report::Diagnostics;
use crate::route::Format;

const WORD: Style = Style {
    spell: |hint| alphanumeric(hint, str::to_lower_camel_case),
    separator: "",
    max_length: 255,
    reserved: &[],
};
const NAMING: Naming = Naming {
    parameter: WORD,
    resource: Style { spell: |hint| ascii_words(hint).to_snake_case(), separator: "_", ..WORD },
    local: WORD,
    output: WORD,
    shares_namespace: true,
};

struct Printer<'a> {
    names: Names,
    is_verbatim: bool,
    diagnostics: &'a mut Diagnostics,
}

pub fn write(stack: &Stack, format: Format, is_verbatim: bool, diagnostics: &mut Diagnostics) -> Written {
    let names = Names::new(stack, (!is_verbatim).then_some(&NAMING), diagnostics);
    let mut printer = Printer { names, is_verbatim, diagnostics };
    let [mut parameters, mut resources, mut top] = <[Members; 3]>::default();
    for (id, parameter) in &stack.parameters {
        // A declaration that was read leaves at least its type among the extras.
        let is_undeclared = is_verbatim && parameter.notes.extras.is_empty() && parameter.default.is_none();
        if !is_undeclared {
            let body = printer.parameter(parameter);
            parameters.declare(&printer.names.parameters[id], body, parameter.span, &parameter.notes);
        }
    }
    for (id, resource) in &stack.resources {
        let body = printer.resource(resource);
        resources.declare(&printer.names.resources[id], body, resource.span, &resource.notes);
    }
    top.set_filled("parameters", parameters);
    top.set("resources", resources);
    printer.names.written(top.render(&stack.notes, format))
}

impl Printer<'_> {
    fn parameter(&mut self, parameter: &Parameter) -> Members {
        let mut keys = Members::default();
        let default = parameter.default.as_ref().filter(|default| !default.is_nothing());
        let type_name = match parameter.value_type().shape {
            Shape::Integer | Shape::Number => "Number",
            Shape::Bool => "Boolean",
            Shape::List(_) => "List",
            Shape::Map(_) | Shape::Record(_) => "Object",
            _ => "String",
        };
        keys.set("type", type_name);
        keys.set_some("label", parameter.label.as_ref().map(Text::preferred));
        keys.set_some("description", parameter.description.as_ref().map(Text::preferred));
        keys.set_some("defaultValue", default.map(|default| self.expr(default)));
        // What leaving it out means is unknown, and Baidu's examples set it beside a default too.
        keys.set_some("required", (!self.is_verbatim).then_some(true));
        keys.with_extras(&parameter.notes)
    }

    fn resource(&mut self, resource: &Resource) -> Members {
        let mut keys = Members::default();
        keys.set("type", resource.type_name.as_str());
        keys.set_some("count", resource.count.as_ref().map(|count| self.expr(count)));
        keys.set_filled("properties", self.properties(resource));
        let after = resource.depends_on.iter().filter_map(|on| self.address(on.resource, on.copy.as_ref()));
        keys.set_filled("dependsOn", after.collect::<Vec<_>>());
        keys.with_extras(&resource.notes)
    }

    fn address(&self, resource: ResourceId, copy: Option<&Expr>) -> Option<String> {
        let name = &self.names.resources[&resource];
        Some(match copy {
            None => name.clone(),
            Some(copy) if copy.kind == Kind::CopyIndex => format!("{name}[BCE::Index]"),
            Some(copy) => format!("{name}[{}]", copy.as_integer()?),
        })
    }
}

impl Print for Printer<'_> {
    fn call(&mut self, expr: &Expr) -> Option<Tree> {
        let path = match &expr.kind {
            Kind::Parameter(id) => self.names.parameters[id].clone(),
            Kind::Attribute(reference) => {
                let resource = self.address(reference.resource, reference.copy.as_ref())?;
                match reference.attribute.as_str() {
                    Reference::IDENTITY => resource,
                    attribute => format!("{resource}.{attribute}"),
                }
            }
            _ => return None,
        };
        Some(Tree::call("Ref", path))
    }

    fn diagnostics(&mut self) -> &mut Diagnostics {
        self.diagnostics
    }
}
