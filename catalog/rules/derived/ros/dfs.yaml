# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::DFS::AccessGroup:
    to: alicloud_dfs_access_group
    derived: true
    properties:
      AccessGroupName: access_group_name
      Description: description
      NetworkType: network_type
    attributes:
      AccessGroupId: id
      Ref: id
  ALIYUN::DFS::AccessRule:
    to: alicloud_dfs_access_rule
    derived: true
    properties:
      AccessGroupId: access_group_id
      Description: description
      NetworkSegment: network_segment
      Priority: priority
      RWAccessType: rw_access_type
    attributes:
      AccessRuleId: access_rule_id
  ALIYUN::DFS::FileSystem:
    to: alicloud_dfs_file_system
    derived: true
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
    attributes:
      FileSystemId: id
      Ref: id
  ALIYUN::DFS::MountPoint:
    to: alicloud_dfs_mount_point
    derived: true
    properties:
      AccessGroupId: access_group_id
      Description: description
      FileSystemId: file_system_id
      NetworkType: network_type
      Status: status
      VSwitchId: vswitch_id
      VpcId: vpc_id
    attributes:
      MountPointId: mount_point_id
