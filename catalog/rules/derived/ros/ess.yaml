# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::ESS::EciScalingConfiguration:
    to: alicloud_ess_eci_scaling_configuration
    derived: true
    properties:
      AcrRegistryInfos:
        to: acr_registry_infos
        properties:
          InstanceName: instance_name
          Domains: domains
          InstanceId: instance_id
          RegionId: region_id
      ActiveDeadlineSeconds: active_deadline_seconds
      AutoCreateEip: auto_create_eip
      AutoMatchImageCache: auto_match_image_cache
      ContainerGroupName: container_group_name
      CostOptimization: cost_optimization
      Cpu: cpu
      CpuOptionsCore: cpu_options_core
      CpuOptionsThreadsPerCore: cpu_options_threads_per_core
      DnsConfigOptions:
        to: dns_config_options
        properties:
          Value: value
          Name: name
      EgressBandwidth: egress_bandwidth
      EipBandwidth: eip_bandwidth
      EphemeralStorage: ephemeral_storage
      HostAliases:
        to: host_aliases
        properties:
          Ip: ip
          Hostnames: hostnames
      HostName: host_name
      ImageRegistryCredentials:
        to: image_registry_credentials
        properties:
          UserName: username
          Server: server
          Password: password
      ImageSnapshotId: image_snapshot_id
      IngressBandwidth: ingress_bandwidth
      InstanceFamilyLevel: instance_family_level
      InstanceTypes: instance_types
      Ipv6AddressCount: ipv6_address_count
      LoadBalancerWeight: load_balancer_weight
      Memory: memory
      RamRoleName: ram_role_name
      ResourceGroupId: resource_group_id
      ScalingConfigurationName: scaling_configuration_name
      ScalingGroupId: scaling_group_id
      SecurityContextSysctls:
        to: security_context_sysctls
        properties:
          Value: value
          Name: name
      SecurityGroupId: security_group_id
      SpotPriceLimit: spot_price_limit
      SpotStrategy: spot_strategy
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
      TerminationGracePeriodSeconds: termination_grace_period_seconds
    attributes:
      ScalingConfigurationId: id
      Ref: id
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
