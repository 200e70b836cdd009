//! One input at a time.

use std::fs;

use serde_json::{Value, json};

use crate::{Folder, NETWORK, clean, exact};

#[test]
fn the_result_goes_to_stdout_and_the_rest_to_stderr() {
    let folder = Folder::with(&exact());
    let run = folder.run("convert in.yml --to terraform");
    assert_eq!((run.status, run.stderr.as_str()), (0, "in.yml: exact\n"));
    assert!(run.stdout.starts_with("terraform {") && run.stdout.contains("cidr_block = var.block"));
    assert_eq!(folder.run("convert - --to terraform").stdout, run.stdout);
    assert_eq!(folder.run("convert in.yml --to terraform -q").stderr, "");
}

#[test]
fn terraform_goes_to_a_folder_or_to_one_file() {
    let folder = Folder::with(&clean());
    assert_eq!(folder.run("convert in.yml --to terraform -o out/net").stdout, "");
    assert_eq!(
        folder.files("out/net"),
        ["README.md", "main.tf", "outputs.tf", "terraform.tfvars.example", "variables.tf", "versions.tf"]
    );
    folder.run("convert in.yml --to terraform -o net.tf");
    assert_eq!(folder.read("net.tf"), folder.run("convert in.yml --to terraform").stdout);
}

#[test]
fn nothing_is_overwritten_unasked() {
    let folder = Folder::with(&clean());
    fs::create_dir(folder.path("out")).unwrap();
    fs::write(folder.path("out/outputs.tf"), "mine").unwrap();
    let refused = folder.run("convert in.yml --to terraform -o out");
    assert_eq!(refused.status, 1);
    assert!(refused.stderr.contains("--force") && !folder.path("out/main.tf").exists());
    assert_eq!(folder.run("convert in.yml --to terraform -o out --force").status, 0);
    assert_eq!(folder.read("out/outputs.tf"), "");
    assert_eq!(folder.run("convert in.yml --to ros -o ./in.yml --force").status, 1);
    assert_eq!(folder.read("in.yml"), clean());
}

#[test]
fn the_format_follows_the_target_unless_it_is_chosen() {
    let folder = Folder::with(&clean());
    let is_json = |line| serde_json::from_str::<Value>(&folder.run(line).stdout).is_ok();
    assert!(is_json("convert in.yml --to cos") && is_json("convert in.yml --to ros --format json"));
    assert!(!is_json("convert in.yml --to tosca") && !is_json("convert in.yml --to cos --format yaml"));
}

#[test]
fn findings_decide_the_status() {
    let folder = Folder::with(&format!("{}      Colour: red\n", clean()));
    assert_eq!(folder.run("convert in.yml --to terraform -o out").status, 3);
    assert!(folder.read("out/main.tf").contains("# TODO(stackshift) unmapped-property: `Colour`"));
    assert_eq!(folder.run("convert in.yml --to terraform --fail-on error").status, 0);
    assert_eq!(folder.run("check in.yml").status, 0);
    assert_eq!(folder.run("check in.yml --fail-on warning").status, 3);
    assert_eq!(folder.run("check in.yml --to terraform").status, 3);
    assert_eq!(folder.run("check in.yml missing.yml --to terraform").status, 1);
}

#[test]
fn wrong_usage_is_status_2() {
    let folder = Folder::with(NETWORK);
    for flags in [
        "",
        " --to xml",
        " --to ros --cloud baidu",
        " --to terraform --format json",
        " --to ros -p Block",
        " --to ros --report r.txt",
    ] {
        assert_eq!(folder.run(&format!("convert in.yml{flags}")).status, 2, "{flags}");
    }
}

#[test]
fn the_report_has_the_documented_shape() {
    let folder = Folder::with(&format!("{}      VpcNme: a\n", exact()));
    let run = folder.run("convert in.yml --to terraform -o out --report r.json");
    let message = "`VpcNme` is not carried over: no rule takes it to the alicloud provider";
    let expected = json!({"version": 1, "files": [{
        "input": "in.yml", "output": "out", "from": "ros", "to": "terraform", "cloud": "alibaba", "status": "incomplete",
        "resources": [{"name": "Net", "type": "ALIYUN::ECS::VPC", "status": "incomplete", "targets": ["alicloud_vpc.net"], "depends_on": []}],
        "inputs": [],
        "findings": [{"code": "unmapped-property", "severity": "loss", "line": 10, "column": 7,
                      "path": "/Resources/Net/Properties/VpcNme", "resource": "Net", "message": message, "help": "did you mean `VpcName`?"}],
    }], "skipped": []});
    let mut report = folder.report();
    assert!(report["files"][0].as_object_mut().unwrap().shift_remove("source_map").unwrap().is_array());
    assert_eq!(report, expected);
    assert!(
        run.stderr.starts_with(&format!("loss[unmapped-property]: {message}\n  --> in.yml:10:7\n")),
        "{}",
        run.stderr
    );
    assert!(run.stderr.contains("10 |       VpcNme: a\n") && run.stderr.contains("= help: did you mean"));
}

