//! The files of a Terraform project, and which of them may be read.

use std::collections::BTreeMap;
use std::io;

use crate::source::MAX_FILE_SIZE;

/// Where a Terraform configuration is read from.
///
/// A path has `/` between its steps, and starts at the folder of the root module. It may start with `../`;
/// it is up to the implementation to refuse one that leaves the project.
pub trait Files {
    /// The names of the files that are directly in `folder`, which is empty for the root module's.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// The content of a file.
    fn read(&self, path: &str) -> io::Result<Vec<u8>>;
}

/// Files in memory, by their paths.
impl<T: AsRef<[u8]>> Files for BTreeMap<String, T> {
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let parts = self.keys().map(|path| path.rsplit_once('/').unwrap_or(("", path)));
        Ok(parts.filter(|(own, _)| *own == folder).map(|(_, name)| name.to_owned()).collect())
    }

    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.get(path).map(|content| content.as_ref().to_vec()).ok_or(io::ErrorKind::NotFound.into())
    }
}

/// Where `terraform init` puts the modules that it downloads.
pub const DOWNLOADED: &str = ".terraform/modules";

/// `folder/path` without `.`, and with `..` only at its start. `None` for an absolute path, and for hidden
/// and state files, which hold credentials.
pub fn resolve(folder: &str, path: &str) -> Option<String> {
    if path.starts_with(['/', '~']) || path.contains(|c: char| c.is_control() || c == '\\' || c == ':') {
        return None;
    }
    let mut steps = Vec::new();
    for step in folder.split('/').chain(path.split('/')) {
        match step {
            "" | "." => {}
            ".." if steps.last().is_some_and(|last| *last != "..") => _ = steps.pop(),
            _ => steps.push(step),
        }
    }
    let path = steps.join("/");
    let is_private =
        |step: &str| step != ".." && step.starts_with('.') || step.to_lowercase().contains(".tfstate");
    let is_refused = path.strip_prefix(DOWNLOADED).unwrap_or(&path).split('/').any(is_private);
    (!is_refused).then_some(path)
}

pub fn read(files: &dyn Files, path: &str) -> io::Result<Vec<u8>> {
    let content = files.read(path)?;
    match content.len() > MAX_FILE_SIZE {
        true => Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            format!("it is larger than {} MiB", MAX_FILE_SIZE >> 20),
        )),
        false => Ok(content),
    }
}
