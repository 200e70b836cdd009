//! A Terraform address depends on what a resource is, not on its position in a list.

use serde_json::{Map, Value, json};

use crate::Folder;

/// A stack with each of these lists.
fn stack(databases: &[&str], ports: &[u16], policies: &[&str], servers: &[&str]) -> String {
    let rule = |port| json!({"IpProtocol": "tcp", "PortRange": format!("{port}/{port}"), "SourceCidrIp": "10.0.0.0/8"});
    let database = |name| json!({"DBName": name, "CharacterSetName": "utf8"});
    let member = |name| json!({"ServerId": {"Ref": name}, "Weight": 10});
    let server = json!({"Type": "ALIYUN::ECS::Instance", "Properties": {
        "InstanceType": "ecs.g6.large", "ImageId": "ubuntu_22_04", "VSwitchId": {"Ref": "Sub"},
        "SecurityGroupId": {"Ref": "Group"},
    }});
    let resources = json!({
        "Net": {"Type": "ALIYUN::ECS::VPC", "Properties": {"CidrBlock": "10.0.0.0/16"}},
        "Sub": {"Type": "ALIYUN::ECS::VSwitch", "Properties": {
            "VpcId": {"Ref": "Net"}, "CidrBlock": "10.0.1.0/24", "ZoneId": "cn-hangzhou-i",
        }},
        "Group": {"Type": "ALIYUN::ECS::SecurityGroup", "Properties": {
            "VpcId": {"Ref": "Net"}, "SecurityGroupIngress": Value::from_iter(ports.iter().map(rule)),
        }},
        "Db": {"Type": "ALIYUN::RDS::DBInstance", "Properties": {
            "Engine": "MySQL", "EngineVersion": "8.0", "DBInstanceClass": "mysql.n2.medium.2c", "DBInstanceStorage": 50,
            "SecurityIPList": "10.0.0.0/16", "VpcId": {"Ref": "Net"}, "VSwitchId": {"Ref": "Sub"},
            "DBMappings": Value::from_iter(databases.iter().map(database)),
        }},
        "Deployer": {"Type": "ALIYUN::RAM::User", "Properties": {
            "UserName": "deployer", "PolicyAttachments": {"System": policies},
        }},
        "Blue": server, "Green": server, "Red": server,
        "Front": {"Type": "ALIYUN::SLB::LoadBalancer", "Properties": {"VSwitchId": {"Ref": "Sub"}}},
        "Pool": {"Type": "ALIYUN::SLB::VServerGroup", "Properties": {
            "LoadBalancerId": {"Ref": "Front"}, "VServerGroupName": "pool",
            "BackendServers": Value::from_iter(servers.iter().map(member).map(|mut one| { one["Port"] = 80.into(); one })),
        }},
        "Http": {"Type": "ALIYUN::SLB::Listener", "Properties": {
            "LoadBalancerId": {"Ref": "Front"}, "Protocol": "tcp", "ListenerPort": 80, "Bandwidth": -1,
            "VServerGroupId": {"Ref": "Pool"},
        }},
    });
    json!({"ROSTemplateFormatVersion": "2015-09-01", "Resources": resources}).to_string()
}

/// The resources of a result by their addresses.
fn resources(template: &str, cloud: &str) -> Map<String, Value> {
    let run = Folder::with(template).run(&format!("convert in.yml --to terraform --cloud {cloud}"));
    let body: Value = hcl::from_str(&run.stdout).unwrap_or_else(|_| panic!("{}", run.stderr));
    let of_type = |(type_name, named): (&String, &Value)| {
        let named = named.as_object().unwrap().iter();
        named.map(|(name, block)| (format!("{type_name}.{name}"), block.clone())).collect::<Vec<_>>()
    };
    body["resource"]
        .as_object()
        .unwrap_or_else(|| panic!("{}", run.stderr))
        .iter()
        .flat_map(of_type)
        .collect()
}

