//! The totals of a batch: how much converts, and what blocks the rest.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::process::ExitCode;

use stackshift::{Report, Severity, Status};

use super::blocker::{Blocker, blockers};
use super::streams::printable;

/// How many blockers are shown unless all are asked for.
pub const TOP_BLOCKERS: usize = 20;

#[derive(Default)]
pub struct Summary {
    /// The files that are not templates.
    pub skipped: Vec<String>,
    /// The templates that have errors or losses, with how many of each.
    pub to_act_on: Vec<(String, [usize; 2])>,
    /// The root modules of a project, in an order in which they can be applied.
    pub order: Vec<String>,
    /// Whether `--diff` has found any.
    pub has_changes: bool,
    statuses: Vec<Status>,
    /// Whether any input had a target, without which percentages are meaningless.
    is_conversion: bool,
    resources: usize,
    dropped: usize,
    worst: Option<Severity>,
    blockers: BTreeMap<Blocker, Impact>,
}

/// How many templates a blocker affects.
#[derive(Clone, Copy, Default)]
pub struct Impact {
    pub templates: usize,
    /// The templates that nothing else blocks.
    pub alone: usize,
}

impl Summary {
    pub fn add(&mut self, input: &Path, report: &Report) {
        let count = |severity| report.findings.iter().filter(|finding| finding.severity == severity).count();
        let counts = [Severity::Error, Severity::Loss].map(count);
        self.to_act_on.extend((counts != [0, 0]).then(|| (input.display().to_string(), counts)));
        self.statuses.push(report.status);
        self.is_conversion |= report.to.is_some();
        self.resources += report.resources.len();
        self.dropped += report.resources.iter().filter(|resource| resource.status == Status::Dropped).count();
        self.worst = self.worst.max(report.worst());
        let blockers = blockers(report);
        let is_alone = blockers.len() == 1;
        for blocker in blockers {
            let impact = self.blockers.entry(blocker).or_default();
            impact.templates += 1;
            impact.alone += usize::from(is_alone);
        }
    }

    pub fn templates(&self) -> usize {
        self.statuses.len()
    }

    fn by_status(&self) -> [(Status, usize); 4] {
        [Status::Exact, Status::Approximate, Status::Incomplete, Status::Failed]
            .map(|status| (status, self.statuses.iter().filter(|other| **other == status).count()))
    }

    /// Those that block the most templates first.
    pub fn blockers(&self) -> Vec<(&Blocker, Impact)> {
        let mut ranked: Vec<_> = self.blockers.iter().map(|(blocker, impact)| (blocker, *impact)).collect();
        ranked.sort_by_key(|(_, impact)| Reverse((impact.templates, impact.alone)));
        ranked
    }

    /// How much converts, a sentence each.
    pub fn shares(&self) -> Vec<String> {
        let [(_, exact), (_, approximate), ..] = self.by_status();
        let shares = [
            ("Templates that convert with no loss", exact + approximate, self.templates()),
            (
                "Resources that are carried over, in the templates that give a result",
                self.resources - self.dropped,
                self.resources,
            ),
        ];
        // Rounded down, so that 100% means all.
        let line = |(what, part, whole): (&str, usize, usize)| {
            Some(format!("{what}: {part} of {whole} ({}%)", (100 * part).checked_div(whole)?))
        };
        shares.into_iter().filter(|_| self.is_conversion).filter_map(line).collect()
    }

    /// What `check --to` prints.
    pub fn overview(&self, show_all: bool) -> String {
        let mut text = self.shares().into_iter().map(|share| share + "\n").collect::<String>();
        let blockers = self.blockers();
        let shown = &blockers[..if show_all { blockers.len() } else { blockers.len().min(TOP_BLOCKERS) }];
        if !shown.is_empty() {
            text +=
                "\nWhat blocks the rest, by the templates that it is in, and those that it alone blocks:\n\n";
            text += "TEMPLATES  ALONE  CAUSE\n";
        }
        for (Blocker { code, subject }, Impact { templates, alone }) in shown {
            text += format!("{templates:9}  {alone:5}  {code} {}", printable(subject)).trim_end();
            text += "\n";
        }
        if shown.len() < blockers.len() {
            text += &format!("and {} more; -v lists all\n", blockers.len() - shown.len());
        }
        text
    }

    pub fn exit_code(&self, fail_on: Severity) -> ExitCode {
        match self.worst {
            Some(Severity::Error) => ExitCode::from(1),
            _ if self.has_changes => ExitCode::from(4),
            Some(worst) if worst >= fail_on => ExitCode::from(3),
            _ => ExitCode::SUCCESS,
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = self.by_status().map(|(status, count)| format!("{count} {status}"));
        write!(f, "{}: {}", counted(self.templates(), "template"), counts.join(", "))?;
        match self.skipped.len() {
            0 => Ok(()),
            count => write!(f, "; {} skipped", counted(count, "other file")),
        }
    }
}

pub fn counted(count: usize, noun: &str) -> String {
    match (count, noun.ends_with('s')) {
        (1, _) => format!("1 {noun}"),
        (_, true) => format!("{count} {noun}es"),
        (_, false) => format!("{count} {noun}s"),
    }
}
