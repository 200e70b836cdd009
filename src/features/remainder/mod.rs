//! Terraform for the resources that a target dialect cannot hold.
//!
//! ```text
//! remainder ──outputs──► template ──outputs──► remainder/after
//! ```
//!
//! Each part is the whole pipeline run on the same source, with the other parts withheld. They are
//! made last to first, as a part's inputs name the outputs of those before it.

mod plan;

use crate::back::{self, Written};
use crate::collections::HashSet;
use crate::ir::{Expr, Kind, Output, Stack};
use crate::map::Stage;
use crate::pass::Env;
use crate::report::{Code, Diagnostics};
use crate::route::{Format, Vocabulary};
use crate::run::{Outcome, Run};
use crate::source::Span;
use plan::{Plan, Sources};

const AFTER: &str = "after/";

struct Part {
    stack: Stack,
    written: Written,
    /// The name of each input that another part supplies, and what it is in the source.
    needs: Vec<(String, Expr)>,
}

pub fn convert(mut source: Stack, dialect: Vocabulary, format: Format, mut run: Run<'_>) -> Outcome {
    let Plan { before, after, answered } = Plan::of(&source, dialect, &run);
    let own: Sources =
        source.resources.keys().filter(|id| !before.contains(id) && !after.contains(id)).copied().collect();
    let provider = Vocabulary::Provider(dialect.cloud());
    let env = Env::new(&source);
    let reads = |value: &Expr, part: &Sources| {
        env.any_deep(
            value,
            |node| matches!(&node.kind, Kind::Attribute(read) if part.contains(&read.resource)),
        )
    };
    let supplied = |needs: &[&Part], part: &Sources| -> Vec<Output> {
        let mut names = HashSet::default();
        let needs = needs
            .iter()
            .flat_map(|later| &later.needs)
            .filter(|(name, value)| reads(value, part) && names.insert(name));
        needs.map(|(name, value)| Output::handover(name, value.clone())).collect()
    };
    // An output stays with the template only where that saves an input.
    let mut outputs = std::mem::take(&mut source.outputs);
    let late = outputs.extract_if(.., |output| reads(&output.value, &after)).collect();
    let early = outputs.extract_if(.., |output| reads(&output.value, &before) && !reads(&output.value, &own));
    let mut early: Vec<_> = early.collect();

    let last = (!after.is_empty())
        .then(|| build(&source, &after, late, Stage::default(), provider, format, &mut run));
    // COS has no outputs, so there the user reads the values off its console.
    outputs.extend(supplied(&Vec::from_iter(&last), &own).into_iter().filter(|_| dialect != Vocabulary::Cos));
    let template =
        build(&source, &own, outputs, Stage { answered, ..Stage::default() }, dialect, format, &mut run);
    let (absorbed, choices) = (std::mem::take(&mut run.absorbed), std::mem::take(&mut run.choices));
    let later: Vec<_> = last.iter().chain([&template]).collect();
    early.splice(0..0, supplied(&later, &before));
    let first = (!before.is_empty()).then(|| {
        build(
            &source,
            &before,
            early,
            Stage { picks: open_picks(&template), ..Stage::default() },
            provider,
            format,
            &mut run,
        )
    });
    (run.absorbed, run.choices) = (absorbed, choices);

    let offered: HashSet<_> =
        first.iter().flat_map(|first| &first.stack.outputs).map(|output| &output.name).collect();
    for (name, value) in later.iter().flat_map(|part| &part.needs).filter(|(_, value)| reads(value, &before))
    {
        if !offered.contains(name) {
            let message =
                format!("the remainder has no counterpart of this attribute, so it cannot supply `{name}`");
            run.diagnostics.add(Code::UnmappedAttribute, value.span, message);
        }
    }
    explain(first.is_some(), last.is_some(), &mut run.diagnostics);
    if run.diagnostics.has_errors() {
        return run.fail(Some(dialect.language()));
    }
    let mut files = Vec::new();
    let folders = ["", if first.is_some() { AFTER } else { "" }];
    for (Part { stack, mut written, .. }, folder) in
        [first, last].into_iter().zip(folders).filter_map(|(part, folder)| Some((part?, folder)))
    {
        run.credit(&stack, &mut written);
        files.extend(written.module.into_iter().map(|(name, text)| (format!("{folder}{name}"), text)));
    }
    Outcome { remainder: files, ..run.succeed(&template.stack, template.written) }
}

/// The template's inputs for which the remainder may have a look-up. A zone must even be the same in both.
fn open_picks(template: &Part) -> Vec<(String, Span)> {
    let open =
        template.stack.parameters.iter().filter(|(_, input)| input.is_for_target && input.default.is_none());
    open.map(|(id, input)| (template.written.inputs[id].clone(), input.span)).collect()
}

fn build(
    source: &Stack,
    own: &Sources,
    outputs: Vec<Output>,
    stage: Stage,
    target: Vocabulary,
    format: Format,
    run: &mut Run<'_>,
) -> Part {
    let (ours, others): (Vec<_>, Vec<_>) = source.resources.iter().partition(|(id, _)| own.contains(id));
    let mut stack = Stack { outputs, ..source.clone() };
    let mut places: HashSet<_> = ours.iter().map(|(_, resource)| resource.span).collect();
    places.extend(stack.outputs.iter().filter(|output| !output.is_handover).map(|output| output.span));
    let elsewhere: HashSet<_> = others.iter().map(|(_, resource)| resource.span).collect();
    run.stage = Stage { withheld: others.iter().map(|(id, _)| **id).collect(), ..stage };

    let is_template = !matches!(target, Vocabulary::Provider(_));
    let earlier = std::mem::take(&mut run.diagnostics);
    crate::pipeline::change_vocabulary(&mut stack, target, run);
    // Findings on what belongs to no part, such as a parameter, are made once, with the template.
    let map = &run.document.map;
    run.diagnostics.retain(|found| match is_template {
        true => !map.ancestry(found.span).any(|span| elsewhere.contains(&span)),
        false => map.ancestry(found.span).any(|span| places.contains(&span)),
    });
    crate::pipeline::change_language(&mut stack, run);
    let written = back::write(&stack, format, false, &mut run.diagnostics);
    run.diagnostics.append(earlier);

    let needs = std::mem::take(&mut run.stage).needs.into_iter();
    let needs = needs.filter_map(|(id, value)| Some((written.inputs.get(&id)?.clone(), value))).collect();
    Part { stack, written, needs }
}

fn explain(has_first: bool, has_last: bool, diagnostics: &mut Diagnostics) {
    let order = match (has_first, has_last) {
        (false, false) => return,
        (true, false) => "apply the remainder, then deploy the template with its outputs",
        (false, true) => "deploy the template, then apply the remainder with the ids of its resources",
        (true, true) => {
            "apply the remainder, deploy the template with its outputs, then apply the remainder's folder `after`"
        }
    };
    diagnostics
        .add(Code::Remainder, Span::ROOT, "a part of the stack is in the remainder, as Terraform")
        .help(order);
}
