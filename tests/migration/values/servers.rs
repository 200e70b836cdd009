//! What a server needs on its new cloud, and did not on its old one.

use serde_json::json;
use stackshift::{Cloud, Target};

use super::plan::Plan;
use crate::{AOS_SERVERS, Module, deployed, paths, ros, with};

const SERVER: &str = "huaweicloud_compute_instance";

#[test]
fn replacing_a_server_does_not_release_its_address() {
    for has_own in [true, false] {
        let module = Module::of(&ros(with("Web", json!({"AllocatePublicIP": has_own}))), Cloud::Huawei);
        assert_eq!(module.resource(SERVER, "web")["delete_eip_on_termination"], false);
    }
}

#[test]
fn only_a_next_hop_forwards() {
    let route = json!({"Resources": {"Way": {"Type": "ALIYUN::ECS::Route", "Properties": {
        "RouteTableId": {"Fn::GetAtt": ["Net", "RouteTableId"]}, "DestinationCidrBlock": "172.16.0.0/12",
        "NextHopType": "Instance", "NextHopId": {"Ref": "Web"},
    }}}});
    let check = |changes| Module::of(&ros(changes), Cloud::Huawei).resource(SERVER, "web")["network"].clone();
    assert_eq!(check(route)["source_dest_check"], false);
    assert_eq!(check(json!({})).get("source_dest_check"), None);
}

#[test]
fn a_host_name_is_fitted_to_baidu() {
    let written = ros(with("Web", json!({"HostName": "Shop_Web"})));
    assert_eq!(
        Module::of(&written, Cloud::Baidu).resource("baiducloud_instance", "web")["hostname"],
        "shop-web"
    );
    assert_eq!(deployed(&written, Target::Cos, &[]).0["web"]["properties"]["hostname"], "shop-web");

    let given = ros(json!({
        "Parameters": {"Host": {"Type": "String"}},
        "Resources": {"Web": {"Type": "ALIYUN::ECS::Instance", "Properties": {"HostName": {"Ref": "Host"}}}},
    }));
    let module = Module::of(&given, Cloud::Baidu);
    for (name, fitted) in [("db.Prod", "db.prod"), ("1st_-node_", "h1st-node")] {
        assert_eq!(
            Plan::new(&module, json!({"host": name})).argument("baiducloud_instance", &["hostname"]),
            fitted
        );
    }
}

#[test]
fn a_name_whose_default_does_not_fit_is_fitted_in_the_plan() {
    let template = ros(json!({
        "Parameters": {"Name": {"Type": "String", "Default": "shop: web"}},
        "Resources": {"Web": {"Type": "ALIYUN::ECS::Instance", "Properties": {"InstanceName": {"Ref": "Name"}}}},
    }));
    let module = Module::of(&template, Cloud::Huawei);
    let name = |inputs| Plan::new(&module, inputs).argument(SERVER, &["name"]);
    assert_eq!(name(json!({})), "shop--web");
    assert_eq!(name(json!({"name": "a".repeat(70)})), "a".repeat(64));
}

#[test]
fn servers_without_a_group_share_a_closed_one_in_their_new_network() {
    let twin = AOS_SERVERS[AOS_SERVERS.find("  app:").unwrap()..].replace("app:", "twin:");
    let template = format!("{AOS_SERVERS}{twin}");
    let module = Module::of(&template, Cloud::Alibaba);
    assert_eq!(module.resource("alicloud_security_group", "net_default")["vpc_id"], "${alicloud_vpc.net.id}");
    assert!(module.all("alicloud_security_group_rule").is_empty());
    for name in ["app", "twin"] {
        let groups = &module.resource("alicloud_instance", name)["security_groups"];
        assert_eq!(groups, &json!(["${alicloud_security_group.net_default.id}"]));
    }
    assert_eq!(paths(&module.report, "closed"), ["/node_templates/app", "/node_templates/twin"]);

    let baidu = Module::of(&template, Cloud::Baidu);
    let rules = baidu.all("baiducloud_security_group_rule");
    let inbound: Vec<_> = rules.iter().filter(|rule| rule["direction"] == "ingress").collect();
    assert!(
        matches!(&inbound[..], [rule] if rule["source_group_id"] == rule["security_group_id"]),
        "{inbound:?}"
    );
    let (resources, _) = deployed(&template, Target::Ros, &[]);
    assert_eq!(resources["NetDefault"]["type"], "ALIYUN::ECS::SecurityGroup", "{resources:#}");
}
