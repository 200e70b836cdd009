//! Folders and several inputs.

use std::fs;

use serde_json::json;

use crate::{Folder, clean};

const CUSTOM: &str =
    "  Plan: {Type: 'Custom::Plan', Version: 2}\nOutputs: {Block: {Value: !GetAtt Plan.Block}}\n";

/// In `t/`: a template of each status but `approximate`, and files that are not templates.
fn mixed() -> Folder {
    let folder = Folder::with(&clean());
    folder.write("t/a.yml", &clean());
    folder.write("t/broken.yml", "Resources: [");
    folder.write("t/deep/er/lossy.yaml", &(clean() + CUSTOM));
    folder.write("t/no-ending", &clean());
    folder.write("t/package.json", r#"{"name": "site"}"#);
    folder.write("t/README.md", "# Read me: [");
    folder.write("t/.git/config.yml", &clean());
    folder
}

#[test]
fn a_folder_is_mirrored_whatever_else_it_holds() {
    let folder = mixed();
    let run = folder.run("convert t --to terraform -o out --report r.json");
    assert_eq!((run.status, run.stdout.as_str()), (1, ""));
    assert_eq!(
        folder.column("input"),
        json!(["t/a.yml", "t/broken.yml", "t/deep/er/lossy.yaml", "t/no-ending"])
    );
    assert_eq!(folder.column("output"), json!(["out/a", null, "out/deep/er/lossy", "out/no-ending"]));
    assert_eq!(folder.report()["skipped"], json!(["t/README.md", "t/package.json"]));
    assert!(folder.read("out/deep/er/lossy/main.tf").contains("alicloud_vpc"));
    assert!(run.stderr.contains("error[syntax]") && !run.stderr.contains("loss["), "{}", run.stderr);
    let summary = "\n4 templates: 2 exact, 0 approximate, 1 incomplete, 1 failed; 2 other files skipped\n";
    assert!(run.stderr.ends_with(summary), "{}", run.stderr);

    fs::remove_file(folder.path("t/broken.yml")).unwrap();
    let run = folder.run("convert t --to terraform -o again -v --from ros");
    assert!(
        run.status == 3 && run.stderr.contains("loss[") && run.stderr.ends_with("2 other files skipped\n")
    );
}

#[test]
fn a_file_that_is_named_is_never_skipped() {
    let folder = mixed();
    let run = folder
        .run("convert t/a.yml t/package.json t/gone.yml ./t/a.yml t/deep --to cos -o out --report r.json");
    assert_eq!(run.status, 1);
    assert_eq!(folder.column("output"), json!(["out/a.json", null, null, "out/deep/er/lossy.json"]));
}

#[test]
fn no_two_results_collide() {
    let folder = Folder::with(&clean());
    for name in ["a.yml", "a.yaml", "a.yml.json", "b.yml", "b/c.yml", "d.yml"] {
        folder.write(&format!("t/{name}"), &clean());
    }
    folder.write("t/d.json", r#"{"Block": "10.1.0.0/16"}"#);
    assert_eq!(folder.run("convert t --to terraform -o out --report r.json").status, 0);
    let folders = ["out/a.yaml", "out/a.yml.2", "out/a.yml", "out/b/c", "out/b.yml", "out/d"];
    assert_eq!(folder.column("output"), json!(folders));
    assert_eq!(folder.run("convert t/a.yml t/a.yaml t/b.yml --to ros -o ros").status, 0);
    assert_eq!(folder.files("ros"), ["a.yaml.yaml", "a.yml.yaml", "b.yaml"]);
}

#[test]
fn one_thread_and_many_give_the_same_bytes() {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/ros");
    let [one, many] = ["1", "8"].map(|jobs| {
        let folder = Folder::with("");
        for number in 0..12 {
            let fixture = ["web-servers", "holes", "language"][number % 3];
            folder.write(
                &format!("t/{number}.yml"),
                &fs::read_to_string(format!("{fixtures}/{fixture}.yml")).unwrap(),
            );
        }
        let reports = "--report r.json --report r.md --report r.sarif";
        let run = folder.run(&format!("convert t --to terraform -o out -v {reports} -j {jobs}"));
        (run.stderr, folder.contents(""))
    });
    assert!(one.1.len() > 12 * 5 && one == many);
}

#[test]
fn results_and_reports_among_the_templates_are_not_read_again() {
    let folder = Folder::with(&clean());
    for _ in 0..2 {
        assert_eq!(folder.run("convert . --to ros -o out --report r.json --force").status, 0);
        assert_eq!(
            (folder.column("output"), &folder.report()["skipped"]),
            (json!(["out/in.yaml"]), &json!([]))
        );
    }
}

#[test]
fn a_batch_needs_templates_and_a_folder_to_write_to() {
    let folder = mixed();
    for line in
        ["t", "t -o -", "t -o all.tf", "t -o in.yml", "in.yml t/a.yml", "- in.yml -o out", "t -o out -j 0"]
    {
        assert_eq!(folder.run(&format!("convert {line} --to terraform")).status, 2, "{line}");
    }
    folder.write("notes/todo.txt", "nothing");
    let run = folder.run("convert notes --to terraform -o out");
    assert!(run.status == 1 && run.stderr.contains("none of the files is a template"), "{}", run.stderr);
}

#[test]
fn check_tells_the_share_that_converts_and_ranks_what_blocks_the_rest() {
    let folder = mixed();
    folder.write("t/both.yml", &format!("{}      Colour: red\n{CUSTOM}", clean()));
    folder.write("t/owner.yml", &(clean() + "Outputs: {Owner: {Value: !GetAtt Net.Owner}}"));
    let before = folder.files("");
    let expected = "\
Templates that convert with no loss: 2 of 6 (33%)
Resources that are carried over, in the templates that give a result: 5 of 7 (71%)

What blocks the rest, by the templates that it is in, and those that it alone blocks:

TEMPLATES  ALONE  CAUSE
        2      1  unmapped-type Custom::Plan
        1      1  syntax
        1      1  unmapped-attribute ALIYUN::ECS::VPC Owner
        1      0  unmapped-property ALIYUN::ECS::VPC Colour
";
    assert_eq!(folder.run("check t --to terraform").stdout, expected);
    assert_eq!(folder.files(""), before);
    let diagnosis = folder.run("check t");
    assert!(diagnosis.stdout.is_empty() && diagnosis.stderr.contains("warning[unknown-property]"));
}
