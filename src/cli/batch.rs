//! Runs a job on every input in parallel, and reports on each in the order of the inputs.
//!
//! Each thread writes its own results, and findings are dropped as soon as they have been reported,
//! so a batch needs little more memory than its largest templates.

use super::args::Reporting;
use super::disk::BatchRecord;
use super::disk::inputs::Input;
use super::job::{Destination, Entry, Job};
use super::parallel;
use super::reporter::Reporter;
use super::summary::Summary;

/// The inputs of one run, with their destinations and the open reports.
pub struct Batch<'a, 'i> {
    job: &'a Job<'a>,
    items: &'i [(Input, Destination)],
    reporter: Reporter<'a>,
}

impl<'a, 'i> Batch<'a, 'i> {
    /// Fails before any work is done if a report cannot be written.
    pub fn open(
        job: &'a Job<'a>,
        items: &'i [(Input, Destination)],
        reporting: &'a Reporting,
    ) -> Result<Self, String> {
        items.iter().for_each(|(input, _)| job.disk.protect(&input.path));
        Ok(Self { job, items, reporter: Reporter::open(reporting, job.task, items.len(), job.disk)? })
    }

    /// Never replaces a result that `record` attributes to another template.
    pub fn run(
        self,
        record: Option<&BatchRecord<'_>>,
        mut each: impl FnMut(&Entry<'i>) + Send,
    ) -> Result<Summary, String> {
        let Self { job, items, mut reporter } = self;
        let work =
            |(input, destination): &'i (Input, Destination)| (input, job.run(input, destination, record));
        parallel::in_order(job.threads, items, work, |(input, entry)| {
            match entry {
                None => reporter.summary.skipped.push(input.path.display().to_string()),
                Some(mut entry) => {
                    reporter.add(&mut entry);
                    each(&entry);
                }
            }
            reporter.advance();
        });
        reporter.finish(job.options.shares_map.then_some(&job.options.map))
    }
}
