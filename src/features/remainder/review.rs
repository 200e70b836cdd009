//! Finds what the parts of a split stack still lose, or cannot hand over, and what has to move for that.

use super::baseline::Baseline;
use super::moves::Moves;
use super::parts::{Parts, Step, spans_read};
use super::split::Split;
use crate::collections::HashSet;
use crate::ir::{Kind, Resource, Stack};
use crate::report::{Code, Diagnostic, Severity};
use crate::source::{SourceMap, Span};

/// Adds to `moves`, and returns whether there was anything to add.
pub fn extend(
    moves: &mut Moves,
    parts: &Parts,
    split: &Split,
    baseline: &Baseline,
    source: &Stack,
    map: &SourceMap,
) -> bool {
    let earlier = moves.clone();
    let (mut unsupplied, mut from_parts) = (HashSet::default(), HashSet::default());
    for need in parts.handovers() {
        from_parts.insert(need.id);
        let (Kind::Attribute(read), None) = (&need.value.kind, need.supply) else { continue };
        if need.to == Step::Template && split.before.resources.contains(&read.resource) {
            unsupplied.insert(parts.template.stack.parameters[&need.id].span);
        } else if baseline.terraform.all.contains(&read.resource)
            && !split.before.resources.contains(&read.resource)
        {
            moves.resources.insert(read.resource);
            moves.early.extend((need.to != Step::Last).then_some(read.resource));
        }
    }
    // The losses of the template may follow from what has just been found missing.
    if *moves != earlier {
        return true;
    }

    let template = &parts.template;
    for (id, input) in &template.stack.parameters {
        let is_new =
            input.default.is_none() && !source.parameters.contains_key(id) && !from_parts.contains(id);
        let name = template.written.as_ref().map_or("", |written| &written.inputs[id]);
        if is_new && parts.output_for(Step::Template, name).is_none() && !baseline.asks_for_too(input.span) {
            unsupplied.insert(input.span);
        }
    }
    for target in template.stack.resources.values() {
        if !spans_read(&template.stack, target.exprs()).is_disjoint(&unsupplied) {
            moves.resources.extend(target.origin.filter(|id| baseline.terraform.all.contains(id)));
        }
    }

    let avoidable = parts
        .template_findings
        .iter()
        .filter(|found| is_lost(found, parts, source) && !baseline.has_too(found));
    let places: HashSet<Span> =
        avoidable.map(|found| found.span).chain(unsupplied).flat_map(|span| map.ancestry(span)).collect();
    let is_affected = |span: Span, read: HashSet<Span>| {
        places.contains(&span) || read.iter().any(|span| *span != Span::ROOT && places.contains(span))
    };
    for id in split.template.resources.intersection(&baseline.terraform.all) {
        let resource @ Resource { span, .. } = &source.resources[id];
        moves.resources.extend(is_affected(*span, spans_read(source, resource.exprs())).then_some(*id));
    }
    for output in &split.template.outputs {
        moves
            .outputs
            .extend(is_affected(output.span, spans_read(source, output.exprs())).then_some(output.span));
    }
    *moves != earlier
}

/// Besides a loss, a secret that is shown, and a parameter that is fixed here while another step takes it.
fn is_lost(found: &Diagnostic, parts: &Parts, source: &Stack) -> bool {
    match found.code {
        Code::SecretExposure => true,
        Code::FixedParameter => {
            let fixed = source.parameters.iter().filter(|(_, parameter)| parameter.span == found.span);
            fixed
                .into_iter()
                .any(|(id, _)| parts.steps().any(|(_, part)| part.stack.parameters.contains_key(id)))
        }
        code => code.severity() == Severity::Loss,
    }
}
