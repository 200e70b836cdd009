version: 1

rules:
  ALIYUN::PrivateLink::VpcEndpointService:
    to: alicloud_privatelink_vpc_endpoint_service
    properties:
      ServiceDescription: service_description
      ServiceResourceType: service_resource_type
      Resource: {to: resource, properties: {ResourceId: resource_id, ResourceType: resource_type, ZoneId: zone_id}}
      AutoAcceptEnabled: auto_accept_connection
      ConnectBandwidth: connect_bandwidth
      ZoneAffinityEnabled: zone_affinity_enabled
      Payer: payer
      ResourceGroupId: resource_group_id
      Tags: &tags {to: tags, as: {pairs: [Key, Value]}}
    parts:
      User: {to: alicloud_privatelink_vpc_endpoint_service_user, role: user, parent: service_id, item: user_id}
    attributes:
      {Ref: id, ServiceId: id, ServiceName: vpc_endpoint_service_name, ServiceDomain: service_domain,
       ServiceDescription: service_description}

  ALIYUN::PrivateLink::VpcEndpoint:
    to: alicloud_privatelink_vpc_endpoint
    code: ros-endpoint
    properties:
      EndpointName: vpc_endpoint_name
      EndpointDescription: endpoint_description
      EndpointType: endpoint_type
      VpcId: vpc_id
      SecurityGroupId: security_group_ids
      ServiceId: service_id
      ServiceName: service_name
      ProtectedEnabled: protected_enabled
      ZonePrivateIpAddressCount: zone_private_ip_address_count
      Tags: *tags
    parts:
      Zone:
        to: alicloud_privatelink_vpc_endpoint_zone
        role: zone
        parent: endpoint_id
        properties: {ZoneId: zone_id, VSwitchId: vswitch_id, Ip: eni_ip}
    attributes:
      {Ref: id, EndpointId: id, EndpointName: vpc_endpoint_name, EndpointDomain: endpoint_domain, Bandwidth: bandwidth,
       ServiceId: service_id, ServiceName: service_name, VpcId: vpc_id}

  ALIYUN::PrivateLink::VpcEndpointServiceAttachment:
    to: alicloud_privatelink_vpc_endpoint_service_resource
    properties: {ServiceId: service_id, ResourceId: resource_id, ResourceType: resource_type, ZoneId: zone_id}
    attributes: {ServiceId: service_id, ResourceId: resource_id, ResourceType: resource_type}
