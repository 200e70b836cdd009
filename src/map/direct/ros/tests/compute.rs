use serde_json::json;

use super::ros;
use crate::testing::Converted;

#[test]
fn a_network_and_its_subnet() {
    let template = "
Resources:
  Net:
    Type: ALIYUN::ECS::VPC
    Properties: {CidrBlock: 10.0.0.0/8, UserCidr: '30.0.0.0/8,31.0.0.0/8', Tags: [{Key: tier, Value: 1}, {Key: bare}]}
  Sub:
    Type: ALIYUN::ECS::VSwitch
    Properties: {VpcId: !Ref Net, ZoneId: z, CidrBlock: 10.0.1.0/24, Ipv6CidrBlock: '3'}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_vpc.net"),
        &json!({"cidr_block": "10.0.0.0/8", "user_cidrs": ["30.0.0.0/8", "31.0.0.0/8"], "tags": {"tier": "1", "bare": ""}})
    );
    assert_eq!(
        result.arguments("alicloud_vswitch.sub"),
        &json!({"vpc_id": "${alicloud_vpc.net.id}", "zone_id": "z", "cidr_block": "10.0.1.0/24", "ipv6_cidr_block_mask": 3, "enable_ipv6": true})
    );
    assert_eq!(result.findings(), [""; 0]);
}

#[test]
fn a_server_gets_the_defaults_of_ros() {
    let template = "
Resources:
  Web:
    Type: ALIYUN::ECS::Instance
    Properties: {InstanceType: ecs.g7.large, ImageId: m-1, SecurityGroupId: sg-1, UserData: 'true', DiskMappings: [{Size: '40'}]}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_instance.web"),
        &json!({
            "instance_type": "ecs.g7.large", "image_id": "m-1", "security_groups": ["sg-1"], "user_data": "dHJ1ZQ==",
            "internet_max_bandwidth_out": 1, "internet_charge_type": "PayByTraffic", "instance_charge_type": "PostPaid",
            "system_disk_category": "cloud_efficiency", "data_disks": [{"size": 40}],
        })
    );
}

const GROUP: &str = "
Parameters:
  Pay: {Type: String, Default: PayAsYouGo}
  Public: {Type: Boolean, Default: false}
  Image: {Type: String, Default: centos_7}
Resources:
  Web:
    Type: ALIYUN::ECS::InstanceGroup
    Count: 2
    Properties:
      MaxAmount: 2
      InstanceName: !Sub 'web${ALIYUN::Index}-[9,3]'
      InstanceType: ecs.g7.large
      ImageId: !Ref Image
      InstanceChargeType: !Ref Pay
      Period: 2
      PeriodUnit: Year
      AllocatePublicIP: !Ref Public
      InternetMaxBandwidthOut: 50
Outputs:
  Second: {Value: !GetAtt ['Web[1]', PrivateIps]}";

#[test]
fn counted_groups_multiply_and_number_their_servers() {
    let result = ros(GROUP, &[]);
    let names = [0, 1, 2, 3]
        .map(|copy| result.arguments(&format!("alicloud_instance.web[{copy}]"))["instance_name"].clone());
    assert_eq!(names, ["web0-009", "web0-010", "web1-009", "web1-010"]);
    assert_eq!(
        result.output("Second"),
        &json!(["${alicloud_instance.web[2].private_ip}", "${alicloud_instance.web[3].private_ip}"])
    );
}

#[test]
fn billing_address_and_image_follow_their_parameters() {
    let chosen = |parameters| {
        let result = ros(GROUP, parameters);
        let server = result.arguments("alicloud_instance.web[0]");
        json!(
            ["instance_charge_type", "period", "internet_max_bandwidth_out", "image_id"]
                .map(|name| &server[name])
        )
    };
    let usual = chosen(&[]);
    assert_eq!([&usual[0], &usual[1], &usual[2]], [&json!("PostPaid"), &json!(24), &json!(0)]);
    assert!(usual[3].as_str().unwrap().contains("data.alicloud_images.web.ids"));
    assert_eq!(
        chosen(&[("Pay", "Subscription"), ("Public", "yes"), ("Image", "m-7")]),
        json!(["PrePaid", 24, 50, "m-7"])
    );
    assert!(ros(GROUP, &[]).outcome.text.unwrap().contains("ignore_changes = [image_id]"));
}

#[test]
fn a_rule_that_cannot_be_narrowed_only_ever_denies() {
    let template = "
Resources:
  Wall:
    Type: ALIYUN::ECS::SecurityGroup
    Properties:
      SecurityGroupIngress:
        - {IpProtocol: tcp, PortRange: 22/22, SourceCidrIp: 0.0.0.0/0, SourcePortRange: 2000/2000}
        - {IpProtocol: tcp, PortRange: 23/23, SourceCidrIp: 0.0.0.0/0, SourcePortRange: 2000/2000, Policy: drop}
        - {IpProtocol: tcp, PortRange: 80/80, SourceCidrIp: 0.0.0.0/0, SourcePortRange: -1/-1, NicType: internet}
  Out:
    Type: ALIYUN::ECS::SecurityGroupEgress
    Properties: {SecurityGroupId: !Ref Wall, IpProtocol: all, PortRange: -1/-1, DestGroupId: sg-2, Policy: dorp}";
    let result = ros(template, &[]);
    let rule = "alicloud_security_group_rule";
    assert_eq!(
        result.addresses()[1..],
        ["wall_ingress_23", "wall_ingress_80", "out"].map(|name| format!("{rule}.{name}"))
    );
    assert_eq!(
        result.arguments(&format!("{rule}.wall_ingress_80")),
        &json!({
            "security_group_id": "${alicloud_security_group.wall.id}", "type": "ingress", "nic_type": "intranet",
            "ip_protocol": "tcp", "port_range": "80/80", "cidr_ip": "0.0.0.0/0",
        })
    );
    // Leaving the misspelt policy out would have made it `accept`.
    assert_eq!(result.arguments(&format!("{rule}.out"))["policy"], "${out_policy}");
    let ingress = "closed /Resources/Wall/Properties/SecurityGroupIngress";
    assert_eq!(
        result.findings(),
        [
            &format!("{ingress}/0/SourcePortRange"),
            &format!("{ingress}/1/SourcePortRange"),
            "invalid-value /Resources/Out/Properties/Policy"
        ]
    );
}

