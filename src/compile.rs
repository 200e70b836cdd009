//! The pipeline from a checked stack to the text of its result. Every template goes through it: the
//! outermost, a nested one, and each part of a stack that has a remainder.
//!
//! [`load`] and [`read`] come before it, and [`Outcome::new`] after it.

mod cutover;
mod findings;
mod load;
mod modules;
mod options;
mod outcome;
mod read;
mod secret_hints;
mod source_map;
mod stages;
mod tags;
mod unit;

pub use findings::{Findings, Omission};
pub use load::{Loaded, Template, load, load_module};
pub use options::{Options, ParameterFileError};
pub use outcome::{Outcome, input_report};
pub use read::{Analysis, check, read};
pub use source_map::REMAINDER;
pub use stages::{Compiled, Job};
pub use tags::report_unknown_tags;
pub use unit::{Declarations, Unit};

use crate::ir::Stack;
use crate::map::Mapping;
use crate::pass::legalize::Switches;
use crate::report::Diagnostics;

/// Converts a stack that has been read without errors to the target of `job`.
pub fn compile(unit: Unit, job: &Job<'_>, callbacks: &mut dyn Callbacks) -> Compiled {
    if unit.stack.vocabulary.stays_as_written(job.target) {
        return stages::write(unit, Mapping::default(), job);
    }
    let switches = (job.target.language().dialect().is_some() && job.part.is_none())
        .then(|| Switches::of(&unit.stack))
        .flatten();

    let (unit, restore_spelling) = stages::normalize(unit, job);
    callbacks.before_mapping(&unit.stack);
    let (unit, mut mapping) = stages::map(unit, job);
    callbacks.after_mapping(&unit);
    let mut unit = stages::conform(unit, &mut mapping.choices, job);
    let (omissions, diagnostics) = callbacks.after_conforming(&mut unit.stack, &mut mapping);
    unit.findings.add(omissions, diagnostics);
    restore_spelling(&mut unit.stack);
    callbacks.before_legalizing(&mut unit.stack);
    let unit = stages::legalize(unit, switches, job);
    let unit = stages::finish(unit, &mut mapping, job);
    stages::write(unit, mapping, job)
}

/// What a caller of [`compile`] does between its stages. `()` does nothing.
pub trait Callbacks {
    /// Sees the source as the mapping rules will.
    fn before_mapping(&mut self, _source: &Stack) {}

    /// Sees all that the rules have emitted, before any of it is simplified or pruned.
    fn after_mapping(&mut self, _unit: &Unit) {}

    /// May change the stack. Returns what it has left out, and its own diagnostics.
    fn after_conforming(&mut self, _: &mut Stack, _: &mut Mapping) -> (Vec<Omission>, Diagnostics) {
        Default::default()
    }

    /// May change the stack, whose parameters have the user's spelling again.
    fn before_legalizing(&mut self, _stack: &mut Stack) {}
}

impl Callbacks for () {}
