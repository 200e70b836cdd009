# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::IOT::DeviceGroup:
    to: alicloud_iot_device_group
    derived: true
    properties:
      GroupDesc: group_desc
      GroupName: group_name
      IotInstanceId: iot_instance_id
      SuperGroupId: super_group_id
    attributes:
      IotInstanceId: iot_instance_id
      GroupId: id
      Ref: id
