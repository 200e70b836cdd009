//! `stackshift explain`, and the page of findings that is generated from the same text.

use std::{env, fs};

use stackshift::{Severity, explanations};

use crate::Folder;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference/findings.md");
const INTRODUCTION: &str = "\
# Findings

Each finding has a stable code, and each code one severity. The worst finding gives a file, and
each resource, its status.

| Severity | Meaning | Status |
|---|---|---|
| [error](#errors) | the input is not a usable template; nothing is written | `failed` |
| [loss](#losses) | affects what is deployed or output, and was not carried over | `incomplete` |
| [warning](#warnings) | carried over, but approximately or by a choice that stackshift made | `approximate` |
| [note](#notes) | no effect on what is deployed; shown with `-v` | `exact` |

Each loss is also a `TODO(stackshift)` comment in the result, at the declaration that it belongs to
or else at the top. JSON has no comments, so there the report is the only list.

`stackshift explain CODE` prints an entry of this page. Both come from `src/report/code.rs`:
`UPDATE_DOCS=1 cargo test --test cli explain` rewrites the page.
";

#[test]
fn the_page_is_current() {
    let mut page = INTRODUCTION.to_owned();
    for group in explanations().chunk_by(|one, other| one.severity == other.severity) {
        page += match group[0].severity {
            Severity::Error => "\n## Errors\n",
            Severity::Loss => "\n## Losses\n",
            Severity::Warning => "\n## Warnings\n",
            Severity::Note => "\n## Notes\n",
        };
        page.extend(group.iter().map(|entry| format!("\n### {}\n\n{entry}", entry.code)));
    }
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(PAGE, &page).unwrap();
    }
    let is_current = fs::read_to_string(PAGE).is_ok_and(|written| written == page);
    assert!(
        is_current,
        "docs/reference/findings.md is stale; run `UPDATE_DOCS=1 cargo test --test cli explain`"
    );
}

#[cfg(unix)]
#[test]
fn each_example_gives_its_finding() {
    let without: Vec<_> = explanations().into_iter().filter(|entry| entry.example().is_none()).collect();
    assert_eq!(without.iter().map(|entry| entry.code).collect::<Vec<_>>(), ["internal"]);
    let failures = explanations().into_iter().filter_map(|entry| {
        let run = Folder::with("").shell(&entry.example()?);
        let title = format!("{}[{}]", entry.severity, entry.code);
        (!run.stderr.contains(&title)).then(|| format!("no {title} in:\n{}", run.stderr))
    });
    assert_eq!(failures.collect::<String>(), "");
}

#[test]
fn every_code_is_listed_and_explained() {
    let folder = Folder::with("");
    let list = folder.run("explain").stdout;
    assert_eq!(list.lines().count(), explanations().len());
    for (line, entry) in list.lines().zip(explanations()) {
        let run = folder.run(&format!("explain {}", line.split(' ').next().unwrap()));
        assert!(run.stdout.contains(entry.cause) && run.stdout.contains(entry.remedy), "{}", entry.code);
    }
}

#[test]
fn an_unknown_code_is_wrong_usage() {
    let run = Folder::with("").run("explain unmaped-type");
    assert_eq!(run.status, 2);
    assert!(run.stderr.contains("did you mean `unmapped-type`?"), "{}", run.stderr);
}
