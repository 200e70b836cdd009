# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::CR::Instance:
    to: data.alicloud_cr_ee_instances
    derived: true
    properties:
      InstanceId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      InstanceName: instances.0.name
      InstanceId: instances.0.id
  DATASOURCE::CR::Instances:
    to: data.alicloud_cr_ee_instances
    derived: true
    properties:
      InstanceName:
        closes: no filter matches it, so the provider would find more
      ResourceGroupId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      InstanceIds: ids
      Ref: ids
