//! `stackshift project`. All stacks are converted before any is written, as they read one another.

use std::mem::take;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use stackshift::{Options, Project, ProjectStack, Report, StackOutcome, Target};

use super::disk::inputs::Input;
use super::disk::{self, Disk, Output, Remark, Settings, WriteError};
use super::job::{self, Entry, Stored, Task};
use super::reporter::Reporter;
use super::terminal::show_remarks;
use super::{args, moved, options, parallel, settings};

/// What all stacks of a run have in common.
struct Run<'a> {
    args: &'a args::Project,
    project: &'a Project,
    disk: &'a Disk,
}

/// One stack, with where it is read from and written to.
struct Item<'a> {
    stack: &'a ProjectStack,
    input: Input,
    module: PathBuf,
}

/// A stack that is ready to be written.
struct Converted {
    outcome: StackOutcome,
    outputs: Vec<Output>,
    remarks: Vec<Remark>,
}

pub fn convert(args: &args::Project) -> Result<ExitCode, String> {
    let disk = &Disk::new(args.reporting.replace()).dry_if(args.diff);
    let beside = |path: &str| args.file.parent().unwrap_or(Path::new("")).join(path);
    let read = Project::read(&disk.read(&args.file)?, &|path| disk.read(&beside(path)));
    let mut project = read.map_err(|error| format!("{}:{error}", args.file.display()))?;
    project
        .catalog
        .iter()
        .try_for_each(|folder| options::read_catalog(&beside(folder), &mut project.options, disk))?;
    project.options = args.reporting.requesting(project.options);
    let item = |stack| Item {
        stack,
        input: Input::given(&beside(&stack.template)),
        module: args.output.join("modules").join(&stack.key),
    };
    let items: Vec<_> = project.stacks.iter().map(item).collect();
    let mut reporter = Reporter::open(&args.reporting, Task::Convert(Target::Terraform), items.len(), disk)?;

    let (run, mut converted) = (Run { args, project: &project, disk }, Vec::new());
    let convert = |item| match catch_unwind(AssertUnwindSafe(|| run.convert(item, &project.options))) {
        Ok(converted) => converted.map_err(|message| Box::new(Report::unreadable(message))),
        Err(_) => Err(Box::new(Report::crashed())),
    };
    parallel::in_order(args.parallel.jobs, &items, convert, |one| {
        converted.push(one);
        reporter.advance();
    });
    let outcomes: Vec<_> = converted.iter().map(|one| Some(&one.as_ref().ok()?.outcome)).collect();
    reporter.summary.order = project.order(&outcomes).map_err(|why| format!("nothing is written: {why}"))?;

    let ready: Vec<_> = items.iter().zip(&converted).collect();
    let write = |&(item, converted)| run.write(item, converted);
    parallel::in_order(args.parallel.jobs, &ready, write, |mut entry| reporter.add(&mut entry));
    let summary = reporter.finish(Some(&project.options.map))?;
    if !summary.order.is_empty() {
        let order = Remark::Note(format!("apply in this order: {}", summary.order.join(", ")));
        show_remarks(&[order], &args.reporting);
    }
    Ok(summary.exit_code(args.reporting.fail_on))
}

impl Run<'_> {
    fn convert(&self, item: &Item<'_>, options: &Options) -> Result<Converted, String> {
        let (mut own, path) = (options.clone(), &item.input.path);
        own.parent_folders = disk::parent_folders(path);
        let mut outcome = self
            .project
            .convert(item.stack, &self.disk.read(path)?, &own, &|name| self.disk.read_beside(path, name));
        if outcome.module.text.is_none() {
            return Ok(Converted { outcome, outputs: Vec::new(), remarks: Vec::new() });
        }
        let mut module = Output::folder(&item.module, take(&mut outcome.module.module))?.keeping_edits();
        let compared = [moved::compare(&module)];
        if let Some(options) = moved::options_to_keep(&compared, options) {
            return self.convert(item, &options);
        }
        let [compared] = compared;
        let mut remarks = moved::add_blocks(&mut module, compared, self.args.forget)?;
        let mut outputs = vec![module];
        for root in &mut outcome.roots {
            let mut output =
                Output::folder(&self.args.output.join(&root.folder), take(&mut root.files))?.keeping_edits();
            let (flags, declared) =
                (Settings { import: root.is_takeover, ..Settings::default() }, &outcome.module.parameters);
            output.settings =
                settings::with_parameters(&flags, root.parameters.iter().map(String::as_str), declared);
            if !self.args.forget {
                remarks.extend(settings::require_same(&output, declared)?);
            }
            outputs.push(output);
        }
        Ok(Converted { outcome, outputs, remarks })
    }

    fn write<'i>(&self, item: &'i Item<'_>, converted: &Result<Converted, Box<Report>>) -> Entry<'i> {
        let failed = |report, edits| Entry {
            input: &item.input,
            output: None,
            report,
            stored: Stored { edits, ..Stored::default() },
        };
        let Converted { outcome: StackOutcome { module, .. }, outputs, remarks } = match converted {
            Ok(converted) => converted,
            Err(report) => return failed((**report).clone(), String::new()),
        };
        match job::write(outputs, module, self.disk) {
            Ok(written) => Entry {
                input: &item.input,
                output: module.text.as_ref().map(|_| item.module.as_path()),
                report: module.report.clone(),
                stored: Stored {
                    remarks: [remarks.clone(), written].concat(),
                    choices: module.choices.clone(),
                    ..Stored::default()
                },
            },
            Err(WriteError { message, edits }) => failed(Report::unreadable(message), edits),
        }
    }
}
