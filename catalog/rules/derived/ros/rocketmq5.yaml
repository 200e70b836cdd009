# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::ROCKETMQ5::Account:
    to: alicloud_rocketmq_account
    derived: true
    properties:
      AccountStatus: account_status
      InstanceId: instance_id
      Password: password
      Username: username
    attributes:
      AccountStatus: account_status
      Password: password
      Username: username
  ALIYUN::ROCKETMQ5::Acl:
    to: alicloud_rocketmq_acl
    derived: true
    properties:
      Actions: actions
      Decision: decision
      InstanceId: instance_id
      IpWhitelists: ip_whitelists
      ResourceName: resource_name
      ResourceType: resource_type
      Username: username
    attributes:
      Actions: actions
      Decision: decision
      InstanceId: instance_id
      IpWhitelists: ip_whitelists
      ResourceName: resource_name
      ResourceType: resource_type
      Username: username
  ALIYUN::ROCKETMQ5::ConsumerGroup:
    to: alicloud_rocketmq_consumer_group
    derived: true
    properties:
      ConsumeRetryPolicy.DeadLetterTargetTopic: consume_retry_policy.dead_letter_target_topic
      ConsumeRetryPolicy.RetryPolicy: consume_retry_policy.retry_policy
      ConsumeRetryPolicy.MaxRetryTimes: consume_retry_policy.max_retry_times
      ConsumerGroupId: consumer_group_id
      DeliveryOrderType: delivery_order_type
      InstanceId: instance_id
      Remark: remark
    attributes:
      ConsumerGroupId: consumer_group_id
      DeliveryOrderType: delivery_order_type
      InstanceId: instance_id
  ALIYUN::ROCKETMQ5::Topic:
    to: alicloud_rocketmq_topic
    derived: true
    properties:
      InstanceId: instance_id
      MessageType: message_type
      Remark: remark
      TopicName: topic_name
    attributes:
      InstanceId: instance_id
      MessageType: message_type
      TopicName: topic_name
