//! The report for a browser: the viewer in `viewer/`, and its data as JSON.
//!
//! No text of a template is ever markup. It is in the JSON only, from which the viewer makes text nodes.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use stackshift::{Options, Severity, Status, explanations};

use super::{Detail, ReportFormat};
use crate::cli::blocker::blockers;
use crate::cli::job::Entry;
use crate::cli::summary::Summary;

const STYLE: &str = include_str!("../../../viewer/viewer.css");
/// Each after those that it imports.
const MODULES: [&str; 14] = [
    include_str!("../../../viewer/dom.js"),
    include_str!("../../../viewer/words.js"),
    include_str!("../../../viewer/explanations.zh.js"),
    include_str!("../../../viewer/highlight.js"),
    include_str!("../../../viewer/follow.js"),
    include_str!("../../../viewer/listing.js"),
    include_str!("../../../viewer/findings.js"),
    include_str!("../../../viewer/tasks.js"),
    include_str!("../../../viewer/layout.js"),
    include_str!("../../../viewer/graph.js"),
    include_str!("../../../viewer/tabs.js"),
    include_str!("../../../viewer/viewer.js"),
    include_str!("../../../viewer/overview.js"),
    include_str!("../../../viewer/report.js"),
];

pub struct Html;

impl ReportFormat for Html {
    fn request(&self, options: &mut Options) {
        (options.source_map, options.listing) = (true, true);
    }

    fn opening(&self) -> &'static str {
        "<!doctype html>\n<!-- stackshift report -->\n"
    }

    fn head(&self, summary: &Summary) -> String {
        let [script, style] = [&script(), STYLE].map(|text| BASE64_STANDARD.encode(Sha256::digest(text)));
        let run = json!({
            "version": env!("CARGO_PKG_VERSION"),
            "order": summary.order,
            "skipped": summary.skipped,
            "explanations": explanations(),
        });
        format!(
            r#"<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-{script}'; style-src 'sha256-{style}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>stackshift</title>
<style>{STYLE}</style>
<body>
<noscript>This report needs JavaScript. It loads nothing.</noscript>
{}"#,
            data("run", &run)
        )
    }

    /// The overview reads each row, and a stack is parsed only once it is opened.
    fn entry(&self, Entry { input, report, .. }: &Entry<'_>, _: bool, _: Detail) -> String {
        let input = input.path.display().to_string();
        let count = |severity| report.findings.iter().filter(|finding| finding.severity == severity).count();
        let row = json!({
            "input": input,
            "status": report.status,
            "is_converted": report.to.is_some(),
            "types": report.resources.iter().map(|resource| &resource.type_name).collect::<BTreeSet<_>>(),
            "resources": report.resources.len(),
            "dropped": report.resources.iter().filter(|resource| resource.status == Status::Dropped).count(),
            "error": count(Severity::Error),
            "loss": count(Severity::Loss),
            "warning": count(Severity::Warning),
            "blockers": blockers(report),
        });
        let stack =
            json!({"input": input, "report": report, "links": report.source_map, "listing": report.listing});
        data("row", &row) + &data("stack", &stack)
    }

    fn tail(&self, _: &Summary) -> String {
        format!("<script type=\"module\">{}</script>\n", script())
    }
}

/// The modules as one. They share their names, and so need no imports.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines()).filter(|line| !line.starts_with("import "));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// Without `<`, nothing in the JSON can end its element.
fn data(class: &str, value: &Value) -> String {
    let json = value.to_string().replace('<', "\\u003c");
    format!("<script type=\"application/json\" class=\"{class}\">{json}</script>\n")
}
