# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::ECS::Activation:
    to: data.alicloud_ecs_activations
    derived: true
    properties:
      ActivationId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      ActivationId: activations.0.id
      CreateTime: activations.0.create_time
      DeregisteredCount: activations.0.deregistered_count
      Description: activations.0.description
      Disabled: activations.0.disabled
      InstanceCount: activations.0.instance_count
      InstanceName: activations.0.instance_name
      IpAddressRange: activations.0.ip_address_range
      RegisteredCount: activations.0.registered_count
      TimeToLiveInHours: activations.0.time_to_live_in_hours
  DATASOURCE::ECS::Activations:
    to: data.alicloud_ecs_activations
    derived: true
    properties:
      InstanceName: instance_name
      ActivationId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      ActivationIds: ids
      Ref: ids
  DATASOURCE::ECS::AutoSnapshotPolicies:
    to: data.alicloud_ecs_auto_snapshot_policies
    derived: true
    properties:
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
      AutoSnapshotPolicyId: ids
      ResourceGroupId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      AutoSnapshotPolicyIds: ids
      Ref: ids
  DATASOURCE::ECS::AutoSnapshotPolicy:
    to: data.alicloud_ecs_auto_snapshot_policies
    derived: true
    properties:
      AutoSnapshotPolicyId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      AutoSnapshotPolicyName: policies.0.name
      DiskNums: policies.0.disk_nums
      RepeatWeekdays: policies.0.repeat_weekdays
      RetentionDays: policies.0.retention_days
      TimePoints: policies.0.time_points
      VolumeNums: policies.0.volume_nums
  DATASOURCE::ECS::Command:
    to: data.alicloud_ecs_commands
    derived: true
    properties:
      CommandId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      CommandContent: commands.0.command_content
      CommandId: commands.0.id
      CommandName: commands.0.name
      Description: commands.0.description
      EnableParameter: commands.0.enable_parameter
      ParameterNames: commands.0.parameter_names
      Timeout: commands.0.timeout
      Type: commands.0.type
      WorkingDir: commands.0.working_dir
  DATASOURCE::ECS::Commands:
    to: data.alicloud_ecs_commands
    derived: true
    properties:
      CommandName: name
      Description: description
      Type: type
      CommandId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      CommandIds: ids
      Ref: ids
  DATASOURCE::ECS::DedicatedHostCluster:
    to: data.alicloud_ecs_dedicated_host_clusters
    derived: true
    properties:
      DedicatedHostClusterId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      DedicatedHostClusterId: clusters.0.id
      DedicatedHostClusterName: clusters.0.dedicated_host_cluster_name
      Description: clusters.0.description
      ResourceGroupId: clusters.0.resource_group_id
      ZoneId: clusters.0.zone_id
  DATASOURCE::ECS::DedicatedHostClusters:
    to: data.alicloud_ecs_dedicated_host_clusters
    derived: true
    properties:
      DedicatedHostClusterName: dedicated_host_cluster_name
      ZoneId: zone_id
      ResourceGroupId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      DedicatedHostClusterIds: ids
      Ref: ids
  DATASOURCE::ECS::DedicatedHosts:
    to: data.alicloud_ecs_dedicated_hosts
    derived: true
    properties:
      DedicatedHostName: dedicated_host_name
      DedicatedHostType: dedicated_host_type
      ResourceGroupId: resource_group_id
      Status: status
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
      ZoneId: zone_id
      DedicatedHostIds: ids
      DedicatedHostClusterId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      DedicatedHostIds: ids
      Ref: ids
  DATASOURCE::ECS::Disk:
    to: data.alicloud_ecs_disks
    derived: true
    properties:
      DiskId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      AttachedTime: disks.0.attached_time
      AutoSnapshotPolicyId: disks.0.auto_snapshot_policy_id
      Category: disks.0.category
      DeleteAutoSnapshot: disks.0.delete_auto_snapshot
      DeleteWithInstance: disks.0.delete_with_instance
      Description: disks.0.description
      DetachedTime: disks.0.detached_time
      Device: disks.0.device
      DiskId: disks.0.id
      DiskName: disks.0.disk_name
      EnableAutoSnapshot: disks.0.enable_auto_snapshot
      EnableAutomatedSnapshotPolicy: disks.0.enable_automated_snapshot_policy
      Encrypted: disks.0.encrypted
      ExpiredTime: disks.0.expired_time
      ImageId: disks.0.image_id
      InstanceId: disks.0.instance_id
      Iops: disks.0.iops
      IopsRead: disks.0.iops_read
      IopsWrite: disks.0.iops_write
      KmsKeyId: disks.0.kms_key_id
      MountInstanceNum: disks.0.mount_instance_num
      PerformanceLevel: disks.0.performance_level
      Portable: disks.0.portable
      ProductCode: disks.0.product_code
      ResourceGroupId: disks.0.resource_group_id
      Size: disks.0.size
      SnapshotId: disks.0.snapshot_id
      ZoneId: disks.0.zone_id
  DATASOURCE::ECS::HpcCluster:
    to: data.alicloud_ecs_hpc_clusters
    derived: true
    properties:
      HpcClusterId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      Description: clusters.0.description
      HpcClusterId: clusters.0.id
      HpcClusterName: clusters.0.name
  DATASOURCE::ECS::HpcClusters:
    to: data.alicloud_ecs_hpc_clusters
    derived: true
    properties:
      HpcClusterIds: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      HpcClusterIds: ids
      Ref: ids
  DATASOURCE::ECS::Instance:
    to: data.alicloud_instances
    derived: true
    properties:
      InstanceId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      Description: instances.0.description
      ImageId: instances.0.image_id
      InstanceName: instances.0.name
      InstanceType: instances.0.instance_type
      InternetChargeType: instances.0.internet_charge_type
      InternetMaxBandwidthOut: instances.0.internet_max_bandwidth_out
      ResourceGroupId: instances.0.resource_group_id
      SpotStrategy: instances.0.spot_strategy
      InstanceId: instances.0.id
  DATASOURCE::ECS::KeyPair:
    to: data.alicloud_ecs_key_pairs
    derived: true
    properties:
      KeyPairName: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      FingerPrint: pairs.0.finger_print
      KeyPairName: pairs.0.id
      ResourceGroupId: pairs.0.resource_group_id
  DATASOURCE::ECS::KeyPairs:
    to: data.alicloud_ecs_key_pairs
    derived: true
    properties:
      KeyPairFingerPrint: finger_print
      ResourceGroupId: resource_group_id
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
      KeyPairName: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      KeyPairNames: ids
      Ref: ids
  DATASOURCE::ECS::LaunchTemplate:
    to: data.alicloud_ecs_launch_templates
    derived: true
    properties:
      LaunchTemplateId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      AutoReleaseTime: templates.0.auto_release_time
      CreatedBy: templates.0.created_by
      DefaultVersionNumber: templates.0.default_version_number
      DeploymentSetId: templates.0.deployment_set_id
      Description: templates.0.description
      HostName: templates.0.host_name
      ImageId: templates.0.image_id
      ImageOwnerAlias: templates.0.image_owner_alias
      InstanceName: templates.0.instance_name
      InstanceType: templates.0.instance_type
      InternetChargeType: templates.0.internet_charge_type
      InternetMaxBandwidthIn: templates.0.internet_max_bandwidth_in
      InternetMaxBandwidthOut: templates.0.internet_max_bandwidth_out
      IoOptimized: templates.0.io_optimized
      KeyPairName: templates.0.key_pair_name
      LatestVersionNumber: templates.0.latest_version_number
      LaunchTemplateId: templates.0.id
      LaunchTemplateName: templates.0.launch_template_name
      ModifiedTime: templates.0.modified_time
      NetworkType: templates.0.network_type
      PasswordInherit: templates.0.password_inherit
      Period: templates.0.period
      PrivateIpAddress: templates.0.private_ip_address
      RamRoleName: templates.0.ram_role_name
      ResourceGroupId: templates.0.resource_group_id
      SecurityEnhancementStrategy: templates.0.security_enhancement_strategy
      SecurityGroupIds: templates.0.security_group_ids
      SpotPriceLimit: templates.0.spot_price_limit
      SpotStrategy: templates.0.spot_strategy
      UserData: templates.0.user_data
      VSwitchId: templates.0.vswitch_id
      VersionDescription: templates.0.version_description
      VpcId: templates.0.vpc_id
      ZoneId: templates.0.zone_id
  DATASOURCE::ECS::LaunchTemplates:
    to: data.alicloud_ecs_launch_templates
    derived: true
    properties:
      LaunchTemplateName: launch_template_name
      TemplateResourceGroupId: template_resource_group_id
      LaunchTemplateId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      LaunchTemplateIds: ids
      Ref: ids
  DATASOURCE::ECS::NetworkInterfaces:
    to: data.alicloud_ecs_network_interfaces
    derived: true
    properties:
      InstanceId: instance_id
      NetworkInterfaceName: network_interface_name
      PrimaryIpAddress: primary_ip_address
      ResourceGroupId: resource_group_id
      SecurityGroupId: security_group_id
      ServiceManaged: service_managed
      Status: status
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
      Type: type
      VSwitchId: vswitch_id
      VpcId: vpc_id
      NetworkInterfaceIds: ids
      Ipv6Addresses:
        closes: no filter matches it, so the provider would find more
      PrivateIpAddresses:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      NetworkInterfaceIds: ids
      Ref: ids
  DATASOURCE::ECS::SecurityGroup:
    to: data.alicloud_security_groups
    derived: true
    properties:
      SecurityGroupId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      Description: groups.0.description
      ResourceGroupId: groups.0.resource_group_id
      SecurityGroupName: groups.0.name
      SecurityGroupType: groups.0.security_group_type
      VpcId: groups.0.vpc_id
      SecurityGroupId: groups.0.id
  DATASOURCE::ECS::SecurityGroups:
    to: data.alicloud_security_groups
    derived: true
    properties:
      ResourceGroupId: resource_group_id
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
      VpcId: vpc_id
      NetworkType:
        closes: no filter matches it, so the provider would find more
      SecurityGroupId:
        closes: no filter matches it, so the provider would find more
      SecurityGroupIds:
        closes: no filter matches it, so the provider would find more
      SecurityGroupName:
        closes: no filter matches it, so the provider would find more
      SecurityGroupType:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      SecurityGroupIds: ids
      Ref: ids
  DATASOURCE::ECS::Snapshot:
    to: data.alicloud_ecs_snapshots
    derived: true
    properties:
      SnapshotId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      Description: snapshots.0.description
      DiskId: snapshots.0.disk_id
      Encrypted: snapshots.0.encrypted
      InstantAccess: snapshots.0.instant_access
      InstantAccessRetentionDays: snapshots.0.instant_access_retention_days
      ProductCode: snapshots.0.product_code
      Progress: snapshots.0.progress
      RemainTime: snapshots.0.remain_time
      ResourceGroupId: snapshots.0.resource_group_id
      RetentionDays: snapshots.0.retention_days
      SnapshotId: snapshots.0.id
      SnapshotName: snapshots.0.snapshot_name
      SnapshotSN: snapshots.0.snapshot_sn
      SnapshotType: snapshots.0.snapshot_type
      SourceDiskSize: snapshots.0.source_disk_size
      SourceDiskType: snapshots.0.source_disk_type
      SourceStorageType: snapshots.0.source_storage_type
      Usage: snapshots.0.usage
  DATASOURCE::ECS::Snapshots:
    to: data.alicloud_ecs_snapshots
    derived: true
    properties:
      Encrypted: encrypted
      KMSKeyId: kms_key_id
      ResourceGroupId: resource_group_id
      SnapshotLinkId: snapshot_link_id
      SnapshotName: snapshot_name
      SnapshotType: snapshot_type
      SourceDiskType: source_disk_type
      Status: status
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
      Usage: usage
      SnapshotIds: ids
      Category:
        closes: no filter matches it, so the provider would find more
      DiskId:
        closes: no filter matches it, so the provider would find more
      Filters:
        closes: no filter matches it, so the provider would find more
      InstanceId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      SnapshotIds: ids
      Ref: ids
