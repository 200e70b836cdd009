version: 1

rules:
  ALIYUN::ECI::ImageCache:
    to: alicloud_eci_image_cache
    properties:
      ImageCacheName: image_cache_name
      Image: images
      ImageCacheSize: image_cache_size
      RetentionDays: retention_days
      ZoneId: zone_id
      VSwitchId: vswitch_id
      SecurityGroupId: security_group_id
      EipInstanceId: eip_instance_id
      ResourceGroupId: resource_group_id
      ImageRegistryCredential: &credentials
        to: image_registry_credential
        properties:
          Server: server
          UserName: user_name
          Password: password
    attributes: {Ref: id, ImageCacheId: id}

  ALIYUN::ECI::ContainerGroup:
    to: alicloud_eci_container_group
    properties:
      ContainerGroupName: container_group_name
      Cpu: cpu
      Memory: memory
      InstanceType: instance_type
      RestartPolicy: restart_policy
      TerminationGracePeriodSeconds: termination_grace_period_seconds
      ZoneId: zone_id
      VSwitchId: vswitch_id
      SecurityGroupId: security_group_id
      EipInstanceId: eip_instance_id
      RamRoleName: ram_role_name
      SpotStrategy: spot_strategy
      SpotPriceLimit: spot_price_limit
      AutoMatchImageCache: auto_match_image_cache
      ResourceGroupId: resource_group_id
      Tag: {to: tags, as: {pairs: [Key, Value]}}
      ImageRegistryCredential: *credentials
      AcrRegistryInfo:
        to: acr_registry_info
        properties:
          InstanceId: instance_id
          InstanceName: instance_name
          RegionId: region_id
          Domain: domains
      Container:
        to: containers
        properties:
          Name: name
          Image: image
          ImagePullPolicy: image_pull_policy
          Cpu: cpu
          Memory: memory
          WorkingDir: working_dir
          Command: commands
          Arg: args
          Port: &ports {to: ports, properties: {Port: port, Protocol: protocol}}
          EnvironmentVar: &environment {to: environment_vars, properties: {Key: key, Value: value}}
          VolumeMount: &mounts {to: volume_mounts, properties: {Name: name, MountPath: mount_path, ReadOnly: read_only}}
          SecurityContext: &user {to: security_context, properties: {RunAsUser: run_as_user}}
      InitContainer:
        to: init_containers
        properties:
          Name: name
          Image: image
          ImagePullPolicy: image_pull_policy
          Cpu: cpu
          Memory: memory
          WorkingDir: working_dir
          Command: commands
          Arg: args
          Port: *ports
          EnvironmentVar: *environment
          VolumeMount: *mounts
          SecurityContext: *user
      Volume: {to: volumes, properties: {Name: name, Type: type}}
      HostAliase: {to: host_aliases, properties: {Ip: ip, Hostname: hostnames}}
      SecurityContextSysctl: {to: security_context.sysctl, properties: &setting {Name: name, Value: value}}
      DnsConfig:
        to: dns_config
        properties:
          NameServer: name_servers
          Search: searches
          Option: {to: options, properties: *setting}
    attributes:
      {Ref: id, ContainerGroupId: id, ContainerGroupName: container_group_name, InternetIp: internet_ip,
       IntranetIp: intranet_ip, SecurityGroupId: security_group_id, VSwitchId: vswitch_id, ZoneId: zone_id}
