# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::EIP::Address:
    to: data.alicloud_eip_addresses
    derived: true
    properties:
      AllocationId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      AddressName: addresses.0.address_name
      AllocationId: addresses.0.id
      Bandwidth: addresses.0.bandwidth
      BandwidthPackageBandwidth: addresses.0.bandwidth_package_bandwidth
      BandwidthPackageId: addresses.0.bandwidth_package_id
      BandwidthPackageType: addresses.0.bandwidth_package_type
      CreateTime: addresses.0.create_time
      DeletionProtection: addresses.0.deletion_protection
      Description: addresses.0.description
      ExpiredTime: addresses.0.expired_time
      HasReservationData: addresses.0.has_reservation_data
      HdMonitorStatus: addresses.0.hd_monitor_status
      InstanceId: addresses.0.instance_id
      InstanceRegionId: addresses.0.instance_region_id
      InstanceType: addresses.0.instance_type
      IpAddress: addresses.0.ip_address
      Isp: addresses.0.isp
      OperationLocks: addresses.0.operation_locks
      ReservationActiveTime: addresses.0.reservation_active_time
      ReservationBandwidth: addresses.0.reservation_bandwidth
      ReservationOrderType: addresses.0.reservation_order_type
      ResourceGroupId: addresses.0.resource_group_id
      SecondLimited: addresses.0.second_limited
      SegmentInstanceId: addresses.0.segment_instance_id
  DATASOURCE::EIP::Addresses:
    to: data.alicloud_eip_addresses
    derived: true
    properties:
      AddressName: address_name
      IpAddress: ip_address
      Isp: isp
      ResourceGroupId: resource_group_id
      SegmentInstanceId: segment_instance_id
      AllocationId: ids
      InstanceId:
        closes: no filter matches it, so the provider would find more
      InstanceType:
        closes: no filter matches it, so the provider would find more
      PaymentType:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      AllocationIds: ids
      Ref: ids
