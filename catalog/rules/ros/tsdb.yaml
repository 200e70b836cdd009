version: 1

rules:
  ALIYUN::TSDB::HiTSDBInstance:
    to: alicloud_tsdb_instance
    warn: the provider's resource is deprecated, and has no successor
    properties:
      InstanceAlias: instance_alias
      InstanceClass: instance_class
      InstanceStorage: instance_storage
      DiskCategory: disk_category
      ZoneId: zone_id
      VSwitchId: vswitch_id
      PayType: {to: payment_type, values: eip_payment_types}
      Duration: duration
      VPCId: {inert: the vSwitch decides the network}
      PricingCycle: {lost: the provider takes no unit for the duration}
      SecurityIpList: {closes: the provider cannot set a whitelist}
    attributes: {Ref: id, InstanceId: id, EngineType: engine_type}
