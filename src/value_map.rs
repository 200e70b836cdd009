//! The file of `--map` and `--emit-map`: what each value of the source's cloud is on the target's.

use std::collections::BTreeMap;
use std::fmt;

use crate::collections::IndexMap;
use crate::route::Cloud;
use crate::source::{self, Member, Node};
use crate::user_file::{self, Fault, LocatedError};
use crate::value::Value;

const VERSION: i64 = 1;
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
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Section {
    Types,
    Images,
    Zones,
    Regions,
    Ids,
    /// By the name of an input that stands for no value of the source.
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
        user_file::read(file, Some("this key is given twice"), Self::read).map_err(ValueMapError)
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
                    map.read_section(
                        SECTIONS.into_iter().find(|(name, _)| name == key).ok_or_else(unknown)?.1,
                        node,
                    )?;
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

    pub(crate) fn get(&self, section: &Section, key: &str) -> Option<&str> {
        self.sections.get(section)?.get(key)?.value.as_deref()
    }

    /// The first entry of a key stands.
    pub(crate) fn note(&mut self, section: Section, key: &str, value: Option<String>, remark: &str) {
        let entries = self.sections.entry(section).or_default();
        entries.entry(key.to_owned()).or_insert(Entry { value, remark: remark.to_owned() });
    }
}

fn members(node: &Node) -> Result<impl Iterator<Item = &Member>, Fault> {
    match node.as_map() {
        None if !node.is_null() => Err((node.span, format!("expected a map, not {}", node.kind()))),
        members => Ok(members.into_iter().flatten()),
    }
}

fn cloud(node: &Node) -> Result<Cloud, Fault> {
    let named = CLOUDS.into_iter().find(|(name, _)| node.as_str() == Some(name));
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
                _ => (SECTIONS.iter().filter(|(_, one)| one == section).map(|(name, _)| *name).collect(), 2),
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
