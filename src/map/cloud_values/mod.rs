//! Keeps the values of the source's cloud out of the parameters of a result.
//!
//! A parameter that is only passed to properties is translated by their writers. This module handles the
//! others: [`prepare`] those that conditions and mappings depend on, and [`clear_source_values`]
//! those left after mapping.

mod billing;
mod consoles;
mod kinds;
mod offerings;
mod provider;
mod regions;
mod relabel;
mod remaining;

use super::engine::choices::Choices;
use crate::ir::Stack;
use crate::report::Diagnostics;
use crate::route::Vocabulary;
pub use provider::{choose_region, configure as configure_provider};
pub use remaining::clear_source_values;

pub(super) fn prepare(
    stack: &mut Stack,
    target: Vocabulary,
    choices: &mut Choices,
    diagnostics: &mut Diagnostics,
) {
    regions::translate(stack, target.cloud(), choices, diagnostics);
    offerings::relabel(stack, target, diagnostics);
    consoles::redirect(stack, target.cloud(), diagnostics);
}
