//! Rewrites what the target language lacks. In order of preference: an equivalent expression;
//! a parameter fixed at its value, with a warning; a new input; a loss.

mod dialect;
mod switches;
mod terraform;

pub use switches::Switches;
pub use terraform::by_key;

use crate::ir::{ParameterId, Stack};
use crate::report::Diagnostics;
use crate::route::Target;

/// Gives the parameters that it had to fix.
pub fn legalize(stack: &mut Stack, diagnostics: &mut Diagnostics) -> Vec<ParameterId> {
    match stack.vocabulary.language() {
        Target::Terraform => {
            terraform::legalize(stack, diagnostics);
            Vec::new()
        }
        Target::Ros => dialect::legalize(stack, &dialect::ROS, diagnostics),
        Target::Tosca => dialect::legalize(stack, &dialect::AOS, diagnostics),
        Target::Cos => dialect::legalize(stack, &dialect::COS, diagnostics),
    }
}
