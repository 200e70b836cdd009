# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::ThreatDetection::AntiBruteForceRule:
    to: data.alicloud_threat_detection_anti_brute_force_rules
    derived: true
    properties:
      AntiBruteForceRuleId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      AntiBruteForceRuleId: rules.0.id
      AntiBruteForceRuleName: rules.0.anti_brute_force_rule_name
      DefaultRule: rules.0.default_rule
      FailCount: rules.0.fail_count
      ForbiddenTime: rules.0.forbidden_time
      Span: rules.0.span
      UuidList: rules.0.uuid_list
  DATASOURCE::ThreatDetection::AntiBruteForceRules:
    to: data.alicloud_threat_detection_anti_brute_force_rules
    derived: true
    properties:
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      AntiBruteForceRuleIds: ids
  DATASOURCE::ThreatDetection::Instances:
    to: data.alicloud_threat_detection_instances
    derived: true
    properties:
      InstanceId: instance_id
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      InstanceIds: ids
      Ref: ids
