//! Alibaba ROS, and the COS format of 2019, which is an early ROS under other type names.

mod calculate;
mod call;
mod collections;
mod jq;
mod parameter;
mod reference;
mod serverless;
mod text;

pub use call::function_names;
pub use reference::context_named;

use super::Reading;
use super::fields::{self, Fields};
use super::function::Expansion;
use super::scope::Scope;
use crate::collections::{HashMap, HashSet};
use crate::ir::{
    Assertion, Dependency, Effect, Expr, Kind, Local, LocalId, LocalRole, Op, Operands, Output, ParameterId,
    Resource, ResourceId, ResourceRole, Stack, Text,
};
use crate::report::{Code, Diagnostics, Severity};
use crate::route::Vocabulary;
use crate::source::{Node, Span};

const VERSION: &str = "2015-09-01";

#[derive(Clone, Copy, PartialEq)]
pub enum Flavor {
    Ros,
    Cos2019,
}

/// What `Ref` can name.
#[derive(Clone, Copy)]
enum Named {
    Parameter(ParameterId),
    Local(LocalId),
    Resource(ResourceId),
}

struct Reader<'a> {
    flavor: Flavor,
    reading: Reading<'a>,
    diagnostics: &'a mut Diagnostics,
    stack: Stack,
    names: Scope<Named>,
    conditions: Scope<LocalId>,
    mappings: Scope<LocalId>,
    counted: HashSet<ResourceId>,
    /// Parameters that name an entry of the parameter store, and whether it is a secret one.
    stored: HashMap<ParameterId, bool>,
    /// Within a call that is already kept as written.
    is_within_verbatim: bool,
    expansion: Expansion,
    /// Those of the call that is being read.
    operands: Operands,
}

pub fn read(root: &Node, flavor: Flavor, reading: Reading<'_>, diagnostics: &mut Diagnostics) -> Stack {
    let mut reader = Reader {
        flavor,
        reading,
        diagnostics,
        stack: Stack::new(if flavor == Flavor::Ros { Vocabulary::Ros } else { Vocabulary::Cos2019 }),
        names: Scope::new("parameter or resource"),
        conditions: Scope::new("condition"),
        mappings: Scope::new("mapping"),
        counted: HashSet::default(),
        stored: HashMap::default(),
        is_within_verbatim: false,
        expansion: Expansion::default(),
        operands: Operands::default(),
    };
    match serverless::expand(root, reading.cloud).filter(|_| flavor == Flavor::Ros) {
        Some(expanded) if reading.is_verbatim => reader.template(root, &expanded.implied),
        Some(expanded) => {
            reader.diagnostics.append(
                expanded
                    .diagnostics
                    .into_iter()
                    .filter(|found| reading.cloud.is_some() || found.code.severity() == Severity::Error),
            );
            reader.template(&expanded.root, &[]);
        }
        None => reader.template(root, &[]),
    }
    reader.stack
}

pub fn check_version(version: &Node, diagnostics: &mut Diagnostics) {
    if version.as_str() != Some(VERSION) {
        let message = format!("ROS documents only the format version {VERSION}, so this is read as that");
        diagnostics.add(Code::Unconfirmed, version.span, message);
    }
}

fn is_lookup(local: &Node) -> bool {
    local.get("Type").and_then(Node::as_str).is_some_and(|name| name.starts_with("DATASOURCE::"))
}