#[test]
fn an_item_is_named_after_what_it_is() {
    let template = stack(&["shop"], &[22], &["AliyunOSSFullAccess"], &["Blue"]);
    let alibaba = resources(&template, "alibaba");
    assert_eq!(alibaba["alicloud_db_database.db_database_shop"]["data_base_name"], "shop");
    assert_eq!(
        alibaba["alicloud_security_group_rule.group_ingress_22_tcp_10_0_0_0_8"]["port_range"],
        "22/22"
    );
    assert_eq!(alibaba["alicloud_slb_server_group_server_attachment.pool_server_blue"]["port"], 80);
    let attachment = &alibaba["alicloud_ram_user_policy_attachment.deployer_system"];
    assert_eq!(attachment["for_each"], r#"${toset(["AliyunOSSFullAccess"])}"#);
    assert_eq!(attachment["policy_name"], "${each.value}");
    assert!(resources(&template, "huawei").contains_key("huaweicloud_rds_mysql_database.db_database_shop"));
}

#[test]
fn adding_removing_or_reordering_an_item_changes_no_other_address() {
    let before = stack(&["shop", "blog"], &[22, 443], &["A", "B"], &["Blue", "Green"]);
    let changed = [
        stack(&["blog", "shop"], &[443, 22], &["B", "A"], &["Green", "Blue"]),
        stack(&["audit", "shop", "blog"], &[21, 22, 443], &["C", "A", "B"], &["Red", "Blue", "Green"]),
        stack(&["blog"], &[443], &["B"], &["Green"]),
    ];
    for cloud in ["alibaba", "huawei", "baidu"] {
        let before = resources(&before, cloud);
        for after in changed.iter().map(|template| resources(template, cloud)) {
            let (fewer, more) =
                if after.len() < before.len() { (&after, &before) } else { (&before, &after) };
            for (address, block) in fewer {
                // Lists within a resource may change; what it is must not.
                let is_item = |key: &&String| {
                    ["name", "port", "ports", "port_range", "server_id", "address", "data_base_name"]
                        .contains(&key.as_str())
                };
                let other = more.get(address).unwrap_or_else(|| panic!("{cloud}: {address} is gone"));
                for key in block.as_object().unwrap().keys().filter(is_item) {
                    assert_eq!(block[key], other[key], "{cloud}: {address}");
                }
            }
        }
    }
}

fn with_resource(parameters: &str, resource: &str) -> Map<String, Value> {
    let head = "ROSTemplateFormatVersion: '2015-09-01'";
    let net = "Net: {Type: 'ALIYUN::ECS::VPC'}, \
        Sub: {Type: 'ALIYUN::ECS::VSwitch', Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, ZoneId: z}}";
    resources(
        &format!("{head}\nParameters: {{{parameters}}}\nResources: {{{net}, It: {resource}}}"),
        "alibaba",
    )
}

#[test]
fn a_reference_is_keyed_by_the_name_of_its_resource() {
    let entry = "{Type: 'ALIYUN::VPC::SnatEntry', Properties: {SnatTableId: t, SnatIp: 1.1.1.1, SourceVSwitchIds: [!Ref Sub, vsw-1]}}";
    let entries = &with_resource("", entry)["alicloud_snat_entry.it"];
    assert_eq!(entries["for_each"], json!({"sub": "${alicloud_vswitch.sub.id}", "vsw-1": "vsw-1"}));
    assert_eq!(entries["source_vswitch_id"], "${each.value}");
}

#[test]
fn the_items_of_a_parameter_are_their_own_keys() {
    let user = "{Type: 'ALIYUN::RAM::User', Properties: {UserName: u, Groups: !Ref Teams}}";
    let blocks = with_resource("Teams: {Type: CommaDelimitedList}", user);
    assert_eq!(blocks["alicloud_ram_user_group_attachment.it_groups"]["for_each"], "${toset(var.teams)}");
}

#[test]
fn a_record_of_a_parameter_is_keyed_by_what_identifies_it() {
    let group = "{Type: 'ALIYUN::SLB::VServerGroup', Properties: {LoadBalancerId: lb, VServerGroupName: g, BackendServers: !Ref Members}}";
    let members = &with_resource("Members: {Type: Json}", group)["alicloud_slb_server_group_server_attachment.it_server"];
    let keys = members["for_each"].as_str().unwrap();
    assert!(keys.contains("item.ServerId") && keys.contains("item.Port"), "{keys}");
    assert!(members["server_id"].as_str().unwrap().contains("each.value.ServerId"));
}

#[test]
fn a_secret_is_never_a_key() {
    let user = "{Type: 'ALIYUN::RAM::User', Properties: {UserName: u, Groups: !Ref Teams}}";
    let blocks = with_resource("Teams: {Type: CommaDelimitedList, NoEcho: true}", user);
    assert_eq!(blocks["alicloud_ram_user_group_attachment.it_groups"].get("for_each"), None);
}

#[test]
fn the_servers_of_a_group_keep_their_numbers() {
    let group = "{Type: 'ALIYUN::ECS::InstanceGroup', Properties: {MaxAmount: 2, InstanceType: t, ImageId: m-1, SecurityGroupId: sg}}";
    assert_eq!(with_resource("", group)["alicloud_instance.it"]["count"], 2);
}
