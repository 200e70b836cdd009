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
      DesiredCapacity: desired_capacity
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
        warn: &unordered the provider keeps them as a set, so several lose their order of priority
        properties: {InstanceType: instance_type, WeightedCapacity: weighted_capacity, SpotPriceLimit: spot_price_limit}
      ProtectedInstances: protected_instances
      GroupDeletionProtection: group_deletion_protection
      ResourceGroupId: resource_group_id
      Tags: &tags {to: tags, as: {pairs: [Key, Value]}}
      VpcId: {inert: the vSwitches decide the VPC}
      StandbyInstances: {lost: the provider cannot put servers on standby}
      CustomPolicyARN: {lost: the provider has no custom policy for scaling in}
    parts:
      ServerGroups:
        to: alicloud_ess_server_group_attachment
        role: server group
        parent: scaling_group_id
        set: {force_attach: true}  # The group may launch servers before it is attached.
        properties: &server_group {ServerGroupId: server_group_id, Type: type, Port: port, Weight: weight}
      NotificationConfigurations:
        to: alicloud_ess_notification
        role: notification
        parent: scaling_group_id
        properties: {NotificationArn: notification_arn, NotificationTypes: notification_types}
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
        warn: *unordered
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
          Device: {to: device, note: "the argument is deprecated, and has no successor"}
          Categories: &one_category {lost: the provider takes one category for a disk}
          BurstingEnabled: &no_bursts {lost: the provider cannot let these disks burst}
      ResourceGroupId: resource_group_id
      TagList: *tags
      UserData: {to: user_data, as: base64}
      IoOptimized: {inert: the provider launches only I/O-optimised servers}
      SystemDiskCategories: *one_category
      SystemDiskBurstingEnabled: *no_bursts
      InstanceId: {lost: the provider cannot copy a configuration from a server}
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
      InstanceIds: instance_ids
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
    properties:
      ScalingGroupId: scaling_group_id
      ForceAttach: force_attach
    each: {ServerGroups: {properties: *server_group}}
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

  ALIYUN::ESS::EciScalingConfiguration:
    to: alicloud_ess_eci_scaling_configuration
    code: ros-ess-eci-configuration
    # The default that ROS describes. The provider would send 0.
    set: {load_balancer_weight: 50}
    properties:
      ScalingGroupId: scaling_group_id
      ScalingConfigurationName: scaling_configuration_name
      ContainerGroupName: container_group_name
      HostName: host_name
      Cpu: cpu
      Memory: memory
      CpuOptionsCore: cpu_options_core
      CpuOptionsThreadsPerCore: cpu_options_threads_per_core
      InstanceTypes: instance_types
      InstanceFamilyLevel: instance_family_level
      CostOptimization: cost_optimization
      SpotStrategy: spot_strategy
      SpotPriceLimit: spot_price_limit
      EphemeralStorage: ephemeral_storage
      RestartPolicy: restart_policy
      ActiveDeadlineSeconds: active_deadline_seconds
      TerminationGracePeriodSeconds: termination_grace_period_seconds
      SecurityGroupId: security_group_id
      AutoCreateEip: auto_create_eip
      EipBandwidth: eip_bandwidth
      IngressBandwidth: ingress_bandwidth
      EgressBandwidth: egress_bandwidth
      Ipv6AddressCount: ipv6_address_count
      LoadBalancerWeight: load_balancer_weight
      DnsPolicy: dns_policy
      AutoMatchImageCache: auto_match_image_cache
      ImageSnapshotId: image_snapshot_id
      RamRoleName: ram_role_name
      ResourceGroupId: resource_group_id
      Tags: *tags
      DnsConfigOptions: {to: dns_config_options, properties: &setting {Name: name, Value: value}}
      SecurityContextSysctls: {to: security_context_sysctls, properties: *setting}
      HostAliases: {to: host_aliases, properties: {Ip: ip, Hostnames: hostnames}}
      ImageRegistryCredentials:
        to: image_registry_credentials
        properties: {Server: server, UserName: username, Password: password}
      AcrRegistryInfos:
        to: acr_registry_infos
        properties: {InstanceId: instance_id, InstanceName: instance_name, RegionId: region_id, Domains: domains}
      InitContainers:
        to: init_containers
        properties:
          <<: &container
            Name: name
            Image: image
            ImagePullPolicy: image_pull_policy
            Cpu: cpu
            Gpu: gpu
            Memory: memory
            WorkingDir: working_dir
            Commands: commands
            Args: args
            SecurityContextRunAsUser: security_context_run_as_user
            SecurityContextCapabilitiesAdd: security_context_capability_adds
          InitContainerEnvironmentVars: &environment {to: environment_vars, properties: {Key: key, Value: value}}
          InitContainerVolumeMounts: &mounts
            to: volume_mounts
            properties: {Name: name, MountPath: mount_path, SubPath: sub_path, ReadOnly: read_only, MountPropagation: mount_propagation}
      Containers:
        to: containers
        properties:
          <<: *container
          EnvironmentVars: *environment
          VolumeMounts: *mounts
          Ports: {to: ports, properties: {Port: port, Protocol: protocol}}
          Tty: tty
          Stdin: stdin
          # The defaults of a probe are not written out, as a container may have no probe.
          LivenessProbeExecCommands: liveness_probe_exec_commands
          LivenessProbeHttpGetPath: liveness_probe_http_get_path
          LivenessProbeHttpGetPort: liveness_probe_http_get_port
          LivenessProbeHttpGetScheme: liveness_probe_http_get_scheme
          LivenessProbeTcpSocketPort: liveness_probe_tcp_socket_port
          LivenessProbeInitialDelaySeconds: {to: liveness_probe_initial_delay_seconds, same_default: true}
          LivenessProbePeriodSeconds: {to: liveness_probe_period_seconds, same_default: true}
          LivenessProbeTimeoutSeconds: {to: liveness_probe_timeout_seconds, same_default: true}
          LivenessProbeSuccessThreshold: {to: liveness_probe_success_threshold, same_default: true}
          LivenessProbeFailureThreshold: {to: liveness_probe_failure_threshold, same_default: true}
          ReadinessProbeExecCommands: readiness_probe_exec_commands
          ReadinessProbeHttpGetPath: readiness_probe_http_get_path
          ReadinessProbeHttpGetPort: readiness_probe_http_get_port
          ReadinessProbeHttpGetScheme: readiness_probe_http_get_scheme
          ReadinessProbeTcpSocketPort: readiness_probe_tcp_socket_port
          ReadinessProbeInitialDelaySeconds: {to: readiness_probe_initial_delay_seconds, same_default: true}
          ReadinessProbePeriodSeconds: {to: readiness_probe_period_seconds, same_default: true}
          ReadinessProbeTimeoutSeconds: {to: readiness_probe_timeout_seconds, same_default: true}
          ReadinessProbeSuccessThreshold: {to: readiness_probe_success_threshold, same_default: true}
          ReadinessProbeFailureThreshold: {to: readiness_probe_failure_threshold, same_default: true}
          StdinOnce: {lost: the provider cannot set it}
      Volumes:
        to: volumes
        properties:
          Name: name
          Type: type
          EmptyDirVolumeMedium: empty_dir_volume_medium
          EmptyDirVolumeSizeLimit: empty_dir_volume_size_limit
          HostPathVolumePath: host_path_volume_path
          HostPathVolumeType: host_path_volume_type
          DiskVolumeDiskId: disk_volume_disk_id
          DiskVolumeDiskSize: disk_volume_disk_size
          NFSVolumeServer: nfs_volume_server
          NFSVolumePath: nfs_volume_path
          NFSVolumeReadOnly: nfs_volume_read_only
          FlexVolumeDriver: flex_volume_driver
          FlexVolumeFsType: flex_volume_fs_type
          FlexVolumeOptions: flex_volume_options
          ConfigFileVolumeDefaultMode: config_file_volume_default_mode
          ConfigFileVolumeConfigFileToPaths:
            to: config_file_volume_config_file_to_paths
            properties: {Path: path, Content: content, Mode: mode}
      DnsConfigNameServers: &no_resolvers {lost: the provider sets only the options of the resolver}
      DnsConfigSearches: *no_resolvers
      NtpServers: {lost: the provider cannot name time servers}
      DataCacheBucket: &no_cache {lost: the provider has no data caches here}
      DataCachePL: *no_cache
      DataCacheProvisionedIops: *no_cache
      DataCacheBurstingEnabled: *no_cache
    attributes: {Ref: id, ScalingConfigurationId: id}

  ALIYUN::ESS::LoadBalancerAttachment:
    to: alicloud_ess_scaling_group
    code: ros-setting
    code_sets: [min_size, max_size]
    properties:
      LoadBalancers: loadbalancer_ids
      LoadBalancerConfigs: {lost: the provider gives all servers one weight}
      ForceAttach: {inert: the group has its balancers before it has servers}

  ALIYUN::ESS::VServerGroupAttachment:
    to: alicloud_ess_scalinggroup_vserver_groups
    code: ros-ess-server-groups
    properties:
      ScalingGroupId: scaling_group_id
      ForceAttach: force
      VServerGroups:
        to: vserver_groups
        properties:
          LoadBalancerId: loadbalancer_id
          VServerGroupAttributes:
            to: vserver_attributes
            properties: {VServerGroupId: vserver_group_id, Port: port, Weight: weight}
    attributes: {Ref: id, ScalingGroupId: scaling_group_id}
