//! The hidden files that say which of a folder's files are ours.

use std::collections::BTreeMap;
use std::path::{Component, Path};
use std::{fs, io};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Digest, Draft, Slot, cannot, folder_of};

/// In the folder of one result.
pub const OF_FILES: &str = ".stackshift-files";
/// In the folder of a batch.
pub const OF_RESULTS: &str = ".stackshift-results";
const VERSION: u32 = 1;

/// By the path from the ledger's folder.
pub type Digests = BTreeMap<String, Digest>;

#[derive(Serialize, Deserialize)]
struct Ledger<T> {
    version: u32,
    written: T,
}

pub fn load<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, String> {
    if !path.is_file() {
        return Ok(None);
    }
    match serde_json::from_slice(&fs::read(path).map_err(cannot("read", path))?) {
        Ok(Ledger { version: VERSION, written }) => Ok(Some(written)),
        _ => Err(format!("{} is damaged, or from a later release; delete it to go on", path.display())),
    }
}

pub fn draft(path: &Path, written: impl Serialize) -> Result<Draft, String> {
    refuse_links(folder_of(path), &name_within(folder_of(path), path))?;
    let json = serde_json::to_string_pretty(&Ledger { version: VERSION, written }).map_err(io::Error::from);
    Draft::new(&Slot::at(path), (json.map_err(cannot("write", path))? + "\n").as_bytes())
}

/// With slashes on every platform.
pub fn name_within(folder: &Path, path: &Path) -> String {
    let steps = path.strip_prefix(folder).unwrap_or(path).iter().map(|step| step.to_string_lossy());
    steps.collect::<Vec<_>>().join("/")
}

/// Templates and ledgers choose names, so none may lead out of `folder`.
pub fn refuse_links(folder: &Path, name: &str) -> Result<(), String> {
    let name = Path::new(name);
    if name.file_name().is_none() || !name.components().all(|step| matches!(step, Component::Normal(_))) {
        return Err(format!("{} is not a name within {}", name.display(), folder.display()));
    }
    let mut paths = name.ancestors().filter(|step| *step != Path::new("")).map(|step| folder.join(step));
    match paths.find(|path| path.is_symlink()) {
        Some(link) => Err(format!("{} is a link, which could lead out of the output folder", link.display())),
        None => Ok(()),
    }
}

/// Removes a file or a folder of ours, and the folders within `folder` that this empties.
pub fn remove(folder: &Path, name: &str) -> Result<(), String> {
    let path = folder.join(name);
    if path.is_dir() { fs::remove_dir_all(&path) } else { fs::remove_file(&path) }
        .map_err(cannot("remove", &path))?;
    _ = path.ancestors().skip(1).take_while(|parent| *parent != folder).try_for_each(fs::remove_dir);
    Ok(())
}

pub fn left_alone(path: &Path) -> String {
    format!("{} is no longer written, but was changed since, and so is left alone", path.display())
}
