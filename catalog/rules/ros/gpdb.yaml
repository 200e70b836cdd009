version: 1

tables:
  gpdb_vector_states: {'Y': enabled, 'true': enabled, 'True': enabled, 'N': disabled, 'false': disabled, 'False': disabled}
  gpdb_switches: {'true': 1, 'True': 1, 'false': 0, 'False': 0}

rules:
  ALIYUN::GPDB::DBInstance:
    to: alicloud_gpdb_instance
    set: {engine: gpdb}
    properties:
      <<: &instance
        DBInstanceDescription: description
        EngineVersion: engine_version
        DBInstanceCategory: db_instance_category
        InstanceSpec: instance_spec
        SegNodeNum: seg_node_num
        SegStorageType: seg_storage_type
        StorageSize: storage_size
        ZoneId: zone_id
        VPCId: vpc_id
        VSwitchId: vswitch_id
        SecurityIPList: ip_whitelist.security_ip_list
        EncryptionType: encryption_type
        EncryptionKey: encryption_key
        BackupId: backup_id
        SrcDbInstanceName: src_db_instance_name
        PayType: {to: payment_type, values: eip_payment_types}
        Period: used_time
        PeriodUnit: period
        Tags: {to: tags, as: {pairs: [Key, Value]}}
        MasterNodeNum: {to: master_node_num, note: "by a deprecated argument, as its successor sizes one coordinator"}
        PrivateIpAddress: {lost: the provider leaves the address to the service}
      DBInstanceMode: db_instance_mode
      DBInstanceClass: db_instance_class
      DBInstanceGroupCount: instance_group_count
      ProdType: prod_type
      MasterCU: master_cu
      SegDiskPerformanceLevel: seg_disk_performance_level
      ServerlessMode: serverless_mode
      ServerlessResource: serverless_resource
      CacheStorageSize: cache_storage_size
      CreateSampleData: create_sample_data
      EnableSSL: {to: ssl_enabled, values: gpdb_switches}
      VectorConfigurationStatus: {to: vector_configuration_status, values: gpdb_vector_states}
      ResourceGroupId: resource_group_id
    attributes: &attributes {Ref: id, DBInstanceId: id, ConnectionString: connection_string, Port: port}
    lost_attributes: &lost {OrderId: the provider does not keep the order}

  ALIYUN::GPDB::ElasticDBInstance:
    to: alicloud_gpdb_instance
    set: {engine: gpdb}
    properties:
      <<: *instance
      DBInstanceMode: {to: db_instance_mode, assume: StorageElastic}
    attributes: *attributes
    lost_attributes: *lost

  ALIYUN::GPDB::Account:
    to: alicloud_gpdb_account
    properties:
      DBInstanceId: db_instance_id
      AccountName: account_name
      AccountPassword: account_password
      AccountType: account_type
      AccountDescription: account_description
    attributes: {Ref: account_name, AccountName: account_name, DBInstanceId: db_instance_id}

  ALIYUN::GPDB::InstancePublicConnection:
    to: alicloud_gpdb_connection
    properties:
      DBInstanceId: instance_id
      ConnectionStringPrefix: connection_prefix
      Port: port
      AddressType: {lost: the provider gives a public address only to the primary endpoint, unless: primary}
    attributes: {DBInstanceId: instance_id, ConnectionString: connection_string}

  ALIYUN::GPDB::DBResourceGroup:
    to: alicloud_gpdb_db_resource_group
    properties:
      DBInstanceId: db_instance_id
      ResourceGroupName: resource_group_name
      ResourceGroupConfig: {to: resource_group_config, as: json}
    attributes: {ResourceGroupName: resource_group_name}
    lost_attributes: {ResourceGroupConfig: the provider gives it as JSON text}

  ALIYUN::GPDB::ExternalDataService:
    to: alicloud_gpdb_external_data_service
    properties: &data_service
      {DBInstanceId: db_instance_id, ServiceName: service_name, ServiceDescription: service_description, ServiceSpec: service_spec}
    attributes: &data_service_attributes
      {ServiceId: service_id, ServiceName: service_name, ServiceDescription: service_description, ServiceSpec: service_spec,
       CreateTime: create_time}

  ALIYUN::GPDB::StreamingDataService:
    to: alicloud_gpdb_streaming_data_service
    properties: *data_service
    attributes: *data_service_attributes

  ALIYUN::GPDB::DBInstanceIPArray:
    to: alicloud_gpdb_db_instance_ip_array
    properties:
      DBInstanceIPArrayAttribute: db_instance_ip_array_attribute
      DBInstanceIPArrayName: db_instance_ip_array_name
      DBInstanceId: db_instance_id
      SecurityIpList: security_ip_list
    attributes:
      {DBInstanceIPArrayAttribute: db_instance_ip_array_attribute, DBInstanceIPArrayName: db_instance_ip_array_name,
       SecurityIpList: security_ip_list}

  ALIYUN::GPDB::Database:
    to: alicloud_gpdb_database
    set: {character_set_name: UTF8}
    properties:
      CharacterSetName: character_set_name
      Collate: collate
      Ctype: ctype
      DBInstanceId: db_instance_id
      DatabaseName: database_name
      Description: description
      Owner: owner
    attributes:
      {CharacterSetName: character_set_name, Collate: collate, Ctype: ctype, DBInstanceId: db_instance_id,
       DatabaseName: database_name, Description: description, Owner: owner}

  ALIYUN::GPDB::JdbcDataSource:
    to: alicloud_gpdb_jdbc_data_source
    properties:
      DBInstanceId: db_instance_id
      DataSourceDescription: data_source_description
      DataSourceName: data_source_name
      DataSourceType: data_source_type
      JdbcConnectionString: jdbc_connection_string
      JdbcPassword: jdbc_password
      JdbcUserName: jdbc_user_name
    attributes:
      {CreateTime: create_time, DataSourceDescription: data_source_description, DataSourceId: data_source_id,
       DataSourceName: data_source_name, DataSourceType: data_source_type, JdbcConnectionString: jdbc_connection_string,
       JdbcPassword: jdbc_password, JdbcUserName: jdbc_user_name}
