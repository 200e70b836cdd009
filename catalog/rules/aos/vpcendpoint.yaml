version: 1

rules:
  HuaweiCloud.VPCEndpoint.Endpoint:
    to: huaweicloud_vpcep_endpoint
    properties:
      endpointServiceId: service_id
      vpcId: vpc_id
      subnetId: network_id
      enableDns: enable_dns
    attributes: {refID: id, subnetId: network_id, vpcId: vpc_id, endpointServiceId: service_id}

  HuaweiCloud.VPCEndpoint.EndpointService:
    to: huaweicloud_vpcep_service
    properties:
      serviceType: service_type
      serverType: server_type
      vpcId: vpc_id
      portId: port_id
      # That is the API's default, where the provider would send false.
      approvalEnabled: {to: approval, default: true}
      dnsNames: {lost: the provider has no such argument}
      ports:
        to: port_mapping
        properties:
          protocol: protocol
          clientPort: terminal_port
          serverPort: service_port
    attributes: {refID: id, serverType: server_type}
