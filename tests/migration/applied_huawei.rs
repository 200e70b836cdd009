//! What the huaweicloud provider needs beyond its schema, for an apply to succeed and the next plan to be empty.

use serde_json::{Value, json};
use stackshift::{Cloud, Severity};

use super::{Module, ros};

fn on_huawei(changes: Value) -> Module {
    Module::of(&ros(changes), Cloud::Huawei)
}

fn waits_for(resource: &Value, address: &str) -> bool {
    let all = resource["depends_on"].as_array();
    all.is_some_and(|all| all.contains(&json!(format!("${{{address}}}"))))
}

fn cache(zones: Value) -> Value {
    let mut properties = json!({
        "InstanceClass": "redis.master.small.default",
        "EngineVersion": "5.0",
        "VpcId": {"Ref": "Net"},
        "VSwitchId": {"Ref": "Sub"},
    });
    properties.as_object_mut().unwrap().extend(zones.as_object().unwrap().clone());
    let module = on_huawei(json!({
        "Parameters": {"Zone": {"Type": "String"}, "Other": {"Type": "String"}},
        "Resources": {
            "Sub": {"Properties": {"ZoneId": {"Ref": "Zone"}}},
            "Cache": {"Type": "ALIYUN::REDIS::Instance", "Properties": properties},
        },
    }));
    module.resource("huaweicloud_dcs_instance", "cache")["availability_zones"].clone()
}

#[test]
fn a_cache_names_each_zone_once() {
    assert_eq!(cache(json!({})), json!(["${var.zone}"]));
    let apart = cache(json!({"SecondaryZoneId": {"Ref": "Other"}})).to_string();
    assert!(apart.contains("var.other != var.zone"), "{apart}");
}

#[test]
fn a_server_without_a_zone_is_where_its_disk_is() {
    let module = on_huawei(json!({
        "Parameters": {"Zone": {"Type": "String"}, "Subnet": {"Type": "String"}},
        "Resources": {
            "Web": {"Properties": {"VSwitchId": {"Ref": "Subnet"}}},
            "Data": {"Type": "ALIYUN::ECS::Disk", "Properties": {"ZoneId": {"Ref": "Zone"}, "Size": 50}},
            "Mount": {
                "Type": "ALIYUN::ECS::DiskAttachment",
                "Properties": {"DiskId": {"Ref": "Data"}, "InstanceId": {"Ref": "Web"}},
            },
        },
    }));
    assert_eq!(module.resource("huaweicloud_evs_volume", "data")["availability_zone"], "${var.zone}");
    assert_eq!(module.resource("huaweicloud_compute_instance", "web")["availability_zone"], "${var.zone}");
}

/// A database, an account and a grant that only repeats their names, and a command that connects.
fn shop() -> Value {
    let within = |type_name: &str, mut properties: Value| {
        properties["DBInstanceId"] = json!({"Ref": "Sql"});
        json!({"Type": format!("ALIYUN::RDS::{type_name}"), "Properties": properties})
    };
    json!({"Resources": {
        "Sql": {"Type": "ALIYUN::RDS::DBInstance", "Properties": {
            "Engine": "MySQL", "EngineVersion": "8.0", "DBInstanceClass": "mysql.n2.medium.1",
            "DBInstanceStorage": 50, "SecurityIPList": "10.0.0.0/16",
            "VpcId": {"Ref": "Net"}, "VSwitchId": {"Ref": "Sub"},
        }},
        "Right": within("AccountPrivilege", json!({
            "AccountName": "clerk", "DBName": "orders", "AccountPrivilege": "ReadWrite",
        })),
        "Orders": within("Database", json!({"DBName": "orders", "CharacterSetName": "utf8"})),
        "Archive": within("Database", json!({"DBName": "archive", "CharacterSetName": "utf8"})),
        "Clerk": within("Account", json!({"AccountName": "clerk", "AccountPassword": "Sample-123"})),
        "Load": {"Type": "ALIYUN::ECS::RunCommand", "Properties": {
            "InstanceIds": {"Fn::GetAtt": ["Web", "InstanceIds"]},
            "Type": "RunShellScript",
            "CommandContent": {"Fn::Sub": "mysql -h ${Sql.InnerConnectionString} -u clerk orders"},
        }},
    }})
}

#[test]
fn a_grant_waits_for_what_it_names() {
    let module = on_huawei(shop());
    let grant = module.resource("huaweicloud_rds_mysql_database_privilege", "right");
    assert!(waits_for(grant, "huaweicloud_rds_mysql_database.orders"), "{grant}");
    assert!(waits_for(grant, "huaweicloud_rds_mysql_account.clerk"), "{grant}");
    assert!(!waits_for(grant, "huaweicloud_rds_mysql_database.archive"), "{grant}");
}

#[test]
fn a_script_that_connects_waits_for_the_grants() {
    let mut admitted = shop();
    admitted["Resources"]["Sql"]["Properties"]["SecurityIPList"] =
        json!({"Fn::Select": [0, {"Fn::GetAtt": ["Web", "PrivateIps"]}]});
    for changes in [shop(), admitted] {
        let module = on_huawei(changes);
        let server = module.resource("huaweicloud_compute_instance", "web");
        assert!(waits_for(server, "huaweicloud_rds_mysql_database_privilege.right"), "{}", module.text);
    }
}

#[test]
fn a_database_comes_before_the_server_whose_script_reads_it() {
    let mut changes = shop();
    changes["Resources"]["Sql"]["DependsOn"] = json!("Web");
    let module = on_huawei(changes);
    let script = module.body["locals"]["load_script"].to_string();
    assert!(script.contains("huaweicloud_rds_instance.sql.private_ips[0]"), "{script}");
    assert!(module.report.findings.iter().all(|found| found.severity != Severity::Loss), "{}", module.text);
}

