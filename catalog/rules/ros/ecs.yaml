version: 1

tables:
  charge_types:
    {PayAsYouGo: PostPaid, PayOnDemand: PostPaid, Postpaid: PostPaid, PostPay: PostPaid, Postpay: PostPaid,
     POSTPAY: PostPaid, POST: PostPaid, Subscription: PrePaid, Prepaid: PrePaid, PrePay: PrePaid, Prepay: PrePaid,
     PREPAY: PrePaid, PRE: PrePaid}
  internet_charge_types: {paybytraffic: PayByTraffic, paybybandwidth: PayByBandwidth}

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
          warn: by a deprecated argument, as its successor attaches the role only after the server has booted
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
      ImageOptions.LoginAsNonRoot: image_options.login_as_non_root
      NetworkOptions.EnableJumboFrame: enable_jumbo_frame
      LaunchTemplateId: launch_template_id
      LaunchTemplateName: launch_template_name
      LaunchTemplateVersion: launch_template_version
      NetworkType: {inert: the vSwitch decides the network}
      MinAmount: {lost: "Terraform creates all the servers or fails, and cannot settle for fewer"}
      InternetMaxBandwidthIn: {lost: the provider no longer passes it on}
    attributes: {InstanceIds: id, HostNames: host_name, PrivateIps: private_ip, PublicIps: public_ip, ZoneIds: availability_zone}

  ALIYUN::ECS::JoinSecurityGroup:
    guards: [ALIYUN::ECS::Instance, ALIYUN::ECS::InstanceGroup]
