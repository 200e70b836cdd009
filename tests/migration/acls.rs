//! Network ACLs.

use serde_json::{Value, json};
use stackshift::{Cloud, Options, Target};

use super::{Module, deployed, paths, ros, text};

fn entry(policy: &str, protocol: &str, ports: &str, side: &str, range: &str) -> Value {
    json!({"Policy": policy, "Protocol": protocol, "Port": ports, format!("{side}CidrIp"): range})
}

fn guarded(entries: Value) -> Value {
    let mut changes = json!({"Resources": {
        "Acl": {"Type": "ALIYUN::VPC::NetworkAcl", "Properties": entries},
        "Guard": {"Type": "ALIYUN::VPC::NetworkAclAssociation", "Properties": {
            "NetworkAclId": {"Ref": "Acl"}, "Resources": [{"ResourceId": {"Ref": "Sub"}}]}},
    }});
    changes["Resources"]["Acl"]["Properties"]["VpcId"] = json!({"Ref": "Net"});
    changes
}

fn summaries<'a>(rules: impl IntoIterator<Item = &'a Value>, keys: &[&str]) -> Vec<String> {
    let words = |rule: &Value| keys.iter().filter_map(|key| rule[key].as_str()).collect::<Vec<_>>().join(" ");
    rules.into_iter().map(words).collect()
}

fn on_huawei(changes: Value, list: &str) -> Vec<String> {
    let module = Module::of(&ros(changes), Cloud::Huawei);
    let acl = module.resource("huaweicloud_vpc_network_acl", "acl");
    assert_eq!(acl["associated_subnets"]["subnet_id"], "${huaweicloud_vpc_subnet.sub.id}");
    let rules = acl[list].as_array().map_or(vec![&acl[list]], |rules| rules.iter().collect());
    summaries(
        rules,
        &["action", "protocol", "source_ip_address", "destination_ip_address", "destination_port"],
    )
}

#[test]
fn on_baidu_each_entry_is_a_rule_and_the_default_is_written_out() {
    let ingress = [
        entry("drop", "gre", "-1/-1", "Source", "0.0.0.0/0"),
        entry("accept", "all", "-1/-1", "Source", "10.0.0.0/8"),
        entry("accept", "tcp", "80/81", "Source", "0.0.0.0/0"),
    ];
    let module = Module::of(&ros(guarded(json!({"IngressAclEntries": ingress}))), Cloud::Baidu);
    let rules = module.all("baiducloud_acl");
    assert!(rules.is_sorted_by(|one, next| one["position"].as_i64() < next["position"].as_i64()));
    assert_eq!(
        summaries(rules, &["direction", "action", "protocol", "source_ip_address", "destination_port"]),
        [
            "ingress allow tcp 10.0.0.0/8 1-65535",
            "ingress allow udp 10.0.0.0/8 1-65535",
            "ingress allow icmp 10.0.0.0/8 1-65535",
            "ingress allow tcp 0.0.0.0/0 80-81",
            "ingress deny all 0.0.0.0/0 1-65535",
            "egress allow all ${baiducloud_subnet.sub.cidr} 1-65535",
        ]
    );
}

#[test]
fn a_stateful_acl_allows_only_what_the_source_lets_be_answered() {
    let changes = guarded(json!({
        "IngressAclEntries": [entry("accept", "tcp", "22/22", "Source", "0.0.0.0/0")],
        "EgressAclEntries": [
            entry("drop", "tcp", "25/25", "Destination", "0.0.0.0/0"),
            entry("drop", "all", "-1/-1", "Destination", "10.128.0.0/9"),
            entry("accept", "tcp", "1024/65535", "Destination", "10.0.0.0/8"),
        ],
    }));
    assert_eq!(
        on_huawei(changes.clone(), "ingress_rules"),
        ["allow tcp 10.0.0.0/9 22", "deny any 0.0.0.0/0"]
    );
    // No reply gets in, so no connection could be made outward.
    assert!(on_huawei(changes, "egress_rules").iter().all(|rule| rule.starts_with("deny")));
}

