//! The stages of [`compile`](super::compile): which passes each runs, and in what order.

use super::findings::{Findings, Omission};
use super::load::Template;
use super::options::Options;
use super::unit::{Declarations, Unit};
use crate::back::{self, Written};
use crate::ir::Stack;
use crate::map::engine::nesting::Nesting;
use crate::map::{self, Choices, Mapped, Mapping, Part};
use crate::pass::{self, legalize::Switches};
use crate::route::{Cloud, Format, Target, Vocabulary};

/// What one compilation is asked for. No stage changes it.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub template: &'a Template,
    pub declared: &'a Declarations,
    pub options: &'a Options,
    pub target: Vocabulary,
    pub nesting: &'a Nesting,
    /// The part to compile, if the stack is split.
    pub part: Option<&'a Part>,
    /// Whether the values of a parameter file go into a `.tfvars` file, instead of becoming defaults.
    pub has_values_file: bool,
    /// Whether a script can be a file beside the code.
    pub is_in_folder: bool,
}

impl<'a> Job<'a> {
    /// For the whole stack, as one file.
    pub fn new(
        template: &'a Template,
        declared: &'a Declarations,
        target: Vocabulary,
        options: &'a Options,
        nesting: &'a Nesting,
    ) -> Self {
        Self {
            template,
            declared,
            options,
            target,
            nesting,
            part: None,
            has_values_file: false,
            is_in_folder: false,
        }
    }

    /// The source's cloud, if the target is on another.
    pub(super) fn cloud_left(&self) -> Option<Cloud> {
        self.declared.vocabulary.map(Vocabulary::cloud).filter(|from| *from != self.target.cloud())
    }
}

/// The result of one compilation.
pub struct Compiled {
    pub stack: Stack,
    pub findings: Findings,
    pub mapping: Mapping,
    /// `None` after an error.
    pub written: Option<Written>,
}

/// Removes what only the source's dialect can hold, and gives enumerated values the catalog's letter
/// case. The function that it returns gives the parameters their own spelling back.
pub fn normalize(mut unit: Unit, job: &Job<'_>) -> (Unit, impl FnOnce(&mut Stack) + use<>) {
    if unit.stack.source_language == Target::Terraform {
        pass::builtins::translate(&mut unit.stack, job.target.language());
    }
    pass::detach::detach(&mut unit.stack, &mut unit.findings.diagnostics);
    let corrected = pass::spelling::respell(&mut unit.stack, &job.options.catalog, job.target);
    (unit, move |stack: &mut Stack| corrected.restore(stack))
}

/// Gives the stack the target's resource types.
pub fn map(Unit { stack, mut findings }: Unit, job: &Job<'_>) -> (Unit, Mapping) {
    let Job { options: Options { catalog, map: value_map, .. }, target, nesting, part, .. } = *job;
    let Mapped { stack, mut diagnostics, mapping } =
        map::map(map::Request { stack, target, catalog, value_map, nesting, part });
    diagnostics
        .since(0)
        .iter_mut()
        .for_each(|found| mapping.spellings.restore(found, &job.template.document.map));
    findings.diagnostics.append(diagnostics);
    (Unit { stack, findings }, mapping)
}

/// Fits the arguments to the target's schemas, and makes an input of each value that is missing.
pub fn conform(mut unit: Unit, choices: &mut Choices, job: &Job<'_>) -> Unit {
    let Job { options, target, declared, .. } = *job;
    pass::conform::conform(&mut unit.stack, &mut unit.findings.diagnostics);
    unit.findings.find_secrets(&unit.stack, Default::default(), declared, &options.catalog);
    unit.protect_new_secrets(declared);

    let (stack, diagnostics) = (&mut unit.stack, &mut unit.findings.diagnostics);
    choices.excuse_supplied_holes(stack);
    if options.is_for_rfs(target) {
        pass::rfs::remove_banned(stack, diagnostics);
    }
    // Holes get their types here, because legalizing needs them.
    let had_holes = pass::prune::prune(stack, diagnostics);
    // Conforming has simplified all but the uses of new inputs. Legalizing for a dialect starts with that.
    if had_holes && target.language() == Target::Terraform {
        pass::eval::simplify(stack);
    }
    if let Some(from) = job.cloud_left() {
        map::clear_source_values(stack, from, diagnostics);
        choices.resolve_inputs(stack);
    }
    unit
}

