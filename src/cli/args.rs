//! The commands and their options.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use stackshift::{Cloud, Dialect, Format, Options, Severity, Target};

use super::disk::Replace;
use super::examples;
use super::report::ReportFile;

/// Converts Alibaba ROS, Huawei AOS and Baidu COS templates, and Terraform for those clouds, into one another.
#[derive(Parser)]
#[command(version, after_help = examples::OVERVIEW)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Convert templates
    #[command(after_help = examples::CONVERT)]
    Convert(Convert),
    /// Convert the stacks of a project file: a module for each, and a root for each of its environments
    #[command(after_help = examples::PROJECT)]
    Project(Project),
    /// Diagnose templates without writing anything; with --to, say what a conversion would lose
    #[command(after_help = examples::CHECK)]
    Check(Check),
    /// Print a template as JSON with parameters applied, conditions decided and counts expanded
    #[command(after_help = examples::EVAL)]
    Eval(Eval),
    /// Say what a Terraform plan would destroy, replace, restart or close
    #[command(after_help = examples::CHECK_PLAN)]
    CheckPlan(CheckPlan),
    /// Print the script that saves the running ROS stacks of an account, with a project file for them
    #[command(after_help = examples::SAVE_SCRIPT)]
    SaveScript,
    /// List the resource types, with what each becomes and how well
    #[command(after_help = examples::TYPES)]
    Types(Types),
    /// Explain a finding's code, with an example and how to fix it
    #[command(after_help = examples::EXPLAIN)]
    Explain {
        /// The code, such as unmapped-property [default: list them all]
        code: Option<String>,
    },
    /// Print the completion script for a shell
    #[command(after_help = examples::COMPLETIONS)]
    Completions {
        /// The shell to complete for
        shell: Shell,
    },
    /// Print the man page
    #[command(after_help = examples::MAN)]
    Man,
}

#[derive(Args)]
pub struct Convert {
    /// Templates or folders of them, or - for standard input
    #[arg(required = true, value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    /// What to write
    #[arg(long, value_name = "TARGET")]
    pub to: Target,
    /// Where to write: a folder for a batch, and for Terraform unless the name ends in .tf [default: standard output]
    #[arg(short, long, value_name = "PATH")]
    pub output: Option<PathBuf>,
    /// The file format of a template [default: json for cos or an output named .json, else yaml]
    #[arg(long)]
    pub format: Option<Format>,
    /// Take over the running stack whose resources this file lists: a reply of ROS ListStackResources,
    /// or a map of logical names to ids; may be repeated
    #[arg(long, value_name = "FILE", conflicts_with = "keep_in_ros")]
    pub import: Vec<PathBuf>,
    /// For a move to another cloud: write the values that were chosen or are still needed, as a starting point for --map
    #[arg(long, value_name = "FILE")]
    pub emit_map: Option<PathBuf>,
    /// Write the resources that the target dialect cannot hold to this folder, as Terraform for its cloud
    #[arg(long, value_name = "DIR")]
    pub remainder: Option<PathBuf>,
    /// Ignore the earlier result's --import, --map and parameter values, and the addresses that cannot be moved
    #[arg(long)]
    pub forget: bool,
    /// The takeover of --import has been applied: write no imports, and take what the file does not list for new
    #[arg(long, requires = "import")]
    pub applied: bool,
    /// Print what would change in the result, write nothing, and exit with status 4 if anything would
    #[arg(long, requires = "output", conflicts_with_all = ["reports", "emit_map", "update_baseline"])]
    pub diff: bool,
    #[command(flatten)]
    pub conversion: Conversion,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub reporting: Reporting,
    #[command(flatten)]
    pub parallel: Parallel,
}

#[derive(Args)]
pub struct Project {
    /// The project file
    pub file: PathBuf,
    /// The folder to write to
    #[arg(short, long, value_name = "DIR")]
    pub output: PathBuf,
    /// Ignore the imports and parameter values that an environment had earlier, and the addresses that cannot be moved
    #[arg(long)]
    pub forget: bool,
    /// Print what would change in the result, write nothing, and exit with status 4 if anything would
    #[arg(long, conflicts_with_all = ["reports", "update_baseline"])]
    pub diff: bool,
    #[command(flatten)]
    pub reporting: Reporting,
    #[command(flatten)]
    pub parallel: Parallel,
}

#[derive(Args)]
pub struct Check {
    /// Templates or folders of them, or - for standard input
    #[arg(required = true, value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    /// The target of the conversion to try
    #[arg(long, value_name = "TARGET")]
    pub to: Option<Target>,
    #[command(flatten)]
    pub conversion: Conversion,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub reporting: Reporting,
    #[command(flatten)]
    pub parallel: Parallel,
}

