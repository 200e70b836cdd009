use serde_json::json;

use super::ros;
use crate::route::Vocabulary;

#[test]
fn each_use_of_a_derived_rule_is_a_warning() {
    let result = ros(
        "
Resources:
  Log:
    Type: ALIYUN::VPC::FlowLog
    Properties: {ResourceType: VPC, ResourceId: vpc-1, TrafficType: All, ProjectName: p, LogStoreName: s}
Outputs:
  Id: {Value: !Ref Log}",
        &[],
    );
    assert_eq!(
        result.arguments("alicloud_vpc_flow_log.log"),
        &json!({"resource_type": "VPC", "resource_id": "vpc-1", "traffic_type": "All", "project_name": "p", "log_store_name": "s"})
    );
    assert_eq!(result.output("Id"), "${alicloud_vpc_flow_log.log.flow_log_id}");
    assert_eq!(result.findings(), ["derived-rule /Resources/Log"]);
}

#[test]
fn a_restriction_without_a_match_drops_the_resource() {
    let result = ros(
        "
Resources:
  Edge:
    Type: ALIYUN::ENS::SecurityGroup
    Properties: {Permissions: [{Policy: Drop, Direction: egress, IpProtocol: all, PortRange: -1/-1}]}",
        &[],
    );
    assert_eq!(result.addresses(), [""; 0]);
    assert_eq!(result.findings(), ["closed /Resources/Edge"]);
}

#[test]
fn no_derived_rule_leaves_the_charge_type_to_the_provider() {
    let (source, target) = (Vocabulary::Ros, Vocabulary::Provider(Vocabulary::Ros.cloud()));
    let mut billed = 0;
    for name in source.rule_names().filter(|name| name.starts_with("ALIYUN::")) {
        let rule = source.rule(name).unwrap();
        let Some(schema) = rule.to.as_ref().filter(|_| rule.derived).and_then(|to| target.schema(to)) else {
            continue;
        };
        for argument in ["payment_type", "instance_charge_type", "charge_type", "pay_type"] {
            if schema.properties.get(argument).is_some_and(|field| !field.read_only && !field.deprecated) {
                let sets_it = rule.properties.iter().find(|(_, row)| row.to.as_deref() == Some(argument));
                let (property, row) = sets_it.unwrap_or_else(|| panic!("{name} does not set {argument}"));
                let field = &source.schema(name).unwrap().properties[property];
                assert!(row.assume.is_some() || field.required || field.default.is_some(), "{name}");
                billed += 1;
            }
        }
    }
    assert!(billed > 0);
}
