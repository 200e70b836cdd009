//! The hidden files that say what an earlier run wrote. They hold names and checksums but no text
//! and no value, and so never a secret.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::digest::{Digest, Fingerprint};
use super::{PendingFile, WriteTarget, cannot, folder_of, names};

const VERSION: u32 = 2;

/// The record of one result.
#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    /// Version 1 has none.
    pub settings: Option<Settings>,
    /// By the path from the record's folder.
    pub files: BTreeMap<String, Fingerprint>,
}

/// The options that a result was converted with.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Settings {
    pub import: bool,
    pub map: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub templates: bool,
    /// The template's parameters that were given a value.
    pub parameters: Vec<String>,
    /// Likewise those that it need not declare, such as `ALIYUN::Region`.
    pub undeclared_parameters: Vec<String>,
}

/// A kind of record, with the upgrade from its version 1.
pub trait Versioned: Serialize + DeserializeOwned {
    type V1: DeserializeOwned;

    fn upgrade(written: Self::V1) -> Self;
}

impl Versioned for Record {
    type V1 = BTreeMap<String, Digest>;

    fn upgrade(written: Self::V1) -> Self {
        let files = written.into_iter().map(|(name, digest)| (name, digest.into()));
        Self { settings: None, files: files.collect() }
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    written: T,
}

/// A file has a record of its own, so that runs that write side by side never share one.
pub fn of_file(file: &Path) -> PathBuf {
    /// File systems allow 255 bytes.
    const LONGEST_NAME: usize = 230;
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    file.with_file_name(format!(".stackshift-{}.record", &name[..name.floor_char_boundary(LONGEST_NAME)]))
}

pub fn load<T: Versioned>(path: &Path) -> Result<Option<T>, String> {
    if !path.is_file() {
        return Ok(None);
    }
    let record = match serde_json::from_slice(&fs::read(path).map_err(cannot("read", path))?) {
        Ok(Envelope { version: 1, written }) => serde_json::from_value(written).map(T::upgrade).ok(),
        Ok(Envelope { version: VERSION, written }) => serde_json::from_value(written).ok(),
        _ => None,
    };
    let problem = || format!("{} is damaged, or from a later release; delete it to go on", path.display());
    record.map(Some).ok_or_else(problem)
}

pub fn prepare(path: &Path, written: &impl Versioned) -> Result<PendingFile, String> {
    names::refuse_links(folder_of(path), &path.file_name().unwrap_or_default().to_string_lossy())?;
    let json = serde_json::to_string_pretty(&Envelope { version: VERSION, written }).map_err(io::Error::from);
    PendingFile::new(&WriteTarget::at(path), (json.map_err(cannot("write", path))? + "\n").as_bytes())
}
