version: 1

rules:
  ALIYUN::Config::Aggregator:
    to: alicloud_config_aggregator
    properties:
      AggregatorName: aggregator_name
      AggregatorType: aggregator_type
      Description: description
      FolderId: folder_id
      AggregatorAccounts:
        to: aggregator_accounts
        properties: {AccountId: account_id, AccountName: account_name, AccountType: account_type}
    attributes: {Ref: id, AggregatorId: id}

  ALIYUN::Config::AggregateCompliancePack:
    to: alicloud_config_aggregate_compliance_pack
    properties:
      AggregatorId: aggregator_id
      CompliancePackName: aggregate_compliance_pack_name
      CompliancePackTemplateId: compliance_pack_template_id
      Description: description
      RiskLevel: risk_level
      ConfigRules:
        to: config_rules
        warn: only this deprecated argument creates rules together with their pack
        properties:
          ManagedRuleIdentifier: managed_rule_identifier
          ConfigRuleParameters:
            to: config_rule_parameters
            properties: {ParameterName: parameter_name, ParameterValue: parameter_value}
          ConfigRuleName: &managed {lost: a rule in a pack keeps the settings of the managed rule}
          Description: *managed
          RiskLevel: *managed
    attributes: {Ref: aggregator_compliance_pack_id, CompliancePackId: aggregator_compliance_pack_id}

  ALIYUN::Config::Rule:
    to: alicloud_config_rule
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
      TagKeyLogicScope: {lost: the provider cannot say how several tags combine}
    attributes:
      {Ref: config_rule_id, ConfigRuleArn: config_rule_arn, ConfigRuleId: config_rule_id,
       ConfigRuleTriggerTypes: config_rule_trigger_types, Description: description, EventSource: event_source,
       ExcludeResourceIdsScope: exclude_resource_ids_scope, MaximumExecutionFrequency: maximum_execution_frequency,
       RegionIdsScope: region_ids_scope, ResourceGroupIdsScope: resource_group_ids_scope,
       ResourceTypesScope: resource_types_scope, RiskLevel: risk_level, RuleName: rule_name,
       SourceIdentifier: source_identifier, SourceOwner: source_owner, TagKeyScope: tag_key_scope,
       TagValueScope: tag_value_scope, InputParameters: input_parameters}
