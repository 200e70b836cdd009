//! Who may connect to a database or a cache.

use serde_json::{Value, json};
use stackshift::Cloud;

use super::sql::{AOS, stack};
use super::{Module, paths, ros};

const CACHE: &str = "huaweicloud_dcs_instance";

/// The rules of the group that the instance `Db` gets on Huawei Cloud.
fn rules(module: &Module) -> Vec<&Value> {
    let all = module.all("huaweicloud_networking_secgroup_rule").into_iter();
    all.filter(|rule| rule["security_group_id"] == "${huaweicloud_networking_secgroup.db_clients.id}")
        .collect()
}

/// The usual stack with the cache `Cache`, which admits `clients`, and with `more` merged in.
fn cache(clients: Option<Value>, mut more: Value) -> String {
    let properties = json!({"InstanceClass": "redis.master.mid.default", "VSwitchId": {"Ref": "Sub"}});
    more["Resources"]["Cache"] = json!({"Type": "ALIYUN::REDIS::Instance", "Properties": properties});
    if let Some(clients) = clients {
        let properties = json!({"InstanceId": {"Ref": "Cache"}, "SecurityIps": clients});
        more["Resources"]["List"] = json!({"Type": "ALIYUN::REDIS::Whitelist", "Properties": properties});
    }
    ros(more)
}

fn addresses_of_servers() -> Value {
    json!({"Fn::Join": [",", {"Fn::GetAtt": ["Web", "PrivateIps"]}]})
}

#[test]
fn each_entry_is_a_rule_on_the_port_and_a_group_admits_its_members() {
    let given = json!({
        "SecurityIPList": "10.1.0.0/16, 10.2.0.9,127.0.0.1,nonsense", "Port": 3310, "SecurityGroupId": {"Ref": "Group"},
    });
    let template = stack(given, json!({}));
    let module = Module::of(&template, Cloud::Huawei);
    let mut peers: Vec<_> = (rules(&module).into_iter())
        .inspect(|rule| assert_eq!([&rule["direction"], &rule["ports"]], ["ingress", "3310"]))
        .map(|rule| rule.get("remote_ip_prefix").unwrap_or(&rule["remote_group_id"]).as_str().unwrap())
        .collect();
    peers.sort_unstable();
    assert_eq!(peers, ["${huaweicloud_networking_secgroup.group.id}", "10.1.0.0/16", "10.2.0.9/32"]);
    assert_eq!(
        module.resource("huaweicloud_networking_secgroup", "db_clients")["delete_default_rules"],
        true
    );

    let baidu = Module::of(&template, Cloud::Baidu);
    assert_eq!(
        baidu.resource("baiducloud_rds_security_ip", "db")["security_ips"],
        json!(["10.1.0.0/16", "10.2.0.9"])
    );
    assert!(paths(&baidu.report, "closed").contains(&"/Resources/Db/Properties/SecurityGroupId"));
}

#[test]
fn a_whitelist_of_servers_follows_their_number() {
    let more = json!({
        "Parameters": {"Amount": {"Type": "Number", "Default": 2}},
        "Resources": {"Web": {"Properties": {"MaxAmount": {"Ref": "Amount"}}}},
    });
    let module = Module::of(&stack(json!({"SecurityIPList": addresses_of_servers()}), more), Cloud::Huawei);
    let [rule] = rules(&module)[..] else { panic!("{}", module.text) };
    assert_eq!(rule["count"], "${var.amount}");
    assert!(rule["remote_ip_prefix"].as_str().unwrap().contains("huaweicloud_compute_instance.web"));
}

#[test]
fn a_server_that_may_not_exist_leaves_no_rule_without_a_peer() {
    let more = json!({
        "Parameters": {"Serve": {"Type": "Boolean", "Default": true}},
        "Conditions": {"Serves": {"Fn::Equals": [{"Ref": "Serve"}, true]}},
        "Resources": {"Web": {"Condition": "Serves"}},
    });
    let module = Module::of(&stack(json!({"SecurityIPList": addresses_of_servers()}), more), Cloud::Huawei);
    let [rule] = rules(&module)[..] else { panic!("{}", module.text) };
    assert_eq!(rule["count"], module.resource("huaweicloud_compute_instance", "web")["count"]);
}

#[test]
fn a_whitelist_replaces_the_one_of_its_name() {
    let list = |name: Value| {
        let properties = json!({"DBInstanceId": {"Ref": "Db"}, "DBInstanceIPArrayAttribute": "10.7.0.0/16", "DBInstanceIPArrayName": name});
        json!({"Resources": {"List": {"Type": "ALIYUN::RDS::DBInstanceSecurityIps", "Properties": properties}}})
    };
    for (name, all) in
        [(json!("Default"), json!(["10.7.0.0/16"])), (json!("office"), json!(["10.0.8.0/24", "10.7.0.0/16"]))]
    {
        let module = Module::of(&stack(json!({}), list(name)), Cloud::Baidu);
        assert_eq!(module.resource("baiducloud_rds_security_ip", "db")["security_ips"], all);
    }
}

