//! Bytes to a tree with spans: encodings, YAML 1.1 and JSON with comments.

mod builder;
mod comments;
mod decode;
pub mod hcl;
mod json;
mod map;
mod node;
pub mod scalar;
pub mod slips;
mod yaml;

use std::ops::Range;

pub use map::{Comment, Excerpt, Extents, SourceMap, Span};
pub use node::{Data, Member, Members, Node};

use crate::collections::HashMap;
use builder::Builder;

/// The largest file that is read, in bytes.
pub const MAX_FILE_SIZE: usize = 16 << 20;

/// A file that has been read, whether or not it could be parsed.
pub struct Document {
    pub map: SourceMap,
    pub root: Result<Node, SyntaxError>,
    /// Keys that replace an earlier one of the same map.
    pub repeated_keys: Vec<Span>,
    /// For each of those whose value differs, the member that it replaces.
    pub overridden: HashMap<Span, Span>,
    /// Each YAML tag that is not one of YAML's own.
    pub tags: Vec<Tagged>,
    /// The name of the encoding, if the file does not state it and is not UTF-8.
    pub assumed_encoding: Option<&'static str>,
}

/// A node with a tag such as `!Sub`.
pub struct Tagged {
    pub span: Span,
    /// The key of the call that the tag abbreviates, if the tag has that syntax.
    pub function: Option<String>,
}

impl Document {
    fn new(map: SourceMap, root: Result<Node, SyntaxError>) -> Self {
        let (repeated_keys, overridden, tags) = Default::default();
        Self { map, root, repeated_keys, overridden, tags, assumed_encoding: None }
    }

    /// One of its nodes as a document, with the spans of the whole.
    pub fn part(&self, root: &Node) -> Self {
        Self::new(self.map.clone(), Ok(root.clone()))
    }
}

#[derive(Debug)]
pub struct SyntaxError {
    pub span: Span,
    pub message: String,
    /// Whether the file may be well-formed, but exceeds a limit.
    pub is_limit: bool,
}

/// A syntax error before it has a place in the source map.
struct Fault {
    range: Range<usize>,
    message: String,
    is_limit: bool,
}

impl Fault {
    fn at(offset: usize, message: impl Into<String>) -> Self {
        Self { range: offset..offset, message: message.into(), is_limit: false }
    }

    fn limit(offset: usize, message: String) -> Self {
        Self { is_limit: true, ..Self::at(offset, message) }
    }
}

/// The text of a file as stackshift reads it, with Unix line ends. For an editor to show.
pub fn text_of(file: &[u8]) -> String {
    decode::decode(file).text
}

pub fn load(bytes: &[u8]) -> Document {
    let is_too_large = bytes.len() > MAX_FILE_SIZE;
    let decode::Decoded { text, assumed, fault } = decode::decode(if is_too_large { b"" } else { bytes });
    let parsed = match fault {
        _ if is_too_large => {
            Err(Fault::limit(0, format!("the file is larger than {} MiB", MAX_FILE_SIZE >> 20)))
        }
        Some(fault) => Err(fault),
        None => parse(&text)
            .map_err(|fault| slips::explaining(&fault, &text).filter(|_| !fault.is_limit).unwrap_or(fault)),
    };
    let document = match parsed {
        Ok((root, builder)) => builder.finish(text, root),
        Err(Fault { range, message, is_limit }) => {
            let error = SyntaxError { span: Span::ROOT, message, is_limit };
            Document::new(SourceMap::of_one_place(text, range), Err(error))
        }
    };
    Document { assumed_encoding: assumed, ..document }
}

fn parse(text: &str) -> Result<(Node, Builder), Fault> {
    if !text.trim_start().starts_with(['{', '/']) {
        return yaml::parse(text);
    }
    // What opens like JSON may be YAML in flow style; if it is neither, it was meant as JSON.
    json::parse(text).or_else(|fault| {
        let has_bare_first_key = !text.trim_start()[1..].trim_start().starts_with(['"', '/', '*']);
        if has_bare_first_key && !fault.is_limit { yaml::parse(text) } else { Err(fault) }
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
