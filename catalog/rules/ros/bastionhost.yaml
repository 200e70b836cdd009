version: 1

rules:
  ALIYUN::BastionHost::Host:
    to: alicloud_bastionhost_host
    properties:
      ActiveAddressType: active_address_type
      Comment: comment
      HostName: host_name
      HostPrivateAddress: host_private_address
      HostPublicAddress: host_public_address
      InstanceId: instance_id
      InstanceRegionId: instance_region_id
      OSType: os_type
      Source: source
      SourceInstanceId: source_instance_id
    attributes: {Ref: host_id, HostId: host_id}
