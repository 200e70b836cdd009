# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::RDS::Accounts:
    to: data.alicloud_rds_accounts
    derived: true
    properties:
      DBInstanceId: db_instance_id
      AccountName: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      AccountNames: ids
      Ref: ids
  DATASOURCE::RDS::DBInstance:
    to: data.alicloud_db_instances
    derived: true
    properties:
      DBInstanceId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      ConnectionMode: instances.0.connection_mode
      ConnectionString: instances.0.connection_string
      DBInstanceDescription: instances.0.description
      DBInstanceStorageType: instances.0.db_instance_storage_type
      DBInstanceType: instances.0.db_instance_type
      DeletionProtection: instances.0.deletion_protection
      Engine: instances.0.engine
      EngineVersion: instances.0.engine_version
      ExpireTime: instances.0.expire_time
      MasterInstanceId: instances.0.master_instance_id
      MasterZone: instances.0.master_zone
      Port: instances.0.port
      VSwitchId: instances.0.vswitch_id
      VpcId: instances.0.vpc_id
      DBInstanceId: instances.0.id
  DATASOURCE::RDS::DBInstances:
    to: data.alicloud_db_instances
    derived: true
    properties:
      ConnectionMode: connection_mode
      DBInstanceStatus: status
      DBInstanceType: db_type
      Engine: engine
      VSwitchId: vswitch_id
      VpcId: vpc_id
      DBInstanceId: ids
      ConnectionString:
        closes: no filter matches it, so the provider would find more
      DBInstanceClass:
        closes: no filter matches it, so the provider would find more
      DedicatedHostGroupId:
        closes: no filter matches it, so the provider would find more
      DedicatedHostId:
        closes: no filter matches it, so the provider would find more
      EngineVersion:
        closes: no filter matches it, so the provider would find more
      Expired:
        closes: no filter matches it, so the provider would find more
      InstanceLevel:
        closes: no filter matches it, so the provider would find more
      InstanceNetworkType:
        closes: no filter matches it, so the provider would find more
      PayType:
        closes: no filter matches it, so the provider would find more
      ResourceGroupId:
        closes: no filter matches it, so the provider would find more
      SearchKey:
        closes: no filter matches it, so the provider would find more
      ZoneId:
        closes: no filter matches it, so the provider would find more
      proxyId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      DBInstanceIds: ids
      Ref: ids
