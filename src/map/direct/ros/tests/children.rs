//! Children, which become arguments of their parent.

use serde_json::json;

use super::ros;
use crate::{Options, Target};

fn two_interfaces(assignment: impl Fn(&str, &str) -> String) -> Vec<String> {
    let mut template = "Resources:".to_owned();
    for (own, other) in [("A", "B"), ("B", "A")] {
        template += &format!(
            "
  {own}: {{Type: ALIYUN::ECS::NetworkInterface, Properties: {{VSwitchId: v, SecurityGroupId: s}}}}
  For{own}: {{Type: ALIYUN::ECS::AssignPrivateIpAddresses, {}}}",
            assignment(own, other)
        );
    }
    ros(&template, &[]).findings()
}

#[test]
fn two_parents_never_come_to_wait_for_one_another() {
    let by_values = two_interfaces(|own, other| {
        format!(
            "Properties: {{NetworkInterfaceId: !Ref {own}, PrivateIpAddresses: [!GetAtt {other}.PrivateIpAddress]}}"
        )
    });
    assert_eq!(by_values, ["dropped-resource /Resources/ForA", "dropped-resource /Resources/ForB"]);

    let by_order = two_interfaces(|own, other| {
        format!(
            "DependsOn: {other}, Properties: {{NetworkInterfaceId: !Ref {own}, SecondaryPrivateIpAddressCount: 1}}"
        )
    });
    assert!(by_order.contains(&"approximate-value /Resources/ForA/DependsOn".into()), "{by_order:?}");
}

const CACHE: &str = "
Resources:
  Net: {Type: ALIYUN::ECS::VPC}
  Cache: {Type: ALIYUN::REDIS::Instance, Properties: {InstanceClass: c}}
  Open: {Type: ALIYUN::REDIS::Whitelist, DependsOn: Net, Properties: {InstanceId: !Ref Cache, SecurityIps: 10.0.0.1}}";

#[test]
fn a_parent_waits_for_what_its_whitelist_did() {
    assert!(ros(CACHE, &[]).text().contains("depends_on = [alicloud_vpc.net]"));
}

#[test]
fn a_child_is_a_loss_where_a_users_rule_for_its_parent_does_not_take_it() {
    let rule = "{version: 1, rules: {'ALIYUN::REDIS::Instance': {to: alicloud_kvstore_instance, properties: {InstanceClass: instance_class}}}}";
    let mut options = Options::default();
    options.read_catalog(&[("ros/redis.yaml", rule)]).unwrap();
    let template = format!("ROSTemplateFormatVersion: '2015-09-01'{CACHE}");
    let findings = crate::convert(template.as_bytes(), Target::Terraform, &options).report.findings;
    let found: Vec<_> = findings.iter().map(|finding| format!("{} {}", finding.code, finding.path)).collect();
    assert!(found.contains(&"dropped-resource /Resources/Open".into()), "{found:?}");
}

#[test]
fn many_conditional_whitelists_admit_only_their_own_addresses() {
    let (mut conditions, mut whitelists) = (String::new(), String::new());
    for n in 0..40 {
        conditions += &format!("\n  Is{n}: !Equals [!Ref Which, {n}]");
        whitelists += &format!(
            "
  Open{n}: {{Type: ALIYUN::REDIS::Whitelist, Condition: Is{n}, Properties: {{InstanceId: !Ref Cache, SecurityIps: 10.0.0.{n}}}}}
  Narrow{n}:
    {{Type: ALIYUN::POLARDB::DBClusterAccessWhiteList, Condition: Is{n}, Properties: {{DBClusterId: !Ref Db, SecurityIps: 10.0.0.{n}}}}}"
        );
    }
    let template = format!(
        "
Parameters: {{Which: {{Type: Number}}}}
Conditions:{conditions}
Resources:{whitelists}
  Cache: {{Type: ALIYUN::REDIS::Instance, Properties: {{InstanceClass: c}}}}
  Db: {{Type: ALIYUN::POLARDB::DBCluster, Properties: {{DBType: MySQL, DBVersion: '8.0', DBNodeClass: c, PayType: Postpaid}}}}"
    );
    for (which, admitted) in [("7", json!(["10.0.0.7"])), ("99", json!(null))] {
        let result = ros(&template, &[("Which", which)]);
        for host in ["alicloud_kvstore_instance.cache", "alicloud_polardb_cluster.db"] {
            assert_eq!(result.arguments(host)["security_ips"], admitted, "{host}");
        }
    }
}

#[test]
fn a_binder_closes_its_table_store_only_where_it_exists() {
    let template = "
Parameters: {Bound: {Type: Boolean}}
Conditions: {IsBound: !Equals [!Ref Bound, true]}
Resources:
  Store: {Type: ALIYUN::OTS::Instance, Properties: {InstanceName: store}}
  Bind:
    Type: ALIYUN::OTS::VpcBinder
    Condition: IsBound
    Properties: {InstanceName: !Ref Store, Vpcs: [{VpcId: v, VirtualSwitchId: s, InstanceVpcName: net, Network: VPC}]}";
    for (bound, access) in [("true", "Vpc"), ("false", "Any")] {
        let result = ros(template, &[("Bound", bound)]);
        assert_eq!(result.arguments("alicloud_ots_instance.store")["accessed_by"], access);
    }
}
