//! The README of a Terraform result.

use crate::compile::Outcome;
use crate::report::Severity;

/// Names only what stackshift has named, so that nothing of the source can become markup.
pub fn of(outcome: &Outcome) -> String {
    let has = |prefix: &str| outcome.module.iter().any(|(name, _)| name.starts_with(prefix));
    let has_losses = outcome.report.findings.iter().any(|found| found.severity == Severity::Loss);
    let steps = [
        (
            has_losses,
            "Resolve each `TODO(stackshift)` comment. It marks something of the source that is not carried over.",
        ),
        (
            has("terraform.tfvars.example"),
            "Copy `terraform.tfvars.example` to `terraform.tfvars`, and set the values that it asks for.",
        ),
        (
            true,
            "Give the provider its credentials and its region, in the environment or in a file of your own.",
        ),
        (true, "Run `terraform init` and `terraform plan`. Read the plan before you apply it."),
    ];
    let steps = (1..).zip(steps.into_iter().filter(|(applies, _)| *applies));
    let steps: String = steps.map(|(number, (_, step))| format!("{number}. {step}\n")).collect();
    let parts = [
        (
            "files/",
            "holds the scripts and other long texts, byte for byte. In a `.tftpl` file, `${name}` is a value from `main.tf`.",
        ),
        ("modules/", "holds a module for each nested stack or module of the source."),
        ("imports.tf", "takes over the resources that are running."),
        (
            "stackshift.auto.tfvars",
            "holds the values that the conversion was given. It overrides `terraform.tfvars`.",
        ),
    ];
    let parts = parts.into_iter().filter(|(path, _)| has(path));
    let parts: String = parts.map(|(path, what)| format!("- `{path}` {what}\n")).collect();
    format!(
        "# Terraform module\n\nstackshift wrote this module. To deploy it:\n\n{steps}\n{parts}\
         - `.stackshift-files` records what was written. Commit it, so that converting again can keep your edits and your resources.\n"
    )
}
