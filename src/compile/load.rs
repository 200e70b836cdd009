//! The first step: from bytes, or from a folder of Terraform, to a template.

use std::collections::BTreeMap;

use super::Options;
use crate::collections::{HashSet, IndexMap};
use crate::front::terraform::{self, Configuration, Files};
use crate::front::{self, Reading};
use crate::ir::Stack;
use crate::report::{Code, Diagnostic, Diagnostics, reading};
use crate::route::{Cloud, Dialect, Target, Vocabulary};
use crate::source::{self, Document, Node, Span};

/// A source that has been parsed.
pub struct Template {
    /// For Terraform only its source map, which has all the files.
    pub document: Document,
    /// `None` if it cannot be detected, or the file cannot be parsed.
    pub dialect: Option<Dialect>,
    /// Terraform is read as it is loaded, because its code names the further files.
    pub configuration: Option<Configuration>,
    /// The names of the parameters to which its parent stack passes a secret.
    pub secret_arguments: HashSet<String>,
}

/// With the findings so far, which include those on the files of the options.
pub type Loaded = (Template, Diagnostics);

/// Parses the file that the user named. `to` is the target, if it is converted.
pub fn load(bytes: &[u8], to: Option<Target>, options: &Options) -> Loaded {
    let file = source::load(bytes);
    if options.from.map_or_else(|| front::is_terraform(&file), |from| from == Dialect::Terraform) {
        let name = if file.map.text().trim_start().starts_with('{') { "main.tf.json" } else { "main.tf" };
        let (mut template, diagnostics) =
            load_module(&BTreeMap::from([(name.to_owned(), bytes)]), to, options);
        template.document.map.forget_paths();
        return (template, diagnostics);
    }
    let body = file.root.as_ref().ok().and_then(front::template_in_reply);
    let body = body
        .map(|body| Document { assumed_encoding: file.assumed_encoding, ..source::load(body.as_bytes()) });
    let is_reply = body.is_some();
    let (mut template, mut diagnostics) = Template::new(body.unwrap_or(file), options.from);
    if is_reply {
        let message = "the file is a reply of `GetTemplate`; lines and paths are those of its `TemplateBody`";
        diagnostics.add(Code::Cosmetic, Span::ROOT, message);
    }
    // For its own provider, the code is unpacked and not read.
    let target = to.map(|to| Vocabulary::of(to, to.cloud(Cloud::Alibaba, options.cloud)));
    if template.wraps_terraform() && target.is_some_and(|target| target.cloud() != Cloud::Alibaba) {
        read_workspace(&mut template, options, &mut diagnostics);
    }
    diagnostics.append(options.findings().cloned());
    (template, diagnostics)
}

pub fn load_module(files: &dyn Files, to: Option<Target>, options: &Options) -> Loaded {
    let (mut document, mut diagnostics) = (source::load(b""), Diagnostics::default());
    let cloud = to.map_or(Cloud::Alibaba, |to| to.cloud(Cloud::Alibaba, options.cloud));
    let request = terraform::Request { files, within: None, given: &options.parameters, cloud };
    let configuration = terraform::read(request, &mut document.map, &mut diagnostics);
    diagnostics.append(options.findings().cloned());
    let dialect = Some(Dialect::Terraform);
    (Template { document, dialect, configuration, secret_arguments: HashSet::default() }, diagnostics)
}

