version: 1

tables:
  polardb_locks: {'true': 1, 'True': 1, 'false': 0, 'False': 0}
  polardb_tde_states: {'true': Enabled, 'True': Enabled, 'false': Disabled, 'False': Disabled}

rules:
  ALIYUN::POLARDB::DBCluster:
    to: alicloud_polardb_cluster
    code: ros-polardb-cluster
    properties:
      DBClusterDescription: description
      DBType: db_type
      DBVersion: db_version
      DBMinorVersion: db_minor_version
      DBNodeClass: db_node_class
      DBNodeNum: db_node_num
      CreationCategory: creation_category
      CreationOption: {to: creation_option, same_default: true}
      SourceResourceId: source_resource_id
      CloneDataPoint: {to: clone_data_point, same_default: true}
      GDNId: gdn_id
      ZoneId: zone_id
      StandbyAZ: standby_az
      HotStandbyCluster: hot_standby_cluster
      StrictConsistency: strict_consistency
      VpcId: vpc_id
      VSwitchId: vswitch_id
      SecurityIPList: {to: security_ips, as: split}
      SecurityGroupIds: security_group_ids
      PayType: {to: pay_type, values: charge_types}
      RenewalStatus: renewal_status
      AutoRenewPeriod: auto_renew_period
      StorageType: {to: storage_type, as: upper}
      StorageSpace: storage_space
      StoragePayType: {to: storage_pay_type, values: charge_types}
      ProvisionedIops: provisioned_iops
      ServerlessType: serverless_type
      AllowShutDown: allow_shut_down
      ScaleMin: scale_min
      ScaleMax: scale_max
      ScaleRoNumMin: scale_ro_num_min
      ScaleRoNumMax: scale_ro_num_max
      ProxyType: proxy_type
      ProxyClass: proxy_class
      ParameterGroupId: parameter_group_id
      DefaultTimeZone: default_time_zone
      LowerCaseTableNames: lower_case_table_names
      LoosePolarLogBin: loose_polar_log_bin
      LooseXEngine: loose_xengine
      LooseXEngineUseMemoryPct: loose_xengine_use_memory_pct
      MaintainTime: maintain_time
      BackupRetentionPolicyOnClusterDeletion: backup_retention_policy_on_cluster_deletion
      DeletionProtection: {to: deletion_lock, values: polardb_locks}
      TDEStatus: {to: tde_status, values: polardb_tde_states}
      ResourceGroupId: resource_group_id
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      ClusterNetworkType: {inert: a cluster is always in a VPC}
      Architecture: {lost: the provider leaves the processor architecture to the service}
      ColdStorageOption: {lost: the provider cannot turn on cold storage}
      RestartMasterNode: {lost: the provider cannot restart a node}
      SSLEnabled: {lost: "the provider sets SSL on an endpoint, by `alicloud_polardb_primary_endpoint`"}
      StorageAutoScale: &scaling {lost: the provider cannot make storage grow by itself}
      StorageUpperBound: *scaling
    attributes: {Ref: id, DBClusterId: id, DBClusterDescription: description, ClusterConnectionString: connection_string}
    lost_attributes:
      OrderId: the provider does not keep the order
      Arn: &unread the provider does not read it back
      DBNodeIds: *unread
      ColdStorageInstanceId: the provider cannot turn on cold storage
      CustomConnectionStrings: &custom each custom endpoint is a resource of its own in the provider
      CustomEndpointIds: *custom
      PrimaryConnectionStrings: &primary only the first primary endpoint is looked up
      PrimaryEndpointIds: *primary

  ALIYUN::POLARDB::DBClusterAccessWhiteList:
    code: ros-setting

  ALIYUN::POLARDB::DBNodes:
    code: ros-setting
    lost_attributes:
      DBNodeIds: the provider knows only the number of nodes
      OrderIds: the provider does not keep the order

  ALIYUN::POLARDB::Account:
    to: alicloud_polardb_account
    code: ros-polardb-account
    # The default of ROS; the provider would send `Normal`.
    set: {account_type: Super}
    properties:
      DBClusterId: db_cluster_id
      AccountName: account_name
      AccountPassword: account_password
      AccountType: account_type
      AccountDescription: account_description
      PrivForAllDB: {lost: the provider grants only on databases that it is given by name, unless: '0'}
    attributes: {Ref: account_name}

  ALIYUN::POLARDB::AccountPrivilege:
    to: alicloud_polardb_account_privilege
    code: ros-polardb-privilege
    properties:
      DBClusterId: db_cluster_id
      AccountName: account_name
      AccountPrivilege: account_privilege
      DBName: {to: db_names, as: split}
    attributes: {Ref: id}

  ALIYUN::POLARDB::Database:
    to: alicloud_polardb_database
    code: ros-polardb-database
    properties:
      <<: &database
        DBClusterId: db_cluster_id
        DBName: db_name
        CharacterSetName: character_set_name
        DBDescription: db_description
      Collate: collate
      Ctype: ctype
    attributes: {Ref: db_name}

  # The earlier name of a database.
  ALIYUN::POLARDB::DBInstance:
    to: alicloud_polardb_database
    code: ros-polardb-database
    properties:
      <<: *database
      Collate: collate
      Ctype: ctype
    attributes: {Ref: db_name}

  ALIYUN::POLARDB::DBClusterEndpointAddress:
    to: alicloud_polardb_endpoint_address
    properties:
      DBClusterId: db_cluster_id
      DBEndpointId: db_endpoint_id
      ConnectionStringPrefix: connection_prefix
      NetType: net_type
    attributes: {ConnectionString: connection_string}
    lost_attributes:
      Ref: what ROS gives as its id is not documented
      Address: "the provider does not give the record whole, only its `connection_string`, `ip_address` and `port`"

  ALIYUN::PolarDBX::DBInstance:
    none: >-
      `alicloud_drds_polardbx_instance` orders compute and storage nodes by classes of their own, which
      `DBNodeClass` does not tell, and has neither a whitelist nor an address

  ALIYUN::PolarDBX::Account:
    none: the provider has no accounts for PolarDB-X

  ALIYUN::PolarDBX::Database:
    none: the provider has no databases for PolarDB-X

  ALIYUN::POLARDB::DBClusterEndpoint:
    to: alicloud_polardb_endpoint
    properties:
      DBClusterId: db_cluster_id
      EndpointType: endpoint_type
      ReadWriteMode: read_write_mode
      Nodes: nodes
      AutoAddNewNodes: auto_add_new_nodes
      EndpointConfig: endpoint_config
    attributes: {Ref: db_endpoint_id, DBEndpointId: db_endpoint_id}
    lost_attributes:
      Addresses: &no_address the provider's endpoint does not export its addresses
      ConnectionString: *no_address

  ALIYUN::POLARDB::GlobalDatabaseNetwork:
    to: alicloud_polardb_global_database_network
    properties:
      DbClusterId: db_cluster_id
      GdnDescription: description
      ResourceGroupId: {lost: the provider's network has no resource group}
    attributes: {Ref: id, GdnId: id, GdnDescription: description}

  ALIYUN::POLARDB::GlobalSecurityIPGroup:
    to: alicloud_polardb_global_security_ip_group
    properties:
      GlobalIgName: global_ip_group_name
      GIpList: {to: global_ip_list, as: join}
      ResourceGroupId: {lost: the provider's whitelist has no resource group}
    attributes: {GlobalSecurityGroupId: id}

  ALIYUN::POLARDB::ParameterGroup:
    to: alicloud_polardb_parameter_group
    properties:
      DbType: db_type
      DbVersion: db_version
      ParameterGroupDesc: description
      ParameterGroupName: parameter_group_name
      Parameters: {to: parameters, properties: {ParamValue: param_value, ParamName: param_name}}
      ResourceGroupId: {lost: the provider's template has no resource group}
    attributes:
      {Ref: id, CreateTime: create_time, DbType: db_type, DbVersion: db_version,
       ParameterGroupName: parameter_group_name, ParameterGroupId: id, ParameterGroupDesc: description}
