# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::Config::Rule:
    to: alicloud_config_rule
    derived: true
    properties:
      ConfigRuleTriggerTypes: config_rule_trigger_types
      Description: description
      ExcludeResourceIdsScope: exclude_resource_ids_scope
      InputParameters: input_parameters
      MaximumExecutionFrequency: maximum_execution_frequency
      RegionIdsScope: region_ids_scope
      ResourceGroupIdsScope: resource_group_ids_scope
      ResourceTypesScope: resource_types_scope
      RiskLevel: risk_level
      RuleName: rule_name
      SourceIdentifier: source_identifier
      SourceOwner: source_owner
      TagKeyScope: tag_key_scope
      TagValueScope: tag_value_scope
    attributes:
      ConfigRuleArn: config_rule_arn
      ConfigRuleId: config_rule_id
      ConfigRuleTriggerTypes: config_rule_trigger_types
      Description: description
      EventSource: event_source
      ExcludeResourceIdsScope: exclude_resource_ids_scope
      MaximumExecutionFrequency: maximum_execution_frequency
      RegionIdsScope: region_ids_scope
      ResourceGroupIdsScope: resource_group_ids_scope
      ResourceTypesScope: resource_types_scope
      RiskLevel: risk_level
      RuleName: rule_name
      SourceIdentifier: source_identifier
      SourceOwner: source_owner
      TagKeyScope: tag_key_scope
      TagValueScope: tag_value_scope
