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
    let mut holders = HashMap::default();
    // A stand-in input has the span of its hole, and a mark of its own.
    for (span, notes) in stack.notes_mut().filter(|(_, notes)| notes.todos.is_empty()) {
        holders.entry(span).or_insert(notes);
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
