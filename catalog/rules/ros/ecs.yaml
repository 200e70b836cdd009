version: 1

tables:
  charge_types:
    {PayAsYouGo: PostPaid, PayOnDemand: PostPaid, Postpaid: PostPaid, PostPay: PostPaid, Postpay: PostPaid,
     POSTPAY: PostPaid, POST: PostPaid, Subscription: PrePaid, Prepaid: PrePaid, PrePay: PrePaid, Prepay: PrePaid,
     PREPAY: PrePaid, PRE: PrePaid}
  internet_charge_types: {paybytraffic: PayByTraffic, paybybandwidth: PayByBandwidth}
  # The words in the ids of public images, as patterns. From the release notes of Alibaba's public images.
  image_words:
    # All that the id of a plain image holds after the name of its system.
    plain: ['\d+g?', x64, x86, arm64, 'r\d', 'sp\d', dtc, ent, zh-cn, en-us, alibase, vhd, raw, qcow2]
    # What marks an image that is built for a purpose.
    variant: [with, gpu, cuda, uefi, scc, container, qboot, dengbao, secured, sgx, optimized]
  address_families: {Ipv4: IPv4, Ipv6: IPv6}

rules:
  ALIYUN::ECS::SecurityGroup:
    to: alicloud_security_group
    code: ros-security-group
    properties:
      SecurityGroupName: security_group_name
      Description: description
      VpcId: vpc_id
      SecurityGroupType: security_group_type
      ResourceGroupId: resource_group_id
      Tags: &tags {to: tags, as: {pairs: [Key, Value]}}
    attributes: {Ref: id, SecurityGroupId: id, SecurityGroupName: security_group_name}

  ALIYUN::ECS::SecurityGroupIngress:
    to: alicloud_security_group_rule
    code: ros-security-group-rule
    set: {type: ingress, nic_type: intranet}
    properties:
      <<: &rule
        SecurityGroupId: security_group_id
        Description: description
        IpProtocol: ip_protocol
        PortRange: port_range
        Policy: policy
        Priority: priority
        NicType: {inert: "in a VPC every rule is `intranet`, and the provider refuses anything else"}
      SourceCidrIp: cidr_ip
      Ipv6SourceCidrIp: ipv6_cidr_ip
      SourceGroupId: source_security_group_id
      SourceGroupOwnerId: source_group_owner_id
      SourcePrefixListId: prefix_list_id
    attributes: {Ref: id}

  ALIYUN::ECS::SecurityGroupEgress:
    to: alicloud_security_group_rule
    code: ros-security-group-rule
    set: {type: egress, nic_type: intranet}
    properties:
      <<: *rule
      DestCidrIp: cidr_ip
      Ipv6DestCidrIp: ipv6_cidr_ip
      DestGroupId: source_security_group_id
      DestGroupOwnerId: source_group_owner_id
      DestPrefixListId: prefix_list_id
    attributes: {Ref: id}

  ALIYUN::ECS::SecurityGroupIngresses: &rule_list
    to: alicloud_security_group_rule
    code: ros-security-group-rules
    code_sets: [type, ip_protocol, security_group_id]
    guards: [ALIYUN::ECS::SecurityGroup]
  ALIYUN::ECS::SecurityGroupEgresses: *rule_list

  ALIYUN::ECS::PrefixList:
    to: alicloud_ecs_prefix_list
    properties:
      PrefixListName: prefix_list_name
      Description: description
      AddressFamily: {to: address_family, values: address_families}
      MaxEntries: max_entries
      Entries: {to: entry, properties: {Cidr: cidr, Description: description}}
    attributes: {Ref: id, PrefixListId: id}

  ALIYUN::ECS::Instance:
    to: alicloud_instance
    code: ros-instance
    properties:
      <<: &server
        InstanceName: instance_name
        HostName: host_name
        Description: description
        InstanceType: instance_type
        ImageId: image_id
        ZoneId: availability_zone
        VpcId: vpc_id
        VSwitchId: vswitch_id
        PrivateIpAddress: private_ip
        InternetChargeType: {to: internet_charge_type, values: internet_charge_types}
        InstanceChargeType: {to: instance_charge_type, values: charge_types}
        SpotStrategy: spot_strategy
        SpotPriceLimit: spot_price_limit
        SpotDuration: spot_duration
        SpotInterruptionBehavior: {to: spot_interruption_behavior, same_default: true}
        Password: password
        PasswordInherit: password_inherit
        KeyPairName: key_name
        RamRoleName:
          to: role_name
          note: the argument is deprecated, but its successor attaches the role only after the server has booted
        SystemDiskCategory: system_disk_category
        SystemDiskSize: system_disk_size
        SystemDiskPerformanceLevel: system_disk_performance_level
        SystemDiskDiskName: system_disk_name
        SystemDiskDescription: system_disk_description
        CreditSpecification: credit_specification
        DedicatedHostId: dedicated_host_id
        DeploymentSetId: deployment_set_id
        HpcClusterId: hpc_cluster_id
        HttpEndpoint: http_endpoint
        HttpTokens: http_tokens
        PrivatePoolOptions.Id: private_pool_options_id
        PrivatePoolOptions.MatchCriteria: private_pool_options_match_criteria
        SecurityEnhancementStrategy: security_enhancement_strategy
        DeletionProtection: deletion_protection
        SubscriptionDeletionForce: force_delete
        ResourceGroupId: resource_group_id
        Tags: *tags
        UserData: {to: user_data, as: base64}
        IoOptimized: {inert: the provider launches only I/O-optimised servers}
        ZoneIds: {lost: "the provider launches in one zone, and tries no other"}
        Affinity: {lost: the provider cannot tie a server to its dedicated host}
        Tenancy: {lost: the provider uses a dedicated host only when given its id}
        DeploymentSetGroupNo: {lost: the provider lets the service choose the group}
        StorageSetId: &no_storage_set {lost: the provider puts only disks of their own into a storage set}
        StorageSetPartitionNumber: *no_storage_set
        UseAdditionalService: {lost: the provider has no such switch}
      SystemDisk_DiskName: system_disk_name
      DiskMappings:
        to: data_disks
        properties: &disk
          DiskName: name
          Description: description
          Category: category
          Size: size
          PerformanceLevel: performance_level
          Device: device
          SnapshotId: snapshot_id
    attributes:
      {Ref: id, InstanceId: id, HostName: host_name, PrivateIp: private_ip, PublicIp: public_ip,
       ZoneId: availability_zone, PrimaryNetworkInterfaceId: network_interface_id, SecurityGroupIds: security_groups}
    approximate_attributes: {InnerIp: &in_vpc "it is empty, as only a server in the classic network has such an address"}
    lost_attributes: {InnerIp: &classic the provider does not tell the addresses of the classic network apart}

  ALIYUN::ECS::InstanceGroup:
    to: alicloud_instance
    code: ros-instance-group
    properties:
      <<: *server
      DiskMappings:
        to: data_disks
        properties:
          <<: *disk
          Encrypted: encrypted
          KMSKeyId: kms_key_id
          AutoSnapshotPolicyId: auto_snapshot_policy_id
          BurstingEnabled: bursting_enabled
          ProvisionedIops: provisioned_iops
          StorageClusterId: {lost: the provider puts only the system disk into a storage cluster}
      EniMappings:
        to: network_interfaces
        properties:
          NetworkInterfaceId: network_interface_id
          VSwitchId: vswitch_id
          SecurityGroupId: security_group_ids
          SecurityGroupIds: security_group_ids
          NetworkInterfaceTrafficMode: network_interface_traffic_mode
          NetworkCardIndex: network_card_index
          QueuePairNumber: queue_pair_number
          InstanceType: {lost: each interface listed here becomes a secondary one}
          NetworkInterfaceName: &own_interface {lost: the provider sets it only on an interface that is a resource of its own}
          Description: *own_interface
          PrimaryIpAddress: *own_interface
          Ipv6Addresses: *own_interface
          Ipv6AddressCount: *own_interface
          QueueNumber: *own_interface
          DeleteOnRelease: *own_interface
      Ipv6AddressCount: ipv6_address_count
      Ipv6Addresses: ipv6_addresses
      SystemDiskAutoSnapshotPolicyId: system_disk_auto_snapshot_policy_id
      SystemDiskBurstingEnabled: system_disk_bursting_enabled
      SystemDiskProvisionedIops: system_disk_provisioned_iops
      SystemDiskEncrypted: system_disk_encrypted
      SystemDiskEncryptAlgorithm: system_disk_encrypt_algorithm
      SystemDiskKMSKeyId: system_disk_kms_key_id
      SystemDiskStorageClusterId: system_disk_storage_cluster_id
      AutoReleaseTime: auto_release_time
      CpuOptions.Core: cpu_options.core_count
      CpuOptions.ThreadsPerCore: cpu_options.threads_per_core
      CpuOptions.NestedVirtualization: {lost: the provider has no such option}
      ImageOptions.LoginAsNonRoot: image_options.login_as_non_root
      NetworkOptions.EnableJumboFrame: enable_jumbo_frame
      LaunchTemplateId: launch_template_id
      LaunchTemplateName: launch_template_name
      LaunchTemplateVersion: launch_template_version
      NetworkType: {inert: the vSwitch decides the network}
      SystemDisk_Category: system_disk_category
      SystemDisk_Size: system_disk_size
      MinAmount: {lost: "Terraform creates all the servers or fails, and cannot settle for fewer", unless_same_as: MaxAmount}
      InternetMaxBandwidthIn:
        to: internet_max_bandwidth_in
        note: the argument is deprecated, and the provider passes it on as ROS does
      NetworkInterfaceQueueNumber: {lost: the provider leaves the primary interface's queues at their default}
      SchedulerOptions: {lost: the provider cannot choose a host cluster or a private space}
      SecurityOptions: {lost: the provider cannot set a trusted system mode}
      UpdatePolicy: {lost: Terraform applies a change to all the servers, unless: ForAllInstances}
      DeletionForce: {inert: "it only says whether a server is stopped first, and the provider releases it either way"}
    attributes:
      {InstanceIds: id, HostNames: host_name, PrivateIps: private_ip, PublicIps: public_ip, ZoneIds: availability_zone,
       Ipv6Addresses: ipv6_addresses}
    approximate_attributes: {InnerIps: *in_vpc}
    lost_attributes:
      InnerIps: *classic
      Ipv6AddressIds: the provider gives a server's IPv6 addresses, but not their ids
      OrderId: the provider does not keep the order

  ALIYUN::ECS::InstanceClone: &clone
    none: the provider cannot copy the settings and disks of a server
  ALIYUN::ECS::InstanceGroupClone: *clone
  ALIYUN::ECS::PrepayInstanceGroupClone: *clone

  ALIYUN::ECS::PrepayInstance:
    none: its properties are no longer published, so what it orders and pays is not known; `ALIYUN::ECS::InstanceGroup` converts

  ALIYUN::ECS::JoinSecurityGroup:
    code: ros-join
    guards: [ALIYUN::ECS::Instance, ALIYUN::ECS::InstanceGroup, ALIYUN::ECS::NetworkInterface]

  ALIYUN::ECS::RamRoleAttachment:
    to: alicloud_ecs_ram_role_attachment
    code: ros-role-attachment
    code_sets: [instance_id]
    properties:
      RamRoleName: ram_role_name
      Policy: {to: policy, as: json}

  ALIYUN::ECS::SSHKeyPair:
    to: alicloud_ecs_key_pair
    code: ros-key-pair
    properties:
      KeyPairName: key_pair_name
      PublicKeyBody: public_key
      ResourceGroupId: resource_group_id
      Tags: *tags
    attributes: {Ref: key_pair_name, KeyPairName: key_pair_name, KeyPairFingerPrint: finger_print}
    lost_attributes: {PrivateKeyBody: the pair is made of a public key alone}

  ALIYUN::ECS::SSHKeyPairAttachment:
    to: alicloud_ecs_key_pair_attachment
    properties:
      KeyPairName: key_pair_name
      InstanceIds: instance_ids
      AutoReboot: force

  ALIYUN::ECS::Disk:
    to: alicloud_ecs_disk
    code: ros-disk
    properties:
      DiskName: disk_name
      Description: description
      ZoneId: zone_id
      InstanceId: instance_id
      DiskCategory: {to: category, assume: cloud_efficiency}
      Size: size
      PerformanceLevel: performance_level
      ProvisionedIops: provisioned_iops
      BurstingEnabled: bursting_enabled
      MultiAttach: multi_attach
      SnapshotId: snapshot_id
      Encrypted: {to: encrypted, same_default: true}
      KMSKeyId: kms_key_id
      DeleteAutoSnapshot: delete_auto_snapshot
      StorageSetId: storage_set_id
      StorageSetPartitionNumber: storage_set_partition_number
      ResourceGroupId: resource_group_id
      Tags: *tags
    attributes: {Ref: id, DiskId: id, Status: status}

  ALIYUN::ECS::DiskAttachment:
    to: alicloud_ecs_disk_attachment
    properties:
      DiskId: disk_id
      InstanceId: instance_id
      DeleteWithInstance: {to: delete_with_instance, assume: false}
      Bootable: bootable
      KeyPairName: key_pair_name
      Password: password
      Device: {lost: the provider lets the service choose the device}
      DeleteAutoSnapshot: {lost: the provider sets it only on the disk itself}
    attributes: {Ref: disk_id, DiskId: disk_id, Device: device}
    lost_attributes: {Status: the provider gives a state only for the disk itself}

  ALIYUN::ECS::Snapshot:
    to: alicloud_ecs_snapshot
    code: ros-snapshot
    properties:
      DiskId: disk_id
      SnapshotName: snapshot_name
      Description: description
      RetentionDays: retention_days
      InstantAccess: {lost: &unsent the provider no longer sends it, unless: false}
      InstantAccessRetentionDays: {lost: *unsent}
      ResourceGroupId: resource_group_id
      Tags: *tags
    attributes: {Ref: id, SnapshotId: id}

  ALIYUN::ECS::AutoSnapshotPolicy:
    to: alicloud_ecs_auto_snapshot_policy
    properties:
      AutoSnapshotPolicyName: auto_snapshot_policy_name
      RepeatWeekdays: repeat_weekdays
      TimePoints: time_points
      RetentionDays: retention_days
      EnableCrossRegionCopy: enable_cross_region_copy
      TargetCopyRegions: target_copy_regions
      CopiedSnapshotsRetentionDays: copied_snapshots_retention_days
      CopyEncryptionConfiguration.Encrypted: copy_encryption_configuration.encrypted
      CopyEncryptionConfiguration.KMSKeyId: copy_encryption_configuration.kms_key_id
      ResourceGroupId: resource_group_id
      Tags: *tags
    parts:
      DiskIds:
        {to: alicloud_ecs_auto_snapshot_policy_attachment, role: disk, parent: auto_snapshot_policy_id, item: disk_id}
    attributes: {Ref: id, AutoSnapshotPolicyId: id}

  ALIYUN::ECS::CustomImage:
    to: alicloud_image
    # The provider would give up after ten minutes. ROS waits as long as the stack may take, an hour by default.
    set: {timeouts.create: 60m}
    properties:
      ImageName: image_name
      Description: description
      ImageFamily: image_family
      ImageVersion: image_version
      InstanceId: instance_id
      SnapshotId: snapshot_id
      DiskDeviceMapping:
        to: disk_device_mapping
        properties: {DiskType: disk_type, SnapshotId: snapshot_id, Device: device, Size: size}
      Architecture: architecture
      Platform: platform
      BootMode: boot_mode
      DetectionStrategy: detection_strategy
      ResourceGroupId: resource_group_id
      Tag: *tags
      Features: {lost: the provider cannot set which metadata service an image supports}
      SourceRegionId: {lost: the provider makes an image only in its own region, unless_same_as: region}
    attributes: {Ref: id, ImageId: id}
    lost_attributes: {SourceRegionId: the provider does not give an image's region}

  ALIYUN::ECS::CopyImage:
    none: the provider copies an image only into its own region, so `alicloud_image_copy` needs a provider for the destination

  ALIYUN::ECS::ImageSharePermission:
    to: alicloud_image_share_permission
    code: ros-image-sharing
    code_sets: [account_id]
    properties:
      ImageId: image_id
      IsPublic: {lost: the provider cannot publish a community image, unless: false}
      RegionId: {lost: the provider works in its own region, unless_same_as: region}

  ALIYUN::ECS::NetworkInterface:
    to: alicloud_ecs_network_interface
    code: ros-interface
    properties:
      NetworkInterfaceName: network_interface_name
      Description: description
      VSwitchId: vswitch_id
      SecurityGroupId: security_group_ids
      SecurityGroupIds: security_group_ids
      PrimaryIpAddress: primary_ip_address
      PrivateIpAddresses: private_ip_addresses
      SecondaryPrivateIpAddressCount: secondary_private_ip_address_count
      Ipv4Prefixes: ipv4_prefixes
      Ipv4PrefixCount: ipv4_prefix_count
      Ipv6Addresses: ipv6_addresses
      Ipv6AddressCount: ipv6_address_count
      NetworkInterfaceTrafficMode: network_interface_traffic_mode
      QueueNumber: queue_number
      DeleteOnRelease: delete_on_release
      ResourceGroupId: resource_group_id
      Tags: *tags
      Ipv6Prefixes: &no_ipv6_prefix {lost: the provider gives an interface no IPv6 prefix}
      Ipv6PrefixCount: *no_ipv6_prefix
      RxQueueSize: &no_queue_size {lost: the provider cannot size an interface's queues}
      TxQueueSize: *no_queue_size
    attributes:
      {Ref: id, NetworkInterfaceId: id, MacAddress: mac, PrivateIpAddress: primary_ip_address,
       SecondaryPrivateIpAddresses: private_ip_addresses}
    lost_attributes: {Arn: the provider gives no ARN}

  ALIYUN::ECS::NetworkInterfaceAttachment:
    to: alicloud_ecs_network_interface_attachment
    properties: &interface_and_server
      NetworkInterfaceId: network_interface_id
      InstanceId: instance_id
      TrunkNetworkInstanceId: trunk_network_instance_id
    attributes: *interface_and_server

  ALIYUN::ECS::NetworkInterfacePermission:
    to: alicloud_ecs_network_interface_permission
    properties: {NetworkInterfaceId: network_interface_id, AccountId: account_id, Permission: permission}
    attributes: {Ref: id, NetworkInterfacePermissionId: id}

  ALIYUN::ECS::AssignIpv6Addresses: &assignment
    code: ros-setting
  ALIYUN::ECS::AssignPrivateIpAddresses: *assignment

  ALIYUN::ECS::DeploymentSet:
    to: alicloud_ecs_deployment_set
    properties:
      DeploymentSetName: deployment_set_name
      Description: description
      Strategy: strategy
      OnUnableToRedeployFailedInstance: on_unable_to_redeploy_failed_instance
    attributes: {Ref: id, DeploymentSetId: id}

  ALIYUN::ECS::HpcCluster:
    to: alicloud_ecs_hpc_cluster
    properties: {Name: name, Description: description}
    attributes: {Ref: id, HpcClusterId: id, Name: name}

  ALIYUN::ECS::DedicatedHost:
    to: alicloud_ecs_dedicated_host
    code: ros-dedicated-host
    properties:
      DedicatedHostName: dedicated_host_name
      Description: description
      DedicatedHostType: dedicated_host_type
      DedicatedHostClusterId: dedicated_host_cluster_id
      ZoneId: zone_id
      ChargeType: {to: payment_type, values: charge_types}
      ActionOnMaintenance: action_on_maintenance
      AutoPlacement: auto_placement
      AutoReleaseTime: auto_release_time
      CpuOverCommitRatio: cpu_over_commit_ratio
      NetworkAttributesSlbUdpTimeout: network_attributes.slb_udp_timeout
      NetworkAttributesUdpTimeout: network_attributes.udp_timeout
      ResourceGroupId: resource_group_id
      Tags: *tags
      MinQuantity: {lost: "Terraform creates all the hosts or fails, and cannot settle for fewer", unless_same_as: Quantity}
    attributes: {DedicatedHostIds: id}

  ALIYUN::ECS::CapacityReservation:
    to: alicloud_ecs_capacity_reservation
    properties:
      Description: description
      ZoneId: zone_ids
      InstanceType: instance_type
      InstanceAmount: instance_amount
      EndTimeType: end_time_type
      EndTime: end_time
      PrivatePoolOptions.Name: capacity_reservation_name
      PrivatePoolOptions.MatchCriteria: match_criteria
      ResourceGroupId: resource_group_id
      Tags: *tags
    attributes: {Ref: id, PrivatePoolOptionsId: id}

  ALIYUN::ECS::DedicatedHostCluster:
    to: alicloud_ecs_dedicated_host_cluster
    properties:
      DedicatedHostClusterName: dedicated_host_cluster_name
      Description: description
      ZoneId: zone_id
      Tags: *tags
      ResourceGroupId: &default_group {lost: the provider puts it into the default resource group}
    attributes:
      {Ref: id, DedicatedHostClusterId: id, DedicatedHostClusterName: dedicated_host_cluster_name,
       Description: description, ZoneId: zone_id}

  ALIYUN::ECS::Activation:
    to: alicloud_ecs_activation
    properties:
      Description: description
      InstanceCount: instance_count
      InstanceName: instance_name
      IpAddressRange: ip_address_range
      TimeToLiveInHours: time_to_live_in_hours
      ResourceGroupId: *default_group
      Tags: {lost: the provider does not tag an activation code}
    attributes: {Ref: id, ActivationId: id}
    lost_attributes:
      ActivationCode: the service tells the code only once, and the provider does not keep it

  ALIYUN::ECS::ImageComponent:
    to: alicloud_ecs_image_component
    properties:
      Name: image_component_name
      Description: description
      ComponentType: component_type
      SystemType: system_type
      Content: content
      ResourceGroupId: resource_group_id
      Tags: *tags
    attributes: {Ref: id, ImageComponentId: id}

  ALIYUN::ECS::SnapshotGroup:
    to: alicloud_ecs_snapshot_group
    # The provider would give up after ten minutes.
    set: {timeouts.create: 60m}
    properties:
      Name: snapshot_group_name
      Description: description
      InstanceId: instance_id
      DiskIds: disk_id
      ExcludeDiskIds: exclude_disk_id
      ResourceGroupId: resource_group_id
      Tags: *tags
    attributes: {Ref: id, SnapshotGroupId: id}

  ALIYUN::ECS::LaunchTemplate:
    to: alicloud_ecs_launch_template
    code: ros-launch-template
    properties:
      LaunchTemplateName: launch_template_name
      VersionDescription: version_description
      TemplateResourceGroupId: template_resource_group_id
      TemplateTags: {to: template_tags, as: {pairs: [Key, Value]}}
      InstanceName: instance_name
      HostName: host_name
      Description: description
      InstanceType: instance_type
      IoOptimized: io_optimized
      ImageId: image_id
      ImageOwnerAlias: image_owner_alias
      ZoneId: zone_id
      NetworkType: network_type
      VSwitchId: vswitch_id
      PrivateIpAddress: private_ip_address
      SecurityGroupId: security_group_id
      SecurityGroupIds: security_group_ids
      InternetChargeType: internet_charge_type
      InternetMaxBandwidthOut: internet_max_bandwidth_out
      InstanceChargeType: {to: instance_charge_type, values: charge_types}
      Period: period
      AutoReleaseTime: auto_release_time
      SpotStrategy: spot_strategy
      SpotPriceLimit: spot_price_limit
      SpotDuration: spot_duration
      KeyPairName: key_pair_name
      PasswordInherit: password_inherit
      RamRoleName: ram_role_name
      SecurityEnhancementStrategy: security_enhancement_strategy
      DeploymentSetId: deployment_set_id
      ResourceGroupId: resource_group_id
      Tags: *tags
      SystemDiskCategory: system_disk.category
      SystemDiskSize: system_disk.size
      SystemDiskPerformanceLevel: system_disk.performance_level
      SystemDiskDiskName: system_disk.name
      SystemDiskDescription: system_disk.description
      SystemDiskDeleteWithInstance: system_disk.delete_with_instance
      DiskMappings:
        to: data_disks
        warn: the provider keeps the disks as a set, so several may be attached in another order
        properties:
          DiskName: name
          Description: description
          Category: category
          Size: size
          PerformanceLevel: performance_level
          SnapshotId: snapshot_id
          Encrypted: encrypted
          # The provider would send `false`.
          DeleteWithInstance: {to: delete_with_instance, assume: true}
      Ipv6AddressCount: {lost: the provider's launch template has no IPv6 addresses}
    attributes:
      {Ref: id, LaunchTemplateId: id, LaunchTemplateName: launch_template_name,
       DefaultVersionNumber: default_version_number, LatestVersionNumber: latest_version_number}
