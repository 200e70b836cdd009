//! What a run shows on standard error: findings, statuses and its progress.

use std::env;
use std::io::{self, IsTerminal};

use indicatif::{ProgressBar, ProgressStyle};
use stackshift::{Report, Severity};

use super::args::Reporting;
use super::disk::{Remark, is_standard_stream};
use super::job::{Entry, Task};
use super::streams::{printable, say};
use super::summary::{Summary, counted};

pub struct Terminal<'a> {
    reporting: &'a Reporting,
    task: Task,
    has_colour: bool,
    /// Draws only on a terminal.
    progress: Option<ProgressBar>,
}

impl<'a> Terminal<'a> {
    pub fn new(reporting: &'a Reporting, task: Task, files: usize) -> Self {
        let has_colour = io::stderr().is_terminal()
            && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
            && env::var_os("TERM").is_none_or(|name| name != "dumb");
        let style = ProgressStyle::with_template("[{bar:40}] {pos}/{len}").ok();
        let progress = (style.filter(|_| files > 1 && !reporting.quiet))
            .map(|style| ProgressBar::new(files as u64).with_style(style.progress_chars("=> ")));
        Self { reporting, task, has_colour, progress }
    }

    /// A baseline has taken the `accepted` findings out of it.
    pub fn show(&self, entry: &Entry<'_>, accepted: usize) {
        let Entry { input, report, .. } = entry;
        let least = match self.reporting {
            Reporting { verbose: true, .. } => Severity::Note,
            Reporting { quiet: true, .. } => Severity::Error,
            // The losses of a whole folder would bury its errors.
            _ if input.root.is_some() && self.task != Task::Check => Severity::Error,
            _ => Severity::Warning,
        };
        let name = match is_standard_stream(&input.path) {
            true => "<stdin>".to_owned(),
            false => printable(&input.path.to_string_lossy()),
        };
        let shown = report.findings.iter().filter(|finding| finding.severity >= least);
        let mut text: String = shown.map(|finding| finding.render(&name, self.has_colour) + "\n\n").collect();
        text += &entry.stored.edits;
        if !self.reporting.quiet {
            text.extend(entry.stored.remarks.iter().map(Remark::to_string));
            text += &format!("{name}: {}{}\n", report.status, count_findings(report, accepted));
        }
        match &self.progress {
            Some(progress) => progress.suspend(|| say(&text)),
            None => say(&text),
        }
    }

    pub fn advance(&self) {
        self.progress.iter().for_each(|progress| progress.inc(1));
    }

    pub fn close(self, summary: &Summary) {
        if let Some(progress) = self.progress {
            progress.finish_and_clear();
            say(&format!("\n{summary}\n"));
        }
    }
}

/// For remarks on the files of the whole run.
pub fn show_remarks(remarks: &[Remark], reporting: &Reporting) {
    remarks.iter().filter(|_| !reporting.quiet).for_each(|remark| say(&remark.to_string()));
}

fn count_findings(report: &Report, accepted: usize) -> String {
    let counts = [Severity::Error, Severity::Loss, Severity::Warning, Severity::Note].map(|severity| {
        let count = report.findings.iter().filter(|finding| finding.severity == severity).count();
        (count > 0).then(|| counted(count, &severity.to_string()))
    });
    let counts: Vec<_> =
        counts.into_iter().flatten().chain((accepted > 0).then(|| format!("{accepted} accepted"))).collect();
    if counts.is_empty() { String::new() } else { format!(" ({})", counts.join(", ")) }
}
