//! Reading and writing files, so that none is lost, left half-written or left stale.

mod batch_record;
mod diff;
mod digest;
mod file_id;
pub mod inputs;
mod merge;
mod names;
mod output;
mod pending;
mod project;
mod record;
mod write;

use std::collections::HashSet;
use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use batch_record::BatchRecord;
pub use digest::Digest;
use file_id::FileId;
pub use output::Output;
pub use pending::PendingFile;
use pending::WriteTarget;
pub use project::{Project, is_code};
pub use record::Settings;
use walkdir::WalkDir;
use write::Plan;
pub use write::{Remark, WriteError, back_up};

/// Which of the files that exist a run may replace.
#[derive(Clone, Copy, PartialEq)]
pub enum Replace {
    Nothing,
    /// Edits are merged, unless they conflict.
    Unedited,
    /// Where they conflict, the edits stay.
    AroundEdits,
    Edited,
}

/// The files of one run. A file that was read through it is never overwritten or removed.
pub struct Disk {
    replace: Replace,
    /// Whether it only shows what it would write.
    pub is_dry: bool,
    inputs: Mutex<HashSet<FileId>>,
}

impl Disk {
    pub fn new(replace: Replace) -> Self {
        Self { replace, is_dry: false, inputs: Mutex::default() }
    }

    /// With `is_dry`, it shows what `--force` would do.
    pub fn dry_if(self, is_dry: bool) -> Self {
        let replace =
            if is_dry && self.replace == Replace::Nothing { Replace::Unedited } else { self.replace };
        Self { replace, is_dry, ..self }
    }

    pub fn read(&self, path: &Path) -> Result<Vec<u8>, String> {
        let read = if is_standard_stream(path) {
            self.protect(path);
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

    /// Reads a file that the template `input` names, unless a link leads out of that template's project.
    pub fn read_beside(&self, input: &Path, name: &str) -> Result<Vec<u8>, String> {
        if is_standard_stream(input) {
            return Err(format!("standard input has no folder in which to find {name}"));
        }
        let problem = cannot("read", Path::new(name));
        let folder = folder_of(input).canonicalize().map_err(&problem)?;
        let file = folder.join(name).canonicalize().map_err(&problem)?;
        let is_in_project =
            || work_tree(&folder).and_then(|tree| file.strip_prefix(tree).ok()).is_some_and(is_visible);
        if !(file.starts_with(&folder) || is_in_project()) || !file.is_file() {
            return Err(format!("{name} is not a file within the project of the input"));
        }
        self.read_file(&file).map_err(problem)
    }

    /// Protects a file as an input before it is read.
    pub fn protect(&self, path: &Path) {
        // The shell may have opened a file as standard input.
        let path = if is_standard_stream(path) { Path::new("/dev/stdin") } else { path };
        path.metadata().iter().for_each(|file| self.add_input(path, file));
    }

    fn add_input(&self, path: &Path, file: &Metadata) {
        let id = FileId::of(path, file);
        self.inputs().extend(id);
    }

    fn is_input(&self, path: &Path, file: &Metadata) -> bool {
        FileId::of(path, file).is_some_and(|file| self.inputs().contains(&file))
    }

    /// Whether `path` is an input, or a folder with one in it.
    fn holds_input(&self, path: &Path) -> bool {
        let mut entries = WalkDir::new(path).into_iter().flatten();
        entries.any(|entry| entry.metadata().is_ok_and(|file| self.is_input(entry.path(), &file)))
    }

    fn inputs(&self) -> MutexGuard<'_, HashSet<FileId>> {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Writes all of `outputs`, or none.
    pub fn write(&self, outputs: &[Output]) -> Result<Vec<Remark>, WriteError> {
        let plan = Plan::new(self, outputs)?;
        if self.is_dry { Ok(plan.preview()) } else { plan.execute() }
    }

    /// Fails as writing would, and changes nothing.
    pub fn check_write(&self, output: &Output) -> Result<(), WriteError> {
        Plan::new(self, std::slice::from_ref(output)).map(drop)
    }

    /// Checks that `path` may be written. A file that `is_disposable` needs no `--force`.
    pub fn check_path(&self, path: &Path, is_disposable: bool) -> Result<WriteTarget, String> {
        let target = WriteTarget::at(path);
        let problem = match &target.file {
            None if !target.is_link => return Ok(target),
            Some(file) if self.is_input(path, file) => "is an input, and is never overwritten",
            Some(file) if file.is_dir() => "is a folder; name a file",
            _ if self.replace != Replace::Nothing || is_disposable => return Ok(target),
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

/// The top of the Git work tree that holds the canonical `folder`.
fn work_tree(folder: &Path) -> Option<&Path> {
    folder.ancestors().find(|folder| folder.join(".git").exists())
}

/// Whether a path within a project has no hidden step, but for Terraform's own.
fn is_visible(path: &Path) -> bool {
    !path.iter().any(|step| step.as_encoded_bytes().starts_with(b".") && step != ".terraform")
}

/// How many folders of its Git work tree lie above that of `file`.
pub fn parent_folders(file: &Path) -> usize {
    let folder = folder_of(file).canonicalize().unwrap_or_default();
    work_tree(&folder).map_or(0, |tree| folder.iter().count() - tree.iter().count())
}

pub fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// `path` with its folder made canonical. The last component need not exist, and may be a link.
pub fn resolved(path: &Path) -> PathBuf {
    match (folder_of(path).canonicalize(), path.file_name()) {
        (Ok(folder), Some(name)) => folder.join(name),
        _ => path::absolute(path).unwrap_or_else(|_| path.to_owned()),
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Turns an I/O error into the message "cannot `verb` `path`".
pub fn cannot(verb: &str, path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("cannot {verb} {}: {error}", path.display())
}
