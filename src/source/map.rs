//! From a span back to its file, and its place in that file.

use std::cell::OnceCell;
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

const STRIDE: usize = 1024;

/// Names one node of one file of a [`SourceMap`].
///
/// A span is an index and not a byte range, so that it gives the node's JSON Pointer as well as its
/// position, and so that each copy made by a YAML alias has a span of its own. The nodes of each file
/// are numbered after those of the file before it, so the index also tells the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span(pub(super) u32);

impl Span {
    /// The whole template: the root of the first file.
    pub const ROOT: Self = Self(0);

    /// The same node, once its map has been [included](SourceMap::include) in another at `root`.
    pub fn rebased(self, root: Self) -> Self {
        Self(root.0 + self.0)
    }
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

/// One line of a comment, without its marker.
#[derive(Clone, Debug)]
pub struct Comment {
    pub about: Span,
    pub line: String,
}

/// The position of each node of one file.
#[derive(Clone, Debug)]
pub(super) struct Places {
    pub all: Vec<Place>,
    /// Every key, one after another.
    pub keys: String,
    pub comments: Vec<Comment>,
}

/// The text of a template, and of the templates that are nested in it.
#[derive(Clone, Debug)]
pub struct SourceMap {
    /// In the order of their spans. Never empty.
    files: Vec<File>,
}

#[derive(Clone, Debug)]
struct File {
    root: Span,
    /// The value that names or holds it, in an earlier file.
    included_at: Option<Span>,
    /// From the folder of the first file. `None` for that one, and for the text of a `TemplateBody`.
    path: Option<String>,
    content: Rc<Content>,
}

#[derive(Debug)]
struct Content {
    text: String,
    line_starts: Vec<usize>,
    /// Their spans count from the file's own root.
    places: Places,
    /// The characters before each [`STRIDE`] bytes, as minified JSON is one long line.
    strides: OnceCell<Vec<usize>>,
}

/// The first line of a span, and what to underline in it.
pub struct Excerpt<'a> {
    /// The root of its file.
    pub file: Span,
    pub line: usize,
    pub column: usize,
    pub text: &'a str,
    pub marked: Range<usize>,
}

/// The lines that each node covers, with all that it holds.
pub struct Extents<'a> {
    map: &'a SourceMap,
    /// The last offset of each span within its file.
    ends: Vec<usize>,
}

impl Extents<'_> {
    /// Counted from 1.
    pub fn lines(&self, span: Span) -> RangeInclusive<usize> {
        let file = self.map.file(span);
        let (Content { text, line_starts, .. }, start) = (&*file.content, file.place(span).range.start);
        let end = text[..text.floor_char_boundary(self.ends[span.0 as usize])].trim_end().len().max(start);
        let line = |offset| line_starts.partition_point(|line_start| *line_start <= offset);
        line(start)..=line(end)
    }
}

impl SourceMap {
    pub(super) fn new(text: String, places: Places) -> Self {
        let ends = memchr::memchr_iter(b'\n', text.as_bytes());
        let line_starts = [0].into_iter().chain(ends.map(|at| at + 1)).collect();
        let content = Rc::new(Content { text, line_starts, places, strides: OnceCell::new() });
        Self { files: vec![File { root: Span::ROOT, included_at: None, path: None, content }] }
    }

    pub(super) fn of_one_place(text: String, range: Range<usize>) -> Self {
        Self::new(
            text,
            Places { all: vec![Place { parent: None, range }], keys: String::new(), comments: Vec::new() },
        )
    }

    /// Adds the files of a template that the value `at` names by its `path`, or else holds as text.
    /// Gives the span of its root, on which its other spans have to be [rebased](Span::rebased).
    /// Without `at`, the file stands beside the others, as those of a Terraform module do.
    pub fn include(&mut self, nested: Self, at: Option<Span>, mut path: Option<String>) -> Span {
        let root = self.next_root();
        self.files.extend(nested.files.into_iter().map(|file| File {
            root: file.root.rebased(root),
            included_at: file.included_at.map(|at| at.rebased(root)).or(at),
            path: path.take().or(file.path),
            content: file.content,
        }));
        root
    }

    /// The root of the next file that is included.
    pub fn next_root(&self) -> Span {
        let last = &self.files[self.files.len() - 1];
        Span(last.content.places.all.len() as u32).rebased(last.root)
    }

    /// For a text that has no name, and got one only to be read.
    pub fn forget_paths(&mut self) {
        self.files.iter_mut().for_each(|file| file.path = None);
    }

    fn file(&self, span: Span) -> &File {
        &self.files[self.files.partition_point(|file| file.root <= span) - 1]
    }

    /// The root of each file that is not empty, and not just a text within another.
    pub fn own_files(&self) -> impl Iterator<Item = Span> {
        self.files.iter().filter(|file| file.is_own() && !file.content.text.is_empty()).map(|file| file.root)
    }

    /// The span itself, or else the value whose text it is in.
    pub fn in_own_file(&self, span: Span) -> Span {
        self.trail(span).into_iter().rfind(|step| self.file(*step).is_own()).unwrap_or(span)
    }

