//! Terraform for the resources that a target dialect cannot hold.
//!
//! ```text
//! remainder ──outputs──► template ──outputs──► remainder/after
//! ```
//!
//! Each part is the same source, compiled without the resources of the others. They are compiled
//! last to first, as a part's inputs name the outputs of those before it.
//!
//! A stack that the dialect can hold is mapped once. Any other is mapped for both targets to plan the
//! split, and then once for each part, whose outputs and inputs depend on the parts compiled before it.

mod plan;

use std::mem::{replace, take};

use crate::collections::HashSet;
use crate::compile::{Callbacks, Compiled, Job, Omission, Outcome, Unit, compile};
use crate::ir::{Expr, Output, ResourceId, Stack};
use crate::map::{Mapping, Part};
use crate::pass::Env;
use crate::report::{Code, Diagnostics};
use crate::route::{Target, Vocabulary};
use crate::source::Span;
use crate::user_file::value_map::ValueMap;
use plan::{Plan, Sources};

const AFTER: &str = "after/";

/// Converts `unit` to a template, and what that cannot hold to Terraform.
pub fn convert(unit: Unit, job: &Job<'_>) -> Outcome {
    let Unit { stack: mut source, mut findings } = unit;
    let (Plan { before, after, looked_up }, mut whole) = Plan::of(&source, &findings, job);
    if before.is_empty() && after.is_empty() {
        whole.findings.diagnostics.append(findings.diagnostics);
        return Outcome::new(job, whole, &[]);
    }
    let own: Sources =
        source.resources.keys().filter(|id| !before.contains(id) && !after.contains(id)).copied().collect();
    let env = Env::new(&source);
    let reads = |value: &Expr, part: &Sources| env.resources_in(value).iter().any(|id| part.contains(id));
    let supplied = |needs: &[(String, Expr)], part: &Sources| -> Vec<Output> {
        let mut names = HashSet::default();
        let needs = needs.iter().filter(|(name, value)| reads(value, part) && names.insert(name));
        needs.map(|(name, value)| Output::handover(name, value.clone())).collect()
    };
    // An output stays with the template only where that saves an input.
    let mut outputs = take(&mut source.outputs);
    let late = outputs.extract_if(.., |output| reads(&output.value, &after)).collect();
    let early = outputs.extract_if(.., |output| reads(&output.value, &before) && !reads(&output.value, &own));
    let mut early: Vec<_> = early.collect();

    let (provider, mut choices) = (Vocabulary::Provider(job.target.cloud()), ValueMap::default());
    let mut build = |own: &Sources, outputs, part, target| {
        // The secrets that one part finds pass on to the next.
        let unit = Unit { stack: Stack { outputs, ..source.clone() }, findings: findings.only_secrets() };
        let mut compiled = compile_part(unit, own, part, &Job { target, ..*job });
        let earlier = replace(&mut findings, take(&mut compiled.findings));
        findings.diagnostics.append(earlier.diagnostics);
        choices.merge(&compiled.mapping.choices.starter);
        compiled
    };
    let last = (!after.is_empty()).then(|| build(&after, late, Part::default(), provider));
    let mut needs: Vec<_> = last.iter().flat_map(needs_of).collect();
    // COS has no outputs, so there the user reads the values off its console.
    outputs.extend(supplied(&needs, &own).into_iter().filter(|_| job.target != Vocabulary::Cos));
    let mut template =
        build(&own, outputs, Part { looked_up_earlier: looked_up, ..Part::default() }, job.target);
    needs.extend(needs_of(&template));
    early.splice(0..0, supplied(&needs, &before));
    let part = Part { look_up_outputs: open_cloud_values(&template), ..Part::default() };
    let first = (!before.is_empty()).then(|| build(&before, early, part, provider));

    let given: HashSet<_> =
        first.iter().flat_map(|first| &first.stack.outputs).map(|output| &output.name).collect();
    for (name, value) in needs.iter().filter(|(name, value)| reads(value, &before) && !given.contains(name)) {
        let message =
            format!("the remainder has no counterpart of this attribute, so it cannot supply `{name}`");
        findings.diagnostics.add(Code::UnmappedAttribute, value.span, message);
    }
    report_order(first.is_some(), last.is_some(), &mut findings.diagnostics);

    let parts: Vec<_> = first.iter().chain(&last).collect();
    template.mapping.choices.starter = choices;
    let mut outcome = Outcome::new(job, Compiled { findings, ..template }, &parts);
    for (part, folder) in parts.iter().zip(["", AFTER]).filter(|_| outcome.text.is_some()) {
        let files = part.written.iter().flat_map(|written| &written.module);
        outcome.remainder.extend(files.map(|(name, text)| (format!("{folder}{name}"), text.clone())));
    }
    outcome
}

/// The name of each input that another part supplies, and what it is in the source.
fn needs_of(part: &Compiled) -> impl Iterator<Item = (String, Expr)> {
    let inputs = part.mapping.from_other_parts.iter();
    inputs.filter_map(|(id, value)| Some((part.written.as_ref()?.inputs.get(id)?.clone(), value.clone())))
}

/// The template's inputs for which the remainder may have a look-up. A zone has to be the same in both.
fn open_cloud_values(template: &Compiled) -> Vec<(String, Span)> {
    let open =
        template.stack.parameters.iter().filter(|(_, input)| input.is_for_target && input.default.is_none());
    open.filter_map(|(id, input)| Some((template.written.as_ref()?.inputs[id].clone(), input.span))).collect()
}

/// Compiles the resources that are the part's `own`. It reports only on its own declarations, and the
/// template also on what belongs to no part, such as a parameter.
fn compile_part(unit: Unit, own: &Sources, part: Part, job: &Job<'_>) -> Compiled {
    let Stack { resources, outputs, .. } = &unit.stack;
    let part = Part { others: resources.keys().filter(|id| !own.contains(id)).copied().collect(), ..part };
    let span = |id: &ResourceId| resources[id].span;
    let outputs = outputs.iter().filter(|output| !output.is_handover).map(|output| output.span);
    let omission = match job.target.language() {
        Target::Terraform => Omission::AllBut(own.iter().map(span).chain(outputs).collect()),
        _ => Omission::OtherParts(part.others.iter().map(span).collect()),
    };
    compile(unit, &Job { part: Some(&part), ..*job }, &mut Omit(omission))
}

struct Omit(Omission);

impl Callbacks for Omit {
    fn after_conforming(&mut self, _: &mut Stack, _: &mut Mapping) -> (Vec<Omission>, Diagnostics) {
        (vec![self.0.clone()], Diagnostics::default())
    }
}

fn report_order(has_first: bool, has_last: bool, diagnostics: &mut Diagnostics) {
    let order = match (has_first, has_last) {
        (_, false) => "apply the remainder, then deploy the template with its outputs",
        (false, _) => "deploy the template, then apply the remainder with the ids of its resources",
        (true, true) => {
            "apply the remainder, deploy the template with its outputs, then apply the remainder's folder `after`"
        }
    };
    diagnostics
        .add(Code::Remainder, Span::ROOT, "a part of the stack is in the remainder, as Terraform")
        .help(order);
}
