//! A network in a nested stack, which the offices on a prefix list reach over IPsec.

use serde_json::json;
use stackshift::{Cloud, CutoverKind, Options, Status};

use super::{Module, paths};

const BRANCH: &str = include_str!("../../fixtures/ros/production/branch-office.yml");
const OFFICES: [&str; 2] = ["192.168.10.0/24", "192.168.11.0/24"];

#[test]
fn a_tunnel_keeps_its_ranges_its_key_and_its_algorithms() {
    let module = Module::of(BRANCH, Cloud::Huawei);
    let tunnel = module.resource("huaweicloud_vpn_connection", "tunnel");
    assert_eq!(tunnel["policy_rules"], json!({"source": "10.20.1.0/24", "destination": OFFICES}));
    assert_eq!(tunnel["psk"], "${var.tunnel_key}");
    assert_eq!(
        tunnel["ipsecpolicy"],
        json!({"encryption_algorithm": "aes-256", "authentication_algorithm": "sha2-256", "pfs": "group14", "lifetime_seconds": 86400})
    );
    assert!(module.report.resources.iter().all(|one| one.status != Status::Dropped));
    assert!(module.report.cutover.iter().any(|item| item.kind == CutoverKind::Address));

    let module = Module::of(BRANCH, Cloud::Baidu);
    let tunnel = module.resource("baiducloud_vpn_conn", "tunnel");
    assert_eq!(
        json!([tunnel["local_subnets"], tunnel["remote_subnets"]]),
        json!([["10.20.1.0/24"], OFFICES])
    );
    assert_eq!(tunnel["remote_ip"], "${var.office_address}");
    assert!(!module.all("baiducloud_route_rule").is_empty());
}

#[test]
fn rules_that_pair_ranges_are_never_widened() {
    let huawei = Module::of(BRANCH, Cloud::Huawei).text;
    let module = Module::of(&huawei, Cloud::Baidu);
    assert_eq!(module.resource("baiducloud_vpn_conn", "tunnel")["local_subnets"], json!(["10.20.1.0/24"]));

    let second =
        "policy_rules {\n source = \"10.20.2.0/24\"\n destination = [\"192.168.10.0/24\"]\n}\n ikepolicy {";
    let module = Module::of(&huawei.replace("ikepolicy {", second), Cloud::Baidu);
    assert!(module.all("baiducloud_vpn_conn").is_empty());
    assert_eq!(paths(&module.report, "closed"), ["/resources/huaweicloud_vpn_connection.tunnel"]);
}

#[test]
fn a_prefix_list_admits_its_addresses_only() {
    let peers = |template: &str| {
        let module = Module::of(template, Cloud::Huawei);
        let rules = module.all("huaweicloud_networking_secgroup_rule").into_iter();
        rules
            .filter(|rule| rule["ports"] == "22")
            .map(|rule| rule["remote_ip_prefix"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(peers(BRANCH), OFFICES);
    assert!(peers(&BRANCH.replace("{Ref: Offices}", "pl-outside")).is_empty());
}

#[test]
fn a_nested_stack_is_a_module_in_a_folder() {
    let mut options = Options::default();
    options.cloud = Some(Cloud::Huawei);
    let outcome = stackshift::convert_to_folder(BRANCH.as_bytes(), &options, &|_| unreachable!());
    let file = |path: &str| &outcome.module.iter().find(|(name, _)| name == path).unwrap().1;
    assert!(file("modules/network/main.tf").contains("cidr = \"10.20.0.0/16\""));
    assert!(file("main.tf").contains("= module.network."));
    assert!(!file("main.tf").contains("resource \"huaweicloud_vpc\""));
}
