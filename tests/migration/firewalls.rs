//! A result admits no packet that its source refuses.

use std::net::Ipv4Addr;

use ipnet::Ipv4Net;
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
fn an_enterprise_group_has_no_implicit_rules() {
    let template = ros(with("Group", json!({"SecurityGroupType": "enterprise"})));
    assert!(Module::of(&template, Cloud::Huawei).all(HUAWEI_RULE).is_empty());
    assert_eq!(
        paths(&Module::of(&template, Cloud::Baidu).report, "unsupported-feature"),
        ["/Resources/Group"]
    );
    let (nodes, report) = deployed(&template, Target::Tosca, &[]);
    assert_eq!(nodes.get("group"), None);
    assert!(paths(&report, "closed").contains(&"/Resources/Group"));
}

#[test]
fn a_lost_deny_takes_just_the_allows_that_it_overrides() {
    let changes = with_ingress(json!([
        tcp(22, "203.0.113.0/24", "drop", 5),
        tcp(22, "0.0.0.0/0", "accept", 5),
        tcp(22, "198.51.100.0/24", "accept", 9),
        tcp(80, "0.0.0.0/0", "accept", 9),
    ]));
    assert_eq!(open_ports(&changes, Cloud::Huawei), ["22", "22", "80"]);
    assert_eq!(open_ports(&changes, Cloud::Baidu), ["22", "80"]);
    let module = Module::of(&ros(changes), Cloud::Baidu);
    assert!(paths(&module.report, "closed").contains(&"/Resources/Group/Properties/SecurityGroupIngress/1"));
}

#[test]
fn what_is_unknown_at_conversion_counts_against_the_allows() {
    let allows = [tcp(22, "0.0.0.0/0", "accept", 5), tcp(80, "0.0.0.0/0", "accept", 5)];
    for (key, left) in [
        ("Policy", vec!["80"]),
        ("SourceCidrIp", vec!["80"]),
        ("Priority", vec!["80"]),
        ("PortRange", vec![]),
    ] {
        let mut deny = tcp(22, "203.0.113.0/24", "drop", 1);
        let parameter = json!({"Given": {"Type": "String", "Default": deny[key]}});
        deny[key] = json!({"Ref": "Given"});
        let mut changes = with_ingress(json!([deny, allows[0], allows[1]]));
        changes["Parameters"] = parameter;
        assert_eq!(open_ports(&changes, Cloud::Baidu), left, "{key}");
    }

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
        "Properties": {"SecurityGroupIngress": [tcp(22, "203.0.113.0/24", "drop", 1)]},
    });
    assert_eq!(open_ports(&changes, Cloud::Huawei), ["22"]);
    changes["Resources"]["Web"] = json!({"Properties": {"SecurityGroupIds": [{"Ref": "Strict"}]}});
    assert_eq!(open_ports(&changes, Cloud::Huawei), [""; 0]);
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
        module.resource(BAIDU_RULE, "group_ingress_tcp_22")["count"],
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
    module.required_input(&module.resource("baiducloud_instance", "app")["security_groups"][0]);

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
fn aos_cannot_give_a_server_its_groups_so_it_gets_no_address() {
    let (nodes, report) = deployed(&ros(json!({})), Target::Tosca, &[]);
    assert_eq!(nodes["web"]["properties"].get("publicIP"), None);
    assert_eq!(paths(&report, "closed"), ["/Resources/Web"]);
}

/// A rule as any of the clouds judges it.
struct Filter {
    is_ingress: bool,
    protocol: String,
    ports: (u16, u16),
    peer: Ipv4Net,
    priority: u64,
    allows: bool,
}

