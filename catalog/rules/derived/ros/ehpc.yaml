# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::EHPC::Queue:
    to: alicloud_ehpc_queue
    derived: true
    properties:
      ClusterId: cluster_id
      EnableScaleIn: enable_scale_in
      EnableScaleOut: enable_scale_out
      HostnamePrefix: hostname_prefix
      HostnameSuffix: hostname_suffix
      InitialCount: initial_count
      InterConnect: inter_connect
      MaxCount: max_count
      MinCount: min_count
      QueueName: queue_name
      VSwitchIds: vswitch_ids
    attributes:
      CreateTime: create_time
      EnableScaleIn: enable_scale_in
      EnableScaleOut: enable_scale_out
      HostnamePrefix: hostname_prefix
      HostnameSuffix: hostname_suffix
      InitialCount: initial_count
      InterConnect: inter_connect
      MaxCount: max_count
      MinCount: min_count
      QueueName: queue_name
      VSwitchIds: vswitch_ids
