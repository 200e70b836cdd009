//! Types that become a resource for each item of a list.

use serde_json::json;

use super::ros;

#[test]
fn each_id_gets_an_attachment_that_readers_wait_for() {
    let template = "
Parameters: {Lists: {Type: CommaDelimitedList}}
Resources:
  Only: {Type: ALIYUN::ALB::AclAssociation, Properties: {ListenerId: lsn-1, AclType: White, AclIds: !Ref Lists}}
  Note: {Type: ALIYUN::OOS::Parameter, Properties: {Name: n, Type: String, Value: !GetAtt Only.ListenerId}}";
    let result = ros(template, &[("Lists", "acl-1,acl-2")]);
    assert_eq!(
        result.arguments("alicloud_alb_listener_acl_attachment.only[1]"),
        &json!({"listener_id": "lsn-1", "acl_type": "White", "acl_id": "acl-2"})
    );
    assert_eq!(result.arguments("alicloud_oos_parameter.note")["value"], "lsn-1");
    assert!(result.text().contains("depends_on = [alicloud_alb_listener_acl_attachment.only]"));
}

#[test]
fn each_record_gets_a_resource_by_its_own_rows() {
    let template = "
Resources:
  Add:
    Type: ALIYUN::SLB::BackendServerToVServerGroupAddition
    Properties: {VServerGroupId: rsp-1, BackendServers: [{ServerId: i-1, Port: 80, ServerIp: 10.0.0.1}]}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_slb_server_group_server_attachment.add"),
        &json!({"server_group_id": "rsp-1", "server_id": "i-1", "port": 80, "weight": 100})
    );
    assert_eq!(result.findings(), ["unmapped-property /Resources/Add/Properties/BackendServers/0/ServerIp"]);
}

#[test]
fn a_list_of_firewall_rules_admits_no_more_than_in_ros() {
    let template = "
Resources:
  Out:
    Type: ALIYUN::ECS::SecurityGroupEgresses
    Properties:
      SecurityGroupId: sg-1
      Permissions:
        - {IpProtocol: tcp, PortRange: 25/25, DestCidrIp: 0.0.0.0/0, Policy: drop}
        - {IpProtocol: tcp, PortRange: 80/80, DestCidrIp: 0.0.0.0/0, SourcePortRange: 1000/2000}";
    let result = ros(template, &[]);
    assert_eq!(result.addresses(), ["alicloud_security_group_rule.out_25"]);
    let rule = result.arguments("alicloud_security_group_rule.out_25");
    assert_eq!([&rule["type"], &rule["policy"], &rule["security_group_id"]], ["egress", "drop", "sg-1"]);
    assert_eq!(result.findings(), ["closed /Resources/Out/Properties/Permissions/1/SourcePortRange"]);
}
