//! Test support: converts a template and evaluates the result, without Terraform.

use heck::ToSnakeCase;
use serde_json::Value;

use crate::compile::{self, Analysis, Callbacks, Job, Unit};
use crate::features::nested;
use crate::ir::{Kind, Stack};
use crate::pass::expand::expand;
use crate::report::Diagnostics;
use crate::route::Vocabulary;
use crate::{Options, Outcome, Severity, Status, Target};

pub struct Converted {
    evaluated: Value,
    pub outcome: Outcome,
}

/// Converts `template` to its own cloud's provider, and evaluates it with these parameters.
pub fn converted(template: &str, parameters: &[(&str, &str)]) -> Converted {
    converted_knowing(template, parameters, &[])
}

/// Like [`converted`], with a value for whatever is read from a resource of each of these types.
/// JSON text of a list means that list.
pub fn converted_knowing(template: &str, parameters: &[(&str, &str)], known: &[(&str, &str)]) -> Converted {
    let mut options = Options::default();
    parameters.iter().for_each(|(name, value)| options.set_parameter(name, value));
    let outcome = crate::convert(template.as_bytes(), Target::Terraform, &options);
    assert_ne!(outcome.report.status, Status::Failed, "{:#?}", outcome.report.findings);

    let mut stack = mapped(template, &options);
    for (id, resource) in stack.resources.clone() {
        for (_, value) in known.iter().filter(|(type_name, _)| *type_name == resource.type_name) {
            stack.exprs_mut().for_each(|expr| {
                expr.rewrite(&mut |node| {
                    if matches!(&node.kind, Kind::Attribute(read) if read.resource == id) {
                        let list = serde_json::from_str::<Vec<crate::value::Value>>(value)
                            .map(crate::value::Value::List);
                        *node = node.constant(list.unwrap_or((*value).into()));
                    }
                })
            });
        }
    }
    for resource in stack.resources.values_mut() {
        resource.name = format!("{}.{}", resource.type_name, resource.name.to_snake_case()).into();
    }
    let mut evaluated = serde_json::to_value(expand(&stack, &mut Diagnostics::default())).unwrap();
    flatten_unknowns(&mut evaluated);
    Converted { evaluated, outcome }
}

/// The stack for its own cloud's provider, before it is legalized.
fn mapped(text: &str, options: &Options) -> Stack {
    struct Snapshot(Option<Stack>);
    impl Callbacks for Snapshot {
        fn before_legalizing(&mut self, stack: &mut Stack) {
            self.0 = Some(stack.clone());
        }
    }
    let (mut template, diagnostics) = compile::load(text.as_bytes(), None, options);
    let Analysis { stack, declared, findings } = compile::read(&template, diagnostics, None, options);
    let (mut unit, mut snapshot) = (Unit { stack: stack.unwrap(), findings }, Snapshot(None));
    let target = Vocabulary::Provider(unit.stack.vocabulary.cloud());
    let (nesting, _) = nested::convert_all(&mut unit, &mut template, &declared, target, options, None);
    compile::compile(unit, &Job::new(&template, &declared, target, options, &nesting), &mut snapshot);
    snapshot.0.unwrap()
}

fn flatten_unknowns(value: &mut Value) {
    match value {
        Value::Object(members) if members.contains_key("$unknown") => *value = members["$unknown"].take(),
        Value::Object(members) => {
            members.retain(|_, member| !member.is_null());
            members.values_mut().for_each(flatten_unknowns);
        }
        Value::Array(items) => items.iter_mut().for_each(flatten_unknowns),
        _ => {}
    }
}

impl Converted {
    /// The arguments that are set, of `type.name` or `type.name[0]`. Blocks are lists, and what is
    /// not known yet is text such as `${alicloud_vpc.net.id}`.
    pub fn arguments(&self, address: &str) -> &Value {
        let resource = self.evaluated["resources"].get(address);
        &resource.unwrap_or_else(|| panic!("no {address} among {:?}", self.addresses()))["properties"]
    }

    pub fn addresses(&self) -> Vec<&str> {
        self.evaluated["resources"].as_object().unwrap().keys().map(String::as_str).collect()
    }

    pub fn text(&self) -> &str {
        self.outcome.text.as_deref().unwrap()
    }

    pub fn output(&self, name: &str) -> &Value {
        &self.evaluated["outputs"][name]
    }

    /// Code and path of each warning and loss.
    pub fn findings(&self) -> Vec<String> {
        let findings =
            self.outcome.report.findings.iter().filter(|finding| finding.severity > Severity::Note);
        findings.map(|finding| format!("{} {}", finding.code, finding.path)).collect()
    }
}
