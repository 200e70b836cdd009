version: 1

tables:
  hologram_payment_types:
    {PostPaid: PayAsYouGo, PayOnDemand: PayAsYouGo, Postpaid: PayAsYouGo, PostPay: PayAsYouGo, POSTPAY: PayAsYouGo,
     postPaid: PayAsYouGo, PrePaid: Subscription, PrePay: Subscription, Prepaid: Subscription, PREPAY: Subscription,
     prePaid: Subscription}

rules:
  ALIYUN::Hologram::Instance:
    to: alicloud_hologram_instance
    properties:
      InstanceName: instance_name
      InstanceType: instance_type
      LeaderInstanceId: leader_instance_id
      ZoneId: zone_id
      Cpu: cpu
      GatewayCount: gateway_count
      StorageSize: storage_size
      ColdStorageSize: cold_storage_size
      ScaleType: scale_type
      InitialDatabases: initial_databases
      Endpoints:
        to: endpoints
        properties:
          Type: type
          VpcId: vpc_id
          VSwitchId: vswitch_id
          Endpoint: &assigned {inert: the service assigns it}
          AlternativeEndpoints: *assigned
          VpcInstanceId: *assigned
          Enabled: {lost: the provider cannot turn an endpoint on or off}
      PaymentType: {to: payment_type, values: hologram_payment_types}
      PricingCycle: pricing_cycle
      Duration: duration
      AutoPay: auto_pay
      ResourceGroupId: resource_group_id
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      ProductCode: {inert: the instance type and the payment type decide the product}
    attributes:
      {Ref: id, InstanceId: id, InstanceName: instance_name, InstanceType: instance_type, ZoneId: zone_id, Cpu: cpu,
       GatewayCount: gateway_count, StorageSize: storage_size, ColdStorageSize: cold_storage_size,
       PaymentType: payment_type, ResourceGroupId: resource_group_id, CreateTime: create_time}
    lost_attributes:
      Endpoints: &shape the provider gives it in another shape
      Tags: *shape
      AutoRenewal: &unread the provider does not read it back
      CommodityCode: *unread
      ComputeNodeCount: *unread
      EnableHiveAccess: *unread
      ExpirationTime: *unread
      GatewayCpu: *unread
      GatewayMemory: *unread
      InstanceOwner: *unread
      Memory: *unread
      SuspendReason: *unread
      Version: *unread
