# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::MSE::EngineNamespace:
    to: alicloud_mse_engine_namespace
    derived: true
    properties:
      Desc: namespace_desc
      Id: namespace_id
      InstanceId: instance_id
      Name: namespace_show_name
    attributes:
      NamespaceId: namespace_id
  ALIYUN::MSE::Gateway:
    to: alicloud_mse_gateway
    derived: true
    properties:
      BackupVSwitchId: backup_vswitch_id
      InternetSlbSpec: internet_slb_spec
      Name: gateway_name
      Replica: replica
      SlbSpec: slb_spec
      Spec: spec
      VSwitchId: vswitch_id
      VpcId: vpc_id
      EnterpriseSecurityGroup:
        closes: it may restrict access, and no argument matches it
    attributes:
      BackupVSwitchId: backup_vswitch_id
      Replica: replica
      Spec: spec
      VSwitchId: vswitch_id
      VpcId: vpc_id
  ALIYUN::MSE::NacosConfig:
    to: alicloud_mse_nacos_config
    derived: true
    properties:
      AppName: app_name
      BetaIps: beta_ips
      Content: content
      DataId: data_id
      Desc: desc
      Group: group
      InstanceId: instance_id
      NamespaceId: namespace_id
      Tags: tags
      Type: type
  ALIYUN::MSE::Znode:
    to: alicloud_mse_znode
    derived: true
    properties:
      ClusterId: cluster_id
      Data: data
      Path: path
  DATASOURCE::MSE::Clusters:
    to: data.alicloud_mse_clusters
    derived: true
    properties:
      ClusterAliasName: cluster_alias_name
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      ClusterIds: ids
      Ref: ids
  DATASOURCE::MSE::Gateways:
    to: data.alicloud_mse_gateways
    derived: true
    properties:
      Name: gateway_name
      GatewayId: ids
      GatewayType:
        closes: no filter matches it, so the provider would find more
      InstanceId:
        closes: no filter matches it, so the provider would find more
      Vpc:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      GatewayIds: ids
      Ref: ids
