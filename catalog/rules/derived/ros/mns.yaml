# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::MNS::Queue:
    to: data.alicloud_message_service_queues
    derived: true
    properties:
      QueueName: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      ActiveMessages: queues.0.active_messages
      CreateTime: queues.0.create_time
      DelayMessages: queues.0.delay_messages
      DelaySeconds: queues.0.delay_seconds
      InactiveMessages: queues.0.inactive_messages
      LastModifyTime: queues.0.last_modify_time
      LoggingEnabled: queues.0.logging_enabled
      MaximumMessageSize: queues.0.maximum_message_size
      MessageRetentionPeriod: queues.0.message_retention_period
      PollingWaitSeconds: queues.0.polling_wait_seconds
      QueueInternalUrl: queues.0.queue_internal_url
      QueueName: queues.0.id
      QueueUrl: queues.0.queue_url
      VisibilityTimeout: queues.0.visibility_timeout
  DATASOURCE::MNS::Queues:
    to: data.alicloud_message_service_queues
    derived: true
    properties:
      QueueName: queue_name
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      QueueNames: ids
      Ref: ids
  DATASOURCE::MNS::Topic:
    to: data.alicloud_message_service_topics
    derived: true
    properties:
      TopicName: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      CreateTime: topics.0.create_time
      LastModifyTime: topics.0.last_modify_time
      LoggingEnabled: topics.0.logging_enabled
      MaxMessageSize: topics.0.max_message_size
      MessageCount: topics.0.message_count
      MessageRetentionPeriod: topics.0.message_retention_period
      TopicInnerUrl: topics.0.topic_inner_url
      TopicName: topics.0.id
      TopicUrl: topics.0.topic_url
  DATASOURCE::MNS::Topics:
    to: data.alicloud_message_service_topics
    derived: true
    properties:
      TopicName: topic_name
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      TopicNames: ids
      Ref: ids
