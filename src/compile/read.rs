//! The steps before the pipeline: from bytes to a checked stack.

use super::findings::Findings;
use super::options::Options;
use super::secret_hints::secret_hints;
use super::tags::report_unknown_tags;
use super::unit::{Declarations, DeclaredResource};
use crate::collections::{HashSet, IndexMap, IndexSet};
use crate::front::{self, Reading};
use crate::ir::{ResourceId, Stack, Type};
use crate::pass;
use crate::report::{Code, Diagnostics, reading};
use crate::route::{Dialect, Vocabulary};
use crate::source::{self, Document, Node, Span};

/// A template as a tree, which no frontend has read yet.
pub struct Template {
    pub document: Document,
    /// `None` if it cannot be detected, or the file cannot be parsed.
    pub dialect: Option<Dialect>,
    /// The names of the parameters to which its parent stack passes a secret.
    pub secret_arguments: HashSet<String>,
}

/// A template that has been read and checked.
pub struct Analysis {
    /// `None` after an error.
    pub stack: Option<Stack>,
    pub declared: Declarations,
    pub findings: Findings,
}

/// Parses the file that the user named. The diagnostics include those on the files of `options`.
pub fn load(bytes: &[u8], options: &Options) -> (Template, Diagnostics) {
    let file = source::load(bytes);
    let body = file.root.as_ref().ok().and_then(front::template_in_reply);
    let body = body
        .map(|body| Document { assumed_encoding: file.assumed_encoding, ..source::load(body.as_bytes()) });
    let is_reply = body.is_some();
    let (template, mut diagnostics) = Template::new(body.unwrap_or(file), options.from);
    if is_reply {
        let message = "the file is a reply of `GetTemplate`; lines and paths are those of its `TemplateBody`";
        diagnostics.add(Code::Cosmetic, Span::ROOT, message);
    }
    diagnostics.append(options.findings().cloned());
    (template, diagnostics)
}

impl Template {
    /// Detects the dialect, unless `from` names it.
    pub fn new(document: Document, from: Option<Dialect>) -> (Self, Diagnostics) {
        let repeated = |key| reading::repeated_key("this key", key, reading::overridden_line(&document, key));
        let mut diagnostics: Diagnostics = document.repeated_keys.iter().copied().map(repeated).collect();
        diagnostics.append(document.assumed_encoding.map(|name| reading::assumed_encoding(name, "the file")));
        let dialect = match &document.root {
            root if root.as_ref().ok().and_then(Node::as_map).is_none()
                && front::is_terraform(document.map.text()) =>
            {
                diagnostics.push(front::not_ours("Terraform"));
                None
            }
            Err(error) => {
                let code = if error.is_limit { Code::LimitExceeded } else { Code::Syntax };
                diagnostics.add(code, error.span, &error.message);
                None
            }
            Ok(root) => from.or_else(|| front::detect(root).map_err(|error| diagnostics.push(error)).ok()),
        };
        (Self { document, dialect, secret_arguments: HashSet::default() }, diagnostics)
    }

    /// As much of the stack as the frontend can read. It may have errors, and even cycles.
    pub fn parse(&self, target: Option<Vocabulary>, options: &Options) -> Option<(Stack, Diagnostics)> {
        let (root, dialect) = (self.document.root.as_ref().ok()?, self.dialect?);
        let read = |is_verbatim| {
            let mut diagnostics = Diagnostics::default();
            let reading = Reading { is_verbatim, given: &options.parameters };
            let stack = front::read(root, dialect, reading, &mut diagnostics);
            (!is_verbatim || Some(stack.vocabulary) == target).then_some((stack, diagnostics))
        };
        // Only reading tells the two formats of COS apart, and so whether the target is the same.
        read(target.and_then(|target| target.language().dialect()) == Some(dialect)).or_else(|| read(false))
    }
}

