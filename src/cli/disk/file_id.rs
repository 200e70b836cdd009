//! Tells whether two paths lead to one file.

use std::fs::Metadata;
use std::path::Path;

/// The device and inode on Unix, and the canonical path elsewhere.
#[derive(PartialEq, Eq, Hash)]
pub struct FileId(#[cfg(unix)] (u64, u64), #[cfg(not(unix))] std::path::PathBuf);

impl FileId {
    /// Of the `file` that `path` leads to. Only a regular file has one.
    #[cfg(unix)]
    pub fn of(_: &Path, file: &Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;

        file.is_file().then(|| Self((file.dev(), file.ino())))
    }

    #[cfg(not(unix))]
    pub fn of(path: &Path, file: &Metadata) -> Option<Self> {
        path.canonicalize().ok().filter(|_| file.is_file()).map(Self)
    }
}
