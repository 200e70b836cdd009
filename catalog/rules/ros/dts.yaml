version: 1

# The service ignores case in these names. The provider insists on one spelling, which differs by argument.
tables:
  dts_types: {MIGRATION: migration, SYNC: sync, SUBSCRIBE: subscribe}
  dts_order_engines:
    {MYSQL: MySQL, POLARDB: PolarDB, POLARDB_O: polardb_o, POLARDB_PG: polardb_pg, REDIS: Redis, POSTGRESQL: PostgreSQL,
     ODPS: odps, ORACLE: oracle, Oracle: oracle, MONGODB: mongodb, MongoDB: mongodb, TiDB: tidb, GREENPLUM: Greenplum,
     SQLServer: MSSQL, KAFKA: kafka, DATAHUB: DataHub, AS400: as400, CLICKHOUSE: clickhouse, ClickHouse: clickhouse}
  dts_source_engines: &source_engines
    {MYSQL: MySQL, POLARDB: PolarDB, PostgreSQL: POSTGRESQL, Oracle: ORACLE, MongoDB: MONGODB, SQLServer: MSSQL}
  dts_destination_engines: &destination_engines
    {MYSQL: MySQL, POLARDB: PolarDB, POSTGRESQL: PostgreSQL, Oracle: ORACLE, MongoDB: MONGODB, SQLServer: MSSQL}
  dts_synchronized_source_engines: {<<: *source_engines, Redis: REDIS}
  dts_synchronized_destination_engines: {<<: *destination_engines, Redis: REDIS}
  dts_endpoint_types: &endpoint_types {POLARDB: PolarDB, MongoDB: MONGODB, Express: EXPRESS, LocalInstance: OTHER}
  dts_synchronized_endpoint_types: {<<: *endpoint_types, Redis: REDIS}

