//! Converts the template that the user named, with the features that it and the options ask for.

use super::nested::{self, ModuleLocation};
use super::{remainder, takeover};
use crate::compile::{self, Analysis, Job, Options, Outcome, Unit};
use crate::report::Diagnostics;
use crate::route::{Target, Vocabulary};

/// With a `location`, the result is written to a folder.
pub fn convert(
    bytes: &[u8],
    to: Target,
    options: &Options,
    location: Option<&ModuleLocation<'_>>,
) -> Outcome {
    let (mut template, mut diagnostics) = compile::load(bytes, options);
    let refuse = |found: Diagnostics| Outcome::failed(&template, &Default::default(), found.into(), to);
    let Some(from) = template.dialect else { return refuse(diagnostics) };
    let target = Vocabulary::of(to, to.cloud(from, options.cloud));
    let is_code = nested::wraps_terraform(&template, target);
    if let Some(error) = takeover::check_route(from, target, is_code, options) {
        diagnostics.push(error);
        return refuse(diagnostics);
    }
    if is_code {
        return nested::unpack(&template, diagnostics, options, location.is_some());
    }

    let Analysis { stack, declared, findings } = compile::read(&template, diagnostics, Some(target), options);
    let Some(stack) = stack else { return Outcome::failed(&template, &declared, findings, to) };
    let mut unit = Unit { stack, findings };
    unit.withhold_secrets(&declared);
    let (nesting, files) =
        nested::convert_all(&mut unit, &mut template, &declared, target, options, location);
    let job = Job {
        has_values_file: location.is_some(),
        ..Job::new(&template, &declared, target, options, &nesting)
    };
    if options.remainder && to != Target::Terraform && target.cloud() != from.cloud() {
        return remainder::convert(unit, &job);
    }
    let mut outcome = Outcome::new(&job, takeover::compile(unit, &job).0, &[]);
    if outcome.text.is_some() {
        outcome.module.extend(files);
    }
    outcome
}