impl Reader<'_> {
    /// `implied` are the resources that the macros of `root` stand for.
    fn template(&mut self, root: &Node, implied: &[Resource]) {
        let mut top =
            Fields::of(root, "a template", self.diagnostics).keeping_values(self.reading.is_verbatim);
        if self.flavor != Flavor::Ros {
            top.take("COSTemplateFormatVersion");
        } else if let Some(version) = top.take("ROSTemplateFormatVersion") {
            check_version(version, self.diagnostics);
        }
        top.keep("Metadata", Effect::Cosmetic);
        top.keep_all(&["Transform", "Workspace"], &Effect::Deployed);
        self.stack.description = top.take("Description").and_then(|node| self.prose(node));
        let rules = fields::entries(top.keep("Rules", Effect::Spelling), self.diagnostics);
        let [parameters, mappings, conditions, locals, resources, outputs] =
            ["Parameters", "Mappings", "Conditions", "Locals", "Resources", "Outputs"]
                .map(|section| fields::entries(top.take(section), self.diagnostics));
        self.stack.notes = top.finish();

        for (name, node) in parameters {
            self.parameter(name, node);
        }
        self.mappings.declare_mappings(mappings, &mut self.stack, self.diagnostics);
        let (lookups, locals): (Vec<_>, Vec<_>) = locals.into_iter().partition(|(_, node)| is_lookup(node));
        let conditions = self.conditions.declare_all(conditions, LocalId::fresh, self.diagnostics);
        let locals = identified(locals, LocalId::fresh);
        let (lookups, resources) =
            (identified(lookups, ResourceId::fresh), identified(resources, ResourceId::fresh));
        for (id, name, node) in &locals {
            self.names.declare(name, Named::Local(*id), node.span, self.diagnostics);
        }
        for (id, name, node) in lookups.iter().chain(&resources) {
            self.names.declare(name, Named::Resource(*id), node.span, self.diagnostics);
            self.counted.extend(node.get("Count").filter(|count| !count.is_null()).map(|_| *id));
        }
        for resource in implied {
            let id = ResourceId::fresh();
            self.names.declare(&resource.name, Named::Resource(id), resource.span, self.diagnostics);
            self.stack.resources.insert(id, resource.clone());
        }

        for (id, name, node) in conditions {
            let local = Local::new(name, LocalRole::Condition, self.condition(node));
            self.stack.locals.insert(id, Local { span: node.span, ..local });
        }
        for (id, name, node) in locals {
            let local = self.local(name, node);
            self.stack.locals.insert(id, local);
        }
        for (name, node) in rules {
            self.rule(name, node);
        }
        self.stack.resources.reserve(lookups.len() + resources.len());
        for (declared, role) in [(lookups, ResourceRole::Local), (resources, ResourceRole::Resource)] {
            for (id, name, node) in declared {
                let resource = Resource { role, ..self.resource(name, node) };
                self.stack.resources.insert(id, resource);
            }
        }
        for (name, node) in outputs {
            let output = self.output(name, node);
            self.stack.outputs.push(output);
        }
    }

    /// Text, or a map of it by language.
    fn prose(&mut self, node: &Node) -> Option<Text> {
        let Some(languages) = node.as_map() else {
            return fields::text(node, self.diagnostics).map(Text::Plain);
        };
        let texts = languages.iter().filter(|(_, text)| !text.is_null());
        let texts = texts.filter_map(|(language, text)| {
            Some((language.clone(), fields::shared_text(text, self.diagnostics)?))
        });
        Some(Text::Translated(texts.collect(), node.span))
    }

    fn local(&mut self, name: &str, node: &Node) -> Local {
        let mut keys = Fields::of(node, "a local", self.diagnostics);
        // Pasting an expression and pasting its value come to the same, as neither has effects.
        keys.keep("Type", Effect::Spelling);
        let value =
            keys.require("Value", self.diagnostics).map_or(Expr::null(node.span), |value| self.expr(value));
        Local { span: node.span, notes: keys.finish(), ..Local::new(name, LocalRole::Value, value) }
    }

    fn rule(&mut self, name: &str, node: &Node) {
        let mut keys = Fields::of(node, "a rule", self.diagnostics);
        let applies = keys.take("RuleCondition").map(|condition| self.condition(condition));
        for assertion in keys.require("Assertions", self.diagnostics).map_or(&[][..], fields::items) {
            let mut keys = Fields::of(assertion, "an assertion", self.diagnostics);
            let message = keys.take("AssertDescription").and_then(|text| self.prose(text));
            if let Some(test) = keys.require("Assert", self.diagnostics) {
                let test = self.condition(test);
                let holds = applies.iter().fold(test, |test, applies| {
                    let vacuous = test.constant(true);
                    applies.clone().choose(test, vacuous)
                });
                self.stack.assertions.push(Assertion {
                    validates: None,
                    name: name.to_owned(),
                    span: assertion.span,
                    holds,
                    message,
                });
            }
            self.refuse_unknown(keys);
        }
        self.refuse_unknown(keys);
    }

    /// For a declaration that has no notes in which its unknown keys could be kept.
    fn refuse_unknown(&mut self, keys: Fields<'_>) {
        for extra in keys.finish().extras {
            self.diagnostics.add(Code::Malformed, extra.span, format!("a rule has no key `{}`", extra.key));
        }
    }

    fn resource(&mut self, name: &str, node: &Node) -> Resource {
        let mut keys = Fields::of(node, "a resource", self.diagnostics);
        let type_name = keys
            .require("Type", self.diagnostics)
            .and_then(|name| fields::shared_text(name, self.diagnostics));
        let mut resource = Resource::new(name, type_name.unwrap_or_default(), node.span);
        let properties = fields::entries(keys.take("Properties"), self.diagnostics);
        resource.properties.reserve_exact(properties.len());
        for (property, value) in properties {
            // The calls in a nested template belong to it, not to this one.
            let is_nested = property == "TemplateBody" && call::as_call(value).is_none();
            resource.set(property, if is_nested { fields::data(value) } else { self.expr(value) });
        }
        resource.condition = keys.take("Condition").map(|condition| self.condition(condition));
        resource.count = keys.take("Count").map(|count| self.expr(count));
        if let Some(names) = keys.keep("DependsOn", Effect::Spelling) {
            let names = self.meaning_of(names);
            self.dependencies(&names, &mut resource.depends_on);
        }
        resource.retain =
            keys.keep("DeletionPolicy", Effect::Spelling).and_then(|policy| self.retention(policy));
        keys.keep_all(&["Metadata", "Description"], &Effect::Cosmetic);
        keys.keep("UpdatePolicy", Effect::Deployed);
        // A module's default version is the one that its rule describes.
        let is_default = node.get("Version").and_then(Node::as_str) == Some("default");
        keys.keep("Version", if is_default { Effect::Spelling } else { Effect::Deployed });
        resource.notes = keys.finish();
        resource
    }

    /// Waiting for a resource that a condition might not choose changes nothing but the order.
    fn dependencies(&mut self, names: &Expr, found: &mut Vec<Dependency>) {
        match &names.kind {
            _ if names.is_nothing() || names.as_str() == Some("") => {}
            Kind::List(names) => names.iter().for_each(|name| self.dependencies(name, found)),
            Kind::Call(Op::If, args) => args[1..].iter().for_each(|name| self.dependencies(name, found)),
            Kind::Call(Op::Append | Op::Coalesce, args) => {
                args.iter().for_each(|name| self.dependencies(name, found))
            }
            Kind::Attribute(reference) => {
                found.push(Dependency {
                    resource: reference.resource,
                    copy: reference.copy.clone(),
                    span: names.span,
                });
            }
            Kind::Scalar(name) => {
                let resource = self.resource_named(&name.to_text().unwrap_or_default(), names.span);
                found.extend(resource.map(|(resource, copy)| Dependency {
                    resource,
                    copy,
                    span: names.span,
                }));
            }
            _ if self.reading.is_verbatim => {}
            _ => {
                let message = "this dependency is computed, and only one that is named can be carried over";
                self.diagnostics
                    .add(Code::UnsupportedExpression, names.span, message)
                    .help("add it to the result by hand");
            }
        }
    }

    fn retention(&mut self, policy: &Node) -> Option<Expr> {
        match policy.as_str() {
            Some("Delete") => None,
            Some("Retain") => Some(Expr::literal(true, policy.span)),
            None if call::as_call(policy).is_some() => Some(self.expr(policy).equals("Retain")),
            _ => {
                self.diagnostics.add(
                    Code::Malformed,
                    policy.span,
                    "a deletion policy is `Delete` or `Retain`",
                );
                None
            }
        }
    }

    fn output(&mut self, name: &str, node: &Node) -> Output {
        let mut keys = Fields::of(node, "an output", self.diagnostics);
        let value =
            keys.require("Value", self.diagnostics).map_or(Expr::null(node.span), |value| self.expr(value));
        keys.keep("Label", Effect::Cosmetic);
        Output {
            condition: keys.take("Condition").map(|condition| self.condition(condition)),
            is_secret: keys.take("NoEcho").is_some_and(|flag| fields::flag(flag, self.diagnostics)),
            description: keys.take("Description").and_then(|text| self.prose(text)),
            notes: keys.finish(),
            ..Output::new(name, value, node.span)
        }
    }

    /// Warns that the sources disagree or are silent on what something means, which matters only
    /// when it leaves its dialect.
    fn caveat(&mut self, span: Span, message: impl Into<String>) {
        self.reading.caveat(span, message, self.diagnostics);
    }
}

fn identified<'n, Id>(entries: Vec<(&'n str, &'n Node)>, fresh: fn() -> Id) -> Vec<(Id, &'n str, &'n Node)> {
    entries.into_iter().map(|(name, node)| (fresh(), name, node)).collect()
}