    pub fn extents(&self) -> Extents<'_> {
        let mut ends = Vec::new();
        for file in &self.files {
            let (first, places) = (ends.len(), &file.content.places.all);
            ends.extend(places.iter().map(|place| place.range.end));
            // A node comes after its parent.
            for (position, place) in places.iter().enumerate().rev() {
                if let Some((Span(parent), _)) = place.parent {
                    let parent = first + parent as usize;
                    ends[parent] = ends[parent].max(ends[first + position]);
                }
            }
        }
        Extents { map: self, ends }
    }

    /// The comments of every file, in their order.
    pub fn comments(&self) -> impl Iterator<Item = Comment> {
        self.files.iter().flat_map(|file| {
            let own = file.content.places.comments.iter();
            own.map(|comment| Comment { about: comment.about.rebased(file.root), line: comment.line.clone() })
        })
    }

    /// The text of the first file.
    pub fn text(&self) -> &str {
        self.text_of(Span::ROOT)
    }

    /// The text of the file that a span is in.
    pub fn text_of(&self, span: Span) -> &str {
        &self.file(span).content.text
    }

    /// The path of the file that a span is in, if that is a nested template in a file of its own.
    pub fn path_of(&self, span: Span) -> Option<&str> {
        self.file(span).path.as_deref()
    }

    /// The span itself, then each node that holds it, through the files that include it, up to the root.
    pub fn ancestry(&self, span: Span) -> impl Iterator<Item = Span> {
        std::iter::successors(Some(span), |span| {
            let file = self.file(*span);
            file.parent(*span).map(|(parent, _)| parent).or(file.included_at)
        })
    }

    /// The way to a span from the first file: each value that includes a further file, then the span.
    pub fn trail(&self, span: Span) -> Vec<Span> {
        let mut trail: Vec<_> =
            std::iter::successors(Some(span), |span| self.file(*span).included_at).collect();
        trail.reverse();
        trail
    }

    /// `message` for a reader of the file in which `trail` starts: after `file:line: ` for each further one.
    pub fn with_locations(&self, trail: &[Span], message: &str) -> String {
        let location = |span: &Span| {
            format!("{}:{}: ", self.path_of(*span).unwrap_or("TemplateBody"), self.excerpt(*span).line)
        };
        trail.iter().skip(1).map(location).collect::<String>() + message
    }

    /// The RFC 6901 JSON Pointer of a span within its file.
    pub fn pointer(&self, span: Span) -> String {
        let file = self.file(span);
        let Some((parent, step)) = file.parent(span) else { return String::with_capacity(64) };
        let mut pointer = self.pointer(parent);
        pointer.push('/');
        match step {
            Step::Key(key) => match &file.content.places.keys[key.start as usize..key.end as usize] {
                key if key.contains(['~', '/']) => pointer += &key.replace('~', "~0").replace('/', "~1"),
                key => pointer += key,
            },
            Step::Index(index) => pointer += &index.to_string(),
        }
        pointer
    }

    pub fn excerpt(&self, span: Span) -> Excerpt<'_> {
        let file = self.file(span);
        file.excerpt(&file.place(span).range)
    }

    /// Where the value of a node starts within the line of its excerpt, or an earlier offset.
    pub fn value_start(&self, span: Span) -> usize {
        let Excerpt { text, marked, .. } = self.excerpt(span);
        let is_member = matches!(self.file(span).parent(span), Some((_, Step::Key(_))));
        let separators =
            [": ", "\":", "= "].into_iter().filter_map(|separator| text[marked.clone()].find(separator));
        marked.start + separators.min().filter(|_| is_member).map_or(0, |length| length + 2)
    }

    /// Each place within a span where `words` are written, or else the span itself.
    pub fn excerpts(&self, span: Span, words: Option<&str>) -> Vec<Excerpt<'_>> {
        let file = self.file(span);
        let range = &file.place(span).range;
        let written = file.content.text.get(range.clone()).unwrap_or_default();
        let found = words.into_iter().flat_map(|words| written.match_indices(words));
        let found: Vec<_> = found
            .map(|(at, words)| file.excerpt(&(range.start + at..range.start + at + words.len())))
            .collect();
        if found.is_empty() { vec![file.excerpt(range)] } else { found }
    }
}

impl File {
    fn is_own(&self) -> bool {
        self.path.is_some() || self.included_at.is_none()
    }

    fn place(&self, span: Span) -> &Place {
        &self.content.places.all[(span.0 - self.root.0) as usize]
    }

    fn parent(&self, span: Span) -> Option<(Span, &Step)> {
        self.place(span).parent.as_ref().map(|(parent, step)| (parent.rebased(self.root), step))
    }

    fn excerpt(&self, range: &Range<usize>) -> Excerpt<'_> {
        let Content { text, line_starts, .. } = &*self.content;
        let start = text.floor_char_boundary(range.start);
        let line = line_starts.partition_point(|line_start| *line_start <= start);
        let line_start = line_starts[line - 1];
        let line_end = line_starts.get(line).map_or(text.len(), |next| next - 1);
        let end = text.floor_char_boundary(range.end.clamp(start, line_end));
        Excerpt {
            file: self.root,
            line,
            column: self.content.characters(line_start..start) + 1,
            text: &text[line_start..line_end],
            marked: start - line_start..end - line_start,
        }
    }
}

impl Content {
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
}
