//! What does not travel.

use stackshift::{Cloud, Options, Target};

use super::{VPC, assert_loses, code, losses, text};

#[test]
fn credentials_and_backends_are_neither_copied_nor_shown() {
    let project = code(&format!(
        r#"{VPC}
        terraform {{
          backend "oss" {{
            bucket     = "state-bucket"
            secret_key = "backend-secret"
          }}
        }}
        variable "secret" {{ default = "default-secret" }}
        variable "token" {{}}
        provider "alicloud" {{
          region         = "cn-hangzhou"
          access_key     = "written-key"
          secret_key     = var.secret
          security_token = var.token
        }}"#
    ))
    .with("terraform.tfvars", "token = \"file-secret\"\nstray = \"stray-secret\"");
    let outcomes =
        [Cloud::Alibaba, Cloud::Huawei].map(|cloud| project.root().convert_to_folder(&super::options(cloud)));
    for outcome in outcomes.into_iter().chain([project.root().convert(Target::Ros, &Options::default())]) {
        let shown = format!("{}{:?}{:?}", text(&outcome), outcome.module, outcome.report);
        for secret in
            ["state-bucket", "backend-secret", "default-secret", "written-key", "file-secret", "stray-secret"]
        {
            assert!(!shown.contains(secret), "{secret} in {shown}");
        }
    }
}

#[test]
fn a_provisioner_another_region_and_an_unknown_provider_are_losses() {
    let project = code(&format!(
        r#"{VPC}
        provider "alicloud" {{ region = "cn-hangzhou" }}
        provider "alicloud" {{
          alias  = "far"
          region = "eu-central-1"
        }}
        resource "alicloud_vpc" "far" {{ provider = alicloud.far }}
        resource "alicloud_vpc" "provisioned" {{
          cidr_block = "10.1.0.0/16"
          provisioner "local-exec" {{ command = "true" }}
        }}
        resource "aws_vpc" "other" {{}}"#
    ));
    let outcome = project.to(Cloud::Huawei);
    for part in ["another region", "`local-exec` provisioner", "`other` is dropped"] {
        assert_loses(&outcome.report, part);
    }
    assert_eq!(text(&outcome).matches("resource \"huaweicloud_vpc\"").count(), 2);
}

#[test]
fn random_time_and_tls_pass_through() {
    let project = code(
        r#"
        resource "random_id" "suffix" { byte_length = 4 }
        resource "time_sleep" "pause" { create_duration = "5s" }
        resource "tls_private_key" "admin" { algorithm = "RSA" }
        resource "alicloud_ecs_key_pair" "admin" {
          key_pair_name = "admin-${random_id.suffix.hex}"
          public_key    = tls_private_key.admin.public_key_openssh
          depends_on    = [time_sleep.pause]
        }"#,
    );
    let outcome = project.to(Cloud::Huawei);
    assert_eq!(losses(&outcome.report), [""; 0]);
    for read in ["random_id.suffix.hex", "tls_private_key.admin.public_key_openssh", "[time_sleep.pause]"] {
        assert!(text(&outcome).contains(read), "{}", text(&outcome));
    }
}
