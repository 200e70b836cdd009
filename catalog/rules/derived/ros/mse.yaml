# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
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
