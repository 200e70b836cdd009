//! The files that a user gives beside a template: parameters, ids and value maps.

use crate::source::{self, Node, Span};

/// What is wrong with a value, and where it is written.
pub type Fault = (Span, String);

#[derive(Debug, thiserror::Error)]
#[error("{line}:{column}: {message}")]
pub struct LocatedError {
    line: usize,
    column: usize,
    message: String,
}

/// Parses YAML or JSON, and lets `interpret` read the tree. `if_repeated` refuses a key that is given twice.
pub fn read<T>(
    file: &[u8],
    if_repeated: Option<&str>,
    interpret: impl FnOnce(&Node) -> Result<T, Fault>,
) -> Result<T, LocatedError> {
    let document = source::load(file);
    let read = match (&document.root, document.repeated_keys.first().zip(if_repeated)) {
        (Err(syntax), _) => Err((syntax.span, syntax.message.clone())),
        (_, Some((key, message))) => Err((*key, message.to_owned())),
        (Ok(root), None) => interpret(root),
    };
    read.map_err(|(span, message)| {
        let place = document.map.excerpt(span);
        LocatedError { line: place.line, column: place.column, message }
    })
}
