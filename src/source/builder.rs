//! Gives nodes their spans as the YAML and JSON readers produce them, and bounds the tree.

use std::ops::Range;

use ecow::EcoString;

use super::map::{Place, Places, Step};
use super::{Comment, Data, Document, Fault, Members, Node, SourceMap, Span, Tagged, comments};
use crate::collections::HashMap;

/// Every later stage recurses over the tree, so its depth is bounded here, once.
pub(super) const MAX_DEPTH: usize = 100;
/// As many as a slow machine parses, and so refuses, within a second.
pub(super) const MAX_NODES: usize = 300_000;
/// What anchors and aliases may copy in all, counting the bytes of each text and of each node.
const MAX_COPIED: usize = 16 << 20;

pub(super) struct Builder {
    places: Places,
    repeated_keys: Vec<Span>,
    overridden: HashMap<Span, Span>,
    pub tags: Vec<Tagged>,
    /// Where the comments are, if the parser does not say what they are about.
    pub loose_comments: Vec<Range<usize>>,
    copied: usize,
}

/// Where the next node goes.
pub(super) struct Slot<'k> {
    parent: Option<(Span, Link<'k>)>,
    key: Option<Range<usize>>,
    depth: usize,
}

enum Link<'k> {
    Key(&'k str),
    Index(usize),
}

/// A node that has its span, and may be given children.
#[derive(Clone, Copy)]
pub(super) struct Parent {
    span: Span,
    depth: usize,
}

impl Slot<'_> {
    pub const ROOT: Self = Self { parent: None, key: None, depth: 0 };
}

impl Parent {
    pub const ROOT: Self = Self { span: Span::ROOT, depth: 0 };

    pub fn span(self) -> Span {
        self.span
    }

    pub fn item(self, index: usize) -> Slot<'static> {
        Slot { parent: Some((self.span, Link::Index(index))), key: None, depth: self.depth + 1 }
    }

    pub fn member(self, name: &str, key: Option<Range<usize>>) -> Slot<'_> {
        Slot { parent: Some((self.span, Link::Key(name))), key, depth: self.depth + 1 }
    }

    pub fn with(self, data: Data) -> Node {
        Node { span: self.span, data, numeric_key: None, word: None }
    }
}

impl Builder {
    /// With room for what a text of this length usually holds.
    pub fn new(length: usize) -> Self {
        let places = Places {
            all: Vec::with_capacity(length / 32),
            keys: String::with_capacity(length / 4),
            comments: Vec::new(),
        };
        Self {
            places,
            repeated_keys: Vec::new(),
            overridden: HashMap::default(),
            tags: Vec::new(),
            loose_comments: Vec::new(),
            copied: 0,
        }
    }

    /// A member is marked by its key, and through to the end of its value if that is a scalar.
    pub fn open(&mut self, slot: Slot<'_>, value: Range<usize>, is_scalar: bool) -> Result<Parent, Fault> {
        let range = match slot.key {
            Some(key) if is_scalar => key.start..value.end.max(key.end),
            Some(key) => key,
            None => value,
        };
        if slot.depth > MAX_DEPTH {
            return Err(too_deep(range.start));
        }
        if self.places.all.len() >= MAX_NODES {
            return Err(too_many(range.start));
        }
        let span = Span(self.places.all.len() as u32);
        let keys = &mut self.places.keys;
        let step = |member| match member {
            Link::Key(key) => {
                keys.push_str(key);
                Step::Key((keys.len() - key.len()) as u32..keys.len() as u32)
            }
            Link::Index(index) => Step::Index(index as u32),
        };
        let (parent, member) = slot.parent.unzip();
        self.places.all.push(Place { parent: parent.zip(member.map(step)), range });
        Ok(Parent { span, depth: slot.depth })
    }

    /// Of two equal keys the last wins, as it does in the services.
    pub fn insert(&mut self, entries: &mut Members, key: EcoString, node: Node) {
        if let Some((earlier, later)) = entries.insert(key, node) {
            self.repeated_keys.push(later.span);
            self.overridden
                .extend((earlier.to_value() != later.to_value()).then_some((later.span, earlier.span)));
        }
    }

    /// Accounts for a copy of `node` before it is made.
    pub fn afford(&mut self, node: &Node, offset: usize) -> Result<(), Fault> {
        self.copied += weight(node);
        match self.copied > MAX_COPIED {
            true => Err(Fault::limit(
                offset,
                format!("anchors and aliases expand to more than {} MiB", MAX_COPIED >> 20),
            )),
            false => Ok(()),
        }
    }

    /// Repeats `node` in another place, for an alias.
    pub fn copy(&mut self, node: &Node, slot: Slot<'_>) -> Result<Node, Fault> {
        let range = self.places.all[node.span.0 as usize].range.clone();
        let parent = self.open(slot, range, false)?;
        let data = match &node.data {
            Data::Scalar(value) => Data::Scalar(value.clone()),
            Data::List(items) => {
                let copies =
                    items.iter().enumerate().map(|(index, item)| self.copy(item, parent.item(index)));
                Data::List(copies.collect::<Result<_, _>>()?)
            }
            Data::Map(entries) => {
                let copies = entries
                    .iter()
                    .map(|(key, member)| Ok((key.clone(), self.copy(member, parent.member(key, None))?)));
                Data::Map(copies.collect::<Result<_, _>>()?)
            }
        };
        Ok(Node { numeric_key: node.numeric_key.clone(), word: node.word, ..parent.with(data) })
    }

    pub fn comment(&mut self, about: Parent, line: &str) {
        self.places.comments.push(Comment { about: about.span, line: line.to_owned() });
    }

    pub fn into_map(self, text: String) -> SourceMap {
        SourceMap::new(text, self.places)
    }

    pub fn finish(self, text: String, root: Node) -> Document {
        let Self { mut places, repeated_keys, overridden, tags, loose_comments, .. } = self;
        places.comments = comments::attach(&loose_comments, &text, &places.all);
        Document { repeated_keys, overridden, tags, ..Document::new(SourceMap::new(text, places), Ok(root)) }
    }
}

fn weight(node: &Node) -> usize {
    size_of::<Node>()
        + match &node.data {
            Data::Scalar(value) => value.as_str().map_or(0, str::len),
            Data::List(items) => items.iter().map(weight).sum(),
            Data::Map(entries) => entries.iter().map(|(key, member)| key.len() + weight(member)).sum(),
        }
}

pub(super) fn too_deep(offset: usize) -> Fault {
    Fault::limit(offset, format!("the data is nested more than {MAX_DEPTH} deep"))
}

pub(super) fn too_many(offset: usize) -> Fault {
    Fault::limit(offset, format!("the file has more than {MAX_NODES} values"))
}
