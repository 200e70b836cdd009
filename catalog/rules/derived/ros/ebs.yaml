# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::EBS::DedicatedBlockStorageCluster:
    to: data.alicloud_ebs_dedicated_block_storage_clusters
    derived: true
    properties:
      DedicatedBlockStorageClusterId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      AvailableCapacity: clusters.0.available_capacity
      Category: clusters.0.category
      CreateTime: clusters.0.create_time
      DedicatedBlockStorageClusterId: clusters.0.id
      DedicatedBlockStorageClusterName: clusters.0.dedicated_block_storage_cluster_name
      DeliveryCapacity: clusters.0.delivery_capacity
      Description: clusters.0.description
      ExpiredTime: clusters.0.expired_time
      PerformanceLevel: clusters.0.performance_level
      ResourceGroupId: clusters.0.resource_group_id
      SupportedCategory: clusters.0.supported_category
      TotalCapacity: clusters.0.total_capacity
      Type: clusters.0.type
      UsedCapacity: clusters.0.used_capacity
      ZoneId: clusters.0.zone_id
  DATASOURCE::EBS::DedicatedBlockStorageClusters:
    to: data.alicloud_ebs_dedicated_block_storage_clusters
    derived: true
    properties:
      DedicatedBlockStorageClusterId: ids
      ResourceGroupId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      DedicatedBlockStorageClusterIds: ids
      Ref: ids
  DATASOURCE::EBS::DiskReplicaGroup:
    to: data.alicloud_ebs_disk_replica_groups
    derived: true
    properties:
      ReplicaGroupId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      Description: groups.0.description
      DestinationRegionId: groups.0.destination_region_id
      DestinationZoneId: groups.0.destination_zone_id
      LastRecoverPoint: groups.0.last_recover_point
      PrimaryRegion: groups.0.primary_region
      PrimaryZone: groups.0.primary_zone
      RPO: groups.0.rpo
      ReplicaGroupId: groups.0.id
      Site: groups.0.site
      SourceRegionId: groups.0.source_region_id
      SourceZoneId: groups.0.source_zone_id
      StandbyRegion: groups.0.standby_region
      StandbyZone: groups.0.standby_zone
  DATASOURCE::EBS::DiskReplicaGroups:
    to: data.alicloud_ebs_disk_replica_groups
    derived: true
    properties:
      ResourceGroupId:
        closes: no filter matches it, so the provider would find more
      Site:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      ReplicaGroupIds: ids
      Ref: ids
  DATASOURCE::EBS::DiskReplicaPair:
    to: data.alicloud_ebs_disk_replica_pairs
    derived: true
    properties:
      ReplicaPairId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      Bandwidth: pairs.0.bandwidth
      Description: pairs.0.description
      DestinationDiskId: pairs.0.destination_disk_id
      DestinationRegionId: pairs.0.destination_region_id
      DestinationZoneId: pairs.0.destination_zone_id
      DiskId: pairs.0.disk_id
      RPO: pairs.0.rpo
      ReplicaPairId: pairs.0.id
      ResourceGroupId: pairs.0.resource_group_id
      SourceZoneId: pairs.0.source_zone_id
  DATASOURCE::EBS::DiskReplicaPairs:
    to: data.alicloud_ebs_disk_replica_pairs
    derived: true
    properties:
      ResourceGroupId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      ReplicaPairIds: ids
      Ref: ids
