//! The command line: the only code that touches files and the terminal.
//!
//! ```text
//! args ► options ─┐
//!        inputs ► layout ► batch ► job, for each input ► disk
//!                            └► terminal, report, summary, in the order of the inputs
//! ```
//!
//! A new option of a conversion is a field of `args::Conversion` and a line in `options`.
//! Another file or folder to write is a line in `Job::outputs`.

mod args;
mod baseline;
mod batch;
mod blocker;
mod disk;
mod emit_map;
mod examples;
mod explain;
mod job;
mod layout;
mod manual;
mod moved;
mod options;
mod parallel;
mod plan;
mod project;
mod report;
mod reporter;
mod settings;
mod source;
mod streams;
mod summary;
mod terminal;
mod types;

use std::collections::HashMap;
use std::path::Path;
use std::process::ExitCode;

use args::{Check, Cli, Command, Convert, Eval, usage_error};
use batch::Batch;
use clap::Parser;
use disk::inputs::{self, Input};
use disk::{BatchRecord, Disk, Replace, Settings, is_standard_stream, resolved};
use emit_map::MapFile;
use job::{Destination, Job, Task};
use stackshift::Target;
use terminal::show_remarks;

/// The exit status that clap uses.
const WRONG_USAGE: u8 = 2;

pub fn main() -> ExitCode {
    let print = |text: String| streams::print(&text).map(|()| ExitCode::SUCCESS);
    let done = match Cli::parse().command {
        Command::Convert(args) => convert(&args),
        Command::Project(args) => project::convert(&args),
        Command::Check(args) => check(&args),
        Command::Eval(args) => eval(&args),
        Command::CheckPlan(args) => plan::check(&args),
        Command::SaveScript => print(include_str!("save-stacks.sh").into()),
        Command::Types(args) => {
            options::check_cloud(args.to, args.cloud);
            types::listing(&args).and_then(print)
        }
        Command::Explain { code } => {
            print(explain::explain(code.as_deref()).unwrap_or_else(|message| usage_error(&message)))
        }
        Command::Completions { shell } => print(manual::completions(shell)),
        Command::Man => manual::page().map_err(|error| error.to_string()).and_then(print),
    };
    done.unwrap_or_else(|message| {
        streams::say(&format!("error: {message}\n"));
        ExitCode::FAILURE
    })
}

fn convert(args: &Convert) -> Result<ExitCode, String> {
    let output = args.output.as_deref().filter(|path| !is_standard_stream(path));
    reject_shared_files(args, output);
    let is_batch = inputs::are_a_batch(&args.inputs, args.reading.from);
    let disk = Disk::new(args.reporting.replace()).dry_if(args.diff);
    let job = Job {
        remainder: args.remainder.as_deref(),
        advises: !args.reporting.quiet && !is_batch,
        flags: Settings {
            import: !args.import.is_empty(),
            map: args.conversion.map.is_some(),
            templates: !args.conversion.templates.is_empty(),
            ..Settings::default()
        },
        may_forget: args.forget,
        threads: args.parallel.jobs,
        ..Job::new(Task::Convert(args.to), options::to_convert(args, is_batch, &disk)?, &disk)
    };
    let mut map_file = MapFile::open(args.emit_map.as_deref(), &disk)?;
    if is_batch {
        return convert_batch(args, &job, output, map_file);
    }
    let destination = match output {
        None => Destination::Stdout,
        Some(path) if args.to == Target::Terraform && !is_terraform_file(path) => {
            Destination::Folder(path.to_owned())
        }
        Some(path) => Destination::File(path.to_owned()),
    };
    let items = [(Input::given(&args.inputs[0]), destination)];
    // Whether --import suits the template shows only once that is read.
    let mut is_misused = false;
    let summary = Batch::open(&job, &items, &args.reporting)?.run(None, |entry| {
        is_misused = entry.report.findings.iter().any(|finding| finding.code == "bad-import");
        map_file.add(entry);
    })?;
    show_remarks(&map_file.save()?, &args.reporting);
    Ok(if is_misused { ExitCode::from(WRONG_USAGE) } else { summary.exit_code(args.reporting.fail_on) })
}

