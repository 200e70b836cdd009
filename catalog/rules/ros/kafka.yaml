version: 1

rules:
  ALIYUN::KAFKA::Instance:
    to: alicloud_alikafka_instance
    code: ros-kafka-instance
    properties:
      DeployType: deploy_type
      SpecType: spec_type
      DiskType: disk_type
      DiskSize: disk_size
      IoMax: io_max
      IoMaxSpec: io_max_spec
      EipMax: eip_max
      PartitionNum: partition_num
      TopicQuota: {to: topic_quota, note: "by a deprecated argument, as its successor counts partitions and not topics"}
      ServerlessConfig:
        to: serverless_config
        properties: {ReservedPublishCapacity: reserved_publish_capacity, ReservedSubscribeCapacity: reserved_subscribe_capacity}
      DeployOption.Name: name
      DeployOption.ServiceVersion: service_version
      DeployOption.ZoneId: zone_id
      DeployOption.SelectedZones: selected_zones
      DeployOption.VpcId: vpc_id
      DeployOption.VSwitchId: vswitch_id
      DeployOption.VSwitchIds: vswitch_ids
      DeployOption.SecurityGroup: security_group
      DeployOption.KMSKeyId: kms_key_id
      DeployOption.Config: {to: config, as: json}
      DeployOption.DeployModule: {inert: "`DeployType` decides whether the instance is public"}
      DeployOption.Username: &user {lost: "the provider makes users only by `alicloud_alikafka_sasl_user`"}
      DeployOption.Password: *user
      DeployOption.IsSetUserAndPassword: {inert: it only tells whether `Username` and `Password` count}
      Tags: &tags {to: tags, as: {pairs: [Key, Value]}}
      DeletionForce: {inert: it only tells ROS to delete topics and groups with the instance}
    attributes:
      {Ref: id, InstanceId: id, Name: name, Endpoint: end_point, DomainEndpoint: domain_endpoint, SslEndpoint: ssl_endpoint,
       SslDomainEndpoint: ssl_domain_endpoint, SaslDomainEndpoint: sasl_domain_endpoint}
    lost_attributes: {OrderId: the provider does not keep the order}

  ALIYUN::KAFKA::Topic:
    to: alicloud_alikafka_topic
    properties:
      InstanceId: instance_id
      Topic: topic
      Remark: remark
      PartitionNum: partition_num
      CompactTopic: compact_topic
      LocalTopic: local_topic
      Config: {to: configs, as: json}
      Tags: *tags
    attributes: {Ref: topic, Topic: topic, InstanceId: instance_id}

  ALIYUN::KAFKA::Acl:
    to: alicloud_alikafka_sasl_acl
    properties:
      InstanceId: instance_id
      Username: username
      AclResourceType: acl_resource_type
      AclResourceName: acl_resource_name
      AclResourcePatternType: acl_resource_pattern_type
      AclPermissionType: acl_permission_type
      Host: host
    each: {AclOperationTypes: acl_operation_type}
    attributes: {InstanceId: instance_id, Username: username, AclResourceType: acl_resource_type}

  ALIYUN::KAFKA::ConsumerGroup:
    to: alicloud_alikafka_consumer_group
    properties:
      ConsumerId: consumer_id
      InstanceId: instance_id
      Remark: remark
      Tags: {to: tags, as: {pairs: [Key, Value]}}
    attributes: {ConsumerId: consumer_id}

  ALIYUN::KAFKA::SaslUser:
    to: alicloud_alikafka_sasl_user
    properties: {InstanceId: instance_id, Mechanism: mechanism, Password: password, Type: type, Username: username}
    attributes: {Ref: username, InstanceId: instance_id, Username: username}
