//! Terraform's two syntaxes, native and JSON, read into one tree.
//!
//! Each block, argument, list item and object member has a span. The parts of any other expression
//! share the span of what holds them.

mod json;
mod native;
mod repair;
mod template;
mod tree;

use hcl::edit::{Ident, RawString};
pub use tree::{Attribute, Block, Body, Expression, Loop, Piece, Step, Syntax};

use super::builder::{Builder, Parent, Slot};
use super::{Fault, SourceMap, Span, SyntaxError, comments, decode};

/// A file of Terraform code or of variable values, whether or not it could be parsed.
pub struct File {
    pub map: SourceMap,
    pub body: Result<Body, SyntaxError>,
    /// The name of the encoding, if the file does not state it and is not UTF-8.
    pub assumed_encoding: Option<&'static str>,
}

/// `name` tells the syntax. The spans of the tree count from `root`.
pub fn load(name: &str, bytes: &[u8], root: Span) -> File {
    let decode::Decoded { text, assumed, fault } = decode::decode(bytes);
    let mut spans = Spans { builder: Some(Builder::new(text.len())), root };
    let parsed = fault.map_or(Ok(()), Err).and_then(|()| {
        let top = spans.open(Slot::ROOT, 0..0, None)?;
        match name.strip_suffix(".json") {
            Some(name) => json::body(&text, name.ends_with(".tf"), top, &mut spans),
            None => native::file(&text, top, &mut spans),
        }
    });
    let (map, body) = match (parsed, spans.builder) {
        (Ok(body), builder) => (builder.unwrap_or(Builder::new(0)).into_map(text), Ok(body)),
        (Err(Fault { range, message, is_limit }), _) => {
            (SourceMap::of_one_place(text, range), Err(SyntaxError { span: root, message, is_limit }))
        }
    };
    File { map, body, assumed_encoding: assumed }
}

/// A template that is a whole text, as a file for `templatefile` is. All of it gets `span`.
pub fn parse_template(text: &str, span: Span) -> Result<Expression, String> {
    native::template(text, span).map_err(|fault| located(fault, text))
}

/// An expression that is a whole text, as the value of a `--param` is. All of it gets `span`.
pub fn parse_expression(text: &str, span: Span) -> Result<Expression, String> {
    native::expression(text, span).map_err(|fault| located(fault, text))
}

fn located(fault: Fault, text: &str) -> String {
    let line = text.bytes().take(fault.range.start).filter(|byte| *byte == b'\n').count() + 1;
    format!("{} in its line {line}", fault.message)
}

/// Gives the parts of one text their spans.
struct Spans {
    /// Without one, every part has the span `root`.
    builder: Option<Builder>,
    root: Span,
}

/// A part that has its span, and may be given children.
#[derive(Clone, Copy)]
struct Holder {
    parent: Parent,
    span: Span,
}

type Range = std::ops::Range<usize>;

impl Spans {
    fn all_at(span: Span) -> (Self, Holder) {
        (Self { builder: None, root: span }, Holder { parent: Parent::ROOT, span })
    }

    fn open(&mut self, slot: Slot<'_>, range: Range, fallback: Option<Holder>) -> Result<Holder, Fault> {
        let Some(builder) = &mut self.builder else {
            return Ok(fallback.unwrap_or(Holder { parent: Parent::ROOT, span: self.root }));
        };
        let parent = builder.open(slot, range, true)?;
        Ok(Holder { parent, span: parent.span().rebased(self.root) })
    }

    fn member(&mut self, holder: Holder, name: &str, range: Range) -> Result<Holder, Fault> {
        self.open(holder.parent.member(name, None), range, Some(holder))
    }

    fn item(&mut self, holder: Holder, position: usize, range: Range) -> Result<Holder, Fault> {
        self.open(holder.parent.item(position), range, Some(holder))
    }

    /// Keeps the comments around a part. Code that is commented out is for the old result, and is left behind.
    fn comments<'t>(&mut self, about: Holder, around: impl IntoIterator<Item = Option<&'t RawString>>) {
        let Some(builder) = &mut self.builder else { return };
        let is_code = |line: &str| {
            line.ends_with(['{', '['])
                || line.split_once('=').is_some_and(|(name, _)| Ident::try_new(name.trim()).is_ok())
        };
        let written = around.into_iter().flatten().filter(|text| !text.trim_ascii().is_empty());
        for paragraph in written.flat_map(|text| text.split("\n\n")) {
            if !comments::lines(paragraph).any(is_code) {
                comments::lines(paragraph).for_each(|line| builder.comment(about.parent, line));
            }
        }
    }

    /// A declaration has the same path in both syntaxes, such as `/resources/alicloud_vpc.main`.
    fn declaration(
        &mut self,
        top: Holder,
        kind: &str,
        labels: &[&str],
        range: Range,
    ) -> Result<Holder, Fault> {
        let (section, name) = match kind {
            _ if labels.is_empty() => return self.member(top, kind, range),
            "data" => ("resources".to_owned(), format!("data.{}", labels.join("."))),
            _ => (format!("{kind}s"), labels.join(".")),
        };
        let section = self.member(top, &section, range.clone())?;
        self.member(section, &name, range)
    }
}
