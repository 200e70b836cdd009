# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::MONGODB::Instance:
    to: alicloud_mongodb_instance
    derived: true
    properties:
      AccountPassword: account_password
      AutoRenew: auto_renew
      DBInstanceClass: db_instance_class
      DBInstanceDescription: name
      DBInstanceReleaseProtection: db_instance_release_protection
      DBInstanceStorage: db_instance_storage
      Encrypted: encrypted
      EncryptionKey: encryption_key
      EngineVersion: engine_version
      HiddenZoneId: hidden_zone_id
      Period: period
      ProvisionedIops: provisioned_iops
      ReadonlyReplicas: readonly_replicas
      ReplicationFactor: replication_factor
      ResourceGroupId: resource_group_id
      RestoreTime: restore_time
      SecondaryZoneId: secondary_zone_id
      SecurityGroupId: security_group_id
      SrcDBInstanceId: src_db_instance_id
      StorageEngine: storage_engine
      StorageType: storage_type
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
      VSwitchId: vswitch_id
      VpcId: vpc_id
      ZoneId: zone_id
      ChargeType:
        to: instance_charge_type
        values: charge_types
      NetworkType:
        closes: it may restrict access, and no argument matches it
      PrivateConnections:
        closes: it may restrict access, and no argument matches it
      SSLOptions:
        closes: it may restrict access, and no argument matches it
      SecurityIPArray:
        closes: it may restrict access, and no argument matches it
      VpcPasswordFree:
        closes: it may restrict access, and no argument matches it
    attributes:
      ReplicaSetName: replica_set_name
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
