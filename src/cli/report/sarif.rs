//! SARIF 2.1.0, for code scanning and editors.

use std::path::{MAIN_SEPARATOR, Path};

use serde_json::{Value, json};
use stackshift::{Explanation, Finding, Severity, explanations};

use super::json::{indented, item};
use super::{Detail, ReportFormat, in_own_file};
use crate::cli::disk::is_standard_stream;
use crate::cli::job::Entry;
use crate::cli::summary::Summary;

pub struct Sarif;

impl ReportFormat for Sarif {
    fn opening(&self) -> &'static str {
        r#"{
  "$schema": "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
  "version": "2.1.0",
  "runs": [{
    "tool": {"driver": {
      "name": "stackshift","#
    }

    fn head(&self, _: &Summary) -> String {
        let rules: Vec<_> = explanations().into_iter().map(rule).collect();
        let (version, rules) = (env!("CARGO_PKG_VERSION"), indented(&rules, 3));
        format!(
            r#"
      "version": "{version}",
      "rules": {rules}
    }}}},
    "columnKind": "unicodeCodePoints",
    "results": ["#
        )
    }

    fn entry(&self, entry: &Entry<'_>, is_first: bool, detail: Detail) -> String {
        let shown = entry
            .report
            .findings
            .iter()
            .filter(|finding| detail.has_notes || finding.severity > Severity::Note);
        let results = shown.map(|finding| result(finding, &entry.input.path));
        results.enumerate().map(|(index, result)| item(&result, 3, is_first && index == 0)).collect()
    }

    fn tail(&self, _: &Summary) -> String {
        "\n    ]\n  }]\n}\n".into()
    }
}

fn rule(explanation: &Explanation) -> Value {
    json!({
        "id": explanation.code,
        "shortDescription": message(explanation.summary()),
        "fullDescription": message(explanation.cause),
        "help": message(explanation.remedy),
        "defaultConfiguration": {"level": level(explanation.severity)},
    })
}

fn result(finding: &Finding, input: &Path) -> Value {
    let help = finding.help.as_ref().map(|help| format!("\nhelp: {help}")).unwrap_or_default();
    let (file, line, column, path, text) = match in_own_file(finding) {
        Some((file, at)) => (&*input.with_file_name(file), at.line, at.column, &at.path, &at.message),
        None => (&*finding.path_from(input), finding.line, finding.column, &finding.path, &finding.message),
    };
    let region = json!({"startLine": line, "startColumn": column});
    json!({
        "ruleId": finding.code,
        "level": level(finding.severity),
        "message": message(&format!("{text}{help}")),
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri(file)}, "region": region}}],
        "properties": {"severity": finding.severity, "path": path},
    })
}

/// SARIF has no level between a warning and an error, and by default a loss fails the run.
fn level(severity: Severity) -> &'static str {
    match severity {
        Severity::Note => "note",
        Severity::Warning => "warning",
        Severity::Loss | Severity::Error => "error",
    }
}

/// Even in plain text, SARIF reads braces as a placeholder and brackets as a link.
fn message(text: &str) -> Value {
    let escapes = [('\\', r"\\"), ('[', r"\["), (']', r"\]"), ('{', "{{"), ('}', "}}")];
    json!({"text": escapes.iter().fold(text.to_owned(), |text, (plain, escaped)| text.replace(*plain, escaped))})
}

fn uri(path: &Path) -> String {
    if is_standard_stream(path) {
        return "stdin".into();
    }
    let encoded = |byte: &u8| match char::from(*byte) {
        MAIN_SEPARATOR => "/".to_owned(),
        c if c.is_ascii_alphanumeric() || "/-._~".contains(c) => c.into(),
        _ => format!("%{byte:02X}"),
    };
    let encoded: String = path.as_os_str().as_encoded_bytes().iter().map(encoded).collect();
    if path.is_absolute() { format!("file:///{}", encoded.trim_start_matches('/')) } else { encoded }
}
