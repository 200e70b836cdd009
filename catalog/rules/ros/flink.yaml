version: 1

tables:
  flink_period_units: {month: Month}

rules:
  ALIYUN::Flink::Instance:
    to: alicloud_realtime_compute_vvp_instance
    properties:
      InstanceName: vvp_instance_name
      ZoneId: zone_id
      VpcId: vpc_id
      VSwitchIds: vswitch_ids
      Bucket: storage.oss.bucket
      ResourceSpec: {to: resource_spec, properties: {Cpu: cpu, MemoryGB: memory_gb}}
      ChargeType: {to: payment_type, values: eip_payment_types}
      Duration: duration
      PricingCycle: {to: pricing_cycle, values: flink_period_units}
    attributes: {Ref: id, InstanceId: id, WorkspaceId: resource_id}
    lost_attributes: {OrderId: the provider does not keep the order}
