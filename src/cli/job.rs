//! The work on one input: read it, run the library, store the result.

use std::mem::take;
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use super::source::Source;
use super::summary::counted;
use stackshift::{Options, Outcome, Report, Severity, Status, Succession, Target, ValueMap};

use super::disk::inputs::Input;
use super::disk::{self, BatchRecord, Digest, Disk, Output, Remark, Settings, WriteError};
use super::{moved, settings, streams};

/// A folder may have one of the user's.
const README: &str = "README.md";

/// What to do with each template.
#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Check,
    Convert(Target),
    Evaluate,
}

/// Where the result of one input goes.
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

/// What is known after a result was written, or could not be.
#[derive(Default)]
pub struct Stored {
    /// The checksum of what was written.
    pub digest: Digest,
    pub remarks: Vec<Remark>,
    /// The diffs of the user's edits, if they prevented the write.
    pub edits: String,
    pub choices: ValueMap,
}

/// What all inputs of a run have in common.
pub struct Job<'a> {
    pub task: Task,
    pub options: Options,
    pub remainder: Option<&'a Path>,
    /// Whether to say what `--remainder` would save, which takes a second conversion.
    pub advises: bool,
    /// The settings that are the same for every template.
    pub flags: Settings,
    /// Whether a result may lack a setting of the one that it replaces.
    pub may_forget: bool,
    pub threads: Option<NonZeroUsize>,
    pub disk: &'a Disk,
}

impl<'d> Job<'d> {
    pub fn new(task: Task, options: Options, disk: &'d Disk) -> Self {
        let flags = Settings::default();
        Self { task, options, remainder: None, advises: false, flags, may_forget: false, threads: None, disk }
    }

