//! Checksums that show whether a generated file was edited.

use std::fs;
use std::hash::Hasher;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::names;

/// FNV-1a. Records store it, so it must be the same on every platform and in every release.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Digest(u64);

impl Digest {
    pub fn of(content: &[u8]) -> Self {
        Self::default().with("", content)
    }

    pub fn of_files(files: &[(String, String)]) -> Self {
        files.iter().fold(Self::default(), |sum, (name, text)| sum.with(name, text.as_bytes()))
    }

    /// Of the file at `path`, or of all files within it. There is none if one of them is a link.
    pub fn at(path: &Path) -> Option<Self> {
        let mut sum = Self::default();
        for entry in WalkDir::new(path).follow_root_links(false) {
            let entry = entry.ok()?;
            if !entry.file_type().is_dir() && entry.file_name() != names::FOLDER_RECORD {
                let content = entry.file_type().is_file().then(|| fs::read(entry.path()))?.ok()?;
                sum = sum.with(&names::name_within(path, entry.path()), &content);
            }
        }
        Some(sum)
    }

    /// The order of the files makes no difference.
    fn with(self, name: &str, content: &[u8]) -> Self {
        let mut hasher = FnvHasher::default();
        [name.as_bytes(), b"\0", content].into_iter().for_each(|part| hasher.write(part));
        Self(self.0.wrapping_add(hasher.finish()))
    }
}

/// Enough of a text to tell which of its lines were edited, and too little to restore one.
#[derive(Clone, Serialize, Deserialize)]
pub struct Fingerprint {
    digest: Digest,
    /// The Base64 of each line's [`LineHash`]. Version 1 of the record has none.
    lines: Option<String>,
}

pub type LineHash = [u8; 2];

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        let lines = STANDARD.encode(line_hashes(text).as_flattened());
        Self { digest: Digest::of(text.as_bytes()), lines: Some(lines) }
    }

    /// The line ends that Git gives a file on Windows are no edit.
    pub fn matches(&self, content: &[u8]) -> bool {
        let with_unix_line_ends = |text: &str| Digest::of(text.replace("\r\n", "\n").as_bytes());
        Digest::of(content) == self.digest
            || str::from_utf8(content).map(with_unix_line_ends) == Ok(self.digest)
    }

    pub fn lines(&self) -> Option<Vec<LineHash>> {
        Some(STANDARD.decode(self.lines.as_ref()?).ok()?.as_chunks().0.to_vec())
    }
}

impl From<Digest> for Fingerprint {
    fn from(digest: Digest) -> Self {
        Self { digest, lines: None }
    }
}

pub fn line_hashes(text: &str) -> Vec<LineHash> {
    let fold = |[a, b, c, d, e, f, g, h]: [u8; 8]| [a ^ c ^ e ^ g, b ^ d ^ f ^ h];
    text.lines().map(|line| fold(Digest::of(line.as_bytes()).0.to_le_bytes())).collect()
}
