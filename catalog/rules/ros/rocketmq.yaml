version: 1

rules:
  ALIYUN::ROCKETMQ5::Instance:
    to: alicloud_rocketmq_instance
    code: ros-rocketmq-instance
    code_sets: [network_info]
    set: {service_code: rmq}
    properties:
      InstanceName: instance_name
      Remark: remark
      SeriesCode: series_code
      SubSeriesCode: sub_series_code
      ProductInfo.MsgProcessSpec: product_info.msg_process_spec
      ProductInfo.SendReceiveRatio: product_info.send_receive_ratio
      ProductInfo.MessageRetentionTime: {to: product_info.message_retention_time, assume: 72}
      ProductInfo.AutoScaling: product_info.auto_scaling
      ProductInfo.CapacityType: &capacity {lost: the provider cannot reserve capacity}
      ProductInfo.ProvisionedCapacity: *capacity
      PaymentType: {to: payment_type, values: eip_payment_types}
      Period: period
      PeriodUnit: period_unit
      AutoRenew: auto_renew
      AutoRenewPeriod: auto_renew_period
      ResourceGroupId: resource_group_id
    attributes: {Ref: id, InstanceId: id, InstanceName: instance_name}

  ALIYUN::ROCKETMQ5::Topic:
    to: alicloud_rocketmq_topic
    properties: {InstanceId: instance_id, TopicName: topic_name, MessageType: message_type, Remark: remark}
    attributes: {InstanceId: instance_id, TopicName: topic_name, MessageType: message_type}
    lost_attributes: {Ref: what ROS gives as its id is not documented}

  ALIYUN::ROCKETMQ5::ConsumerGroup:
    to: alicloud_rocketmq_consumer_group
    properties:
      InstanceId: instance_id
      ConsumerGroupId: consumer_group_id
      DeliveryOrderType: delivery_order_type
      Remark: remark
      ConsumeRetryPolicy.RetryPolicy: consume_retry_policy.retry_policy
      ConsumeRetryPolicy.MaxRetryTimes: {to: consume_retry_policy.max_retry_times, assume: 16}
      ConsumeRetryPolicy.DeadLetterTargetTopic: consume_retry_policy.dead_letter_target_topic
    attributes:
      {Ref: consumer_group_id, ConsumerGroupId: consumer_group_id, DeliveryOrderType: delivery_order_type, InstanceId: instance_id}

  ALIYUN::ROCKETMQ::Instance:
    to: alicloud_ons_instance
    properties:
      InstanceName: instance_name
      Remark: remark
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      DeletionForce: {inert: it only tells ROS to delete topics and groups with the instance}
    attributes: {Ref: id, InstanceId: id, InstanceName: instance_name, InstanceType: instance_type}

  ALIYUN::ROCKETMQ::Topic:
    to: alicloud_ons_topic
    properties: {InstanceId: instance_id, Topic: topic_name, MessageType: message_type, Remark: remark}
    attributes: {InstanceId: instance_id, Topic: topic_name, MessageType: message_type}

  ALIYUN::ROCKETMQ::Group:
    to: alicloud_ons_group
    properties: {InstanceId: instance_id, GroupId: group_name, GroupType: group_type, Remark: remark}
    attributes: {InstanceId: instance_id, GroupId: group_name, GroupType: group_type}

  ALIYUN::ROCKETMQ5::Account:
    to: alicloud_rocketmq_account
    properties: {AccountStatus: account_status, InstanceId: instance_id, Password: password, Username: username}
    attributes: {AccountStatus: account_status, Password: password, Username: username}

  ALIYUN::ROCKETMQ5::Acl:
    to: alicloud_rocketmq_acl
    properties:
      Actions: actions
      Decision: decision
      InstanceId: instance_id
      IpWhitelists: ip_whitelists
      ResourceName: resource_name
      ResourceType: resource_type
      Username: username
    attributes:
      {Actions: actions, Decision: decision, InstanceId: instance_id, IpWhitelists: ip_whitelists,
       ResourceName: resource_name, ResourceType: resource_type, Username: username}
