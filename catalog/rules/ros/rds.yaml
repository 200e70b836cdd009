version: 1

tables:
  # The properties of an instance that are arguments of its `alicloud_db_backup_policy`.
  rds_backup_policy:
    PreferredBackupPeriod: preferred_backup_period
    PreferredBackupTime: preferred_backup_time
    BackupRetentionPeriod: backup_retention_period
    BackUpCategory: category
    CompressType: compress_type
    ReleasedKeepPolicy: released_keep_policy
    ArchiveBackupKeepCount: archive_backup_keep_count
    ArchiveBackupKeepPolicy: archive_backup_keep_policy
    ArchiveBackupRetentionPeriod: archive_backup_retention_period
    EnableBackupLog: enable_backup_log
    LogBackupFrequency: log_backup_frequency
    LogBackupRetentionPeriod: log_backup_retention_period
    LogBackupLocalRetentionNumber: log_backup_local_retention_number
    LocalLogRetentionHours: local_log_retention_hours
    LocalLogRetentionSpace: local_log_retention_space
    HighSpaceUsageProtection: high_space_usage_protection
  rds_charge_types:
    {PayAsYouGo: Postpaid, PostPaid: Postpaid, PayOnDemand: Postpaid, PostPay: Postpaid, Postpay: Postpaid,
     POSTPAY: Postpaid, POST: Postpaid, Subscription: Prepaid, PrePaid: Prepaid, PrePay: Prepaid, Prepay: Prepaid,
     PREPAY: Prepaid, PRE: Prepaid}
  rds_bits: {'0': false, '1': true}
  rds_collector_states: {Enable: Enabled}

