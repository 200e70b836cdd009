//! Replaces a file atomically.

use std::fs::{self, File, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::{cannot, folder_of};

/// A path to write to, with what is there now.
pub struct WriteTarget {
    path: PathBuf,
    pub(super) is_link: bool,
    /// For a link, what it leads to.
    pub(super) file: Option<Metadata>,
}

impl WriteTarget {
    pub(super) fn at(path: &Path) -> Self {
        let entry = path.symlink_metadata().ok();
        let is_link = entry.as_ref().is_some_and(Metadata::is_symlink);
        Self { path: path.to_owned(), is_link, file: if is_link { path.metadata().ok() } else { entry } }
    }

    /// `None` unless it is a regular file.
    pub(super) fn content(&self) -> Result<Option<Vec<u8>>, String> {
        let file = self.file.as_ref().filter(|file| file.is_file());
        file.map(|_| fs::read(&self.path).map_err(cannot("read", &self.path))).transpose()
    }
}

/// A file's new content, in a hidden temporary file beside it. Dropping it removes that file.
pub struct PendingFile {
    path: PathBuf,
    content: Content,
}

enum Content {
    Temporary(TempPath),
    /// For a device or a pipe, which renaming would replace by a regular file.
    InMemory(Vec<u8>),
}

impl PendingFile {
    pub fn new(target: &WriteTarget, content: impl Read) -> Result<Self, String> {
        Self::prepare(target, content).map_err(cannot("write", &target.path))
    }

    fn prepare(target: &WriteTarget, mut content: impl Read) -> io::Result<Self> {
        let WriteTarget { path, is_link, file: existing } = target;
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            let mut bytes = Vec::new();
            content.read_to_end(&mut bytes)?;
            return Ok(Self { path: path.to_owned(), content: Content::InMemory(bytes) });
        }
        // A link stays, and the file that it leads to is replaced.
        let path = if existing.is_some() && *is_link { path.canonicalize()? } else { path.to_owned() };
        let mut file =
            beside(&path, |folder| tempfile::Builder::new().make_in(folder, |name| File::create_new(name)))?;
        if let Some(existing) = existing {
            file.as_file().set_permissions(existing.permissions())?;
        }
        io::copy(&mut content, file.as_file_mut())?;
        Ok(Self { path, content: Content::Temporary(file.into_temp_path()) })
    }

    pub fn commit(self) -> Result<(), String> {
        let committed = match self.content {
            Content::Temporary(file) => file.persist(&self.path).map_err(io::Error::from),
            Content::InMemory(bytes) => fs::write(&self.path, bytes),
        };
        committed.map_err(cannot("write", &self.path))
    }

    /// An unnamed temporary file beside `path`, for content that is too large to keep in memory.
    pub fn spool(path: &Path) -> Result<File, String> {
        beside(path, |folder| tempfile::tempfile_in(folder)).map_err(cannot("write", path))
    }
}

/// Creates something in the folder of `file`, creating that folder if it is missing.
fn beside<T>(file: &Path, create: impl Fn(&Path) -> io::Result<T>) -> io::Result<T> {
    let folder = folder_of(file);
    create(folder).or_else(|_| fs::create_dir_all(folder).and_then(|()| create(folder)))
}
