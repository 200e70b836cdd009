//! The report for scripts.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use stackshift::{Options, Report};

use super::{Detail, ReportFormat};
use crate::cli::job::Entry;
use crate::cli::summary::Summary;

pub struct Json;

#[derive(Serialize)]
struct File<'a> {
    input: String,
    output: Option<String>,
    #[serde(flatten)]
    report: &'a Report,
    /// Each link on one line, as there are many.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    source_map: Vec<Box<RawValue>>,
}

impl ReportFormat for Json {
    fn request(&self, options: &mut Options) {
        options.source_map = true;
    }

    fn opening(&self) -> &'static str {
        "{\n  \"version\": 1,\n  \"files\": ["
    }

    fn entry(&self, entry: &Entry<'_>, is_first: bool, _: Detail) -> String {
        let input = entry.input.path.display().to_string();
        let output = entry.output.map(|path| path.display().to_string());
        let source_map = entry.report.source_map.iter().flat_map(to_raw_value).collect();
        item(&File { input, output, report: &entry.report, source_map }, 2, is_first)
    }

    fn tail(&self, summary: &Summary) -> String {
        let order = if summary.order.is_empty() {
            String::new()
        } else {
            format!(",\n  \"order\": {}", indented(&summary.order, 1))
        };
        format!("\n  ],\n  \"skipped\": {}{order}\n}}\n", indented(&summary.skipped, 1))
    }
}

/// `value` as the next item of a list whose items are `depth` levels in.
pub fn item(value: &impl Serialize, depth: usize, is_first: bool) -> String {
    format!("{}\n{}{}", if is_first { "" } else { "," }, "  ".repeat(depth), indented(value, depth))
}

pub fn indented(value: &impl Serialize, depth: usize) -> String {
    let json = serde_json::to_string_pretty(value).expect("a report has no keys but text");
    json.replace('\n', &format!("\n{}", "  ".repeat(depth)))
}
