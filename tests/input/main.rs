//! Files as people save them, near misses, and absurd ones.

mod absurd;
mod forms;
mod limits;
mod nesting;
mod slips;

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
