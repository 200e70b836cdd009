//! Checking and evaluating a source, without converting it.

use crate::compile::{self, Analysis, Loaded, Options, Outcome};
use crate::pass;
use crate::report::Report;

pub fn check((template, diagnostics): Loaded, options: &Options) -> Report {
    let findings = compile::check(&template, diagnostics, options);
    Outcome::unconverted(&template, &Default::default(), findings)
        .traced(&template.document.map, false, options)
        .report
}

pub fn evaluate((template, diagnostics): Loaded, options: &Options) -> Outcome {
    let Analysis { stack, declared, mut findings } = compile::read(&template, diagnostics, None, options);
    let expanded = stack.map(|mut stack| {
        // Terraform's resources go by their addresses.
        for (id, address) in template.configuration.iter().flat_map(|read| &read.addresses) {
            stack
                .resources
                .entry(*id)
                .and_modify(|resource| resource.name = address.instance.as_str().into());
        }
        match options.show_secrets {
            true => pass::expand::expand(&stack, &mut findings.diagnostics),
            false => pass::expand::expand_masked(stack, &findings.secrets, &mut findings.diagnostics),
        }
    });
    let expanded = expanded.filter(|_| !findings.diagnostics.has_errors());
    let mut outcome = Outcome::unconverted(&template, &declared, findings);
    outcome.text =
        expanded.and_then(|value| serde_json::to_string_pretty(&value).ok()).map(|json| json + "\n");
    outcome.traced(&template.document.map, false, options)
}
