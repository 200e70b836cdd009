//! The report for a change request.

use stackshift::{CutoverTask, Finding, Report, Severity, Status, Target, explanations};

use super::escape::{code, message, text};
use super::graph::graph;
use super::{Detail, ReportFormat, in_own_file};
use crate::cli::job::Entry;
use crate::cli::summary::{Impact, Summary, TOP_BLOCKERS};

pub struct Markdown;

impl ReportFormat for Markdown {
    fn opening(&self) -> &'static str {
        "# stackshift report\n"
    }

    fn head(&self, summary: &Summary) -> String {
        let mut page = format!("\n## Summary\n\n- {summary}\n");
        page.extend(summary.shares().iter().map(|share| format!("- {share}\n")));
        if summary.templates() > 1 {
            let rows = summary
                .to_act_on
                .iter()
                .map(|(input, [errors, losses])| [code(input), errors.to_string(), losses.to_string()]);
            page += &section("To act on", &table(["Template", "Errors", "Losses"], rows));
            let rows = summary.blockers().into_iter().take(TOP_BLOCKERS).map(|(blocker, impact)| {
                let Impact { templates, alone } = impact;
                [code(blocker.code), code(&blocker.subject), templates.to_string(), alone.to_string()]
            });
            let columns = ["Finding", "Where", "Templates", "Blocked by this alone"];
            page += &section("What blocks the most templates", &table(columns, rows));
        }
        let steps = (1..).zip(&summary.order).map(|(number, root)| format!("{number}. {}\n", code(root)));
        page + &section("Order of apply", &steps.collect::<String>())
    }

    fn entry(&self, entry: &Entry<'_>, _: bool, detail: Detail) -> String {
        let report = &entry.report;
        let title =
            format!("\n## {}\n\n{}\n", code(&entry.input.path.to_string_lossy()), status_lines(entry));
        let sections = [
            section("Errors", &findings(report, Severity::Error)),
            section("Resources", &resources(report)),
            section("Inputs to supply", &inputs(report)),
            section("To do by hand", &findings(report, Severity::Loss)),
            section("To review", &findings(report, Severity::Warning)),
            section("Cutover", &cutover(report)),
            section("Graph", &graph_section(report)),
        ];
        if !detail.is_batch {
            return title + &sections.concat();
        }
        let [errors, resources, inputs, by_hand, to_review, cutover, graph] = sections;
        let rest = [to_review, inputs, cutover, resources, graph].concat();
        let folded =
            format!("\n<details><summary>Warnings, inputs and resources</summary>\n{rest}\n</details>\n");
        [title, errors, by_hand, if rest.is_empty() { rest } else { folded }].concat()
    }

    fn tail(&self, summary: &Summary) -> String {
        let skipped: String = summary.skipped.iter().map(|path| format!("- File {}\n", code(path))).collect();
        let title = if skipped.is_empty() { "" } else { "\n## Skipped, as they are not templates\n\n" };
        let version = env!("CARGO_PKG_VERSION");
        format!(
            "{title}{skipped}\n---\n\nWritten by stackshift {version} from the templates alone; nothing was planned \
             or deployed. `stackshift explain CODE` explains a finding.\n"
        )
    }

    fn is_edited_by_hand(&self) -> bool {
        true
    }
}

/// A report as it was before any of its tasks was ticked, if one is.
pub fn unticked(report: &str) -> Option<String> {
    Some(report.replace("\n- [x] ", "\n- [ ] ").replace("\n- [X] ", "\n- [ ] ")).filter(|text| text != report)
}

