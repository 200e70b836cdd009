//! Converts the template that the user named, with the features that it and the options ask for.

use std::cell::Cell;

use super::nested::ReadFile;
use super::nested::{self, ModuleLocation};
use super::{readme, remainder, takeover};
use crate::compile::Loaded;
use crate::compile::{self, Analysis, Job, Options, Outcome, Template, Unit};
use crate::pass;
use crate::report::Diagnostics;
use crate::route::{Target, Vocabulary};

/// `read` gives the file that a nested stack names.
pub fn convert_to_folder(loaded: Loaded, options: &Options, read: ReadFile<'_>) -> Outcome {
    let modules = Cell::default();
    convert(loaded, Target::Terraform, options, Some(&ModuleLocation::outermost(read, &modules)))
}

/// With a `location`, the result is written to a folder.
pub fn convert(
    (mut template, diagnostics): Loaded,
    to: Target,
    options: &Options,
    location: Option<&ModuleLocation<'_>>,
) -> Outcome {
    let outcome = convert_template(&mut template, diagnostics, to, options, location);
    outcome.traced(&template.document.map, location.is_some(), options)
}

fn convert_template(
    template: &mut Template,
    mut diagnostics: Diagnostics,
    to: Target,
    options: &Options,
    location: Option<&ModuleLocation<'_>>,
) -> Outcome {
    let refuse = |found: Diagnostics| Outcome::failed(template, &Default::default(), found.into(), to);
    let Some(from) = template.cloud() else { return refuse(diagnostics) };
    let target = Vocabulary::of(to, to.cloud(from, options.cloud));
    let is_code = nested::wraps_terraform(template, target);
    let is_terraform = is_code || template.configuration.is_some();
    if let Some(error) = takeover::check_route(from, target, is_terraform, options) {
        diagnostics.push(error);
        return refuse(diagnostics);
    }
    if is_code {
        return nested::unpack(template, diagnostics, options, location.is_some());
    }

    let Analysis { stack, declared, findings } = compile::read(template, diagnostics, Some(target), options);
    let Some(stack) = stack else { return Outcome::failed(template, &declared, findings, to) };
    let mut unit = Unit { stack, findings };
    unit.withhold_secrets(&declared);
    let excluded = template.configuration.iter().flat_map(|read| read.excluded.clone()).collect();
    pass::prune::remove_resources(&mut unit.stack, excluded, &mut unit.findings.diagnostics);
    let (nesting, files) = nested::convert_all(&mut unit, template, &declared, target, options, location);
    let job = Job {
        has_values_file: location.is_some(),
        is_in_folder: location.is_some(),
        ..Job::new(template, &declared, target, options, &nesting)
    };
    if options.remainder && to != Target::Terraform && (target.cloud() != from || is_terraform) {
        return remainder::convert(unit, &job);
    }
    let mut outcome = Outcome::new(&job, takeover::compile(unit, &job).0, &[]);
    if outcome.text.is_some() {
        outcome.module.extend(files.texts);
        outcome.marks.extend(files.marks);
        if location.is_some() && !options.is_for_rfs(target) {
            outcome.module.push(("README.md".into(), readme::of(&outcome)));
        }
    }
    outcome
}
