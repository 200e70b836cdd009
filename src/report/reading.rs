//! The findings on the encoding and the repeated keys of any file.

use super::{Code, Diagnostic};
use crate::source::{Document, Span};

pub fn assumed_encoding(encoding: &str, file: &str) -> Diagnostic {
    let message = format!("{file} is not UTF-8, and is read as {encoding}");
    let mut finding = Diagnostic::new(Code::AssumedEncoding, Span::ROOT, message);
    finding.help("check the texts in the result, and save the file as UTF-8");
    finding
}

/// `key` says which, as in "this key".
pub fn repeated_key(key: &str, span: Span, earlier_line: Option<usize>) -> Diagnostic {
    let Some(line) = earlier_line else {
        let message = format!("{key} repeats an earlier one and its value");
        return Diagnostic::new(Code::RepeatedKey, span, message);
    };
    let message = format!("{key} replaces the one in line {line}, whose value is lost");
    let mut finding = Diagnostic::new(Code::OverriddenKey, span, message);
    finding.help("delete the one that is not meant, or merge the two");
    finding
}

/// The line of the member that a repeated key replaces, if its value differs.
pub fn overridden_line(document: &Document, key: Span) -> Option<usize> {
    document.overridden.get(&key).map(|earlier| document.map.excerpt(*earlier).line)
}
