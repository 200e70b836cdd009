//! The source map and the listing, through the library.

use std::collections::BTreeMap;
use std::fs;

use stackshift::{Cloud, LinkKind, ListedFile, Options, Region, Report, RootModule, Target};

const TARGETS: [(Target, Option<Cloud>); 6] = [
    (Target::Terraform, Some(Cloud::Alibaba)),
    (Target::Terraform, Some(Cloud::Huawei)),
    (Target::Terraform, Some(Cloud::Baidu)),
    (Target::Ros, None),
    (Target::Tosca, None),
    (Target::Cos, None),
];
const NETWORK: &str =
    "Resources:\n  Net:\n    Type: ALIYUN::ECS::VPC\n    Properties: {CidrBlock: 10.0.0.0/16}\n";
const SERVER: &str = "\
ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Block:
    Type: String
    Default: 10.0.0.0/16
Resources:
  # The network.
  Net:
    Type: ALIYUN::ECS::VPC
    Properties:
      Colour: red
      VpcName:
        Fn::Join: ['-', [net, !Ref Block]]
      CidrBlock: !Ref Block
  Web:
    Type: ALIYUN::ECS::Instance
    Properties:
      InstanceType: ecs.g6.large
      ImageId: ubuntu_22_04
      UserData: |
        #!/bin/sh
        echo 1
        echo 2
        echo 3
        echo 4
Outputs:
  Network:
    Value: !Ref Net
";

fn options(cloud: Option<Cloud>) -> Options {
    let mut options = Options::default();
    (options.source_map, options.listing, options.cloud) = (true, true, cloud);
    options
}

fn in_folder(template: &str, others: &[(&str, &str)]) -> Report {
    let read = |name: &str| {
        others
            .iter()
            .find(|(own, _)| *own == name)
            .map(|(_, text)| text.as_bytes().to_vec())
            .ok_or(String::new())
    };
    stackshift::convert_to_folder(template.as_bytes(), &options(None), &read).report
}

fn lines<'r>(files: &'r [ListedFile], region: &Region) -> Vec<&'r str> {
    let file = files.iter().find(|listed| listed.file == region.file).unwrap_or_else(|| panic!("{region:?}"));
    file.text.lines().collect::<Vec<_>>()[region.line - 1..region.end_line].to_vec()
}

/// The file, the first line and the length of what each link leads to that starts at `source`.
fn counterparts(report: &Report, source: &str) -> Vec<String> {
    let links = report
        .source_map
        .iter()
        .filter(|link| lines(&report.listing.sources, &link.source)[0].contains(source));
    let describe = |result: &Region| {
        let lines = lines(&report.listing.results, result);
        let first = lines[0].split_whitespace().collect::<Vec<_>>().join(" ");
        format!("{}: {first} ({})", result.file.as_deref().unwrap_or("-"), lines.len())
    };
    links.map(|link| describe(&link.result)).collect()
}

fn everything(report: &Report) -> String {
    report.listing.sources.iter().chain(&report.listing.results).map(|file| file.text.as_str()).collect()
}

