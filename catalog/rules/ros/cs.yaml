version: 1

tables:
  # The properties of a cluster for its own workers, and the arguments of their pool.
  cluster_workers:
    WorkerInstanceTypes: instance_types
    WorkerSystemDiskSnapshotPolicyId: system_disk_snapshot_policy_id
    UserData: user_data
    CpuPolicy: cpu_policy
    SocEnabled: soc_enabled
    SecurityHardeningOs: security_hardening_os
  # The properties of a cluster for its masters and its workers, and the arguments of the workers' pool.
  cluster_nodes:
    LoginPassword: password
    KeyPair: key_name
    NodeNameMode: node_name_mode
    CloudMonitorFlags: install_cloud_monitor
    ChargeType: instance_charge_type
    Period: period
    PeriodUnit: period_unit
    AutoRenew: auto_renew
    AutoRenewPeriod: auto_renew_period

rules:
  ALIYUN::CS::ManagedKubernetesCluster:
    to: alicloud_cs_managed_kubernetes
    code: ros-cs-cluster
    properties:
      Name: name
      KubernetesVersion: version
      ClusterSpec: cluster_spec
      VSwitchIds: vswitch_ids
      PodVswitchIds: pod_vswitch_ids
      SecurityGroupId: security_group_id
      ServiceCidr: service_cidr
      NodeCidrMask: node_cidr_mask
      IpStack: ip_stack
      SnatEntry: new_nat_gateway
      EndpointPublicAccess: slb_internet_enabled
      DeletionProtection: deletion_protection
      EncryptionProviderKey: encryption_provider_key
      RrsaConfig.Enabled: enable_rrsa
      TimeZone: timezone
      ControlPlaneLogComponents: control_plane_log_components
      ControlPlaneLogProject: control_plane_log_project
      ControlPlaneLogTtl: control_plane_log_ttl
      ResourceGroupId: resource_group_id
      ProxyMode: &proxy {to: proxy_mode, as: lower}
      Tags: &tags {to: tags, as: {pairs: [Key, Value]}}
      Addons: &addons
        to: addons
        properties:
          Name: name
          Version: version
          Config: config
          Disabled: disabled
      AutoMode: {to: auto_mode, properties: {Enable: enabled}}
      DeleteOptions: {to: delete_options, properties: {ResourceType: resource_type, DeleteMode: delete_mode}}
      MaintenanceWindow: &maintenance
        to: maintenance_window
        properties:
          Enable: enable
          MaintenanceTime: maintenance_time
          Duration: duration
          WeeklyPeriod: weekly_period
          Recurrence: {lost: the provider's window repeats only by the week}
      VpcId: &vpc {inert: the vSwitches decide the VPC}
      ZoneIds: &zones {inert: the vSwitches decide the zones}
      LoadBalancerSpec: &balancer {inert: "by the provider's manual the service ignores it, as the API server's balancer is billed by use"}
      DisableRollback: &rollback {inert: it only says what becomes of a cluster whose creation fails}
      TimeoutMins: &timeout {inert: it only limits how long creation may take}
      CisEnabled: &cis {lost: the provider has retired CIS hardening}
      Platform: &platform {lost: the provider chooses the nodes' system by image type}
      OsType: {lost: the provider chooses the nodes' system by image type}
      FormatDisk: &joining {inert: "it is about existing servers that join the cluster, and this type names none"}
      KeepInstanceName: *joining
    attributes: &cluster {Ref: id, ClusterId: id, WorkerRamRoleName: worker_ram_role_name, APIServerSLBId: slb_id}
    approximate_attributes: &credentials
      DefaultUserKubeConfig: &credential it is read on every plan, for whoever runs Terraform, and what uses it changes with it
      PrivateUserKubConfig: *credential
    lost_attributes:
      <<: &unexported
        TaskId: the provider does not keep the task that creates a cluster
        Nodes: the provider does not list a cluster's workers
        ScalingGroupId: the provider's cluster does not export it
        ScalingConfigurationId: the provider does not export it
        ScalingRuleId: the provider does not export it
      IngressSLBId: the provider exports only the balancer of the API server

  ALIYUN::CS::ManagedEdgeKubernetesCluster:
    to: alicloud_cs_managed_kubernetes
    code: ros-cs-cluster
    properties:
      Name: name
      Profile: profile
      KubernetesVersion: version
      ClusterSpec: cluster_spec
      VSwitchIds: vswitch_ids
      ServiceCidr: service_cidr
      NodeCidrMask: node_cidr_mask
      IpStack: ip_stack
      SnatEntry: new_nat_gateway
      EndpointPublicAccess: slb_internet_enabled
      DeletionProtection: deletion_protection
      EncryptionProviderKey: encryption_provider_key
      RrsaConfig.Enabled: enable_rrsa
      ResourceGroupId: resource_group_id
      ProxyMode: *proxy
      Tags: *tags
      Addons: *addons
      MaintenanceWindow: *maintenance
      VpcId: *vpc
      ZoneIds: *zones
      DisableRollback: *rollback
      TimeoutMins: *timeout
    attributes: *cluster
    approximate_attributes: *credentials
    lost_attributes: *unexported

  ALIYUN::CS::ServerlessKubernetesCluster:
    to: alicloud_cs_managed_kubernetes
    code: ros-cs-serverless-cluster
    set: {profile: Serverless}
    properties:
      Name: name
      KubernetesVersion: version
      VSwitchId: vswitch_ids
      VSwitchIds: vswitch_ids
      SecurityGroupId: security_group_id
      ServiceCidr: service_cidr
      NatGateway: new_nat_gateway
      ResourceGroupId: resource_group_id
      EndpointPublicAccess: {to: slb_internet_enabled, assume: false}
      Tags: *tags
      Addons: &plain_addons {to: addons, properties: {Name: name, Config: config, Disabled: disabled}}
      VpcId: *vpc
      PrivateZone: {lost: the provider's managed cluster has no such switch}
    attributes: *cluster
    approximate_attributes: *credentials
    lost_attributes: *unexported

  ALIYUN::ACS::Cluster:
    to: alicloud_cs_managed_kubernetes
    code: ros-cs-serverless-cluster
    set: {profile: Acs}
    properties:
      Name: name
      KubernetesVersion: version
      ClusterSpec: cluster_spec
      VSwitchIds: vswitch_ids
      PodVSwitchIds: pod_vswitch_ids
      ZoneIds: zone_ids
      ServiceCidr: service_cidr
      IpStack: ip_stack
      SnatEntry: new_nat_gateway
      EndpointPublicAccess: slb_internet_enabled
      IsEnterpriseSecurityGroup: is_enterprise_security_group
      DeletionProtection: deletion_protection
      TimeZone: timezone
      ResourceGroupId: resource_group_id
      DeleteOptions: {to: delete_options, properties: {DeleteMode: delete_mode, ResourceType: resource_type}}
      Tags: *tags
      Addons: *plain_addons
      MaintenanceWindow:
        to: maintenance_window
        properties: {Enable: enable, MaintenanceTime: maintenance_time, Duration: duration, WeeklyPeriod: weekly_period}
      VpcId: *vpc
      LoadBalancerSpec: *balancer
    attributes: *cluster
    approximate_attributes: *credentials
    lost_attributes: *unexported

  ALIYUN::CS::KubernetesCluster:
    to: alicloud_cs_kubernetes
    note: the provider has deprecated dedicated clusters, and has no other type for them
    code: ros-cs-dedicated-cluster
    properties:
      Name: name
      KubernetesVersion: version
      MasterVSwitchIds: master_vswitch_ids
      MasterInstanceTypes: master_instance_types
      MasterSystemDiskCategory: master_disk_category
      MasterSystemDiskSize: master_disk_size
      MasterSystemDiskPerformanceLevel: master_disk_performance_level
      MasterSystemDiskSnapshotPolicyId: master_disk_snapshot_policy_id
      ChargeType: {to: master_instance_charge_type, values: charge_types}
      Period: master_period
      PeriodUnit: master_period_unit
      AutoRenew: master_auto_renew
      AutoRenewPeriod: master_auto_renew_period
      LoginPassword: password
      KeyPair: key_name
      SshFlags: enable_ssh
      CloudMonitorFlags: install_cloud_monitor
      NodeNameMode: node_name_mode
      OsType: os_type
      Platform: platform
      PodVswitchIds: pod_vswitch_ids
      SecurityGroupId: security_group_id
      ServiceCidr: service_cidr
      NodeCidrMask: node_cidr_mask
      SnatEntry: new_nat_gateway
      EndpointPublicAccess: slb_internet_enabled
      DeletionProtection: deletion_protection
      TimeZone: timezone
      ResourceGroupId: resource_group_id
      ProxyMode: *proxy
      Tags: *tags
      Addons: *plain_addons
      VpcId: *vpc
      MasterZoneIds: *zones
      WorkerZoneIds: *zones
      LoadBalancerSpec: *balancer
      DisableRollback: *rollback
      TimeoutMins: *timeout
      CisEnabled: *cis
      UserCa: {lost: the provider takes the path of a file instead of the certificate}
      NodePortRange: {lost: the provider cannot set it}
      MasterDataDisks: {lost: the provider gives masters no data disks}
    attributes: *cluster
    approximate_attributes: *credentials
    lost_attributes: *unexported

  # Its rows also serve the pools that a cluster holds inline.
  ALIYUN::CS::ClusterNodePool:
    to: alicloud_cs_kubernetes_node_pool
    code: ros-cs-node-pool
    # The service installs the agent only on request.
    set: {install_cloud_monitor: false}
    properties:
      ClusterId: cluster_id
      NodePoolInfo.Name: node_pool_name
      NodePoolInfo.ResourceGroupId: resource_group_id
      Count: {to: desired_size, same_default: true}
      ScalingGroup.VSwitchIds: vswitch_ids
      ScalingGroup.InstanceTypes: instance_types
      ScalingGroup.ImageId: image_id
      ScalingGroup.ImageType: image_type
      ScalingGroup.LoginPassword: password
      ScalingGroup.KeyPair: key_name
      ScalingGroup.SecurityGroupId: security_group_ids
      ScalingGroup.SystemDiskCategory: system_disk_category
      ScalingGroup.SystemDiskSize: system_disk_size
      ScalingGroup.SystemDiskPerformanceLevel: system_disk_performance_level
      ScalingGroup.SystemDiskEncrypted: system_disk_encrypted
      ScalingGroup.InstanceChargeType: {to: instance_charge_type, values: charge_types}
      ScalingGroup.Period: period
      ScalingGroup.PeriodUnit: period_unit
      ScalingGroup.AutoRenew: auto_renew
      ScalingGroup.AutoRenewPeriod: auto_renew_period
      ScalingGroup.InternetChargeType: internet_charge_type
      ScalingGroup.InternetMaxBandwidthOut: internet_max_bandwidth_out
      ScalingGroup.MultiAzPolicy: multi_az_policy
      ScalingGroup.ScalingPolicy: scaling_policy
      ScalingGroup.SpotStrategy: spot_strategy
      ScalingGroup.SpotInstancePools: spot_instance_pools
      ScalingGroup.SpotInstanceRemedy: spot_instance_remedy
      ScalingGroup.CompensateWithOnDemand: compensate_with_on_demand
      ScalingGroup.OnDemandBaseCapacity: on_demand_base_capacity
      ScalingGroup.OnDemandPercentageAboveBaseCapacity: on_demand_percentage_above_base_capacity
      ScalingGroup.SocEnabled: soc_enabled
      ScalingGroup.SecurityHardeningOs: security_hardening_os
      ScalingGroup.RdsInstances: rds_instances
      ScalingGroup.Tags: *tags
      ScalingGroup.SpotPriceLimit:
        to: spot_price_limit
        properties:
          InstanceType: instance_type
          PriceLimit: price_limit
      ScalingGroup.DataDisks:
        to: data_disks
        properties:
          Category: category
          Size: size
          Encrypted: encrypted
          PerformanceLevel: performance_level
          AutoSnapshotPolicyId: auto_snapshot_policy_id
          Categories: {lost: the provider takes one category for a data disk}
      ScalingGroup.InstancePatterns:
        to: instance_patterns
        properties:
          InstanceFamilyLevel: instance_family_level
          InstanceCategories: instance_categories
          InstanceTypeFamilies: instance_type_families
          ExcludedInstanceTypes: excluded_instance_types
          CpuArchitectures: cpu_architectures
          Cores: cores
          MinCpuCores: min_cpu_cores
          MaxCpuCores: max_cpu_cores
          Memory: memory
          MinMemorySize: min_memory_size
          MaxMemorySize: max_memory_size
      ScalingGroup.ZoneIds: *zones
      ScalingGroup.Platform: {to: platform, note: "the provider has deprecated it for `image_type`, whose values differ"}
      KubernetesConfig.Runtime: runtime_name
      KubernetesConfig.RuntimeVersion: runtime_version
      KubernetesConfig.CpuPolicy: cpu_policy
      KubernetesConfig.CmsEnabled: install_cloud_monitor
      # The provider takes plain text too, but reads Base64 back.
      KubernetesConfig.UserData: {to: user_data, as: base64}
      KubernetesConfig.NodeNameMode: node_name_mode
      KubernetesConfig.Unschedulable: unschedulable
      KubernetesConfig.Labels: {to: labels, properties: {Key: key, Value: value}}
      KubernetesConfig.Taints: {to: taints, properties: {Key: key, Value: value, Effect: effect}}
      AutoScaling:
        to: scaling_config
        properties:
          Enable: enable
          Type: type
          MinInstances: min_size
          MaxInstances: max_size
          IsBondEip: is_bond_eip
          EipBandwidth: eip_bandwidth
          EipInternetChargeType: eip_internet_charge_type
      Management:
        to: management
        properties:
          Enable: enable
          AutoRepair: auto_repair
          UpgradeConfig.AutoUpgrade: auto_upgrade
          UpgradeConfig.MaxUnavailable: max_unavailable
          UpgradeConfig.Surge: &surge {lost: the provider has retired extra nodes during an upgrade}
          UpgradeConfig.SurgePercentage: *surge
      TeeConfig: {to: tee_config, properties: {TeeEnable: tee_enable}}
    attributes: {Ref: node_pool_id, NodePoolId: node_pool_id}

  ALIYUN::CS::ClusterAddons:
    to: alicloud_cs_kubernetes_addon
    properties:
      ClusterId: cluster_id
      InstalledIgnore: &installed {lost: the provider takes over an add-on that is installed already, unless: false}
      OverrideExisting: *installed
      WaitUntil: {lost: the provider cannot wait for objects in the cluster}
      RolePolicy: {inert: it only gives ROS its own rights in the cluster}
      ValidationMode: {inert: it only says what ROS checks beforehand}
    each: {Addons: {properties: {Name: name, Version: version, Config: config}}}
    attributes: {ClusterId: cluster_id}

  ALIYUN::CS::GrantPermissions:
    to: alicloud_cs_kubernetes_permissions
    properties:
      UserId: uid
      Permissions:
        to: permissions
        properties:
          {ClusterId: cluster, RoleType: role_type, RoleName: role_name, Namespace: namespace, IsCustom: is_custom,
           IsRamRole: is_ram_role}

  ALIYUN::CS::AnyCluster:
    none: it passes a free-form request to the service, which no type of the provider does
  ALIYUN::CS::ClusterApplication:
    to: kubernetes_deployment_v1
    code: ros-cluster-application
    code_sets: [metadata, spec]
  ALIYUN::CS::ClusterHelmApplication:
    to: helm_release
    code: ros-helm-application
    set: {create_namespace: true}
    properties:
      Name: name
      ChartUrl: chart
      Namespace: namespace
      Credential.UserName: repository_username
      Credential.Password: repository_password
      IgnoreExisting: {lost: the provider fails if the release exists already, unless: Disabled}
      NamespaceDeletion: {lost: the provider leaves the namespace when it uninstalls, unless: false}
  ALIYUN::CS::Cluster:
    none: the provider has no Swarm clusters
  ALIYUN::CS::App:
    none: the provider has no Swarm applications
