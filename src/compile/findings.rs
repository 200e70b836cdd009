//! The findings of one compilation. Stages only add to them.
//!
//! A stage that leaves some of the source out of the result returns an [`Omission`]. The last stage
//! then [selects](Findings::select) the findings that apply to the result.

use crate::collections::{HashSet, IndexSet};
use crate::ir::ParameterId;
use crate::report::{Code, Diagnostic, Diagnostics, Secrets, Severity};
use crate::source::{SourceMap, Span};

/// What is to be reported, and what no report or result may show.
#[derive(Default)]
pub struct Findings {
    pub diagnostics: Diagnostics,
    pub secrets: Secrets,
    pub secret_parameters: IndexSet<ParameterId>,
    /// Each with the number of diagnostics that precede it. It covers no later one.
    omissions: Vec<(usize, Omission)>,
}

/// Source that is not in the result, by the spans that hold it.
#[derive(Clone)]
pub enum Omission {
    /// What belongs to another part of a split stack.
    OtherParts(HashSet<Span>),
    /// Resources whose condition is false in the result.
    SwitchedOff(HashSet<Span>),
    /// Scripts and other actions that a takeover does not repeat.
    Actions(HashSet<Span>),
    /// Nested stacks that a takeover neither imports nor creates.
    Modules(HashSet<Span>),
    /// Values that a takeover does not look up.
    LookUps(HashSet<Span>),
}

impl Omission {
    fn covers(&self, found: &Diagnostic, map: &SourceMap) -> bool {
        let is_in = |spans: &HashSet<Span>| map.ancestry(found.span).any(|holder| spans.contains(&holder));
        match self {
            Self::OtherParts(spans) => is_in(spans),
            Self::SwitchedOff(spans) => found.code.severity() == Severity::Warning && is_in(spans),
            Self::Actions(spans) => found.code.severity() != Severity::Error && is_in(spans),
            Self::Modules(spans) => found.code == Code::WouldCreate && is_in(spans),
            Self::LookUps(spans) => found.code == Code::Lookup && is_in(spans),
        }
    }
}

impl From<Diagnostics> for Findings {
    fn from(diagnostics: Diagnostics) -> Self {
        Self { diagnostics, ..Self::default() }
    }
}

impl Findings {
    /// The secrets without the diagnostics, for a further compilation of the same stack.
    pub fn only_secrets(&self) -> Self {
        let (secrets, secret_parameters) = (self.secrets.clone(), self.secret_parameters.clone());
        Self { secrets, secret_parameters, ..Self::default() }
    }

    /// Adds what a stage has left out, and its own diagnostics, which say so.
    pub(super) fn add(&mut self, omissions: Vec<Omission>, diagnostics: Diagnostics) {
        self.omissions.extend(omissions.into_iter().map(|omission| (self.diagnostics.len(), omission)));
        self.diagnostics.append(diagnostics);
    }

    /// The findings that apply to the result: those that no omission covers.
    pub(super) fn select(self, map: &SourceMap) -> Self {
        let applies = |(position, found): &(usize, Diagnostic)| {
            !self.omissions.iter().any(|(end, omission)| position < end && omission.covers(found, map))
        };
        let selected = self.diagnostics.into_iter().enumerate().filter(applies).map(|(_, found)| found);
        Self { diagnostics: selected.collect(), omissions: Vec::new(), ..self }
    }
}
