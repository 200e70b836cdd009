//! The steps before the pipeline: from a template to a checked stack.

use super::findings::Findings;
use super::load::Template;
use super::options::Options;
use super::secret_hints::secret_hints;
use super::tags::report_unknown_tags;
use super::unit::{Declarations, DeclaredResource};
use crate::collections::{IndexMap, IndexSet};
use crate::front::terraform::Configuration;
use crate::front::{self};
use crate::ir::{ResourceId, Stack, Type};
use crate::pass;
use crate::pass::parameters::Given;
use crate::report::{Code, Diagnostics};
use crate::route::Target;
use crate::route::Vocabulary;
use crate::source::Span;

/// A template that has been read and checked.
pub struct Analysis {
    /// `None` after an error.
    pub stack: Option<Stack>,
    pub declared: Declarations,
    pub findings: Findings,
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
    let mut findings = report_unknown_tags(&template.document, template.dialect, diagnostics);
    template.configuration.iter().for_each(|read| findings.secrets.adopt(read.secrets.clone(), Span::ROOT));
    (Some(stack), findings)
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
    let Some(mut stack) = stack else { return Analysis { stack: None, declared, findings } };
    (declared.vocabulary, declared.parameters) = (Some(stack.vocabulary), stack.parameters.clone());
    let Findings { diagnostics, secrets, .. } = &mut findings;
    let is_acyclic = pass::check::check(&stack, diagnostics);
    // A malformed template may have lost a part that marks a secret.
    if diagnostics.iter().all(|found| found.code != Code::Malformed) {
        secrets.searched_files.insert(Span::ROOT);
    }
    if is_acyclic {
        if stack.source_language == Target::Terraform {
            pass::unused::remove(&mut stack, diagnostics);
        }
        pass::infer::type_inputs(&mut stack, |_| Type::STRING);
        let context_named = |name: &str| front::context_named(template.dialect?, name);
        let given = given_values(template, &stack, options);
        declared.bound =
            pass::parameters::bind(&mut stack, given.into_iter(), context_named, target, diagnostics);
        declared.resources = declared_resources(&stack, template);
    }

    let root = template.document.root.as_ref().ok().filter(|_| template.configuration.is_none());
    let mut hints =
        root.map(|root| secret_hints(root, &stack, &options.catalog, secrets)).unwrap_or_default();
    let masked = options.given().filter(|given| given.is_masked()).map(|given| given.name.to_owned());
    hints.parameters.extend(masked.chain(template.secret_arguments.iter().cloned()));
    findings.find_secrets(&stack, hints, &declared, &options.catalog);
    // What a repeated key replaces is as secret as the value that stays.
    let spans = &mut findings.secrets.spans;
    let replaced = template.document.overridden.iter().filter(|(later, _)| spans.contains(later));
    spans.extend(replaced.map(|(_, earlier)| *earlier).collect::<Vec<_>>());
    // A dialect that is converted to itself stays as it is written.
    if target.is_none_or(|target| !stack.vocabulary.stays_as_written(target)) {
        findings.secret_parameters.iter().for_each(|id| stack.parameters[id].is_secret = true);
    }
    Analysis { stack: is_acyclic.then_some(stack), declared, findings }
}

/// The user's values. Those for Terraform have been given the types of their variables, and joined by the
/// ones in its `.tfvars` files.
fn given_values<'a>(template: &'a Template, stack: &Stack, options: &'a Options) -> Vec<Given<'a>> {
    let Some(Configuration { values, .. }) = &template.configuration else {
        return options.given().collect();
    };
    let is_kept = |name: &str| stack.parameters.values().any(|parameter| parameter.name == name);
    let typed = values.iter().filter(|(name, _)| is_kept(name)).map(|(name, value)| Given {
        name,
        value,
        file_entry: None,
    });
    typed
        .chain(options.given().filter(|given| !values.contains_key(given.name) && !is_kept(given.name)))
        .collect()
}

fn declared_resources(stack: &Stack, template: &Template) -> IndexMap<ResourceId, DeclaredResource> {
    let env = pass::Env::without_resources(stack);
    let resources = stack.resources.iter().map(|(id, resource)| {
        let depends_on = IndexSet::from_iter(env.referenced(resource)).into_iter().collect();
        let address = template.configuration.as_ref().map(|read| read.addresses[id].block.as_str().into());
        let (name, type_name) = (address.unwrap_or(resource.name.clone()), resource.type_name.clone());
        (*id, DeclaredResource { name, type_name, span: resource.span, depends_on })
    });
    resources.collect()
}
