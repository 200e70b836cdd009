//! The files that the inputs on the command line stand for.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use stackshift::Report;
use walkdir::{DirEntry, WalkDir};

use super::disk::resolved;

const TEMPLATE_ENDINGS: [&str; 4] = ["yml", "yaml", "json", "jsonc"];
/// In bytes. A larger file is not read on the chance that it is a template.
const LARGEST_UNLIKELY: u64 = 4 << 20;

pub struct Input {
    pub path: PathBuf,
    /// The same for every spelling of `path`.
    pub resolved: PathBuf,
    /// The canonical path of the folder that it was found in; `None` if the user named the file itself.
    pub root: Option<PathBuf>,
}

pub fn are_a_batch(arguments: &[PathBuf]) -> bool {
    arguments.len() > 1 || arguments.iter().any(|argument| argument.is_dir())
}

/// Each file once: in the order of the arguments, and within a folder by name.
/// The `ignored` ones count only where they are named.
pub fn find<'a>(
    arguments: &[PathBuf],
    ignored: impl Iterator<Item = &'a Path>,
) -> Result<Vec<Input>, String> {
    let ignored: HashSet<_> = ignored.map(resolved).collect();
    let mut inputs = Vec::new();
    for argument in arguments {
        match argument.is_dir() {
            true => inputs.extend(within(argument).filter(|input| !ignored.contains(&input.resolved))),
            false => inputs.push(Input::named(argument)),
        }
    }
    let mut seen = HashSet::new();
    inputs.retain(|input| seen.insert(input.resolved.clone()));
    if inputs.is_empty() { Err("there are no files to read".into()) } else { Ok(inputs) }
}

fn within(folder: &Path) -> impl Iterator<Item = Input> {
    let root = folder.canonicalize().unwrap_or_else(|_| resolved(folder));
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    walk.filter_entry(|entry| !is_hidden(entry)).filter_map(move |entry| match entry {
        Ok(entry) if entry.file_type().is_dir() => None,
        Ok(entry) => {
            // The walk follows no link, so only its start needs resolving.
            let resolved = root.join(entry.path().strip_prefix(folder).unwrap_or(entry.path()));
            Some(Input { path: entry.into_path(), resolved, root: Some(root.clone()) })
        }
        // As an input of its own it fails, and the others go on.
        Err(error) => Some(Input::named(error.path().unwrap_or(folder))),
    })
}

/// The YAML files below the folder that `--catalog` names.
pub fn rule_files(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let entries: Result<Vec<_>, _> = walk.filter_entry(|entry| !is_hidden(entry)).collect();
    let entries = entries.map_err(|error| format!("cannot read the catalog: {error}"))?;
    let is_yaml = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml");
    let files: Vec<_> = entries.into_iter().map(DirEntry::into_path).filter(is_yaml).collect();
    if files.is_empty() {
        Err(format!("{} holds no .yaml file of rules", folder.display()))
    } else {
        Ok(files)
    }
}

/// Such as `.git` and `.terraform`, which belong to other tools.
fn is_hidden(entry: &DirEntry) -> bool {
    entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
}

impl Input {
    pub fn named(path: &Path) -> Self {
        Self { path: path.to_owned(), resolved: resolved(path), root: None }
    }

    /// The folder that was named, or that holds the file that was.
    pub fn start(&self) -> &Path {
        self.root.as_deref().or(self.resolved.parent()).unwrap_or(&self.resolved)
    }

    /// Whether the user's word, or the ending of its name, says that it is a template.
    pub fn is_likely_template(&self) -> bool {
        let ending = self.path.extension().unwrap_or_default();
        self.root.is_none() || TEMPLATE_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
    }

    pub fn is_worth_reading(&self) -> bool {
        self.root.is_none()
            || self.path.metadata().map_or(self.is_likely_template(), |file| {
                file.is_file() && (self.is_likely_template() || file.len() <= LARGEST_UNLIKELY)
            })
    }

    /// Whether it merely lies among templates. YAML or JSON that cannot be parsed may be a broken one.
    pub fn is_bystander(&self, report: &Report) -> bool {
        let is_other_data = report.findings.iter().any(|finding| finding.code == "not-a-template");
        self.root.is_some() && report.from.is_none() && (is_other_data || !self.is_likely_template())
    }
}
