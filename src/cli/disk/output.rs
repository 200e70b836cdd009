//! One result and its destination: a folder, or a single file.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::digest::{Digest, Fingerprint};
use super::merge::{Conflicts, merge};
use super::record::{self, Record, Settings};
use super::{folder_of, names};

/// Version 1 has no record for a module of exactly these files.
const STANDARD_FILES: [&str; 4] = ["main.tf", "outputs.tf", "variables.tf", "versions.tf"];

/// Texts by their path from the folder of a result. A single file has its own name.
pub type Files = Vec<(String, String)>;

/// The files to write to one destination, with the record of what is there now.
pub struct Output {
    /// What is to be written.
    pub files: Files,
    pub settings: Settings,
    /// The record of the result that is there now.
    pub earlier: Record,
    pub(super) folder: PathBuf,
    /// Set unless the result is a folder.
    file: Option<PathBuf>,
    /// `None` for a device or a pipe.
    pub(super) record: Option<PathBuf>,
    /// Whether the file that is there may be replaced without `--force`.
    pub(super) is_disposable: bool,
    /// Whether the edits in the earlier result are merged into this one.
    keeps_edits: bool,
}

impl Output {
    pub fn folder(path: &Path, files: Files) -> Result<Self, String> {
        let record = path.join(names::FOLDER_RECORD);
        Ok(Self {
            files,
            settings: Settings::default(),
            earlier: record::load(&record)?.unwrap_or_default(),
            folder: path.to_owned(),
            file: None,
            record: Some(record),
            is_disposable: false,
            keeps_edits: false,
        })
    }

    pub fn file(path: &Path, text: String) -> Result<Self, String> {
        // The record lies beside the file that a link leads to.
        let real = path.is_symlink().then(|| path.canonicalize().ok()).flatten().unwrap_or(path.to_owned());
        let name = real.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let record = (real.is_file() || !real.exists()).then(|| record::of_file(&real));
        let mut earlier = record.as_deref().map_or(Ok(None), record::load)?;
        if earlier.is_none() && real.is_file() {
            // It may be one file of a folder's result.
            let whole = record::load::<Record>(&real.with_file_name(names::FOLDER_RECORD))?;
            earlier = whole.filter(|whole| whole.files.contains_key(&name));
        }
        let mut earlier = earlier.unwrap_or_default();
        earlier.files.retain(|recorded, _| *recorded == name);
        Ok(Self {
            files: vec![(name, text)],
            settings: Settings::default(),
            earlier,
            folder: folder_of(&real).to_owned(),
            file: Some(path.to_owned()),
            record,
            is_disposable: false,
            keeps_edits: false,
        })
    }

    /// Lets a file replace an earlier one without `--force`, unless that was edited.
    pub fn disposable(self, is_disposable: bool) -> Self {
        Self { is_disposable, ..self }
    }

    pub fn keeping_edits(self) -> Self {
        Self { keeps_edits: true, ..self }
    }

    /// The new `text` of the file `name` with the user's edits. `None` if it has none, or if they cannot be merged.
    pub(super) fn merge(&self, name: &str, text: &str) -> Option<Result<String, Conflicts>> {
        let written = self.earlier.files.get(name).filter(|_| self.keeps_edits)?;
        let now = String::from_utf8(fs::read(self.path_of(name)).ok()?)
            .ok()
            .filter(|now| !written.matches(now.as_bytes()))?;
        Some(merge(&written.lines()?, &now, text))
    }

    /// What is to be written, with the user's edits.
    pub fn merged_files(&self) -> Files {
        let merged = |(name, text): &(String, String)| match self.merge(name, text) {
            Some(merged) => (name.clone(), merged.unwrap_or_else(|conflicts| conflicts.as_edited())),
            None => (name.clone(), text.clone()),
        };
        self.files.iter().map(merged).collect()
    }

    /// Leaves out the file `name` if the user has one of that name.
    pub fn yielding(mut self, name: &str) -> Self {
        if !self.earlier.files.contains_key(name) && self.folder.join(name).symlink_metadata().is_ok() {
            self.files.retain(|(own, _)| own != name);
        }
        self
    }

