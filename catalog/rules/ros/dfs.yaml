version: 1

rules:
  ALIYUN::DFS::AccessGroup:
    to: alicloud_dfs_access_group
    set: {network_type: VPC}
    properties: {AccessGroupName: access_group_name, Description: description, NetworkType: network_type}
    attributes: {Ref: id, AccessGroupId: id}

  ALIYUN::DFS::AccessRule:
    to: alicloud_dfs_access_rule
    properties:
      AccessGroupId: access_group_id
      Description: description
      NetworkSegment: network_segment
      Priority: priority
      RWAccessType: rw_access_type
    attributes: {Ref: access_rule_id, AccessRuleId: access_rule_id}

  ALIYUN::DFS::FileSystem:
    to: alicloud_dfs_file_system
    properties:
      DataRedundancyType: data_redundancy_type
      Description: description
      FileSystemName: file_system_name
      PartitionNumber: partition_number
      ProtocolType: protocol_type
      ProvisionedThroughputInMiBps: provisioned_throughput_in_mi_bps
      SpaceCapacity: space_capacity
      StorageSetName: storage_set_name
      StorageType: storage_type
      ThroughputMode: throughput_mode
      ZoneId: zone_id
    attributes: {Ref: id, FileSystemId: id}

  ALIYUN::DFS::MountPoint:
    to: alicloud_dfs_mount_point
    properties:
      AccessGroupId: access_group_id
      Description: description
      FileSystemId: file_system_id
      NetworkType: network_type
      Status: status
      VSwitchId: vswitch_id
      VpcId: vpc_id
    attributes: {Ref: mount_point_id, MountPointId: mount_point_id}
