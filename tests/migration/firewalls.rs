//! A result admits no packet that its source refuses.

use serde_json::{Value, json};
use stackshift::{Cloud, Target};

use super::{AOS_SERVERS, Module, deployed, paths, ros, with};

const HUAWEI_RULE: &str = "huaweicloud_networking_secgroup_rule";
const BAIDU_RULE: &str = "baiducloud_security_group_rule";

fn tcp(port: u16, source: &str, policy: &str, priority: u8) -> Value {
    let ports = format!("{port}/{port}");
    json!({"IpProtocol": "tcp", "PortRange": ports, "SourceCidrIp": source, "Policy": policy, "Priority": priority})
}

fn with_ingress(rules: Value) -> Value {
    with("Group", json!({"SecurityGroupIngress": rules}))
}

/// The ports of the rules that allow ingress from a range.
fn open_ports(changes: &Value, cloud: Cloud) -> Vec<String> {
    let module = Module::of(&ros(changes.clone()), cloud);
    let (type_name, key) =
        if cloud == Cloud::Huawei { (HUAWEI_RULE, "ports") } else { (BAIDU_RULE, "port_range") };
    let allows = module
        .all(type_name)
        .into_iter()
        .filter(|rule| rule["direction"] == "ingress" && rule["action"] != "deny");
    allows.filter_map(|rule| Some(rule[key].as_str()?.to_owned())).collect()
}

#[test]
fn implicit_rules_are_written_out_and_yield_to_denies() {
    let module = Module::of(&ros(json!({})), Cloud::Huawei);
    assert_eq!(module.resource("huaweicloud_networking_secgroup", "group")["delete_default_rules"], true);
    let summary = |rule: &Value| {
        json!([rule["direction"], rule["remote_ip_prefix"], rule["remote_group_id"], rule["priority"]])
    };
    assert_eq!(
        module.all(HUAWEI_RULE).into_iter().map(summary).collect::<Vec<_>>(),
        [
            json!(["egress", "0.0.0.0/0", null, 100]),
            json!(["ingress", null, "${huaweicloud_networking_secgroup.group.id}", 100])
        ]
    );
}

#[test]
fn an_enterprise_group_allows_only_the_metadata_service() {
    let template = ros(with("Group", json!({"SecurityGroupType": "enterprise"})));
    let huawei = Module::of(&template, Cloud::Huawei);
    let peers: Vec<_> = huawei.all(HUAWEI_RULE).iter().map(|rule| &rule["remote_ip_prefix"]).collect();
    assert_eq!(peers, ["169.254.169.254/32"]);
    assert_eq!(
        paths(&Module::of(&template, Cloud::Baidu).report, "unsupported-feature"),
        ["/Resources/Group"]
    );
    let (nodes, report) = deployed(&template, Target::Tosca, &[]);
    assert_eq!(nodes.get("group"), None);
    assert!(paths(&report, "closed").contains(&"/Resources/Group"));
}

/// The range and ports of each rule that allows ingress from a range on Baidu.
fn allowed_on_baidu(module: &Module) -> Vec<String> {
    let text =
        |rule: &Value| Some(format!("{} {}", rule["source_ip"].as_str()?, rule["port_range"].as_str()?));
    module.all(BAIDU_RULE).into_iter().filter_map(text).collect()
}

#[test]
fn a_deny_is_taken_out_of_the_ranges_and_ports_that_it_overrides() {
    let mut wide = tcp(0, "10.0.0.0/8", "accept", 5);
    wide["PortRange"] = "20/80".into();
    let changes =
        with_ingress(json!([tcp(22, "10.64.0.0/10", "drop", 5), wide, tcp(22, "10.64.1.0/24", "accept", 4)]));
    assert_eq!(open_ports(&changes, Cloud::Huawei), ["20-80", "22"]);
    let module = Module::of(&ros(changes), Cloud::Baidu);
    assert_eq!(
        allowed_on_baidu(&module),
        [
            "10.0.0.0/10 20-80",
            "10.128.0.0/9 20-80",
            "10.64.0.0/10 20-21",
            "10.64.0.0/10 23-80",
            "10.64.1.0/24 22"
        ]
    );
    assert_eq!(paths(&module.report, "closed"), [""; 0]);
}

