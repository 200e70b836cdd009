//! What the providers imply, and what a move must keep of it.

use serde_json::{Value, json};
use stackshift::{Cloud, Options, Target};

use super::{Project, VPC, assert_loses, code, losses, text};

fn fixture(name: &str) -> Project {
    let path = format!("{}/fixtures/terraform/services/{name}/main.tf", env!("CARGO_MANIFEST_DIR"));
    code(&std::fs::read_to_string(path).unwrap())
}

fn arguments<'a>(resources: &'a Value, address: &str) -> &'a Value {
    let found = &resources[address]["properties"];
    assert!(found.is_object(), "no {address} in {resources:#}");
    found
}

const SERVER: &str = r#"
resource "alicloud_vswitch" "main" {
  vpc_id     = alicloud_vpc.main.id
  cidr_block = cidrsubnet(alicloud_vpc.main.cidr_block, 8, 1)
  zone_id    = "cn-hangzhou-i"
}
resource "alicloud_instance" "web" {
  count                      = 2
  image_id                   = "ubuntu_22_04_x64_20G_alibase_20240101.vhd"
  instance_type              = "ecs.g6.large"
  vswitch_id                 = alicloud_vswitch.main.id
  internet_max_bandwidth_out = 10
}
"#;

#[test]
fn bandwidth_implies_a_public_address_and_its_absence_none() {
    let with = code(&format!("{VPC}{SERVER}")).deployed_on(Cloud::Huawei).0;
    assert_eq!(arguments(&with, "huaweicloud_vpc_eip.web_address[1]")["bandwidth"][0]["size"], 10);
    let without = code(&format!("{VPC}{}", SERVER.replace("internet_max_bandwidth_out = 10", "")))
        .deployed_on(Cloud::Huawei)
        .0;
    assert_eq!(arguments(&without, "huaweicloud_compute_instance.web[1]").get("eip_id"), None);
}

#[test]
fn a_read_of_a_configured_argument_gives_its_expression() {
    let resources = code(&format!("{VPC}{SERVER}")).deployed_on(Cloud::Baidu).0;
    assert_eq!(arguments(&resources, "baiducloud_subnet.main")["cidr"], "10.0.1.0/24");
}

#[test]
fn each_copy_of_a_server_becomes_a_member_by_a_dynamic_block() {
    let balancer = r#"
        resource "alicloud_slb" "front" { vswitch_id = alicloud_vswitch.main.id }
        resource "alicloud_slb_listener" "tcp" {
          load_balancer_id = alicloud_slb.front.id
          protocol         = "tcp"
          frontend_port    = 80
          backend_port     = 8080
        }
        resource "alicloud_slb_backend_server" "web" {
          load_balancer_id = alicloud_slb.front.id
          dynamic "backend_servers" {
            for_each = alicloud_instance.web
            content {
              server_id = backend_servers.value.id
              weight    = 10 + backend_servers.key
            }
          }
        }"#;
    let source =
        format!("{VPC}{}{balancer}\nvariable \"n\" {{ default = 2 }}", SERVER.replace("= 2\n", "= var.n\n"));
    let resources = code(&source).deployed_on(Cloud::Huawei).0;
    let members =
        resources.as_object().unwrap().values().filter(|one| one["type"] == "huaweicloud_lb_member");
    let members: Vec<_> = members
        .map(|one| json!([one["properties"]["address"]["$unknown"], one["properties"]["weight"]]))
        .collect();
    let expected = [0, 1].map(|copy| {
        json!([format!("${{huaweicloud_compute_instance.web[{copy}].access_ip_v4}}"), 10 + copy])
    });
    assert_eq!(members, expected);
}

#[test]
fn older_types_and_arguments_are_read() {
    let huawei =
        code("resource \"huaweicloud_vpc_v1\" \"main\" {\n name = \"a\"\n cidr = \"10.0.0.0/16\"\n}");
    assert_eq!(arguments(&huawei.deployed_on(Cloud::Alibaba).0, "alicloud_vpc.main")["vpc_name"], "a");
    let alibaba = code(&VPC.replace("cidr_block", "name = \"a\"\n  cidr_block"));
    assert!(text(&alibaba.root().convert(Target::Ros, &Options::default())).contains("VpcName: a"));
}

#[test]
fn the_group_of_a_service_becomes_its_whitelist() {
    let (resources, report) = fixture("huawei-data").deployed_on(Cloud::Alibaba);
    for (address, whitelist) in [
        ("alicloud_db_instance.orders", "security_ips"),
        ("alicloud_mongodb_instance.carts", "security_ip_list"),
        ("alicloud_elasticsearch_instance.search", "private_whitelist"),
    ] {
        assert_eq!(arguments(&resources, address)[whitelist], json!(["10.0.1.0/24"]), "{address}");
    }
    assert!(arguments(&resources, "alicloud_alikafka_instance.events")["security_group"].is_object());
    assert_loses(&report, "also admits the whole subnet");
}

#[test]
fn an_address_that_two_nat_rules_name_is_bound_once() {
    let resources = fixture("huawei-compute").deployed_on(Cloud::Alibaba).0;
    let bindings =
        resources.as_object().unwrap().values().filter(|one| one["type"] == "alicloud_eip_association");
    assert_eq!(bindings.count(), 1);
    let entry = arguments(&resources, "alicloud_forward_entry.ssh");
    assert_eq!(
        [&entry["external_port"], &entry["internal_port"], &entry["ip_protocol"]],
        ["2222", "22", "tcp"]
    );
}

#[test]
fn a_group_is_in_the_network_of_its_servers_and_a_peering_within_the_account() {
    let peer = r#"
        resource "huaweicloud_vpc" "peer" {
          name = "peer"
          cidr = "10.1.0.0/16"
        }
        resource "huaweicloud_vpc_peering_connection" "peer" {
          name        = "peer"
          vpc_id      = huaweicloud_vpc.main.id
          peer_vpc_id = huaweicloud_vpc.peer.id
        }"#;
    let resources = fixture("huawei-compute").with("peer.tf", peer).deployed_on(Cloud::Alibaba).0;
    assert_eq!(
        arguments(&resources, "alicloud_security_group.app")["vpc_id"]["$unknown"],
        "${alicloud_vpc.main.id}"
    );
    let account = &arguments(&resources, "alicloud_vpc_peer_connection.peer")["accepting_ali_uid"];
    assert!(account.to_string().contains("data.alicloud_account.current"), "{account}");
}

#[test]
fn an_optional_setting_that_is_not_carried_over_is_refused_instead_of_lost() {
    let source = VPC.replace("}\n", "  enable_ipv6 = var.ipv6\n}\nvariable \"ipv6\" { default = false }\n");
    let outcome = code(&source).to(Cloud::Baidu);
    assert_eq!(losses(&outcome.report), [""; 0]);
    let mut options = Options::default();
    options.set_parameter("ipv6", "true");
    assert_eq!(code(&text(&outcome)).root().evaluate(&options).text, None);
    assert_loses(
        &code(&source.replace("default = false", "default = true")).to(Cloud::Baidu).report,
        "enable_ipv6",
    );
}

#[test]
fn the_endpoint_of_a_bucket_is_its_domain_without_its_name() {
    let project = code(
        "resource \"alicloud_oss_bucket\" \"a\" { bucket = \"a\" }\noutput \"host\" { value = alicloud_oss_bucket.a.extranet_endpoint }",
    );
    let template = text(&project.root().convert(Target::Ros, &Options::default()));
    assert!(template.contains("'1:") && template.contains("DomainName"), "{template}");
}
