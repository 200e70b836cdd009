//! The file of `--emit-map`, which gathers the choices of every input.

use std::path::Path;

use stackshift::ValueMap;

use super::disk::{Disk, FileSet};
use super::job::Entry;

pub struct Starter<'a> {
    path: Option<&'a Path>,
    disk: &'a Disk,
    choices: ValueMap,
}

impl<'a> Starter<'a> {
    /// Fails before any work is done if the file may not be written.
    pub fn open(path: Option<&'a Path>, disk: &'a Disk) -> Result<Self, String> {
        path.iter().try_for_each(|path| disk.permit(path, false).map(drop))?;
        Ok(Self { path, disk, choices: ValueMap::default() })
    }

    pub fn add(&mut self, entry: &Entry<'_>) {
        self.choices.merge(&entry.stored.choices);
    }

    pub fn save(self) -> Result<(), String> {
        let Some(path) = self.path else { return Ok(()) };
        let (text, mut files) = (self.choices.to_string(), FileSet::default());
        files.file(path, &text);
        self.disk.write(&files).map(drop)
    }
}
