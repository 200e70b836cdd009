//! Tells whether two paths lead to one file.

use std::fs::Metadata;
use std::path::Path;

/// Where files have numbers, their metadata is enough; elsewhere each step of the path is resolved.
#[derive(PartialEq, Eq, Hash)]
pub struct Identity(#[cfg(unix)] (u64, u64), #[cfg(not(unix))] std::path::PathBuf);

impl Identity {
    /// Of the `file` that `path` leads to. Only a plain file has one.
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