/// Reads the files that a Terraform-type ROS template holds. Its `Parameters` may give their variables defaults.
fn read_workspace(template: &mut Template, options: &Options, diagnostics: &mut Diagnostics) {
    let Ok(root) = &template.document.root else { return };
    let members = |key| root.get(key).and_then(Node::as_map).into_iter().flatten();
    let files: BTreeMap<_, _> =
        members("Workspace").filter_map(|(name, text)| Some((name.to_string(), text.as_str()?))).collect();
    let defaults = members("Parameters")
        .filter_map(|(name, keys)| Some((name.to_string(), keys.get("Default")?.to_value())));
    let given: IndexMap<_, _> =
        defaults.filter(|(_, value)| !value.is_null()).chain(options.parameters.clone()).collect();
    let hidden = members("Parameters")
        .filter(|(_, keys)| keys.get("NoEcho").and_then(|flag| flag.to_value().to_bool()) == Some(true));
    template.secret_arguments.extend(hidden.map(|(name, _)| name.to_string()));
    for (key, node) in
        root.as_map().into_iter().flatten().filter(|(key, _)| {
            !["Workspace", "Transform", "ROSTemplateFormatVersion"].contains(&key.as_str())
        })
    {
        let is_for_console = ["Description", "Metadata", "Outputs", "Parameters"].contains(&key.as_str());
        let (code, what) = if is_for_console {
            (Code::Cosmetic, "serves only the console")
        } else {
            (Code::UnmappedKey, "has no counterpart")
        };
        diagnostics.push(Diagnostic::new(code, node.span, format!("beside Terraform code, `{key}` {what}")));
    }
    let within = root.get("Workspace").map_or(Span::ROOT, |workspace| workspace.span);
    let request =
        terraform::Request { files: &files, within: Some(within), given: &given, cloud: Cloud::Alibaba };
    template.configuration = terraform::read(request, &mut template.document.map, diagnostics);
    template.dialect = Some(Dialect::Terraform);
}

impl Template {
    /// Detects the dialect, unless `from` names it.
    pub fn new(document: Document, from: Option<Dialect>) -> (Self, Diagnostics) {
        let repeated = |key| reading::repeated_key("this key", key, reading::overridden_line(&document, key));
        let mut diagnostics: Diagnostics = document.repeated_keys.iter().copied().map(repeated).collect();
        diagnostics.append(document.assumed_encoding.map(|name| reading::assumed_encoding(name, "the file")));
        let dialect = match &document.root {
            Err(error) => {
                let code = if error.is_limit { Code::LimitExceeded } else { Code::Syntax };
                diagnostics.add(code, error.span, &error.message);
                None
            }
            Ok(root) => from.or_else(|| front::detect(root).map_err(|error| diagnostics.push(error)).ok()),
        };
        (Self { document, dialect, configuration: None, secret_arguments: HashSet::default() }, diagnostics)
    }

    /// Whether it is a ROS template that only holds Terraform code.
    pub fn wraps_terraform(&self) -> bool {
        let transform = self.document.root.as_ref().ok().and_then(|root| root.get("Transform")?.as_str());
        self.dialect == Some(Dialect::Ros)
            && transform.is_some_and(|name| name.starts_with("Aliyun::Terraform-"))
    }

    /// The cloud that it is for; `None` if it could not be read.
    pub fn cloud(&self) -> Option<Cloud> {
        self.configuration.as_ref().map(|read| read.stack.vocabulary.cloud()).or(self.dialect?.cloud())
    }

    /// As much of the stack as the frontend can read. It may have errors, and even cycles.
    pub fn parse(&self, target: Option<Vocabulary>, options: &Options) -> Option<(Stack, Diagnostics)> {
        if self.dialect == Some(Dialect::Terraform) {
            return self.configuration.as_ref().map(|read| (read.stack.clone(), Diagnostics::default()));
        }
        let (root, dialect) = (self.document.root.as_ref().ok()?, self.dialect?);
        let read = |is_verbatim| {
            let mut diagnostics = Diagnostics::default();
            let reading =
                Reading { is_verbatim, cloud: target.map(Vocabulary::cloud), given: &options.parameters };
            let stack = front::read(root, dialect, reading, &mut diagnostics);
            (!is_verbatim || Some(stack.vocabulary) == target).then_some((stack, diagnostics))
        };
        // Only reading tells the two formats of COS apart, and so whether the target is the same.
        read(target.and_then(|target| target.language().dialect()) == Some(dialect)).or_else(|| read(false))
    }
}
