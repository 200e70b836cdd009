//! Stacks of any size.

use std::fmt::Write;

use serde_json::{Value, json};

/// A ROS stack of about `size` resources, in tiers that each wait for the one before.
pub fn linked(size: usize) -> String {
    let mut text = String::from(
        "ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Size: {Type: String, Default: ecs.g6.large}
Resources:
  Net: {Type: 'ALIYUN::ECS::VPC', Properties: {CidrBlock: 10.0.0.0/8}}
",
    );
    for tier in 0..size / 5 {
        let (high, low) = (tier / 256, tier % 256);
        let earlier = tier.checked_sub(1).map_or("Net".to_owned(), |earlier| format!("Web{earlier}"));
        _ = write!(
            text,
            "  Sub{tier}:
    Type: ALIYUN::ECS::VSwitch
    Properties: {{VpcId: !Ref Net, CidrBlock: 10.{high}.{low}.0/24, ZoneId: cn-beijing-h}}
  Group{tier}:
    Type: ALIYUN::ECS::SecurityGroup
    Properties:
      VpcId: !Ref Net
      SecurityGroupIngress: [{{IpProtocol: tcp, PortRange: 80/80, SourceCidrIp: 10.0.0.0/8}}]
  Web{tier}:
    Type: ALIYUN::ECS::Instance
    DependsOn: {earlier}
    Properties:
      InstanceType: !Ref Size
      ImageId: centos_7
      VpcId: !Ref Net
      VSwitchId: !Ref Sub{tier}
      SecurityGroupId: !Ref Group{tier}
      AllocatePublicIP: false
  Address{tier}: {{Type: 'ALIYUN::VPC::EIP', Properties: {{Bandwidth: 5}}}}
  Binding{tier}:
    Type: ALIYUN::VPC::EIPAssociation
    Properties: {{AllocationId: !Ref Address{tier}, InstanceId: !Ref Web{tier}}}
"
        );
    }
    text
}

/// Builds a stack in which one list has the given length.
pub type Shape = fn(usize) -> Value;

/// Stacks that grow in one place.
pub const WIDE: [(&str, Shape); 5] = [
    ("deny rules", |size| {
        let rule = |n: usize| {
            let (policy, priority) = if n.is_multiple_of(2) { ("drop", 1) } else { ("accept", 50) };
            json!({"IpProtocol": "tcp", "PortRange": "22/22", "SourceCidrIp": range(n), "Policy": policy, "Priority": priority})
        };
        in_network(json!({"Group": {"Type": "ALIYUN::ECS::SecurityGroup", "Properties": {
            "VpcId": {"Ref": "Net"}, "SecurityGroupIngress": Value::from_iter((0..size).map(rule)),
        }}}))
    }),
    ("ACL entries", |size| {
        let entry = |n: usize| {
            let policy = if n.is_multiple_of(2) { "drop" } else { "accept" };
            json!({"Protocol": "tcp", "Port": "1/65535", "SourceCidrIp": range(n), "Policy": policy})
        };
        in_network(json!({
            "Acl": {"Type": "ALIYUN::VPC::NetworkAcl", "Properties": {
                "VpcId": {"Ref": "Net"}, "IngressAclEntries": Value::from_iter((0..size).map(entry)),
            }},
            "Guard": {"Type": "ALIYUN::VPC::NetworkAclAssociation", "Properties": {
                "NetworkAclId": {"Ref": "Acl"}, "Resources": [{"ResourceId": {"Ref": "Sub"}}],
            }},
        }))
    }),
    ("whitelist entries", |size| {
        in_network(json!({"Db": {"Type": "ALIYUN::RDS::DBInstance", "Properties": {
            "Engine": "MySQL", "EngineVersion": "8.0", "DBInstanceClass": "mysql.n2.medium.2c",
            "DBInstanceStorage": 50, "VpcId": {"Ref": "Net"}, "VSwitchId": {"Ref": "Sub"},
            "SecurityIPList": (0..size).map(range).collect::<Vec<_>>().join(","),
        }}}))
    }),
    ("balancer members", |size| {
        let member = |n| json!({"ServerId": format!("i-{n}"), "Weight": 10});
        in_network(json!({
            "Front": {"Type": "ALIYUN::SLB::LoadBalancer", "Properties": {"VSwitchId": {"Ref": "Sub"}}},
            "Http": {"Type": "ALIYUN::SLB::Listener", "Properties": {
                "LoadBalancerId": {"Ref": "Front"}, "Protocol": "tcp", "ListenerPort": 80,
                "BackendServerPort": 80, "Bandwidth": -1,
            }},
            "Members": {"Type": "ALIYUN::SLB::BackendServerAttachment", "Properties": {
                "LoadBalancerId": {"Ref": "Front"}, "BackendServers": Value::from_iter((0..size).map(member)),
            }},
        }))
    }),
    ("secret parameters", |size| {
        let parameter = |n: usize| {
            let declared =
                json!({"Type": "String", "Default": format!("Word-{n}-Aa1x"), "NoEcho": n.is_multiple_of(2)});
            (format!("Password{n}"), declared)
        };
        // The unknown property gives each a finding to mask.
        let account = |n| {
            let properties = json!({
                "DBInstanceId": "rm-1", "AccountName": format!("u{n}"),
                "AccountPassword": {"Ref": format!("Password{n}")}, "Colour": "red",
            });
            (format!("Account{n}"), json!({"Type": "ALIYUN::RDS::Account", "Properties": properties}))
        };
        let mut stack = in_network((0..size).map(account).collect());
        stack["Parameters"] = (0..size).map(parameter).collect();
        stack
    }),
];

fn range(n: usize) -> String {
    format!("10.{}.{}.0/24", 64 + n / 250, n % 250)
}

fn in_network(mut resources: Value) -> Value {
    resources["Net"] = json!({"Type": "ALIYUN::ECS::VPC", "Properties": {"CidrBlock": "10.0.0.0/8"}});
    resources["Sub"] = json!({"Type": "ALIYUN::ECS::VSwitch", "Properties": {
        "VpcId": {"Ref": "Net"}, "CidrBlock": "10.0.0.0/24", "ZoneId": "cn-beijing-h",
    }});
    json!({"ROSTemplateFormatVersion": "2015-09-01", "Resources": resources})
}
