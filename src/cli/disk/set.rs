//! Files that are written together: all of them, or none.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use super::ledger::{self, Digests};
use super::{Digest, Disk, Draft, resolved};

/// Most modules have just these, and then need no ledger.
const USUAL_FILES: [&str; 4] = ["main.tf", "outputs.tf", "variables.tf", "versions.tf"];

#[derive(Default)]
pub struct FileSet<'a> {
    files: Vec<(&'a Path, &'a str)>,
    folders: Vec<Folder<'a>>,
}

struct Folder<'a> {
    path: &'a Path,
    files: &'a [(String, String)],
}

impl<'a> FileSet<'a> {
    pub fn file(&mut self, path: &'a Path, text: &'a str) {
        self.files.push((path, text));
    }

    /// Makes `files` all that is ours in the folder: those that an earlier run wrote besides are removed.
    pub fn folder(&mut self, path: &'a Path, files: &'a [(String, String)]) {
        self.folders.push(Folder { path, files });
    }

    fn all_files(&self) -> impl Iterator<Item = (PathBuf, &'a str)> {
        let in_folders = self.folders.iter().flat_map(|folder| {
            folder.files.iter().map(|(name, text)| (folder.path.join(name), text.as_str()))
        });
        self.files.iter().map(|(path, text)| (path.to_path_buf(), *text)).chain(in_folders)
    }

    fn refuse_repeats(&self) -> Result<(), String> {
        // Within one folder, where no link is followed, a file has only one spelling.
        let may_overlap = self.files.len() + self.folders.len() > 1;
        let mut paths = HashSet::new();
        let is_repeat =
            |path: &PathBuf| !paths.insert(if may_overlap { resolved(path) } else { path.clone() });
        let repeat = self.all_files().map(|(path, _)| path).find(is_repeat);
        repeat.map_or(Ok(()), |path| Err(format!("{} would be written twice", path.display())))
    }
}

/// Whether an earlier run wrote `file` as a part of `folder`.
pub fn is_ours(folder: &Path, file: &Path) -> bool {
    let name = ledger::name_within(folder, file);
    match ledger::load::<Digests>(&folder.join(ledger::OF_FILES)) {
        Ok(Some(written)) => written.contains_key(&name),
        _ => USUAL_FILES.contains(&name.as_str()),
    }
}

impl Disk {
    /// Gives a remark on each stale file that it leaves, as the user has changed it.
    pub fn write(&self, set: &FileSet<'_>) -> Result<Vec<String>, String> {
        let (mut stale, mut remarks, mut ledgers) = (Vec::new(), Vec::new(), Vec::new());
        for folder in &set.folders {
            folder.files.iter().try_for_each(|(name, _)| ledger::refuse_links(folder.path, name))?;
            let ledger_path = folder.path.join(ledger::OF_FILES);
            let recorded = ledger::load(&ledger_path)?;
            if folder.needs_ledger() {
                ledgers.push((ledger_path, folder.digests()));
            } else if recorded.is_some() {
                stale.push((folder.path, ledger::OF_FILES.to_owned()));
            }
            for (name, digest) in folder.leftovers(recorded) {
                let path = folder.path.join(&name);
                if self.holds_input(&path) || Digest::at(&path) != Some(digest) {
                    remarks.push(ledger::left_alone(&path));
                } else {
                    self.permit(&path, false)?;
                    stale.push((folder.path, name));
                }
            }
        }
        let slots = set.all_files().map(|(path, text)| Ok((self.permit(&path, false)?, text)));
        let slots = slots.collect::<Result<Vec<_>, String>>()?;
        set.refuse_repeats()?;

        let drafts = slots.iter().map(|(slot, text)| Draft::new(slot, text.as_bytes()));
        let drafts = drafts.chain(ledgers.iter().map(|(path, digests)| ledger::draft(path, digests)));
        drafts.collect::<Result<Vec<_>, _>>()?.into_iter().try_for_each(Draft::commit)?;
        // A folder's ledger goes after the files that it lists.
        stale.into_iter().rev().try_for_each(|(folder, name)| ledger::remove(folder, &name))?;
        Ok(remarks)
    }
}

impl Folder<'_> {
    fn needs_ledger(&self) -> bool {
        let names: BTreeSet<_> = self.files.iter().map(|(name, _)| name.as_str()).collect();
        !names.is_empty() && !names.into_iter().eq(USUAL_FILES)
    }

    fn digests(&self) -> Digests {
        self.files.iter().map(|(name, text)| (name.clone(), Digest::of(text.as_bytes()))).collect()
    }

    /// The files that an earlier run wrote here, and this one does not.
    fn leftovers(&self, recorded: Option<Digests>) -> Digests {
        let usual = || {
            let found =
                USUAL_FILES.iter().map(|name| Some((name.to_string(), Digest::at(&self.path.join(name))?)));
            self.needs_ledger().then(|| found.collect())?
        };
        // On some file systems, a name in another case is the same file.
        let written: HashSet<_> = self.files.iter().map(|(name, _)| name.to_ascii_lowercase()).collect();
        let mut earlier = recorded.or_else(usual).unwrap_or_default();
        earlier.retain(|name, _| {
            !written.contains(&name.to_ascii_lowercase())
                && ledger::refuse_links(self.path, name).is_ok()
                && self.path.join(name).is_file()
        });
        earlier
    }
}
