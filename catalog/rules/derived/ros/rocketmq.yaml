# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::ROCKETMQ::Group:
    to: alicloud_ons_group
    derived: true
    properties:
      GroupId: group_name
      GroupType: group_type
      InstanceId: instance_id
      Remark: remark
    attributes:
      GroupType: group_type
      InstanceId: instance_id
  ALIYUN::ROCKETMQ::Instance:
    to: alicloud_ons_instance
    derived: true
    properties:
      InstanceName: instance_name
      Remark: remark
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
    attributes:
      InstanceName: instance_name
      InstanceType: instance_type
      InstanceId: id
      Ref: id
  ALIYUN::ROCKETMQ::Topic:
    to: alicloud_ons_topic
    derived: true
    properties:
      InstanceId: instance_id
      MessageType: message_type
      Remark: remark
      Topic: topic_name
    attributes:
      InstanceId: instance_id
      MessageType: message_type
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
