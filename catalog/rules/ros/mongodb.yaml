version: 1

tables:
  mongodb_network_types: {CLASSIC: Classic}
  # The provider would send `disabled`, and the service can only turn encryption on.
  mongodb_tde_states: {'true': enabled, 'True': enabled, 'false': null, 'False': null}

rules:
  ALIYUN::MONGODB::Instance:
    to: alicloud_mongodb_instance
    code: ros-mongodb-instance
    properties:
      <<: &instance
        DBInstanceDescription: name
        EngineVersion: engine_version
        StorageEngine: storage_engine
        StorageType: storage_type
        AccountPassword: account_password
        ZoneId: zone_id
        SecondaryZoneId: secondary_zone_id
        HiddenZoneId: hidden_zone_id
        NetworkType: {to: network_type, values: mongodb_network_types}
        VpcId: vpc_id
        VSwitchId: vswitch_id
        SecurityIPArray: {to: security_ip_list, as: split}
        TDEStatus: {to: tde_status, values: mongodb_tde_states}
        SrcDBInstanceId: src_db_instance_id
        RestoreTime: restore_time
        ChargeType: {to: instance_charge_type, values: charge_types}
        AutoRenew: auto_renew
        ResourceGroupId: resource_group_id
        Tags: {to: tags, as: {pairs: [Key, Value]}}
      DBInstanceClass: db_instance_class
      DBInstanceStorage: db_instance_storage
      ProvisionedIops: provisioned_iops
      ReplicationFactor: replication_factor
      ReadonlyReplicas: readonly_replicas
      SecurityGroupId: security_group_id
      Encrypted: encrypted
      EncryptionKey: cloud_disk_encryption_key
      DBInstanceReleaseProtection: db_instance_release_protection
      SSLOptions.SSLAction: ssl_action
      SSLOptions.ForceEncryption: force_encryption
      BackupPolicyOptions.PreferredBackupPeriod: {to: backup_period, as: split}
      BackupPolicyOptions.PreferredBackupTime: backup_time
      BackupPolicyOptions.BackupInterval: backup_interval
      BackupPolicyOptions.BackupRetentionPeriod: backup_retention_period
      BackupPolicyOptions.BackupRetentionPolicyOnClusterDeletion: backup_retention_policy_on_cluster_deletion
      BackupPolicyOptions.EnableBackupLog: enable_backup_log
      BackupPolicyOptions.LogBackupRetentionPeriod: log_backup_retention_period
      BackupPolicyOptions.SnapshotBackupType: snapshot_backup_type
      BackupPolicyOptions.HighFrequencyBackupRetention: &frequent {lost: the provider cannot say how long frequent backups are kept}
      BackupPolicyOptions.PreserveOneEachHour: *frequent
      BackupPolicyOptions.CrossBackupType: &elsewhere {lost: the provider cannot copy backups to another region}
      BackupPolicyOptions.CrossBackupPeriod: *elsewhere
      BackupPolicyOptions.CrossRetentionType: *elsewhere
      BackupPolicyOptions.CrossRetentionValue: *elsewhere
      BackupPolicyOptions.EnableCrossLogBackup: *elsewhere
      BackupPolicyOptions.CrossLogRetentionType: *elsewhere
      BackupPolicyOptions.CrossLogRetentionValue: *elsewhere
      BackupPolicyOptions.SrcRegion: *elsewhere
      BackupPolicyOptions.DestRegion: *elsewhere
      BackupPolicyOptions.InstanceType: *elsewhere
      SSLOptions.SwitchMode: {lost: the provider cannot put the change off until the maintenance window}
      BackupId: &restore {lost: "the provider restores only a whole instance of the region, to a point in time"}
      DatabaseNames: *restore
      RestoreType: *restore
      SrcRegion: *restore
      BusinessInfo: &coupon {lost: the provider redeems no coupons}
      CouponNo: *coupon
      ClusterId: {lost: the provider cannot place an instance in a dedicated cluster}
      PrivateConnections: {lost: the provider leaves the private addresses to the service}
      VpcPasswordFree: {lost: the provider cannot turn off authentication}
    attributes: {Ref: id, DBInstanceId: id, ReplicaSetName: replica_set_name}
    details: {from: data.alicloud_mongodb_instances, attributes: &status {DBInstanceStatus: instances.0.status}}
    approximate_attributes:
      ConnectionURI: ROS does not document its form; it is put together as the console shows it, with `****` for the password
    lost_attributes: &lost
      OrderId: the provider does not keep the order
      Arn: the provider does not read it back

  ALIYUN::MONGODB::ShardingInstance:
    to: alicloud_mongodb_sharding_instance
    code: ros-months
    properties:
      <<: *instance
      ProtocolType: protocol_type
      Mongos: {to: mongo_list, properties: {Class: node_class}}
      ConfigServer: {to: config_server_list, properties: {Class: node_class, Storage: node_storage}}
      ReplicaSet: {to: shard_list, properties: {Class: node_class, Storage: node_storage, ReadonlyReplicas: readonly_replicas}}
    attributes: {Ref: id, DBInstanceId: id}
    details: {from: data.alicloud_mongodb_instances, set: {instance_type: sharding}, attributes: *status}
    lost_attributes: *lost

  ALIYUN::MONGODB::ServerlessInstance:
    none: "`alicloud_mongodb_serverless_instance` is deprecated, and orders by capacity units, which the source does not give"

  ALIYUN::MONGODB::AuditPolicy:
    to: alicloud_mongodb_audit_policy
    properties: {DBInstanceId: db_instance_id, AuditStatus: audit_status, StoragePeriod: storage_period}
    attributes: {AuditStatus: audit_status}

  ALIYUN::MONGODB::GlobalSecurityIPGroup:
    to: alicloud_mongodb_global_security_ip_group
    properties:
      GlobalIgName: global_ig_name
      GlobalSecurityIpList: {to: global_security_ip_list, as: join}
    attributes: {GlobalSecurityGroupId: id, GlobalIgName: global_ig_name}
    lost_attributes: {GlobalSecurityIpList: the provider gives the addresses as one text}

  ALIYUN::MONGODB::PrivateSrvNetworkAddress:
    to: alicloud_mongodb_private_srv_network_address
    properties: {DBInstanceId: db_instance_id}
    attributes: {PrivateSrvConnectionStringUri: private_srv_connection_string_uri}

  ALIYUN::MONGODB::ShardingNetworkPrivateAddress:
    to: alicloud_mongodb_sharding_network_private_address
    properties:
      AccountName: account_name
      AccountPassword: account_password
      DBInstanceId: db_instance_id
      NodeId: node_id
      ZoneId: zone_id

  ALIYUN::MONGODB::ShardingNetworkPublicAddress:
    to: alicloud_mongodb_sharding_network_public_address
    properties: {DBInstanceId: db_instance_id, NodeId: node_id}
