version: 1

tables:
  # The type of push for each kind of endpoint other than a URL. Source: ROS's description of `Endpoint`.
  mns_push_types:
    '^acs:mns:': queue
    '^acs:fc:': fc
    '^acs:eventbridge:': eventbus
    '^smq-ep:dm:': dm
    '^smq-ep:dysms:': dysms

rules:
  ALIYUN::MNS::Topic:
    to: alicloud_message_service_topic
    code: ros-mns-topic
    properties:
      TopicName: topic_name
      MaximumMessageSize: max_message_size
      LoggingEnabled: enable_logging
      Tags: &tags {to: tags, as: {pairs: [Key, Value]}}
    attributes: {Ref: topic_name, TopicName: topic_name}
    lost_attributes: {TopicUrl: &unread the provider does not read it back}

  ALIYUN::MNS::Queue:
    to: alicloud_message_service_queue
    code: ros-mns-queue
    properties:
      QueueName: queue_name
      DelaySeconds: delay_seconds
      MaximumMessageSize: maximum_message_size
      MessageRetentionPeriod: message_retention_period
      PollingWaitSeconds: polling_wait_seconds
      VisibilityTimeout: visibility_timeout
      LoggingEnabled: logging_enabled
      DlqPolicy:
        to: dlq_policy
        properties:
          <<: &dead_letters {Enabled: enabled, DeadLetterTargetQueue: dead_letter_target_queue}
          MaxReceiveCount: max_receive_count
      Tags: *tags
    attributes: {Ref: queue_name, QueueName: queue_name}
    lost_attributes: {QueueUrl: *unread}

  ALIYUN::MNS::Subscription:
    to: alicloud_message_service_subscription
    code: ros-mns-subscription
    properties:
      TopicName: topic_name
      SubscriptionName: subscription_name
      Endpoint: endpoint
      PushType: push_type
      FilterTag: filter_tag
      NotifyContentFormat: notify_content_format
      NotifyStrategy: notify_strategy
      DlqPolicy: {to: dlq_policy, properties: *dead_letters}
    attributes: {Ref: subscription_name, SubscriptionName: subscription_name, TopicName: topic_name}
    lost_attributes: {SubscriptionUrl: *unread}
