//! Compiles each part of a split stack. Each is the same source without the resources of the others.
//!
//! They are compiled last to first, as the inputs of a part decide the outputs of those before it.

use std::mem::{replace, take};

use super::baseline::Baseline;
use super::moves::Sources;
use super::split::{Share, Split};
use crate::collections::HashSet;
use crate::compile::{Callbacks, Compiled, Findings, Job, Omission, Unit, compile};
use crate::ir::{Declaration, Expr, Kind, Op, Output, ParameterId, ParameterType, Stack, reachable};
use crate::map::{LookUpOutput, Mapping, Part};
use crate::report::Diagnostics;
use crate::route::Vocabulary;
use crate::source::Span;

/// The steps of a deployment, in their order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    First,
    Template,
    Last,
}

pub struct Parts {
    pub first: Option<Compiled>,
    pub template: Compiled,
    pub last: Option<Compiled>,
    /// Those of all parts. The template's own are `template_findings`.
    pub findings: Findings,
    pub template_findings: Diagnostics,
    /// The resources of the template, if its dialect has no outputs for them.
    in_console: Sources,
}

/// An input of one step that stands for an attribute of a resource in another.
pub struct Handover<'a> {
    pub to: Step,
    pub id: ParameterId,
    pub input: &'a str,
    /// The attribute, in the source's terms.
    pub value: &'a Expr,
    pub supply: Option<Supply<'a>>,
}

#[derive(Clone, Copy)]
pub enum Supply<'a> {
    /// The output of an earlier step, by its name.
    Output(Step, &'a str),
    /// The user reads it off the console of the template's service.
    Console,
}

impl Parts {
    pub fn compile(unit: &Unit, split: &Split, baseline: &Baseline, job: &Job<'_>) -> Self {
        let source = &unit.stack;
        let in_terraform = split.before.resources.union(&split.after.resources);
        let in_template: Sources =
            split.template.resources.intersection(&baseline.template.emitted).copied().collect();
        let suppliers = in_terraform
            .filter(|id| baseline.terraform.emitted.contains(id))
            .chain(&in_template)
            .copied()
            .collect();
        let mut builder = Builder { source, suppliers, job, findings: unit.findings.only_secrets() };
        let provider = Vocabulary::Provider(job.target.cloud());
        let has_outputs = job.target != Vocabulary::Cos;

        let last = (!split.after.is_empty())
            .then(|| builder.build(&split.after, Vec::new(), Part::default(), Step::Last, provider).0);
        let later: Vec<_> = last.iter().collect();
        let handed = if has_outputs { outputs_for(&later, &split.template) } else { Vec::new() };
        let part = Part { looked_up_earlier: baseline.looked_up.clone(), ..Part::default() };
        let (template, template_findings) =
            builder.build(&split.template, handed, part, Step::Template, job.target);

        let look_up_outputs = open_cloud_values(&template, source, baseline);
        let is_needed =
            !(split.before.is_empty() && look_up_outputs.is_empty() && source.assertions.is_empty());
        let handed = outputs_for(&[&[&template], &later[..]].concat(), &split.before);
        let part = Part { look_up_outputs, ..Part::default() };
        let first = is_needed.then(|| builder.build(&split.before, handed, part, Step::First, provider).0);
        let in_console = if has_outputs { Sources::default() } else { in_template };
        Self { first, template, last, findings: builder.findings, template_findings, in_console }
    }

    pub fn steps(&self) -> impl Iterator<Item = (Step, &Compiled)> {
        let all = [
            (Step::First, self.first.as_ref()),
            (Step::Template, Some(&self.template)),
            (Step::Last, self.last.as_ref()),
        ];
        all.into_iter().filter_map(|(step, part)| Some((step, part?)))
    }

    /// The folder of each part that is Terraform, within the remainder.
    pub fn folders(&self) -> Vec<&'static str> {
        ["", "after/"].into_iter().take(self.steps().count() - 1).collect()
    }

    /// The order of the steps in words, if there are several.
    pub fn order(&self) -> Option<&'static str> {
        match (&self.first, &self.last) {
            (None, None) => None,
            (Some(_), None) => Some("apply the remainder, then deploy the template with its outputs"),
            (None, Some(_)) => Some("deploy the template, then apply the remainder"),
            (Some(_), Some(_)) => {
                Some("apply the remainder, deploy the template, then apply the folder `after`")
            }
        }
    }

    pub fn handovers(&self) -> Vec<Handover<'_>> {
        let mut all = Vec::new();
        for (to, part) in self.steps() {
            for (id, input, value) in needs_of(part) {
                let is_in_console =
                    matches!(&value.kind, Kind::Attribute(read) if self.in_console.contains(&read.resource));
                let supply = self
                    .output_for(to, input)
                    .or((to == Step::Last && is_in_console).then_some(Supply::Console));
                all.push(Handover { to, id, input, value, supply });
            }
        }
        all
    }

    /// The output that a step before `step` has for the input of this name.
    pub fn output_for(&self, step: Step, input: &str) -> Option<Supply<'_>> {
        self.steps().take_while(|(earlier, _)| *earlier != step).find_map(|(earlier, part)| {
            let mut outputs = part.stack.outputs.iter().zip(&part.written.as_ref()?.outputs);
            let (_, name) = outputs.find(|(output, _)| output.is_handover && output.name == input)?;
            Some(Supply::Output(earlier, name))
        })
    }
}

