//! A Terraform-type template, whose `Workspace` holds the files of a module.

use crate::back::{Mark, Origin};
use std::collections::BTreeMap;

use super::declarations::Declarations;
use super::drift::ignore_drift;
use super::{ALICLOUD, Converted, Files, check_count, path};
use crate::collections::{HashSet, IndexMap};
use crate::compile::{Findings, Options, Outcome, Template, input_report, report_unknown_tags};
use crate::front;
use crate::ir::{Expr, Parameter, Resource};
use crate::map::engine::nesting::{Input, Module};
use crate::pass::parameters::Given;
use crate::report::{Code, Diagnostics};
use crate::route::{Cloud, Target, Vocabulary};
use crate::source::{Member, Node, Span};
use crate::value::Value;

/// ROS supplies the provider. Without this, Terraform would look for it under `hashicorp/`.
const REQUIREMENT: &str = r#"terraform {
  required_providers {
    alicloud = {
      source = "aliyun/alicloud"
    }
  }
}
"#;
const REQUIREMENT_FILE: &str = "stackshift_versions.tf";
const VALUES_FILE: &str = "stackshift.auto.tfvars.json";
const CONSTRAINTS: [&str; 6] =
    ["AllowedValues", "AllowedPattern", "MinLength", "MaxLength", "MinValue", "MaxValue"];

/// Whether a ROS template only wraps Terraform code, which for `target` is unpacked and not converted.
pub fn wraps_terraform(template: &Template, target: Vocabulary) -> bool {
    template.wraps_terraform() && target == ALICLOUD
}

/// Unpacks the template that the user named.
pub fn unpack(template: &Template, found: Diagnostics, options: &Options, has_folder: bool) -> Outcome {
    let (mut workspace, mut findings) = Workspace::read(template, found);
    let diagnostics = &mut findings.diagnostics;
    for given in options.given().filter(|given| !given.is_listed_pseudo()) {
        workspace.set_given(given, diagnostics);
    }
    let mut values = IndexMap::default();
    let is_preset = |variable: &&Parameter| workspace.presets.contains(&variable.name);
    for variable in workspace.root.variables.iter().filter(is_preset) {
        if variable.is_secret {
            let message = format!("`{}` is secret, so the value given for it is not written", variable.name);
            diagnostics
                .add(Code::NewInput, variable.span, message)
                .help("give it when you deploy the result");
        } else {
            values.extend(variable.default_value().map(|value| (variable.name.clone(), value)));
        }
    }
    if let Some(json) = serde_json::to_string_pretty(&values).ok().filter(|_| !values.is_empty()) {
        workspace.add(VALUES_FILE, json + "\n", Span::ROOT, diagnostics);
    }

    let mut parts = Vec::new();
    for (name, (text, span)) in &workspace.files {
        // An override file replaces declarations, which within one file would be duplicates.
        if is_root_code(name) && !is_override(name) {
            parts.push(format!("{}\n", text.trim_end()));
        } else if !has_folder {
            let (code, message) =
                (Code::UnsupportedFeature, format!("`{name}` has no place in a single file"));
            parts.insert(0, format!("# TODO(stackshift) {}: {message}\n", code.name()));
            diagnostics.add(code, *span, message).help("pass `-o DIR`");
        }
    }
    if diagnostics.has_errors() {
        return Outcome::failed(template, &Default::default(), findings, Target::Terraform);
    }
    let open = workspace.root.variables.iter().filter(|variable| {
        variable.default.is_none() || variable.is_secret && workspace.presets.contains(&variable.name)
    });
    let inputs =
        open.map(|input| input_report(input, &input.name, Some(&input.name), &findings.secrets)).collect();
    let mut outcome = Outcome::unconverted(template, &Default::default(), findings);
    (outcome.text, outcome.report.inputs) = (Some(parts.join("\n")), inputs);
    (outcome.report.to, outcome.report.cloud) = (Some(Target::Terraform), Some(Cloud::Alibaba));
    Files { texts: outcome.module, marks: outcome.marks } = workspace.into_files();
    outcome
}

/// Unpacks the template of the nested stack `resource`.
pub fn as_module(resource: &Resource, template: &Template, found: Diagnostics) -> (Converted, Findings) {
    let (mut workspace, mut findings) = Workspace::read(template, found);
    if workspace.files.keys().any(|name| name.ends_with(".tf.json")) {
        return (Err("its Terraform code is JSON, whose variables are not read".into()), findings);
    }
    if resource.retain.is_some() {
        let message = format!("`{}` is not retained: a module cannot be protected as a whole", resource.name);
        (findings.diagnostics)
            .add(Code::UnmappedKey, Span::ROOT, message)
            .help("add `prevent_destroy` to its resources");
    }
    let Declarations { variables, outputs, .. } = std::mem::take(&mut workspace.root);
    let inputs = variables.into_iter().map(|parameter| Input {
        variable: parameter.name.clone(),
        is_preset: workspace.presets.contains(&parameter.name),
        decides_count: false,
        parameter,
    });
    let has_provider = workspace.has_provider;
    let module = Module { inputs: inputs.collect(), outputs, has_provider, ..Module::default() };
    (check_count(resource, has_provider).map(|()| (module, workspace.into_files())), findings)
}

