//! The work on one input: read it, run the library, store the result.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use stackshift::{Options, Outcome, Report, Status, Target, ValueMap};

use super::disk::{Digest, Disk, FileSet};
use super::inputs::Input;
use super::streams;

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Check,
    Convert(Target),
    Evaluate,
}

pub enum Destination {
    Nowhere,
    Stdout,
    File(PathBuf),
    /// For the files of a Terraform module.
    Folder(PathBuf),
}

impl Destination {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Nowhere => None,
            Self::Stdout => Some(Path::new("-")),
            Self::File(path) | Self::Folder(path) => Some(path),
        }
    }
}

/// All that is kept of an input once its result is stored.
pub struct Entry<'a> {
    pub input: &'a Input,
    /// `None` if nothing was written.
    pub output: Option<&'a Path>,
    pub report: Report,
    pub stored: Stored,
}

#[derive(Default)]
pub struct Stored {
    /// Of what is now at the destination.
    pub digest: Digest,
    /// What the user should know about the files.
    pub remarks: Vec<String>,
    pub choices: ValueMap,
}

pub struct Job<'a> {
    pub task: Task,
    pub options: Options,
    pub remainder: Option<&'a Path>,
    pub disk: &'a Disk,
}

impl Job<'_> {
    /// Gives `None` for a file that is skipped.
    pub fn run<'a>(&self, input: &'a Input, destination: &'a Destination) -> Option<Entry<'a>> {
        // With `--from`, the library would take any file for a template.
        if !input.is_worth_reading() || self.options.from.is_some() && self.would_skip(input) {
            return None;
        }
        let (report, stored) = match catch_unwind(AssertUnwindSafe(|| self.produce(&input.path, destination)))
        {
            Ok(Ok((report, _))) if input.is_bystander(&report) => return None,
            Ok(Ok(produced)) => produced,
            Ok(Err(problem)) => (Report::unreadable(problem), Stored::default()),
            Err(_) => (Report::crashed(), Stored::default()),
        };
        let output = destination.path().filter(|_| report.status != Status::Failed);
        Some(Entry { input, output, report, stored })
    }

    pub fn would_skip(&self, input: &Input) -> bool {
        let is_bystander = |file: Vec<u8>| {
            let report = catch_unwind(|| stackshift::check(&file, &Options::default()));
            report.is_ok_and(|report| input.is_bystander(&report))
        };
        input.root.is_some()
            && (!input.is_worth_reading() || self.disk.read(&input.path).is_ok_and(is_bystander))
    }

    fn produce(&self, input: &Path, destination: &Destination) -> Result<(Report, Stored), String> {
        let (template, options) = (&self.disk.read(input)?, &self.options);
        let outcome = match (self.task, destination) {
            (Task::Check, _) => return Ok((stackshift::check(template, options), Stored::default())),
            (Task::Evaluate, _) => stackshift::evaluate(template, options),
            (Task::Convert(Target::Terraform), Destination::Folder(_) | Destination::Nowhere) => {
                stackshift::convert_to_folder(template, options, &|name| self.disk.read_beside(input, name))
            }
            (Task::Convert(to), _) => stackshift::convert(template, to, options),
        };
        let Some(text) = &outcome.text else { return Ok((outcome.report, Stored::default())) };
        let remarks = self.disk.write(&self.files(&outcome, text, destination))?;
        let digest = match destination {
            Destination::Folder(_) => Digest::of_files(&outcome.module),
            _ => Digest::of(text.as_bytes()),
        };
        if let Destination::Stdout = destination {
            streams::print(text)?;
        }
        Ok((outcome.report, Stored { digest, remarks, choices: outcome.choices }))
    }

    /// Everything that is written for one input: all of it, or none.
    fn files<'a>(&'a self, outcome: &'a Outcome, text: &'a str, destination: &'a Destination) -> FileSet<'a> {
        let mut files = FileSet::default();
        match destination {
            Destination::Nowhere | Destination::Stdout => {}
            Destination::File(path) => files.file(path, text),
            Destination::Folder(path) => files.folder(path, &outcome.module),
        }
        self.remainder.iter().for_each(|path| files.folder(path, &outcome.remainder));
        files
    }
}
