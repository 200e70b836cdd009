version: 1

rules:
  ALIYUN::ClickHouse::DBCluster:
    to: alicloud_click_house_db_cluster
    properties:
      DBClusterDescription: db_cluster_description
      DBClusterVersion: db_cluster_version
      Category: category
      DBClusterType: db_cluster_class
      DBNodeCount: db_node_group_count
      DBNodeStorage: db_node_storage
      DbNodeStorageType: storage_type
      EncryptionType: encryption_type
      EncryptionKey: encryption_key
      DBClusterNetworkType: {to: db_cluster_network_type, as: lower}
      ZoneId: zone_id
      VpcId: vpc_id
      VSwitchId: vswitch_id
      PaymentType: {to: payment_type, values: eip_payment_types}
      Period: period
      UsedTime: used_time
    attributes:
      {Ref: id, DBClusterId: id, DBClusterDescription: db_cluster_description, DBClusterVersion: db_cluster_version,
       Category: category, ConnectionString: connection_string, Port: port, PublicConnectionString: public_connection_string,
       DBNodeCount: db_node_group_count, DBNodeStorage: db_node_storage, ZoneId: zone_id, VpcId: vpc_id, VSwitchId: vswitch_id}
