version: 1

rules:
  ALIYUN::ADB::Account:
    to: alicloud_adb_account
    properties:
      DBClusterId: db_cluster_id
      AccountName: account_name
      AccountPassword: account_password
      AccountType: account_type
      AccountDescription: account_description
    attributes: {AccountName: account_name, AccountType: account_type, DBClusterId: db_cluster_id}

  ALIYUN::ADBLake::DBCluster:
    to: alicloud_adb_db_cluster_lake_version
    code: ros-adb-lake-cluster
    properties:
      DBClusterDescription: db_cluster_description
      DBClusterVersion: db_cluster_version
      ProductForm: product_form
      ProductVersion: product_version
      ComputeResource: compute_resource
      StorageResource: storage_resource
      ReservedNodeCount: reserved_node_count
      EnableDefaultResourcePool: enable_default_resource_group
      DiskEncryption: disk_encryption
      KmsId: kms_id
      ZoneId: zone_id
      VPCId: vpc_id
      VSwitchId: vswitch_id
      SecondaryZoneId: secondary_zone_id
      SecondaryVSwitchId: secondary_vswitch_id
      SourceDbClusterId: source_db_cluster_id
      BackupSetId: backup_set_id
      RestoreType: restore_type
      RestoreToTime: restore_to_time
      PayType: {to: payment_type, values: eip_payment_types}
      ResourceGroupId: resource_group_id
      DBClusterNetworkType: {inert: a cluster is always in a VPC}
    attributes: {Ref: id, DBClusterId: id, ConnectionString: connection_string}
    lost_attributes: {OrderId: the provider does not keep the order}

  ALIYUN::ADBLake::ResourceGroup:
    to: alicloud_adb_resource_group
    code: ros-adb-resource-group
    properties:
      DBClusterId: db_cluster_id
      GroupName: group_name
      GroupType: {to: group_type, as: lower}
      Engine: engine
      EngineParams: engine_params
      ClusterMode: cluster_mode
      ClusterSizeResource: cluster_size_resource
      MinClusterCount: min_cluster_count
      MaxClusterCount: max_cluster_count
      MinComputeResource: min_compute_resource
      MaxComputeResource: max_compute_resource
    attributes: {Ref: group_name, GroupName: group_name}

  ALIYUN::ADBLake::ResourceGroupAccountBinding:
    code: ros-setting

  ALIYUN::ADB::BackupPolicy:
    to: alicloud_adb_backup_policy
    properties:
      DBClusterId: db_cluster_id
      PreferredBackupPeriod: preferred_backup_period
      PreferredBackupTime: preferred_backup_time
      BackupRetentionPeriod: {lost: the provider cannot say how long backups are kept, unless: 7}
      EnableBackupLog: {lost: the provider cannot turn log backup off, unless: Enable}
      LogBackupRetentionPeriod: {lost: the provider cannot say how long logs are kept, unless: 7}