    /// Returns `None` for a file that is skipped.
    pub fn run<'a>(
        &self,
        input: &'a Input,
        destination: &'a Destination,
        batch: Option<&BatchRecord<'_>>,
    ) -> Option<Entry<'a>> {
        // With `--from`, the library would take any file for a template.
        if !input.is_worth_reading() || self.options.from.is_some() && self.would_skip(input) {
            return None;
        }
        let produced = catch_unwind(AssertUnwindSafe(|| {
            self.produce(
                input,
                &Source::open(input, &self.options, self.disk)?,
                &self.options,
                destination,
                batch,
            )
        }));
        let (report, stored) = match produced {
            Ok(Ok((report, _))) if input.is_unrelated(&report) => return None,
            Ok(Ok(produced)) => produced,
            Ok(Err(WriteError { message, edits })) => {
                (Report::unreadable(message), Stored { edits, ..Stored::default() })
            }
            Err(_) => (Report::crashed(), Stored::default()),
        };
        let output = destination.path().filter(|_| report.status != Status::Failed);
        Some(Entry { input, output, report, stored })
    }

    pub fn would_skip(&self, input: &Input) -> bool {
        let is_unrelated = |file: Vec<u8>| {
            let report = catch_unwind(|| stackshift::check(&file, &Options::default()));
            report.is_ok_and(|report| input.is_unrelated(&report))
        };
        input.root.is_some()
            && !input.is_module
            && (!input.is_worth_reading() || self.disk.read(&input.path).is_ok_and(is_unrelated))
    }

    fn produce(
        &self,
        input: &Input,
        source: &Source<'_>,
        options: &Options,
        destination: &Destination,
        batch: Option<&BatchRecord<'_>>,
    ) -> Result<(Report, Stored), WriteError> {
        let mut outcome = match (self.task, destination) {
            (Task::Check, _) => return Ok((source.check(options), Stored::default())),
            (Task::Evaluate, _) => source.evaluate(options),
            (Task::Convert(Target::Terraform), Destination::Folder(_) | Destination::Nowhere) => {
                let mut options = options.clone();
                options.parent_folders = disk::parent_folders(&input.path);
                source.convert_to_folder(&options, &|name| self.disk.read_beside(&input.path, name))
            }
            (Task::Convert(to), _) => source.convert(to, options),
        };
        let Some(text) = outcome.text.take() else { return Ok((outcome.report, Stored::default())) };
        let (mut outputs, mut remarks) = (self.outputs(&mut outcome, &text, destination)?, Vec::new());
        let compared: Vec<_> = outputs.iter().map(|output| self.compare(output)).collect();
        if let Some(options) = moved::options_to_keep(&compared, options) {
            return self.produce(input, source, &options, destination, batch);
        }
        for (output, compared) in outputs.iter_mut().zip(compared) {
            batch.map_or(Ok(()), |batch| batch.claim(input, output))?;
            output.settings =
                settings::with_parameters(&self.flags, options.given_parameters(), &outcome.parameters);
            if !self.may_forget {
                remarks.extend(settings::require_same(output, &outcome.parameters)?);
            }
            remarks.extend(moved::add_blocks(output, compared, self.may_forget)?);
        }
        remarks.extend(self.advise_remainder(source, options, &outcome.report));
        remarks.extend(write(&outputs, &outcome, self.disk)?);
        if let Destination::Stdout = destination {
            streams::print(&text)?;
        }
        let digest = batch.and(outputs.first()).map(Output::digest).unwrap_or_default();
        Ok((outcome.report, Stored { digest, remarks, edits: String::new(), choices: outcome.choices }))
    }

    /// Says what `--remainder` would save, where it can be given and was not.
    fn advise_remainder(&self, source: &Source<'_>, options: &Options, report: &Report) -> Option<Remark> {
        let Task::Convert(to) = self.task else { return None };
        let losses =
            |report: &Report| report.findings.iter().filter(|found| found.severity == Severity::Loss).count();
        let dropped =
            |report: &Report| report.resources.iter().filter(|one| one.status == Status::Dropped).count();
        let is_possible = to.dialect()?.cloud() != report.from?.cloud();
        if !(self.advises && is_possible) || options.remainder || losses(report) == 0 {
            return None;
        }
        let mut options = options.clone();
        options.remainder = true;
        let split = source.convert(to, &options).report;
        let saved = losses(report).saturating_sub(losses(&split));
        let keeps = match dropped(report).saturating_sub(dropped(&split)) {
            0 => String::new(),
            more => format!("keep {}, and ", counted(more, "more resource")),
        };
        (saved > 0 && split.status != Status::Failed).then(|| {
            Remark::Note(format!(
                "`--remainder DIR` would {keeps}leave {} in place of {}",
                counted(losses(&split), "loss"),
                losses(report)
            ))
        })
    }

    /// Everything to write for one input.
    fn outputs(
        &self,
        outcome: &mut Outcome,
        text: &str,
        destination: &Destination,
    ) -> Result<Vec<Output>, String> {
        let result = match destination {
            Destination::Nowhere | Destination::Stdout => None,
            Destination::File(path) => Some(Output::file(path, text.to_owned())),
            Destination::Folder(path) => {
                Some(Output::folder(path, take(&mut outcome.module)).map(|output| output.yielding(README)))
            }
        };
        let remainder = self.remainder.map(|path| Output::folder(path, take(&mut outcome.remainder)));
        result.into_iter().chain(remainder).map(|output| output.map(Output::keeping_edits)).collect()
    }

    fn compare(&self, output: &Output) -> Result<Succession, String> {
        // If the target is a dialect, a folder holds the Terraform of `--remainder`.
        match output.is_folder() || matches!(self.task, Task::Convert(Target::Terraform)) {
            true => moved::compare(output),
            false => Ok(Succession::default()),
        }
    }
}

/// Writes `outputs`, and masks the secrets of their `outcome` in the diffs that this shows.
pub fn write(outputs: &[Output], outcome: &Outcome, disk: &Disk) -> Result<Vec<Remark>, WriteError> {
    let masked = |diff: &str| diff.lines().map(|line| outcome.mask(line) + "\n").collect();
    let remarks = disk.write(outputs).map_err(|error| WriteError { edits: masked(&error.edits), ..error })?;
    let remark =
        |remark| if let Remark::Change(diff) = &remark { Remark::Change(masked(diff)) } else { remark };
    Ok(remarks.into_iter().map(remark).collect())
}