fn is_override(name: &str) -> bool {
    name.rsplit('/').next() == Some("override.tf") || name.ends_with("_override.tf")
}

/// Git and Terraform act on what they find in such files.
fn is_hidden_or_state(name: &str) -> bool {
    name.split('/').any(|step| step.starts_with('.') || step.to_lowercase().contains(".tfstate"))
}

fn is_root_code(name: &str) -> bool {
    name.ends_with(".tf") && !name.contains('/')
}

/// The files of a module, and what its root folder declares.
#[derive(Default)]
struct Workspace {
    files: IndexMap<String, (String, Span)>,
    /// The names of the files, by their path in lower case and with a final slash.
    paths: BTreeMap<String, String>,
    root: Declarations,
    /// The variables whose default in `root` is not the one in the code.
    presets: HashSet<String>,
    /// Whether the code configures a provider, in any folder.
    has_provider: bool,
}

impl Workspace {
    fn read(template: &Template, found: Diagnostics) -> (Self, Findings) {
        let mut findings = report_unknown_tags(&template.document, template.dialect, found);
        let (mut workspace, Findings { diagnostics, secrets, .. }) = (Self::default(), &mut findings);
        let Ok(root) = &template.document.root else { return (workspace, findings) };
        for (name, file) in members(root.get("Workspace")) {
            workspace.unpack_file(name, file, diagnostics);
        }
        if !workspace.files.keys().any(|name| is_root_code(name.trim_end_matches(".json"))) {
            let message = "a Terraform-type template needs a `.tf` file in `Workspace`";
            diagnostics.add(Code::Malformed, root.span, message);
        }
        workspace.read_code(diagnostics);
        let unmarked = workspace.root.unmarked_secrets();
        for (key, node) in members(Some(root)) {
            let (code, message) = match key.as_str() {
                "Workspace" => continue,
                "ROSTemplateFormatVersion" => {
                    front::check_ros_version(node, diagnostics);
                    continue;
                }
                "Parameters" => {
                    members(Some(node)).for_each(|(name, keys)| workspace.read_parameter(name, keys, diagnostics));
                    continue;
                }
                "Transform" => (
                    Code::Unconfirmed,
                    "the Terraform code is copied unchecked, and runs with your releases of Terraform and the provider".into(),
                ),
                "Description" | "Metadata" | "Outputs" => {
                    (Code::Cosmetic, format!("`{key}` serves only the console, and is left out"))
                }
                _ if node.is_null() || node.as_map().is_some_and(|members| members.is_empty()) => continue,
                _ => (Code::UnmappedKey, format!("`{key}` has no counterpart beside Terraform code")),
            };
            diagnostics.add(code, node.span, message);
        }
        for variable in &mut workspace.root.variables {
            if !variable.is_secret
                && (unmarked.contains(&variable.name) || template.secret_arguments.contains(&variable.name))
            {
                mark_secret(variable, variable.span, diagnostics);
            }
            if variable.is_secret {
                variable.default_value().inspect(|value| secrets.add(value));
            }
        }
        (workspace, findings)
    }

    fn unpack_file(&mut self, name: &str, file: &Node, diagnostics: &mut Diagnostics) {
        let problem = match (path::within("", name, 0), file.as_str()) {
            (Some(name), _) if name == ".metadata" => {
                let message = "`.metadata` serves only the console, and is left out";
                diagnostics.add(Code::Cosmetic, file.span, message);
                return;
            }
            (None, _) => "its path must stay within the workspace",
            (Some(name), _) if is_hidden_or_state(&name) => "it would be a hidden file or a state file",
            (_, None) => "its content must be text",
            (Some(name), Some(text)) => {
                // HCL wants a newline after the end of a heredoc; any other file keeps its bytes.
                let end = if name.ends_with(".tf") && !text.ends_with('\n') { "\n" } else { "" };
                return self.add(&name, format!("{text}{end}"), file.span, diagnostics);
            }
        };
        diagnostics.add(Code::Malformed, file.span, format!("this file cannot be unpacked: {problem}"));
    }

    fn add(&mut self, name: &str, text: String, span: Span, diagnostics: &mut Diagnostics) {
        let path = format!("{}/", name.to_lowercase());
        // In sorted order, a path that contains this one or lies within it is next to it.
        let before =
            self.paths.range(..path.clone()).next_back().filter(|(other, _)| path.starts_with(*other));
        let after = self.paths.range(path.clone()..).next().filter(|(other, _)| other.starts_with(&path));
        if let Some((_, other)) = before.or(after) {
            diagnostics.add(Code::Malformed, span, format!("`{name}` collides with `{other}`"));
        } else {
            self.paths.insert(path, name.to_owned());
            self.files.insert(name.to_owned(), (text, span));
        }
    }

