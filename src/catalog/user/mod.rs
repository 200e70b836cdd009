//! Reads the rules and tables of `--catalog`, which take precedence over the built-in ones.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use super::check::{Author, faults_of};
use super::{Catalog, Rule};
use crate::collections::IndexMap;
use crate::route::Vocabulary;
use crate::source::Span;
use crate::user_file::UserFile;

const VERSION: u64 = 1;
const DIALECTS: [Vocabulary; 4] = [Vocabulary::Ros, Vocabulary::Aos, Vocabulary::Cos, Vocabulary::Cos2019];

/// What is wrong with a user's rules: a line `FILE:LINE:COLUMN: message` for each fault.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))]
pub struct CatalogError(Vec<Located>);

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("{file}:{line}:{column}: {message}")]
struct Located {
    file: String,
    line: usize,
    column: usize,
    message: String,
}

pub fn read(files: &[(&Path, &[u8])]) -> Result<Catalog, CatalogError> {
    let mut catalog = Catalog::default();
    let mut files: Vec<_> = files.iter().map(|(path, content)| File::new(path, content)).collect();
    // A rule may name a table of another file, so all are read before any is checked.
    let added: Vec<_> = files.iter_mut().map(|file| add(file, &mut catalog).unwrap_or_default()).collect();
    for (file, rules) in files.iter_mut().zip(added) {
        for (dialect, name, rule) in rules {
            for fault in faults_of(&catalog, dialect, &name, &rule, Author::User) {
                file.fault(["rules".into(), name.clone()].into_iter().chain(fault.path), fault.message);
            }
        }
    }
    catalog.findings = files.iter().filter_map(|file| file.source.assumed_encoding()).collect();
    let mut faults: Vec<_> = files.into_iter().flat_map(|file| file.faults).collect();
    faults.sort();
    if faults.is_empty() { Ok(catalog) } else { Err(CatalogError(faults)) }
}

/// Returns the file's rules, each with its type as the file spells it.
fn add(file: &mut File<'_>, catalog: &mut Catalog) -> Option<Vec<(Vocabulary, String, Arc<Rule>)>> {
    let (dialect, sections) = (file.dialect()?, file.sections()?);
    for (name, written) in sections.tables {
        if let Some(table) = file.decode(&["tables", &name], written)
            && catalog.tables.entry(dialect).or_default().insert(name.clone(), table).is_some()
        {
            file.fault(["tables", &name], format!("the table `{name}` is defined twice"));
        }
    }
    let rules = sections.rules.into_iter().filter_map(|(name, written)| {
        let rule: Arc<Rule> = file.decode(&["rules", &name], written)?;
        let own = catalog.rules.entry(dialect).or_default();
        if own.insert(dialect.canonical(&name).into_owned(), rule.clone()).is_some() {
            file.fault(["rules", &name], format!("`{name}` has two rules"));
        }
        Some((dialect, name, rule))
    });
    Some(rules.collect())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sections {
    #[serde(rename = "version")]
    _version: u64,
    #[serde(default)]
    tables: IndexMap<String, Json>,
    #[serde(default)]
    rules: IndexMap<String, Json>,
}

struct File<'a> {
    path: &'a Path,
    /// Used only for positions: its tree is parsed as YAML 1.1, and rules are YAML 1.2.
    source: UserFile,
    faults: Vec<Located>,
}

impl<'a> File<'a> {
    fn new(path: &'a Path, content: &[u8]) -> Self {
        Self { path, source: UserFile::load(content, format!("`{}`", path.display())), faults: Vec::new() }
    }

    fn dialect(&mut self) -> Option<Vocabulary> {
        let folder = self.path.parent().and_then(Path::file_name);
        let dialect = DIALECTS.into_iter().find(|dialect| folder == Some(dialect.folder().as_ref()));
        if dialect.is_none() {
            let folders = DIALECTS.map(|dialect| format!("rules/{}/", dialect.folder())).join(", ");
            self.fault_at(Span::ROOT, format!("its folder must name its dialect: one of {folders}"));
        }
        dialect
    }

    fn sections(&mut self) -> Option<Sections> {
        let text = self.source.document.map.text();
        let written = match self.source.root(Some("this key is repeated")).and_then(|_| parse(text)) {
            Ok(written) => written,
            Err((span, message)) => {
                self.fault_at(span, message);
                return None;
            }
        };
        if written.get("version") != Some(&VERSION.into()) {
            self.fault(["version"], format!("this release reads rules that state `version: {VERSION}`"));
            return None;
        }
        self.decode(&[], written)
    }

    fn decode<T: DeserializeOwned>(&mut self, within: &[&str], written: Json) -> Option<T> {
        let report = |error: serde_path_to_error::Error<serde_json::Error>| {
            let steps = error.path().iter().map(ToString::to_string);
            self.fault(within.iter().map(ToString::to_string).chain(steps), error.inner().to_string());
        };
        serde_path_to_error::deserialize(written).map_err(report).ok()
    }

    /// Reports a fault at the deepest of `keys` that the file has.
    fn fault(&mut self, keys: impl IntoIterator<Item = impl AsRef<str>>, message: String) {
        let (mut node, mut span) = (self.source.document.root.as_ref().ok(), Span::ROOT);
        for key in keys {
            node = node.and_then(|node| node.get(key.as_ref()));
            span = node.map_or(span, |node| node.span);
        }
        self.fault_at(span, message);
    }

    fn fault_at(&mut self, span: Span, message: String) {
        let (file, place) = (self.path.display().to_string(), self.source.document.map.excerpt(span));
        self.faults.push(Located { file, line: place.line, column: place.column, message });
    }
}

/// Parses the file as `build.rs` parses the built-in ones.
fn parse(text: &str) -> Result<Json, (Span, String)> {
    let refusal = |error: &dyn fmt::Display| (Span::ROOT, error.to_string());
    let mut yaml: serde_yaml::Value = serde_yaml::from_str(text).map_err(|error| refusal(&error))?;
    yaml.apply_merge().map_err(|error| refusal(&error))?;
    serde_json::to_value(yaml).map_err(|error| refusal(&error))
}

#[cfg(test)]
mod tests;
