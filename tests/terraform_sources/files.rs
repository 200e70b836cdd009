use serde_json::json;
use stackshift::{Cloud, Options, Target};

use super::{VPC, assert_loses, code, text};

#[test]
fn a_file_is_read_relative_to_its_module_and_a_template_keeps_its_inputs() {
    let child = r#"
        variable "name" {}
        output "plain" { value = file("${path.module}/note.txt") }
        output "filled" { value = templatefile("${path.module}/boot.tftpl", { name = var.name, ports = [80, 443] }) }"#;
    let root = r#"
        variable "name" { default = "a" }
        module "child" {
          source = "./child"
          name   = var.name
        }
        output "all" { value = [module.child.plain, module.child.filled] }"#;
    let project = code(root)
        .with("child/main.tf", child)
        .with("child/note.txt", "${kept}\r\n")
        .with("child/boot.tftpl", "${name}%{ for port in ports }:${port}%{ endfor }");
    let result = code(&text(&project.to(Cloud::Huawei)));
    assert_eq!(result.evaluated(&[("name", "b")])["outputs"]["all"], json!(["${kept}\r\n", "b:80:443"]));
}

#[test]
fn hidden_files_state_and_absolute_paths_are_never_read_into_a_result() {
    for path in [".env", "keys/../.ssh/id_rsa", "terraform.tfstate", "/etc/passwd", "~/.ssh/id_rsa"] {
        let project = code(&format!("output \"text\" {{ value = file(\"{path}\") }}"));
        let outcome = project.with(path.trim_start_matches("keys/../"), "private words").to(Cloud::Huawei);
        assert!(!text(&outcome).contains("private words"), "{path}");
        assert_loses(&outcome.report, "is not read");
    }
}

#[test]
fn a_missing_file_is_a_loss_unless_the_code_expects_that() {
    assert_loses(
        &code("output \"a\" { value = file(\"gone\") }").to(Cloud::Huawei).report,
        "cannot read gone",
    );
    let project = code("output \"a\" { value = [fileexists(\"gone\"), try(file(\"gone\"), \"none\")] }");
    assert_eq!(project.outputs()["a"], json!([false, "none"]));
}

#[test]
fn a_ros_template_that_wraps_terraform_is_read_on_its_way_to_another_cloud() {
    let code = VPC.replace("\"10.0.0.0/16\"", "var.cidr") + "variable \"cidr\" {}";
    let template = json!({
        "ROSTemplateFormatVersion": "2015-09-01", "Transform": "Aliyun::Terraform-v1.5",
        "Parameters": {"cidr": {"Type": "String", "Default": "10.7.0.0/16"}}, "Workspace": {"main.tf": code},
    });
    let result = text(&stackshift::convert(
        template.to_string().as_bytes(),
        Target::Terraform,
        &super::options(Cloud::Huawei),
    ));
    let deployed = super::code(&result).evaluated(&[]);
    assert_eq!(deployed["resources"]["huaweicloud_vpc.main"]["properties"]["cidr"], "10.7.0.0/16");
}

#[test]
fn what_ros_lacks_goes_to_a_remainder() {
    let project = code(&format!(
        "{VPC}resource \"alicloud_vpc_ipv4_gateway\" \"out\" {{ vpc_id = alicloud_vpc.main.id }}\nresource \"tls_private_key\" \"key\" {{ algorithm = \"RSA\" }}\nresource \"alicloud_vpc_gateway_endpoint\" \"oss\" {{\n vpc_id = alicloud_vpc.main.id\n service_name = \"oss\"\n}}"
    ));
    let mut options = Options::default();
    options.remainder = true;
    let outcome = project.root().convert(Target::Ros, &options);
    assert!(text(&outcome).contains("ALIYUN::ECS::VPC"));
    assert!(outcome.report.resources.iter().all(|one| !one.targets.is_empty()), "{:#?}", outcome.report);
    assert!(outcome.remainder.iter().any(|(_, code)| code.contains("resource \"tls_private_key\" \"key\"")));
}

#[test]
fn a_block_that_stands_for_several_resources_goes_whole_to_one_part() {
    let rules = r#"
variable "direction" { default = "ingress" }
resource "alicloud_security_group" "web" { vpc_id = alicloud_vpc.main.id }
resource "alicloud_security_group_rule" "ssh" {
  security_group_id = alicloud_security_group.web.id
  type              = var.direction
  ip_protocol       = "tcp"
  port_range        = "22/22"
  cidr_ip           = "10.0.0.0/8"
}"#;
    let mut options = Options::default();
    options.remainder = true;
    let outcome = code(&format!("{VPC}{rules}")).root().convert(Target::Cos, &options);
    let rule = outcome.report.resources.iter().find(|one| one.name.ends_with(".ssh")).unwrap();
    assert_eq!(
        rule.targets,
        ["ingress", "egress"].map(|case| format!("baiducloud_security_group_rule.ssh_{case}"))
    );
}

#[test]
fn a_template_holds_only_the_rows_of_a_table_that_are_read() {
    let project = code(
        r#"
variable "copies" { default = 2 }
locals { blocks = { a = "10.1.0.0/16", b = "10.2.0.0/16", unread = "10.3.0.0/16" } }
resource "alicloud_vpc" "main" {
  count      = var.copies
  cidr_block = local.blocks[["a", "b"][count.index]]
}"#,
    );
    let template = text(&project.root().convert(Target::Ros, &Options::default()));
    assert!(template.contains("10.1.0.0/16") && template.contains("10.2.0.0/16"), "{template}");
    assert!(!template.contains("10.3.0.0/16"), "{template}");
}
