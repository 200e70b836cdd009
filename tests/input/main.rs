//! Unusual input files: encodings, common mistakes, and files that exceed a limit.

mod encodings;
mod limits;
mod mistakes;
mod nesting;
mod oversized;
mod small_stack;

use stackshift::{Finding, Options, Outcome, Severity, Target};

fn convert(file: impl AsRef<[u8]>) -> Outcome {
    stackshift::convert(file.as_ref(), Target::Terraform, &Options::default())
}

/// The first error of a conversion that must fail.
fn refusal(file: impl AsRef<[u8]>) -> Finding {
    let outcome = convert(file);
    assert_eq!(outcome.text, None);
    outcome.report.findings.into_iter().find(|found| found.severity == Severity::Error).unwrap()
}
