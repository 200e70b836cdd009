use serde_json::json;
use stackshift::{Cloud, Options, Target};

use super::{VPC, code, text};

#[test]
fn count_for_each_and_dynamic_blocks_expand() {
    let project = code(
        r#"
        variable "subnets" { default = { b = 2, a = 1 } }
        variable "copies" { default = 2 }
        resource "alicloud_vpc" "main" { count = var.copies }
        resource "alicloud_vswitch" "each" {
          for_each   = var.subnets
          cidr_block = cidrsubnet("10.0.0.0/16", 8, each.value)
          vpc_id     = alicloud_vpc.main[1].id
        }
        resource "alicloud_instance" "web" {
          dynamic "data_disks" {
            for_each = [20, 30]
            iterator = disk
            content { size = disk.value + disk.key }
          }
        }
        output "ranges" { value = { for key, one in alicloud_vswitch.each : key => one.id } }
        output "networks" { value = length(alicloud_vpc.main.*.id) }"#,
    );
    let deployed = project.evaluated(&[("copies", "3")]);
    let resources = &deployed["resources"];
    assert_eq!(resources["alicloud_vswitch.each[1]"]["properties"]["cidr_block"], "10.0.2.0/24");
    assert_eq!(
        resources["alicloud_instance.web"]["properties"]["data_disks"],
        json!([{"size": 20}, {"size": 31}])
    );
    assert_eq!(deployed["outputs"]["networks"], 3);
    assert_eq!(deployed["outputs"]["ranges"].as_object().unwrap().keys().collect::<Vec<_>>(), ["a", "b"]);
}

#[test]
fn json_syntax_means_the_same_as_native_syntax() {
    let json = r#"{"//": "a comment", "variable": {"n": {"type": "list(number)", "default": [1, 2]}},
        "locals": {"twice": "${[for n in var.n : n * 2]}"},
        "output": {"text": {"value": "n=${local.twice[1]}"}, "list": {"value": "${local.twice}"}}}"#;
    assert_eq!(code("").with("more.tf.json", json).outputs(), json!({"text": "n=4", "list": [2, 4]}));
}