#[test]
fn entries_whose_replies_pass_are_kept_as_they_are() {
    let ingress = [("drop", "40000/40000", "192.0.2.0/24"), ("accept", "443/443", "0.0.0.0/0")];
    let ingress = ingress.map(|(policy, ports, range)| entry(policy, "tcp", ports, "Source", range));
    assert_eq!(
        on_huawei(guarded(json!({"IngressAclEntries": ingress})), "ingress_rules"),
        ["deny tcp 192.0.2.0/24 40000", "allow tcp 0.0.0.0/0 443", "deny any 0.0.0.0/0"]
    );
}

#[test]
fn an_entry_that_is_not_understood_allows_nothing_and_denies_more() {
    let mut narrowed = entry("accept", "tcp", "22/22", "Source", "0.0.0.0/0");
    narrowed["Novel"] = "x".into();
    let ingress = [
        narrowed,
        entry("accept", "tcp", "23/23", "Source", ""),
        entry("drop", "udp", "53", "Source", "nowhere"),
    ];
    assert_eq!(
        on_huawei(guarded(json!({"IngressAclEntries": ingress})), "ingress_rules"),
        ["deny tcp 0.0.0.0/0 23", "deny udp 0.0.0.0/0 1-65535", "deny any 0.0.0.0/0"]
    );
}

#[test]
fn a_list_of_entries_stays_live() {
    let mut changes = guarded(json!({"IngressAclEntries": {"Ref": "Entries"}}));
    changes["Parameters"] = json!({"Entries": {"Type": "Json", "Default": []}});
    let module = Module::of(&ros(changes), Cloud::Baidu);
    assert_eq!(module.all("baiducloud_acl")[0]["position"], "${20 + each.value}");
}

#[test]
fn a_subnet_does_not_outlive_its_acl() {
    let mut changes = guarded(json!({}));
    changes["Resources"]["Guard"]["Properties"]["NetworkAclId"] = "nacl-1".into();
    let (nodes, report) = deployed(&ros(changes.clone()), Target::Tosca, &[]);
    assert_eq!(nodes.get("sub"), None);
    assert!(paths(&report, "closed").contains(&"/Resources/Sub"));
    assert!(Module::of(&ros(changes), Cloud::Huawei).all("huaweicloud_vpc_subnet").is_empty());
}

#[test]
fn by_way_of_aos_an_acl_has_the_same_rules_in_the_same_order() {
    let ingress = [("drop", "40000/40000", "192.0.2.0/24"), ("accept", "443/444", "0.0.0.0/0")];
    let ingress = ingress.map(|(policy, ports, range)| entry(policy, "tcp", ports, "Source", range));
    let template = ros(guarded(json!({"IngressAclEntries": ingress})));
    let aos = text(&stackshift::convert(template.as_bytes(), Target::Tosca, &Options::default()));
    let module = Module::of(&aos, Cloud::Huawei);
    let acl = module.resource("huaweicloud_vpc_network_acl", "acl");
    assert_eq!(acl["associated_subnets"]["subnet_id"], "${huaweicloud_vpc_subnet.sub.id}");
    assert_eq!(
        summaries(
            acl["ingress_rules"].as_array().unwrap(),
            &["action", "protocol", "source_ip_address", "destination_port"]
        ),
        ["deny tcp 192.0.2.0/24 40000", "allow tcp 0.0.0.0/0 443-444", "deny any 0.0.0.0/0"]
    );
}

#[test]
fn an_entry_opens_nothing_while_a_part_of_it_is_blank() {
    let late = json!({"Fn::Select": [0, {"Fn::GetAtt": ["Web", "PublicIps"]}]});
    let mut changes = guarded(json!({"IngressAclEntries": [
        {"Policy": "accept", "Protocol": "tcp", "Port": {"Ref": "Ports"}, "SourceCidrIp": "10.0.0.0/8"},
        {"Policy": "accept", "Protocol": "udp", "Port": "53/53", "SourceCidrIp": late},
    ]}));
    changes["Parameters"] = json!({"Ports": {"Type": "String", "Default": ""}});
    let module = Module::of(&ros(changes), Cloud::Baidu);
    let of = |protocol: &str| {
        module.all("baiducloud_acl").into_iter().find(|rule| rule["protocol"] == protocol).unwrap()
    };
    assert_eq!(of("tcp")["count"], r#"${var.ports != "" ? 1 : 0}"#);
    assert!(
        of("udp")["action"].as_str().unwrap().ends_with(r#"== "" ? "deny" : "allow"}"#),
        "{}",
        module.text
    );
}
