//! Groups findings by cause, so that a batch can count causes across templates.

use std::collections::{BTreeSet, HashMap};

use serde::Serialize;
use stackshift::{Finding, Report, ResourceReport, Severity, Status};

/// A cause of losses or errors, independent of the template.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Blocker {
    pub code: &'static str,
    /// A type with its property, key or attribute; outside resources, a section of the template.
    pub subject: String,
}

type Resources<'a> = HashMap<&'a str, &'a ResourceReport>;

/// What keeps one template from converting with no loss.
pub fn blockers(report: &Report) -> BTreeSet<Blocker> {
    let resources: Resources<'_> =
        report.resources.iter().map(|found| (found.name.as_str(), found)).collect();
    let least = report.worst().unwrap_or(Severity::Loss).max(Severity::Loss);
    let findings = report.findings.iter().filter(|finding| finding.severity >= least);
    findings
        .filter_map(|finding| Some(Blocker { code: finding.code, subject: subject(finding, &resources)? }))
        .collect()
}

/// `None` for a finding that is only a consequence of a dropped resource.
fn subject(finding: &Finding, resources: &Resources<'_>) -> Option<String> {
    let cause = finding.message.split("; the output ").next().unwrap_or_default();
    let quoted: Vec<_> = cause.split('`').skip(1).step_by(2).collect();
    let named = quoted.iter().rev().find_map(|name| resources.get(name));
    let owner = finding.resource.as_deref().and_then(|name| resources.get(name));
    let is_dropped =
        |resource: Option<&&ResourceReport>| resource.is_some_and(|found| found.status == Status::Dropped);
    let steps: Vec<_> = finding.path.split('/').skip(1).collect();
    let (whole, part) = match (finding.code, named, owner) {
        ("missing-value", ..) if is_dropped(named) => return None,
        ("unmapped-key" | "unmapped-property", ..) if is_dropped(owner) => return None,
        // An attribute is reported where it is read, and not at the resource that lacks it.
        ("unmapped-attribute", Some(named), _) => {
            (named.type_name.as_str(), quoted.iter().find(|name| **name != named.name))
        }
        (_, _, Some(owner)) => (
            owner.type_name.as_str(),
            steps.iter().skip(2).find(|key| !key.eq_ignore_ascii_case("properties")),
        ),
        _ => (steps.first().copied().unwrap_or_default(), None),
    };
    Some(part.map_or_else(|| whole.to_owned(), |part| format!("{whole} {part}")))
}
