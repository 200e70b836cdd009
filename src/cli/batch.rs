//! Runs a job on every input in parallel, and tells of each in the order of the inputs.
//!
//! A result is stored by the thread that made it, and a report leaves memory as soon as those before
//! it have, so a batch needs little more memory than its largest templates.

use super::args::Reporting;
use super::inputs::Input;
use super::job::{Destination, Entry, Job};
use super::report::ReportWriter;
use super::summary::Summary;
use super::terminal::Terminal;
use super::workers::Workers;

pub struct Batch<'a> {
    job: &'a Job<'a>,
    items: &'a [(Input, Destination)],
    reporting: &'a Reporting,
    reports: Vec<ReportWriter<'a>>,
}

impl<'a> Batch<'a> {
    /// Fails before any work is done if a report cannot be written.
    pub fn open(
        job: &'a Job<'a>,
        items: &'a [(Input, Destination)],
        reporting: &'a Reporting,
    ) -> Result<Self, String> {
        items.iter().for_each(|(input, _)| job.disk.guard(&input.path));
        let reports = reporting.reports.iter().map(|file| ReportWriter::open(file, job.disk));
        Ok(Self { job, items, reporting, reports: reports.collect::<Result<_, _>>()? })
    }

    pub fn run(
        mut self,
        workers: &Workers,
        mut each: impl FnMut(&Entry<'_>) + Send,
    ) -> Result<Summary, String> {
        let (job, items) = (self.job, self.items);
        let terminal = Terminal::new(self.reporting, job.task, items.len());
        let mut summary = Summary::default();
        let work = |(input, destination): &'a (Input, Destination)| (input, job.run(input, destination));
        workers.in_order(items, work, |(input, entry)| {
            match entry {
                None => summary.skipped.push(input.path.display().to_string()),
                Some(entry) => {
                    terminal.show(&entry);
                    self.reports.iter_mut().for_each(|report| report.add(&entry));
                    summary.add(&entry.report);
                    each(&entry);
                }
            }
            terminal.advance();
        });
        terminal.close(&summary);
        self.reports.into_iter().try_for_each(|report| report.finish(&summary))?;
        if summary.templates() == 0 { Err("none of the files is a template".into()) } else { Ok(summary) }
    }
}
