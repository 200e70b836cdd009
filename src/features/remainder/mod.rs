//! Terraform for what a target dialect would lose.
//!
//! ```text
//! remainder ──outputs──► template ──outputs──► remainder/after
//! ```
//!
//! The stack is first compiled whole for both targets, which gives a [`Baseline`]. Then it is compiled in
//! [`Parts`], and [`review`] moves to Terraform whatever the template still loses, until that is nothing.

mod baseline;
mod moves;
mod parts;
mod readme;
mod review;
mod split;

use crate::collections::HashMap;
use crate::compile::{Compiled, Job, Outcome, REMAINDER, Unit};
use crate::ir::ResourceId;
use crate::report::Code;
use crate::source::Span;
use baseline::Baseline;
use parts::Parts;
use split::Split;

/// After so many rounds all that can move does, so that a long chain of losses takes no longer than a short one.
const MOST_ROUNDS: usize = 8;
const README: &str = "README.md";

/// For each resource of a nested stack that is inlined, the call of that stack.
type Calls = HashMap<ResourceId, ResourceId>;

/// Converts `unit` to a template, and what that would lose to Terraform.
pub fn convert(mut unit: Unit, job: &Job<'_>) -> Outcome {
    // The resources of a nested stack are shared out one by one, so each counts as a source until the end.
    let resources = unit.stack.resources.iter_mut();
    let calls: Calls = resources.filter_map(|(id, resource)| Some((*id, resource.origin.take()?))).collect();
    let baseline = Baseline::of(&unit, job);
    let mut moves = baseline.dropped_by_dialect();
    for _ in 0..MOST_ROUNDS {
        let split = Split::new(&moves, &baseline, &unit.stack);
        let parts = Parts::compile(&unit, &split, &baseline, job);
        if !review::extend(&mut moves, &parts, &split, &baseline, &unit.stack, &job.template.document.map) {
            return outcome(parts, unit, &calls, job);
        }
    }
    let split = Split::new(&baseline.everything(&unit.stack), &baseline, &unit.stack);
    outcome(Parts::compile(&unit, &split, &baseline, job), unit, &calls, job)
}

fn outcome(mut parts: Parts, unit: Unit, calls: &Calls, job: &Job<'_>) -> Outcome {
    let mut findings = std::mem::take(&mut parts.findings);
    findings.diagnostics.append(unit.findings.diagnostics);
    for need in parts.handovers().iter().filter(|need| need.supply.is_none()) {
        let message = format!("no earlier step has this attribute, so none supplies `{}`", need.input);
        findings.diagnostics.add(Code::UnmappedAttribute, need.value.span, message);
    }
    let readme = readme::write(&parts, &unit.stack, job.target);
    if let Some(order) = parts.order() {
        let message = "a part of the stack is in the remainder, as Terraform";
        findings
            .diagnostics
            .add(Code::Remainder, Span::ROOT, message)
            .help(format!("{order}; see its {README}"));
    }

    let folders = parts.folders();
    let Parts { mut first, mut template, mut last, .. } = parts;
    first.iter_mut().chain([&mut template]).chain(&mut last).for_each(|part| credit(part, calls));
    let terraform: Vec<_> = first.iter().chain(&last).collect();
    for part in &terraform {
        template.mapping.choices.starter.merge(&part.mapping.choices.starter);
    }
    let mut outcome = Outcome::new(job, Compiled { findings, ..template }, &terraform);
    if outcome.text.is_some() && !terraform.is_empty() {
        for (part, folder) in terraform.iter().zip(folders) {
            let files = part.written.iter().flat_map(|written| &written.module);
            outcome.remainder.extend(files.map(|(name, text)| (format!("{folder}{name}"), text.clone())));
            let marks = part.written.iter().flat_map(|written| written.marks.iter().cloned());
            outcome.marks.extend(marks.filter_map(|mark| mark.under(&[REMAINDER, folder].concat())));
        }
        outcome.remainder.push((README.to_owned(), readme));
    }
    outcome
}

/// Credits what a nested stack's resources became to its call, which is what the user declared.
fn credit(part: &mut Compiled, calls: &Calls) {
    for resource in part.stack.resources.values_mut() {
        for source in resource.origin.iter_mut().chain(&mut resource.includes) {
            *source = calls.get(source).copied().unwrap_or(*source);
        }
    }
}