#[test]
fn values_come_from_files_in_the_order_of_terraform_and_then_from_the_user() {
    let declared: String = ["a", "b", "c", "d"]
        .map(|name| format!("variable \"{name}\" {{ default = \"default\" }}\noutput \"{name}\" {{ value = var.{name} }}\n"))
        .concat();
    let project = code(&declared)
        .with("terraform.tfvars", "b = \"plain\"\nc = \"plain\"\nd = \"plain\"")
        .with("a.auto.tfvars.json", r#"{"c": "auto", "d": "auto"}"#)
        .with("prod.tfvars", "a = \"not loaded\"");
    assert_eq!(
        project.evaluated(&[("d", "given")])["outputs"],
        json!({"a": "default", "b": "plain", "c": "auto", "d": "given"})
    );
}

#[test]
fn an_override_file_replaces_arguments_and_whole_kinds_of_blocks() {
    let base = "resource \"alicloud_instance\" \"web\" {\n image_id = \"a\"\n host_name = \"web\"\n data_disks { size = 20 }\n data_disks { size = 30 }\n}";
    let over = "resource \"alicloud_instance\" \"web\" {\n image_id = \"b\"\n data_disks { size = 40 }\n}";
    let deployed = code(base).with("a_override.tf", over).evaluated(&[]);
    assert_eq!(
        deployed["resources"]["alicloud_instance.web"]["properties"],
        json!({"host_name": "web", "image_id": "b", "data_disks": [{"size": 40}]})
    );
}

#[test]
fn what_terraform_accepts_and_the_parser_does_not_is_read() {
    let project = code(
        "\u{feff}output \"repeated\" { value = { a = 1, a = 2 } }\n\
         output \"not\" {\n  value = (!\n  true)\n}\n\
         output \"choice\" {\n  value = { for n in [1] : \"k\" => n > 0\n    ? \"yes\"\n    : \"no\" }\n}\n",
    );
    assert_eq!(project.outputs(), json!({"repeated": {"a": 2}, "not": false, "choice": {"k": "yes"}}));
}

#[test]
fn older_spellings_are_read() {
    let project = code(
        r#"
        variable "zones" {
          type    = "list"
          default = ["a", "b"]
        }
        data "template_file" "greeting" {
          template = "hello $${name}"
          vars     = { name = "${var.zones.1}" }
        }
        output "text" { value = "${data.template_file.greeting.rendered}" }
        output "map" { value = "${map("k", element(list("x", "y"), 3))}" }"#,
    );
    assert_eq!(project.outputs(), json!({"text": "hello b", "map": {"k": "y"}}));
}

#[test]
fn a_validation_refuses_a_value_and_stays_in_the_result() {
    let project = code(
        r#"
        variable "size" {
          type    = number
          default = 2
          validation {
            condition     = var.size >= 1 && var.size <= 4
            error_message = "One to four."
          }
        }
        output "size" { value = var.size }"#,
    );
    let mut options = Options::default();
    options.set_parameter("size", "9");
    let refused = project.root().evaluate(&options);
    assert!(
        refused.text.is_none()
            && refused.report.findings.iter().any(|found| found.message.contains("One to four."))
    );
    assert!(text(&project.to(Cloud::Huawei)).contains("One to four."));
    let template = text(&project.root().convert(Target::Ros, &Options::default()));
    assert!(template.contains("MinValue: 1") && template.contains("MaxValue: 4"), "{template}");
}

#[test]
fn a_function_that_only_terraform_has_passes_through_or_is_a_hole() {
    let project = code("variable \"name\" { type = string }\noutput \"digest\" { value = sha256(var.name) }");
    assert!(text(&project.to(Cloud::Huawei)).contains("sha256(var.name)"));
    super::assert_loses(&project.root().convert(Target::Ros, &Options::default()).report, "sha256");
}

#[test]
fn a_null_member_stays_null_in_ros() {
    let project = code(
        r#"
        variable "server" {
          type    = object({ size = optional(number, 2) })
          default = { size = 4 }
        }
        output "size" { value = var.server.size }"#,
    );
    let mut options = Options::default();
    options.set_parameter("server", "{}");
    let template = text(&project.root().convert(Target::Ros, &Options::default()));
    assert!(text(&stackshift::evaluate(template.as_bytes(), &options)).contains("\"size\": 2"), "{template}");
}

#[test]
fn a_mistake_is_an_error_at_its_file_and_line() {
    for (mistake, code_name, line, cause) in [
        ("output \"a\" {\n  value = var.nmae\n}", "undefined-name", 2, "`var.nmae`"),
        ("\nlocals {\n  a = lenght([])\n}", "unknown-function", 3, "`lenght`"),
        ("locals {\n  a = upper()\n}", "wrong-arguments", 2, "`upper`"),
        ("locals {\n  a = local.a\n}", "cycle", 2, "depends on itself"),
        ("\n\nresourse \"a\" \"b\" {}", "malformed", 3, "`resourse`"),
        (VPC, "duplicate-name", 1, "declared twice"),
        ("locals {\n  a = [1,\n}", "syntax", 3, ""),
    ] {
        let error = code(VPC).with("more.tf", mistake).refusal();
        assert_eq!(
            (error.code, error.file.as_deref(), error.line),
            (code_name, Some("more.tf"), line),
            "{mistake}"
        );
        assert!(error.message.contains(cause), "{}", error.message);
    }
}

#[test]
fn the_body_of_a_loop_fails_only_if_there_is_an_item() {
    let source = "variable \"all\" { default = [] }\noutput \"a\" { value = [for one in var.all : format(\"%d\", 1.5)] }";
    assert_eq!(code(source).outputs()["a"], json!([]));
    assert_eq!(
        code(&source.replace("[]", "[1]")).root().evaluate(&stackshift::Options::default()).text,
        None
    );
}

#[test]
fn a_map_that_for_each_computes_is_named_once() {
    let project = code(
        r#"
        variable "networks" { type = list(object({ name = string, cidr = string })) }
        resource "alicloud_vpc" "main" {
          for_each   = { for network in var.networks : network.name => network }
          vpc_name   = each.value.name
          cidr_block = each.value.cidr
        }"#,
    );
    let result = super::text(&project.to(stackshift::Cloud::Huawei));
    assert_eq!(result.matches(" in var.networks").count(), 1, "{result}");
}
