# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::ROS::StackGroups:
    to: data.alicloud_ros_stack_groups
    derived: true
    properties:
      ResourceGroupId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      StackGroupNames: ids
      Ref: ids
