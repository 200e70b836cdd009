//! Findings, their codes, and the report that a run ends with.

mod code;
mod diagnostics;
mod explain;
pub(crate) mod reading;
mod render;
mod secrets;

use std::fmt;

pub(crate) use code::Code;
pub use code::explanations;
pub(crate) use diagnostics::{Diagnostic, Diagnostics, closest};
pub use explain::Explanation;
use render::Quote;
pub(crate) use secrets::{MASK, Secrets, is_secret_name};
use serde::Serialize;

use crate::collections::{HashMap, HashSet};
use crate::route::{Cloud, Dialect, Target};
use crate::source::{SourceMap, Span};

/// How much a finding matters, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// Nothing to do, or a like-for-like choice.
    Note,
    /// It works as the source did, with a difference that its owner should know of.
    Warning,
    /// Something is not carried over, or will not work until a person acts.
    Loss,
    /// The input is not a usable template.
    Error,
}

/// How well a file or a resource came through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// Nothing worse than a note.
    Exact,
    /// Nothing worse than a warning.
    Approximate,
    /// Something was lost.
    Incomplete,
    /// The resource is not in the result.
    Dropped,
    /// Nothing was written for the file.
    Failed,
}

impl Status {
    fn after(worst: Option<Severity>) -> Self {
        match worst {
            None | Some(Severity::Note) => Self::Exact,
            Some(Severity::Warning) => Self::Approximate,
            Some(Severity::Loss) => Self::Incomplete,
            Some(Severity::Error) => Self::Failed,
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// One thing that the user should know about one place in the source.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// The stable name of this kind of finding, such as `unmapped-property`.
    pub code: &'static str,
    /// How much it matters.
    pub severity: Severity,
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// A JSON Pointer into the source.
    pub path: String,
    /// The name of the source's resource that it is about, if the input was converted.
    pub resource: Option<String>,
    /// What was found.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    #[serde(skip)]
    quote: Option<Quote>,
}

/// What became of one resource of the source.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ResourceReport {
    /// Its name in the source.
    pub name: String,
    /// Its type in the source.
    #[serde(rename = "type")]
    pub type_name: String,
    /// How well it came through.
    pub status: Status,
    /// The addresses or names that it has in the result.
    pub targets: Vec<String>,
    /// The names of the source's resources that it reads or waits for.
    pub depends_on: Vec<String>,
}

/// An input of the result that has no value yet.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct InputReport {
    /// Its name in the result.
    pub name: String,
    /// The source's parameter that it comes from; `None` if the conversion added it.
    pub parameter: Option<String>,
    /// Whether its value is to be hidden.
    pub secret: bool,
    /// What it is for.
    pub description: Option<String>,
}

/// Everything known about one input after a run.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The dialect of the input, unless it could not be told.
    pub from: Option<Dialect>,
    /// The target, if there was one.
    pub to: Option<Target>,
    /// The cloud of the result.
    pub cloud: Option<Cloud>,
    /// Follows from the worst finding.
    pub status: Status,
    /// In source order. Empty unless the input was converted.
    pub resources: Vec<ResourceReport>,
    /// What has to be supplied before the result can be deployed.
    pub inputs: Vec<InputReport>,
    /// In source order.
    pub findings: Vec<Finding>,
}

/// A source resource and its names in the result; `None` if it was dropped.
pub(crate) struct Fate {
    pub name: String,
    pub type_name: String,
    pub span: Span,
    pub depends_on: Vec<String>,
    pub targets: Option<Vec<String>>,
}

impl Report {
    /// The report on an input that could not be read, or whose result could not be stored.
    pub fn unreadable(message: impl Into<String>) -> Self {
        Self::of_one(Code::Unreadable, message.into())
    }

    /// The report on an input whose conversion panicked.
    pub fn crashed() -> Self {
        Self::of_one(Code::Internal, "stackshift crashed on this input; please report it".into())
    }

    fn of_one(code: Code, message: String) -> Self {
        let mut diagnostics = Diagnostics::default();
        diagnostics.add(code, Span::ROOT, message);
        Self::new(&diagnostics, &crate::source::load(b"").map, Vec::new(), &Secrets::default())
    }

    /// The severity of the worst finding.
    pub fn worst(&self) -> Option<Severity> {
        self.findings.iter().map(|finding| finding.severity).max()
    }

    pub(crate) fn new(
        diagnostics: &Diagnostics,
        map: &SourceMap,
        fates: Vec<Fate>,
        secrets: &Secrets,
    ) -> Self {
        let mut excerpts = secrets.in_excerpts(map);
        let owners: HashMap<_, _> = fates.iter().map(|fate| (fate.span, &fate.name)).collect();
        let mut seen = HashSet::with_capacity_and_hasher(diagnostics.len(), Default::default());
        let mut worst_within: HashMap<Span, Severity> = HashMap::default();
        let mut findings = Vec::with_capacity(diagnostics.len());
        for diagnostic in diagnostics.iter().filter(|diagnostic| seen.insert(*diagnostic)) {
            let severity = diagnostic.code.severity();
            let owner = map.ancestry(diagnostic.span).find_map(|span| owners.get_key_value(&span));
            for holder in owner.map(|(span, _)| *span).into_iter().chain([Span::ROOT]) {
                let worst = worst_within.entry(holder).or_insert(severity);
                *worst = severity.max(*worst);
            }
            for excerpt in map.excerpts(diagnostic.span, diagnostic.words.as_deref()) {
                findings.push(Finding {
                    code: diagnostic.code.name(),
                    severity,
                    line: excerpt.line,
                    column: excerpt.column,
                    path: map.pointer(diagnostic.span),
                    resource: owner.map(|(_, name)| (*name).clone()),
                    message: secrets.mask(&diagnostic.message),
                    help: diagnostic.help.as_deref().map(|help| secrets.mask(help)),
                    quote: Quote::new(excerpt.text, excerpt.marked.clone(), excerpts.secret_start(&excerpt)),
                });
            }
        }
        findings.sort_by_cached_key(|finding| (finding.line, finding.column));
        let status_of = |span| Status::after(worst_within.get(&span).copied());
        let resources = fates
            .into_iter()
            .map(|fate| ResourceReport {
                status: if fate.targets.is_some() { status_of(fate.span) } else { Status::Dropped },
                name: fate.name,
                type_name: fate.type_name,
                targets: fate.targets.unwrap_or_default(),
                depends_on: fate.depends_on,
            })
            .collect();
        Self {
            from: None,
            to: None,
            cloud: None,
            status: status_of(Span::ROOT),
            resources,
            inputs: Vec::new(),
            findings,
        }
    }
}
