//! The file of `--map` and `--emit-map`: what each value of the source's cloud is on the target's.

use std::collections::BTreeMap;
use std::fmt;

use super::{Fault, LocatedError, UserFile};
use crate::collections::IndexMap;
use crate::report::{Code, Diagnostic, closest};
use crate::route::Cloud;
use crate::source::{self, Member, Node, Span};
use crate::value::Value;

const VERSION: i64 = 1;
/// The remark on a choice that the user's map made.
const YOURS: &str = "yours";
const CLOUDS: [(&str, Cloud); 3] =
    [("alibaba", Cloud::Alibaba), ("huawei", Cloud::Huawei), ("baidu", Cloud::Baidu)];

/// Equivalents of instance types, images, zones, regions and ids on another cloud.
///
/// It displays as the YAML that [`ValueMap::parse`] reads.
#[derive(Clone, Debug, Default)]
pub struct ValueMap {
    /// One id can name different things on different clouds, so a map says which it is for.
    pub(crate) from: Option<Cloud>,
    pub(crate) to: Option<Cloud>,
    sections: BTreeMap<Section, IndexMap<String, Entry>>,
    pub(crate) assumed_encoding: Option<Diagnostic>,
}

/// The kind of value that a section of the file maps.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Section {
    Types,
    Images,
    Zones,
    Regions,
    Ids,
    /// By the name of an input that replaces no value of the source.
    Inputs,
    /// Any other kind, such as "disk type".
    Other(String),
}

const SECTIONS: [(&str, Section); 6] = [
    ("types", Section::Types),
    ("images", Section::Images),
    ("zones", Section::Zones),
    ("regions", Section::Regions),
    ("ids", Section::Ids),
    ("inputs", Section::Inputs),
];

/// As the file spells it.
impl fmt::Display for Section {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Other(kind) => write!(f, "other: {kind}"),
            _ => SECTIONS.iter().filter(|(_, one)| one == self).try_for_each(|(name, _)| f.write_str(name)),
        }
    }
}

#[derive(Clone, Debug)]
struct Entry {
    /// `None` leaves the value to the conversion.
    value: Option<String>,
    remark: String,
}

/// A value map could not be read.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ValueMapError(LocatedError);

impl ValueMap {
    /// Reads a YAML or JSON file.
    pub fn parse(file: &[u8]) -> Result<Self, ValueMapError> {
        let file = UserFile::load(file, "the value map");
        let map = file.read(Some("this key is given twice"), Self::read).map_err(ValueMapError)?;
        Ok(Self { assumed_encoding: file.assumed_encoding(), ..map })
    }

    fn read(root: &Node) -> Result<Self, Fault> {
        let version = root.get("version");
        if version.and_then(|version| version.as_scalar()?.to_integer()) != Some(VERSION) {
            return Err((version.unwrap_or(root).span, format!("expected `version: {VERSION}`")));
        }
        let mut map = Self::default();
        for (key, node) in members(root)? {
            match key.as_str() {
                "version" => {}
                "from" => map.from = Some(cloud(node)?),
                "to" => map.to = Some(cloud(node)?),
                "other" => {
                    for (kind, entries) in members(node)? {
                        map.read_section(Section::Other(kind.into()), entries)?;
                    }
                }
                _ => {
                    let known = SECTIONS.map(|(name, _)| name).join(", ");
                    let unknown =
                        || (node.span, format!("`{key}` is no section; they are {known} and other"));
                    let (_, section) =
                        SECTIONS.into_iter().find(|(name, _)| name == key).ok_or_else(unknown)?;
                    map.read_section(section, node)?;
                }
            }
        }
        Ok(map)
    }

    fn read_section(&mut self, section: Section, entries: &Node) -> Result<(), Fault> {
        for (key, value) in members(entries)? {
            let text = value.to_text().filter(|text| !text.is_empty());
            if text.is_none() && !value.is_null() {
                return Err((value.span, format!("expected the equivalent of `{key}`, or null")));
            }
            self.note(section.clone(), key, text, "");
        }
        Ok(())
    }

    /// Adds the entries of `other` that this one lacks, as for the templates of one batch.
    pub fn merge(&mut self, other: &Self) {
        match (self.to, other.to) {
            (None, _) => (self.from, self.to) = (other.from, other.to),
            (_, Some(_)) if self.from != other.from => self.from = None,
            _ => {}
        }
        for (section, entries) in &other.sections {
            for (key, Entry { value, remark }) in entries {
                self.note(section.clone(), key, value.clone(), remark);
            }
        }
    }

    /// A sentence on each entry with a value that no conversion used, given the
    /// [choices](crate::Outcome::choices) of all of them, [merged](Self::merge).
    pub fn unmatched(&self, choices: &Self) -> Vec<String> {
        let sentence = |found: Diagnostic| format!("{}; {}", found.message, found.help.unwrap_or_default());
        self.unmatched_keys(choices).map(sentence).collect()
    }

