//! Findings, their codes, and the report that a run ends with.

mod code;
mod diagnostics;
mod explain;
mod listing;
pub(crate) mod reading;
mod render;
mod secrets;

use std::fmt;

pub(crate) use code::Code;
pub use code::explanations;
pub(crate) use diagnostics::{Diagnostic, Diagnostics, closest};
pub use explain::Explanation;
pub use listing::{LinkKind, ListedFile, Listing, Region, SourceLink};
use render::Quote;
pub(crate) use secrets::{MASK, Secrets, is_credential_name, is_secret_name};
use serde::Serialize;

use crate::collections::{HashMap, HashSet};
use crate::route::{Cloud, Dialect, Target};
use crate::source::{Excerpt, SourceMap, Span};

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

/// How completely a file or a resource was converted.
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
    fn of(worst: Option<Severity>) -> Self {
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

/// One thing that the user should know about one location in the source.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// The stable name of this kind of finding, such as `unmapped-property`.
    pub code: &'static str,
    /// How much it matters.
    pub severity: Severity,
    /// For a Terraform module, the file that it is in, from the module's folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// Counted from 1. For a finding in a [nested](Self::nested) template, the position and `path` are those
    /// of the value in the input that includes it.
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
    /// Its location in each nested template that is a file or a text of its own, from the outermost to the
    /// one that it is about. Empty for a finding in the input itself.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub nested: Vec<NestedLocation>,
    /// The source line to show, from the innermost template.
    #[serde(skip)]
    quote: Option<Quote>,
}

/// Where a [`Finding`] is within a nested template.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct NestedLocation {
    /// The template's path from the folder of the input; `None` for the text of a `TemplateBody`.
    pub file: Option<String>,
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// A JSON Pointer into this template.
    pub path: String,
    /// The finding's message, without the `file:line: ` that lead to this template.
    pub message: String,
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
    /// How completely it was converted.
    pub status: Status,
    /// The addresses or names that it has in the result.
    pub targets: Vec<String>,
    /// The names of the source's resources that it reads or waits for.
    pub depends_on: Vec<String>,
    #[serde(skip)]
    pub(crate) span: Span,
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

/// Something to do after a stack is deployed on another cloud, and before the old one is retired.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CutoverTask {
    /// What it is about.
    pub kind: CutoverKind,
    /// The name of the source's resource that it is for, if it is for one.
    pub resource: Option<String>,
    /// What changes, and what to do.
    pub message: String,
}

/// What a [`CutoverTask`] is about, in the order in which such tasks are usually done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum CutoverKind {
    /// A line of a script names the old cloud.
    Script,
    /// A secret has to be set again.
    Secret,
    /// Data has to be copied.
    Data,
    /// An address or a host name changes.
    Address,
    /// A domain has to be switched.
    Dns,
}

impl fmt::Display for CutoverKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Script => "Script lines that name the old cloud",
            Self::Secret => "Secrets to set again",
            Self::Data => "Data to copy",
            Self::Address => "Addresses and host names that change",
            Self::Dns => "DNS to switch",
        })
    }
}

/// Everything known about one input after a run.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The dialect of the input, unless it could not be detected.
    pub from: Option<Dialect>,
    /// The cloud of the input, if that is Terraform.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from_cloud: Option<Cloud>,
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
    /// Empty unless the result is for another cloud.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cutover: Vec<CutoverTask>,
    /// What each part of the source has become. Empty without [`Options::source_map`](crate::Options::source_map).
    #[serde(skip)]
    pub source_map: Vec<SourceLink>,
    /// The source and the result, for display. Empty without [`Options::listing`](crate::Options::listing).
    #[serde(skip)]
    pub listing: Listing,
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

    /// Each of `resources` comes with the status that it has without any finding.
    pub(crate) fn new(
        diagnostics: &Diagnostics,
        map: &SourceMap,
        mut resources: Vec<ResourceReport>,
        secrets: &Secrets,
    ) -> Self {
        let mut secret_lines = secrets.in_excerpts(map);
        let owners: HashMap<_, _> =
            resources.iter().enumerate().map(|(at, resource)| (resource.span, at)).collect();
        let mut seen = HashSet::with_capacity_and_hasher(diagnostics.len(), Default::default());
        let mut worst_within = vec![None; resources.len()];
        let mut findings = Vec::with_capacity(diagnostics.len());
        for diagnostic in diagnostics.iter().filter(|diagnostic| seen.insert(*diagnostic)) {
            let severity = diagnostic.code.severity();
            let owner = map.ancestry(diagnostic.span).find_map(|span| owners.get(&span));
            owner.inspect(|at| worst_within[**at] = worst_within[**at].max(Some(severity)));
            let trail = map.trail(diagnostic.span);
            for excerpt in map.excerpts(diagnostic.span, diagnostic.words.as_deref()) {
                let location = |depth: usize| {
                    let (span, outer) =
                        (trail[depth], (depth + 1 < trail.len()).then(|| map.excerpt(trail[depth])));
                    let Excerpt { line, column, .. } = *outer.as_ref().unwrap_or(&excerpt);
                    let message = secrets.mask(&map.with_locations(&trail[depth..], &diagnostic.message));
                    let file = map.path_of(span).map(str::to_owned);
                    NestedLocation { file, line, column, path: map.pointer(span), message }
                };
                let NestedLocation { file, line, column, path, message } = location(0);
                findings.push(Finding {
                    code: diagnostic.code.name(),
                    severity,
                    file,
                    line,
                    column,
                    path,
                    resource: owner.map(|at| resources[*at].name.clone()),
                    message,
                    help: diagnostic.help.as_deref().map(|help| secrets.mask(help)),
                    nested: (1..trail.len()).map(location).collect(),
                    quote: Quote::new(&excerpt, secret_lines.secret_start(&excerpt)),
                });
            }
        }
        findings.sort_by_cached_key(|finding| {
            let nested: Vec<_> = finding.nested.iter().map(|at| (at.line, at.column)).collect();
            (finding.file.clone(), finding.line, finding.column, nested)
        });
        for (resource, worst) in resources.iter_mut().zip(worst_within) {
            if resource.status != Status::Dropped {
                resource.status = Status::of(worst);
            }
        }
        let status = Status::of(findings.iter().map(|finding| finding.severity).max());
        let (inputs, cutover, source_map, listing) = Default::default();
        Self {
            from: None,
            from_cloud: None,
            to: None,
            cloud: None,
            status,
            resources,
            inputs,
            findings,
            cutover,
            source_map,
            listing,
        }
    }
}
