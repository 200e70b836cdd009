//! The HTML report as a file. `playground/tests` opens it in a browser.

use serde_json::{Value, json};

use crate::{Folder, NETWORK};

fn embedded(page: &str, class: &str) -> Vec<Value> {
    let opening = format!("<script type=\"application/json\" class=\"{class}\">");
    page.lines()
        .filter_map(|line| line.strip_prefix(&opening)?.strip_suffix("</script>"))
        .map(|json| serde_json::from_str(json).unwrap())
        .collect()
}

#[test]
fn text_stays_data_and_secrets_stay_masked() {
    let markup = "</script><!--<script>alert(1)";
    let folder = Folder::with(&format!("{NETWORK}      Description: {markup}\n"));
    folder.run("convert in.yml --to terraform -o out --report r.html");
    let page = folder.read("r.html");
    assert!(!page.contains("<script>alert") && !page.contains("first-secret"));
    let listing = &embedded(&page, "stack")[0]["listing"];
    assert!(listing["sources"][0]["text"].as_str().unwrap().contains(markup));
    assert!(
        listing["results"]
            .as_array()
            .unwrap()
            .iter()
            .any(|file| file["file"] == "main.tf" && file["text"] == folder.read("out/main.tf"))
    );
}

#[test]
fn equal_input_gives_equal_bytes_and_replaces_only_a_report() {
    let folder = Folder::with(NETWORK);
    folder.copy("fixtures/cos", "many");
    let [first, second] = ["1", "4"].map(|jobs| {
        folder.run(&format!("check many --to terraform --report r.html -j {jobs}"));
        folder.read("r.html")
    });
    assert!(first == second && embedded(&first, "row").len() > 3);
    folder.write("r.html", "<!doctype html>\nmine");
    assert_eq!(folder.run("check in.yml --report r.html").status, 1);
    assert_eq!(folder.read("r.html"), "<!doctype html>\nmine");
}

#[test]
fn every_code_is_explained_in_chinese() {
    let translated = include_str!("../../viewer/explanations.zh.js");
    let keys = translated
        .lines()
        .filter_map(|line| line.split_once(": ["))
        .map(|(key, _)| key.trim_matches([' ', '"']));
    let (mut keys, mut codes): (Vec<_>, Vec<_>) = (
        keys.filter(|key| !key.contains(' ')).collect(),
        stackshift::explanations().iter().map(|one| one.code).collect(),
    );
    keys.sort_unstable();
    codes.sort_unstable();
    assert_eq!(keys, codes);
}

#[test]
fn the_json_report_has_the_source_map() {
    let folder = Folder::with(NETWORK);
    folder.run("convert in.yml --to terraform -o out --report r.json");
    let line = folder.read("out/main.tf").lines().position(|line| line.contains("cidr_block")).unwrap() + 1;
    let link = json!({
        "source": {"line": 9, "end_line": 9},
        "result": {"file": "main.tf", "line": line, "end_line": line},
        "kind": "value",
    });
    assert!(folder.report()["files"][0]["source_map"].as_array().unwrap().contains(&link));
}