#[test]
fn bad_input_gives_a_located_error_and_no_file() {
    let cycle = "      Description: !Ref Other\n  Other: {Type: 'ALIYUN::ECS::VPC', DependsOn: Net}\n";
    let cases = [
        ("just: data\n".to_owned(), "not-a-template", "in.yml:1:1"),
        (format!("{NETWORK}   broken: [\n"), "syntax", "in.yml:10:4"),
        (NETWORK.replace("!Ref Block", "!Ref Blok"), "undefined-name", "in.yml:9:"),
        (format!("{NETWORK}{cycle}"), "cycle", "in.yml:11:37"),
    ];
    for (template, code, place) in cases {
        let folder = Folder::with(&template);
        let run = folder.run("convert in.yml --to terraform -o out --report r.json");
        assert_eq!((run.status, run.stdout.as_str()), (1, ""), "{code}");
        assert!(
            run.stderr.contains(&format!("error[{code}]")) && run.stderr.contains(place),
            "{}",
            run.stderr
        );
        assert!(!folder.path("out").exists());
        let file = &folder.report()["files"][0];
        assert_eq!((&file["status"], &file["output"]), (&json!("failed"), &Value::Null));
    }
}

#[test]
fn a_given_value_becomes_the_default_unless_it_is_secret() {
    let folder = Folder::with(NETWORK);
    let run =
        folder.run("convert in.yml --to terraform -p Block=10.9.0.0/16 -p Key=second-secret --report r.json");
    assert!(run.stdout.contains("default = \"10.9.0.0/16\""));
    assert!(![run.stdout, run.stderr, folder.read("r.json")].concat().contains("-secret"));
    assert!(folder.run("convert in.yml --to terraform -p Block=any").stderr.contains("must match [0-9./]+"));
    assert!(folder.run("eval in.yml -p Blok=1").stderr.contains("did you mean `Block`?"));
}

#[test]
fn eval_takes_a_parameter_file_in_either_form() {
    let folder = Folder::with(NETWORK);
    for file in [
        "Block: 10.7.0.0/16",
        r#"{"Parameters": [{"ParameterKey": "Block", "ParameterValue": "10.7.0.0/16"}]}"#,
    ] {
        fs::write(folder.path("values"), file).unwrap();
        let evaluated: Value =
            serde_json::from_str(&folder.run("eval in.yml --params values").stdout).unwrap();
        let net = json!({"type": "ALIYUN::ECS::VPC", "properties": {"CidrBlock": "10.7.0.0/16"}});
        assert_eq!(evaluated, json!({"resources": {"Net": net}, "outputs": {}}));
    }
    assert!(folder.run("eval in.yml --params values -p Block=1").stdout.contains("\"1\""));
}

#[test]
fn a_fragment_can_be_told_its_dialect() {
    let folder = Folder::with("Outputs: {A: {Value: 1}}");
    assert_eq!(folder.run("eval in.yml").status, 1);
    assert!(folder.run("eval in.yml --from ros").stdout.contains("\"A\": 1"));
}

#[test]
fn nested_calls_give_a_result_that_a_person_can_read() {
    let value = (0..20)
        .fold("{Ref: Text}".to_owned(), |inner, step| format!("{{'Fn::GetJsonValue': [k{step}, {inner}]}}"));
    let head = "ROSTemplateFormatVersion: '2015-09-01'\nParameters: {Text: {Type: String}}";
    let run = Folder::with(&format!("{head}\nOutputs: {{Out: {{Value: {value}}}}}"))
        .run("convert in.yml --to terraform");
    assert_eq!(run.status, 0, "{}", run.stderr);
    assert!(run.stdout.len() < 8_000 && run.stdout.lines().all(|line| line.len() < 200), "{}", run.stdout);
}