    pub(crate) fn unmatched_keys(&self, choices: &Self) -> impl Iterator<Item = Diagnostic> {
        let given = (self.sections.iter())
            .flat_map(|(section, entries)| entries.iter().map(move |(key, entry)| (section, key, entry)));
        let is_used =
            |section, key: &str| choices.entry(section, key).is_some_and(|used| used.remark == YOURS);
        let unused =
            given.filter(move |(section, key, entry)| entry.value.is_some() && !is_used(section, key));
        unused.map(|(section, key, _)| {
            let message = format!("`{key}` under `{section}` in the value map matches nothing");
            let mut finding = Diagnostic::new(Code::UnmatchedKey, Span::ROOT, message);
            finding.help(choices.suggestion(section, key));
            finding
        })
    }

    fn suggestion(&self, section: &Section, key: &str) -> String {
        let is_unmapped = |(_, entry): &(&String, &Entry)| entry.remark != YOURS;
        let keys = self.sections.get(section).into_iter().flatten().filter(is_unmapped).map(|(key, _)| key);
        let other = self.sections.keys().find(|other| *other != section && self.entry(other, key).is_some());
        match (other, closest(key, keys)) {
            (Some(other), _) => format!("did you mean to put it under `{other}`?"),
            (_, Some(near)) => format!("did you mean `{near}`?"),
            _ => "`--emit-map` lists the keys that a move to another cloud looks up".to_owned(),
        }
    }

    fn entry(&self, section: &Section, key: &str) -> Option<&Entry> {
        self.sections.get(section)?.get(key)
    }

    /// The key that matches a value of the source, with its equivalent. For an image that is the
    /// longest one with which its id begins.
    pub(crate) fn get<'a>(&'a self, section: &Section, written: &'a str) -> Option<(&'a str, &'a str)> {
        let shortest = if *section == Section::Images { 1 } else { written.len() };
        let mut keys = (shortest..=written.len()).rev().filter_map(|length| written.get(..length));
        keys.find_map(|key| Some((key, self.entry(section, key)?.value.as_deref()?)))
    }

    /// Records that the user's equivalent of `key` was used.
    pub(crate) fn note_given(&mut self, section: Section, key: &str, value: &str) {
        self.note(section, key, Some(value.to_owned()), YOURS);
    }

    /// The first entry of a key is kept, unless a later one is the user's.
    pub(crate) fn note(&mut self, section: Section, key: &str, value: Option<String>, remark: &str) {
        let entries = self.sections.entry(section).or_default();
        if remark == YOURS || !entries.contains_key(key) {
            entries.insert(key.to_owned(), Entry { value, remark: remark.to_owned() });
        }
    }
}

fn members(node: &Node) -> Result<impl Iterator<Item = &Member>, Fault> {
    match node.as_map() {
        None if !node.is_null() => Err((node.span, format!("expected a map, not {}", node.kind()))),
        members => Ok(members.into_iter().flatten()),
    }
}

fn cloud(node: &Node) -> Result<Cloud, Fault> {
    let named = CLOUDS
        .into_iter()
        .find(|(name, _)| node.as_str().is_some_and(|written| written.eq_ignore_ascii_case(name)));
    named.map(|(_, cloud)| cloud).ok_or((node.span, "expected alibaba, huawei or baidu".to_owned()))
}

impl fmt::Display for ValueMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# For `stackshift convert --map`. A null leaves the value to a look-up or an input.")?;
        writeln!(f, "version: {VERSION}")?;
        for (key, cloud) in [("from", self.from), ("to", self.to)] {
            CLOUDS
                .iter()
                .filter(|(_, one)| cloud == Some(*one))
                .try_for_each(|(name, _)| writeln!(f, "{key}: {name}"))?;
        }
        let mut heading_of_others = "other:\n";
        for (section, entries) in &self.sections {
            let (name, indent) = match section {
                Section::Other(kind) => {
                    (format!("{}  {}", std::mem::take(&mut heading_of_others), scalar(kind)), 4)
                }
                _ => (section.to_string(), 2),
            };
            writeln!(f, "{name}:")?;
            for (key, Entry { value, remark }) in entries {
                let value = value.as_deref().map_or("null".to_owned(), scalar);
                let remark = remark.replace(|c: char| c.is_control() || c.is_whitespace(), " ");
                let gap = if remark.is_empty() { "" } else { "  # " };
                writeln!(f, "{:indent$}{}: {value}{gap}{remark}", "", scalar(key))?;
            }
        }
        Ok(())
    }
}

fn scalar(text: &str) -> String {
    let is_plain = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && !text.ends_with(' ')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "._- ".contains(c))
        && matches!(source::scalar::resolve(text), Value::String(_));
    if is_plain { text.to_owned() } else { serde_json::Value::from(text).to_string() }
}
