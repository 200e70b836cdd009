# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::DTS::ConsumerChannel:
    to: alicloud_dts_consumer_channel
    derived: true
    properties:
      ConsumerGroupName: consumer_group_name
      ConsumerGroupPassword: consumer_group_password
      ConsumerGroupUserName: consumer_group_user_name
      DtsInstanceId: dts_instance_id
    attributes:
      ConsumerGroupId: consumer_group_id
      ConsumerGroupName: consumer_group_name
      ConsumerGroupUserName: consumer_group_user_name
      DtsInstanceId: dts_instance_id
