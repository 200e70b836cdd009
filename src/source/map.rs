//! From a span back to its place in the file.

use std::cell::OnceCell;
use std::ops::Range;

const STRIDE: usize = 1024;

/// Names one node of the source tree.
///
/// A span is an index and not a byte range, so that it gives the node's JSON Pointer as well as its
/// position, and so that each copy made by a YAML alias has a span of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span(pub(super) u32);

impl Span {
    /// The whole template.
    pub const ROOT: Self = Self(0);
}

#[derive(Clone, Debug)]
pub(super) enum Step {
    /// Within [`Places::keys`].
    Key(Range<u32>),
    Index(u32),
}

#[derive(Clone, Debug)]
pub(super) struct Place {
    pub parent: Option<(Span, Step)>,
    /// Starts at the key, for a member of a map.
    pub range: Range<usize>,
}

/// Where each node stands.
#[derive(Clone, Debug)]
pub(super) struct Places {
    pub all: Vec<Place>,
    /// Every key, one after another.
    pub keys: String,
}

#[derive(Clone, Debug)]
pub struct SourceMap {
    text: String,
    line_starts: Vec<usize>,
    places: Places,
    /// The characters before each [`STRIDE`] bytes, as minified JSON is one long line.
    strides: OnceCell<Vec<usize>>,
}

/// The first line of a span, and what to underline in it.
pub struct Excerpt<'a> {
    pub line: usize,
    pub column: usize,
    pub text: &'a str,
    pub marked: Range<usize>,
}

impl SourceMap {
    pub(super) fn new(text: String, places: Places) -> Self {
        let ends = memchr::memchr_iter(b'\n', text.as_bytes());
        let line_starts = [0].into_iter().chain(ends.map(|at| at + 1)).collect();
        Self { text, line_starts, places, strides: OnceCell::new() }
    }

    pub(super) fn of_one_place(text: String, range: Range<usize>) -> Self {
        Self::new(text, Places { all: vec![Place { parent: None, range }], keys: String::new() })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    fn place(&self, span: Span) -> &Place {
        &self.places.all[span.0 as usize]
    }

    /// The span itself, then each node that holds it, up to the root.
    pub fn ancestry(&self, span: Span) -> impl Iterator<Item = Span> {
        std::iter::successors(Some(span), |span| self.place(*span).parent.as_ref().map(|(parent, _)| *parent))
    }

    /// The RFC 6901 JSON Pointer of a span.
    pub fn pointer(&self, span: Span) -> String {
        let Some((parent, step)) = &self.place(span).parent else { return String::with_capacity(64) };
        let mut pointer = self.pointer(*parent);
        pointer.push('/');
        match step {
            Step::Key(key) => match &self.places.keys[key.start as usize..key.end as usize] {
                key if key.contains(['~', '/']) => pointer += &key.replace('~', "~0").replace('/', "~1"),
                key => pointer += key,
            },
            Step::Index(index) => pointer += &index.to_string(),
        }
        pointer
    }

    pub fn excerpt(&self, span: Span) -> Excerpt<'_> {
        self.excerpt_of(&self.place(span).range)
    }

    /// The line on which the value of a node starts, and its offset within that line, or an earlier one.
    pub fn value_start(&self, span: Span) -> (usize, usize) {
        let Excerpt { line, text, marked, .. } = self.excerpt(span);
        let is_member = matches!(self.place(span).parent, Some((_, Step::Key(_))));
        let key = text[marked.clone()].find(": ").or(text[marked.clone()].find("\":")).filter(|_| is_member);
        (line, marked.start + key.map_or(0, |length| length + 2))
    }

    /// Each place within a span where `words` are written, or else the span itself.
    pub fn excerpts(&self, span: Span, words: Option<&str>) -> Vec<Excerpt<'_>> {
        let range = &self.place(span).range;
        let written = self.text.get(range.clone()).unwrap_or_default();
        let found = words.into_iter().flat_map(|words| written.match_indices(words));
        let found: Vec<_> = found
            .map(|(at, words)| self.excerpt_of(&(range.start + at..range.start + at + words.len())))
            .collect();
        if found.is_empty() { vec![self.excerpt(span)] } else { found }
    }

    fn characters(&self, range: Range<usize>) -> usize {
        if range.len() <= STRIDE {
            return self.text[range].chars().count();
        }
        let bytes = self.text.as_bytes();
        let count = |bytes: &[u8]| bytes.iter().filter(|byte| **byte & 0xc0 != 0x80).count();
        let strides = self.strides.get_or_init(|| {
            let ends = bytes.chunks(STRIDE).scan(0, |before, stride| {
                *before += count(stride);
                Some(*before)
            });
            [0].into_iter().chain(ends).collect()
        });
        let before = |at: usize| strides[at / STRIDE] + count(&bytes[at - at % STRIDE..at]);
        before(range.end) - before(range.start)
    }

    fn excerpt_of(&self, range: &Range<usize>) -> Excerpt<'_> {
        let start = self.text.floor_char_boundary(range.start);
        let line = self.line_starts.partition_point(|line_start| *line_start <= start);
        let line_start = self.line_starts[line - 1];
        let line_end = self.line_starts.get(line).map_or(self.text.len(), |next| next - 1);
        let end = self.text.floor_char_boundary(range.end.clamp(start, line_end));
        Excerpt {
            line,
            column: self.characters(line_start..start) + 1,
            text: &self.text[line_start..line_end],
            marked: start - line_start..end - line_start,
        }
    }
}