#[test]
fn a_cache_without_clients_or_password_is_not_open() {
    let template = cache(None, json!({}));
    let module = Module::of(&template, Cloud::Huawei);
    let instance = module.resource(CACHE, "cache");
    assert_eq!(instance["whitelist_enable"], true);
    assert_eq!(instance["whitelists"]["ip_address"], json!(["127.0.0.1"]));
    assert_eq!(instance["capacity"], 2);
    assert_eq!(module.required_input(&instance["password"])["sensitive"], true);

    let baidu = Module::of(&template, Cloud::Baidu);
    let instance = baidu.resource("baiducloud_scs", "cache");
    assert_eq!(instance["security_groups"], json!(["${baiducloud_security_group.cache_clients.id}"]));
    assert!(
        !baidu.all("baiducloud_security_group_rule").iter().any(|rule| rule.to_string().contains("cache"))
    );
}

#[test]
fn only_a_cache_for_everyone_has_no_whitelist() {
    let module = Module::of(&cache(Some(json!("0.0.0.0/0")), json!({})), Cloud::Huawei);
    assert_eq!(module.resource(CACHE, "cache")["whitelist_enable"], false);
    let list = module.report.resources.iter().find(|resource| resource.name == "List").unwrap();
    assert_eq!(list.targets, ["huaweicloud_dcs_instance.cache"]);

    let more = json!({"Parameters": {"Clients": {"Type": "String", "Default": "0.0.0.0/0"}}});
    let module = Module::of(&cache(Some(json!({"Ref": "Clients"})), more), Cloud::Huawei);
    assert!(module.resource(CACHE, "cache")["whitelist_enable"].as_str().unwrap().contains("var.clients"));
    assert!(module.text.contains("127.0.0.1"), "a blank parameter must not empty the list:\n{}", module.text);
}

#[test]
fn a_client_that_needs_the_cache_makes_no_cycle() {
    let script = json!({"Fn::Sub": "#!/bin/sh\nredis-cli -h ${Cache.ConnectionDomain}"});
    let more = json!({"Resources": {"Web": {"DependsOn": "Cache", "Properties": {"UserData": script}}}});
    let template = cache(Some(addresses_of_servers()), more);
    let huawei = Module::of(&template, Cloud::Huawei);
    assert_eq!(huawei.resource(CACHE, "cache")["whitelists"]["ip_address"], json!(["127.0.0.1"]));
    assert!(paths(&huawei.report, "closed")[0].starts_with("/Resources/List"));

    let baidu = Module::of(&template, Cloud::Baidu);
    let rule = baidu.resource("baiducloud_security_group_rule", "list_ingress_tcp_6379_web");
    assert_eq!(rule["source_ip"], "${baiducloud_instance.web.internal_ip}");
    assert!(!baidu.resource("baiducloud_instance", "web")["depends_on"].to_string().contains("6379"));
}

#[test]
fn an_aos_group_becomes_the_whitelist_of_each_port() {
    let module = Module::of(AOS, Cloud::Alibaba);
    assert_eq!(module.resource("alicloud_db_instance", "orders")["security_ips"], json!(["172.16.4.0/24"]));
    assert_eq!(
        module.resource("alicloud_kvstore_instance", "sessions")["security_ips"],
        json!(["172.16.4.0/25"])
    );

    let outside =
        Module::of(&AOS.replace("{get_reference: stores}\n      dbRoot", "sg-1\n      dbRoot"), Cloud::Baidu);
    assert_eq!(
        outside.resource("baiducloud_rds_security_ip", "orders")["security_ips"],
        json!(["127.0.0.1"])
    );
    assert!(paths(&outside.report, "closed").contains(&"/node_templates/orders/properties/securityGroupId"));
}

#[test]
fn a_group_that_is_blank_for_one_copy_admits_nobody_there() {
    let group = json!({"Fn::Select": [{"Ref": "ALIYUN::Index"}, {"Ref": "Groups"}]});
    let more = json!({"Parameters": {"Groups": {"Type": "CommaDelimitedList"}}});
    let mut template: Value = serde_json::from_str(&stack(json!({"SecurityGroupId": group}), more)).unwrap();
    template["Resources"]["Db"]["Count"] = json!(2);
    let module = Module::of(&template.to_string(), Cloud::Huawei);
    let rules = module.all("huaweicloud_networking_secgroup_rule");
    let peers: Vec<_> = rules
        .iter()
        .filter(|rule| rule["ports"] == "3306")
        .filter_map(|rule| rule["remote_group_id"].as_str())
        .collect();
    assert!(matches!(peers[..], [peer] if peer.ends_with(r#": "no-group"}"#)), "{}", module.text);
}

#[test]
fn a_cache_on_huawei_admits_as_many_clients_as_it_takes() {
    let clients: Vec<_> = (1..=90).map(|host| format!("10.0.8.{host}")).collect();
    let resources = json!({
        "Cache": {"Type": "ALIYUN::REDIS::Instance", "Properties": {"InstanceClass": "redis.master.small.default"}},
        "List": {"Type": "ALIYUN::REDIS::Whitelist", "Properties": {"InstanceId": {"Ref": "Cache"}, "SecurityIps": clients.join(",")}},
    });
    let module = Module::of(&ros(json!({"Resources": resources})), Cloud::Huawei);
    let lists = module.resource("huaweicloud_dcs_instance", "cache")["whitelists"].as_array().unwrap();
    let admitted: Vec<_> =
        lists.iter().flat_map(|list| list["ip_address"].as_array().unwrap()).cloned().collect();
    assert_eq!(admitted, clients[..80]);
    assert_eq!(paths(&module.report, "closed"), ["/Resources/List/Properties/SecurityIps"]);
}
