# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::DATAHUB::Project:
    to: alicloud_datahub_project
    derived: true
    properties:
      Comment: comment
      ProjectName: name
    attributes:
      ProjectName: name
  ALIYUN::DATAHUB::Topic:
    to: alicloud_datahub_topic
    derived: true
    properties:
      Comment: comment
      Lifecycle: life_cycle
      ProjectName: project_name
      RecordType: record_type
      ShardCount: shard_count
      TopicName: name
    attributes:
      ProjectName: project_name
      TopicName: name
