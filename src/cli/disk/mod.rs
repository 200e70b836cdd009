//! Reading and writing files, so that none is lost, left half-written or left stale.

mod digest;
mod draft;
mod edit;
mod identity;
mod names;
mod output;
mod record;
mod results;
mod write;

use std::collections::HashSet;
use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use digest::Digest;
pub use draft::Draft;
use draft::Slot;
use identity::Identity;
pub use output::Output;
pub use record::Settings;
pub use results::BatchRecord;
use walkdir::WalkDir;
pub use write::{Refusal, Remark};

/// Which of the files that exist a run may replace.
#[derive(Clone, Copy, PartialEq)]
pub enum Replace {
    Nothing,
    Unedited,
    Edited,
}

/// The files of one run. Whatever it has read, it never writes or removes.
pub struct Disk {
    replace: Replace,
    inputs: Mutex<HashSet<Identity>>,
}

impl Disk {
    pub fn new(replace: Replace) -> Self {
        Self { replace, inputs: Mutex::default() }
    }

    pub fn read(&self, path: &Path) -> Result<Vec<u8>, String> {
        let read = if is_standard_stream(path) {
            self.guard(path);
            read_bounded(io::stdin(), 0)
        } else {
            self.read_file(path)
        };
        read.map_err(cannot("read", path))
    }

    fn read_file(&self, path: &Path) -> io::Result<Vec<u8>> {
        let file = File::open(path)?;
        let metadata = file.metadata()?;
        self.add_input(path, &metadata);
        read_bounded(file, metadata.len())
    }

    /// Reads a file that the template `input` names, unless a link leads out of that template's folder.
    pub fn read_beside(&self, input: &Path, name: &str) -> Result<Vec<u8>, String> {
        if is_standard_stream(input) {
            return Err(format!("standard input has no folder in which to find {name}"));
        }
        let problem = cannot("read", Path::new(name));
        let folder = folder_of(input).canonicalize().map_err(&problem)?;
        let file = folder.join(name).canonicalize().map_err(&problem)?;
        if !file.starts_with(&folder) || !file.is_file() {
            return Err(format!("{name} is not a file within the folder of the input"));
        }
        self.read_file(&file).map_err(problem)
    }

    /// Makes a file an input before it is read.
    pub fn guard(&self, path: &Path) {
        // The shell may have opened a file as standard input.
        let path = if is_standard_stream(path) { Path::new("/dev/stdin") } else { path };
        path.metadata().iter().for_each(|file| self.add_input(path, file));
    }

    fn add_input(&self, path: &Path, file: &Metadata) {
        let identity = Identity::of(path, file);
        self.inputs().extend(identity);
    }

    fn is_input(&self, path: &Path, file: &Metadata) -> bool {
        Identity::of(path, file).is_some_and(|file| self.inputs().contains(&file))
    }

    /// Whether `path` is an input, or a folder with one in it.
    fn holds_input(&self, path: &Path) -> bool {
        let mut entries = WalkDir::new(path).into_iter().flatten();
        entries.any(|entry| entry.metadata().is_ok_and(|file| self.is_input(entry.path(), &file)))
    }

    fn inputs(&self) -> MutexGuard<'_, HashSet<Identity>> {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The place to write `path` to, or why it may not be written. A file that `is_disposable` needs no `--force`.
    pub fn permit(&self, path: &Path, is_disposable: bool) -> Result<Slot, String> {
        let slot = Slot::at(path);
        let problem = match &slot.file {
            None if !slot.is_link => return Ok(slot),
            Some(file) if self.is_input(path, file) => "is an input, and is never overwritten",
            Some(file) if file.is_dir() => "is a folder; name a file",
            _ if self.replace != Replace::Nothing || is_disposable => return Ok(slot),
            _ => "exists; pass --force to replace it",
        };
        Err(format!("{} {problem}", path.display()))
    }
}

/// One byte past the limit is enough for the library to refuse a file.
fn read_bounded(file: impl Read, expected_size: u64) -> io::Result<Vec<u8>> {
    let most = stackshift::MAX_FILE_SIZE as u64 + 1;
    let mut bytes = Vec::with_capacity(expected_size.min(most) as usize + 1);
    file.take(most).read_to_end(&mut bytes).map(|_| bytes)
}

/// Keeps a copy of a file that is about to be replaced by one that gets no record.
pub fn back_up(file: &Path) -> Result<Remark, String> {
    write::back_up(
        folder_of(file),
        &file.file_name().unwrap_or_default().to_string_lossy(),
        write::UNKNOWN_ORIGIN,
    )
}

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// One spelling for all paths to a name in a folder, which need not exist and may be a link.
pub fn resolved(path: &Path) -> PathBuf {
    match (folder_of(path).canonicalize(), path.file_name()) {
        (Ok(folder), Some(name)) => folder.join(name),
        _ => path::absolute(path).unwrap_or_else(|_| path.to_owned()),
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

pub fn cannot(verb: &str, path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("cannot {verb} {}: {error}", path.display())
}