#[test]
fn rules_from_a_parameter_stay_live() {
    let template = "
Parameters:
  Rules: {Type: Json, Default: []}
Resources:
  Wall:
    Type: ALIYUN::ECS::SecurityGroup
    Properties: {SecurityGroupIngress: !Ref Rules}";
    let rules = r#"[{"IpProtocol": "tcp", "PortRange": "1/1", "SourceCidrIp": "10.0.0.0/8", "DestCidrIp": "10.0.0.1/32"},
                    {"IpProtocol": "udp", "PortRange": "53/53", "SourceGroupId": "sg-1"}]"#;
    let result = ros(template, &[("Rules", rules)]);
    assert_eq!(result.addresses().len(), 2);
    let rule = result.arguments("alicloud_security_group_rule.wall_ingress[0]");
    assert_eq!([&rule["port_range"], &rule["source_security_group_id"]], ["53/53", "sg-1"]);
}

#[test]
fn an_address_is_pay_as_you_go_and_knows_what_it_binds_to() {
    let template = "
Resources:
  Ip: {Type: 'ALIYUN::VPC::EIP', Properties: {Period: 12}}
  Bind: {Type: 'ALIYUN::VPC::EIPAssociation', Properties: {AllocationId: !Ref Ip, InstanceId: eni-1}}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_eip_address.ip"),
        &json!({"bandwidth": "5", "internet_charge_type": "PayByBandwidth", "payment_type": "PayAsYouGo"})
    );
    assert_eq!(
        result.arguments("alicloud_eip_association.bind"),
        &json!({"allocation_id": "${alicloud_eip_address.ip.id}", "instance_id": "eni-1", "instance_type": "NetworkInterface"})
    );
}

#[test]
fn a_group_of_servers_and_its_firewall_get_the_defaults_of_ros() {
    let template = "
Resources:
  Wall: {Type: ALIYUN::ECS::SecurityGroup, Properties: {VpcId: v, SecurityGroupName: wall}}
  In:
    Type: ALIYUN::ECS::SecurityGroupIngress
    Properties: {SecurityGroupId: !Ref Wall, IpProtocol: tcp, PortRange: 22/22, SourceCidrIp: 10.0.0.0/8}
  Web:
    Type: ALIYUN::ECS::InstanceGroup
    Properties:
      {MaxAmount: 2, InstanceType: ecs.g7.large, ImageId: m-1, SecurityGroupId: !Ref Wall, HostNames: [a1, b1]}";
    let (result, wall) = (ros(template, &[]), "${alicloud_security_group.wall.id}");
    assert_eq!(
        result.arguments("alicloud_security_group.wall"),
        &json!({"vpc_id": "v", "security_group_name": "wall"})
    );
    assert_eq!(
        result.arguments("alicloud_security_group_rule.in"),
        &json!({
            "security_group_id": wall, "type": "ingress", "nic_type": "intranet",
            "ip_protocol": "tcp", "port_range": "22/22", "cidr_ip": "10.0.0.0/8",
        })
    );
    assert_eq!(
        result.arguments("alicloud_instance.web[1]"),
        &json!({
            "instance_type": "ecs.g7.large", "image_id": "m-1", "security_groups": [wall], "host_name": "b1",
            "internet_max_bandwidth_out": 1, "internet_charge_type": "PayByTraffic", "instance_charge_type": "PostPaid",
            "system_disk_category": "cloud_efficiency",
        })
    );
}

#[test]
fn images_and_snapshots_have_as_long_as_in_ros() {
    let template = "
Resources:
  Gold: {Type: ALIYUN::ECS::CustomImage, Properties: {InstanceId: i-1}}
  Copy: {Type: ALIYUN::ECS::Snapshot, Properties: {DiskId: d-1, Timeout: 300}}";
    let result = ros(template, &[]);
    assert_eq!(result.arguments("alicloud_image.gold")["timeouts"], json!([{"create": "60m"}]));
    assert_eq!(result.arguments("alicloud_ecs_snapshot.copy")["timeouts"], json!([{"create": "18000s"}]));
    assert_eq!(result.findings(), [""; 0]);
}

#[test]
fn a_private_key_that_is_read_is_made_before_its_pair() {
    let template = "
Parameters: {Own: {Type: String, Default: ''}}
Resources:
  Key: {Type: ALIYUN::ECS::SSHKeyPair, Properties: {KeyPairName: key, PublicKeyBody: !Ref Own}}
Outputs:
  Secret: {Value: !GetAtt Key.PrivateKeyBody}";
    let result = ros(template, &[]);
    let public = |result: &Converted| result.arguments("alicloud_ecs_key_pair.key")["public_key"].clone();
    assert_eq!(public(&result), "${tls_private_key.key.public_key_openssh}");
    assert_eq!(result.output("Secret"), "${tls_private_key.key.private_key_pem}");

    let result = ros(template, &[("Own", "ssh-rsa A")]);
    assert_eq!(result.addresses(), ["alicloud_ecs_key_pair.key"]);
    assert_eq!([&public(&result), result.output("Secret")], [&json!("ssh-rsa A"), &json!(null)]);
}
