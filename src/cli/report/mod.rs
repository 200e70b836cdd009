//! The files that `--report` writes.

mod escape;
mod graph;
mod html;
mod json;
mod markdown;
mod sarif;

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;

use stackshift::{Finding, NestedLocation, Options};

use super::disk::{Disk, Output, PendingFile, Remark, back_up, cannot};
use super::job::Entry;
use super::summary::Summary;

/// A kind of report. It is written in parts, so that a batch need not hold it.
trait ReportFormat: Sync {
    /// Asks the library for what it shows besides the findings.
    fn request(&self, _: &mut Options) {}

    /// How every report of this kind starts.
    fn opening(&self) -> &'static str;

    /// What comes between the opening and the entries.
    fn head(&self, _: &Summary) -> String {
        String::new()
    }

    /// `is_first` holds until an entry has given any text.
    fn entry(&self, entry: &Entry<'_>, is_first: bool, detail: Detail) -> String;

    fn tail(&self, summary: &Summary) -> String;

    /// Whether users tick off tasks in it, so that it needs a record to protect their edits.
    fn is_edited_by_hand(&self) -> bool {
        false
    }
}

/// How much of each input a report shows at once.
#[derive(Clone, Copy)]
pub struct Detail {
    pub is_batch: bool,
    pub has_notes: bool,
}

/// The innermost file that a finding is in, with its location there, unless that is the input itself.
fn in_own_file(finding: &Finding) -> Option<(&str, &NestedLocation)> {
    finding.nested.iter().rev().find_map(|nested| Some((nested.file.as_deref()?, nested)))
}

/// An argument of `--report`.
#[derive(Clone)]
pub struct ReportFile {
    pub path: PathBuf,
    format: &'static dyn ReportFormat,
}

impl ReportFile {
    pub fn named(name: &str) -> Result<Self, &'static str> {
        let format: &dyn ReportFormat = match name.rsplit_once('.') {
            Some((_, "html")) => &html::Html,
            Some((_, "json")) => &json::Json,
            Some((_, "md")) => &markdown::Markdown,
            Some((_, "sarif")) => &sarif::Sarif,
            _ => return Err("the name of a report ends in .html, .json, .md or .sarif"),
        };
        Ok(Self { path: name.into(), format })
    }

    pub fn request(&self, options: &mut Options) {
        self.format.request(options);
    }

    /// Whether the file is an earlier report, or empty as `mktemp` leaves it.
    pub fn is_disposable(&self) -> bool {
        let (opening, mut start) = (self.format.opening(), Vec::new());
        let read = |file: File| file.take(opening.len() as u64).read_to_end(&mut start);
        self.path.is_file()
            && File::open(&self.path).and_then(read).is_ok()
            && (start.is_empty() || start == opening.as_bytes())
    }

    /// For a report that is edited by hand. Even without a record, a ticked box shows an edit.
    fn output(&self, text: String) -> Result<Output, String> {
        let mut output = Output::file(&self.path, text)?.disposable(self.is_disposable());
        let found = self.is_disposable().then(|| fs::read_to_string(&self.path).ok()).flatten();
        found.as_deref().and_then(markdown::unticked).inspect(|text| output.was_written_as(text));
        Ok(output)
    }
}

/// Collects the entries of one report in a temporary file.
pub struct ReportWriter<'a> {
    file: &'a ReportFile,
    disk: &'a Disk,
    /// After a failure the batch goes on, and `finish` reports it.
    entries: io::Result<File>,
    is_empty: bool,
    detail: Detail,
}

impl<'a> ReportWriter<'a> {
    pub fn open(file: &'a ReportFile, detail: Detail, disk: &'a Disk) -> Result<Self, String> {
        disk.check_path(&file.path, file.is_disposable())?;
        if file.format.is_edited_by_hand() {
            disk.check_write(&file.output(String::new())?)?;
        }
        Ok(Self { file, disk, entries: Ok(PendingFile::spool(&file.path)?), is_empty: true, detail })
    }

    pub fn add(&mut self, entry: &Entry<'_>) {
        let text = self.file.format.entry(entry, self.is_empty, self.detail);
        self.is_empty &= text.is_empty();
        if let Ok(entries) = &mut self.entries
            && let Err(error) = entries.write_all(text.as_bytes())
        {
            self.entries = Err(error);
        }
    }

    pub fn finish(self, summary: &Summary) -> Result<Vec<Remark>, String> {
        let ReportFile { path, format } = self.file;
        let entries = self.entries.and_then(|mut entries| entries.rewind().map(|()| entries));
        let (head, tail) = (format.opening().to_owned() + &format.head(summary), format.tail(summary));
        let whole = head.as_bytes().chain(entries.map_err(cannot("write", path))?).chain(tail.as_bytes());
        if format.is_edited_by_hand() {
            let text = io::read_to_string(whole).map_err(cannot("write", path))?;
            return Ok(self.disk.write(&[self.file.output(text)?])?);
        }
        // The run may have read or written this file since.
        let draft = PendingFile::new(&self.disk.check_path(path, self.file.is_disposable())?, whole)?;
        let backup = (path.is_file() && !self.file.is_disposable()).then(|| back_up(path)).transpose()?;
        draft.commit().map(|()| backup.into_iter().collect())
    }
}