/// Reads a template for a conversion to `target`, or with none for evaluation.
pub fn read(
    template: &Template,
    found: Diagnostics,
    target: Option<Vocabulary>,
    options: &Options,
) -> Analysis {
    let (stack, findings) = run_frontend(template, found, target, options);
    let analysis = analyse(template, stack, findings, target, options);
    Analysis { stack: analysis.stack.filter(|_| !analysis.findings.diagnostics.has_errors()), ..analysis }
}

/// Finds what is wrong with a template in its own dialect.
pub fn check(template: &Template, found: Diagnostics, options: &Options) -> Findings {
    let (mut stack, mut findings) = run_frontend(template, found, None, options);
    if let Some(stack) = &mut stack {
        pass::check::check_vocabulary(stack, &options.catalog, &mut findings.diagnostics);
        pass::detach::warn_of_unknown_keys(stack, &mut findings.diagnostics);
    }
    let Analysis { stack, mut findings, .. } = analyse(template, stack, findings, None, options);
    if let Some(mut stack) = stack {
        pass::parameters::validate_defaults(&mut stack, &mut findings.diagnostics);
    }
    findings
}

fn run_frontend(
    template: &Template,
    mut diagnostics: Diagnostics,
    target: Option<Vocabulary>,
    options: &Options,
) -> (Option<Stack>, Findings) {
    let Some((stack, found)) = template.parse(target, options) else {
        return (None, diagnostics.into());
    };
    diagnostics.append(found);
    (Some(stack), report_unknown_tags(&template.document, template.dialect, diagnostics))
}

/// Checks the stack, types its inputs, gives them the user's values and finds its secrets.
/// Keeps a stack that has errors, unless it has a cycle, on which further passes would not end.
fn analyse(
    template: &Template,
    stack: Option<Stack>,
    mut findings: Findings,
    target: Option<Vocabulary>,
    options: &Options,
) -> Analysis {
    let mut declared = Declarations::default();
    let (Some(mut stack), Ok(root)) = (stack, &template.document.root) else {
        return Analysis { stack: None, declared, findings };
    };
    (declared.vocabulary, declared.parameters) = (Some(stack.vocabulary), stack.parameters.clone());
    let Findings { diagnostics, secrets, .. } = &mut findings;
    let is_acyclic = pass::check::check(&stack, diagnostics);
    // A malformed template may have lost a part that marks a secret.
    if diagnostics.iter().all(|found| found.code != Code::Malformed) {
        secrets.searched_files.insert(Span::ROOT);
    }
    if is_acyclic {
        pass::infer::type_inputs(&mut stack, |_| Type::STRING);
        let context_named = |name: &str| front::context_named(template.dialect?, name);
        declared.bound =
            pass::parameters::bind(&mut stack, options.given(), context_named, target, diagnostics);
        declared.resources = declared_resources(&stack);
    }

    let mut hints = secret_hints(root, &stack, &options.catalog, secrets);
    let masked = options.given().filter(|given| given.is_masked()).map(|given| given.name.to_owned());
    hints.parameters.extend(masked.chain(template.secret_arguments.iter().cloned()));
    findings.find_secrets(&stack, hints, &declared, &options.catalog);
    // What a repeated key replaces is as secret as the value that stays.
    let spans = &mut findings.secrets.spans;
    let replaced = template.document.overridden.iter().filter(|(later, _)| spans.contains(later));
    spans.extend(replaced.map(|(_, earlier)| *earlier).collect::<Vec<_>>());
    // A dialect that is converted to itself stays as it is written.
    if target != Some(stack.vocabulary) {
        findings.secret_parameters.iter().for_each(|id| stack.parameters[id].is_secret = true);
    }
    Analysis { stack: is_acyclic.then_some(stack), declared, findings }
}

fn declared_resources(stack: &Stack) -> IndexMap<ResourceId, DeclaredResource> {
    let env = pass::Env::without_resources(stack);
    let resources = stack.resources.iter().map(|(id, resource)| {
        let depends_on = IndexSet::from_iter(env.referenced(resource)).into_iter().collect();
        let (name, type_name) = (resource.name.clone(), resource.type_name.clone());
        (*id, DeclaredResource { name, type_name, span: resource.span, depends_on })
    });
    resources.collect()
}
