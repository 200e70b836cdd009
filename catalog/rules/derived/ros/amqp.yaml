# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::AMQP::Binding:
    to: alicloud_amqp_binding
    derived: true
    properties:
      Argument: argument
      BindingKey: binding_key
      BindingType: binding_type
      DestinationName: destination_name
      InstanceId: instance_id
      SourceExchange: source_exchange
      VirtualHost: virtual_host_name
  ALIYUN::AMQP::Exchange:
    to: alicloud_amqp_exchange
    derived: true
    properties:
      AlternateExchange: alternate_exchange
      AutoDeleteState: auto_delete_state
      ExchangeName: exchange_name
      ExchangeType: exchange_type
      InstanceId: instance_id
      Internal: internal
      VirtualHost: virtual_host_name
      XDelayedType: x_delayed_type
    attributes:
      ExchangeName: exchange_name
  ALIYUN::AMQP::Queue:
    to: alicloud_amqp_queue
    derived: true
    properties:
      AutoDeleteState: auto_delete_state
      DeadLetterExchange: dead_letter_exchange
      DeadLetterRoutingKey: dead_letter_routing_key
      InstanceId: instance_id
      MaximumPriority: maximum_priority
      QueueName: queue_name
      VirtualHost: virtual_host_name
    attributes:
      QueueName: queue_name
  ALIYUN::AMQP::VirtualHost:
    to: alicloud_amqp_virtual_host
    derived: true
    properties:
      InstanceId: instance_id
      VirtualHost: virtual_host_name
