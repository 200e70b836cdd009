//! Paths as records store them: relative to the record's folder, and with slashes on every platform.

use std::fs;
use std::path::{Component, Path, PathBuf};

use super::cannot;

/// The record in the folder of one result.
pub const FOLDER_RECORD: &str = ".stackshift-files";
/// The record in the folder of a batch.
pub const BATCH_RECORD: &str = ".stackshift-results";

pub fn name_within(folder: &Path, path: &Path) -> String {
    let steps = path.strip_prefix(folder).unwrap_or(path).iter().map(|step| step.to_string_lossy());
    steps.collect::<Vec<_>>().join("/")
}

/// The relative path from `folder` to `path`, which are both canonical. It stays valid if they move together.
pub fn relative(folder: &Path, path: &Path) -> String {
    match folder.ancestors().enumerate().find(|(_, common)| path.starts_with(common)) {
        Some((up, common)) => "../".repeat(up) + &name_within(common, path),
        None => path.display().to_string(),
    }
}

/// The canonical path that `path` has, or will have once it is created.
pub fn canonical(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let through = |start: &Path| Some(start.canonicalize().ok()?.join(path.strip_prefix(start).ok()?));
    path.ancestors().find_map(through).unwrap_or_else(|| path.clone())
}

/// Names come from templates and records, so check that none leads out of `folder`.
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

/// Removes a generated file or folder, and the folders within `folder` that this empties.
pub fn remove(folder: &Path, name: &str) -> Result<(), String> {
    let path = folder.join(name);
    if path.is_dir() { fs::remove_dir_all(&path) } else { fs::remove_file(&path) }
        .map_err(cannot("remove", &path))?;
    _ = path.ancestors().skip(1).take_while(|parent| *parent != folder).try_for_each(fs::remove_dir);
    Ok(())
}
