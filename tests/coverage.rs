//! `stackshift types`, and the page that is generated from the same list.

use std::fmt::Write;
use std::process::{Command, Output};
use std::{env, fs};

use serde_json::{Value, json};
use stackshift::{Cloud, Dialect, Support, Target, TypeCoverage};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference/coverage.md");
const DIALECTS: [Dialect; 3] = [Dialect::Ros, Dialect::Tosca, Dialect::Cos];
const INTRODUCTION: &str = "\
# Coverage

What each resource type becomes for each target. `stackshift types` prints the same list. This page is
generated: `UPDATE_COVERAGE=1 cargo test --test coverage` rewrites it.

| Support | Meaning |
|---|---|
| reviewed | A language model wrote the rule from both schemas and, for the more common types, from the provider's manual and source. No person has checked it. |
| derived | [A script](../internals/catalog.md#derived-rules) matched the names in the two schemas. Each use gets a `derived-rule` warning. |
| none | A resource of this type is dropped, and reported as a loss. |

A rule may not carry over every property: `stackshift check --to` shows what a template loses.
The tables name only the main target types. They omit unsupported types for which no reason is recorded.
";

#[test]
fn the_page_is_current() {
    let page = page();
    if env::var_os("UPDATE_COVERAGE").is_some() {
        fs::write(PAGE, &page).unwrap();
    }
    let is_current = fs::read_to_string(PAGE).is_ok_and(|written| written == page);
    assert!(
        is_current,
        "docs/reference/coverage.md is stale; run `UPDATE_COVERAGE=1 cargo test --test coverage`"
    );
}

fn page() -> String {
    let mut summary =
        String::from("\n## Summary\n\n| From | To | Reviewed | Derived | None |\n|---|---|--:|--:|--:|\n");
    let mut details = String::new();
    for from in DIALECTS {
        let providers = [Cloud::Alibaba, Cloud::Huawei, Cloud::Baidu]
            .map(|cloud| (format!("Terraform for {cloud}"), Target::Terraform, cloud));
        let others = DIALECTS.into_iter().filter(|to| *to != from);
        for (title, to, cloud) in
            providers.into_iter().chain(others.map(|to| (to.to_string(), to.into(), to.cloud().unwrap())))
        {
            let types = stackshift::types(from, to, Some(cloud));
            let [reviewed, derived, none] = [Support::Reviewed, Support::Derived, Support::None]
                .map(|support| types.iter().filter(|known| known.support == support).count());
            writeln!(summary, "| {from} | {title} | {reviewed} | {derived} | {none} |").unwrap();
            writeln!(details, "\n## {from} to {title}\n\n| Type | Support | Becomes |\n|---|---|---|")
                .unwrap();
            details.extend(types.iter().filter_map(row));
        }
    }
    [INTRODUCTION, &summary, &details].concat()
}

fn row(known: &TypeCoverage) -> Option<String> {
    let becomes = match known.support {
        Support::None => known.reason?.replace('|', "\\|"),
        _ if known.targets.is_empty() => "depends on its properties".into(),
        _ => format!("`{}`", known.targets.join("`, `")),
    };
    Some(format!("| `{}` | {} | {becomes} |\n", known.name, known.support))
}

fn run_types(args: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_stackshift"))
        .arg("types")
        .args(args.split_whitespace())
        .output()
        .unwrap()
}

fn types(args: &str) -> String {
    let done = run_types(args);
    assert!(done.status.success(), "{done:?}");
    String::from_utf8(done.stdout).unwrap()
}

fn listed(args: &str, name: &str) -> Vec<Value> {
    let rows: Vec<Value> = serde_json::from_str(&types(&format!("{args} --json"))).unwrap();
    rows.into_iter().filter(|row| row["type"] == name).collect()
}

#[test]
fn a_type_is_listed_once_for_each_route() {
    let name = "ALIYUN::ECS::VPC";
    let row = |to, cloud, support, targets: &[&str]| json!({"type": name, "from": "ros", "to": to, "cloud": cloud, "support": support, "targets": targets});
    let aos = row("tosca", "huawei", "reviewed", &["HuaweiCloud.VPC.VPC"]);
    assert_eq!(
        listed("", name),
        [
            row("terraform", "alibaba", "reviewed", &["alicloud_vpc"]),
            aos.clone(),
            row("cos", "baidu", "none", &[])
        ]
    );
    assert_eq!(
        listed("--cloud huawei", name),
        [row("terraform", "huawei", "reviewed", &["huaweicloud_vpc"]), aos]
    );
    assert_eq!(listed("--from ros --to ros", name), [row("ros", "alibaba", "reviewed", &[name])]);
    assert_eq!(listed("--from cos", name), [Value::Null; 0]);
}

#[test]
fn a_derived_rule_is_told_from_a_reviewed_one() {
    let rows = listed("--from ros --to terraform", "DATASOURCE::HBR::Vaults");
    assert_eq!(rows[0]["support"], "derived");
    assert_eq!(rows[0]["targets"], json!(["data.alicloud_hbr_vaults"]));
}

#[test]
fn the_table_has_a_line_for_each_type() {
    let table = types("--from ros --to terraform");
    let lines: Vec<Vec<_>> = table.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(lines[0], ["TYPE", "TO", "CLOUD", "SUPPORT", "TARGETS"]);
    assert_eq!(lines.len(), 1 + stackshift::types(Dialect::Ros, Target::Terraform, None).len());
    assert!(lines.contains(&vec!["ALIYUN::ECS::VPC", "terraform", "alibaba", "reviewed", "alicloud_vpc"]));
}

#[test]
fn a_dialect_on_another_cloud_is_wrong_usage() {
    assert_eq!(run_types("--to ros --cloud huawei").status.code(), Some(2));
}

#[test]
fn whatever_moves_to_another_cloud_converts_for_its_own() {
    for from in DIALECTS {
        let converted = |cloud| {
            let types = stackshift::types(from, Target::Terraform, Some(cloud)).into_iter();
            types.filter(|known| known.support != Support::None).map(|known| known.name).collect::<Vec<_>>()
        };
        let own = converted(from.cloud().unwrap());
        let moved = [Cloud::Alibaba, Cloud::Huawei, Cloud::Baidu].into_iter().flat_map(converted);
        assert_eq!(moved.filter(|name| !own.contains(name)).collect::<Vec<_>>(), [""; 0]);
    }
}
