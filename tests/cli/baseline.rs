//! A baseline accepts the findings that it lists, and no others.

use serde_json::Value;

use crate::{Folder, clean};

const CHECK: &str = "check in.yml --to terraform --baseline accepted.json";

#[test]
fn only_a_new_finding_fails_wherever_the_lines_have_moved() {
    let folder = Folder::with(&format!("{}      Colour: red\n", clean()));
    assert!(folder.run(CHECK).stderr.contains("cannot read accepted.json"));
    assert_eq!(folder.run(&format!("{CHECK} --update-baseline")).status, 0);

    folder.replace("in.yml", "Resources:\n", "\n\nResources:\n  First: {Type: 'ALIYUN::ECS::VPC'}\n");
    let run = folder.run(&CHECK.replace("in.yml", "./in.yml"));
    assert!(run.status == 0 && run.stderr.contains("1 accepted"), "{}", run.stderr);

    folder.append("in.yml", "      Shape: round\n");
    let run = folder.run(CHECK);
    assert!(
        run.status == 3 && run.stderr.contains("`Shape`") && !run.stderr.contains("`Colour`"),
        "{}",
        run.stderr
    );
}

#[test]
fn neither_an_error_is_accepted_nor_another_file_replaced() {
    let folder = Folder::with("Resources: [");
    assert_eq!(folder.run(&format!("{CHECK} --update-baseline")).status, 1);
    assert_eq!(folder.run(CHECK).status, 1);
    folder.write("accepted.json", "mine");
    assert!(folder.run(&format!("{CHECK} --update-baseline")).stderr.contains("is not a baseline"));
    assert_eq!(folder.read("accepted.json"), "mine");
}

#[test]
fn sarif_has_notes_only_on_request() {
    let folder = Folder::with(&clean());
    let results = |flags: &str| {
        folder.run(&format!("check in.yml --to terraform --report r.sarif{flags}"));
        serde_json::from_str::<Value>(&folder.read("r.sarif")).unwrap()["runs"][0]["results"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!([results(""), results(" -v")], [0, 1]);
}