// The options that `convert` and `check --to` share.
#[derive(Args)]
pub struct Conversion {
    /// The cloud that Terraform is for [default: the template's own]
    #[arg(long, requires = "to")]
    pub cloud: Option<Cloud>,
    /// Deploy a ROS resource that has no counterpart, and that nothing reads, as a ROS stack of its own
    #[arg(long, requires = "to")]
    pub keep_in_ros: bool,
    /// Write the Terraform that Huawei's Resource Formation Service accepts; implies --cloud huawei
    #[arg(long, requires = "to", conflicts_with = "keep_in_ros")]
    pub rfs: bool,
    /// For a move to another cloud: your own equivalents of types, images, zones, regions and ids
    #[arg(long, requires = "to", value_name = "FILE")]
    pub map: Option<PathBuf>,
    /// The saved template of a nested stack's URL or id, or of a MODULE:: type; may be repeated
    #[arg(long = "template", requires = "to", value_name = "NAME=FILE", value_parser = saved_template)]
    pub templates: Vec<(String, PathBuf)>,
}

/// A URL may have `=` in it.
fn saved_template(text: &str) -> Result<(String, PathBuf), &'static str> {
    text.rsplit_once('=').map(|(name, path)| (name.to_owned(), path.into())).ok_or("write it as NAME=FILE")
}

#[derive(Args)]
pub struct Eval {
    /// The template, or - for standard input
    pub input: PathBuf,
    /// Print secret values, which are otherwise masked
    #[arg(long)]
    pub show_secrets: bool,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub reporting: Reporting,
}

#[derive(Args)]
pub struct CheckPlan {
    /// The output of `terraform show -json` for a saved plan, or - for standard input
    pub plan: PathBuf,
    /// Accept what the plan does to this address, and to all within it; may be repeated
    #[arg(long, value_name = "ADDRESS")]
    pub allow: Vec<String>,
}

#[derive(Args)]
pub struct Types {
    /// Only the types of this dialect
    #[arg(long)]
    pub from: Option<Dialect>,
    /// Only this target
    #[arg(long)]
    pub to: Option<Target>,
    /// Only results for this cloud [default: for Terraform, each dialect's own]
    #[arg(long)]
    pub cloud: Option<Cloud>,
    /// Print JSON instead of a table
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Reading {
    /// The dialect of the input [default: detected from its content]
    #[arg(long)]
    pub from: Option<Dialect>,
    /// A folder of rules that add to the built-in ones, or replace them
    #[arg(long, value_name = "DIR")]
    pub catalog: Option<PathBuf>,
    /// Give a parameter a value; it becomes the default in the result
    #[arg(short, long = "param", value_name = "NAME=VALUE", value_parser = assignment)]
    pub parameters: Vec<(String, String)>,
    /// Read parameter values from a YAML or JSON file; in a folder of Terraform they go to a .tfvars file
    #[arg(long, value_name = "FILE")]
    pub params: Option<PathBuf>,
}

#[derive(Args)]
pub struct Reporting {
    /// Write a report, in the format of its extension: .html, .json, .md or .sarif; may be repeated
    #[arg(long = "report", value_name = "FILE", value_parser = ReportFile::named)]
    pub reports: Vec<ReportFile>,
    /// Replace files that exist, keeping your edits unless they conflict, and remove those that an earlier run wrote
    /// and this one does not
    #[arg(long)]
    force: bool,
    /// Like --force, and also replace generated files that were edited; each is kept as a backup
    #[arg(long)]
    discard_edits: bool,
    /// Like --force, and where an edit conflicts with the new result, keep the edit
    #[arg(long, conflicts_with = "discard_edits")]
    keep_edits: bool,
    /// Leave out the findings that this file accepts, so that only new ones fail
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
    /// Write this run's losses and warnings to the file of --baseline, and accept them
    #[arg(long, requires = "baseline")]
    pub update_baseline: bool,
    /// Exit with status 3 if there is a finding this severe
    #[arg(long, value_name = "SEVERITY", default_value = "loss", value_parser = threshold())]
    pub fail_on: Severity,
    /// Show errors only
    #[arg(short, long)]
    pub quiet: bool,
    /// Show every finding, notes too, also in SARIF
    #[arg(short, long, conflicts_with = "quiet")]
    pub verbose: bool,
}

#[derive(Args)]
pub struct Parallel {
    /// How many templates to work on at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
}

impl Reporting {
    pub fn replace(&self) -> Replace {
        match self {
            Self { discard_edits: true, .. } => Replace::Edited,
            Self { keep_edits: true, .. } => Replace::AroundEdits,
            Self { force: true, .. } => Replace::Unedited,
            _ => Replace::Nothing,
        }
    }

    /// `options`, with what the reports need from the library.
    pub fn requesting(&self, mut options: Options) -> Options {
        self.reports.iter().for_each(|report| report.request(&mut options));
        options
    }

    /// The reports of an earlier run that this one replaces.
    pub fn earlier_reports(&self) -> impl Iterator<Item = &Path> {
        self.reports.iter().filter(|report| report.is_disposable()).map(|report| report.path.as_path())
    }
}

/// Prints a usage error and exits with status 2.
pub fn usage_error(message: &str) -> ! {
    Cli::command().error(ErrorKind::ArgumentConflict, message).exit()
}

fn threshold() -> impl TypedValueParser<Value = Severity> {
    PossibleValuesParser::new(["warning", "loss", "error"]).map(|name| match name.as_str() {
        "warning" => Severity::Warning,
        "loss" => Severity::Loss,
        _ => Severity::Error,
    })
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(name, value)| (name.to_owned(), value.to_owned())).ok_or("expected NAME=VALUE")
}