rules:
  ALIYUN::RDS::DBInstance:
    to: alicloud_db_instance
    code: ros-rds-instance
    properties:
      <<: &instance
        DBInstanceDescription: instance_name
        Engine: engine
        EngineVersion: engine_version
        Category: category
        DBInstanceClass: instance_type
        DBInstanceStorage: instance_storage
        DBInstanceStorageType: db_instance_storage_type
        ZoneId: zone_id
        VpcId: vpc_id
        VSwitchId: vswitch_id
        PrivateIpAddress: private_ip_address
        SecurityGroupId: {to: security_group_ids, as: split}
        AutoRenew: auto_renew
        AutoUpgradeMinorVersion: auto_upgrade_minor_version
        BurstingEnabled: bursting_enabled
        ColdDataEnabled: cold_data_enabled
        DBIsIgnoreCase: {to: db_is_ignore_case, values: rds_bits}
        DBParamGroupId: db_param_group_id
        DBTimeZone: db_time_zone
        DeletionProtection: deletion_protection
        SubscriptionDeletionForce: {to: force_delete, same_default: true}
        EncryptionKey: encryption_key
        RoleARN: role_arn
        MaintainTime: maintain_time
        SQLCollectorStatus: {to: sql_collector_status, values: rds_collector_states}
        ServerlessConfig:
          to: serverless_config
          properties: {MinCapacity: min_capacity, MaxCapacity: max_capacity, AutoPause: auto_pause, SwitchForce: switch_force}
        StorageAutoScale: {to: storage_auto_scale, same_default: true}
        StorageThreshold: storage_threshold
        StorageUpperBound: storage_upper_bound
        ResourceGroupId: resource_group_id
        Tags: tags
        InstanceNetworkType: {inert: the vSwitch decides the network}
        BackupPolicyMode: {inert: the provider sets the policies for both data and logs}
        ConnectionMode: {lost: the provider leaves the connection mode to the service}
        IoAccelerationEnabled: {lost: the provider cannot turn on the buffer pool extension}
        DedicatedHostGroupId: &dedicated {lost: the provider cannot place an instance in a dedicated cluster}
        TargetDedicatedHostIdForLog: *dedicated
        TargetDedicatedHostIdForMaster: *dedicated
        TargetDedicatedHostIdForSlave: *dedicated
      VPCId: vpc_id
      SecurityIPList: {to: security_ips, as: split}
      PayType: &pay_type {to: instance_charge_type, values: rds_charge_types}
    attributes:
      <<: &addresses
        {DBInstanceId: id, InnerConnectionString: connection_string, InnerIPAddress: private_ip_address, InnerPort: port}
      Ref: id

  ALIYUN::RDS::PrepayDBInstance:
    to: alicloud_db_instance
    code: ros-rds-prepaid-instance
    set: {instance_charge_type: Prepaid}
    properties:
      <<: *instance
      CouponCode: {lost: the provider redeems no coupons}
    attributes: *addresses
    lost_attributes: {OrderId: the provider does not keep the order}

  ALIYUN::RDS::ReadOnlyDBInstance:
    to: alicloud_db_readonly_instance
    code: ros-months
    properties:
      DBInstanceId: master_db_instance_id
      DBInstanceDescription: instance_name
      EngineVersion: engine_version
      DBInstanceClass: instance_type
      DBInstanceStorage: instance_storage
      DBInstanceStorageType: db_instance_storage_type
      ZoneId: zone_id
      VSwitchId: vswitch_id
      PayType: *pay_type
      AutoRenew: auto_renew
      DeletionProtection: deletion_protection
      ResourceGroupId: resource_group_id
      Tags: tags
      VPCId: {inert: the vSwitch decides the network}
      Category: {lost: the provider leaves the edition to the service}
      PrivateIpAddress: {lost: the provider leaves the address to the service}
      DedicatedHostGroupId: *dedicated
      TargetDedicatedHostIdForMaster: *dedicated
    attributes: {Ref: id, DBInstanceId: id, ConnectionString: connection_string, Port: port}

  ALIYUN::RDS::Account:
    to: alicloud_rds_account
    properties:
      DBInstanceId: db_instance_id
      AccountName: account_name
      AccountPassword: account_password
      AccountType: account_type
      AccountDescription: account_description
    attributes: {Ref: account_name, AccountName: account_name}

  ALIYUN::RDS::Database:
    to: alicloud_db_database
    properties:
      DBInstanceId: instance_id
      DBName: data_base_name
      CharacterSetName: character_set
      DBDescription: description
    attributes: {Ref: data_base_name, DBName: data_base_name, DBInstanceId: instance_id}

  ALIYUN::RDS::AccountPrivilege:
    to: alicloud_db_account_privilege
    properties:
      DBInstanceId: instance_id
      AccountName: account_name
      AccountPrivilege: privilege
      DBName: {to: db_names, as: split}
    attributes: {Ref: id}

  ALIYUN::RDS::Connection:
    to: alicloud_db_connection
    properties:
      DBInstanceId: instance_id
      ConnectionStringPrefix: connection_prefix
      Port: port
      BabelfishPort: babelfish_port
      GeneralGroupName: {lost: the provider knows no groups of a dedicated cluster}
    attributes: {ConnectionString: connection_string, DBInstanceId: instance_id, Port: port, BabelfishPort: babelfish_port}

  ALIYUN::RDS::DBProxy:
    to: alicloud_rds_db_proxy
    set: {instance_network_type: VPC, db_proxy_instance_num: 1}
    properties:
      DBInstanceId: instance_id
      DBProxyInstanceNum: db_proxy_instance_num
      DBProxyInstanceType: db_proxy_instance_type
      VPCId: vpc_id
      VSwitchId: vswitch_id
      ResourceGroupId: resource_group_id
      DBProxyNodes: {lost: the provider sizes a proxy only by its number of instances}
      PersistentConnectionStatus: {lost: the provider has no such switch}

  ALIYUN::RDS::DBInstanceParameterGroup:
    code: ros-setting
    lost_attributes: {Ref: "it becomes part of its instance, and has no id of its own"}

  ALIYUN::RDS::DBInstanceSecurityIps:
    code: ros-setting
    lost_attributes: {SecurityIps: the provider does not read the whitelist's groups}

  ALIYUN::RDS::MigrateTask:
    none: the provider cannot restore a database from a backup file in OSS
