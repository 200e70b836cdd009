# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::ARMS::Prometheis:
    to: data.alicloud_arms_prometheis
    derived: true
    properties:
      ResourceGroupId: resource_group_id
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      ClusterIds: ids
      Ref: ids
