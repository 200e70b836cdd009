# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::MONGODB::PrivateSrvNetworkAddress:
    to: alicloud_mongodb_private_srv_network_address
    derived: true
    properties:
      DBInstanceId: db_instance_id
    attributes:
      PrivateSrvConnectionStringUri: private_srv_connection_string_uri
  ALIYUN::MONGODB::ShardingNetworkPrivateAddress:
    to: alicloud_mongodb_sharding_network_private_address
    derived: true
    properties:
      AccountName: account_name
      AccountPassword: account_password
      DBInstanceId: db_instance_id
      NodeId: node_id
      ZoneId: zone_id
  ALIYUN::MONGODB::ShardingNetworkPublicAddress:
    to: alicloud_mongodb_sharding_network_public_address
    derived: true
    properties:
      DBInstanceId: db_instance_id
      NodeId: node_id
  DATASOURCE::MONGODB::Instance:
    to: data.alicloud_mongodb_instances
    derived: true
    properties:
      InstanceId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      Engine: instances.0.engine
      EngineVersion: instances.0.engine_version
      LockMode: instances.0.lock_mode
      NetworkType: instances.0.network_type
      InstanceId: instances.0.id
