//! Expands the files and folders on the command line into a list of inputs.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use stackshift::{Dialect, Options, Report};
use walkdir::{DirEntry, WalkDir};

use super::project::is_code;
use super::resolved;

const TEMPLATE_EXTENSIONS: [&str; 4] = ["yml", "yaml", "json", "jsonc"];
/// In bytes. A larger file is skipped unread, unless it has the extension of a template.
const MAX_PROBED_SIZE: u64 = 4 << 20;

/// A file to read as a template.
pub struct Input {
    pub path: PathBuf,
    /// The same for every spelling of `path`.
    pub resolved: PathBuf,
    /// The canonical path of the folder that it was found in; `None` if the user named the file itself.
    pub root: Option<PathBuf>,
    /// Whether it is the folder of a Terraform root module.
    pub is_module: bool,
}

pub fn are_a_batch(arguments: &[PathBuf], from: Option<Dialect>) -> bool {
    arguments.len() > 1 || arguments.iter().any(|argument| argument.is_dir() && !is_module(argument, from))
}

/// Whether a folder is a root module: the user says so, or it has Terraform code and no template below it.
fn is_module(folder: &Path, from: Option<Dialect>) -> bool {
    let has_code = || {
        folder
            .read_dir()
            .is_ok_and(|mut entries| entries.any(|entry| entry.is_ok_and(|entry| is_code(&entry.path()))))
    };
    let is_template = |input: Input| {
        let dialect = || stackshift::check(&std::fs::read(&input.path).ok()?, &Options::default()).from;
        input.is_likely_template()
            && input.is_worth_reading()
            && dialect().is_some_and(|from| from != Dialect::Terraform)
    };
    from.map_or_else(
        || has_code() && !in_folder(folder).any(is_template),
        |from| from == Dialect::Terraform && folder.is_dir(),
    )
}

/// Each file once: in the order of the arguments, and within a folder by name.
/// The `ignored` files are left out of folders, but not if they are named.
pub fn find<'a>(
    arguments: &[PathBuf],
    from: Option<Dialect>,
    ignored: impl Iterator<Item = &'a Path>,
) -> Result<Vec<Input>, String> {
    let ignored: HashSet<_> = ignored.map(resolved).collect();
    let mut inputs = Vec::new();
    for argument in arguments {
        match argument.is_dir() && !is_module(argument, from) {
            true => inputs.extend(in_folder(argument).filter(|input| !ignored.contains(&input.resolved))),
            false => inputs.push(Input::given(argument)),
        }
    }
    let mut seen = HashSet::new();
    inputs.retain(|input| seen.insert(input.resolved.clone()));
    if inputs.is_empty() { Err("there are no files to read".into()) } else { Ok(inputs) }
}

fn in_folder(folder: &Path) -> impl Iterator<Item = Input> {
    let root = folder.canonicalize().unwrap_or_else(|_| resolved(folder));
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    walk.filter_entry(|entry| !is_hidden(entry)).filter_map(move |entry| match entry {
        Ok(entry) if entry.file_type().is_dir() => None,
        Ok(entry) => {
            // The walk follows no link, so only its start needs resolving.
            let resolved = root.join(entry.path().strip_prefix(folder).unwrap_or(entry.path()));
            Some(Input { path: entry.into_path(), resolved, root: Some(root.clone()), is_module: false })
        }
        // It will fail as an input of its own, without stopping the others.
        Err(error) => Some(Input::named(error.path().unwrap_or(folder))),
    })
}

/// The YAML files below the folder that `--catalog` names.
pub fn rule_files(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let entries: Result<Vec<_>, _> = walk.filter_entry(|entry| !is_hidden(entry)).collect();
    let entries = entries.map_err(|error| format!("cannot read the catalog: {error}"))?;
    let is_yaml = |path: &PathBuf| path.extension().is_some_and(|ext| ext == "yaml" || ext == "yml");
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
        Self { path: path.to_owned(), resolved: resolved(path), root: None, is_module: false }
    }

    /// An argument that is one input, so that a folder is a module.
    pub fn given(path: &Path) -> Self {
        Self { is_module: path.is_dir(), ..Self::named(path) }
    }

    /// The folder that was named, or that holds the file that was.
    pub fn start(&self) -> &Path {
        self.root.as_deref().or(self.resolved.parent()).unwrap_or(&self.resolved)
    }

    /// Whether the user named the file, or it has the extension of a template.
    pub fn is_likely_template(&self) -> bool {
        let extension = self.path.extension().unwrap_or_default();
        self.root.is_none() || TEMPLATE_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
    }

    pub fn is_worth_reading(&self) -> bool {
        // One file of a module is no input of its own.
        self.root.is_none()
            || !is_code(&self.path)
                && self.path.metadata().map_or(self.is_likely_template(), |file| {
                    file.is_file() && (self.is_likely_template() || file.len() <= MAX_PROBED_SIZE)
                })
    }

    /// Whether it was found in a folder and is no template. Invalid YAML or JSON counts as a broken template.
    pub fn is_unrelated(&self, report: &Report) -> bool {
        let is_other_data = report.findings.iter().any(|finding| finding.code == "not-a-template");
        let is_no_template = report.from.is_none() && (is_other_data || !self.is_likely_template());
        self.root.is_some()
            && (is_no_template || report.from == Some(Dialect::Terraform) && !self.is_likely_template())
    }
}
