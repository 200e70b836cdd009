version: 1

rules:
  ALIYUN::SELECTDB::DBInstance:
    to: alicloud_selectdb_db_instance
    code: ros-selectdb-instance
    properties:
      DBInstanceDescription: {to: db_instance_description, or_name: true}
      DBInstanceClass: db_instance_class
      CacheSize: cache_size
      EngineVersion: engine_minor_version
      AccountPassword: admin_pass
      ZoneId: zone_id
      VpcId: vpc_id
      VSwitchId: vswitch_id
      ChargeType: {to: payment_type, values: eip_payment_types}
      Period: period
      UsedTime: period_time
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      Engine: {inert: SelectDB is the only engine}
    attributes: {Ref: id, DBInstanceId: id}
