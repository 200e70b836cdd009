version: 1

rules:
  ALIYUN::NAS::FileSystem:
    to: alicloud_nas_file_system
    code: ros-nas-file-system
    properties:
      Description: description
      FileSystemType: file_system_type
      ProtocolType: protocol_type
      StorageType: storage_type
      Capacity: capacity
      EncryptType: encrypt_type
      SnapshotId: snapshot_id
      ZoneId: zone_id
      ResourceGroupId: resource_group_id
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      DeletionForce: {inert: it only tells ROS to delete mount targets with the file system}
      Bandwidth: {lost: the provider leaves the bandwidth to the service}
      Duration: {lost: the provider orders file systems only as pay-as-you-go}
    attributes: {Ref: id, FileSystemId: id}

  ALIYUN::NAS::MountTarget:
    to: alicloud_nas_mount_target
    properties:
      FileSystemId: file_system_id
      AccessGroupName: access_group_name
      NetworkType: network_type
      VpcId: vpc_id
      VSwitchId: vswitch_id
      SecurityGroupId: security_group_id
      EnableIpv6: dual_stack
      Status: status
    attributes: {Ref: mount_target_domain, MountTargetDomain: mount_target_domain}

  ALIYUN::NAS::AccessGroup:
    to: alicloud_nas_access_group
    properties:
      AccessGroupName: access_group_name
      AccessGroupType: access_group_type
      Description: description
      FileSystemType: file_system_type
    attributes: {Ref: access_group_name, AccessGroupName: access_group_name}

  ALIYUN::NAS::AccessRule:
    to: alicloud_nas_access_rule
    properties:
      AccessGroupName: access_group_name
      FileSystemType: file_system_type
      SourceCidrIp: source_cidr_ip
      Ipv6SourceCidrIp: ipv6_source_cidr_ip
      RWAccessType: rw_access_type
      UserAccessType: user_access_type
      Priority: priority
    attributes: {Ref: access_rule_id, AccessRuleId: access_rule_id}

  ALIYUN::NAS::DataFlow:
    to: alicloud_nas_data_flow
    properties:
      FileSystemId: file_system_id
      FsetId: fset_id
      Description: description
      SourceStorage: source_storage
      SourceSecurityType: source_security_type
      Throughput: throughput
      AutoRefreshPolicy: {lost: &no_refresh the provider's flows do not refresh by themselves, unless: None}
      AutoRefreshInterval: {lost: *no_refresh}
      AutoRefreshs: {lost: *no_refresh}
    attributes: {Ref: data_flow_id, DataFlowId: data_flow_id, FileSystemId: file_system_id}

  ALIYUN::NAS::Fileset:
    to: alicloud_nas_fileset
    properties: {Description: description, FileSystemId: file_system_id, FileSystemPath: file_system_path}
    attributes: {Ref: fileset_id, FileSystemId: file_system_id, FileSystemPath: file_system_path, FsetId: fileset_id}

  ALIYUN::NAS::ProtocolMountTarget:
    to: alicloud_nas_protocol_mount_target
    properties:
      AccessGroupName: access_group_name
      Description: description
      FileSystemId: file_system_id
      FsetId: fset_id
      Path: path
      ProtocolServiceId: protocol_service_id
      VSwitchId: vswitch_id
      VpcId: vpc_id
    attributes: {ExportId: export_id, FileSystemId: file_system_id, ProtocolServiceId: protocol_service_id}
    lost_attributes:
      Ref: the provider does not export the domain
      ProtocolMountTargetDomain: the provider does not export the domain

  ALIYUN::NAS::ProtocolService:
    to: alicloud_nas_protocol_service
    properties:
      Description: description
      FileSystemId: file_system_id
      ProtocolSpec: protocol_spec
      ProtocolType: protocol_type
      Throughput: protocol_throughput
      VSwitchId: vswitch_id
      VpcId: vpc_id
    attributes: {Ref: protocol_service_id, FileSystemId: file_system_id, ProtocolServiceId: protocol_service_id}
