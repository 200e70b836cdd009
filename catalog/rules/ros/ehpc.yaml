version: 1

rules:
  ALIYUN::EHPC::Cluster:
    to: alicloud_ehpc_cluster
    note: the provider has deprecated this type, and its successor creates another kind of cluster
    properties:
      Name: cluster_name
      Description: description
      EhpcVersion: ehpc_version
      ClientVersion: client_version
      DeployMode: deploy_mode
      HaEnable: ha_enable
      AccountType: account_type
      SchedulerType: scheduler_type
      JobQueue: job_queue
      OsTag: os_tag
      ImageId: image_id
      ImageOwnerAlias: image_owner_alias
      EcsOrderManagerInstanceType: manager_instance_type
      EcsOrderManagerCount: manager_count
      EcsOrderLoginInstanceType: login_instance_type
      EcsOrderLoginCount: login_count
      EcsOrderComputeInstanceType: compute_instance_type
      EcsOrderComputeCount: compute_count
      ComputeEnableHt: compute_enable_ht
      ComputeSpotStrategy: compute_spot_strategy
      ComputeSpotPriceLimit: compute_spot_price_limit
      IsComputeEss: is_compute_ess
      EcsChargeType: {to: ecs_charge_type, values: charge_types}
      Period: period
      PeriodUnit: period_unit
      AutoRenew: auto_renew
      AutoRenewPeriod: auto_renew_period
      Password: password
      KeyPairName: key_pair_name
      RamRoleName: ram_role_name
      RamNodeTypes: ram_node_types
      ZoneId: zone_id
      VpcId: vpc_id
      VSwitchId: vswitch_id
      SecurityGroupId: security_group_id
      SecurityGroupName: security_group_name
      WithoutElasticIp: without_elastic_ip
      SccClusterId: scc_cluster_id
      SystemDiskType: system_disk_type
      SystemDiskSize: system_disk_size
      SystemDiskLevel: system_disk_level
      VolumeId: volume_id
      VolumeType: volume_type
      VolumeProtocol: volume_protocol
      VolumeMountpoint: volume_mountpoint
      RemoteDirectory: remote_directory
      RemoteVisEnable: remote_vis_enable
      InputFileUrl: input_file_url
      ResourceGroupId: resource_group_id
      Application: {to: application, properties: {Tag: tag}}
      PostInstallScript: {to: post_install_script, properties: {Url: url, Args: args}}
      AdditionalVolumes:
        to: additional_volumes
        properties:
          VolumeId: volume_id
          VolumeType: volume_type
          VolumeProtocol: volume_protocol
          VolumeMountpoint: volume_mountpoint
          LocalDirectory: local_directory
          RemoteDirectory: remote_directory
          Location: location
          JobQueue: job_queue
      NetworkInterfaceTrafficMode: {lost: the provider cannot set it}
    attributes: {Ref: id, ClusterId: id, Name: cluster_name, SecurityGroupId: security_group_id}
    lost_attributes:
      EcsInfo: the provider does not export it

  ALIYUN::EHPC::Queue:
    to: alicloud_ehpc_queue
    properties:
      ClusterId: cluster_id
      QueueName: queue_name
      EnableScaleIn: enable_scale_in
      EnableScaleOut: enable_scale_out
      InitialCount: initial_count
      MinCount: min_count
      MaxCount: max_count
      HostnamePrefix: hostname_prefix
      HostnameSuffix: hostname_suffix
      InterConnect: inter_connect
      VSwitchIds: vswitch_ids
      ComputeNodes:
        to: compute_nodes
        properties:
          InstanceType: instance_type
          ImageId: image_id
          InstanceChargeType: instance_charge_type
          Period: period
          PeriodUnit: period_unit
          AutoRenew: auto_renew
          AutoRenewPeriod: auto_renew_period
          SpotStrategy: spot_strategy
          SpotPriceLimit: spot_price_limit
          # The provider would send 0 and `false`.
          Duration: {to: duration, assume: 1}
          EnableHt: {to: enable_ht, assume: true}
          SystemDisk: {to: system_disk, properties: {Category: category, Size: size, Level: level}}
    attributes:
      {QueueName: queue_name, CreateTime: create_time, EnableScaleIn: enable_scale_in, EnableScaleOut: enable_scale_out,
       InitialCount: initial_count, MinCount: min_count, MaxCount: max_count, HostnamePrefix: hostname_prefix,
       HostnameSuffix: hostname_suffix, InterConnect: inter_connect, VSwitchIds: vswitch_ids}
    lost_attributes:
      Ref: what ROS gives for it is not documented
