//! `--params` for Terraform.

use serde_json::json;

use crate::Folder;

const TEMPLATE: &str = "\
Parameters:
  CidrBlock: {Type: String, Default: 10.0.0.0/16}
  Version: {Type: Number}
  Owners: {Type: CommaDelimitedList}
  Note: {Type: String}
  Key: {Type: String, NoEcho: true}
Resources:
  Net: {Type: 'ALIYUN::ECS::VPC', Properties: {CidrBlock: !Ref CidrBlock}}
";
const VALUES: &str =
    "{CidrBlock: 10.7.0.0/16, Version: '3', Owners: 'a,b', Note: \"${x}\\ny\", Key: a-secret}";
const FILE: &str = "out/stackshift.auto.tfvars";

fn with_values(values: &str) -> Folder {
    let folder = Folder::with(TEMPLATE);
    folder.write("values", values);
    folder
}

#[test]
fn the_values_of_a_file_go_to_tfvars_under_their_new_names() {
    let folder = with_values(VALUES);
    assert_eq!(folder.run("convert in.yml --to terraform -o out --params values --report r.json").status, 0);
    let written: serde_json::Value = hcl::from_str(&folder.read(FILE).replace("$${", "@{")).unwrap();
    assert_eq!(
        written,
        json!({"cidr_block": "10.7.0.0/16", "version_input": 3, "owners": ["a", "b"], "note": "@{x}\ny"})
    );
    let variables = folder.read("out/variables.tf");
    assert!(variables.contains("default = \"10.0.0.0/16\"") && variables.matches("default").count() == 1);
    let key = json!([{"name": "key", "parameter": "Key", "secret": true, "description": null}]);
    assert_eq!(folder.report()["files"][0]["inputs"], key);

    folder.run("convert in.yml --to terraform -o out --force --forget");
    assert!(!folder.path(FILE).exists());
}

#[test]
fn a_parameter_file_of_ros_does_the_same_and_param_overrides_it() {
    let pairs = [("CidrBlock", "10.7.0.0/16"), ("Note", "filed")];
    let pairs = pairs.map(|(key, value)| json!({"ParameterKey": key, "ParameterValue": value}));
    let folder = with_values(&json!(pairs).to_string());
    folder.run("convert in.yml --to terraform -o out --params values -p Note=typed");
    assert_eq!(folder.read(FILE), "cidr_block = \"10.7.0.0/16\"\n");
    assert!(folder.read("out/variables.tf").contains("default = \"typed\""));
}

#[test]
fn a_single_file_holds_the_values_as_defaults() {
    let run = with_values(VALUES).run("convert in.yml --to terraform --params values");
    assert!(run.stdout.contains("default = \"10.7.0.0/16\"") && !run.stdout.contains("a-secret"));
}

#[test]
fn on_another_cloud_the_untranslated_default_does_not_come_back() {
    let folder = with_values("CidrBlock: 10.7.0.0/16");
    folder.run("convert in.yml --to terraform --cloud huawei -o out --params values");
    assert_eq!(folder.read(FILE), "cidr_block = \"10.7.0.0/16\"\n");
    assert!(!folder.read("out/variables.tf").contains("10.0.0.0/16"));
}