#[test]
fn a_character_set_is_spelled_as_mysql_reports_it() {
    let mut changes = shop();
    changes["Resources"]["Orders"]["Properties"]["CharacterSetName"] = json!("UTF8");
    assert_eq!(
        on_huawei(changes).resource("huaweicloud_rds_mysql_database", "orders")["character_set"],
        "utf8"
    );
}

#[test]
fn a_script_does_not_wait_for_a_database_that_waits_for_it() {
    let mut changes = shop();
    changes["Resources"]["Archive"]["DependsOn"] = json!("Load");
    let module = on_huawei(changes);
    let server = module.resource("huaweicloud_compute_instance", "web");
    assert!(!waits_for(server, "huaweicloud_rds_mysql_database.archive"), "{server}");
}

#[test]
fn a_record_says_so_if_its_zone_is_not_hosted() {
    let module = on_huawei(json!({"Resources": {"Www": {
        "Type": "ALIYUN::DNS::DomainRecord",
        "Properties": {"DomainName": "example.com", "RR": "www", "Type": "A", "Value": "192.0.2.1"},
    }}}));
    let check = &module.body["data"]["huaweicloud_dns_zones"]["www"]["lifecycle"]["postcondition"];
    assert_eq!(check["condition"], "${length(self.zones) != 0}");
}

fn add_fleet(changes: &mut Value, subnet: &str) {
    changes["Resources"]["Fleet"] = json!({
        "Type": "ALIYUN::ESS::ScalingGroup",
        "Properties": {"MinSize": 2, "MaxSize": 4, "VSwitchId": {"Ref": subnet}},
    });
    changes["Resources"]["Shape"] = json!({"Type": "ALIYUN::ESS::ScalingConfiguration", "Properties": {
        "ScalingGroupId": {"Ref": "Fleet"}, "InstanceType": "ecs.g6.large",
        "ImageId": "ubuntu_22_04", "SecurityGroupId": {"Ref": "Group"},
    }});
}

#[test]
fn a_scaling_group_with_servers_can_be_deleted() {
    let mut changes = json!({});
    add_fleet(&mut changes, "Sub");
    let module = on_huawei(changes);
    assert_eq!(module.resource("huaweicloud_as_group", "fleet")["force_delete"], true);
}

#[test]
fn neighbours_in_a_subnet_from_outside_share_a_zone() {
    let mut changes = shop();
    changes["Parameters"] = json!({"Zone": {"Type": "String"}, "Subnet": {"Type": "String"}});
    changes["Resources"]["Sql"]["Properties"]["VSwitchId"] = json!({"Ref": "Subnet"});
    changes["Resources"]["Web"] =
        json!({"Properties": {"VSwitchId": {"Ref": "Subnet"}, "ZoneId": {"Ref": "Zone"}}});
    add_fleet(&mut changes, "Subnet");
    let module = on_huawei(changes);
    assert_eq!(module.resource("huaweicloud_rds_instance", "sql")["availability_zone"][0], "${var.zone}");
    assert_eq!(
        module.resource("huaweicloud_as_group", "fleet")["availability_zones"],
        json!(["${var.zone}"])
    );
}

#[test]
fn a_scaling_group_is_in_the_zone_of_its_flavor() {
    let mut changes = json!({"Parameters": {"Subnet": {"Type": "String"}}});
    add_fleet(&mut changes, "Subnet");
    let module = on_huawei(changes);
    let first = "${data.huaweicloud_availability_zones.available.names[0]}";
    assert_eq!(module.resource("huaweicloud_as_group", "fleet")["availability_zones"], json!([first]));
    assert_eq!(module.body["data"]["huaweicloud_compute_flavors"]["shape"]["availability_zone"], first);
}

#[test]
fn servers_get_the_addresses_that_their_own_script_is_told() {
    let module = on_huawei(json!({"Resources": {
        "Web": {"Properties": {"MaxAmount": 3}},
        "Join": {"Type": "ALIYUN::ECS::RunCommand", "Properties": {
            "InstanceIds": {"Fn::GetAtt": ["Web", "InstanceIds"]},
            "Type": "RunShellScript",
            "CommandContent": {"Fn::Sub": [
                "join-ring ${Peers}",
                {"Peers": {"Fn::Join": [",", {"Fn::GetAtt": ["Web", "PrivateIps"]}]}},
            ]},
        }},
    }}));
    let interface = &module.resource("huaweicloud_compute_instance", "web")["network"];
    assert_eq!(interface["fixed_ip_v4"], "${var.web_access_ip_v4[count.index]}");
    let script = module.body["locals"]["join_script"].to_string();
    assert!(script.contains("var.web_access_ip_v4)"), "{script}");
}

#[test]
fn a_blank_id_is_asked_for_only_where_it_is_read() {
    let group_input = |is_created: bool| {
        let module = on_huawei(json!({
            "Parameters": {
                "Create": {"Type": "Boolean", "Default": is_created},
                "Existing": {"Type": "String", "Default": ""},
            },
            "Conditions": {"IsNew": {"Fn::Equals": [{"Ref": "Create"}, true]}},
            "Resources": {"Web": {"Properties": {
                "SecurityGroupId": {"Fn::If": ["IsNew", {"Ref": "Group"}, {"Ref": "Existing"}]},
            }}},
        }));
        module.body["variable"]["existing"].clone()
    };
    let unread = group_input(true);
    assert_eq!(unread["default"], "");
    assert_eq!(unread["validation"]["condition"], r#"${var.create || var.existing != ""}"#);
    let read = group_input(false);
    assert!(read.is_object() && read.get("default").is_none(), "{read}");
}