/// With `--force`, the one that is written last would replace the other.
fn reject_shared_files(args: &Convert, output: Option<&Path>) {
    let reports = args.reporting.reports.iter().map(|report| ("--report", Some(report.path.as_path())));
    let files = [("--output", output), ("--emit-map", args.emit_map.as_deref())].into_iter().chain(reports);
    let mut flags = HashMap::new();
    for (flag, path) in files {
        if let Some(other) = path.and_then(|path| flags.insert(resolved(path), flag))
            && other != flag
        {
            usage_error(&format!("{other} and {flag} name the same file"));
        }
    }
}

fn convert_batch(
    args: &Convert,
    job: &Job<'_>,
    output: Option<&Path>,
    mut map_file: MapFile<'_>,
) -> Result<ExitCode, String> {
    let Some(output) = output.filter(|path| !is_terraform_file(path) && !path.is_file()) else {
        usage_error("a folder or several inputs need a folder to write to: pass -o DIR")
    };
    if args.inputs.iter().any(|input| is_standard_stream(input)) {
        usage_error("standard input cannot be converted along with other inputs");
    }
    let mut record = BatchRecord::load(output, args.to)?;
    let mut inputs = inputs::find(&args.inputs, args.reading.from, args.reporting.earlier_reports())?;
    inputs.retain(|input| !record.is_result(input));
    let items = layout::destinations(inputs, output, args.to, job);
    let batch = Batch::open(job, &items, &args.reporting)?;
    // A folder that could not be listed may still hold its templates.
    let is_listed = |input: &Input| input.root.is_some() || input.is_module || !input.path.is_dir();
    if args.reporting.replace() != Replace::Nothing
        && !args.diff
        && items.iter().all(|(input, _)| is_listed(input))
    {
        let roots = items.iter().filter_map(|(input, _)| input.root.as_deref()).collect();
        let planned = items.iter().filter_map(|(_, destination)| destination.path()).collect();
        show_remarks(&record.remove_stale(&roots, &planned, job.disk)?, &args.reporting);
    }
    let mut stored = Vec::new();
    let summary = batch.run(Some(&record), |entry| {
        stored.extend(entry.output.map(|output| (entry.input, output, entry.stored.digest)));
        map_file.add(entry);
    });
    if !args.diff {
        record.save(&stored)?;
    }
    show_remarks(&map_file.save()?, &args.reporting);
    Ok(summary?.exit_code(args.reporting.fail_on))
}

fn check(args: &Check) -> Result<ExitCode, String> {
    let disk = Disk::new(args.reporting.replace());
    let task = args.to.map_or(Task::Check, Task::Convert);
    let job = Job { threads: args.parallel.jobs, ..Job::new(task, options::to_check(args, &disk)?, &disk) };
    let inputs = inputs::find(&args.inputs, args.reading.from, args.reporting.earlier_reports())?;
    let items: Vec<_> = inputs.into_iter().map(|input| (input, Destination::Nowhere)).collect();
    let summary = Batch::open(&job, &items, &args.reporting)?.run(None, |_| {})?;
    if args.to.is_some() && inputs::are_a_batch(&args.inputs, args.reading.from) {
        streams::print(&summary.overview(args.reporting.verbose))?;
    }
    Ok(summary.exit_code(args.reporting.fail_on))
}

fn eval(args: &Eval) -> Result<ExitCode, String> {
    let disk = Disk::new(args.reporting.replace());
    let mut options = args.reporting.requesting(options::to_read(&args.reading, &disk)?);
    options.show_secrets = args.show_secrets;
    let job = Job::new(Task::Evaluate, options, &disk);
    let items = [(Input::given(&args.input), Destination::Stdout)];
    Ok(Batch::open(&job, &items, &args.reporting)?.run(None, |_| {})?.exit_code(args.reporting.fail_on))
}

fn is_terraform_file(output: &Path) -> bool {
    output.extension().is_some_and(|extension| extension == "tf")
}
