//! Baidu COS, version 3. The format of 2019 is an early ROS, and is read as one.

mod call;
pub mod format_2019;
mod path;

use super::Reading;
use super::fields::{self, Fields};
use super::scope::Scope;
use crate::collections::HashSet;
use crate::ir::{
    Effect, Expr, Parameter, ParameterId, ParameterType, Resource, ResourceId, Stack, Text, Type,
};
use crate::report::{Code, Diagnostics};
use crate::route::Vocabulary;
use crate::source::{Node, Span};

const TYPES: [&str; 5] = ["String", "Number", "Boolean", "Object", "List"];

struct Reader<'a> {
    reading: Reading<'a>,
    diagnostics: &'a mut Diagnostics,
    stack: Stack,
    parameters: Scope<ParameterId>,
    resources: Scope<ResourceId>,
    counted: HashSet<ResourceId>,
    /// Within a resource that has a count, where `BCE::Index` is the number of the copy.
    has_copies: bool,
    /// Within a call that is already kept as written.
    is_within_verbatim: bool,
}

pub fn read(root: &Node, reading: Reading<'_>, diagnostics: &mut Diagnostics) -> Stack {
    let mut reader = Reader {
        reading,
        diagnostics,
        stack: Stack::new(Vocabulary::Cos),
        parameters: Scope::new("parameter"),
        resources: Scope::new("resource"),
        counted: HashSet::default(),
        has_copies: false,
        is_within_verbatim: false,
    };
    reader.template(root);
    reader.stack
}

impl Reader<'_> {
    fn template(&mut self, root: &Node) {
        let mut top = Fields::of(root, "a template", self.diagnostics);
        self.stack.description = top.keep("description", Effect::Spelling).and_then(|text| self.prose(text));
        // The service may well have these sections, but nothing shows their form.
        top.keep_all(&["conditions", "mappings", "outputs"], &Effect::Deployed);
        let [parameters, resources] =
            ["parameters", "resources"].map(|section| fields::entries(top.take(section), self.diagnostics));
        self.stack.notes = top.finish();

        for (name, node) in parameters {
            let parameter = self.parameter(name, node);
            self.declare(parameter);
        }
        let resources = self.resources.declare_all(resources, ResourceId::fresh, self.diagnostics);
        let has_count = |node: &Node| node.get("count").is_some_and(|count| !count.is_null());
        self.counted = resources.iter().filter(|(.., node)| has_count(node)).map(|(id, ..)| *id).collect();
        for (id, name, node) in resources {
            let resource = self.resource(name, node);
            self.stack.resources.insert(id, resource);
        }
    }

    fn declare(&mut self, parameter: Parameter) -> ParameterId {
        let id = ParameterId::fresh();
        self.parameters.declare(&parameter.name, id, parameter.span, self.diagnostics);
        self.stack.parameters.insert(id, parameter.into());
        id
    }

    fn prose(&mut self, node: &Node) -> Option<Text> {
        fields::text(node, self.diagnostics).map(Text::Plain)
    }

    fn parameter(&mut self, name: &str, node: &Node) -> Parameter {
        let mut keys = Fields::of(node, "a parameter", self.diagnostics);
        let ty = keys.keep("type", Effect::Spelling).or_else(|| keys.require("type", self.diagnostics));
        let ty = ty.map_or(Type::ANY, |written| self.parameter_type(written));
        let mut default = keys.take("defaultValue").map(fields::data);
        // Baidu's pages spell each of these two keys in two ways.
        let required = keys.take("required").or(keys.take("require"));
        let label = keys.take("label").or(keys.take("Label"));
        if let Some(flag) = required
            && !fields::flag(flag, self.diagnostics)
            && default.is_none()
        {
            self.caveat(
                flag.span,
                "what an optional parameter without a default gives is unknown; here it is null",
            );
            default = Some(Expr::null(flag.span));
        }
        let mut parameter = Parameter {
            default,
            label: label.and_then(|text| self.prose(text)),
            description: keys.take("description").and_then(|text| self.prose(text)),
            notes: keys.finish(),
            ..Parameter::new(name, ParameterType::Of(ty), node.span)
        };
        parameter.notes.extras.extend(required.map(|flag| fields::extra("required", flag, Effect::Spelling)));
        parameter
    }

    fn parameter_type(&mut self, written: &Node) -> Type {
        let name = written.to_text().unwrap_or_default();
        match name.as_str() {
            "String" => Type::STRING,
            "Number" => Type::NUMBER,
            "Boolean" => Type::BOOL,
            "Object" => Type::map(Type::ANY),
            "List" => Type::list(Type::ANY),
            _ => {
                let message = format!("`{name}` is not a parameter type");
                let error = self.diagnostics.add(Code::Malformed, written.span, message);
                error.help(format!("the types are {}", TYPES.join(", "))).suggest(&name, TYPES);
                Type::ANY
            }
        }
    }

    fn resource(&mut self, name: &str, node: &Node) -> Resource {
        let mut keys = Fields::of(node, "a resource", self.diagnostics);
        // One of Baidu's examples writes `Type` beside `properties`.
        let type_key = if node.get("Type").is_some() && node.get("type").is_none() { "Type" } else { "type" };
        let type_name =
            keys.require(type_key, self.diagnostics).and_then(|name| fields::text(name, self.diagnostics));
        let mut resource = Resource::new(name, type_name.unwrap_or_default(), node.span);
        self.has_copies = false;
        resource.count = keys.take("count").map(|count| self.count(count));
        self.has_copies = resource.count.is_some();
        for (property, value) in fields::entries(keys.take("properties"), self.diagnostics) {
            resource.set(property, self.expr(value));
        }
        for target in keys.keep("dependsOn", Effect::Spelling).map_or(&[][..], fields::items) {
            resource.depends_on.extend(self.dependencies(target));
        }
        keys.keep_all(&["condition", "deletionPolicy"], &Effect::Deployed);
        resource.notes = keys.finish();
        resource
    }

    fn count(&mut self, node: &Node) -> Expr {
        if node.as_map().is_some() {
            self.caveat(node.span, "COS is not known to take a `count` that is computed");
        }
        self.expr(node)
    }

    /// Warns that Baidu's pages do not show something, which matters only when it leaves COS.
    fn caveat(&mut self, span: Span, message: impl Into<String>) {
        self.reading.caveat(span, message, self.diagnostics);
    }
}
