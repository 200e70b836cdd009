//! Terraform, as a person would write it and as `terraform fmt` would leave it.

mod example;
mod expr;
mod files;
mod functions;
mod imports;
mod layout;
mod names;
mod prose;
mod providers;
mod syntax;
mod text;

use expr::Printer;
use hcl::edit::expr::Expression;
use layout::{Body, File};
pub use names::Names;
use prose::{plain, prose};
use syntax::{call, conditional, path, tuple};

use super::{Origin, Written};
use crate::collections::{HashMap, IndexMap};
use crate::ir::{Assertion, Expr, Kind, Op, Parameter, ParameterId, Resource, Shape, Stack, Text, Type};
use crate::report::Diagnostics;
use crate::route::{Target, Vocabulary};
use crate::source::Span;
use crate::value::Value;

/// The first release in which a variable's validation may read other variables.
const REQUIRED_VERSION: &str = ">= 1.9";
/// Terraform loads it unasked, and `terraform.tfvars` stays the user's.
const VALUES_FILE: &str = "stackshift.auto.tfvars";

pub fn write(stack: &Stack, diagnostics: &mut Diagnostics) -> Written {
    let mut printer = Printer::new(stack, Names::of(stack, diagnostics));
    // An assertion is checked with the last variable that it names.
    let mut assertions: HashMap<_, Vec<_>> = HashMap::default();
    for assertion in &stack.assertions {
        let named = |id: &ParameterId| assertion.holds.any(|node| node.kind == Kind::Parameter(*id));
        let inputs = printer.env.parameters_in(&assertion.holds).into_iter().filter(named);
        assertions
            .entry(inputs.max_by_key(|id| stack.parameters.get_index_of(id)))
            .or_default()
            .push(assertion);
    }
    let description: Vec<_> = stack
        .description
        .iter()
        .map(|text| plain(text.preferred()))
        .filter(|text| !text.trim().is_empty())
        .collect();
    let heading =
        File::joined(&[&description, &stack.notes.lines()].map(|lines| layout::comment(lines, "").into()));
    let (versions, variables) = (versions(stack), printer.variables(&assertions));
    let rules = assertions.get(&None).map_or(&[][..], Vec::as_slice);
    let mut main = printer.main(rules);
    let (outputs, imports) = (printer.outputs(), printer.imports());
    let File { text, mut marks, .. } =
        File::joined([&heading, &versions, &variables, &main, &outputs, &imports]);
    if stack.has_files && stack.exprs().any(|expr| expr.any(files::is_long_text)) {
        printer.files = Some(files::Files::default());
        main = printer.main(rules);
    }
    let files = printer.files.take().unwrap_or_default();
    let mut code = vec![
        ("versions.tf", versions),
        ("variables.tf", variables),
        ("main.tf", File::joined([&heading, &main])),
        ("outputs.tf", outputs),
    ];
    code.extend((!imports.text.is_empty()).then_some(("imports.tf", imports)));
    code.extend((!stack.values.is_empty()).then(|| (VALUES_FILE, printer.values().print().into())));
    if stack.has_files && !stack.is_module {
        code.extend(printer.example_values().map(|text| (example::FILE, text.into())));
    }
    let mut module = Vec::new();
    for (name, file) in code {
        marks.extend(file.marks.into_iter().map(|mark| mark.in_file(name)));
        module.push((name.to_owned(), file.text));
    }
    marks.extend(files.marks());
    module.extend(files.into_texts());
    Written {
        text,
        module,
        marks,
        addresses: stack.resources.keys().map(|id| (*id, printer.address(*id))).collect(),
        inputs: printer.names.variables,
        outputs: printer.names.outputs,
    }
}

/// The text that says where the state of a root module is.
pub fn backend(kind: &str, settings: &[(String, Value)]) -> String {
    let stack = Stack::new(Vocabulary::Ros);
    let mut printer = Printer::new(&stack, Names::of(&stack, &mut Diagnostics::default()));
    let (mut file, [mut terraform, mut backend]) = <(File, [Body; 2])>::default();
    for (name, value) in settings {
        backend.constant(name, printer.expr(&Expr::literal(value.clone(), Span::ROOT)));
    }
    terraform.block("backend", &[kind], backend);
    file.block("terraform", &[], terraform, &[], None);
    file.text
}

