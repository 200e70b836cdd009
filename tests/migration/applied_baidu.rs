//! What the baiducloud provider, or the cloud behind it, refuses only once a result is applied.

use serde_json::{Value, json};
use stackshift::Cloud;

use super::{Module, paths, ros, with};

fn on_baidu(changes: Value) -> Module {
    Module::of(&ros(changes), Cloud::Baidu)
}

fn resource(type_name: &str, properties: Value) -> Value {
    json!({"Type": format!("ALIYUN::{type_name}"), "Properties": properties})
}

/// A resource in the usual subnet.
fn placed(type_name: &str, mut properties: Value) -> Value {
    properties["VpcId"] = json!({"Ref": "Net"});
    properties["VSwitchId"] = json!({"Ref": "Sub"});
    resource(type_name, properties)
}

#[test]
fn a_snat_rule_and_its_route_wait_for_the_address_to_be_bound() {
    for owner in ["Ip", "Bind"] {
        let module = on_baidu(json!({"Resources": {
            "Nat": placed("VPC::NatGateway", json!({})),
            "Ip": resource("VPC::EIP", json!({})),
            "Bind": resource("VPC::EIPAssociation", json!({"AllocationId": {"Ref": "Ip"}, "InstanceId": {"Ref": "Nat"}})),
            "Out": resource("ECS::SNatEntry", json!({
                "SNatTableId": {"Fn::GetAtt": ["Nat", "SNatTableId"]},
                "SNatIp": {"Fn::GetAtt": [owner, "EipAddress"]},
                "SourceVSwitchId": {"Ref": "Sub"},
            })),
        }}));
        let route = module.resource("baiducloud_route_rule", "out_route_sub");
        assert_eq!(route["depends_on"], json!(["${baiducloud_eip_association.bind}"]), "{owner}");
        let rule = module.resource("baiducloud_nat_snat_rule", "out");
        assert_eq!(rule["depends_on"], json!(["${baiducloud_route_rule.out_route_sub}"]), "{owner}");
    }
}

#[test]
fn the_size_of_a_cache_needs_no_look_up() {
    let cache = json!({"InstanceClass": "redis.master.mid.default", "EngineVersion": "5.0", "ZoneId": "cn-hangzhou-i"});
    let module = on_baidu(json!({"Resources": {"Cache": placed("REDIS::Instance", cache)}}));
    assert!(!module.text.contains("baiducloud_scs_specs"), "{}", module.text);
    assert_eq!(module.resource("baiducloud_scs", "cache")["node_type"], "cache.n1.small");
}

