//! What the user is told: findings on standard error, the JSON report, and the exit status.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde::Serialize;
use stackshift::{Report, Severity};

use super::args::Reporting;
use super::files;

const REPORT_VERSION: u32 = 1;

#[derive(Serialize)]
pub struct Entry {
    input: String,
    output: Option<String>,
    #[serde(flatten)]
    report: Report,
}

impl Entry {
    pub fn new(input: &Path, output: Option<&Path>, report: Report) -> Self {
        Self {
            input: input.display().to_string(),
            output: output.map(|path| path.display().to_string()),
            report,
        }
    }

    fn show(&self, least: Severity) -> io::Result<()> {
        let colour =
            io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let name = if self.input == "-" { "<stdin>" } else { &self.input };
        let mut terminal = io::BufWriter::new(io::stderr());
        for finding in self.report.findings.iter().filter(|finding| finding.severity >= least) {
            writeln!(terminal, "{}\n", finding.render(name, colour))?;
        }
        if least < Severity::Error {
            writeln!(terminal, "{name}: {}{}", self.report.status, self.tally())?;
        }
        terminal.flush()
    }

    fn tally(&self) -> String {
        let kinds = [
            (Severity::Error, "errors"),
            (Severity::Loss, "losses"),
            (Severity::Warning, "warnings"),
            (Severity::Note, "notes"),
        ];
        let counts = kinds.into_iter().filter_map(|(severity, plural)| {
            match self.report.findings.iter().filter(|finding| finding.severity == severity).count() {
                0 => None,
                1 => Some(format!("1 {severity}")),
                count => Some(format!("{count} {plural}")),
            }
        });
        let counts: Vec<_> = counts.collect();
        if counts.is_empty() { String::new() } else { format!(" ({})", counts.join(", ")) }
    }
}

pub fn conclude(entries: &[Entry], inputs: &[PathBuf], reporting: &Reporting) -> ExitCode {
    let least = match (reporting.quiet, reporting.verbose) {
        (true, _) => Severity::Error,
        (_, true) => Severity::Note,
        _ => Severity::Warning,
    };
    // With standard error closed there is nobody left to tell.
    _ = entries.iter().try_for_each(|entry| entry.show(least));
    if let Some(path) = &reporting.report {
        let json = format!("{:#}\n", serde_json::json!({"version": REPORT_VERSION, "files": entries}));
        if let Err(problem) = files::write_one(path, &json, inputs) {
            return fail(&problem);
        }
    }
    match entries.iter().filter_map(|entry| entry.report.worst()).max() {
        Some(Severity::Error) => ExitCode::from(1),
        Some(worst) if worst >= reporting.fail_on.into() => ExitCode::from(3),
        _ => ExitCode::SUCCESS,
    }
}

pub fn fail(problem: &str) -> ExitCode {
    _ = writeln!(io::stderr(), "error: {problem}");
    ExitCode::from(1)
}