    pub fn is_folder(&self) -> bool {
        self.file.is_none()
    }

    /// The result's own folder, or the one that holds its file.
    pub fn directory(&self) -> &Path {
        &self.folder
    }

    pub fn path(&self) -> &Path {
        self.file.as_ref().unwrap_or(&self.folder)
    }

    pub(super) fn path_of(&self, name: &str) -> PathBuf {
        self.file.clone().unwrap_or_else(|| self.folder.join(name))
    }

    pub fn digest(&self) -> Digest {
        match &self.files[..] {
            [(_, text)] if !self.is_folder() => Digest::of(text.as_bytes()),
            files => Digest::of_files(files),
        }
    }

    /// The files of the earlier result, as they are now. Without a record, those that this one replaces.
    pub fn earlier_files(&self) -> Files {
        let names: Vec<_> = match self.earlier.files.is_empty() {
            true => self.files.iter().map(|(name, _)| name).collect(),
            false => self.earlier.files.keys().collect(),
        };
        names.into_iter().filter_map(|name| Some((name.clone(), self.read(name)?))).collect()
    }

    /// The present text of the file `name` at the destination, if it is a regular file.
    pub fn read(&self, name: &str) -> Option<String> {
        let path = self.folder.join(name);
        let is_regular = path.is_file() && names::refuse_links(&self.folder, name).is_ok();
        Some(String::from_utf8_lossy(&is_regular.then(|| fs::read(path))?.ok()?).into_owned())
    }

    /// The files that an earlier run wrote here, and this one does not.
    pub(super) fn stale(&self) -> impl Iterator<Item = (&str, &Fingerprint)> {
        // On some file systems, a name in another case is the same file.
        let written: HashSet<_> = self.files.iter().map(|(name, _)| name.to_ascii_lowercase()).collect();
        let recorded = self.earlier.files.iter().map(|(name, written)| (name.as_str(), written));
        recorded.filter(move |(name, _)| {
            !written.contains(&name.to_ascii_lowercase())
                && names::refuse_links(&self.folder, name).is_ok()
                && self.folder.join(name).is_file()
        })
    }

    pub(super) fn new_record(&self) -> Record {
        let files = self.files.iter().map(|(name, text)| (name.clone(), Fingerprint::of(text)));
        Record { settings: Some(self.settings.clone()), files: files.collect() }
    }

    /// Takes the `digest` of the whole result, which is all that version 1 kept of one in a batch. It
    /// can tell that the result was edited, but not where, so every file then counts as edited.
    pub fn compare_with(&mut self, digest: Digest) {
        if !self.earlier.files.is_empty() {
            return;
        }
        let names = match self.is_folder() {
            true => STANDARD_FILES.map(str::to_owned).to_vec(),
            false => self.files.iter().map(|(name, _)| name.clone()).collect(),
        };
        let unix = |name: String| Some((name.clone(), self.read(&name)?.replace("\r\n", "\n")));
        let Some(found) = names.into_iter().map(unix).collect::<Option<Files>>() else { return };
        let is_unedited = match &found[..] {
            [(_, text)] => Digest::of(text.as_bytes()) == digest,
            files => Digest::of_files(files) == digest,
        };
        if !is_unedited && Digest::at(self.path()) != Some(digest) {
            self.earlier.files = found.into_iter().map(|(name, _)| (name, digest.into())).collect();
        }
    }

    /// Supplies the original text of a single file that has no record but is visibly edited.
    pub fn was_written_as(&mut self, text: &str) {
        for (name, _) in &self.files {
            self.earlier.files.entry(name.clone()).or_insert_with(|| Fingerprint::of(text));
        }
    }
}

/// Whether an earlier run wrote `file` as a part of `folder`.
pub fn is_generated(folder: &Path, file: &Path) -> bool {
    let name = names::name_within(folder, file);
    match record::load::<Record>(&folder.join(names::FOLDER_RECORD)) {
        Ok(Some(record)) => record.files.contains_key(&name),
        _ => STANDARD_FILES.contains(&name.as_str()),
    }
}