fn versions(stack: &Stack) -> File {
    let (mut file, [mut terraform, mut providers]) = <(File, [Body; 2])>::default();
    if stack.pins_terraform {
        terraform.attribute("required_version", REQUIRED_VERSION.into());
    }
    for provider in &stack.providers {
        let requirement = [("source", provider.source.clone()), ("version", provider.versions.clone())];
        providers.attribute(
            &provider.name,
            syntax::object(requirement.map(|(key, value)| (key.into(), value.into()))),
        );
    }
    if !providers.is_empty() {
        terraform.block("required_providers", &[], providers);
    }
    file.block("terraform", &[], terraform, &[], None);
    file
}

/// With `samples`, a member is required if it is never null and all of them have it. Without, none is: a template
/// does not say.
fn type_constraint(ty: &Type, samples: Option<&[&Value]>) -> Expression {
    let within = |ty: &Type, key: Option<&str>| {
        let parts =
            samples.map(|all| all.iter().flat_map(|sample| parts_of(sample, key)).collect::<Vec<_>>());
        type_constraint(ty, parts.as_deref())
    };
    match &ty.shape {
        Shape::Bool => path("bool"),
        Shape::Integer | Shape::Number => path("number"),
        Shape::String => path("string"),
        Shape::List(item) if is_exact(item) => call("list", [within(item, None)]),
        Shape::Map(member) if is_exact(member) => call("map", [within(member, None)]),
        Shape::Record(members) if can_be_named(members) => {
            let member = |(key, member): (&String, &Type)| {
                let has_it = |sample: &&Value| sample.is_null() || !parts_of(sample, Some(key)).is_empty();
                let is_required = !member.nullable && samples.is_some_and(|all| all.iter().all(has_it));
                let constraint = within(member, Some(key));
                (key.as_str().into(), if is_required { constraint } else { call("optional", [constraint]) })
            };
            call("object", [syntax::object(members.iter().map(member))])
        }
        _ => path("any"),
    }
}

/// The member `key` of a value, or else all its items or members.
fn parts_of<'v>(value: &'v Value, key: Option<&str>) -> Vec<&'v Value> {
    match (value, key) {
        (Value::Map(members), Some(key)) => Vec::from_iter(members.get(key)),
        (Value::Map(members), None) => members.values().collect(),
        _ => value.as_list().into_iter().flatten().collect(),
    }
}

/// `list(any)` would force one type on members that have several.
fn is_exact(ty: &Type) -> bool {
    match &ty.shape {
        Shape::Never | Shape::Any => false,
        Shape::List(element) | Shape::Map(element) => is_exact(element),
        Shape::Record(members) => can_be_named(members) && members.values().all(is_exact),
        _ => true,
    }
}

fn can_be_named(members: &IndexMap<String, Type>) -> bool {
    !members.is_empty() && members.keys().all(|key| syntax::is_identifier(key))
}

/// The label of a parameter often says what its description assumes.
fn description_of(parameter: &Parameter) -> Option<String> {
    let [label, description] = [&parameter.label, &parameter.description]
        .map(|text| text.as_ref().map(|text| plain(text.preferred())).filter(|text| !text.is_empty()));
    match (&label, &description) {
        (Some(label), Some(text)) if !text.to_lowercase().contains(&label.to_lowercase()) => {
            Some(format!("{label}: {text}"))
        }
        _ => description.or(label),
    }
}

/// A dotted path whose steps may be positions, as in `db.0.version`.
fn argument_at(dotted: &str) -> Expression {
    let (argument, rest) = dotted.split_once('.').unwrap_or((dotted, ""));
    rest.split_terminator('.').fold(path(argument), |owner, step| {
        syntax::index(owner, step.parse::<u64>().map_or(step.into(), Expression::from))
    })
}

