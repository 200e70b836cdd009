use serde_json::json;
use stackshift::Cloud;

use super::{Project, assert_loses, code, losses, options, text};

const NETWORK: &str = r#"
variable "cidr" { type = string }
resource "alicloud_vpc" "this" { cidr_block = var.cidr }
output "id" { value = alicloud_vpc.this.id }"#;

fn calling(source: &str) -> Project {
    code(&format!(
        r#"
        module "net" {{
          source = "{source}"
          cidr   = "10.1.0.0/16"
        }}
        resource "alicloud_security_group" "web" {{ vpc_id = module.net.id }}"#
    ))
}

#[test]
fn a_module_is_found_below_beside_and_where_terraform_init_puts_it() {
    let manifest =
        r#"{"Modules": [{"Key": "", "Dir": "."}, {"Key": "net", "Dir": ".terraform/modules/net"}]}"#;
    for project in [
        calling("./net").with("net/main.tf", NETWORK),
        calling("../shared/net").with("../shared/net/main.tf", NETWORK),
        calling("example/vpc/alicloud")
            .with(".terraform/modules/modules.json", manifest)
            .with(".terraform/modules/net/main.tf", NETWORK),
    ] {
        let vpc = &project.evaluated(&[])["resources"]["module.net.alicloud_vpc.this"];
        assert_eq!(vpc["properties"], json!({"cidr_block": "10.1.0.0/16"}));
        let report = project.to(Cloud::Baidu).report;
        assert!(
            report
                .resources
                .iter()
                .any(|one| one.name == "module.net.alicloud_vpc.this" && !one.targets.is_empty())
        );
    }
}

#[test]
fn a_module_that_is_not_there_is_a_loss_and_its_output_an_input() {
    let outcome = calling("example/vpc/alicloud").to(Cloud::Alibaba);
    assert_loses(&outcome.report, "run `terraform init`");
    assert!(text(&outcome).contains("vpc_id = var."), "{}", text(&outcome));
}

#[test]
fn a_module_stays_a_module_in_a_folder() {
    let outcome =
        calling("./net").with("net/main.tf", NETWORK).root().convert_to_folder(&options(Cloud::Baidu));
    let result = Project(outcome.module.into_iter().collect());
    assert!(result.0["modules/net/main.tf"].contains("resource \"baiducloud_vpc\" \"this\""));
    let group = &result.evaluated(&[])["resources"]["baiducloud_security_group.web"];
    assert!(group["properties"]["vpc_id"].to_string().contains("module.net.baiducloud_vpc.this"), "{group}");
}

#[test]
fn a_module_is_switched_by_its_count_and_repeated_by_its_keys() {
    let project = code(
        r#"
        variable "spare" { default = false }
        module "spare" {
          source = "./net"
          count  = var.spare ? 1 : 0
          cidr   = "10.9.0.0/16"
        }
        module "each" {
          source   = "./net"
          for_each = { a = 1, b = 2 }
          cidr     = "10.${each.value}.0.0/16"
        }"#,
    )
    .with("net/main.tf", NETWORK);
    let outcome = project.to(Cloud::Huawei);
    assert_eq!(losses(&outcome.report), [""; 0]);
    for (spare, ranges) in [
        ("false", &["10.1.0.0/16", "10.2.0.0/16"][..]),
        ("true", &["10.9.0.0/16", "10.1.0.0/16", "10.2.0.0/16"]),
    ] {
        let deployed = code(&text(&outcome)).evaluated(&[("spare", spare)]);
        let found: Vec<_> = deployed["resources"]
            .as_object()
            .unwrap()
            .values()
            .map(|one| &one["properties"]["cidr"])
            .collect();
        assert_eq!(found, ranges);
    }
}

#[test]
fn a_call_must_fit_its_module() {
    let call = |arguments: &str| {
        code(&format!("module \"net\" {{\n source = \"./net\"\n{arguments}}}")).with("net/main.tf", NETWORK)
    };
    assert!(call("").refusal().message.contains("needs a value for `cidr`"));
    assert!(call(" cidr = \"a\"\n cdir = 1\n").refusal().message.contains("no variable `cdir`"));
}

#[test]
fn the_heading_of_a_module_that_is_called_twice_is_written_once() {
    let call = |name| format!("module \"{name}\" {{\n source = \"./net\"\n cidr = \"10.1.0.0/16\"\n}}\n");
    let module = format!("# Shared by all teams\nlocals {{\n unused = 1\n}}\n{NETWORK}");
    let result = text(&code(&(call("a") + &call("b"))).with("net/main.tf", &module).to(Cloud::Huawei));
    assert_eq!(result.matches("Shared by all teams").count(), 1, "{result}");
}