/// Rewrites what the target's language cannot say.
pub fn legalize(Unit { mut stack, mut findings }: Unit, switches: Option<Switches>, job: &Job<'_>) -> Unit {
    pass::secrets::in_plans(&mut stack, &findings.secrets);
    stack.taken_addresses.clone_from(&job.options.taken_addresses);
    stack.earlier_names.clone_from(&job.options.earlier_names);
    let fixed = pass::legalize::legalize(&mut stack, &mut findings.diagnostics);
    if let Some((off, notes)) = switches.map(|switches| switches.switched_off(&fixed)) {
        findings.add(vec![Omission::SwitchedOff(off)], notes);
    }
    Unit { stack, findings }
}

/// Selects the findings that apply, removes what is unused, checks the result, and marks its losses.
pub fn finish(Unit { stack, findings }: Unit, mapping: &mut Mapping, job: &Job<'_>) -> Unit {
    let mut unit = Unit { stack, findings: findings.select(&job.template.document.map) };
    let Unit { stack, findings: Findings { diagnostics, secrets, .. } } = &mut unit;
    pass::prune::prune(stack, diagnostics);
    if job.target.language() == Target::Terraform {
        // In Terraform, a data source may switch a service on.
        let only_reads =
            |id| job.declared.resources.get(&id).is_some_and(|own| own.type_name.starts_with("DATASOURCE::"));
        let unused = pass::prune::look_ups::remove_unused(stack, only_reads, diagnostics);
        if !unused.is_empty() {
            mapping.absorbed.extend(unused);
            pass::prune::prune(stack, diagnostics);
        }
        pass::prune::variables::remove_unused(stack, &job.declared.bound.given, diagnostics);
    }
    pass::providers::require_providers(stack);
    if job.options.is_for_rfs(job.target) {
        pass::rfs::adapt_requirements(stack, diagnostics);
    }
    pass::verify::verify(stack, diagnostics);
    pass::todos::mask_descriptions(stack, secrets);
    pass::todos::mark_losses(stack, diagnostics, &job.template.document.map, secrets);
    unit
}

/// Prints the stack, unless there is an error.
pub fn write(Unit { mut stack, mut findings }: Unit, mapping: Mapping, job: &Job<'_>) -> Compiled {
    let (source, diagnostics) = (job.declared.vocabulary, &mut findings.diagnostics);
    pass::comments::place(&mut stack, &job.template.document.map, &findings.secrets);
    stack.has_files = job.is_in_folder && !job.options.is_for_rfs(job.target);
    stack.is_traced = job.options.source_map;
    if job.has_values_file {
        pass::parameters::set_aside(&mut stack, &job.declared.bound, job.cloud_left().is_none());
    }
    let usual = if job.target == Vocabulary::Cos { Format::Json } else { Format::Yaml };
    let (format, is_verbatim) = (
        job.options.format.unwrap_or(usual),
        source.is_some_and(|source| source.stays_as_written(job.target)),
    );
    let is_terraform = job.target.language() == Target::Terraform;
    let in_modules =
        (is_terraform && job.has_values_file && pass::modules::has_modules(&stack)).then(|| stack.clone());
    if is_terraform {
        pass::modules::restore_names(&mut stack, false);
    }
    let mut written =
        (!diagnostics.has_errors()).then(|| back::write(&stack, format, is_verbatim, diagnostics));
    if let (Some(stack), Some(written)) = (in_modules, &mut written) {
        super::modules::write(stack, written);
    }
    Compiled { written: written.filter(|_| !diagnostics.has_errors()), stack, findings, mapping }
}
