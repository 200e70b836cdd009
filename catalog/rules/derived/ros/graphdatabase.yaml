# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::GraphDatabase::DbInstance:
    to: data.alicloud_graph_database_db_instances
    derived: true
    properties:
      DbInstanceId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      ConnectionString: instances.0.connection_string
      CreateTime: instances.0.create_time
      CurrentMinorVersion: instances.0.current_minor_version
      DbInstanceCategory: instances.0.db_instance_category
      DbInstanceCpu: instances.0.db_instance_cpu
      DbInstanceDescription: instances.0.db_instance_description
      DbInstanceId: instances.0.id
      DbInstanceMemory: instances.0.db_instance_memory
      DbInstanceNetworkType: instances.0.db_instance_network_type
      DbInstanceStorageType: instances.0.db_instance_storage_type
      DbInstanceType: instances.0.db_instance_type
      DbNodeClass: instances.0.db_node_class
      DbNodeCount: instances.0.db_node_count
      DbNodeStorage: instances.0.db_node_storage
      DbVersion: instances.0.db_version
      ExpireTime: instances.0.expire_time
      Expired: instances.0.expired
      LatestMinorVersion: instances.0.latest_minor_version
      LockMode: instances.0.lock_mode
      LockReason: instances.0.lock_reason
      MaintainTime: instances.0.maintain_time
      Port: instances.0.port
      PublicConnectionString: instances.0.public_connection_string
      PublicPort: instances.0.public_port
      ReadOnlyDbInstanceIds: instances.0.read_only_db_instance_ids
      VSwitchId: instances.0.vswitch_id
      VpcId: instances.0.vpc_id
      ZoneId: instances.0.zone_id
  DATASOURCE::GraphDatabase::DbInstances:
    to: data.alicloud_graph_database_db_instances
    derived: true
    properties:
      DbInstanceDescription: db_instance_description
      DbInstanceId: ids
      ResourceGroupId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      DbInstanceIds: ids
      Ref: ids
