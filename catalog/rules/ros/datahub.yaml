version: 1

rules:
  ALIYUN::DATAHUB::Project:
    to: alicloud_datahub_project
    properties: {ProjectName: name, Comment: comment}
    attributes: {Ref: name, ProjectName: name}

  ALIYUN::DATAHUB::Topic:
    to: alicloud_datahub_topic
    properties:
      ProjectName: project_name
      TopicName: name
      Comment: comment
      RecordType: record_type
      ShardCount: shard_count
      Lifecycle: life_cycle
      RecordSchema: {lost: "the provider takes the fields as a map, `record_schema`, which does not keep their order"}
    attributes: {Ref: name, TopicName: name, ProjectName: project_name}
