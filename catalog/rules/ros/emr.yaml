version: 1

tables:
  emr_starrocks_pay_types:
    {PayAsYouGo: postPaid, PostPaid: postPaid, PayOnDemand: postPaid, Postpaid: postPaid, PostPay: postPaid, POSTPAY: postPaid,
     Subscription: prePaid, PrePaid: prePaid, PrePay: prePaid, Prepaid: prePaid, PREPAY: prePaid}

rules:
  ALIYUN::EMR::Cluster:
    to: alicloud_emr_cluster
    warn: the provider's resource is deprecated; its successor has other cluster types and releases
    properties:
      Name: name
      ClusterType: cluster_type
      EmrVer: emr_ver
      DepositType: deposit_type
      OptionSoftWareList: option_software_list
      HighAvailabilityEnable: high_availability_enable
      EasEnable: eas_enable
      RelatedClusterId: related_cluster_id
      ZoneId: zone_id
      VSwitchId: vswitch_id
      SecurityGroupId: security_group_id
      IsOpenPublicIp: is_open_public_ip
      SshEnable: ssh_enable
      MasterPwd: master_pwd
      KeyPairName: key_pair_name
      UserDefinedEmrEcsRole: user_defined_emr_ecs_role
      UseLocalMetaDb: use_local_metadb
      MetaStoreType: {to: meta_store_type, as: lower}
      HostGroup:
        to: host_group
        properties:
          HostGroupName: host_group_name
          HostGroupType: host_group_type
          NodeCount: node_count
          InstanceType: instance_type
          GpuDriver: gpu_driver
          DiskType: {to: disk_type, as: lower}
          DiskCapacity: disk_capacity
          DiskCount: disk_count
          SysDiskType: {to: sys_disk_type, as: lower}
          SysDiskCapacity: sys_disk_capacity
          ChargeType: &charge_type {to: charge_type, values: charge_types}
          Period: period
          AutoRenew: auto_renew
          VSwitchId: {lost: the provider puts every group in the cluster's vSwitch, unless_same_as: VSwitchId}
          HostPassword: &login {lost: the provider takes one password or key pair for the whole cluster}
          HostKeyPairName: *login
          ClusterId: &existing {lost: the provider makes only new groups for a new cluster}
          HostGroupId: *existing
          CreateType: &untaken {lost: the provider does not pass it on}
          Comment: *untaken
      BootstrapAction: {to: bootstrap_action, properties: {Name: name, Path: path, Arg: arg}}
      Config:
        to: configs
        properties:
          {ServiceName: service_name, FileName: file_name, ConfigKey: config_key, ConfigValue: config_value,
           Encrypt: *untaken, Replace: *untaken}
      ChargeType: *charge_type
      Period: period
      ResourceGroupId: resource_group_id
      Tags: &tags {to: tags, as: {pairs: [Key, Value]}}
      VpcId: &network {inert: the vSwitch decides the network}
      NetType: *network
      IoOptimized: {inert: the provider launches only I/O-optimised servers}
      MetaStoreConf: {lost: "the provider takes the metastore's address and account as a block, `meta_store_conf`, and not as text"}
      AuthorizeContent: *untaken
      AutoRenew: {lost: the provider renews only by host group}
      ClickHouseConf: *untaken
      Configurations: *untaken
      InitCustomHiveMetaDB: *untaken
      InstanceGeneration: *untaken
      LogPath: *untaken
      MachineType: *untaken
      SecurityGroupName: {lost: the provider takes only a security group that exists}
      UseCustomHiveMetaDB: *untaken
      UserInfo: {lost: the provider creates no users}
      WhiteListType: *untaken
    attributes: {Ref: id, ClusterId: id}
    lost_attributes:
      Arn: &unread the provider does not read it back
      HostGroups: the provider gives them in another shape
      MasterNodeInnerIps: *unread
      MasterNodePubIps: *unread

  ALIYUN::EMR::Cluster2:
    to: alicloud_emrv2_cluster
    code: ros-emr-cluster
    code_sets: [applications]
    properties:
      ClusterName: cluster_name
      ClusterType: cluster_type
      ReleaseVersion: release_version
      DeployMode: deploy_mode
      SecurityMode: security_mode
      ApplicationConfigs:
        to: application_configs
        properties:
          ApplicationName: application_name
          ConfigFileName: config_file_name
          ConfigItemKey: config_item_key
          ConfigItemValue: config_item_value
          ConfigScope: config_scope
          NodeGroupId: node_group_id
          NodeGroupName: node_group_name
      NodeAttributes:
        to: node_attributes
        properties:
          ZoneId: zone_id
          VpcId: vpc_id
          SecurityGroupId: security_group_id
          KeyPairName: key_pair_name
          RamRole: ram_role
          MasterRootPassword: {lost: the provider admits only a key pair}
      NodeGroups:
        to: node_groups
        properties:
          NodeGroupName: node_group_name
          NodeGroupType: node_group_type
          NodeCount: node_count
          InstanceTypes: instance_types
          VSwitchIds: vswitch_ids
          WithPublicIp: with_public_ip
          AdditionalSecurityGroupIds: additional_security_group_ids
          SystemDisk:
            to: system_disk
            properties: &disk {Category: category, Size: size, PerformanceLevel: performance_level, Count: count}
          DataDisks: {to: data_disks, properties: *disk}
          DeploymentSetStrategy: deployment_set_strategy
          NodeResizeStrategy: node_resize_strategy
          GracefulShutdown: graceful_shutdown
          SpotStrategy: spot_strategy
          SpotInstanceRemedy: spot_instance_remedy
          SpotBidPrices: {to: spot_bid_prices, properties: {InstanceType: instance_type, BidPrice: bid_price}}
          CostOptimizedConfig:
            to: cost_optimized_config
            properties:
              OnDemandBaseCapacity: on_demand_base_capacity
              OnDemandPercentageAboveBaseCapacity: on_demand_percentage_above_base_capacity
              SpotInstancePools: spot_instance_pools
      BootstrapScripts:
        to: bootstrap_scripts
        properties:
          ScriptName: script_name
          ScriptPath: script_path
          ScriptArgs: script_args
          ExecutionMoment: execution_moment
          ExecutionFailStrategy: execution_fail_strategy
          NodeSelector:
            to: node_selector
            properties:
              NodeSelectType: node_select_type
              NodeGroupTypes: node_group_types
              NodeGroupName: node_group_names
              NodeGroupId: node_group_ids
              NodeNames: node_names
      PaymentType: {to: payment_type, values: eip_payment_types}
      SubscriptionConfig:
        to: subscription_config
        properties:
          PaymentDuration: payment_duration
          PaymentDurationUnit: payment_duration_unit
          AutoRenew: auto_renew
          AutoRenewDuration: auto_renew_duration
          AutoRenewDurationUnit: auto_renew_duration_unit
      ResourceGroupId: resource_group_id
      Tags: *tags
    attributes: {Ref: id, ClusterId: id}
    lost_attributes: {ApplicationLinks: *unread}

  ALIYUN::EMR::StarRocksInstance:
    to: alicloud_star_rocks_instance
    properties:
      InstanceName: instance_name
      Version: version
      RunMode: run_mode
      PackageType: package_type
      AdminPassword: admin_password
      ClusterZoneId: cluster_zone_id
      VpcId: vpc_id
      Vswitches: {to: vswitches, properties: {VSwitchId: vswitch_id, ZoneId: zone_id}}
      FrontendNodeGroups:
        to: frontend_node_groups
        properties: &group
          {Cu: cu, ZoneId: zone_id, SpecType: spec_type, ResidentNodeNumber: resident_node_number,
           DiskNumber: {to: disk_number, assume: 1},
           StorageSize: storage_size, StoragePerformanceLevel: storage_performance_level,
           LocalStorageInstanceType: local_storage_instance_type}
      BackendNodeGroups: {to: backend_node_groups, properties: *group}
      ObserverNodeGroups: {to: observer_node_groups, properties: *group}
      Encrypted: encrypted
      KmsKeyId: kms_key_id
      OssAccessingRoleName: oss_accessing_role_name
      PayType: {to: pay_type, values: emr_starrocks_pay_types}
      Duration: duration
      PricingCycle: pricing_cycle
      AutoRenew: auto_renew
      PromotionOptionNo: promotion_option_no
      ResourceGroupId: resource_group_id
      Tags: *tags
    attributes:
      {Ref: id, InstanceId: id, InstanceName: instance_name, Version: version, RunMode: run_mode, PackageType: package_type,
       VpcId: vpc_id, Encrypted: encrypted, KmsKeyId: kms_key_id, PayType: pay_type, ResourceGroupId: resource_group_id}

  ALIYUN::EMR::SparkWorkspace: &spark
    none: the provider has no resources for EMR Serverless Spark

  ALIYUN::EMR::LivyCompute: *spark
