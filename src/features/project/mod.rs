//! Many stacks in several environments: one module for each stack, and a root module for each of its environments.

mod deployment;
mod description;
mod links;
mod root;

use super::nested::{self, ModuleLocation, ReadFile};
use super::takeover::shared::{Running, Shared};
use crate::compile::{self, Analysis, Job, Options, Outcome, Template, Unit};
use crate::ir::Graph;
use crate::map::engine::nesting::Nesting;
use crate::report::{Code, Diagnostics};
use crate::route::{Target, Vocabulary};
use crate::source::Span;
use deployment::Deployment;
pub use description::{Project, ProjectError, ProjectStack};
pub use root::Root;

/// What one stack of a [`Project`] has become.
#[derive(Debug)]
#[non_exhaustive]
pub struct StackOutcome {
    /// Its module, with the findings of all its environments.
    pub module: Outcome,
    /// Empty if the module has failed.
    pub roots: Vec<Root>,
    /// The names that the source has for the outputs of the module.
    outputs: Vec<String>,
}

impl Project {
    /// Converts one of its stacks. `options` start as [`Self::options`], and `read` is as for
    /// [`convert_to_folder`](crate::convert_to_folder).
    pub fn convert(
        &self,
        stack: &ProjectStack,
        template: &[u8],
        options: &Options,
        read: ReadFile<'_>,
    ) -> StackOutcome {
        let options = &options.with_values_of(&stack.defaults);
        let (mut template, diagnostics) = compile::load(template, Some(Target::Terraform), options);
        let outcome = self.convert_template(stack, &mut template, diagnostics, options, read);
        StackOutcome { module: outcome.module.traced(&template.document.map, true, options), ..outcome }
    }

    fn convert_template(
        &self,
        stack: &ProjectStack,
        template: &mut Template,
        mut diagnostics: Diagnostics,
        options: &Options,
        read: ReadFile<'_>,
    ) -> StackOutcome {
        if template.configuration.is_some() || template.wraps_terraform() {
            diagnostics
                .add(Code::BadProject, Span::ROOT, "a project holds templates, and this is Terraform")
                .help("convert it by itself");
        }
        let failed = |module| StackOutcome { module, roots: Vec::new(), outputs: Vec::new() };
        let Some(from) = template.cloud().filter(|_| !diagnostics.has_errors()) else {
            return failed(Outcome::failed(
                template,
                &Default::default(),
                diagnostics.into(),
                Target::Terraform,
            ));
        };
        let target = Vocabulary::Provider(options.cloud.unwrap_or(from));
        let Analysis { stack: source, declared, findings } =
            compile::read(template, diagnostics, Some(target), options);
        let Some(source) = source else {
            return failed(Outcome::failed(template, &declared, findings, Target::Terraform));
        };
        let mut unit = Unit { stack: source, findings };
        unit.withhold_secrets(&declared);

        let links = links::to_inputs(&mut unit.stack);
        let found = &mut unit.findings.diagnostics;
        let deployments: Vec<_> =
            stack.environments.iter().map(|one| Deployment::of(one, &unit.stack, &links, found)).collect();
        let read_parameters = deployment::read_parameters(&unit.stack);
        let modules = Default::default();
        let location = ModuleLocation::outermost(read, &modules);
        let (nesting, files) =
            nested::convert_all(&mut unit, template, &declared, target, options, Some(&location));
        let running: Vec<_> = deployments.iter().filter_map(Deployment::running).collect();
        check_takeovers(&running, &nesting, target.cloud() == from, &mut unit.findings.diagnostics);
        if unit.findings.diagnostics.has_errors() {
            return failed(Outcome::failed(template, &declared, unit.findings, Target::Terraform));
        }

        let job = Job { is_in_folder: true, ..Job::new(template, &declared, target, options, &nesting) };
        let (mut compiled, shared) = Shared::compile(unit, &job, running);
        let mut found = Diagnostics::default();
        let module =
            root::Module { project: self, stack, compiled: &compiled, shared: &shared, read_parameters };
        let roots: Vec<_> =
            deployments.iter().filter_map(|deployment| module.root(deployment, &mut found)).collect();
        let outputs = compiled.stack.outputs.iter().map(|output| output.name.clone()).collect();
        compiled.findings.diagnostics.append(shared.diagnostics.into_iter().chain(found));
        let mut module = Outcome::new(&job, compiled, &[]);
        if module.text.is_none() {
            return failed(module);
        }
        module.module.retain(|(name, _)| !name.ends_with(".example"));
        module.module.extend(files.texts);
        module.marks.extend(files.marks);
        module.report.inputs = root::inputs(&roots);
        StackOutcome { module, roots, outputs }
    }

    /// The folders of the roots, each after those whose outputs it reads. `outcomes` are those of [`Self::stacks`].
    ///
    /// # Errors
    ///
    /// A root reads an output that its stack does not have, or some read one another.
    pub fn order(&self, outcomes: &[Option<&StackOutcome>]) -> Result<Vec<String>, String> {
        let roots: Vec<_> = outcomes.iter().flatten().flat_map(|outcome| &outcome.roots).collect();
        for (root, read) in roots.iter().flat_map(|root| root.reads.iter().map(move |read| (root, read))) {
            let other = outcomes[read.stack].filter(|other| !other.roots.is_empty());
            if other.is_some_and(|other| !other.outputs.contains(&read.output)) {
                let (folder, key) = (&root.folder, &self.stacks[read.stack].key);
                return Err(format!(
                    "{folder} reads the output `{}` of `{key}`, which the module of that stack does not have",
                    read.output
                ));
            }
        }
        let position = |folder: &String| roots.iter().position(|root| root.folder == *folder);
        let needs =
            |at: usize| roots[at].reads.iter().filter_map(|read| position(&read.folder)).collect::<Vec<_>>();
        let graph = Graph::new(0..roots.len(), needs);
        if let Some(at) = (0..roots.len())
            .find(|at| needs(*at).iter().any(|other| other == at || graph.are_on_cycle(*at, *other)))
        {
            return Err(format!(
                "{} reads outputs that depend on its own, so no root can be applied first",
                roots[at].folder
            ));
        }
        let mut order: Vec<_> = (0..roots.len()).collect();
        order.sort_by_key(|at| graph.rank(*at));
        Ok(order.into_iter().map(|at| roots[at].folder.clone()).collect())
    }
}

fn check_takeovers(
    running: &[Running<'_>],
    nesting: &Nesting,
    is_own_cloud: bool,
    diagnostics: &mut Diagnostics,
) {
    let problem = match () {
        () if running.is_empty() => return,
        () if !is_own_cloud => "resources can be imported only into Terraform on their own cloud",
        () if !nesting.modules.is_empty() => {
            "a stack that has nested stacks is taken over by `convert --import`, and not in a project"
        }
        () => return,
    };
    diagnostics.add(Code::BadProject, Span::ROOT, problem);
}
