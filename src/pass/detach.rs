//! Takes a stack out of its dialect: what only that dialect can write is reported and left behind.

use super::eval::simplify;
use super::parameters::validate_defaults;
use crate::ir::{Effect, Extra, Op, Stack};
use crate::report::{Code, Diagnostics};

pub fn detach(stack: &mut Stack, diagnostics: &mut Diagnostics) {
    for (_, notes) in stack.notes_mut() {
        notes.extras.drain(..).for_each(|extra| leave_behind(&extra, diagnostics));
    }
    for count in stack.resources.values_mut().filter_map(|resource| resource.count.as_mut()) {
        *count = count.take().apply(Op::ToNumber);
    }
    validate_defaults(stack, diagnostics);
    simplify(stack);
}

fn leave_behind(Extra { key, span, effect, .. }: &Extra, diagnostics: &mut Diagnostics) {
    let (code, message) = match effect {
        Effect::Spelling => return,
        Effect::Cosmetic => (Code::Cosmetic, format!("`{key}` serves only the console, and is left out")),
        Effect::Constraint => (Code::ConstraintDropped, format!("`{key}` is not enforced in the result")),
        Effect::Deployed => (Code::UnmappedKey, format!("`{key}` has no counterpart in the result")),
        Effect::Unknown(_) => {
            (Code::UnmappedKey, format!("`{key}` is not a known key here, and is left out"))
        }
    };
    let finding = diagnostics.add(code, *span, message);
    if let Effect::Unknown(known) = effect {
        finding.suggest(key, known);
    }
}

/// For a stack that stays in its dialect, where an unknown key is kept but is probably a slip.
pub fn warn_of_unknown_keys(stack: &mut Stack, diagnostics: &mut Diagnostics) {
    for extra in stack.notes_mut().flat_map(|(_, notes)| &notes.extras) {
        if let Effect::Unknown(known) = &extra.effect {
            let message = format!("`{}` is not a known key here", extra.key);
            diagnostics.add(Code::UnknownKey, extra.span, message).suggest(&extra.key, known);
        }
    }
}
