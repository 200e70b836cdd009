# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::ClickHouse::DBCluster:
    to: data.alicloud_click_house_db_clusters
    derived: true
    properties:
      DBClusterId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      AliUid: clusters.0.ali_uid
      Bid: clusters.0.bid
      Category: clusters.0.category
      CommodityCode: clusters.0.commodity_code
      ConnectionString: clusters.0.connection_string
      CreateTime: clusters.0.create_time
      DBClusterId: clusters.0.id
      DBClusterType: clusters.0.db_cluster_type
      DbClusterNetworkType: clusters.0.db_cluster_network_type
      DbNodeClass: clusters.0.db_node_class
      DbNodeCount: clusters.0.db_node_count
      DbNodeStorage: clusters.0.db_node_storage
      EncryptionKey: clusters.0.encryption_key
      EncryptionType: clusters.0.encryption_type
      Engine: clusters.0.engine
      EngineVersion: clusters.0.engine_version
      ExpireTime: clusters.0.expire_time
      IsExpired: clusters.0.is_expired
      LockMode: clusters.0.lock_mode
      LockReason: clusters.0.lock_reason
      MaintainTime: clusters.0.maintain_time
      Port: clusters.0.port
      PublicConnectionString: clusters.0.public_connection_string
      PublicPort: clusters.0.public_port
      StorageType: clusters.0.storage_type
      SupportBackup: clusters.0.support_backup
      SupportHttpsPort: clusters.0.support_https_port
      SupportMysqlPort: clusters.0.support_mysql_port
      VSwitchId: clusters.0.vswitch_id
      VpcCloudInstanceId: clusters.0.vpc_cloud_instance_id
      VpcId: clusters.0.vpc_id
      ZoneId: clusters.0.zone_id
  DATASOURCE::ClickHouse::DBClusters:
    to: data.alicloud_click_house_db_clusters
    derived: true
    properties:
      DBClusterId: ids
      DBClusterName:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      DBClusterIds: ids
      Ref: ids
