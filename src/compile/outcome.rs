//! The step after the pipeline: from a compiled stack and its findings to what the library returns.

use super::cutover;
use super::findings::Findings;
use super::load::Template;
use super::stages::{Compiled, Job};
use super::unit::Declarations;
use crate::back::Mark;
use crate::collections::IndexMap;
use crate::collections::IndexSet;
use crate::ir::Resource;
use crate::ir::{Parameter, ResourceId};
use crate::report::{InputReport, Report, ResourceReport, Secrets, Status};
use crate::route::Target;
use crate::user_file::value_map::ValueMap;

/// The result of a run, with its report.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// The whole result as one file; `None` if the run failed.
    pub text: Option<String>,
    /// The same Terraform as the usual files of a module, by name, and after
    /// [`convert_to_folder`](crate::convert_to_folder) those of its own modules. Empty for any other result.
    pub module: Vec<(String, String)>,
    /// With [`Options::remainder`](crate::Options::remainder), the Terraform files for what the template cannot hold.
    pub remainder: Vec<(String, String)>,
    /// After a move to another cloud, each value that was chosen or is still needed: a starting point for
    /// [`Options::map`](crate::Options::map).
    pub choices: ValueMap,
    /// The findings, and what became of each resource.
    pub report: Report,
    /// The names of the parameters that the template declares, in its order.
    pub parameters: Vec<String>,
    pub(super) secrets: Secrets,
    pub(crate) marks: Vec<Mark>,
}

impl Outcome {
    /// One line of a result, with `***` for the first secret in it and for all that follows.
    pub fn mask(&self, line: &str) -> String {
        self.secrets.mask_line(line)
    }

    /// The outcome of a conversion. `other_parts` hold the resources that `compiled` does not.
    pub(crate) fn new(job: &Job<'_>, compiled: Compiled, other_parts: &[&Compiled]) -> Self {
        let Job { template, declared, options, target, .. } = *job;
        let resources = resource_reports(declared, &compiled, other_parts);
        let parts = [&compiled].into_iter().chain(other_parts.iter().copied());
        let tasks = job.cloud_left().map(|_| cutover::for_resources(declared, parts));
        let Compiled { stack, mut findings, mapping, written } = compiled;
        let Some(written) = written.filter(|_| !findings.diagnostics.has_errors()) else {
            return Self::failed(template, declared, findings, target.language());
        };
        let choices = job.cloud_left().map(|_| mapping.choices.starter).unwrap_or_default();
        if !options.shares_map {
            findings.diagnostics.append(options.map.unmatched_keys(&choices));
        }
        let mut outcome = Self::with_resources(template, declared, findings, resources);
        let open = (stack.parameters.iter())
            .filter(|(id, input)| input.default.is_none() && !stack.values.contains_key(*id));
        let inputs = open.map(|(id, input)| {
            let declared_as = declared.parameters.get(id).map(|own| &own.name);
            input_report(input, &written.inputs[id], declared_as, &outcome.secrets)
        });
        outcome.report.inputs = inputs.collect();
        outcome.report.cutover = tasks.map_or(Vec::new(), |tasks| cutover::complete(tasks, &outcome.report));
        (outcome.report.to, outcome.report.cloud) = (Some(target.language()), Some(target.cloud()));
        Self { text: Some(written.text), module: written.module, marks: written.marks, choices, ..outcome }
    }

    /// The outcome of a conversion that ended with an error.
    pub(crate) fn failed(
        template: &Template,
        declared: &Declarations,
        findings: Findings,
        to: Target,
    ) -> Self {
        let mut outcome = Self::unconverted(template, declared, findings);
        outcome.report.to = Some(to);
        outcome
    }

    /// An outcome with findings, and no result.
    pub(crate) fn unconverted(template: &Template, declared: &Declarations, findings: Findings) -> Self {
        Self::with_resources(template, declared, findings, Vec::new())
    }

    fn with_resources(
        template: &Template,
        declared: &Declarations,
        Findings { diagnostics, secrets, .. }: Findings,
        resources: Vec<ResourceReport>,
    ) -> Self {
        let report = Report::new(&diagnostics, &template.document.map, resources, &secrets);
        let (text, module, remainder, choices, marks) = Default::default();
        let parameters = declared.parameters.values().map(|own| own.name.clone()).collect();
        let report = Report {
            from: template.dialect,
            from_cloud: template.configuration.as_ref().and(template.cloud()),
            ..report
        };
        Self { text, module, remainder, choices, report, parameters, secrets, marks }
    }
}

/// What became of each declared resource, before its findings lower its status.
fn resource_reports(
    declared: &Declarations,
    compiled: &Compiled,
    other_parts: &[&Compiled],
) -> Vec<ResourceReport> {
    let mut targets: IndexMap<ResourceId, Vec<String>> = IndexMap::default();
    for part in other_parts.iter().chain([&compiled]) {
        part.mapping.absorbed.iter().for_each(|id| _ = targets.entry(*id).or_default());
        for (id, resource) in &part.stack.resources {
            let address = part.written.as_ref().and_then(|written| written.addresses.get(id));
            for source in resource.includes.iter().chain([&resource.origin.unwrap_or(*id)]) {
                targets.entry(*source).or_default().extend(address.cloned());
            }
        }
    }
    // A data source of Terraform creates nothing.
    let is_listed = |id: &&ResourceId| !declared.resources[*id].type_name.starts_with(Resource::DATA);
    let reports = declared.resources.iter().filter(|(id, _)| is_listed(id)).map(|(id, resource)| {
        let targets = targets.get_mut(id).map(std::mem::take);
        ResourceReport {
            span: resource.span,
            name: resource.name.as_str().into(),
            type_name: resource.type_name.as_str().into(),
            status: if targets.is_some() { Status::Exact } else { Status::Dropped },
            targets: targets.unwrap_or_default(),
            depends_on: resource
                .depends_on
                .iter()
                .filter(is_listed)
                .map(|id| declared.resources[id].name.as_str().into())
                .collect(),
        }
    });
    // A block that has become several resources is reported once.
    let mut blocks: IndexMap<String, ResourceReport> = IndexMap::default();
    for report in reports {
        let Some(block) = blocks.get_mut(&report.name) else {
            blocks.insert(report.name.clone(), report);
            continue;
        };
        block.targets.extend(report.targets);
        block.depends_on =
            IndexSet::from_iter(block.depends_on.drain(..).chain(report.depends_on)).into_iter().collect();
        if report.status == Status::Dropped {
            block.status = Status::Dropped;
        }
    }
    blocks.into_values().collect()
}

/// `name` is the input's in the result, and `declared_as` its name in the source, if it has one.
pub fn input_report(
    input: &Parameter,
    name: &str,
    declared_as: Option<&String>,
    secrets: &Secrets,
) -> InputReport {
    let description = input.description.as_ref().or(input.label.as_ref());
    InputReport {
        name: name.to_owned(),
        parameter: declared_as.cloned(),
        secret: input.is_secret,
        description: description.map(|text| secrets.mask(text.preferred())),
    }
}