impl Printer<'_> {
    fn declared_at(&self, span: Span) -> Option<Origin> {
        self.stack.is_traced.then_some(Origin::Declaration(span))
    }

    fn origin_of(&self, value: &Expr) -> Option<Origin> {
        self.stack.is_traced.then(|| Origin::of(value))
    }

    fn variables(&mut self, assertions: &HashMap<Option<ParameterId>, Vec<&Assertion>>) -> File {
        let mut file = File::default();
        for (id, parameter) in &self.stack.parameters {
            let mut body = Body::default();
            if let Some(description) = description_of(parameter) {
                body.attribute("description", prose(&description));
            }
            let default = parameter.default.as_ref().and_then(Expr::to_value);
            let samples = (self.stack.source_language == Target::Terraform).then(|| Vec::from_iter(&default));
            body.attribute("type", type_constraint(&parameter.value_type(), samples.as_deref()));
            if let Some(default) = &parameter.default {
                body.constant("default", self.expr(default)).traced(self.origin_of(default));
            }
            if parameter.is_secret {
                body.attribute("sensitive", true.into());
            }
            for assertion in assertions.get(&Some(*id)).into_iter().flatten() {
                body.block("validation", &[], self.assertion(assertion));
            }
            file.block(
                "variable",
                &[&self.names.variables[id]],
                body,
                &parameter.notes.lines(),
                self.declared_at(parameter.span),
            );
        }
        file
    }

    fn values(&mut self) -> Body {
        let mut file = Body::default();
        for (id, value) in &self.stack.values {
            let value = self.expr(value);
            file.constant(&self.names.variables[id], value);
        }
        file
    }

    fn assertion(&mut self, assertion: &Assertion) -> Body {
        let message = assertion.message.as_ref().map(Text::preferred).filter(|text| !text.trim().is_empty());
        let message = message.map_or_else(|| format!("The rule {} does not hold.", assertion.name), plain);
        let mut body = Body::default();
        body.attribute("condition", self.expr(&assertion.holds)).attribute("error_message", prose(&message));
        body
    }

    fn main(&mut self, assertions: &[&Assertion]) -> File {
        let (mut file, [mut locals, mut lifecycle, mut rules]) = <(File, [Body; 3])>::default();
        for (id, local) in &self.stack.locals {
            self.owner.clone_from(&self.names.locals[id]);
            let value = self.expr(&local.value);
            locals
                .attribute(&self.names.locals[id], value)
                .traced(self.declared_at(local.span))
                .commented(&local.notes.lines());
        }
        if !locals.is_empty() {
            file.block("locals", &[], locals, &[], None);
        }
        for assertion in assertions {
            lifecycle.block("precondition", &[], self.assertion(assertion));
        }
        if !lifecycle.is_empty() {
            rules.block("lifecycle", &[], lifecycle);
            file.block("resource", &["terraform_data", "template_rules"], rules, &[], None);
        }
        for (id, resource) in
            self.stack.resources.iter().filter(|(_, resource)| !resource.is_inherited_provider())
        {
            let mut body = Body::default();
            self.owner.clone_from(&self.names.resources[id]);
            self.provider_argument(*id, &mut body);
            if let Some((argument, copies)) = self.copies(resource) {
                let decider = resource.count.as_ref().or(resource.condition.as_ref());
                body.attribute(argument, copies).traced(decider.and_then(|expr| self.origin_of(expr))).gap();
            }
            match &resource.for_each {
                Some(each) => {
                    self.bound((each.binding, &each.over), "each.value".into(), "each.key".into(), |this| {
                        this.resource(resource, &mut body)
                    })
                }
                None => self.resource(resource, &mut body),
            }
            let (type_name, name) = (resource.type_name.as_str(), self.names.resources[id].as_str());
            let (kind, labels) = match type_name.strip_prefix(Resource::DATA) {
                Some(type_name) => ("data", vec![type_name, name]),
                None if let Some(provider) = type_name.strip_prefix(Resource::PROVIDER) => {
                    ("provider", vec![provider])
                }
                None if type_name == Resource::MODULE => (type_name, vec![name]),
                None => ("resource", vec![type_name, name]),
            };
            file.block(kind, &labels, body, &resource.notes.lines(), self.declared_at(resource.span));
        }
        file
    }

    fn resource(&mut self, resource: &Resource, body: &mut Body) {
        self.arguments(resource.properties.iter().map(|(name, value)| (name.as_str(), value)), body);
        for (argument, line) in &resource.notes.comments {
            argument.iter().for_each(|argument| body.comment_at(argument, line));
        }
        if !resource.depends_on.is_empty() {
            body.gap().attribute(
                "depends_on",
                tuple(resource.depends_on.iter().map(|on| path(&self.address(on.resource)))),
            );
        }
        let mut lifecycle = Body::default();
        if resource.is_created_first {
            lifecycle.attribute("create_before_destroy", true.into());
        }
        if resource.retain.is_some() {
            lifecycle.attribute("prevent_destroy", true.into());
        }
        if !resource.set_once.is_empty() {
            lifecycle
                .attribute("ignore_changes", tuple(resource.set_once.iter().map(|path| argument_at(path))));
        }
        for postcondition in &resource.postconditions {
            let mut check = Body::default();
            check.attribute("condition", self.postcondition(postcondition));
            check.attribute("error_message", prose(&postcondition.message));
            lifecycle.block("postcondition", &[], check);
        }
        if !lifecycle.is_empty() {
            body.block("lifecycle", &[], lifecycle);
        }
    }

    fn copies(&mut self, resource: &Resource) -> Option<(&'static str, Expression)> {
        if let Some(each) = &resource.for_each {
            let over = self.expr(&each.over);
            return Some((
                "for_each",
                if self.env.ty(&each.over).is_list() { call("toset", [over]) } else { over },
            ));
        }
        let copies = resource.count.as_ref().map(|count| self.loose(count));
        match &resource.condition {
            Some(on) => Some(("count", conditional(self.expr(on), copies.unwrap_or(1.into()), 0.into()))),
            None => copies.map(|copies| ("count", copies)),
        }
    }

    fn arguments<'e>(&mut self, arguments: impl Iterator<Item = (&'e str, &'e Expr)>, body: &mut Body) {
        let (blocks, mut plain): (Vec<_>, Vec<_>) =
            arguments.partition(|(_, value)| value.as_call(Op::Blocks).is_some());
        // A script would push the short arguments out of sight.
        plain.sort_by_cached_key(|(_, value)| {
            value.any(|node| node.as_str().is_some_and(|text| text.contains('\n')))
        });
        for (name, value) in plain.into_iter().filter(|(_, value)| !value.is_nothing()) {
            body.attribute(name, self.loose(value)).traced(self.origin_of(value));
        }
        for (name, value) in blocks {
            value.each_child(|part| self.block(name, part, body));
        }
    }

    fn block(&mut self, name: &str, part: &Expr, body: &mut Body) {
        let (test, part) = match part.as_call(Op::If) {
            Some([test, part, _]) => (Some(test), part),
            _ => (None, part),
        };
        let (over, content) = match (&part.kind, test) {
            (Kind::For(each), _) => {
                let content = self.bound(
                    (each.binding, &each.over),
                    format!("{name}.value"),
                    format!("{name}.key"),
                    |this| this.content(&each.body),
                );
                (each.over.clone(), content)
            }
            (Kind::Map(_), Some(_)) => (part.constant(vec![1]), self.content(part)),
            (Kind::Map(_), None) => {
                body.block(name, &[], self.content(part));
                return;
            }
            _ => return,
        };
        let over =
            test.into_iter().fold(over, |over, test| test.clone().choose(over, Expr::list([], part.span)));
        let for_each = self.expr(&over);
        let mut dynamic = Body::default();
        // How many blocks there are is no secret, but Terraform refuses to count by one.
        dynamic
            .attribute(
                "for_each",
                if self.env.is_secret(&over) { call("nonsensitive", [for_each]) } else { for_each },
            )
            .traced(self.origin_of(&over));
        dynamic.block("content", &[], content);
        body.block("dynamic", &[name], dynamic);
    }

    fn content(&mut self, record: &Expr) -> Body {
        let mut body = Body::default();
        if let Kind::Map(entries) = &record.kind {
            self.arguments(
                entries.iter().filter_map(|(name, value)| Some((name.as_str()?, value))),
                &mut body,
            );
        }
        body
    }

    fn outputs(&mut self) -> File {
        let mut file = File::default();
        for (position, output) in self.stack.outputs.iter().enumerate() {
            let mut body = Body::default();
            if let Some(description) = &output.description {
                body.attribute("description", prose(&plain(description.preferred())));
            }
            let value = self.expr(&output.value);
            let value = output
                .condition
                .iter()
                .fold(value, |value, condition| conditional(self.expr(condition), value, Expression::null()));
            body.attribute("value", value).traced(self.origin_of(&output.value));
            if output.is_secret {
                body.attribute("sensitive", true.into());
            }
            file.block(
                "output",
                &[&self.names.outputs[position]],
                body,
                &output.notes.lines(),
                self.declared_at(output.span),
            );
        }
        file
    }
}