type Packet = (bool, &'static str, u16, Ipv4Addr);

fn verdict(filters: &[Filter], (is_ingress, protocol, port, peer): Packet) -> Option<bool> {
    let matches = |filter: &&Filter| {
        filter.is_ingress == is_ingress
            && ["all", protocol].contains(&filter.protocol.as_str())
            && (filter.ports.0..=filter.ports.1).contains(&port)
            && filter.peer.contains(&peer)
    };
    filters
        .iter()
        .filter(matches)
        .min_by_key(|filter| (filter.priority, filter.allows))
        .map(|filter| filter.allows)
}

fn lowered(rule: &Value) -> Option<Filter> {
    let first = |keys: &[&str]| keys.iter().find_map(|key| rule[key].as_str());
    let ports = first(&["ports", "port_range"]).unwrap_or("1-65535");
    let (from, to) = ports.split_once('-').unwrap_or((ports, ports));
    let peer = first(&["remote_ip_prefix", "source_ip", "dest_ip"]).unwrap_or("0.0.0.0/0");
    first(&["remote_group_id", "source_group_id"]).is_none().then(|| Filter {
        is_ingress: rule["direction"] == "ingress",
        protocol: first(&["protocol"]).unwrap_or("all").to_owned(),
        ports: (from.parse().unwrap(), to.parse().unwrap()),
        peer: peer.parse().unwrap(),
        priority: rule["priority"].as_u64().unwrap_or(1),
        allows: rule["action"] != "deny",
    })
}

fn random_filter(random: &mut fastrand::Rng) -> Filter {
    let protocol = random.choice(["all", "tcp", "tcp", "udp", "icmp"]).unwrap();
    let ranges: &[_] = if ["tcp", "udp"].contains(&protocol) {
        &[(22, 22), (20, 80), (80, 443), (1, 65535)]
    } else {
        &[(1, 65535)]
    };
    Filter {
        is_ingress: random.bool(),
        protocol: protocol.to_owned(),
        ports: *random.choice(ranges).unwrap(),
        peer: random
            .choice(["0.0.0.0/0", "10.0.0.0/8", "10.1.0.0/16", "192.0.2.0/24"])
            .unwrap()
            .parse()
            .unwrap(),
        priority: random.choice([1, 2, 3, 100]).unwrap(),
        allows: random.u8(..4) > 0,
    }
}

fn as_ros(filter: &Filter) -> Value {
    let has_ports = ["tcp", "udp"].contains(&filter.protocol.as_str());
    json!({
        "IpProtocol": filter.protocol,
        "PortRange": if has_ports { format!("{}/{}", filter.ports.0, filter.ports.1) } else { "-1/-1".to_owned() },
        (if filter.is_ingress { "SourceCidrIp" } else { "DestCidrIp" }): filter.peer.to_string(),
        "Priority": filter.priority,
        "Policy": if filter.allows { "accept" } else { "drop" },
    })
}

#[test]
fn random_groups_are_equal_or_reported_as_closed() {
    let mut packets = Vec::new();
    for (is_ingress, protocol) in
        [true, false].into_iter().flat_map(|way| ["tcp", "udp", "icmp"].map(|name| (way, name)))
    {
        for peer in ["10.1.2.3", "10.9.9.9", "192.0.2.1", "198.51.100.1"] {
            packets.extend(
                [21, 22, 80, 400, 9000].map(|port| (is_ingress, protocol, port, peer.parse().unwrap())),
            );
        }
    }
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let source: Vec<_> = (0..random.u8(1..8)).map(|_| random_filter(&mut random)).collect();
        let [ingress, egress] = [true, false]
            .map(|way| source.iter().filter(|rule| rule.is_ingress == way).map(as_ros).collect::<Vec<_>>());
        let template =
            ros(with("Group", json!({"SecurityGroupIngress": ingress, "SecurityGroupEgress": egress})));
        for (cloud, type_name) in [(Cloud::Huawei, HUAWEI_RULE), (Cloud::Baidu, BAIDU_RULE)] {
            let module = Module::of(&template, cloud);
            let result: Vec<_> = module.all(type_name).into_iter().filter_map(lowered).collect();
            let is_closed = !paths(&module.report, "closed").is_empty();
            assert!(
                !is_closed || cloud == Cloud::Baidu && source.iter().any(|rule| !rule.allows),
                "seed {seed}"
            );
            for packet in &packets {
                // Alibaba allows the egress that no rule matches; the others allow nothing.
                let before = verdict(&source, *packet).unwrap_or(!packet.0);
                let after = verdict(&result, *packet).unwrap_or(false);
                assert!(before == after || before && is_closed, "seed {seed} on {cloud}: {packet:?}");
            }
        }
    }
}
