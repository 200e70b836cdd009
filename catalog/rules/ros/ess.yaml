version: 1

tables:
  ess_scaling_policies: {forcerelease: forceRelease}

rules:
  ALIYUN::ESS::ScalingGroup:
    to: alicloud_ess_scaling_group
    code: ros-ess-group
    properties:
      ScalingGroupName: scaling_group_name
      GroupType: group_type
      MinSize: min_size
      MaxSize: max_size
      DesiredCapacity: {to: desired_capacity, warn: each apply sets the group back to this size}
      DefaultCooldown: default_cooldown
      VSwitchId: vswitch_ids
      VSwitchIds: vswitch_ids
      LoadBalancerIds: loadbalancer_ids
      DBInstanceIds: db_instance_ids
      RemovalPolicys: removal_policies
      ScalingPolicy: {to: scaling_policy, values: ess_scaling_policies}
      MultiAZPolicy: multi_az_policy
      AzBalance: az_balance
      AllocationStrategy: allocation_strategy
      SpotAllocationStrategy: spot_allocation_strategy
      SpotInstancePools: spot_instance_pools
      SpotInstanceRemedy: spot_instance_remedy
      CompensateWithOnDemand: compensate_with_on_demand
      OnDemandBaseCapacity: on_demand_base_capacity
      OnDemandPercentageAboveBaseCapacity: on_demand_percentage_above_base_capacity
      HealthCheckType: health_check_type
      HealthCheckTypes: health_check_types
      MaxInstanceLifetime: max_instance_lifetime
      InstanceId: instance_id
      ContainerGroupId: container_group_id
      LaunchTemplateId: {to: launch_template_id, warn: the provider enables such a group as soon as it exists}
      LaunchTemplateVersion: launch_template_version
      LaunchTemplateOverrides:
        to: launch_template_override
        properties: {InstanceType: instance_type, WeightedCapacity: weighted_capacity, SpotPriceLimit: spot_price_limit}
      ProtectedInstances: protected_instances
      GroupDeletionProtection: group_deletion_protection
      ResourceGroupId: resource_group_id
      Tags: &tags {to: tags, as: {pairs: [Key, Value]}}
      VpcId: {inert: the vSwitches decide the VPC}
      StandbyInstances: {lost: the provider cannot put servers on standby}
      CustomPolicyARN: {lost: the provider has no custom policy for scaling in}
    attributes: {Ref: id, ScalingGroupId: id, ScalingGroupName: scaling_group_name}
    lost_attributes: {Arn: the provider gives no ARN}

  ALIYUN::ESS::ScalingConfiguration:
    to: alicloud_ess_scaling_configuration
    code: ros-ess-configuration
    properties:
      ScalingGroupId: scaling_group_id
      ScalingConfigurationName: scaling_configuration_name
      InstanceName: instance_name
      InstanceDescription: instance_description
      HostName: host_name
      ImageId: image_id
      ImageName: image_name
      ImageOptionsLoginAsNonRoot: image_options_login_as_non_root
      InstanceType: instance_types
      InstanceTypes: instance_types
      InstanceTypeOverrides:
        to: instance_type_override
        properties: {InstanceType: instance_type, WeightedCapacity: weighted_capacity}
      InstancePatternInfos:
        to: instance_pattern_info
        properties:
          Cores: cores
          Memory: memory
          InstanceFamilyLevel: instance_family_level
          MaxPrice: max_price
          ExcludedInstanceTypes: excluded_instance_types
          BurstablePerformance: burstable_performance
          Architectures: architectures
      SecurityGroupId: security_group_id
      SecurityGroupIds: security_group_ids
      InternetChargeType: {to: internet_charge_type, values: internet_charge_types}
      InternetMaxBandwidthIn: internet_max_bandwidth_in
      InternetMaxBandwidthOut: internet_max_bandwidth_out
      Password: password
      PasswordInherit: password_inherit
      KeyPairName: key_name
      RamRoleName: role_name
      SpotStrategy: spot_strategy
      SpotDuration: spot_duration
      CreditSpecification: credit_specification
      SecurityEnhancementStrategy: security_enhancement_strategy
      SystemDiskCategory: system_disk_category
      SystemDiskSize: system_disk_size
      SystemDiskPerformanceLevel: system_disk_performance_level
      SystemDiskProvisionedIops: system_disk_provisioned_iops
      SystemDiskDiskName: system_disk_name
      SystemDiskDescription: system_disk_description
      SystemDiskAutoSnapshotPolicyId: system_disk_auto_snapshot_policy_id
      SystemDiskEncrypted: system_disk_encrypted
      SystemDiskEncryptAlgorithm: {to: system_disk_encrypt_algorithm, as: upper}
      SystemDiskKMSKeyId: system_disk_kms_key_id
      DiskMappings:
        to: data_disk
        properties:
          DiskName: name
          Description: description
          Category: category
          Size: size
          PerformanceLevel: performance_level
          ProvisionedIops: provisioned_iops
          SnapshotId: snapshot_id
          Encrypted: encrypted
          KMSKeyId: kms_key_id
          AutoSnapshotPolicyId: auto_snapshot_policy_id
          DeleteWithInstance: delete_with_instance
          Device: {to: device, warn: "by a deprecated argument, which has no successor"}
          Categories: &one_category {lost: the provider takes one category for a disk}
          BurstingEnabled: &no_bursts {lost: the provider cannot let these disks burst}
      ResourceGroupId: resource_group_id
      TagList: *tags
      UserData: {to: user_data, as: base64}
      IoOptimized: {inert: the provider launches only I/O-optimised servers}
      SystemDiskCategories: *one_category
      SystemDiskBurstingEnabled: *no_bursts
      InstanceId: {lost: the provider cannot copy a configuration from a server}
      ImageFamily: {lost: the provider takes an image only by id or name}
      LoadBalancerWeight: {lost: the provider leaves each server at the service's weight of 50}
      Cpu: &by_pattern {lost: the provider chooses by size only through `instance_pattern_info`}
      Memory: *by_pattern
      CpuOptions: {lost: the provider has no processor options here}
      Ipv6AddressCount: {lost: the provider gives IPv6 addresses only through `network_interfaces`}
      SpotInterruptionBehavior: {lost: the provider leaves it at the service's default}
      PrivatePoolOptions: {lost: the provider chooses private pools by `resource_pool_options_strategy`}
      DedicatedHostId: &no_placement {lost: the provider cannot say where a group's servers are placed}
      Affinity: *no_placement
      Tenancy: *no_placement
      DeploymentSetId: *no_placement
      HpcClusterId: *no_placement
      ZoneId: *no_placement
    attributes: {Ref: id, ScalingConfigurationId: id, ScalingGroupId: scaling_group_id}

  # The configuration enables its group. What is left to do here is to attach servers.
  ALIYUN::ESS::ScalingGroupEnable:
    to: alicloud_ess_attachment
    code: ros-ess-enable
    properties:
      ScalingGroupId: scaling_group_id
      InstanceIds:
        to: instance_ids
        warn: the servers join after the group is enabled, so it first launches its minimum and must have room for both
      AttachOptions.Entrusted: entrusted
      AttachOptions.LifecycleHook: lifecycle_hook
      DetachOptions: {lost: the provider has no options for removing servers}
      RemoveInstanceIds: {lost: the provider removes only servers that it attached}
      ScalingRuleAris: {lost: the provider cannot run a scaling rule}
      ScalingRuleArisExecuteVersion: {inert: it only tells when to run `ScalingRuleAris` again}
    lost_attributes:
      Ref: &no_members the provider does not list the servers of a group
      ScalingInstances: *no_members
      ScalingInstanceDetails: *no_members
      LifecycleState: the provider does not give the state of a group
      ScalingRuleArisExecuteErrorInfo: &no_run the provider cannot run a scaling rule
      ScalingRuleArisExecuteResultInstancesAdded: *no_run
      ScalingRuleArisExecuteResultInstancesRemoved: *no_run
      ScalingRuleArisExecuteResultNumberOfAddedInstances: *no_run

  ALIYUN::ESS::LifecycleHook:
    to: alicloud_ess_lifecycle_hook
    properties:
      ScalingGroupId: scaling_group_id
      LifecycleHookName: name
      LifecycleTransition: lifecycle_transition
      DefaultResult: default_result
      HeartbeatTimeout: heartbeat_timeout
      NotificationArn: notification_arn
      NotificationMetadata: {to: notification_metadata, as: json}
    attributes: {Ref: id, LifecycleHookId: id, ScalingGroupId: scaling_group_id}

  ALIYUN::ESS::ScalingRule:
    to: alicloud_ess_scaling_rule
    properties:
      ScalingGroupId: scaling_group_id
      ScalingRuleName: scaling_rule_name
      ScalingRuleType: scaling_rule_type
      AdjustmentType: adjustment_type
      AdjustmentValue: adjustment_value
      MinAdjustmentMagnitude: min_adjustment_magnitude
      Cooldown: cooldown
      MetricName: metric_name
      TargetValue: target_value
      DisableScaleIn: disable_scale_in
      EstimatedInstanceWarmup: estimated_instance_warmup
      ScaleInEvaluationCount: scale_in_evaluation_count
      ScaleOutEvaluationCount: scale_out_evaluation_count
      InitialMaxSize: initial_max_size
      PredictiveScalingMode: predictive_scaling_mode
      PredictiveTaskBufferTime: predictive_task_buffer_time
      PredictiveValueBehavior: predictive_value_behavior
      PredictiveValueBuffer: predictive_value_buffer
      StepAdjustment:
        to: step_adjustment
        properties:
          MetricIntervalLowerBound: metric_interval_lower_bound
          MetricIntervalUpperBound: metric_interval_upper_bound
          ScalingAdjustment: scaling_adjustment
    attributes: {Ref: id, ScalingRuleId: id, ScalingRuleAri: ari}

  ALIYUN::ESS::ScheduledTask:
    to: alicloud_ess_scheduled_task
    properties:
      ScheduledTaskName: scheduled_task_name
      Description: description
      ScheduledAction: scheduled_action
      ScalingGroupId: scaling_group_id
      MinValue: min_value
      MaxValue: max_value
      DesiredCapacity: desired_capacity
      LaunchTime: launch_time
      LaunchExpirationTime: launch_expiration_time
      RecurrenceType: recurrence_type
      RecurrenceValue: recurrence_value
      RecurrenceEndTime: recurrence_end_time
      TaskEnabled: task_enabled
    attributes: {Ref: id, ScheduledTaskId: id}

  ALIYUN::ESS::ServerGroupAttachment:
    to: alicloud_ess_server_group_attachment
    code: ros-ess-server-groups
    code_sets: [server_group_id, type]
    properties:
      ScalingGroupId: scaling_group_id
      ForceAttach: force_attach
    lost_attributes: {ScalingActivityId: the provider does not keep the activity}

  ALIYUN::ESS::AlarmTask:
    to: alicloud_ess_alarm
    code: ros-ess-alarm
    properties:
      ScalingGroupId: scaling_group_id
      Name: name
      Description: description
      AlarmAction: alarm_actions
      MetricType: metric_type
      MetricName: metric_name
      Period: period
      Statistics: statistics
      ComparisonOperator: comparison_operator
      Threshold: threshold
      EvaluationCount: evaluation_count
      GroupId: cloud_monitor_group_id
      Dimensions: {to: dimensions, as: {pairs: [DimensionKey, DimensionValue]}}
    attributes: {Ref: id, AlarmTaskId: id}

  ALIYUN::ESS::AlarmTaskEnable:
    code: ros-setting
