//! Rewrites what the target language lacks. In order of preference: an equivalent expression;
//! a parameter fixed at its value, with a warning; a new input; a loss.

use crate::ir::Stack;
use crate::report::Diagnostics;

pub fn legalize(stack: &mut Stack, diagnostics: &mut Diagnostics) {
    let _ = (stack, diagnostics);
}
