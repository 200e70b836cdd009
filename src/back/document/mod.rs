//! A template as a tree, and that tree as YAML or JSON.
//!
//! It is more than a [`Value`] in two ways: a key may be a number, and may have comments above it.

mod json;
mod yaml;

use super::marks::{Mark, Origin, line_breaks};
use crate::ir::Notes;
use crate::route::Format;
use crate::source::Span;
use crate::value::{Number, Value};

#[derive(Clone, Debug)]
pub enum Tree {
    /// Never a list or a map.
    Scalar(Value),
    List(Vec<Tree>),
    Map(Vec<Entry>),
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// A string or a number.
    key: Value,
    value: Tree,
    comments: Vec<String>,
    origin: Option<Origin>,
}

impl Entry {
    fn new(key: impl Into<Value>, value: Tree) -> Self {
        Self { key: key.into(), value, comments: Vec::new(), origin: None }
    }
}

/// The text so far, with the marks of its entries.
#[derive(Default)]
pub struct Rendered {
    pub text: String,
    pub marks: Vec<Mark>,
    /// How many bytes of the text have been searched for line breaks, and how many those have.
    counted: (usize, usize),
}

impl Rendered {
    /// The line on which the text ends, without its last line break if it `is_finished`.
    fn line(&mut self, is_finished: bool) -> usize {
        let (bytes, lines) = self.counted;
        self.counted = (self.text.len(), lines + line_breaks(&self.text[bytes..]));
        self.counted.1 - usize::from(is_finished && self.text.ends_with('\n'))
    }

    /// Marks the lines that `write` adds.
    fn marked(&mut self, origin: Option<&Origin>, write: impl FnOnce(&mut Self)) {
        let Some(origin) = origin else { return write(self) };
        let first = self.line(false);
        write(self);
        let end = self.line(true) + 1;
        self.marks.push(Mark::new(first..end, origin.clone()));
    }
}

/// A map that is being built.
#[derive(Default)]
pub struct Members(Vec<Entry>);

impl Tree {
    /// A map of one key: a function call, in every dialect.
    pub fn call(function: &str, argument: impl Into<Tree>) -> Self {
        Self::map([(function, argument.into())])
    }

    pub fn map<K: Into<Value>>(members: impl IntoIterator<Item = (K, Tree)>) -> Self {
        Self::Map(members.into_iter().map(|(key, value)| Entry::new(key, value)).collect())
    }

    fn is_empty_collection(&self) -> bool {
        match self {
            Self::Scalar(_) => false,
            Self::List(items) => items.is_empty(),
            Self::Map(entries) => entries.is_empty(),
        }
    }
}

impl Members {
    /// Replaces an earlier value of `key` in its place.
    pub fn set(&mut self, key: &str, value: impl Into<Tree>) {
        self.set_among(self.0.len(), key, value);
    }

    fn set_among(&mut self, first: usize, key: &str, value: impl Into<Tree>) {
        match self.0[..first].iter_mut().find(|entry| entry.key.as_str() == Some(key)) {
            Some(entry) => entry.value = value.into(),
            None => self.0.push(Entry::new(key, value.into())),
        }
    }

    pub fn set_some(&mut self, key: &str, value: Option<impl Into<Tree>>) {
        if let Some(value) = value {
            self.set(key, value);
        }
    }

    /// Leaves an empty list or map out.
    pub fn set_filled(&mut self, key: &str, value: impl Into<Tree>) {
        self.set_some(key, Some(value.into()).filter(|value| !value.is_empty_collection()));
    }

    /// Adds a declaration, with its comments.
    pub fn declare(&mut self, name: &str, body: impl Into<Tree>, span: Span, notes: &Notes) {
        let origin = Some(Origin::Declaration(span));
        self.0.push(Entry { comments: notes.lines(), origin, ..Entry::new(name, body.into()) });
    }

    /// Adds a property of the declaration that has these `notes`.
    pub fn property(&mut self, name: &str, value: Tree, origin: Origin, notes: &Notes) {
        self.0.push(Entry {
            comments: notes.lines_at(Some(name)),
            origin: Some(origin),
            ..Entry::new(name, value)
        });
    }

    /// Lays the keys that were kept as written over those worked out from their meaning.
    pub fn with_extras(mut self, notes: &Notes) -> Self {
        // There may be any number of extras, but no two of one key.
        let own = self.0.len();
        notes.extras.iter().for_each(|extra| self.set_among(own, &extra.key, extra.value.clone()));
        self
    }

    /// These members as the top of a file.
    pub fn render(self, notes: &Notes, format: Format) -> Rendered {
        let root = self.with_extras(notes).into();
        match format {
            Format::Yaml => yaml::render(&root, &notes.lines()),
            Format::Json => json::render(&root),
        }
    }
}

impl From<Members> for Tree {
    fn from(members: Members) -> Self {
        Self::Map(members.0)
    }
}

impl<T: Into<Value>> From<T> for Tree {
    fn from(value: T) -> Self {
        match value.into() {
            Value::List(items) => items.into_iter().map(Self::from).collect(),
            Value::Map(members) => Self::map(members.into_iter().map(|(key, member)| (key, member.into()))),
            scalar => Self::Scalar(scalar),
        }
    }
}

impl<const N: usize> From<[Tree; N]> for Tree {
    fn from(items: [Tree; N]) -> Self {
        Self::List(items.into())
    }
}

impl FromIterator<Tree> for Tree {
    fn from_iter<I: IntoIterator<Item = Tree>>(items: I) -> Self {
        Self::List(items.into_iter().collect())
    }
}

/// The source's spelling where JSON, YAML 1.1 and YAML 1.2 agree on it: `5.70` stays, `0755` does not.
fn numeral(number: &Number) -> String {
    let spelling = number.spelling();
    let is_json = serde_json::from_str::<serde_json::Number>(&spelling).is_ok();
    let is_yaml = matches!(crate::source::scalar::resolve(&spelling), Value::Number(_));
    if is_json && is_yaml { spelling } else { number.to_string() }
}

/// Whether every reader takes `c` as itself. YAML 1.1 has three more line breaks than 1.2.
fn is_printable(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{2028}' | '\u{2029}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}')
}

/// Text in double quotes, with only the escapes that JSON and YAML share.
fn quoted(text: &str) -> String {
    let mut out = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            '\n' => out.push_str("\\n"),
            '\r' => out.push_str("\\r"),
            '\t' => out.push_str("\\t"),
            _ if is_printable(c) => out.push(c),
            _ => out.push_str(&format!("\\u{:04X}", u32::from(c))),
        }
    }
    out + "\""
}

#[cfg(test)]
mod tests;
