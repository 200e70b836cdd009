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
fn only_the_copies_with_bandwidth_get_an_address_and_each_its_own() {
    let server =
        SERVER.replace("= 2\n", "= length(var.out)\n").replace("out = 10", "out = var.out[count.index]");
    let source =
        format!("{VPC}{server}\nvariable \"out\" {{\n type = list(number)\n default = [5, 0, 7]\n}}");
    let resources = code(&source).deployed_on(Cloud::Huawei).0;
    let sizes = [0, 1, 2].map(|copy| {
        let address = &arguments(&resources, &format!("huaweicloud_compute_instance.web[{copy}]"))["eip_id"];
        let address = address["$unknown"].as_str()?.strip_prefix("${")?.strip_suffix(".id}")?;
        arguments(&resources, address)["bandwidth"][0]["size"].as_i64()
    });
    assert_eq!(sizes, [Some(5), None, Some(7)]);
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

#[test]
fn each_rule_of_a_list_keeps_its_own_kind_of_peer_and_its_own_ports() {
    let source = r#"
        variable "rules" {
          type = list(object({ protocol = string, ports = string, group = string, range = string }))
          default = [
            { protocol = "TCP", ports = "22", group = "sg-1", range = "" },
            { protocol = "tcp", ports = "80,443", group = "", range = "10.0.0.0/8" },
            { protocol = "udp", ports = "53", group = "", range = "10.1.0.0/16" },
          ]
        }
        resource "huaweicloud_networking_secgroup" "web" {
          name                 = "web"
          delete_default_rules = true
        }
        resource "huaweicloud_networking_secgroup_rule" "in" {
          count             = length(var.rules)
          security_group_id = huaweicloud_networking_secgroup.web.id
          direction         = "ingress"
          ethertype         = "IPv4"
          protocol          = var.rules[count.index].protocol
          ports             = var.rules[count.index].ports
          remote_group_id   = var.rules[count.index].group == "" ? null : huaweicloud_networking_secgroup.web.id
          remote_ip_prefix  = var.rules[count.index].range
        }"#;
    let (resources, report) = code(source).deployed_on(Cloud::Alibaba);
    assert!(
        report.findings.iter().all(|found| !found.message.contains("how many")),
        "{:#?}",
        losses(&report)
    );
    let rules = resources.as_object().unwrap().values().map(|one| &one["properties"]);
    let mut rules: Vec<_> = rules
        .filter(|rule| rule["type"] == "ingress")
        .map(|rule| {
            let peer = rule["cidr_ip"].as_str().unwrap_or("members");
            format!(
                "{} {} {peer}",
                rule["ip_protocol"].as_str().unwrap(),
                rule["port_range"].as_str().unwrap()
            )
        })
        .collect();
    rules.sort();
    assert_eq!(
        rules,
        ["tcp 22/22 members", "tcp 443/443 10.0.0.0/8", "tcp 80/80 10.0.0.0/8", "udp 53/53 10.1.0.0/16"]
    );
}

#[test]
fn a_replica_has_the_subnet_version_size_and_clients_of_its_instance() {
    let replica = r#"
        resource "huaweicloud_rds_read_replica_instance" "reports" {
          name                = "reports"
          flavor              = "rds.mysql.n1.large.2.rr"
          primary_instance_id = huaweicloud_rds_instance.orders.id
          availability_zone   = local.zone
          volume { type = "CLOUDSSD" }
        }"#;
    let resources = fixture("huawei-data").with("replica.tf", replica).deployed_on(Cloud::Alibaba).0;
    let [instance, replica] = ["alicloud_db_instance.orders", "alicloud_db_readonly_instance.reports"]
        .map(|at| arguments(&resources, at));
    assert_eq!(replica["master_db_instance_id"]["$unknown"], "${alicloud_db_instance.orders.id}");
    for name in ["vswitch_id", "engine_version", "instance_storage", "security_ips"] {
        assert!(!replica[name].is_null() && replica[name] == instance[name], "{name}: {replica}");
    }
}

#[test]
fn a_standby_stays_in_another_zone_only_if_it_was() {
    let zones = |second: &str| {
        let mut project = fixture("huawei-data");
        let both = format!("availability_zone = [local.zone, {second}]");
        project
            .0
            .values_mut()
            .for_each(|text| *text = text.replace("availability_zone = [local.zone]", &both));
        let resources = project.deployed_on(Cloud::Alibaba).0;
        let instance = arguments(&resources, "alicloud_db_instance.orders");
        json!([instance["category"], instance["zone_id_slave_a"]])
    };
    assert_eq!(zones("\"cn-north-4c\""), json!(["HighAvailability", "Auto"]));
    assert_eq!(zones("local.zone"), json!(["HighAvailability", null]));
}

#[test]
fn a_block_that_json_writes_as_an_object_is_one_block() {
    let server = |network: Value| {
        let server = json!({
            "name": "web", "image_id": "i", "flavor_id": "s6.large.2", "admin_pass": "${var.password}",
            "network": network,
        });
        let source = json!({
            "variable": {"password": {"sensitive": true}},
            "resource": {"huaweicloud_compute_instance": {"web": server}},
        });
        let outcome = code("").with("main.tf.json", &source.to_string()).to(Cloud::Alibaba);
        (text(&outcome), losses(&outcome.report).join("\n"))
    };
    let network = json!({"uuid": "subnet-1", "fixed_ip_v4": "10.0.0.9"});
    assert_eq!(server(network.clone()), server(json!([network])));
    assert!(server(json!([network, network])).1.contains("only the first `network`"));
}

#[test]
fn the_first_host_of_each_subnet_is_its_usual_gateway() {
    let source = r#"
        variable "ranges" { type = list(string) }
        resource "huaweicloud_vpc" "main" {
          name = "main"
          cidr = "10.0.0.0/16"
        }
        resource "huaweicloud_vpc_subnet" "main" {
          count      = length(var.ranges)
          name       = "main"
          vpc_id     = huaweicloud_vpc.main.id
          cidr       = var.ranges[count.index]
          gateway_ip = cidrhost(var.ranges[count.index], 1)
        }"#;
    assert_eq!(losses(&code(source).to(Cloud::Alibaba).report), [""; 0]);
    assert_loses(&code(&source.replace(", 1)", ", 9)")).to(Cloud::Alibaba).report, "gateway_ip");
}

#[test]
fn the_backup_week_of_baidu_starts_on_sunday() {
    let policy =
        "backup_days = \"0,3\"\nbackup_time = \"09:00:00Z\"\nexpire_in_days = 10\nvolume_capacity = 50";
    let source = fixture("baidu").0["main.tf"].replace("volume_capacity = 50", policy);
    let resources = code(&source).deployed_on(Cloud::Huawei).0;
    assert_eq!(
        arguments(&resources, "huaweicloud_rds_instance.orders")["backup_strategy"][0],
        json!({"keep_days": 10, "start_time": "09:00-10:00", "period": "7,3"})
    );
}