    /// Each folder is a module, which must say where its provider comes from.
    fn read_code(&mut self, diagnostics: &mut Diagnostics) {
        let mut folders: IndexMap<String, (Declarations, bool)> = IndexMap::default();
        // An override file may set what a resource seems to leave out.
        let has_overrides = self.files.keys().any(|name| is_override(name));
        for (name, (code, span)) in self.files.iter_mut().filter(|(name, _)| name.ends_with(".tf")) {
            if !has_overrides {
                ignore_drift(code, *span, diagnostics);
            }
            let folder = path::folder_of(name).to_owned();
            let (declared, uses_provider) = folders.entry(folder).or_default();
            *uses_provider |= code.contains("alicloud");
            if let Err(problem) = declared.read(code, *span) {
                diagnostics.add(
                    problem.code(),
                    *span,
                    format!("`{name}` cannot be read as Terraform code: {problem}"),
                );
            }
        }
        for (folder, (declared, uses_provider)) in folders {
            if uses_provider && !declared.requires_providers {
                self.add(&format!("{folder}{REQUIREMENT_FILE}"), REQUIREMENT.into(), Span::ROOT, diagnostics);
            }
            self.has_provider |= declared.configures_provider;
            if folder.is_empty() {
                self.root = declared;
            }
        }
    }

    /// An entry of `Parameters` describes a variable once more, and may say more than the code.
    fn read_parameter(&mut self, name: &str, keys: &Node, diagnostics: &mut Diagnostics) {
        let Some(variable) = self.root.variables.iter_mut().find(|variable| variable.name == name) else {
            diagnostics.add(Code::NoEffect, keys.span, format!("the code has no variable `{name}`"));
            return;
        };
        variable.span = keys.span;
        diagnostics.add(Code::Cosmetic, keys.span, format!("the code declares `{name}` itself"));
        if let Some(flag) =
            keys.get("NoEcho").filter(|flag| flag.to_value().to_bool() == Some(true) && !variable.is_secret)
        {
            mark_secret(variable, flag.span, diagnostics);
        }
        for (key, node) in members(Some(keys)).filter(|(key, _)| CONSTRAINTS.contains(&key.as_str())) {
            let message = format!("`{key}` is not enforced in the result");
            diagnostics.add(Code::ConstraintDropped, node.span, message);
        }
        if let Some(default) = keys.get("Default").filter(|default| !default.is_null()) {
            self.preset(name, &default.to_value(), default.span, diagnostics);
        }
    }

    fn set_given(&mut self, given: Given<'_>, diagnostics: &mut Diagnostics) {
        match self.root.variables.iter_mut().find(|variable| variable.name == given.name) {
            Some(variable) if given.is_masked() => {
                variable.is_secret = true;
                self.presets.insert(given.name.to_owned());
            }
            variable => {
                let value = variable.map_or(Value::Null, |variable| given.value_for(variable));
                self.preset(given.name, &value, Span::ROOT, diagnostics);
            }
        }
    }

    fn preset(&mut self, name: &str, value: &Value, span: Span, diagnostics: &mut Diagnostics) {
        let Some(variable) = self.root.variables.iter_mut().find(|variable| variable.name == name) else {
            let known = self.root.variables.iter().map(|variable| &variable.name);
            let message = format!("a value is given for `{name}`, but there is no such variable");
            diagnostics.add(Code::BadParameter, span, message).suggest(name, known);
            return;
        };
        match variable.accept(value) {
            None => {
                let code = if span == Span::ROOT { Code::BadParameter } else { Code::UnusableDefault };
                let message = format!("the value for `{name}` must be {}", variable.value_type());
                diagnostics.add(code, span, message);
            }
            same if same == variable.default_value() => {}
            Some(value) => {
                variable.default = Some(Expr::literal(value, variable.span));
                self.presets.insert(name.to_owned());
            }
        }
    }

    fn into_files(self) -> Files {
        let marks = self
            .files
            .iter()
            .map(|(name, (text, span))| Mark::whole_file(name, text, Origin::Declaration(*span)));
        Files {
            marks: marks.collect(),
            texts: self.files.into_iter().map(|(name, (text, _))| (name, text)).collect(),
        }
    }
}

fn mark_secret(variable: &mut Parameter, span: Span, diagnostics: &mut Diagnostics) {
    variable.is_secret = true;
    let message = format!("the code does not mark `{}` as sensitive", variable.name);
    diagnostics.add(Code::SecretExposure, span, message).help("add `sensitive = true` to the variable");
}

fn members(map: Option<&Node>) -> impl Iterator<Item = &Member> {
    map.and_then(Node::as_map).into_iter().flatten()
}