/// Each input that another part is to supply, with its name and what it is in the source.
fn needs_of(part: &Compiled) -> impl Iterator<Item = (ParameterId, &str, &Expr)> {
    let inputs = part.mapping.from_other_parts.iter();
    inputs.filter_map(|(id, value)| Some((*id, part.written.as_ref()?.inputs.get(id)?.as_str(), value)))
}

/// The outputs by which the resources of `share` supply the parts that come `later`.
fn outputs_for(later: &[&Compiled], share: &Share) -> Vec<Output> {
    let (mut outputs, mut names) = (Vec::new(), HashSet::default());
    for part in later {
        for (id, name, value) in needs_of(part) {
            let is_held =
                matches!(&value.kind, Kind::Attribute(read) if share.resources.contains(&read.resource));
            if is_held && names.insert(name) {
                let is_joined = part.stack.parameters[&id].ty == ParameterType::CommaSeparated;
                let value = if is_joined { value.clone().with_value(Op::Join, ",") } else { value.clone() };
                outputs.push(Output::handover(name, value));
            }
        }
    }
    outputs
}

/// The template's inputs for which Terraform has a look-up. A zone has to be the same in both.
fn open_cloud_values(template: &Compiled, source: &Stack, baseline: &Baseline) -> Vec<LookUpOutput> {
    let open =
        template.stack.parameters.iter().filter(|(_, input)| input.is_for_target && input.default.is_none());
    let outputs = open.filter_map(|(id, input)| {
        let name = template.written.as_ref()?.inputs[id].clone();
        let hint = (!source.parameters.contains_key(id)).then(|| input.name.clone());
        baseline.looked_up.has(input.span, hint.as_deref()).then_some(LookUpOutput {
            name,
            span: input.span,
            hint,
        })
    });
    outputs.collect()
}

struct Builder<'a> {
    source: &'a Stack,
    suppliers: Sources,
    job: &'a Job<'a>,
    /// Of the parts so far. The secrets that one part finds pass on to the next.
    findings: Findings,
}

impl Builder<'_> {
    /// Compiles `share` with further `outputs`. Also gives the diagnostics of that part alone.
    fn build(
        &mut self,
        share: &Share,
        outputs: Vec<Output>,
        part: Part,
        step: Step,
        target: Vocabulary,
    ) -> (Compiled, Diagnostics) {
        let mut stack = Stack { outputs: [share.outputs.clone(), outputs].concat(), ..self.source.clone() };
        // Only Terraform checks the rules, and it does so before anything is created.
        stack.assertions.retain(|_| step == Step::First);
        let others: Sources =
            stack.resources.keys().filter(|id| !share.resources.contains(id)).copied().collect();
        let mut omitted: HashSet<_> = others.iter().map(|id| stack.resources[id].span).collect();
        let own = declarations_read(&stack, &share.resources);
        // The template also reports on the declarations that no part reads.
        match step {
            Step::Template => omitted.extend(
                declarations_read(self.source, &self.source.resources.keys().copied().collect())
                    .difference(&own),
            ),
            _ => {
                let parameters = stack.parameters.values().map(|parameter| parameter.span);
                omitted.extend(
                    parameters
                        .chain(stack.locals.values().map(|local| local.span))
                        .filter(|span| !own.contains(span)),
                );
            }
        }
        omitted.remove(&Span::ROOT);
        let part =
            Part { suppliers: self.suppliers.intersection(&others).copied().collect(), others, ..part };
        let unit = Unit { stack, findings: self.findings.only_secrets() };
        let job = Job { target, part: Some(&part), ..*self.job };
        let mut compiled = compile(unit, &job, &mut Omit(Omission::OtherParts(omitted)));
        let own = compiled.findings.diagnostics.iter().cloned().collect();
        let earlier = replace(&mut self.findings, take(&mut compiled.findings));
        self.findings.diagnostics.append(earlier.diagnostics);
        (compiled, own)
    }
}

/// The spans of the parameters and locals that `resources`, the outputs or the rules of `stack` read.
fn declarations_read(stack: &Stack, resources: &Sources) -> HashSet<Span> {
    let of_resources = resources.iter().flat_map(|id| stack.resources[id].exprs());
    let rules = stack.assertions.iter().map(|rule| &rule.holds);
    spans_read(stack, of_resources.chain(stack.outputs.iter().flat_map(Output::exprs)).chain(rules))
}

/// The spans of the parameters and locals that `exprs` read, also by way of locals.
pub fn spans_read<'a>(stack: &'a Stack, exprs: impl Iterator<Item = &'a Expr>) -> HashSet<Span> {
    let locals_in = |expr: &Expr| {
        expr.find_all(|node| {
            Declaration::read_by(node)
                .and_then(|read| if let Declaration::Local(id) = read { Some(id) } else { None })
        })
    };
    let exprs: Vec<_> = exprs.collect();
    let locals =
        reachable(exprs.iter().flat_map(|expr| locals_in(expr)), |id| locals_in(&stack.locals[&id].value));
    let locals: Vec<_> = locals.map(|id| &stack.locals[&id]).collect();
    let parameter = |node: &Expr| {
        if let Kind::Parameter(id) = node.kind { Some(stack.parameters[&id].span) } else { None }
    };
    let all = exprs.into_iter().chain(locals.iter().map(|local| &local.value));
    all.flat_map(|expr| expr.find_all(parameter)).chain(locals.iter().map(|local| local.span)).collect()
}

struct Omit(Omission);

impl Callbacks for Omit {
    fn after_conforming(&mut self, _: &mut Stack, _: &mut Mapping) -> (Vec<Omission>, Diagnostics) {
        (vec![self.0.clone()], Diagnostics::default())
    }
}