rules:
  ALIYUN::DTS::Instance:
    to: alicloud_dts_instance
    code: ros-dts-instance
    properties:
      JobId: job_id
      Type: {to: type, values: dts_types}
      InstanceClass: instance_class
      SourceRegion: source_region
      DestinationRegion: destination_region
      SourceEndpointEngineName: {to: source_endpoint_engine_name, values: dts_order_engines}
      DestinationEndpointEngineName: {to: destination_endpoint_engine_name, values: dts_order_engines}
      SyncArchitecture: sync_architecture
      PayType: {to: payment_type, values: eip_payment_types}
      Period: period
      UsedTime: used_time
      FeeType: fee_type
      AutoPay: auto_pay
      AutoStart: auto_start
      ComputeUnit: compute_unit
      DatabaseCount: database_count
      Du: du
      ResourceGroupId: resource_group_id
      InsightModule: {lost: the provider cannot turn on the insight module}
      MinDu: &serverless {lost: the provider orders no serverless instances}
      MaxDu: *serverless
    attributes: {Ref: id, InstanceId: id}

  ALIYUN::DTS::SynchronizationJob2:
    to: alicloud_dts_synchronization_job
    code: ros-dts-job
    properties:
      <<: &job
        DtsInstanceId: dts_instance_id
        DtsJobName: dts_job_name
        StructureInitialization: structure_initialization
        DataInitialization: data_initialization
        DataSynchronization: data_synchronization
        DbList: {to: db_list, as: json}
        Checkpoint: checkpoint
        Status: status
        SrcPrimaryVswId: src_primary_vswitch_id
        SrcSecondaryVswId: src_secondary_vswitch_id
        DestPrimaryVswId: dest_primary_vswitch_id
        DestSecondaryVswId: dest_secondary_vswitch_id
        SourceEndpoint.InstanceID: source_endpoint_instance_id
        SourceEndpoint.Region: source_endpoint_region
        SourceEndpoint.IP: source_endpoint_ip
        SourceEndpoint.Port: source_endpoint_port
        SourceEndpoint.DatabaseName: source_endpoint_database_name
        SourceEndpoint.OracleSID: source_endpoint_oracle_sid
        SourceEndpoint.UserName: source_endpoint_user_name
        SourceEndpoint.Password: source_endpoint_password
        SourceEndpoint.OwnerID: source_endpoint_owner_id
        SourceEndpoint.Role: source_endpoint_role
        DestinationEndpoint.InstanceID: destination_endpoint_instance_id
        DestinationEndpoint.Region: destination_endpoint_region
        DestinationEndpoint.IP: destination_endpoint_ip
        DestinationEndpoint.Port: destination_endpoint_port
        DestinationEndpoint.DatabaseName: destination_endpoint_database_name
        DestinationEndpoint.OracleSID: destination_endpoint_oracle_sid
        DestinationEndpoint.UserName: destination_endpoint_user_name
        DestinationEndpoint.Password: destination_endpoint_password
        DtsJobId: {lost: the provider configures only jobs that it creates}
        DisasterRecoveryJob: {lost: the provider cannot mark a job as one for disaster recovery}
        FileOssUrl: {lost: the provider takes the objects only as `db_list`}
        ResourceGroupId: {lost: the provider sets a resource group only on the job's instance}
        MinDu: *serverless
        MaxDu: *serverless
      SourceEndpoint.InstanceType: {to: source_endpoint_instance_type, values: dts_synchronized_endpoint_types}
      SourceEndpoint.EngineName: {to: source_endpoint_engine_name, values: dts_synchronized_source_engines}
      SourceEndpoint.VSwitchID: source_endpoint_vswitch_id
      DestinationEndpoint.InstanceType: {to: destination_endpoint_instance_type, values: dts_synchronized_endpoint_types}
      DestinationEndpoint.EngineName: {to: destination_endpoint_engine_name, values: dts_synchronized_destination_engines}
      DestinationEndpoint.OwnerID: destination_endpoint_owner_id
      DestinationEndpoint.Role: destination_endpoint_role
      SynchronizationDirection: synchronization_direction
      DataCheckConfigure: {to: data_check_configure, as: json}
      Reserve: {to: reserve, as: json}
      DedicatedClusterId: dedicated_cluster_id
      DtsBisLabel: dts_bis_label
      DelayNotice: delay_notice
      DelayPhone: delay_phone
      DelayRuleTime: delay_rule_time
      ErrorNotice: error_notice
      ErrorPhone: error_phone
    attributes: {Ref: dts_instance_id, DtsInstanceId: dts_instance_id, DtsJobId: id, DtsJobName: dts_job_name}

  ALIYUN::DTS::MigrationJob2:
    to: alicloud_dts_migration_job
    code: ros-dts-job
    properties:
      <<: *job
      SourceEndpoint.InstanceType: {to: source_endpoint_instance_type, values: dts_endpoint_types}
      SourceEndpoint.EngineName: {to: source_endpoint_engine_name, values: dts_source_engines}
      DestinationEndpoint.InstanceType: {to: destination_endpoint_instance_type, values: dts_endpoint_types}
      DestinationEndpoint.EngineName: {to: destination_endpoint_engine_name, values: dts_destination_engines}
    attributes: {Ref: id, DtsInstanceId: dts_instance_id, DtsJobId: id, DtsJobName: dts_job_name}

  ALIYUN::DTS::MigrationJob:
    none: it belongs to the service's earlier API, whose list of objects no job of the provider takes; `ALIYUN::DTS::MigrationJob2` converts

  ALIYUN::DTS::SynchronizationJob:
    none: it belongs to the service's earlier API, whose list of objects no job of the provider takes; `ALIYUN::DTS::SynchronizationJob2` converts

  ALIYUN::DTS::SubscriptionInstance:
    to: alicloud_dts_subscription_job
    code: ros-dts-subscription
    code_sets: [source_endpoint_engine_name, source_endpoint_region]
    properties:
      PayType: {to: payment_type, values: eip_payment_types, assume: PayAsYouGo}
      Period: payment_duration_unit
      UsedTime: payment_duration
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      Configuration.SubscriptionInstanceName: dts_job_name
      Configuration.DbList: {to: db_list, as: json}
      Configuration.SubscriptionDataType.DDL: subscription_data_type_ddl
      Configuration.SubscriptionDataType.DML: subscription_data_type_dml
      Configuration.SubscriptionInstanceNetworkType: subscription_instance_network_type
      Configuration.SubscriptionInstance.VPCId: subscription_instance_vpc_id
      Configuration.SubscriptionInstance.VSwitchId: subscription_instance_vswitch_id
      Configuration.SourceEndpoint.InstanceType: source_endpoint_instance_type
      Configuration.SourceEndpoint.InstanceID: source_endpoint_instance_id
      Configuration.SourceEndpoint.IP: source_endpoint_ip
      Configuration.SourceEndpoint.Port: source_endpoint_port
      Configuration.SourceEndpoint.DatabaseName: source_endpoint_database_name
      Configuration.SourceEndpoint.OracleSID: source_endpoint_oracle_sid
      Configuration.SourceEndpoint.UserName: source_endpoint_user_name
      Configuration.SourceEndpoint.Password: source_endpoint_password
      Configuration.SourceEndpoint.OwnerID: source_endpoint_owner_id
      Configuration.SourceEndpoint.Role: source_endpoint_role
    attributes: {Ref: dts_instance_id, SubscriptionInstanceId: dts_instance_id}

  ALIYUN::DTS::ConsumerGroup:
    to: alicloud_dts_consumer_channel
    properties:
      SubscriptionInstanceId: dts_instance_id
      ConsumerGroupName: consumer_group_name
      ConsumerGroupUserName: consumer_group_user_name
      ConsumerGroupPassword: consumer_group_password
    attributes:
      {Ref: consumer_group_id, ConsumerGroupID: consumer_group_id, ConsumerGroupName: consumer_group_name,
       SubscriptionInstanceId: dts_instance_id}

  ALIYUN::DTS::ConsumerChannel:
    to: alicloud_dts_consumer_channel
    properties:
      ConsumerGroupName: consumer_group_name
      ConsumerGroupPassword: consumer_group_password
      ConsumerGroupUserName: consumer_group_user_name
      DtsInstanceId: dts_instance_id
      DtsJobId: {lost: the provider finds a subscription only by `DtsInstanceId`}
    attributes:
      {ConsumerGroupId: consumer_group_id, ConsumerGroupName: consumer_group_name,
       ConsumerGroupUserName: consumer_group_user_name, DtsInstanceId: dts_instance_id}
