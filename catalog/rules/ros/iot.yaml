version: 1

rules:
  ALIYUN::IOT::DeviceGroup:
    to: alicloud_iot_device_group
    properties:
      GroupName: group_name
      GroupDesc: group_desc
      IotInstanceId: iot_instance_id
      SuperGroupId: super_group_id
    attributes: {Ref: id, GroupId: id, IotInstanceId: iot_instance_id}

  ALIYUN::IOT::Product: &no_type
    none: of IoT Platform, the provider manages only device groups
  ALIYUN::IOT::ProductTopic: *no_type
  ALIYUN::IOT::Device: *no_type
  ALIYUN::IOT::Rule: *no_type
  ALIYUN::IOT::RuleAction: *no_type
