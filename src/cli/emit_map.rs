//! The file of `--emit-map`, which collects the values chosen for every input.

use std::path::Path;

use stackshift::ValueMap;

use super::disk::{Disk, Output, Remark};
use super::job::Entry;

pub struct MapFile<'a> {
    path: Option<&'a Path>,
    disk: &'a Disk,
    /// `None` until an input has given a result.
    choices: Option<ValueMap>,
}

impl<'a> MapFile<'a> {
    /// Fails before any work is done if the file may not be written.
    pub fn open(path: Option<&'a Path>, disk: &'a Disk) -> Result<Self, String> {
        if let Some(path) = path {
            disk.check_write(&Output::file(path, String::new())?)?;
        }
        Ok(Self { path, disk, choices: None })
    }

    pub fn add(&mut self, entry: &Entry<'_>) {
        if entry.output.is_some() {
            self.choices.get_or_insert_default().merge(&entry.stored.choices);
        }
    }

    pub fn save(self) -> Result<Vec<Remark>, String> {
        let (Some(path), Some(choices)) = (self.path, self.choices) else { return Ok(Vec::new()) };
        Ok(self.disk.write(&[Output::file(path, choices.to_string())?])?)
    }
}
