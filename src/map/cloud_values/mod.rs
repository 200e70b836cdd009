//! Keeps the values of the source's cloud out of the parameters of a result.
//!
//! A parameter that is only handed to properties is translated where it is lowered. This module
//! has the others: those whose value decides something, before lifting, and the rest afterwards.

mod billing;
mod kinds;
mod leftovers;
mod picks;
mod regions;
mod relabel;

use super::engine::choices::Choices;
use crate::ir::Stack;
use crate::report::Diagnostics;
use crate::route::Vocabulary;
pub use leftovers::clear;
pub use regions::advise;

pub(super) fn prepare(
    stack: &mut Stack,
    target: Vocabulary,
    choices: &mut Choices,
    diagnostics: &mut Diagnostics,
) {
    regions::translate(stack, target.cloud(), choices, diagnostics);
    picks::relabel(stack, target, diagnostics);
}
