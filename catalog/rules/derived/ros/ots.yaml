# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::OTS::Instances:
    to: data.alicloud_ots_instances
    derived: true
    properties:
      InstanceName: ids
      Status:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      InstanceNames: ids
      Ref: ids
