# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::Lindorm::Instances:
    to: data.alicloud_lindorm_instances
    derived: true
    properties:
      QueryStr: query_str
      SupportEngine: support_engine
      InstanceIds: ids
      ResourceGroupId:
        closes: no filter matches it, so the provider would find more
      ServiceType:
        closes: no filter matches it, so the provider would find more
      Tags:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      InstanceIds: ids
      Ref: ids