#[test]
fn a_public_mx_record_never_reaches_the_provider() {
    let with_type = |kind: Value| {
        let record = json!({"DomainName": "example.org", "RR": "@", "Type": kind, "Value": "mx.example.net"});
        on_baidu(json!({
            "Parameters": {"Kind": {"Type": "String", "Default": "CNAME"}},
            "Resources": {"Mail": resource("DNS::DomainRecord", record)},
        }))
    };
    let written = with_type(json!("MX"));
    assert!(written.all("baiducloud_dns_record").is_empty());
    assert_eq!(paths(&written.report, "target-limit"), ["/Resources/Mail"]);

    let chosen = with_type(json!({"Ref": "Kind"}));
    let record = chosen.resource("baiducloud_dns_record", "mail");
    assert_eq!(record["count"], r#"${var.kind != "MX" ? 1 : 0}"#);
    assert_eq!(record.get("priority"), None);
}

#[test]
fn postgresql_gets_no_ordinary_account() {
    let accounts_of = |engine: &str, version: &str| {
        let account = |name: &str, kind: &str| {
            let properties = json!({
                "DBInstanceId": {"Ref": "Db"}, "AccountName": name, "AccountType": kind, "AccountPassword": {"Ref": "Secret"}});
            resource("RDS::Account", properties)
        };
        let module = on_baidu(json!({
            "Parameters": {"Secret": {"Type": "String", "NoEcho": true}},
            "Resources": {
                "Db": placed("RDS::DBInstance", json!({
                    "Engine": engine, "EngineVersion": version, "DBInstanceClass": "pg.n2.medium.2c",
                    "DBInstanceStorage": 50, "SecurityIPList": "10.0.0.0/16", "ZoneId": "cn-hangzhou-i"})),
                "Chief": account("chief", "Super"),
                "Clerk": account("clerk", "Normal"),
            },
        }));
        let kinds = module.all("baiducloud_rds_account").into_iter().map(|account| &account["account_type"]);
        (json!(kinds.collect::<Vec<_>>()), json!(paths(&module.report, "closed")))
    };
    assert_eq!(accounts_of("PostgreSQL", "14.0"), (json!(["Super"]), json!(["/Resources/Clerk"])));
    assert_eq!(accounts_of("MySQL", "8.0"), (json!(["Super", "Common"]), json!([])));
}

#[test]
fn the_password_of_a_server_needs_a_letter_a_digit_and_a_symbol() {
    let with_default = |default: &str| {
        let mut changes = with("Web", json!({"Password": {"Ref": "Secret"}}));
        changes["Parameters"] = json!({"Secret": {"Type": "String", "Default": default}});
        on_baidu(changes)
    };
    let refused = with_default("Lantern2040");
    let variable = refused.required_input(&refused.resource("baiducloud_instance", "web")["admin_pass"]);
    let checks = variable["validation"].to_string();
    assert!(["[A-Za-z].*", "[0-9].*", ".*[!@#"].iter().all(|kind| checks.contains(kind)), "{checks}");
    assert!(paths(&with_default("Lantern#2040").report, "unusable-default").is_empty());
}

#[test]
fn the_password_of_nodes_is_a_loss_as_the_provider_drops_it() {
    let module = on_baidu(json!({
        "Parameters": {"Secret": {"Type": "String", "NoEcho": true}},
        "Resources": {"Kube": resource("CS::ManagedKubernetesCluster", json!({
            "Name": "kube", "VpcId": {"Ref": "Net"}, "VSwitchIds": [{"Ref": "Sub"}],
            "WorkerInstanceTypes": ["ecs.g6.large"], "LoginPassword": {"Ref": "Secret"}}))},
    }));
    let pool = module.resource("baiducloud_ccev2_instance_group", "kube_pool");
    assert_eq!(pool["spec"]["instance_template"].get("admin_password"), None);
    assert!(paths(&module.report, "unmapped-property").contains(&"/Resources/Kube/Properties/LoginPassword"));
}

#[test]
fn the_members_of_a_balancer_admit_its_checks() {
    for (protocol, sees_clients) in [("http", false), ("tcp", true)] {
        let module = on_baidu(json!({"Resources": {
            "Front": placed("SLB::LoadBalancer", json!({"AddressType": "intranet"})),
            "Port": resource("SLB::Listener", json!({
                "LoadBalancerId": {"Ref": "Front"}, "Protocol": protocol, "ListenerPort": 80,
                "BackendServerPort": 8080, "Bandwidth": -1})),
            "Members": resource("SLB::BackendServerAttachment", json!({
                "LoadBalancerId": {"Ref": "Front"}, "BackendServerList": {"Fn::GetAtt": ["Web", "InstanceIds"]}})),
        }}));
        let rules = module.all("baiducloud_security_group_rule").into_iter();
        let from_ranges = rules.filter(|rule| rule.get("source_ip").is_some());
        let opened: Vec<_> = from_ranges.map(|rule| [&rule["source_ip"], &rule["port_range"]]).collect();
        assert_eq!(json!(opened), json!([["100.64.0.0/10", "8080"]]), "{protocol}");
        assert_eq!(!paths(&module.report, "manual-step").is_empty(), sees_clients, "{protocol}");
    }
}

#[test]
fn the_cards_and_local_disks_of_a_type_do_not_replace_its_server() {
    let module = on_baidu(with("Web", json!({"InstanceType": "ecs.gn7i-c16g1.4xlarge"})));
    let ignored = module.resource("baiducloud_instance", "web")["lifecycle"]["ignore_changes"].to_string();
    assert!(
        ["gpu_card", "card_count", "ephemeral_disks"].iter().all(|name| ignored.contains(name)),
        "{ignored}"
    );
}

#[test]
fn a_pool_in_a_subnet_from_outside_can_still_be_resized() {
    let module = on_baidu(json!({
        "Parameters": {"Cluster": {"Type": "String"}, "Subnet": {"Type": "String"}},
        "Resources": {"Pool": resource("CS::ClusterNodePool", json!({
            "ClusterId": {"Ref": "Cluster"}, "Count": 2, "NodePoolInfo": {"Name": "pool"},
            "ScalingGroup": {"VSwitchIds": [{"Ref": "Subnet"}], "InstanceTypes": ["ecs.g6.large"], "SystemDiskSize": 40}}))},
    }));
    let ignored = &module.resource("baiducloud_ccev2_instance_group", "pool")["lifecycle"]["ignore_changes"];
    assert_eq!(ignored, &json!(["${spec[0].instance_template[0].vpc_config[0].available_zone}"]));
}

#[test]
fn a_listener_says_which_kind_of_balancer_to_supply() {
    for (balancer, expected) in [("Theirs", true), ("Front", false)] {
        let module = on_baidu(json!({
            "Parameters": {"Theirs": {"Type": "String"}},
            "Resources": {
                "Front": placed("SLB::LoadBalancer", json!({})),
                "Port": resource("SLB::Listener", json!({
                    "LoadBalancerId": {"Ref": balancer}, "Protocol": "tcp", "ListenerPort": 80,
                    "BackendServerPort": 80, "Bandwidth": -1})),
            },
        }));
        let says = module.report.findings.iter().any(|found| found.message.contains("an application one"));
        assert_eq!(says, expected, "{balancer}");
    }
}

#[test]
fn members_added_to_a_balancer_from_outside_are_a_loss_until_its_listeners_use_them() {
    let module = on_baidu(json!({
        "Parameters": {"Theirs": {"Type": "String"}},
        "Resources": {"Members": resource("SLB::BackendServerAttachment", json!({
            "LoadBalancerId": {"Ref": "Theirs"}, "BackendServerList": {"Fn::GetAtt": ["Web", "InstanceIds"]}}))},
    }));
    assert_eq!(module.all("baiducloud_appblb_server_group").len(), 1);
    assert_eq!(paths(&module.report, "manual-step"), ["/Resources/Members"]);
}

#[test]
fn a_conditional_group_is_not_taken_to_limit_its_members() {
    let module = on_baidu(json!({
        "Parameters": {"Mode": {"Type": "String", "Default": "new"}},
        "Conditions": {"IsNew": {"Fn::Equals": [{"Ref": "Mode"}, "new"]}},
        "Resources": {"Group": {"Condition": "IsNew"}, "Web": {"Condition": "IsNew"}},
    }));
    module.resource("baiducloud_security_group_rule", "group_members_all");
    assert_eq!(paths(&module.report, "unsupported-feature"), [""; 0]);
}

#[test]
fn a_pattern_that_refuses_every_symbol_gives_way() {
    for (pattern, is_kept) in [("[a-zA-Z1-8]*", false), ("[a-zA-Z1-8#]*", true)] {
        let mut changes = with("Web", json!({"Password": {"Ref": "Secret"}}));
        changes["Parameters"] = json!({"Secret": {"Type": "String", "AllowedPattern": pattern}});
        let checks = on_baidu(changes).body["variable"]["secret"]["validation"].to_string();
        assert_eq!(checks.contains("1-8"), is_kept, "{checks}");
    }
}
