use serde_json::json;

use super::ros;

const INTERFACE: &str = "
  Nic: {Type: ALIYUN::ECS::NetworkInterface, Properties: {VSwitchId: vsw-1, SecurityGroupId: sg-1}}";

#[test]
fn an_interface_is_created_with_the_addresses_assigned_to_it() {
    let template = format!(
        "
Parameters: {{Dual: {{Type: Boolean}}}}
Conditions: {{IsDual: !Equals [!Ref Dual, true]}}
Resources:{INTERFACE}
  Four: {{Type: ALIYUN::ECS::AssignPrivateIpAddresses, Properties: {{NetworkInterfaceId: !Ref Nic, PrivateIpAddresses: [10.0.0.7]}}}}
  Six: {{Type: ALIYUN::ECS::AssignIpv6Addresses, Condition: IsDual, Properties: {{NetworkInterfaceId: !Ref Nic, Ipv6AddressCount: 2}}}}
Outputs:
  Ids: {{Value: !GetAtt Six.Ipv6AddressIds}}"
    );
    let dual = ros(&template, &[("Dual", "true")]);
    let interface = dual.arguments("alicloud_ecs_network_interface.nic");
    assert_eq!(interface["private_ip_addresses"], json!(["10.0.0.7"]));
    assert_eq!(interface["ipv6_address_count"], 2);
    assert!(dual.text().contains(r#"data "alicloud_vpc_ipv6_addresses" "six""#));
    assert_eq!(dual.findings(), [""; 0]);

    let single = ros(&template, &[("Dual", "false")]);
    assert_eq!(single.arguments("alicloud_ecs_network_interface.nic").get("ipv6_address_count"), None);
}

#[test]
fn a_server_takes_the_addresses_of_its_primary_interface() {
    let template = "
Resources:
  Web: {Type: ALIYUN::ECS::Instance, Properties: {ImageId: m-1, InstanceType: ecs.g6.large, VSwitchId: vsw-1, SecurityGroupId: sg-1}}
  More:
    Type: ALIYUN::ECS::AssignPrivateIpAddresses
    Properties: {NetworkInterfaceId: !GetAtt Web.PrimaryNetworkInterfaceId, SecondaryPrivateIpAddressCount: 3}";
    let result = ros(template, &[]);
    assert_eq!(result.arguments("alicloud_instance.web")["secondary_private_ip_address_count"], 3);
}

#[test]
fn assignments_that_cannot_be_told_apart_or_have_no_parent_are_losses() {
    let assignment = |name: &str, interface: &str| {
        format!(
            "\n  {name}: {{Type: ALIYUN::ECS::AssignIpv6Addresses, Properties: {{NetworkInterfaceId: {interface}, Ipv6AddressCount: 1}}}}"
        )
    };
    let all = [assignment("A", "!Ref Nic"), assignment("B", "!Ref Nic"), assignment("C", "eni-1")].concat();
    let result = ros(&format!("Resources:{INTERFACE}{all}"), &[]);
    assert_eq!(result.arguments("alicloud_ecs_network_interface.nic").get("ipv6_address_count"), None);
    assert_eq!(result.findings(), ["A", "B", "C"].map(|name| format!("dropped-resource /Resources/{name}")));
}