#[test]
fn declarations_and_values_lead_to_their_terraform() {
    let report = in_folder(SERVER, &[]);
    assert_eq!(counterparts(&report, " Net:"), [r#"main.tf: resource "alicloud_vpc" "net" { (4)"#]);
    assert_eq!(counterparts(&report, "CidrBlock"), ["main.tf: cidr_block = var.block (1)"]);
    assert_eq!(counterparts(&report, "VpcName"), [r#"main.tf: vpc_name = "net-${var.block}" (1)"#]);
    assert_eq!(counterparts(&report, "Default"), [r#"variables.tf: default = "10.0.0.0/16" (1)"#]);
    assert_eq!(counterparts(&report, "Value:"), ["outputs.tf: value = alicloud_vpc.net.id (1)"]);
    assert_eq!(counterparts(&report, "UserData")[0], "files/web.sh: #!/bin/sh (5)");
    assert_eq!(counterparts(&report, "Colour"), [""; 0]);
    let web = &report.listing.resources["Web"];
    assert_eq!((web.line, web.end_line), (15, 25));
}

#[test]
fn a_template_is_mapped_in_both_formats() {
    let convert = |format| {
        let mut options = options(None);
        options.format = Some(format);
        stackshift::convert(SERVER.as_bytes(), Target::Ros, &options).report
    };
    assert_eq!(counterparts(&convert(stackshift::Format::Yaml), "UserData"), ["-: UserData: | (6)"]);
    assert_eq!(counterparts(&convert(stackshift::Format::Json), "CidrBlock"), [r#"-: "CidrBlock": { (3)"#]);
}

#[test]
fn a_nested_template_leads_to_its_module() {
    let parent = "Resources:\n  Site: {Type: 'ALIYUN::ROS::Stack', Properties: {TemplateURL: site.yml}}\n";
    let report = in_folder(parent, &[("site.yml", SERVER)]);
    assert_eq!(counterparts(&report, "CidrBlock"), ["modules/site/main.tf: cidr_block = var.block (1)"]);
    assert_eq!(report.listing.sources[1].file.as_deref(), Some("site.yml"));

    let text: String = SERVER.lines().map(|line| format!("        {line}\n")).collect();
    let parent = format!(
        "Resources:\n  Site:\n    Type: ALIYUN::ROS::Stack\n    Properties:\n      TemplateBody: |\n{text}"
    );
    let report = in_folder(&parent, &[]);
    assert_eq!(report.listing.sources.len(), 1);
    assert!(
        counterparts(&report, "TemplateBody")
            .contains(&"modules/site/main.tf: cidr_block = var.block (1)".into())
    );
}

#[test]
fn the_modules_of_terraform_lead_to_those_of_the_result() {
    let files = BTreeMap::from([
        ("main.tf".to_owned(), "module \"net\" {\n  source = \"./net\"\n}\n"),
        (
            "net/vpc.tf".to_owned(),
            "resource \"alicloud_vpc\" \"main\" {\n  cidr_block = \"10.0.0.0/16\"\n}\n",
        ),
    ]);
    let report = RootModule::new(&files).convert_to_folder(&options(Some(Cloud::Huawei))).report;
    assert_eq!(counterparts(&report, "cidr_block"), [r#"modules/net/main.tf: cidr = "10.0.0.0/16" (1)"#]);
}

#[test]
fn a_remainder_is_mapped_beside_its_template() {
    let mut options = options(None);
    options.remainder = true;
    let template =
        format!("{NETWORK}  Key: {{Type: 'ALIYUN::KMS::Key', Properties: {{Description: data}}}}\n");
    let report = stackshift::convert(template.as_bytes(), Target::Tosca, &options).report;
    assert_eq!(counterparts(&report, "CidrBlock"), ["-: cidr: 10.0.0.0/16 (1)"]);
    assert!(
        counterparts(&report, "Key:").contains(&r#"remainder/main.tf: key_description = "data" (1)"#.into())
    );
}

#[test]
fn every_link_of_the_fixtures_covers_one_whole_entry() {
    let indentation = |line: &str| line.len() - line.trim_start().len();
    let mut checked = 0;
    for fixture in [
        "ros/three-tier.yml",
        "ros/language.yml",
        "ros/holes.yml",
        "tosca/web-server.yml",
        "cos/workers.json",
    ] {
        for (to, cloud) in TARGETS {
            let template = fs::read(format!("{}/fixtures/{fixture}", env!("CARGO_MANIFEST_DIR"))).unwrap();
            let report = stackshift::convert(&template, to, &options(cloud)).report;
            for link in &report.source_map {
                let own = lines(&report.listing.results, &link.result);
                let is_start =
                    own[0].contains([':', '=', '{']) && !own[0].trim_start().starts_with(['#', '}', '-']);
                let is_inside = |line: &&str| line.is_empty() || indentation(line) > indentation(own[0]);
                let inner = own.get(1..own.len() - 1).unwrap_or_default();
                let is_closed = match (to, link.kind) {
                    (Target::Terraform, LinkKind::Declaration) if indentation(own[0]) == 0 => {
                        own[own.len() - 1].ends_with('}')
                    }
                    _ => true,
                };
                let has_heredoc = own.iter().any(|line| line.contains("<<"));
                assert!(
                    is_start && is_closed && (has_heredoc || inner.iter().all(is_inside)),
                    "{fixture} to {to}: {own:#?}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 1000, "{checked}");
}

#[test]
fn no_spelling_of_a_secret_is_listed() {
    let template = r##"
ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Quoted: {Type: String, NoEcho: true, Default: "#it's ${hidden}"}
  Pem:
    Type: String
    NoEcho: true
    Default: |
      first-line-hidden
      second-line-hidden
  Pin:
    Type: String
    NoEcho: true
    Default: xyz
Resources:
  Web:
    Type: ALIYUN::ECS::Instance
    Properties:
      InstanceType: ecs.g6.large
      ImageId: ubuntu_22_04
      Password:
        Literal-hidden-1
      UserData: !Sub |
        echo Literal-hidden-1 ${Quoted} ${Pem} ${Pin}
        export DB_PASSWORD=script-hidden
        export APP_PASSWORD=${Pin}
"##;
    for (to, cloud) in TARGETS {
        let report = stackshift::convert(template.as_bytes(), to, &options(cloud)).report;
        let listed = everything(&report);
        assert!(
            report.listing.results.len() == 1 && !listed.contains("hidden") && !listed.contains("xyz"),
            "{listed}"
        );
        assert!(
            listed.contains("InstanceType: ecs.g6.large") && listed.contains("APP_PASSWORD=${Pin}"),
            "{listed}"
        );
    }
    let broken = everything(&stackshift::check(format!("{template}  [").as_bytes(), &options(None)));
    assert!(broken.contains("Resources:") && !broken.contains("hidden"), "{broken}");
}

#[test]
fn credentials_of_terraform_are_not_listed() {
    let code = r#"
terraform {
  backend "oss" {
    bucket = "hidden-bucket"
    assume_role {
      role_arn = "hidden-role"
    }
  }
}
provider "alicloud" {
  # access_key = "hidden-old-id"
  access_key = "hidden-id"
  secret_key = var.key
  region     = "cn-hangzhou"
}
provider "vault" {
  token = "hidden-token"
}
variable "key" {}
variable "old_password" {
  default = "hidden-unused"
}
variable "unused" {
  sensitive = true
}
locals {
  private_key = <<-EOT
    hidden-pem
  EOT
}
variable "word" {
  sensitive = true
  default   = <<-EOT
    a: hidden-line
  EOT
}
resource "alicloud_vpc" "main" {
  cidr_block  = "10.0.0.0/16"
  description = var.word
}
"#;
    let files = BTreeMap::from([
        ("main.tf".to_owned(), code),
        ("terraform.tfvars".to_owned(), "key = \"hidden-key\"\nother = \"hidden\"\nunused = \"hidden\"\n"),
    ]);
    for (to, cloud) in TARGETS {
        let listed = everything(&RootModule::new(&files).convert(to, &options(cloud)).report);
        assert!(!listed.contains("hidden") && listed.contains("10.0.0.0/16"), "{listed}");
    }
}

#[test]
fn a_secret_of_code_within_a_template_is_not_listed() {
    let template = r#"
ROSTemplateFormatVersion: '2015-09-01'
Transform: Aliyun::Terraform-v1.5
Workspace:
  main.tf: |
    variable "used" {
      sensitive = true
      default   = "hidden-used"
    }
    variable "old_password" {
      default = "hidden-unused"
    }
    resource "alicloud_vpc" "main" {
      cidr_block  = "10.0.0.0/16"
      description = var.used
    }
"#;
    for (to, cloud) in TARGETS {
        let listed = everything(&stackshift::convert(template.as_bytes(), to, &options(cloud)).report);
        assert!(!listed.contains("hidden") && listed.contains("10.0.0.0/16"), "{to}: {listed}");
    }
}
