//! Tells the terminal, the reports and the summary what became of each input.

use stackshift::ValueMap;

use super::args::Reporting;
use super::baseline::Baseline;
use super::disk::{Disk, Remark};
use super::job::{Entry, Task};
use super::report::{Detail, ReportWriter};
use super::streams;
use super::summary::Summary;
use super::terminal::{Terminal, show_remarks};

pub struct Reporter<'a> {
    pub summary: Summary,
    reporting: &'a Reporting,
    disk: &'a Disk,
    terminal: Terminal<'a>,
    baseline: Baseline<'a>,
    reports: Vec<ReportWriter<'a>>,
    /// What all the inputs have asked a value map for.
    choices: ValueMap,
    /// Whether the diffs could be printed.
    printed: Result<(), String>,
}

impl<'a> Reporter<'a> {
    /// Fails if a report cannot be written.
    pub fn open(reporting: &'a Reporting, task: Task, inputs: usize, disk: &'a Disk) -> Result<Self, String> {
        let detail = Detail { is_batch: inputs > 1, has_notes: reporting.verbose };
        let reports = reporting.reports.iter().map(|file| ReportWriter::open(file, detail, disk));
        Ok(Self {
            summary: Summary::default(),
            reporting,
            disk,
            baseline: Baseline::open(reporting, disk)?,
            reports: reports.collect::<Result<_, _>>()?,
            terminal: Terminal::new(reporting, task, inputs),
            choices: ValueMap::default(),
            printed: Ok(()),
        })
    }

    pub fn add(&mut self, entry: &mut Entry<'_>) {
        let accepted = self.baseline.apply(&entry.input.path, &mut entry.report);
        self.terminal.show(entry, accepted);
        self.reports.iter_mut().for_each(|report| report.add(entry));
        self.summary.add(&entry.input.path, &entry.report);
        self.choices.merge(&entry.stored.choices);
        for remark in &entry.stored.remarks {
            if let Remark::Change(diff) = remark {
                self.summary.has_changes = true;
                self.printed = self.printed.clone().and(streams::print(diff));
            }
        }
    }

    pub fn advance(&self) {
        self.terminal.advance();
    }

    /// `shared` is the value map, if several inputs have used it.
    pub fn finish(self, shared: Option<&ValueMap>) -> Result<Summary, String> {
        let Self { summary, reporting, .. } = self;
        self.terminal.close(&summary);
        let unmatched = shared.into_iter().flat_map(|map| map.unmatched(&self.choices)).map(Remark::Warning);
        show_remarks(&unmatched.collect::<Vec<_>>(), reporting);
        for report in self.reports {
            show_remarks(&report.finish(&summary)?, reporting);
        }
        self.printed.and(self.baseline.save(self.disk))?;
        if summary.templates() == 0 { Err("none of the files is a template".into()) } else { Ok(summary) }
    }
}
