//! What a viewer needs to show a result beside its source.

use std::collections::BTreeMap;

use serde::Serialize;

/// Some lines of one file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Region {
    /// From the folder of the input or of the result; `None` for a template, and for a result that is one text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The first line, counted from 1.
    pub line: usize,
    /// The last line.
    pub end_line: usize,
}

/// One entry of a source map.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct SourceLink {
    /// What was read.
    pub source: Region,
    /// What was written for it.
    pub result: Region,
    /// What the result has there.
    pub kind: LinkKind,
}

/// What a [`SourceLink`] leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum LinkKind {
    /// A resource, an input, a local or an output.
    Declaration,
    /// An argument, or a file that holds its text.
    Value,
}

/// The texts of a source and of its result, with `***` for each secret and the rest of its line.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Listing {
    /// Each file of code that was read.
    pub sources: Vec<ListedFile>,
    /// Each file of the result. Those of a remainder are under `remainder/`.
    pub results: Vec<ListedFile>,
    /// Where each resource of the report is declared, by its name.
    pub resources: BTreeMap<String, Region>,
}

/// A file of a [`Listing`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ListedFile {
    /// As in [`Region::file`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// With Unix line ends.
    pub text: String,
}
