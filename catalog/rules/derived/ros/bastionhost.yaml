# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::BastionHost::Host:
    to: alicloud_bastionhost_host
    derived: true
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
    attributes:
      HostId: host_id