#[test]
fn all_protocols_but_one_are_only_those_with_a_name() {
    let all = json!({"IpProtocol": "all", "PortRange": "-1/-1", "SourceCidrIp": "0.0.0.0/0", "Priority": 2});
    let module = Module::of(&ros(with_ingress(json!([tcp(1, "0.0.0.0/0", "drop", 1), all]))), Cloud::Baidu);
    let rules = module.all(BAIDU_RULE).into_iter().filter(|rule| rule["source_ip"].is_string());
    assert_eq!(rules.map(|rule| &rule["protocol"]).collect::<Vec<_>>(), ["udp", "icmp", "tcp"]);
    assert_eq!(paths(&module.report, "closed"), ["/Resources/Group/Properties/SecurityGroupIngress/1"]);
}

#[test]
fn members_reach_one_another_whatever_their_group_denies() {
    let module = Module::of(&ros(with_ingress(json!([tcp(22, "0.0.0.0/0", "drop", 1)]))), Cloud::Huawei);
    let ranks = ["group_members", "group_deny_ingress_tcp_22_anywhere"]
        .map(|name| &module.resource(HUAWEI_RULE, name)["priority"]);
    assert_eq!(ranks, [1, 2]);
}

#[test]
fn what_is_unknown_at_conversion_counts_against_the_allows() {
    let allows = [tcp(22, "203.0.113.0/24", "accept", 5), tcp(80, "203.0.113.0/24", "accept", 5)];
    let with_parameter = |key: &str| {
        let mut deny = tcp(22, "203.0.113.0/24", "drop", 1);
        let parameter = json!({"Given": {"Type": "String", "Default": deny[key]}});
        deny[key] = json!({"Ref": "Given"});
        let mut changes = with_ingress(json!([deny, allows[0], allows[1]]));
        changes["Parameters"] = parameter;
        changes
    };
    assert_eq!(open_ports(&with_parameter("PortRange"), Cloud::Baidu), [""; 0]);
    let count = |key: &str| {
        let module = Module::of(&ros(with_parameter(key)), Cloud::Baidu);
        assert_eq!(module.resource(BAIDU_RULE, "group_ingress_tcp_80_203_0_113_0_24").get("count"), None);
        module.resource(BAIDU_RULE, "group_ingress_tcp_22_203_0_113_0_24")["count"].clone()
    };
    // Without a peer there is no deny.
    assert_eq!(count("SourceCidrIp"), r#"${var.given == "" ? 1 : 0}"#);
    assert_eq!(count("Policy"), r#"${var.given == "accept" ? 1 : 0}"#);

    let mut changes = with_ingress(json!({"Fn::ListMerge": [allows, {"Ref": "More"}]}));
    changes["Parameters"] = json!({"More": {"Type": "Json", "Default": []}});
    assert_eq!(open_ports(&changes, Cloud::Huawei), [""; 0]);
}

#[test]
fn a_narrowing_key_is_never_just_dropped() {
    for (key, value) in [("SourcePortRange", "1024/2048"), ("DestCidrIp", "10.0.8.4/32"), ("Novel", "x")] {
        let [mut allow, mut deny] = [tcp(443, "0.0.0.0/0", "accept", 1), tcp(22, "0.0.0.0/0", "drop", 1)];
        (allow[key], deny[key]) = (value.into(), value.into());
        let changes = with_ingress(json!([
            allow,
            deny,
            tcp(22, "10.0.0.0/8", "accept", 2),
            tcp(80, "10.0.0.0/8", "accept", 2)
        ]));
        assert_eq!(open_ports(&changes, Cloud::Huawei), ["80"], "{key}");
    }
}

#[test]
fn a_prefix_list_may_hold_any_address() {
    let mut deny = tcp(22, "203.0.113.0/24", "drop", 1);
    deny["SourcePrefixListId"] = "pl-1".into();
    assert_eq!(
        open_ports(&with_ingress(json!([deny, tcp(22, "10.0.0.0/8", "accept", 2)])), Cloud::Huawei),
        [""; 0]
    );
}

#[test]
fn a_deny_reaches_into_the_other_groups_of_a_server() {
    let mut changes = with_ingress(json!([tcp(22, "0.0.0.0/0", "accept", 5)]));
    changes["Resources"]["Strict"] = json!({
        "Type": "ALIYUN::ECS::SecurityGroup",
        "Properties": {"SecurityGroupIngress": [tcp(22, "0.0.0.0/0", "drop", 1)]},
    });
    assert_eq!(open_ports(&changes, Cloud::Huawei), ["22"]);
    changes["Resources"]["Web"] = json!({"Properties": {"SecurityGroupIds": [{"Ref": "Strict"}]}});
    assert!(!open_ports(&changes, Cloud::Huawei).contains(&"22".to_owned()));
}

#[test]
fn a_blank_peer_never_means_everyone() {
    let mut rule = tcp(22, "", "accept", 1);
    rule["SourceCidrIp"] = json!({"Ref": "Office"});
    let mut changes = with_ingress(json!([rule, tcp(23, "", "accept", 1)]));
    changes["Parameters"] = json!({"Office": {"Type": "String", "Default": ""}});
    assert_eq!(open_ports(&changes, Cloud::Baidu), ["22"]);
    let module = Module::of(&ros(changes), Cloud::Baidu);
    assert_eq!(
        module.resource(BAIDU_RULE, "group_ingress_tcp_22_office")["count"],
        r#"${var.office != "" ? 1 : 0}"#
    );
}

#[test]
fn aos_rules_spell_out_what_they_omit() {
    let template = "
tosca_definitions_version: huaweicloud_tosca_version_1_0
node_templates:
  group: {type: HuaweiCloud.VPC.SecurityGroup}
  dns:
    type: HuaweiCloud.VPC.SecurityGroupRule
    properties: {securityGroupId: {get_reference: group}, protocol: UDP, minPort: 53, maxPort: 53}
  echo:
    type: HuaweiCloud.VPC.SecurityGroupRule
    properties: {securityGroupId: {get_reference: group}, protocol: ICMP, minPort: 8, maxPort: 0}
";
    let module = Module::of(template, Cloud::Alibaba);
    let [rule] = module.all("alicloud_security_group_rule")[..] else { panic!("{}", module.text) };
    assert_eq!(
        ["type", "ip_protocol", "port_range", "cidr_ip"].map(|key| &rule[key]),
        ["ingress", "udp", "53/53", "0.0.0.0/0"]
    );
    assert_eq!(paths(&module.report, "closed"), ["/node_templates/echo"]);
}

#[test]
fn a_server_never_falls_into_a_default_group() {
    let module = Module::of(AOS_SERVERS, Cloud::Baidu);
    assert_eq!(
        module.resource("baiducloud_instance", "app")["security_groups"][0],
        "${baiducloud_security_group.net_default.id}"
    );

    let mut changes = with("Web", json!({"SecurityGroupId": {"Ref": "Existing"}}));
    changes["Parameters"] = json!({"Existing": {"Type": "String", "Default": ""}});
    let module = Module::of(&ros(changes), Cloud::Baidu);
    module.required_input(&module.resource("baiducloud_instance", "web")["security_groups"][0]);

    let conditional = json!({
        "Parameters": {"Guarded": {"Type": "Boolean"}},
        "Conditions": {"IsGuarded": {"Fn::Equals": [{"Ref": "Guarded"}, true]}},
        "Resources": {"Group": {"Condition": "IsGuarded"}},
    });
    let module = Module::of(&ros(conditional), Cloud::Baidu);
    let groups = module.resource("baiducloud_instance", "web")["security_groups"].to_string();
    assert!(groups.contains("var.web_security_group_id"), "{groups}");
}

#[test]
fn in_aos_a_server_has_its_groups_and_its_address() {
    let (nodes, report) = deployed(&ros(json!({})), Target::Tosca, &[]);
    let server = &nodes["web"]["properties"];
    assert_eq!(server["securityGroups"], json!([{"id": {"$unknown": "${group.refID}"}}]));
    assert_eq!(server["publicIP"]["eip"]["bandwidth"]["size"], 1);
    assert_eq!(paths(&report, "closed"), [""; 0]);
}

#[test]
fn a_peer_that_a_query_may_not_find_decides_whether_its_rule_exists() {
    let peer = json!({"Fn::Jq": ["First", ".[].Range", {"Ref": "Sites"}]});
    let rule = json!({"IpProtocol": "tcp", "PortRange": "22/22", "SourceCidrIp": peer});
    let mut changes = with("Group", json!({"SecurityGroupIngress": [rule]}));
    changes["Parameters"] = json!({"Sites": {"Type": "Json", "Default": [{"City": "Wuhan"}]}});
    let module = Module::of(&ros(changes), Cloud::Baidu);
    let count =
        module.resource("baiducloud_security_group_rule", "group_ingress_tcp_22_sites_0_range")["count"]
            .to_string();
    assert!(count.contains("var.sites") && count.contains("!= null"), "{count}");
}

#[test]
fn a_rule_whose_peer_is_known_late_keeps_its_condition_and_falls_back_on_nobody() {
    let peer = json!({"Fn::Select": [0, {"Fn::GetAtt": ["Web", "PublicIps"]}]});
    let module = Module::of(
        &ros(json!({
            "Parameters": {"Open": {"Type": "Boolean", "Default": false}},
            "Conditions": {"IsOpen": {"Fn::Equals": [{"Ref": "Open"}, true]}},
            "Resources": {"Back": {"Type": "ALIYUN::ECS::SecurityGroupIngress", "Condition": "IsOpen", "Properties": {
                "SecurityGroupId": {"Ref": "Group"}, "IpProtocol": "tcp", "PortRange": "22/22", "SourceCidrIp": peer}}},
        })),
        Cloud::Baidu,
    );
    let rule = module.resource("baiducloud_security_group_rule", "back");
    assert_eq!(rule["count"], "${local.is_open ? 1 : 0}");
    assert!(rule["source_ip"].as_str().unwrap().ends_with(r#": "127.0.0.1/32"}"#), "{rule}");
}

#[test]
fn a_rule_for_the_members_of_a_group_exists_only_with_that_group() {
    let rule = json!({"IpProtocol": "all", "PortRange": "-1/-1", "SourceGroupId": {"Ref": "Admins"}});
    let mut changes = with("Group", json!({"SecurityGroupIngress": [rule]}));
    changes["Parameters"] = json!({"Open": {"Type": "Boolean", "Default": false}});
    changes["Conditions"] = json!({"IsOpen": {"Fn::Equals": [{"Ref": "Open"}, true]}});
    changes["Resources"]["Admins"] = json!({"Type": "ALIYUN::ECS::SecurityGroup", "Condition": "IsOpen"});
    let module = Module::of(&ros(changes), Cloud::Huawei);
    let for_admins = |rule: &&Value| {
        rule["security_group_id"].to_string().contains(".group.")
            && rule["remote_group_id"].to_string().contains("admins")
    };
    assert_eq!(
        module.all(HUAWEI_RULE).into_iter().find(for_admins).unwrap()["count"],
        "${local.is_open ? 1 : 0}"
    );
}

#[test]
fn on_alibaba_a_group_without_default_rules_refuses_what_they_would_allow() {
    let template = r#"{"COSTemplateFormatVersion": "2019-08-07", "Resources": {
        "guard": {"Type": "BCE::BCC::SecurityGroup", "Properties": {"Name": "guard", "VpcId": "vpc-1"}}}}"#;
    let module = Module::of(template, Cloud::Alibaba);
    assert_eq!(module.resource("alicloud_security_group", "guard")["inner_access_policy"], "Drop");
    let [rule] = module.all("alicloud_security_group_rule")[..] else { panic!("{}", module.text) };
    let summary = ["type", "policy", "priority", "ip_protocol", "cidr_ip"].map(|name| rule[name].clone());
    assert_eq!(json!(summary), json!(["egress", "drop", 100, "all", "0.0.0.0/0"]));
    assert_eq!(paths(&deployed(template, Target::Ros, &[]).1, "closed"), ["/Resources/guard"]);
}
