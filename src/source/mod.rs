//! Bytes to a tree with spans: encodings, YAML 1.1 and JSON with comments.

mod builder;
mod json;
mod map;
mod node;
pub mod scalar;
mod yaml;

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::UTF_8;
pub use map::{SourceMap, Span};
pub use node::{Data, Node};

use builder::Builder;

/// A file that has been read, whether or not it could be parsed.
pub struct Document {
    pub map: SourceMap,
    pub root: Result<Node, SyntaxError>,
    /// Keys that replace an earlier one of the same map.
    pub repeated_keys: Vec<Span>,
}

#[derive(Debug)]
pub struct SyntaxError {
    pub span: Span,
    pub message: String,
}

/// A syntax error before it has a place in the source map.
struct Fault {
    range: Range<usize>,
    message: String,
}

impl Fault {
    fn at(offset: usize, message: impl Into<String>) -> Self {
        Self { range: offset..offset, message: message.into() }
    }
}

pub fn load(bytes: &[u8]) -> Document {
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    let text = with_unix_newlines(text);
    let parsed = match text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_malformed) {
        Some(offset) => Err(Fault::at(offset, "the file is not UTF-8 text")),
        None => parse(&text),
    };
    match parsed {
        Ok((root, builder)) => {
            let (places, repeated_keys) = builder.finish();
            Document { map: SourceMap::new(text, places), root: Ok(root), repeated_keys }
        }
        Err(Fault { range, message }) => Document {
            map: SourceMap::of_one_place(text, range),
            root: Err(SyntaxError { span: Span::ROOT, message }),
            repeated_keys: Vec::new(),
        },
    }
}

fn with_unix_newlines(text: Cow<'_, str>) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() }
}

fn parse(text: &str) -> Result<(Node, Builder), Fault> {
    if !text.trim_start().starts_with(['{', '/']) {
        return yaml::parse(text);
    }
    // What opens like JSON may be YAML in flow style; if it is neither, it was meant as JSON.
    json::parse(text).or_else(|fault| {
        let has_bare_first_key = !text.trim_start()[1..].trim_start().starts_with(['"', '/', '*']);
        if has_bare_first_key { yaml::parse(text) } else { Err(fault) }
    })
}

/// Whether a small language within a string could nest deeper than a recursive parser should go.
/// Brackets within quotes count too, which errs on the safe side.
pub fn nests_too_deep(text: &str) -> bool {
    const MAX_NESTING: usize = 32;
    let mut depth = 0usize;
    let is_too_deep = |c: char| {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_NESTING
    };
    text.chars().any(is_too_deep)
}

#[cfg(test)]
mod tests;
