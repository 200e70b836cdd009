//! The files that a user gives beside a template: parameters, ids, value maps, rules and projects.

pub mod inventory;
pub mod parameter_file;
pub mod project;
pub mod value_map;

use crate::report::{Diagnostic, reading};
use crate::source::SourceMap;
use crate::source::{self, Document, Node, Span, slips};

/// What is wrong with a value, and where it is written.
pub type Fault = (Span, String);

/// A [`Fault`] with its line and column.
#[derive(Debug, thiserror::Error)]
#[error("{line}:{column}: {message}")]
pub struct LocatedError {
    line: usize,
    column: usize,
    message: String,
}

impl LocatedError {
    pub fn at(map: &SourceMap, span: Span, message: String) -> Self {
        let place = map.excerpt(span);
        Self { line: place.line, column: place.column, message }
    }
}

/// A YAML or JSON file other than a template.
pub struct UserFile {
    pub document: Document,
    /// What to call it in a finding.
    name: String,
}

impl UserFile {
    pub fn load(content: &[u8], name: impl Into<String>) -> Self {
        Self { document: source::load(content), name: name.into() }
    }

    /// Its tree. With `if_repeated`, a key that is given twice is an error with that message.
    pub fn root(&self, if_repeated: Option<&str>) -> Result<&Node, Fault> {
        let Document { root, repeated_keys, tags, .. } = &self.document;
        match (root, tags.first(), repeated_keys.first().zip(if_repeated)) {
            (Err(syntax), ..) => Err((syntax.span, syntax.message.clone())),
            (_, Some(tag), _) => {
                Err((tag.span, format!("YAML reads `!` here as a tag; {}", slips::QUOTE_IT)))
            }
            (.., Some((key, message))) => Err((*key, message.to_owned())),
            (Ok(root), ..) => Ok(root),
        }
    }

    /// Lets `interpret` read the [tree](Self::root).
    pub fn read<T>(
        &self,
        if_repeated: Option<&str>,
        interpret: impl FnOnce(&Node) -> Result<T, Fault>,
    ) -> Result<T, LocatedError> {
        self.root(if_repeated)
            .and_then(interpret)
            .map_err(|(span, message)| LocatedError::at(&self.document.map, span, message))
    }

    /// The finding for each run that uses the file, if its encoding is a guess.
    pub fn assumed_encoding(&self) -> Option<Diagnostic> {
        self.document.assumed_encoding.map(|encoding| reading::assumed_encoding(encoding, &self.name))
    }
}
