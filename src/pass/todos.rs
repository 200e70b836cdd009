//! The comments that mark in a result what was lost.

use crate::collections::{HashMap, HashSet};
use crate::ir::{Stack, Text};
use crate::report::{Diagnostics, Secrets, Severity};
use crate::source::{SourceMap, Span};

pub(super) const TODO: &str = "TODO(stackshift)";

/// Masks the secrets in the descriptions, which a result has as comments or shows in prompts.
pub fn mask_descriptions(stack: &mut Stack, secrets: &Secrets) {
    if secrets.is_empty() {
        return;
    }
    let of_inputs = stack.parameters.values_mut().map(|input| &mut input.description);
    let of_outputs = stack.outputs.iter_mut().map(|output| &mut output.description);
    for text in of_inputs.chain(of_outputs).chain([&mut stack.description]).flatten() {
        match text {
            Text::Plain(text) => *text = secrets.mask_copies(text),
            Text::Translated(texts, _) => {
                texts.iter_mut().for_each(|(_, text)| *text = secrets.mask_copies(text).into())
            }
        }
    }
}

/// Marks each loss at the declaration that it belongs to, or at the top if that is gone.
pub fn mark_losses(stack: &mut Stack, diagnostics: &Diagnostics, map: &SourceMap, secrets: &Secrets) {
    let mut losses: Vec<_> =
        diagnostics.iter().filter(|found| found.code.severity() == Severity::Loss).collect();
    losses.sort_by_cached_key(|loss| map.trail(loss.span)[0]);
    let Stack { notes, resources, outputs, parameters, locals, .. } = stack;
    let blocks = (resources.values_mut().map(|resource| (resource.span, &mut resource.notes)))
        .chain(outputs.iter_mut().map(|output| (output.span, &mut output.notes)));
    let mut holders = HashMap::default();
    for (span, notes) in [(Span::ROOT, notes)].into_iter().chain(blocks) {
        holders.entry(span).or_insert(notes);
    }
    // An input or local that was added for a block leaves that block's losses to it. A stand-in input has
    // the span of its hole, and a mark of its own.
    let values = (parameters.values_mut().map(|input| (input.span, &mut input.notes)))
        .chain(locals.values_mut().map(|local| (local.span, &mut local.notes)));
    for (span, notes) in values.filter(|(_, notes)| notes.todos.is_empty()) {
        if !map.ancestry(span).any(|outer| outer != Span::ROOT && holders.contains_key(&outer)) {
            holders.entry(span).or_insert(notes);
        }
    }
    let mut marked = HashSet::default();
    for loss in losses {
        let holder = map.ancestry(loss.span).find(|span| holders.contains_key(span)).unwrap_or(Span::ROOT);
        let message = map.with_locations(&map.trail(loss.span), &loss.message);
        // The message may quote the template, and must not break out of its comment.
        let todo = format!("{TODO} {}: {}", loss.code.name(), secrets.mask(&message))
            .replace(|c: char| c.is_control() || "\u{2028}\u{2029}".contains(c), " ");
        if marked.insert((holder, todo.clone())) {
            holders.get_mut(&holder).into_iter().for_each(|notes| notes.todos.push(todo.clone()));
        }
    }
}
