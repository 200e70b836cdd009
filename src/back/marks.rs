//! What a backend records for the source map: which lines it wrote for which nodes of the source.

use std::ops::Range;

use crate::ir::Expr;
use crate::source::Span;

#[derive(Clone, Debug)]
pub struct Mark {
    /// One of a module's files; `None` for the result as one text.
    pub file: Option<String>,
    /// Counted from 0.
    pub lines: Range<usize>,
    pub origin: Origin,
}

#[derive(Clone, Debug)]
pub enum Origin {
    Declaration(Span),
    /// The nodes that the value of an argument was made from.
    Value(Vec<Span>),
}

impl Origin {
    pub fn of(value: &Expr) -> Self {
        let mut spans = Vec::new();
        value.walk(&mut |node| spans.push(node.span));
        Self::Value(spans)
    }
}

impl Mark {
    pub fn new(lines: Range<usize>, origin: Origin) -> Self {
        Self { file: None, lines, origin }
    }

    pub fn whole_file(name: &str, text: &str, origin: Origin) -> Self {
        Self::new(0..text.lines().count().max(1), origin).in_file(name)
    }

    pub fn in_file(self, name: &str) -> Self {
        Self { file: Some(name.to_owned()), ..self }
    }

    /// The mark once its module lies at `prefix`. The one text is not written there.
    pub fn under(self, prefix: &str) -> Option<Self> {
        Some(Self { file: Some([prefix, &self.file?].concat()), ..self })
    }

    /// The mark of a nested template, with the spans that it has in its parent.
    pub fn rebased(mut self, rebase: impl Fn(Span) -> Span) -> Self {
        match &mut self.origin {
            Origin::Declaration(span) => *span = rebase(*span),
            Origin::Value(spans) => spans.iter_mut().for_each(|span| *span = rebase(*span)),
        }
        self
    }
}

pub fn line_breaks(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}
