# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::POLARDB::DBClusters:
    to: data.alicloud_polardb_clusters
    derived: true
    properties:
      DbType: db_type
      DbClusterId: ids
      DbVersion:
        closes: no filter matches it, so the provider would find more
      Description:
        closes: no filter matches it, so the provider would find more
      Expired:
        closes: no filter matches it, so the provider would find more
      ResourceGroupId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      DbClusterIds: ids
      Ref: ids
  DATASOURCE::POLARDB::GlobalDatabaseNetwork:
    to: data.alicloud_polardb_global_database_networks
    derived: true
    properties:
      GdnId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      CreateTime: networks.0.create_time
      DbType: networks.0.db_type
      DbVersion: networks.0.db_version
      GdnId: networks.0.id
  DATASOURCE::POLARDB::GlobalDatabaseNetworks:
    to: data.alicloud_polardb_global_database_networks
    derived: true
    properties:
      DbClusterId: db_cluster_id
      GdnId: gdn_id
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      GdnIds: ids
      Ref: ids
  DATASOURCE::POLARDB::ParameterGroup:
    to: data.alicloud_polardb_parameter_groups
    derived: true
    properties:
      ParameterGroupId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      CreateTime: groups.0.create_time
      DbType: groups.0.db_type
      DbVersion: groups.0.db_version
      ForceRestart: groups.0.force_restart
      ParameterCounts: groups.0.parameter_counts
      ParameterGroupDesc: groups.0.parameter_group_desc
      ParameterGroupId: groups.0.id
      ParameterGroupName: groups.0.parameter_group_name
      ParameterGroupType: groups.0.parameter_group_type
  DATASOURCE::POLARDB::ParameterGroups:
    to: data.alicloud_polardb_parameter_groups
    derived: true
    properties:
      DbType: db_type
      DbVersion: db_version
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      ParameterGroupIds: ids
      Ref: ids
