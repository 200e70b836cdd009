//! Runs a job on every input in parallel, and reports on each in the order of the inputs.
//!
//! Each thread writes its own results, and findings are dropped as soon as they have been reported,
//! so a batch needs little more memory than its largest templates.

use stackshift::ValueMap;

use super::args::Reporting;
use super::disk::inputs::Input;
use super::disk::{BatchRecord, Remark};
use super::job::{Destination, Entry, Job};
use super::parallel;
use super::report::ReportWriter;
use super::summary::Summary;
use super::terminal::{Terminal, show_remarks};

/// The inputs of one run, with their destinations and the open reports.
pub struct Batch<'a, 'i> {
    job: &'a Job<'a>,
    items: &'i [(Input, Destination)],
    reporting: &'a Reporting,
    reports: Vec<ReportWriter<'a>>,
}

impl<'a, 'i> Batch<'a, 'i> {
    /// Fails before any work is done if a report cannot be written.
    pub fn open(
        job: &'a Job<'a>,
        items: &'i [(Input, Destination)],
        reporting: &'a Reporting,
    ) -> Result<Self, String> {
        items.iter().for_each(|(input, _)| job.disk.protect(&input.path));
        let reports = reporting.reports.iter().map(|file| ReportWriter::open(file, job.disk));
        Ok(Self { job, items, reporting, reports: reports.collect::<Result<_, _>>()? })
    }

    /// Never replaces a result that `record` attributes to another template.
    pub fn run(
        mut self,
        record: Option<&BatchRecord<'_>>,
        mut each: impl FnMut(&Entry<'i>) + Send,
    ) -> Result<Summary, String> {
        let (job, items) = (self.job, self.items);
        let terminal = Terminal::new(self.reporting, job.task, items.len());
        let (mut summary, mut choices) = (Summary::default(), ValueMap::default());
        let work =
            |(input, destination): &'i (Input, Destination)| (input, job.run(input, destination, record));
        parallel::in_order(job.threads, items, work, |(input, entry)| {
            match entry {
                None => summary.skipped.push(input.path.display().to_string()),
                Some(entry) => {
                    terminal.show(&entry);
                    self.reports.iter_mut().for_each(|report| report.add(&entry));
                    summary.add(&entry.report);
                    if job.options.shares_map {
                        choices.merge(&entry.stored.choices);
                    }
                    each(&entry);
                }
            }
            terminal.advance();
        });
        terminal.close(&summary);
        if job.options.shares_map {
            let unmatched = job.options.map.unmatched(&choices).into_iter().map(Remark::Warning);
            show_remarks(&unmatched.collect::<Vec<_>>(), self.reporting);
        }
        for report in self.reports {
            show_remarks(&report.finish(&summary)?, self.reporting);
        }
        if summary.templates() == 0 { Err("none of the files is a template".into()) } else { Ok(summary) }
    }
}
