version: 1
tables:
  lookup_payment_types:
    {PostPaid: PayAsYouGo, PayOnDemand: PayAsYouGo, Postpaid: PayAsYouGo, PostPay: PayAsYouGo, POSTPAY: PayAsYouGo,
     postPaid: PayAsYouGo, PrePaid: Subscription, PrePay: Subscription, Prepaid: Subscription, PREPAY: Subscription,
     prePaid: Subscription}
  lookup_traffic_billing: {paybybandwidth: PayByBandwidth, paybytraffic: PayByTraffic}
  lookup_switches: {'true': 'on', 'false': 'off', 'True': 'on', 'False': 'off'}
  lookup_architectures: {i38: i386}
rules:
  DATASOURCE::ECS::Instances:
    to: data.alicloud_instances
    code: ros-look-up-servers
    # With details, the provider leaves out servers in the classic network.
    set: {enable_details: false}
    properties:
      InstanceId: ids
      InstanceIds: ids
      InstanceName: instance_name
      ImageId: image_id
      ResourceGroupId: resource_group_id
      Status: status
      Tags: &tags {to: tags, as: {pairs: [Key, Value]}}
      VpcId: vpc_id
      VSwitchId: vswitch_id
      ZoneId: availability_zone
      AdditionalAttributes: {inert: it only adds members that no rule reads}
      Filters: &unfiltered {closes: the provider can neither search by it nor tell it of what it finds}
      HpcClusterId: *unfiltered
      InnerIpAddresses: *unfiltered
      InstanceNetworkType: *unfiltered
      InstanceTypeFamily: *unfiltered
      IoOptimized: *unfiltered
      Ipv6Address: *unfiltered
      RdmaIpAddresses: *unfiltered
    results:
      list: instances
      filters:
        EipAddresses: eip
        InstanceChargeType: instance_charge_type
        InstanceType: instance_type
        InternetChargeType: internet_charge_type
        KeyPairName: key_name
        PrivateIpAddresses: private_ip
        PublicIpAddresses: public_ip
        SecurityGroupId: security_groups
      columns: {Ref: id, InstanceIds: id}
      records: Instances
      members:
        InstanceId: id
        InstanceName: name
        InstanceType: instance_type
        CreationTime: creation_time
        Description: description
        EipAddress.IpAddress: eip
        ImageId: image_id
        InstanceChargeType: instance_charge_type
        InternetChargeType: internet_charge_type
        InternetMaxBandwidthOut: internet_max_bandwidth_out
        KeyPairName: key_name
        PrivateIpAddress[]: private_ip
        RegionId: region_id
        ResourceGroupId: resource_group_id
        SecurityGroupIds: security_groups
        SpotStrategy: spot_strategy
        Status: status
        VpcId: vpc_id
        VswitchId: vswitch_id
        ZoneId: availability_zone

  DATASOURCE::ECS::Images:
    to: data.alicloud_images
    code: ros-look-up
    # The provider wants a pattern or an owner.
    set: {name_regex: '.*'}
    properties:
      ActionType: action_type
      Architecture: {to: architecture, values: lookup_architectures}
      ImageFamily: image_family
      ImageId: image_id
      ImageName: image_name
      ImageOwnerAlias: owners
      InstanceType: instance_type
      IsPublic: *unfiltered
      IsSupportCloudinit: is_support_cloud_init
      IsSupportIoOptimized: is_support_io_optimized
      OSType: os_type
      ResourceGroupId: resource_group_id
      SnapshotId: snapshot_id
      Status: status
      Tags: *tags
      Usage: usage
    results:
      list: images
      columns: {Ref: id, ImageIds: id}
      records: Images
      members:
        ImageId: id
        ImageName: name
        Description: description
        Architecture: architecture
        CreationTime: creation_time
        ImageOwnerAlias: image_owner_alias
        ImageVersion: image_version
        IsCopied: is_copied
        IsSelfShared: is_self_shared
        IsSubscribed: is_subscribed
        IsSupportIoOptimized: is_support_io_optimized
        OSName: os_name
        OSNameEn: os_name_en
        OSType: os_type
        Platform: platform
        ProductCode: product_code
        Progress: progress
        Size: size
        Status: status
        Usage: usage

  DATASOURCE::ECS::Disks:
    to: data.alicloud_ecs_disks
    code: ros-look-up
    properties:
      AdditionalAttributes: {inert: it only adds members that no rule reads}
      AutoSnapshotPolicyId: auto_snapshot_policy_id
      Category: category
      DeleteAutoSnapshot: delete_auto_snapshot
      DeleteWithInstance: delete_with_instance
      DiskChargeType: {to: payment_type, values: lookup_payment_types}
      DiskIds: ids
      DiskName: disk_name
      DiskType: disk_type
      EnableAutoSnapshot: enable_auto_snapshot
      EnableAutomatedSnapshotPolicy: enable_automated_snapshot_policy
      EnableShared: enable_shared
      Encrypted: {to: encrypted, values: lookup_switches}
      Filters: *unfiltered
      InstanceId: instance_id
      KMSKeyId: kms_key_id
      MultiAttach: *unfiltered
      Portable: portable
      ResourceGroupId: resource_group_id
      SnapshotId: snapshot_id
      Status: status
      Tags: *tags
      ZoneId: zone_id
    results:
      list: disks
      columns: {Ref: id, DiskIds: id}
      records: Disks
      members:
        DiskId: id
        DiskName: disk_name
        Category: category
        AttachedTime: attached_time
        AutoSnapshotPolicyId: auto_snapshot_policy_id
        CreationTime: creation_time
        DeleteAutoSnapshot: delete_auto_snapshot
        DeleteWithInstance: delete_with_instance
        Description: description
        DetachedTime: detached_time
        Device: device
        EnableAutoSnapshot: enable_auto_snapshot
        EnableAutomatedSnapshotPolicy: enable_automated_snapshot_policy
        ExpiredTime: expired_time
        ImageId: image_id
        InstanceId: instance_id
        KMSKeyId: kms_key_id
        PerformanceLevel: performance_level
        Portable: portable
        ProductCode: product_code
        RegionId: region_id
        ResourceGroupId: resource_group_id
        Size: size
        SourceSnapshotId: snapshot_id
        Status: status
        Type: type
        ZoneId: zone_id

  DATASOURCE::SLB::LoadBalancers:
    to: data.alicloud_slb_load_balancers
    code: ros-look-up
    properties:
      Address: address
      AddressIpVersion: address_ip_version
      AddressType: address_type
      InternetChargeType: {to: internet_charge_type, values: lookup_traffic_billing}
      LoadBalancerId: {to: ids, as: split}
      LoadBalancerName: load_balancer_name
      MasterZoneId: master_zone_id
      NetworkType: network_type
      PaymentType: {to: payment_type, values: lookup_payment_types}
      ResourceGroupId: resource_group_id
      SlaveZoneId: slave_zone_id
      Status: status
      VSwitchId: vswitch_id
      VpcId: vpc_id
    results:
      list: balancers
      columns: {Ref: id, LoadBalancerIds: id}
      records: LoadBalancers
      members:
        LoadBalancerId: id
        LoadBalancerName: load_balancer_name
        Address: address
        AddressIPVersion: address_ip_version
        AddressType: address_type
        LoadBalancerStatus: status
        MasterZoneId: master_zone_id
        ModificationProtectionReason: modification_protection_reason
        ModificationProtectionStatus: modification_protection_status
        NetworkType: network_type
        ResourceGroupId: resource_group_id
        SlaveZoneId: slave_zone_id
        VSwitchId: vswitch_id
        VpcId: vpc_id

  DATASOURCE::NLB::LoadBalancers:
    to: data.alicloud_nlb_load_balancers
    code: ros-look-up
    properties:
      AddressIpVersion: address_ip_version
      AddressType: address_type
      Ipv6AddressType: ipv6_address_type
      LoadBalancerBussinessStatus: load_balancer_business_status
      LoadBalancerIds: ids
      LoadBalancerNames: load_balancer_names
      LoadBalancerStatus: status
      ResourceGroupId: resource_group_id
      Tags: *tags
      VpcIds: vpc_ids
      ZoneId: zone_id
    results:
      list: balancers
      columns: {Ref: id, LoadBalancerIds: id}
      records: LoadBalancers
      members:
        LoadBalancerId: id
        LoadBalancerName: load_balancer_name
        DNSName: dns_name
        AddressIpVersion: address_ip_version
        AddressType: address_type
        BandwidthPackageId: bandwidth_package_id
        CreateTime: create_time
        CrossZoneEnabled: cross_zone_enabled
        Ipv6AddressType: ipv6_address_type
        LoadBalancerBusinessStatus: load_balancer_business_status
        LoadBalancerStatus: status
        LoadBalancerType: load_balancer_type
        ResourceGroupId: resource_group_id
        SecurityGroupIds: security_group_ids
        VpcId: vpc_id

  DATASOURCE::REDIS::Instances:
    to: data.alicloud_kvstore_instances
    code: ros-look-up
    properties:
      ChargeType: payment_type
      EditionType: edition_type
      EngineVersion: engine_version
      Expired: expired
      GlobalInstance: global_instance
      InstanceClass: instance_class
      InstanceIds: {to: ids, as: split}
      InstanceStatus: status
      NetworkType: network_type
      ResourceGroupId: resource_group_id
      SearchKey: search_key
      VSwitchId: vswitch_id
      VpcId: vpc_id
      ZoneId: zone_id
    results:
      list: instances
      # The arguments for the first two refuse values that the service has.
      filters: {ArchitectureType: architecture_type, InstanceType: instance_type, PrivateIp: private_ip}
      columns: {Ref: id, InstanceIds: id}
      records: Instances
      members:
        InstanceId: id
        InstanceName: name
        ConnectionDomain: connection_domain
        ArchitectureType: architecture_type
        Bandwidth: bandwidth
        Capacity: capacity
        ChargeType: charge_type
        Connections: connections
        CreateTime: create_time
        EndTime: end_time
        EngineVersion: engine_version
        InstanceClass: instance_class
        InstanceStatus: status
        InstanceType: instance_type
        NetworkType: network_type
        NodeType: node_type
        PackageType: package_type
        Port: port
        PrivateIp: private_ip
        QPS: qps
        RegionId: region_id
        ResourceGroupId: resource_group_id
        UserName: user_name
        VSwitchId: vswitch_id
        VpcId: vpc_id
        ZoneId: zone_id

  DATASOURCE::RAM::Roles:
    to: data.alicloud_ram_roles
    code: ros-look-up-roles
    results:
      list: roles
      columns: {Ref: name, RoleNames: name}
      records: Roles
      members:
        {RoleId: id, RoleName: name, Arn: arn, Description: description, CreateDate: create_date, UpdateDate: update_date}

  DATASOURCE::SLS::Logstores:
    to: data.alicloud_log_stores
    code: ros-look-up
    properties:
      Project: project
      # The service matches a part of the name, and no name has a character that a pattern treats specially.
      LogstoreName: name_regex
    results:
      list: stores
      columns: {Ref: store_name, Logstores: store_name}

  DATASOURCE::EHPC::Nodes:
    to: data.external
    code: ros-look-up-hpc-nodes
    code_sets: [program]
    warn: the provider cannot list nodes, so Terraform needs `sh` and Alibaba's CLI `aliyun`, signed in to the same account
    results:
      columns: {Ref: Id, NodeIds: Id}
      records: Nodes
      complete: true
      members:
        NodeId: Id
        HostName: HostName
        IpAddress: IpAddress
        AddTime: AddTime
        CreateMode: CreateMode
        Expired: Expired
        HtEnabled: HtEnabled
        ImageId: ImageId
        ImageOwnerAlias: ImageOwnerAlias
        InstanceType: InstanceType
        Location: Location
        LockReason: LockReason
        PublicIpAddress: PublicIpAddress
        RegionId: RegionId
        Roles: Roles.Role
        SpotStrategy: SpotStrategy
        StateInSched: StateInSched
        TotalResources.Cpu: TotalResources.Cpu
        TotalResources.Gpu: TotalResources.Gpu
        TotalResources.Memory: TotalResources.Memory
        UsedResources.Cpu: UsedResources.Cpu
        UsedResources.Gpu: UsedResources.Gpu
        UsedResources.Memory: UsedResources.Memory
        VSwitchId: VSwitchId
        Version: Version
        VpcId: VpcId
        ZoneId: ZoneId

  DATASOURCE::CS::ClusterApplicationResources:
    to: data.kubernetes_service_v1
    code: ros-cluster-objects
    code_sets: [metadata]
  DATASOURCE::AppFlow::Validation:
    none: the provider has no data source that runs an AppFlow check
