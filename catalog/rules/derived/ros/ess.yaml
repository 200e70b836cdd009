# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::ESS::ScalingConfigurations:
    to: data.alicloud_ess_scaling_configurations
    derived: true
    properties:
      ScalingGroupId: scaling_group_id
      ScalingConfigurationIds: ids
      ScalingConfigurationNames:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      ScalingConfigurationIds: ids
      Ref: ids
  DATASOURCE::ESS::ScalingRule:
    to: data.alicloud_ess_scaling_rules
    derived: true
    properties:
      ScalingRuleId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      AdjustmentType: rules.0.adjustment_type
      AdjustmentValue: rules.0.adjustment_value
      Cooldown: rules.0.cooldown
      DisableScaleIn: rules.0.disable_scale_in
      EstimatedInstanceWarmup: rules.0.estimated_instance_warmup
      InitialMaxSize: rules.0.initial_max_size
      MetricName: rules.0.metric_name
      MinAdjustmentMagnitude: rules.0.min_adjustment_magnitude
      PredictiveScalingMode: rules.0.predictive_scaling_mode
      PredictiveTaskBufferTime: rules.0.predictive_task_buffer_time
      PredictiveValueBehavior: rules.0.predictive_value_behavior
      PredictiveValueBuffer: rules.0.predictive_value_buffer
      ScaleInEvaluationCount: rules.0.scale_in_evaluation_count
      ScaleOutEvaluationCount: rules.0.scale_out_evaluation_count
      ScalingGroupId: rules.0.scaling_group_id
      ScalingRuleAri: rules.0.scaling_rule_ari
      ScalingRuleName: rules.0.name
      TargetValue: rules.0.target_value
      ScalingRuleId: rules.0.id
