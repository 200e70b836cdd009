//! Nested stacks of ROS and AOS, Terraform-type templates and `--keep-in-ros`.

use std::collections::HashMap;

use stackshift::{Options, Outcome, Severity, Status, Target};

const VERSION: &str = "ROSTemplateFormatVersion: '2015-09-01'";

fn ros(sections: &str) -> String {
    format!("{VERSION}\n{sections}")
}

fn in_folder(sections: &str, files: &[(&str, &str)]) -> Outcome {
    let files: HashMap<_, _> = files.iter().copied().collect();
    let read = |path: &str| files.get(path).map(|text| ros(text).into_bytes()).ok_or(format!("no {path}"));
    stackshift::convert_to_folder(ros(sections).as_bytes(), &Options::default(), &read)
}

fn in_one_file(sections: &str, options: &Options) -> Outcome {
    stackshift::convert(ros(sections).as_bytes(), Target::Terraform, options)
}

/// With single spaces for all white space.
fn file(outcome: &Outcome, name: &str) -> String {
    let found = outcome.module.iter().find(|(path, _)| path == name);
    let (_, text) = found.unwrap_or_else(|| panic!("no {name}: {:#?}", outcome.report.findings));
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_holds(text: &str, part: &str) {
    assert!(text.contains(part), "no `{part}` in `{text}`");
}

fn findings(outcome: &Outcome, least: Severity) -> Vec<String> {
    let findings = outcome.report.findings.iter().filter(|finding| finding.severity >= least);
    findings.map(|finding| format!("{} {}", finding.code, finding.path)).collect()
}

const PARENT: &str = "
Parameters: {Block: {Type: String, Default: null}}
Resources:
  First: {Type: ALIYUN::ECS::VPC}
  Network:
    Type: ALIYUN::ROS::Stack
    DependsOn: First
    Properties:
      Parameters: {Block: !Ref Block, Users: 'a,b', Note: !Ref First}
      TemplateBody:
        ROSTemplateFormatVersion: '2015-09-01'
        Parameters:
          Block: {Type: String, Default: 10.0.0.0/8}
          Users: {Type: CommaDelimitedList}
          Note: {Type: String}
          Key: {Type: String, NoEcho: true}
        Resources:
          Net: {Type: ALIYUN::ECS::VPC, Properties: {CidrBlock: !Ref Block, Strange: 1}}
        Outputs:
          About: {Value: [!Ref Users, !Ref Note]}
          VpcId: {Value: !Ref Net}
          Key: {Value: !Ref Key}
  Wall: {Type: ALIYUN::ECS::SecurityGroup, Properties: {VpcId: !GetAtt [Network, Outputs.VpcId]}}
Outputs:
  Key: {Value: !GetAtt [Network, Outputs.Key]}";

#[test]
fn an_inline_stack_becomes_a_module() {
    let outcome = in_folder(PARENT, &[]);
    let main = file(&outcome, "main.tf");
    assert_holds(&main, r#"module "network" { source = "./modules/network" block = "#);
    assert_holds(&main, r#""10.0.0.0/8""#);
    assert_holds(&main, r#"users = ["a", "b"] note = alicloud_vpc.first.id key = var.network_key"#);
    assert_holds(&main, "depends_on = [alicloud_vpc.first]");
    assert_holds(&main, "vpc_id = module.network.vpc_id");
    assert_holds(&main, "depends_on = [module.network]");
    assert_holds(&file(&outcome, "outputs.tf"), "value = module.network.key sensitive = true");
    assert_holds(&file(&outcome, "modules/network/main.tf"), "cidr_block = var.block");
    assert_eq!(outcome.report.resources[1].targets, ["module.network"]);
    assert_eq!(
        findings(&outcome, Severity::Loss),
        ["unmapped-property /Resources/Network/Properties/TemplateBody/Resources/Net/Properties/Strange"]
    );
}

#[test]
fn in_a_single_file_a_nested_stack_is_a_loss() {
    let outcome = in_one_file(PARENT, &Options::default());
    assert_eq!(outcome.report.resources[1].status, Status::Dropped);
    assert!(!outcome.text.unwrap().contains("module."));
}

fn calling(url: &str) -> String {
    format!(
        "Resources: {{Child: {{Type: ALIYUN::ROS::Stack, DeletionPolicy: Retain, Properties: {{TemplateURL: '{url}'}}}}}}"
    )
}

#[test]
fn a_file_is_found_from_the_template_that_names_it() {
    let leaf = "Resources: {Net: {Type: ALIYUN::ECS::VPC, Properties: {Strange: 1}}}";
    let outcome = in_folder(
        &calling("file://parts/a.yml"),
        &[("parts/a.yml", &calling("b.yml")), ("parts/b.yml", leaf)],
    );
    assert_holds(&file(&outcome, "modules/child/modules/child/main.tf"), "prevent_destroy = true");
    assert_eq!(
        findings(&outcome, Severity::Loss),
        ["unmapped-property /Resources/Child/Properties/TemplateURL"]
    );
    let loss = outcome.report.findings.iter().find(|finding| finding.severity == Severity::Loss).unwrap();
    assert_holds(&loss.message, "parts/a.yml:2: parts/b.yml:2: `Strange`");
    let trail: Vec<_> = loss.nested.iter().map(|at| (at.file.as_deref(), at.path.as_str())).collect();
    assert_eq!(
        trail,
        [
            (Some("parts/a.yml"), "/Resources/Child/Properties/TemplateURL"),
            (Some("parts/b.yml"), "/Resources/Net/Properties/Strange")
        ]
    );
    assert_eq!(loss.resource.as_deref(), Some("Child"));
}

/// The secret is too short to be masked by its text, so only its span can hide it.
const LEAF: &str = "\
Parameters:
  Pin: {Type: String, NoEcho: true, Lable: x, Default: q7z}
Resources:
  Net:
    Type: ALIYUN::ECS::VPC
    Properties: {Strange: 1}";

#[test]
fn a_finding_in_a_nested_template_quotes_that_template_without_its_secrets() {
    let as_text = format!(
        "Resources: {{Child: {{Type: ALIYUN::ROS::Stack, Properties: {{TemplateBody: {:?}}}}}}}",
        ros(LEAF)
    );
    for (parent, file) in [(calling("parts/b.yml"), "in/parts/b.yml"), (as_text, "in/t.yml (TemplateBody)")] {
        let outcome = in_folder(&parent, &[("parts/b.yml", LEAF)]);
        let shown: String =
            outcome.report.findings.iter().map(|found| found.render("in/t.yml", false)).collect();
        assert_holds(&shown, &format!("--> {file}:7:18"));
        assert_holds(&shown, "7 |     Properties: {Strange: 1}");
        assert_holds(&shown, "note: in the stack nested at in/t.yml:2:");
        assert_holds(&shown, "Lable: x, Default: ***");
        assert!(!shown.contains("q7z"), "{shown}");
    }
}

#[cfg(feature = "cli")]
#[test]
fn each_report_locates_a_finding_in_a_nested_file() {
    use std::fs;

    use serde_json::{Value, json};

    let root = tempfile::tempdir().unwrap();
    fs::create_dir_all(root.path().join("in/parts")).unwrap();
    fs::write(root.path().join("in/t.yml"), ros(&calling("parts/b.yml"))).unwrap();
    fs::write(root.path().join("in/parts/b.yml"), ros(LEAF)).unwrap();
    let report = |name: &str| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_stackshift"));
        command.args(["convert", "in/t.yml", "--to", "terraform", "--force", "-o", "out", "--report", name]);
        assert_eq!(command.current_dir(root.path()).output().unwrap().status.code(), Some(3));
        fs::read_to_string(root.path().join(name)).unwrap()
    };
    let the_loss = |name: &str, list: &str, code: &str| {
        let report: Value = serde_json::from_str(&report(name)).unwrap();
        let mut findings = report.pointer(list).unwrap().as_array().unwrap().iter();
        findings.find(|finding| finding[code] == "unmapped-property").unwrap().clone()
    };

    let finding = the_loss("r.json", "/files/0/findings", "code");
    assert_eq!(
        [&finding["line"], &finding["path"]],
        [&json!(2), &json!("/Resources/Child/Properties/TemplateURL")]
    );
    let nested = &finding["nested"][0];
    assert_eq!(json!([nested["file"], nested["line"], nested["column"]]), json!(["parts/b.yml", 7, 18]));
    assert_eq!(
        the_loss("r.sarif", "/runs/0/results", "ruleId")["locations"][0]["physicalLocation"],
        json!({"artifactLocation": {"uri": "in/parts/b.yml"}, "region": {"startLine": 7, "startColumn": 18}})
    );
    assert_holds(&report("r.md"), "Line 7 of `parts/b.yml`, in `Child` (unmapped-property): `Strange`");
}

#[test]
fn a_template_that_cannot_be_had_is_a_loss() {
    for url in ["../a.yml", "/a.yml", "oss://bucket/a.yml", "missing.yml", "broken.yml"] {
        let files = [("../a.yml", ""), ("/a.yml", ""), ("broken.yml", "Outputs: {A: {Value: !Ref Nothing}}")];
        let outcome = in_folder(&calling(url), &files);
        assert_eq!(findings(&outcome, Severity::Loss), ["unmapped-type /Resources/Child"], "{url}");
    }
    let endless = in_folder(&calling("a.yml"), &[("a.yml", &calling("a.yml"))]);
    assert_eq!((endless.report.status, endless.module.len()), (Status::Incomplete, 13 * 4 + 1));
}

fn with_code(keys: &str, code: &str) -> Outcome {
    let body = format!("{{{VERSION}, Transform: Aliyun::Terraform-v1.5, Workspace: {{main.tf: {code:?}}}}}");
    let sections = format!(
        "
Resources:
  First: {{Type: ALIYUN::ECS::VPC}}
  Code: {{Type: ALIYUN::ROS::Stack, {keys}, Properties: {{Parameters: {{Zones: '[\"a\"]'}}, TemplateBody: {body}}}}}
Outputs: {{Id: {{Value: !GetAtt [Code, Outputs.Id]}}}}"
    );
    in_folder(&sections, &[])
}

#[test]
fn nested_terraform_code_keeps_its_names() {
    let code = "variable \"Zones\" { type = list(string) }\noutput \"Id\" { value = 1 }\n";
    let outcome = with_code("DependsOn: First", code);
    assert_holds(&file(&outcome, "main.tf"), r#"Zones = ["a"] depends_on = [alicloud_vpc.first]"#);
    assert_holds(&file(&outcome, "outputs.tf"), "module.code.Id");
    assert_eq!(findings(&outcome, Severity::Loss), [""; 0]);

    let code = format!("{code}provider \"alicloud\" {{ region = \"r\" }}");
    let waiting = with_code("DependsOn: First", &code);
    assert_eq!(findings(&waiting, Severity::Loss), ["unmapped-key /Resources/Code/DependsOn"]);
    assert!(!file(&waiting, "main.tf").contains("depends_on"));
    assert_eq!(with_code("Count: 2", &code).report.resources[1].status, Status::Dropped);
}

const WORKSPACE: &str = r#"
Transform: Aliyun::Terraform-v1.5
Parameters: {size: {Type: Number, Default: '20'}}
Workspace:
  .metadata: '{}'
  main.tf: resource "alicloud_vpc" "net" {}
  variables.tf: variable "size" { type = number }
  scripts/run.sh: 'true'"#;

#[test]
fn a_terraform_type_template_is_unpacked() {
    let outcome = in_folder(WORKSPACE, &[]);
    assert_eq!(file(&outcome, "main.tf"), r#"resource "alicloud_vpc" "net" {}"#);
    assert_eq!(file(&outcome, "scripts/run.sh"), "true");
    assert_eq!(file(&outcome, "stackshift.auto.tfvars.json"), r#"{ "size": 20 }"#);
    assert_holds(&file(&outcome, "stackshift_versions.tf"), "aliyun/alicloud");
    assert_eq!((outcome.module.len(), outcome.report.status), (5, Status::Approximate));

    let single = in_one_file(WORKSPACE, &Options::default());
    assert_eq!(
        findings(&single, Severity::Loss),
        ["unsupported-feature ", "unsupported-feature /Workspace/scripts~1run.sh"]
    );
    assert_holds(&single.text.unwrap(), "\"net\" {}\n\nvariable");
}

#[test]
fn a_workspace_with_an_unsafe_or_broken_file_gives_nothing() {
    let deep = format!("deep.tf: a = {}", "(".repeat(2000));
    let names = [
        "../x.tf: ''",
        "/x.tf: ''",
        ".git/config: ''",
        "terraform.tfstate: ''",
        "MAIN.tf: ''",
        "scripts: ''",
        "main.tf/x: ''",
    ];
    for entry in names.into_iter().chain(["x.tf: a {", "x.tf: [1]", &deep]) {
        let outcome = in_folder(&format!("{WORKSPACE}\n  {entry}"), &[]);
        assert_eq!((outcome.report.status, outcome.module.len()), (Status::Failed, 0), "{entry}");
    }
}

#[cfg(all(unix, feature = "cli"))]
#[test]
fn no_link_leads_out_of_the_input_or_output_folder() {
    use std::fs;
    use std::os::unix::fs::symlink;

    let root = tempfile::tempdir().unwrap();
    let at = |path: &str| root.path().join(path);
    let convert = |output: &str| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_stackshift"));
        command.args(["convert", "in/t.yml", "--to", "terraform", "--force", "-o", output]);
        command.current_dir(root.path()).output().unwrap().status.code()
    };
    ["in", "out", "elsewhere"].into_iter().for_each(|folder| fs::create_dir(at(folder)).unwrap());
    fs::write(at("in/t.yml"), ros(WORKSPACE)).unwrap();
    symlink(at("elsewhere"), at("out/scripts")).unwrap();
    assert_eq!(convert("out"), Some(1));
    assert_eq!(fs::read_dir(at("elsewhere")).unwrap().count(), 0);
    assert_eq!((convert("fresh"), at("fresh/scripts/run.sh").exists()), (Some(0), true));

    fs::write(at("in/t.yml"), ros(&calling("a.yml"))).unwrap();
    fs::write(at("elsewhere/a.yml"), ros("")).unwrap();
    symlink(at("elsewhere/a.yml"), at("in/a.yml")).unwrap();
    assert_eq!(convert("linked"), Some(3));
    fs::rename(at("elsewhere/a.yml"), at("in/a.yml")).unwrap();
    assert_eq!((convert("plain"), at("plain/modules/child/main.tf").exists()), (Some(0), true));
}

#[test]
fn what_nothing_reads_can_stay_in_ros() {
    let sections = "
Parameters: {Token: {Type: String, NoEcho: true}}
Resources:
  Net: {Type: ALIYUN::ECS::VPC}
  Unread: {Type: MODULE::ACS::OOS::ExecuteAPI, Version: v2, Count: 2, Properties: {Ids: [!Ref Net], Token: !Ref Token}}
  Read: {Type: MODULE::ACS::CS::Provision}
Outputs: {Id: {Value: !Ref Read}}";
    let mut options = Options::default();
    assert_eq!(in_one_file(sections, &options).report.resources[1].status, Status::Dropped);

    options.keep_in_ros = true;
    let outcome = in_one_file(sections, &options);
    let statuses: Vec<_> = outcome.report.resources.iter().map(|resource| resource.status).collect();
    assert_eq!(statuses[1..], [Status::Approximate, Status::Dropped]);
    let main = file(&outcome, "main.tf").replace(',', "");
    assert_holds(&main, r#"stack_name = "kept-Unread-${local.stack_id}-${count.index}""#);
    assert_holds(&main, r#"Type = "MODULE::ACS::OOS::ExecuteAPI" Version = "v2""#);
    assert_holds(&main, r#"Ids = [alicloud_vpc.net.id] Token = { Ref = "Secret1" }"#);
    assert_holds(&main, r#"parameters { parameter_key = "Secret1" parameter_value = var.token }"#);
}

const AOS_PARENT: &str = include_str!("../fixtures/tosca/nested/parent.yml");
const AOS_CHILD: &str = include_str!("../fixtures/tosca/nested/site.yml");

fn with_aos_child(parent: &str, child: &str, options: &Options) -> Outcome {
    let read = |path: &str| (path == "site.yml").then(|| child.into()).ok_or(format!("no {path}"));
    stackshift::convert_to_folder(parent.as_bytes(), options, &read)
}

fn dropped_because(outcome: &Outcome) -> Vec<&str> {
    let findings = outcome.report.findings.iter().filter(|finding| finding.code == "unmapped-type");
    findings.map(|finding| finding.message.as_str()).collect()
}

#[test]
fn an_aos_stack_is_given_its_cluster_by_its_parent() {
    let outcome = with_aos_child(AOS_PARENT, AOS_CHILD, &Options::default());
    assert!(findings(&outcome, Severity::Loss).is_empty(), "{:#?}", outcome.report.findings);
    let files = outcome.module.iter().filter(|(name, _)| !name.starts_with("modules/preview/"));
    let text: Vec<_> = files.map(|(name, text)| format!("---- {name}\n{text}")).collect();
    insta::with_settings!({snapshot_path => "../fixtures/tosca/nested/snapshots", prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!("parent", text.join("\n"));
    });
}

#[test]
fn an_aos_stack_without_its_template_says_which_file_it_needs() {
    let mut options = Options::default();
    for (id, reason) in [
        ("0a-1b", "its template is stored in AOS; save it beside the input as 0a-1b.yaml"),
        ("../site", "its `templateId` cannot name a file beside the input"),
    ] {
        options.set_parameter("site-template", id);
        let outcome = with_aos_child(AOS_PARENT, AOS_CHILD, &options);
        assert_eq!(dropped_because(&outcome), [format!("`site` is dropped: {reason}")]);
    }
}

#[test]
fn a_module_that_names_its_own_cluster_cannot_be_skipped() {
    let child = AOS_CHILD.replace("name: site", "name: site\n      clusterId: c-1");
    let outcome = with_aos_child(AOS_PARENT, &child, &Options::default());
    let [reason] = dropped_because(&outcome)[..] else { panic!("{:#?}", outcome.report.findings) };
    assert_holds(reason, "`site` is dropped: its Terraform code configures a provider");
    assert_holds(&file(&outcome, "modules/preview/main.tf"), r#"provider "kubernetes" { host ="#);
}

#[test]
fn rfs_allows_three_levels_of_modules() {
    let endless = "
tosca_definitions_version: huaweicloud_tosca_version_1_0
node_templates: {next: {type: HuaweiCloud.AOS.Stack, properties: {templateId: site}}}";
    let mut options = Options::default();
    options.rfs = true;
    let outcome = with_aos_child(endless, endless, &options);
    let deepest = outcome.module.iter().map(|(name, _)| name.matches("modules/").count()).max();
    assert_eq!(deepest, Some(3));
}
