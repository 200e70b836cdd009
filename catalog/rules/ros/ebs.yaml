version: 1

rules:
  ALIYUN::EBS::DiskReplicaGroup:
    to: alicloud_ebs_disk_replica_group
    # The service's default. The provider reads it back, and would replace the group if it were not written.
    set: {rpo: 900}
    properties:
      DiskReplicaGroupName: disk_replica_group_name
      Description: description
      SourceRegionId: source_region_id
      SourceZoneId: source_zone_id
      DestinationRegionId: destination_region_id
      DestinationZoneId: destination_zone_id
      RPO: rpo
      ResourceGroupId: resource_group_id
      Tags: {to: tags, as: {pairs: [Key, Value]}}
    attributes:
      {Ref: id, ReplicaGroupId: id, DiskReplicaGroupName: disk_replica_group_name, Description: description, RPO: rpo,
       SourceRegionId: source_region_id, SourceZoneId: source_zone_id, DestinationRegionId: destination_region_id,
       DestinationZoneId: destination_zone_id, PairIds: pair_ids, ResourceGroupId: resource_group_id}
