# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::ROCKETMQ::Instance:
    to: data.alicloud_ons_instances
    derived: true
    properties:
      InstanceId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      InstanceId: instances.0.id
      InstanceName: instances.0.instance_name
      ReleaseTime: instances.0.release_time
      Remark: instances.0.remark
  DATASOURCE::ROCKETMQ::Instances:
    to: data.alicloud_ons_instances
    derived: true
    properties:
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      InstanceIds: ids
      Ref: ids