fn status_lines(Entry { report, output, .. }: &Entry<'_>) -> String {
    let meaning = match (report.status, report.to) {
        (Status::Failed, _) => "nothing was written",
        (_, None) => "the template was read, and not converted",
        (Status::Exact, _) => "everything is carried over",
        (Status::Approximate, _) => "everything is carried over, some of it approximately or by a choice",
        _ => "some of the template is not carried over",
    };
    let mut lines = vec![format!("- Status: **{}**; {meaning}", report.status)];
    if let (Some(from), Some(to)) = (report.from, report.to) {
        let cloud = report.cloud.filter(|_| to == Target::Terraform).map(|cloud| format!(" for {cloud}"));
        lines.push(format!("- Route: {from} to {to}{}", cloud.unwrap_or_default()));
    }
    lines.extend(output.map(|path| format!("- Result: {}", code(&path.to_string_lossy()))));
    lines.join("\n")
}

fn resources(report: &Report) -> String {
    let rows = report.resources.iter().map(|resource| {
        let targets: Vec<_> = resource.targets.iter().map(|target| code(target)).collect();
        let targets = if targets.is_empty() { "nothing".into() } else { targets.join(", ") };
        [code(&resource.name), code(&resource.type_name), targets, resource.status.to_string()]
    });
    table(["Source", "Type", "Becomes", "Status"], rows)
}

fn inputs(report: &Report) -> String {
    let rows = report.inputs.iter().map(|input| {
        let origin = input.parameter.as_deref().map_or("new".into(), code);
        let secret = if input.secret { "yes" } else { "no" };
        [code(&input.name), origin, secret.into(), message(input.description.as_deref().unwrap_or_default())]
    });
    table(["Input", "Parameter", "Secret", "Description"], rows)
}

/// Losses are a list of tasks, each with a remedy.
fn findings(report: &Report, severity: Severity) -> String {
    let (is_task, explanations) = (severity == Severity::Loss, explanations());
    let item = |finding: &Finding| {
        let remedy = explanations.iter().find(|entry| is_task && entry.code == finding.code);
        let help = finding.help.as_deref().or(remedy.map(|entry| entry.remedy));
        let resource = finding.resource.as_deref().map(|name| format!(", in {}", code(name)));
        let (place, description) = match in_own_file(finding) {
            Some((file, nested)) => (format!("{} of {}", nested.line, code(file)), &nested.message),
            None if let Some(file) = &finding.file => {
                (format!("{} of {}", finding.line, code(file)), &finding.message)
            }
            None => (finding.line.to_string(), &finding.message),
        };
        format!(
            "- {}Line {place}{} ({}): {}\n{}",
            if is_task { "[ ] " } else { "" },
            resource.unwrap_or_default(),
            text(finding.code),
            message(description),
            help.map(|help| format!("  - Help: {}\n", message(help))).unwrap_or_default(),
        )
    };
    report.findings.iter().filter(|finding| finding.severity == severity).map(item).collect()
}

/// A list of tasks for each kind.
fn cutover(report: &Report) -> String {
    let item = |task: &CutoverTask| {
        let resource = task.resource.as_deref().map(|name| format!("{}: ", code(name)));
        format!("- [ ] {}{}\n", resource.unwrap_or_default(), message(&task.message))
    };
    let lists = report.cutover.chunk_by(|one, next| one.kind == next.kind);
    let lists =
        lists.map(|tasks| format!("#### {}\n\n{}", tasks[0].kind, String::from_iter(tasks.iter().map(item))));
    lists.collect::<Vec<_>>().join("\n")
}

fn graph_section(report: &Report) -> String {
    match graph(&report.resources) {
        _ if report.resources.is_empty() => String::new(),
        Some(graph) => format!("An arrow leads to what a resource needs.\n\n```mermaid\n{graph}```\n"),
        None => "The stack is too large for Mermaid. The JSON report has its `depends_on`.\n".into(),
    }
}

/// Nothing, if there is no body.
fn section(title: &str, body: &str) -> String {
    if body.is_empty() { String::new() } else { format!("\n### {title}\n\n{body}") }
}

/// Nothing, if there are no rows.
fn table<const N: usize>(columns: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let rows: String = rows.map(|cells| format!("| {} |\n", cells.join(" | "))).collect();
    if rows.is_empty() { rows } else { format!("| {} |\n{}|\n{rows}", columns.join(" | "), "|---".repeat(N)) }
}
