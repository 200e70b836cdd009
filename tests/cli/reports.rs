//! The Markdown and SARIF reports, and what holds for all three.

use serde_json::{Value, json};

use crate::{Folder, clean, exact};

const ALL_REPORTS: &str = "--report r.json --report r.md --report r.sarif";
/// Text that means something in Markdown, HTML, Mermaid, SARIF, HCL or a terminal.
const MARKUP: &str =
    "a|b`c\"]\n```\n# [x](http://x.test) <img src=x> me@x.test {0} */ \u{1b}[2J\r\nlocals {}";

#[test]
fn the_markdown_report_tells_an_engineer_what_to_do() {
    let folder = Folder::with(include_str!("../../fixtures/ros/holes.yml"));
    folder.run("convert in.yml --to terraform -o out --report r.md");
    insta::assert_snapshot!(folder.read("r.md").replace(env!("CARGO_PKG_VERSION"), "VERSION"));
}

#[test]
fn the_markdown_report_of_a_batch_ranks_its_blockers() {
    let folder = Folder::with(&format!("{}      Colour: red\n", clean()));
    folder.write("broken.yml", "Resources: [");
    folder.write("notes.txt", "nothing");
    folder.run("check . --to terraform --report r.md");
    let page = folder.read("r.md");
    for part in
        ["| `unmapped-property` | `ALIYUN::ECS::VPC Colour` | 1 | 1 |", "### Errors", "- File `./notes.txt`"]
    {
        assert!(page.contains(part), "no {part} in {page}");
    }
}

#[test]
fn sarif_locates_each_finding_and_describes_its_rule() {
    let folder = Folder::with(&exact());
    folder.write("my 网/a.yml", &format!("{}      VpcNme: a\n", exact()));
    folder.write("z.yml", "Resources: [");
    folder.run("check . --to terraform --report r.sarif");
    let log: Value = serde_json::from_str(&folder.read("r.sarif")).unwrap();
    let [lost, broken] = &log["runs"][0]["results"].as_array().unwrap()[..] else { panic!("{log}") };
    assert_eq!([&log["version"], &lost["level"], &broken["ruleId"]], ["2.1.0", "error", "syntax"]);
    let place = json!({"artifactLocation": {"uri": "./my%20%E7%BD%91/a.yml"}, "region": {"startLine": 10, "startColumn": 7}});
    assert_eq!(lost["locations"], json!([{"physicalLocation": place}]));
    assert!(lost["message"]["text"].as_str().unwrap().ends_with("did you mean `VpcName`?"));
    let rules = log["runs"][0]["tool"]["driver"]["rules"].as_array().unwrap();
    assert!(rules.iter().any(|rule| rule["id"] == lost["ruleId"] && rule["help"]["text"].is_string()));
}

#[test]
fn the_text_of_a_template_stays_text() {
    let template = json!({
        "Description": MARKUP,
        "Parameters": {"Name": {"Type": "String", "Description": MARKUP}},
        "Resources": {MARKUP: {"Type": MARKUP}, "Net": {"Type": "ALIYUN::ECS::VPC", "DependsOn": MARKUP, "Properties": {MARKUP: 1, "VpcName": {"Ref": MARKUP}}}},
        "Outputs": {"Id": {"Value": [{"Ref": MARKUP}, {"Ref": "Name"}]}},
    });
    let folder = Folder::with(&template.to_string());
    let run = folder.run(&format!("convert in.yml --to terraform {ALL_REPORTS}"));
    assert_eq!(run.status, 3, "{}", run.stderr);
    assert!(!run.stderr.contains('\u{1b}') && !run.stdout.contains('\u{1b}'));
    let body = hcl::parse(&run.stdout).unwrap();
    let blocks: Vec<_> = body.blocks().map(|block| block.identifier()).collect();
    assert_eq!(blocks, ["terraform", "variable", "variable", "resource", "output"]);

    assert_eq!(folder.report()["files"][0]["resources"][0]["name"], MARKUP);
    let sarif: Value = serde_json::from_str(&folder.read("r.sarif")).unwrap();
    let message = sarif["runs"][0]["results"][0]["message"]["text"].as_str().unwrap();
    assert!(message.contains(r"\[x\](http") && message.contains("{{0}}"), "{message}");

    let page = folder.read("r.md");
    let [prose, graph, _] = page.split("```").collect::<Vec<_>>()[..] else { panic!("{page}") };
    for markup in ["<img", "me@", "[x]", "http://", "\n# [", "\nlocals", "\u{1b}"] {
        assert!(!prose.replace(r"\[x\]", "").contains(markup), "{markup} in {prose}");
    }
    assert!(prose.lines().filter(|line| line.starts_with('|')).all(|row| row.matches('|').count() == 5));
    let node = graph.lines().find(|line| line.starts_with("  r0[")).unwrap();
    let label =
        node.strip_prefix("  r0[\"").unwrap().strip_suffix("\"]:::dropped").unwrap().replace("<br>", "");
    assert!(label.chars().all(|c| c.is_alphanumeric() || " .#;".contains(c)), "{label}");
}

#[test]
fn no_report_holds_the_value_of_a_secret() {
    let template = "\
Parameters:
  Subnet: {Type: String, NoEcho: true, Default: sesame-default}
  Image: {Type: String, NoEcho: true}
  Billing: {Type: String, NoEcho: true, Default: sesame-billing, Description: Is sesame-billing unless changed}
  Pin: {Type: String, NoEcho: true, Default: sesame-pin, AllowedValues: [sesame-pin, sesame-pin2], MaxLength: 2}
Resources:
  Web:
    Type: ALIYUN::ECS::Instance
    Properties: {VSwitchId: !Ref Subnet, ImageId: !Ref Image, InternetChargeType: !Ref Billing, InstanceType: !Sub 'ecs.${Subnet}'}
";
    let folder = Folder::with(template);
    folder.write("values", "Image: sesame-\"given\"");
    let routes = ["terraform", "terraform --cloud huawei", "tosca", "cos", "ros -p Pin=sesame-pin2"];
    for route in routes {
        let run = folder.run(&format!("convert in.yml --to {route} --params values -v {ALL_REPORTS}"));
        let comments: String = run.stdout.lines().filter(|line| line.contains("TODO(stackshift)")).collect();
        for text in [folder.read("r.json"), folder.read("r.md"), folder.read("r.sarif"), run.stderr, comments]
        {
            assert!(!text.contains("sesame"), "{route}: {text}");
        }
    }
}

#[test]
fn a_move_to_another_cloud_has_a_cutover_list() {
    let folder = Folder::with(include_str!("../../fixtures/ros/production/bookings.yml"));
    folder.run("convert in.yml --to terraform --cloud huawei -o out --report move.md");
    let report = folder.read("move.md");
    let data = report.split("#### Data to copy\n\n").nth(1).unwrap().split("\n\n").next().unwrap();
    assert!(
        data.contains("- [ ] `Ledger`: `huaweicloud_rds_instance.ledger` has none of the old data"),
        "{report}"
    );
}
