# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::VPC::BgpGroup:
    to: alicloud_vpc_bgp_group
    derived: true
    properties:
      AuthKey: auth_key
      Description: description
      IpVersion: ip_version
      IsFakeAsn: is_fake_asn
      LocalAsn: local_asn
      Name: bgp_group_name
      PeerAsn: peer_asn
      RouteQuota: route_limit
      RouterId: router_id
    attributes:
      Name: bgp_group_name
      BgpGroupId: id
      Ref: id
  ALIYUN::VPC::BgpNetwork:
    to: alicloud_vpc_bgp_network
    derived: true
    properties:
      DstCidrBlock: dst_cidr_block
      RouterId: router_id
      VpcId: vpc_id
    attributes:
      DstCidrBlock: dst_cidr_block
      RouterId: router_id
  ALIYUN::VPC::CustomerGateway:
    to: alicloud_vpn_customer_gateway
    derived: true
    properties:
      Description: description
      IpAddress: ip_address
      Name: customer_gateway_name
    attributes:
      CustomerGatewayId: id
      Ref: id
  ALIYUN::VPC::DhcpOptionsSet:
    to: alicloud_vpc_dhcp_options_set
    derived: true
    properties:
      DhcpOptionsSetDescription: dhcp_options_set_description
      DhcpOptionsSetName: dhcp_options_set_name
      DomainName: domain_name
      Ipv6LeaseTime: ipv6_lease_time
      LeaseTime: lease_time
      ResourceGroupId: resource_group_id
    attributes:
      DhcpOptionsSetId: id
      Ref: id
  ALIYUN::VPC::DhcpOptionsSetAttachment:
    to: alicloud_vpc_dhcp_options_set_attachment
    derived: true
    properties:
      DhcpOptionsSetId: dhcp_options_set_id
      VpcId: vpc_id
    attributes:
      DhcpOptionsSetId: dhcp_options_set_id
      VpcId: vpc_id
  ALIYUN::VPC::FlowLog:
    to: alicloud_vpc_flow_log
    derived: true
    properties:
      Description: description
      FlowLogName: flow_log_name
      LogStoreName: log_store_name
      ProjectName: project_name
      ResourceId: resource_id
      ResourceType: resource_type
      TrafficType: traffic_type
    attributes:
      Description: description
      FlowLogId: flow_log_id
      FlowLogName: flow_log_name
      LogStoreName: log_store_name
      ProjectName: project_name
      ResourceId: resource_id
      ResourceType: resource_type
      TrafficType: traffic_type
      Ref: flow_log_id
  ALIYUN::VPC::HaVip:
    to: alicloud_vpc_ha_vip
    derived: true
    properties:
      Description: description
      IpAddress: ip_address
      Name: ha_vip_name
      ResourceGroupId: resource_group_id
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
      VSwitchId: vswitch_id
    attributes:
      HaVipId: ha_vip_id
      IpAddress: ip_address
      Ref: ha_vip_id
  ALIYUN::VPC::HaVipAssociation:
    to: alicloud_havip_attachment
    derived: true
    properties:
      HaVipId: ha_vip_id
      InstanceId: instance_id
      InstanceType: instance_type
  ALIYUN::VPC::Ipam:
    to: alicloud_vpc_ipam_ipam
    derived: true
    properties:
      IpamDescription: ipam_description
      IpamName: ipam_name
      OperatingRegionList: operating_region_list
      ResourceGroupId: resource_group_id
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
    attributes:
      CreateTime: create_time
      IpamDescription: ipam_description
      IpamName: ipam_name
      OperatingRegionList: operating_region_list
      PrivateDefaultScopeId: private_default_scope_id
      PublicDefaultScopeId: public_default_scope_id
      ResourceGroupId: resource_group_id
      IpamId: id
      Ref: id
  ALIYUN::VPC::IpamPool:
    to: alicloud_vpc_ipam_ipam_pool
    derived: true
    properties:
      AllocationDefaultCidrMask: allocation_default_cidr_mask
      AllocationMaxCidrMask: allocation_max_cidr_mask
      AllocationMinCidrMask: allocation_min_cidr_mask
      AutoImport: auto_import
      IpVersion: ip_version
      IpamPoolDescription: ipam_pool_description
      IpamPoolName: ipam_pool_name
      IpamScopeId: ipam_scope_id
      Ipv6Isp: ipv6_isp
      PoolRegionId: pool_region_id
      ResourceGroupId: resource_group_id
      SourceIpamPoolId: source_ipam_pool_id
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
    attributes:
      IpamPoolId: id
      Ref: id
  ALIYUN::VPC::IpamPoolAllocation:
    to: alicloud_vpc_ipam_ipam_pool_allocation
    derived: true
    properties:
      Cidr: cidr
      CidrMask: cidr_mask
      IpamPoolAllocationDescription: ipam_pool_allocation_description
      IpamPoolAllocationName: ipam_pool_allocation_name
      IpamPoolId: ipam_pool_id
    attributes:
      Cidr: cidr
      CreateTime: create_time
      IpamPoolAllocationDescription: ipam_pool_allocation_description
      IpamPoolAllocationName: ipam_pool_allocation_name
      IpamPoolId: ipam_pool_id
      IpamPoolAllocationId: id
      Ref: id
  ALIYUN::VPC::IpamResourceDiscovery:
    to: alicloud_vpc_ipam_ipam_resource_discovery
    derived: true
    properties:
      IpamResourceDiscoveryDescription: ipam_resource_discovery_description
      IpamResourceDiscoveryName: ipam_resource_discovery_name
      OperatingRegionList: operating_region_list
      ResourceGroupId: resource_group_id
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
    attributes:
      CreateTime: create_time
      IpamResourceDiscoveryDescription: ipam_resource_discovery_description
      IpamResourceDiscoveryName: ipam_resource_discovery_name
      OperatingRegionList: operating_region_list
      ResourceGroupId: resource_group_id
      IpamResourceDiscoveryId: id
      Ref: id
  ALIYUN::VPC::IpamScope:
    to: alicloud_vpc_ipam_ipam_scope
    derived: true
    properties:
      IpamId: ipam_id
      IpamScopeDescription: ipam_scope_description
      IpamScopeName: ipam_scope_name
      IpamScopeType: ipam_scope_type
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
    attributes:
      CreateTime: create_time
      IpamId: ipam_id
      IpamScopeDescription: ipam_scope_description
      IpamScopeName: ipam_scope_name
      IpamScopeType: ipam_scope_type
      IpamScopeId: id
      Ref: id
  ALIYUN::VPC::IpsecServer:
    to: alicloud_vpn_ipsec_server
    derived: true
    properties:
      ClientIpPool: client_ip_pool
      EffectImmediately: effect_immediately
      IkeConfig.IkeAuthAlg: ike_config.ike_auth_alg
      IkeConfig.LocalId: ike_config.local_id
      IkeConfig.IkeEncAlg: ike_config.ike_enc_alg
      IkeConfig.IkeVersion: ike_config.ike_version
      IkeConfig.IkeMode: ike_config.ike_mode
      IkeConfig.IkeLifetime: ike_config.ike_lifetime
      IkeConfig.RemoteId: ike_config.remote_id
      IkeConfig.IkePfs: ike_config.ike_pfs
      IpsecConfig.IpsecPfs: ipsec_config.ipsec_pfs
      IpsecConfig.IpsecEncAlg: ipsec_config.ipsec_enc_alg
      IpsecConfig.IpsecAuthAlg: ipsec_config.ipsec_auth_alg
      IpsecConfig.IpsecLifetime: ipsec_config.ipsec_lifetime
      IpsecServerName: ipsec_server_name
      LocalSubnet: local_subnet
      Psk: psk
      PskEnabled: psk_enabled
      VpnGatewayId: vpn_gateway_id
    attributes:
      IpsecServerName: ipsec_server_name
      IpsecServerId: id
      Ref: id
  ALIYUN::VPC::Ipv4Gateway:
    to: alicloud_vpc_ipv4_gateway
    derived: true
    properties:
      Ipv4GatewayDescription: ipv4_gateway_description
      Ipv4GatewayName: ipv4_gateway_name
      VpcId: vpc_id
    attributes:
      CreateTime: create_time
      Ipv4GatewayDescription: ipv4_gateway_description
      Ipv4GatewayId: ipv4_gateway_id
      Ipv4GatewayName: ipv4_gateway_name
      Ipv4GatewayRouteTableId: ipv4_gateway_route_table_id
      VpcId: vpc_id
      Ref: ipv4_gateway_id
  ALIYUN::VPC::Ipv6EgressRule:
    to: alicloud_vpc_ipv6_egress_rule
    derived: true
    properties:
      Description: description
      InstanceId: instance_id
      InstanceType: instance_type
      Ipv6EgressRuleName: ipv6_egress_rule_name
      Ipv6GatewayId: ipv6_gateway_id
    attributes:
      Description: description
      InstanceId: instance_id
      InstanceType: instance_type
      Ipv6EgressRuleId: ipv6_egress_rule_id
      Ipv6EgressRuleName: ipv6_egress_rule_name
  ALIYUN::VPC::NatIpCidr:
    to: alicloud_vpc_nat_ip_cidr
    derived: true
    properties:
      NatGatewayId: nat_gateway_id
      NatIpCidr: nat_ip_cidr
      NatIpCidrDescription: nat_ip_cidr_description
      NatIpCidrName: nat_ip_cidr_name
  ALIYUN::VPC::PrefixList:
    to: alicloud_vpc_prefix_list
    derived: true
    properties:
      MaxEntries: max_entries
      PrefixListDescription: prefix_list_description
      PrefixListName: prefix_list_name
      ResourceGroupId: resource_group_id
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
      Entries:
        closes: it may restrict access, and no argument matches it
    attributes:
      CreateTime: create_time
      MaxEntries: max_entries
      PrefixListDescription: prefix_list_description
      PrefixListId: prefix_list_id
      PrefixListName: prefix_list_name
      ResourceGroupId: resource_group_id
      ShareType: share_type
      Ref: prefix_list_id
  ALIYUN::VPC::PublicIpAddressPool:
    to: alicloud_vpc_public_ip_address_pool
    derived: true
    properties:
      BizType: biz_type
      Description: description
      Name: public_ip_address_pool_name
      ResourceGroupId: resource_group_id
      SecurityProtectionTypes: security_protection_types
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
    attributes:
      PublicIpAddressPoolId: public_ip_address_pool_id
      Ref: public_ip_address_pool_id
  ALIYUN::VPC::RouteTableAttachment:
    to: alicloud_route_table_attachment
    derived: true
    properties:
      RouteTableId: route_table_id
      VSwitchId: vswitch_id
    attributes:
      RouteTableId: route_table_id
      VSwitchId: vswitch_id
  ALIYUN::VPC::SslVpnClientCert:
    to: alicloud_ssl_vpn_client_cert
    derived: true
    properties:
      Name: name
      SslVpnServerId: ssl_vpn_server_id
    attributes:
      SslVpnClientCertId: id
      Ref: id
  ALIYUN::VPC::SslVpnServer:
    to: alicloud_ssl_vpn_server
    derived: true
    properties:
      Cipher: cipher
      ClientIpPool: client_ip_pool
      Compress: compress
      LocalSubnet: local_subnet
      Name: name
      Port: port
      Proto: protocol
      VpnGatewayId: vpn_gateway_id
      EnableMultiFactorAuth:
        closes: it may restrict access, and no argument matches it
    attributes:
      SslVpnServerId: id
      Ref: id
  ALIYUN::VPC::TrafficMirrorFilter:
    to: alicloud_vpc_traffic_mirror_filter
    derived: true
    properties:
      EgressRules:
        to: egress_rules
        properties:
          DestinationPortRange: destination_port_range
          Action: action
          SourcePortRange: source_port_range
          Priority: priority
          SourceCidrBlock: source_cidr_block
          DestinationCidrBlock: destination_cidr_block
          Protocol: protocol
      IngressRules:
        to: ingress_rules
        properties:
          DestinationPortRange: destination_port_range
          Action: action
          SourcePortRange: source_port_range
          Priority: priority
          SourceCidrBlock: source_cidr_block
          DestinationCidrBlock: destination_cidr_block
          Protocol: protocol
      TrafficMirrorFilterDescription: traffic_mirror_filter_description
      TrafficMirrorFilterName: traffic_mirror_filter_name
    attributes:
      TrafficMirrorFilterDescription: traffic_mirror_filter_description
      TrafficMirrorFilterName: traffic_mirror_filter_name
      TrafficMirrorFilterId: id
      Ref: id
  ALIYUN::VPC::TrafficMirrorSession:
    to: alicloud_vpc_traffic_mirror_session
    derived: true
    properties:
      Enabled: enabled
      PacketLength: packet_length
      Priority: priority
      ResourceGroupId: resource_group_id
      TrafficMirrorFilterId: traffic_mirror_filter_id
      TrafficMirrorSessionDescription: traffic_mirror_session_description
      TrafficMirrorSessionName: traffic_mirror_session_name
      TrafficMirrorSourceIds: traffic_mirror_source_ids
      TrafficMirrorTargetId: traffic_mirror_target_id
      TrafficMirrorTargetType: traffic_mirror_target_type
      VirtualNetworkId: virtual_network_id
    attributes:
      TrafficMirrorSessionId: id
      Ref: id
  ALIYUN::VPC::TrafficQos:
    to: alicloud_express_connect_traffic_qos
    derived: true
    properties:
      QosDescription: qos_description
      QosName: qos_name
      ResourceGroupId: resource_group_id
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
    attributes:
      QosDescription: qos_description
      QosName: qos_name
      ResourceGroupId: resource_group_id
      QosId: id
      Ref: id
  ALIYUN::VPC::TrafficQosQueue:
    to: alicloud_express_connect_traffic_qos_queue
    derived: true
    properties:
      BandwidthPercent: bandwidth_percent
      QosId: qos_id
      QueueDescription: queue_description
      QueueName: queue_name
      QueueType: queue_type
    attributes:
      BandwidthPercent: bandwidth_percent
      QosId: qos_id
      QueueDescription: queue_description
      QueueId: queue_id
      QueueName: queue_name
      QueueType: queue_type
  ALIYUN::VPC::TrafficQosRule:
    to: alicloud_express_connect_traffic_qos_rule
    derived: true
    properties:
      DstCidr: dst_cidr
      DstIpv6Cidr: dst_ipv6_cidr
      DstPortRange: dst_port_range
      MatchDscp: match_dscp
      Priority: priority
      Protocol: protocol
      QosId: qos_id
      QueueId: queue_id
      RemarkingDscp: remarking_dscp
      RuleDescription: rule_description
      RuleName: rule_name
      SrcCidr: src_cidr
      SrcIpv6Cidr: src_ipv6_cidr
      SrcPortRange: src_port_range
    attributes:
      DstCidr: dst_cidr
      DstIpv6Cidr: dst_ipv6_cidr
      DstPortRange: dst_port_range
      MatchDscp: match_dscp
      Priority: priority
      Protocol: protocol
      QosId: qos_id
      QueueId: queue_id
      RemarkingDscp: remarking_dscp
      RuleDescription: rule_description
      RuleId: rule_id
      RuleName: rule_name
      SrcCidr: src_cidr
      SrcIpv6Cidr: src_ipv6_cidr
      SrcPortRange: src_port_range
  ALIYUN::VPC::VSwitchCidrReservation:
    to: alicloud_vpc_vswitch_cidr_reservation
    derived: true
    properties:
      IpVersion: ip_version
      VSwitchCidrReservationCidr: cidr_reservation_cidr
      VSwitchCidrReservationDescription: cidr_reservation_description
      VSwitchCidrReservationMask: cidr_reservation_mask
      VSwitchCidrReservationName: vswitch_cidr_reservation_name
      VSwitchId: vswitch_id
    attributes:
      VSwitchCidrReservationId: vswitch_cidr_reservation_id
  ALIYUN::VPC::VirtualBorderRouter:
    to: alicloud_express_connect_virtual_border_router
    derived: true
    properties:
      Bandwidth: bandwidth
      CircuitCode: circuit_code
      Description: description
      LocalGatewayIp: local_gateway_ip
      Name: virtual_border_router_name
      PeerGatewayIp: peer_gateway_ip
      PeeringSubnetMask: peering_subnet_mask
      PhysicalConnectionId: physical_connection_id
      ResourceGroupId: resource_group_id
      VlanId: vlan_id
    attributes:
      Name: virtual_border_router_name
      RouteTableId: route_table_id
  ALIYUN::VPC::VpcGatewayEndpoint:
    to: alicloud_vpc_gateway_endpoint
    derived: true
    properties:
      EndpointDescription: gateway_endpoint_descrption
      EndpointName: gateway_endpoint_name
      PolicyDocument: policy_document
      ResourceGroupId: resource_group_id
      ServiceName: service_name
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
      VpcId: vpc_id
    attributes:
      EndpointId: id
      Ref: id
  ALIYUN::VPC::VpcPeerConnection:
    to: alicloud_vpc_peer_connection
    derived: true
    properties:
      AcceptingAliUid: accepting_ali_uid
      AcceptingRegionId: accepting_region_id
      AcceptingVpcId: accepting_vpc_id
      Bandwidth: bandwidth
      Description: description
      LinkType: link_type
      Name: peer_connection_name
      ResourceGroupId: resource_group_id
      VpcId: vpc_id
  ALIYUN::VPC::VpnAttachment:
    to: alicloud_vpn_gateway_vpn_attachment
    derived: true
    properties:
      CustomerGatewayId: customer_gateway_id
      EffectImmediately: effect_immediately
      EnableDpd: enable_dpd
      EnableNatTraversal: enable_nat_traversal
      EnableTunnelsBgp: enable_tunnels_bgp
      HealthCheckConfig.Policy: health_check_config.policy
      HealthCheckConfig.Enable: health_check_config.enable
      HealthCheckConfig.Dip: health_check_config.dip
      HealthCheckConfig.Retry: health_check_config.retry
      HealthCheckConfig.Sip: health_check_config.sip
      HealthCheckConfig.Interval: health_check_config.interval
      IkeConfig.IkeAuthAlg: ike_config.ike_auth_alg
      IkeConfig.LocalId: ike_config.local_id
      IkeConfig.IkeEncAlg: ike_config.ike_enc_alg
      IkeConfig.IkeVersion: ike_config.ike_version
      IkeConfig.IkeMode: ike_config.ike_mode
      IkeConfig.IkeLifetime: ike_config.ike_lifetime
      IkeConfig.Psk: ike_config.psk
      IkeConfig.RemoteId: ike_config.remote_id
      IkeConfig.IkePfs: ike_config.ike_pfs
      IpsecConfig.IpsecPfs: ipsec_config.ipsec_pfs
      IpsecConfig.IpsecEncAlg: ipsec_config.ipsec_enc_alg
      IpsecConfig.IpsecAuthAlg: ipsec_config.ipsec_auth_alg
      IpsecConfig.IpsecLifetime: ipsec_config.ipsec_lifetime
      LocalSubnet: local_subnet
      Name: vpn_attachment_name
      NetworkType: network_type
      RemoteSubnet: remote_subnet
      ResourceGroupId: resource_group_id
      TunnelBandwidth: tunnel_bandwidth
      TunnelOptionsSpecification:
        to: tunnel_options_specification
        properties:
          TunnelIkeConfig.IkeAuthAlg: tunnel_ike_config.ike_auth_alg
          TunnelIkeConfig.LocalId: tunnel_ike_config.local_id
          TunnelIkeConfig.IkeEncAlg: tunnel_ike_config.ike_enc_alg
          TunnelIkeConfig.IkeVersion: tunnel_ike_config.ike_version
          TunnelIkeConfig.IkeMode: tunnel_ike_config.ike_mode
          TunnelIkeConfig.IkeLifetime: tunnel_ike_config.ike_lifetime
          TunnelIkeConfig.Psk: tunnel_ike_config.psk
          TunnelIkeConfig.RemoteId: tunnel_ike_config.remote_id
          TunnelIkeConfig.IkePfs: tunnel_ike_config.ike_pfs
          CustomerGatewayId: customer_gateway_id
          TunnelBgpConfig.LocalAsn: tunnel_bgp_config.local_asn
          TunnelBgpConfig.TunnelCidr: tunnel_bgp_config.tunnel_cidr
          TunnelBgpConfig.LocalBgpIp: tunnel_bgp_config.local_bgp_ip
          TunnelIndex: tunnel_index
          EnableNatTraversal: enable_nat_traversal
          TunnelIpsecConfig.IpsecPfs: tunnel_ipsec_config.ipsec_pfs
          TunnelIpsecConfig.IpsecEncAlg: tunnel_ipsec_config.ipsec_enc_alg
          TunnelIpsecConfig.IpsecAuthAlg: tunnel_ipsec_config.ipsec_auth_alg
          TunnelIpsecConfig.IpsecLifetime: tunnel_ipsec_config.ipsec_lifetime
          EnableDpd: enable_dpd
      RemoteCaCert:
        closes: it may restrict access, and no argument matches it
    attributes:
      VpnAttachmentId: id
      Ref: id
  ALIYUN::VPC::VpnPbrRouteEntry:
    to: alicloud_vpn_pbr_route_entry
    derived: true
    properties:
      NextHop: next_hop
      PublishVpc: publish_vpc
      RouteDest: route_dest
      RouteSource: route_source
      VpnGatewayId: vpn_gateway_id
      Weight: weight
    attributes:
      NextHop: next_hop
      RouteDest: route_dest
      RouteSource: route_source
      VpnGatewayId: vpn_gateway_id
  ALIYUN::VPC::VpnRouteEntry:
    to: alicloud_vpn_route_entry
    derived: true
    properties:
      NextHop: next_hop
      PublishVpc: publish_vpc
      RouteDest: route_dest
      VpnGatewayId: vpn_gateway_id
      Weight: weight
    attributes:
      NextHop: next_hop
      RouteDest: route_dest
      VpnGatewayId: vpn_gateway_id
  DATASOURCE::VPC::BgpPeer:
    to: data.alicloud_vpc_bgp_peers
    derived: true
    properties:
      BgpPeerId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      AuthKey: peers.0.auth_key
      BfdMultiHop: peers.0.bfd_multi_hop
      BgpGroupId: peers.0.bgp_group_id
      BgpPeerId: peers.0.id
      BgpStatus: peers.0.bgp_status
      Description: peers.0.description
      EnableBfd: peers.0.enable_bfd
      Hold: peers.0.hold
      IpVersion: peers.0.ip_version
      IsFake: peers.0.is_fake
      Keepalive: peers.0.keepalive
      LocalAsn: peers.0.local_asn
      Name: peers.0.bgp_peer_name
      PeerAsn: peers.0.peer_asn
      PeerIpAddress: peers.0.peer_ip_address
      RouteLimit: peers.0.route_limit
      RouterId: peers.0.router_id
      Status: peers.0.status
  DATASOURCE::VPC::BgpPeers:
    to: data.alicloud_vpc_bgp_peers
    derived: true
    properties:
      BgpGroupId: bgp_group_id
      RouterId: router_id
      BgpPeerId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      BgpPeerIds: ids
      Ref: ids
  DATASOURCE::VPC::CommonBandwidthPackage:
    to: data.alicloud_common_bandwidth_packages
    derived: true
    properties:
      CommonBandwidthPackageId: ids
      CommonBandwidthPackageName:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      Bandwidth: packages.0.bandwidth
      BusinessStatus: packages.0.business_status
      DeletionProtection: packages.0.deletion_protection
      Description: packages.0.description
      ExpiredTime: packages.0.expired_time
      HasReservationData: packages.0.has_reservation_data
      InternetChargeType: packages.0.internet_charge_type
      Isp: packages.0.isp
      Ratio: packages.0.ratio
      ReservationActiveTime: packages.0.reservation_active_time
      ReservationBandwidth: packages.0.reservation_bandwidth
      ReservationOrderType: packages.0.reservation_order_type
      ResourceGroupId: packages.0.resource_group_id
      ServiceManaged: packages.0.service_managed
      Status: packages.0.status
      CommonBandwidthPackageId: packages.0.id
  DATASOURCE::VPC::CustomerGateway:
    to: data.alicloud_vpn_customer_gateways
    derived: true
    properties:
      CustomerGatewayId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      Asn: gateways.0.asn
      CreateTime: gateways.0.create_time
      CustomerGatewayName: gateways.0.name
      Description: gateways.0.description
      IpAddress: gateways.0.ip_address
      CustomerGatewayId: gateways.0.id
  DATASOURCE::VPC::CustomerGateways:
    to: data.alicloud_vpn_customer_gateways
    derived: true
    properties:
      CustomerGatewayId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      CustomerGatewayIds: ids
      Ref: ids
  DATASOURCE::VPC::FlowLog:
    to: data.alicloud_vpc_flow_logs
    derived: true
    properties:
      FlowLogId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      Description: logs.0.description
      FlowLogId: logs.0.id
      FlowLogName: logs.0.flow_log_name
      LogStoreName: logs.0.log_store_name
      ProjectName: logs.0.project_name
      ResourceId: logs.0.resource_id
      ResourceType: logs.0.resource_type
      TrafficType: logs.0.traffic_type
  DATASOURCE::VPC::FlowLogs:
    to: data.alicloud_vpc_flow_logs
    derived: true
    properties:
      Description: description
      FlowLogName: flow_log_name
      LogStoreName: log_store_name
      ProjectName: project_name
      ResourceId: resource_id
      ResourceType: resource_type
      TrafficType: traffic_type
      FlowLogId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      FlowLogIds: ids
      Ref: ids
  DATASOURCE::VPC::HaVip:
    to: data.alicloud_havips
    derived: true
    properties:
      HaVipId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      AssociatedEipAddresses: havips.0.associated_eip_addresses
      AssociatedInstances: havips.0.associated_instances
      Description: havips.0.description
      HaVipId: havips.0.id
      HaVipName: havips.0.havip_name
      IpAddress: havips.0.ip_address
      MasterInstanceId: havips.0.master_instance_id
      VSwitchId: havips.0.vswitch_id
      VpcId: havips.0.vpc_id
  DATASOURCE::VPC::HaVips:
    to: data.alicloud_havips
    derived: true
    properties:
      HaVipId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      HaVipIds: ids
      Ref: ids
  DATASOURCE::VPC::Ipv4Gateway:
    to: data.alicloud_vpc_ipv4_gateways
    derived: true
    properties:
      Ipv4GatewayId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      CreateTime: gateways.0.create_time
      Enabled: gateways.0.enabled
      Ipv4GatewayDescription: gateways.0.ipv4_gateway_description
      Ipv4GatewayId: gateways.0.id
      Ipv4GatewayName: gateways.0.ipv4_gateway_name
      Ipv4GatewayRouteTableId: gateways.0.ipv4_gateway_route_table_id
      VpcId: gateways.0.vpc_id
  DATASOURCE::VPC::Ipv4Gateways:
    to: data.alicloud_vpc_ipv4_gateways
    derived: true
    properties:
      Ipv4GatewayName: ipv4_gateway_name
      VpcId: vpc_id
      Ipv4GatewayId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      Ipv4GatewayIds: ids
      Ref: ids
  DATASOURCE::VPC::NatGateway:
    to: data.alicloud_nat_gateways
    derived: true
    properties:
      NatGatewayId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      BusinessStatus: gateways.0.business_status
      DeletionProtection: gateways.0.deletion_protection
      Description: gateways.0.description
      ExpiredTime: gateways.0.expired_time
      ForwardTableIds: gateways.0.forward_table_ids
      InternetChargeType: gateways.0.internet_charge_type
      IpLists: gateways.0.ip_lists
      NatGatewayId: gateways.0.id
      NatGatewayName: gateways.0.nat_gateway_name
      NatType: gateways.0.nat_type
      NetworkType: gateways.0.network_type
      SnatTableIds: gateways.0.snat_table_ids
      Spec: gateways.0.spec
      VpcId: gateways.0.vpc_id
  DATASOURCE::VPC::NetworkAcls:
    to: data.alicloud_network_acls
    derived: true
    properties:
      NetworkAclName: network_acl_name
      ResourceId: resource_id
      ResourceType: resource_type
      VpcId: vpc_id
      NetworkAclId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      NetworkAclIds: ids
      Ref: ids
  DATASOURCE::VPC::PrefixList:
    to: data.alicloud_vpc_prefix_lists
    derived: true
    properties:
      PrefixListId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      CreateTime: lists.0.create_time
      IpVersion: lists.0.ip_version
      MaxEntries: lists.0.max_entries
      PrefixListDescription: lists.0.prefix_list_description
      PrefixListId: lists.0.id
      PrefixListName: lists.0.prefix_list_name
      ShareType: lists.0.share_type
  DATASOURCE::VPC::PrefixLists:
    to: data.alicloud_vpc_prefix_lists
    derived: true
    properties:
      PrefixListName: prefix_list_name
      ResourceGroupId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      PrefixListIds: ids
      Ref: ids
  DATASOURCE::VPC::PublicIpAddressPool:
    to: data.alicloud_vpc_public_ip_address_pools
    derived: true
    properties:
      PublicIpAddressPoolId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      CreateTime: pools.0.create_time
      Description: pools.0.description
      IpAddressRemaining: pools.0.ip_address_remaining
      Isp: pools.0.isp
      PublicIpAddressPoolId: pools.0.id
      PublicIpAddressPoolName: pools.0.public_ip_address_pool_name
      TotalIpNum: pools.0.total_ip_num
      UsedIpNum: pools.0.used_ip_num
  DATASOURCE::VPC::PublicIpAddressPools:
    to: data.alicloud_vpc_public_ip_address_pools
    derived: true
    properties:
      Isp: isp
      PublicIpAddressPoolName: public_ip_address_pool_name
      ResourceGroupId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      PublicIpAddressPoolIds: ids
      Ref: ids
  DATASOURCE::VPC::RouteTable:
    to: data.alicloud_route_tables
    derived: true
    properties:
      RouteTableId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      Description: tables.0.description
      ResourceGroupId: tables.0.resource_group_id
      RouteTableId: tables.0.id
      RouteTableName: tables.0.route_table_name
      RouteTableType: tables.0.route_table_type
      RouterId: tables.0.router_id
      RouterType: tables.0.router_type
      VSwitchIds: tables.0.vswitch_ids
      VpcId: tables.0.vpc_id
  DATASOURCE::VPC::RouteTables:
    to: data.alicloud_route_tables
    derived: true
    properties:
      ResourceGroupId: resource_group_id
      RouteTableName: route_table_name
      RouterId: router_id
      RouterType: router_type
      VpcId: vpc_id
      RouteTableId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      RouteTableIds: ids
      Ref: ids
  DATASOURCE::VPC::TrafficMirrorFilter:
    to: data.alicloud_vpc_traffic_mirror_filters
    derived: true
    properties:
      TrafficMirrorFilterId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      TrafficMirrorFilterDescription: filters.0.traffic_mirror_filter_description
      TrafficMirrorFilterId: filters.0.id
      TrafficMirrorFilterName: filters.0.traffic_mirror_filter_name
  DATASOURCE::VPC::TrafficMirrorFilters:
    to: data.alicloud_vpc_traffic_mirror_filters
    derived: true
    properties:
      TrafficMirrorFilterName: traffic_mirror_filter_name
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      TrafficMirrorFilterIds: ids
      Ref: ids
  DATASOURCE::VPC::VSwitch:
    to: data.alicloud_vswitches
    derived: true
    properties:
      VSwitchId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      AvailableIpAddressCount: vswitches.0.available_ip_address_count
      CidrBlock: vswitches.0.cidr_block
      Description: vswitches.0.description
      Ipv6CidrBlock: vswitches.0.ipv6_cidr_block
      IsDefault: vswitches.0.is_default
      ResourceGroupId: vswitches.0.resource_group_id
      RouteTableId: vswitches.0.route_table_id
      VSwitchId: vswitches.0.id
      VSwitchName: vswitches.0.vswitch_name
      VpcId: vswitches.0.vpc_id
      ZoneId: vswitches.0.zone_id
  DATASOURCE::VPC::VSwitches:
    to: data.alicloud_vswitches
    derived: true
    properties:
      IsDefault: is_default
      ResourceGroupId: resource_group_id
      RouteTableId: route_table_id
      VSwitchName: vswitch_name
      VSwitchOwnerId: vswitch_owner_id
      VpcId: vpc_id
      VSwitchIds: ids
      DhcpOptionsSetId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      VSwitchIds: ids
      Ref: ids
  DATASOURCE::VPC::Vpc:
    to: data.alicloud_vpcs
    derived: true
    properties:
      VpcId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      CidrBlock: vpcs.0.cidr_block
      Description: vpcs.0.description
      DhcpOptionsSetId: vpcs.0.dhcp_options_set_id
      Ipv6CidrBlock: vpcs.0.ipv6_cidr_block
      IsDefault: vpcs.0.is_default
      ResourceGroupId: vpcs.0.resource_group_id
      RouterId: vpcs.0.router_id
      SecondaryCidrBlocks: vpcs.0.secondary_cidr_blocks
      UserCidrs: vpcs.0.user_cidrs
      VSwitchIds: vpcs.0.vswitch_ids
      VpcId: vpcs.0.id
      VpcName: vpcs.0.vpc_name
  DATASOURCE::VPC::Vpcs:
    to: data.alicloud_vpcs
    derived: true
    properties:
      DhcpOptionsSetId: dhcp_options_set_id
      IsDefault: is_default
      ResourceGroupId: resource_group_id
      VpcName: vpc_name
      VpcOwnerId: vpc_owner_id
      VpcIds: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      VpcIds: ids
      Ref: ids
