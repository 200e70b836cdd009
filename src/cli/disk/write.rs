//! Writes the outputs of one input: all of them, or none.
//!
//! | The existing file is | `--force` | `--discard-edits` |
//! |---|---|---|
//! | unedited, by its record | replaced | replaced |
//! | edited | merged; on a conflict nothing is written | backed up, and replaced |
//! | without a record | backed up, and replaced | backed up, and replaced |

use std::borrow::Cow;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use super::{
    Disk, Output, PendingFile, Replace, WriteTarget, cannot, diff, folder_of, names, record, resolved,
};

/// Hidden, so that neither Terraform nor a batch reads what is in it.
const BACKUPS: &str = ".stackshift-backup";

/// Why nothing was written.
pub struct WriteError {
    pub message: String,
    /// The diffs of the edited files, which are for the terminal alone.
    pub edits: String,
}

/// What the user should know about the files.
#[derive(Clone)]
pub enum Remark {
    Note(String),
    Warning(String),
    /// The diff of what `--diff` has not written. It is for standard output.
    Change(String),
}

/// The changes that a write will make, all checked beforehand.
#[derive(Default)]
pub struct Plan<'a> {
    outputs: &'a [Output],
    writes: Vec<(WriteTarget, Cow<'a, str>)>,
    /// Each by its folder and name, with the reason.
    backups: Vec<(&'a Path, &'a str, &'static str)>,
    removals: Vec<(&'a Path, &'a str)>,
    remarks: Vec<Remark>,
    /// The diff of all that changes, if the run only shows that.
    changes: String,
}

impl<'a> Plan<'a> {
    pub fn new(disk: &Disk, outputs: &'a [Output]) -> Result<Self, WriteError> {
        let (mut plan, mut edited, mut edits) =
            (Self { outputs, ..Self::default() }, Vec::new(), String::new());
        for output in outputs {
            for (name, text) in &output.files {
                if output.is_folder() {
                    names::refuse_links(&output.folder, name)?;
                }
                let path = output.path_of(name);
                let target = disk.check_path(&path, output.is_disposable)?;
                let found = target.content()?.filter(|found| found != text.as_bytes());
                let mut text = Cow::from(text);
                match (&found, output.earlier.files.get(name)) {
                    (Some(found), None) if !found.is_empty() => {
                        plan.backups.push((&output.folder, name, UNKNOWN_ORIGIN));
                    }
                    (Some(found), Some(written))
                        if disk.replace == Replace::Edited && !written.matches(found) =>
                    {
                        plan.backups.push((&output.folder, name, "it was edited"));
                    }
                    (Some(found), Some(written)) if !written.matches(found) => {
                        match merged(output, name, &text, disk.replace) {
                            Ok(merged) => {
                                plan.remarks
                                    .push(Remark::Note(format!("kept the edits in {}", path.display())));
                                text = merged.into();
                            }
                            Err(conflicts) => {
                                let now = String::from_utf8_lossy(found);
                                edits += &conflicts
                                    .unwrap_or_else(|| diff::show(&path, written.lines(), &now, &text));
                                edited.push(path.display().to_string());
                            }
                        }
                    }
                    _ => {}
                }
                if disk.is_dry {
                    plan.changes += &diff::show_change(&path, &output.read(name).unwrap_or_default(), &text);
                }
                plan.writes.push((target, text));
            }
            for (name, written) in output.stale() {
                let path = output.path_of(name);
                if disk.holds_input(&path) || !fs::read(&path).is_ok_and(|found| written.matches(&found)) {
                    plan.remarks.push(Remark::left_alone(&path));
                } else {
                    disk.check_path(&path, false)?;
                    plan.removals.push((&output.folder, name));
                    if disk.is_dry {
                        plan.changes += &diff::show_change(&path, &output.read(name).unwrap_or_default(), "");
                    }
                }
            }
        }
        refuse_repeats(outputs)?;
        if edited.is_empty() {
            return Ok(plan);
        }
        let message = format!(
            "nothing is written, as that would undo the edits in {}; pass --keep-edits once they have what they need \
             of the new lines, or --discard-edits, which keeps a backup",
            edited.join(", ")
        );
        Err(WriteError { message, edits })
    }

    /// What executing it would change.
    pub fn preview(self) -> Vec<Remark> {
        Vec::from_iter((!self.changes.is_empty()).then_some(Remark::Change(self.changes)))
    }

    pub fn execute(self) -> Result<Vec<Remark>, WriteError> {
        let Self { outputs, writes, backups, removals, mut remarks, .. } = self;
        let pending = writes.iter().map(|(target, text)| PendingFile::new(target, text.as_bytes()));
        let pending = pending.collect::<Result<Vec<_>, _>>()?;
        let (mut records, mut obsolete) = (Vec::new(), Vec::new());
        for output in outputs {
            match &output.record {
                Some(path) if !output.files.is_empty() => {
                    records.push(record::prepare(path, &output.new_record())?)
                }
                Some(path) if path.is_file() => obsolete.push(path),
                _ => {}
            }
        }
        for (folder, name, reason) in backups {
            remarks.push(copy_to_backup(folder, name, reason)?);
        }
        pending.into_iter().try_for_each(PendingFile::commit)?;
        for (folder, name) in removals {
            names::remove(folder, name)?;
            remarks.push(Remark::removed(&folder.join(name)));
        }
        // Records go last, so that a run that is cut short can be repeated.
        records.into_iter().try_for_each(PendingFile::commit)?;
        obsolete.into_iter().try_for_each(|path| fs::remove_file(path).map_err(cannot("remove", path)))?;
        Ok(remarks)
    }
}

/// The new `text` of an edited file, with its edits. The error shows the conflicts, if there are any to show.
fn merged(output: &Output, name: &str, text: &str, replace: Replace) -> Result<String, Option<String>> {
    let merged = match output.merge(name, text).ok_or(None)? {
        Err(conflicts) if replace == Replace::AroundEdits => conflicts.as_edited(),
        merged => merged.map_err(|conflicts| diff::show_conflicts(&output.path_of(name), &conflicts))?,
    };
    // Edits of different lines can still break the code, as two that add one argument do.
    let is_broken = name.ends_with(".tf") && merged.parse::<hcl::edit::structure::Body>().is_err();
    if is_broken && replace != Replace::AroundEdits { Err(None) } else { Ok(merged) }
}

fn refuse_repeats(outputs: &[Output]) -> Result<(), String> {
    // Within one folder, where no link is followed, a file has only one spelling.
    let spelling = |path: &PathBuf| if outputs.len() > 1 { resolved(path) } else { path.clone() };
    let mut paths =
        outputs.iter().flat_map(|output| output.files.iter().map(|(name, _)| output.path_of(name)));
    let mut seen = HashSet::new();
    let repeat = paths.find(|path| !seen.insert(spelling(path)));
    repeat.map_or(Ok(()), |path| Err(format!("{} would be written twice", path.display())))
}

const UNKNOWN_ORIGIN: &str = "no record shows that it is as stackshift wrote it";

/// Keeps a copy of a file that is about to be replaced by one that gets no record.
pub fn back_up(file: &Path) -> Result<Remark, String> {
    copy_to_backup(folder_of(file), &file.file_name().unwrap_or_default().to_string_lossy(), UNKNOWN_ORIGIN)
}

/// Copies a file to the first numbered folder of backups that has none of its name. It keeps that
/// name, so that a pattern that hides it from version control hides the copy too.
fn copy_to_backup(folder: &Path, name: &str, reason: &str) -> Result<Remark, String> {
    let mut places = (1u32..).map(|number| format!("{BACKUPS}/{number}/{name}"));
    let place = places.find(|place| folder.join(place).symlink_metadata().is_err()).unwrap_or_default();
    names::refuse_links(folder, &place)?;
    let [file, backup] = [name, &place].map(|name| folder.join(name));
    let copied = fs::create_dir_all(folder_of(&backup)).and_then(|()| fs::copy(&file, &backup));
    copied.map_err(cannot("back up", &file))?;
    Ok(Remark::Warning(format!(
        "the earlier {} is kept as {}, as {reason}",
        file.display(),
        backup.display()
    )))
}

impl Remark {
    pub(super) fn removed(path: &Path) -> Self {
        Self::Note(format!("removed {}, which is no longer written", path.display()))
    }

    pub(super) fn left_alone(path: &Path) -> Self {
        Self::Warning(format!(
            "{} is no longer written, but was changed since, and so is left alone",
            path.display()
        ))
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (level, text) = match self {
            Self::Note(text) => ("note", text),
            Self::Warning(text) => ("warning", text),
            Self::Change(_) => return Ok(()),
        };
        writeln!(f, "{level}: {}", crate::cli::streams::printable(text))
    }
}

impl From<String> for WriteError {
    fn from(message: String) -> Self {
        Self { message, edits: String::new() }
    }
}

impl From<WriteError> for String {
    fn from(WriteError { message, edits }: WriteError) -> Self {
        format!("{message}\n{edits}").trim_end().to_owned()
    }
}
