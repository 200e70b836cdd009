version: 1

tables:
  eip_payment_types:
    {PostPaid: PayAsYouGo, PayOnDemand: PayAsYouGo, Postpaid: PayAsYouGo, PostPay: PayAsYouGo, Postpay: PayAsYouGo,
     POSTPAY: PayAsYouGo, POST: PayAsYouGo, PrePaid: Subscription, Prepaid: Subscription, PrePay: Subscription,
     Prepay: Subscription, PREPAY: Subscription, PRE: Subscription}

rules:
  ALIYUN::ECS::VPC:
    to: alicloud_vpc
    properties:
      VpcName: vpc_name
      Description: description
      CidrBlock: cidr_block
      EnableIpv6: {to: enable_ipv6, same_default: true}
      Ipv6CidrBlock: {to: ipv6_cidr_block, note: &first_block "by a deprecated argument, as its successor adds a further block"}
      Ipv6Isp: {to: ipv6_isp, note: *first_block}
      UserCidr: {to: user_cidrs, as: split}
      ResourceGroupId: resource_group_id
      Tags: &tags {to: tags, as: {pairs: [Key, Value]}}
    parts:
      SecondaryCidrBlock: &secondary_block
        {to: alicloud_vpc_ipv4_cidr_block, role: secondary, parent: vpc_id, item: secondary_cidr_block}
      SecondaryCidrBlocks: *secondary_block
    attributes: {Ref: id, VpcId: id, VpcName: vpc_name, RouteTableId: route_table_id, VRouterId: router_id}

  ALIYUN::ECS::VSwitch:
    to: alicloud_vswitch
    code: ros-vswitch
    properties:
      VSwitchName: vswitch_name
      Description: description
      VpcId: vpc_id
      ZoneId: zone_id
      CidrBlock: cidr_block
      Ipv6CidrBlock: ipv6_cidr_block_mask
      VpcIpv6CidrBlock: vpc_ipv6_cidr_block
      ZoneType: {lost: the provider knows a zone only by its id}
      Tags: *tags
    attributes: {Ref: id, VSwitchId: id, VSwitchName: vswitch_name, CidrBlock: cidr_block, Ipv6CidrBlock: ipv6_cidr_block}

  ALIYUN::VPC::EIP:
    to: alicloud_eip_address
    code: ros-eip
    properties:
      Name: address_name
      Description: description
      Bandwidth: bandwidth
      InternetChargeType: internet_charge_type
      InstanceChargeType: {to: payment_type, values: eip_payment_types}
      Isp: isp
      Netmode: netmode
      Zone: zone
      IpAddress: ip_address
      InstanceId: allocation_id
      PublicIpAddressPoolId: public_ip_address_pool_id
      SecurityProtectionTypes: security_protection_types
      DeletionProtection: {to: deletion_protection, same_default: true}
      ResourceGroupId: resource_group_id
      Tags: *tags
    attributes: {Ref: id, AllocationId: id, EipAddress: ip_address, Isp: isp}
    lost_attributes: {OrderId: the provider does not keep the order}

  ALIYUN::VPC::EIPPro:
    to: alicloud_eip_address
    code: ros-eip
    properties:
      Name: address_name
      Description: description
      Bandwidth: bandwidth
      InternetChargeType: internet_charge_type
      InstanceChargeType: {to: payment_type, values: eip_payment_types}
      ISP: isp
      Netmode: netmode
      IpAddress: ip_address
      InstanceId: allocation_id
      PublicIpAddressPoolId: public_ip_address_pool_id
      SecurityProtectionTypes: security_protection_types
      DeletionProtection: {to: deletion_protection, same_default: true}
      ResourceGroupId: resource_group_id
      Tags: *tags
    attributes: {Ref: id, AllocationId: id, EipAddress: ip_address, ISP: isp}
    lost_attributes: {OrderId: the provider does not keep the order}

  ALIYUN::VPC::EIPAssociation:
    to: alicloud_eip_association
    code: ros-eip-association
    properties:
      AllocationId: allocation_id
      InstanceId: instance_id
      InstanceType: instance_type
      Mode: mode
      PrivateIpAddress: private_ip_address
    attributes: {Ref: allocation_id, AllocationId: allocation_id}

  # The former names of the two types above. No property list is published for them.
  ALIYUN::ECS::EIP:
    to: alicloud_eip_address
    properties:
      Bandwidth: bandwidth
      InternetChargeType: internet_charge_type
    set: {payment_type: PayAsYouGo}
    attributes: {Ref: id, AllocationId: id, EipAddress: ip_address}

  ALIYUN::ECS::EIPAssociation:
    to: alicloud_eip_association
    code: ros-eip-association
    properties:
      AllocationId: allocation_id
      InstanceId: instance_id
    attributes: {Ref: allocation_id}

  ALIYUN::VPC::NatGateway: &nat_gateway
    to: alicloud_nat_gateway
    code: ros-nat-gateway
    properties:
      NatGatewayName: nat_gateway_name
      Description: description
      VpcId: vpc_id
      VSwitchId: vswitch_id
      NatType: nat_type
      NetworkType: network_type
      AvailabilityMode: availability_mode
      EipBindMode: eip_bind_mode
      IcmpReplyEnabled: icmp_reply_enabled
      PrivateLinkEnabled: private_link_enabled
      AccessMode.ModeValue: access_mode.mode_value
      AccessMode.TunnelType: access_mode.tunnel_type
      InstanceChargeType: {to: payment_type, values: eip_payment_types}
      InternetChargeType: internet_charge_type
      DeletionProtection: {to: deletion_protection, same_default: true}
      DeletionForce: {to: force, same_default: true}
      Tags: *tags
      ZoneId: {inert: the vSwitch decides the zone}
      NatIp: {lost: the provider lets the service choose the gateway's address}
      Ipv4Prefix: {lost: the provider gives a gateway no prefix}
    attributes: {Ref: id, NatGatewayId: id, SNatTableId: snat_table_ids, ForwardTableId: forward_table_ids}

  # Its former name.
  ALIYUN::ECS::NatGateway: *nat_gateway

  ALIYUN::VPC::SnatEntry:
    to: alicloud_snat_entry
    code: ros-snat-entries
    properties:
      SnatEntryName: snat_entry_name
      SnatTableId: snat_table_id
      SnatIp: snat_ip
      SourceCIDR: source_cidr
      EipAffinity: eip_affinity
      NetworkInterfaceId: {lost: the provider translates only to the gateway's addresses}
    attributes: {SnatEntryIds: snat_entry_id}
    lost_attributes: {Ref: what ROS gives for several entries is not documented}

  ALIYUN::ECS::SNatEntry:
    to: alicloud_snat_entry
    properties:
      SnatEntryName: snat_entry_name
      SNatTableId: snat_table_id
      SNatIp: snat_ip
      SourceCIDR: source_cidr
      SourceVSwitchId: source_vswitch_id
    attributes: {Ref: snat_entry_id, SNatEntryId: snat_entry_id}

  ALIYUN::ECS::ForwardEntry: &forward_entry
    to: alicloud_forward_entry
    properties:
      ForwardEntryName: forward_entry_name
      ForwardTableId: forward_table_id
      IpProtocol: {to: ip_protocol, as: lower}
      ExternalIp: external_ip
      ExternalPort: external_port
      InternalIp: internal_ip
      InternalPort: internal_port
      PortBreak: port_break
    attributes: {Ref: forward_entry_id, ForwardEntryId: forward_entry_id}
  ALIYUN::VPC::ForwardEntry: *forward_entry

  ALIYUN::VPC::NatIp:
    to: alicloud_vpc_nat_ip
    properties:
      NatGatewayId: nat_gateway_id
      NatIp: nat_ip
      NatIpCidr: nat_ip_cidr
      NatIpName: nat_ip_name
      NatIpDescription: nat_ip_description
    attributes: {Ref: nat_ip_id, NatIpId: nat_ip_id, NatIp: nat_ip}

  ALIYUN::ECS::Route:
    to: alicloud_route_entry
    code: ros-route
    properties:
      RouteTableId: route_table_id
      DestinationCidrBlock: destination_cidrblock
      NextHopType: nexthop_type
      NextHopId: nexthop_id
      RouteId: {inert: the route table decides the router}
      NextHopList: {lost: the provider's routes have one next hop each}
    lost_attributes:
      Ref: &no_entry_id the provider knows a route by its table, destination and next hop, and gives no id of the service
      RouteEntryId: *no_entry_id

  ALIYUN::VPC::RouteTable:
    to: alicloud_route_table
    properties:
      RouteTableName: route_table_name
      Description: description
      VpcId: vpc_id
      AssociateType: associate_type
      Tags: *tags
    attributes: {Ref: id, RouteTableId: id, RouteTableName: route_table_name, VpcId: vpc_id}

  ALIYUN::VPC::RouteTableAssociation:
    to: alicloud_route_table_attachment
    properties: &table_and_vswitch {RouteTableId: route_table_id, VSwitchId: vswitch_id}
    attributes: *table_and_vswitch

  ALIYUN::VPC::CommonBandwidthPackage:
    to: alicloud_common_bandwidth_package
    properties:
      Name: bandwidth_package_name
      Description: description
      Bandwidth: bandwidth
      InternetChargeType: {to: internet_charge_type, assume: PayByBandwidth}
      Ratio: {to: ratio, same_default: true}
      ISP: isp
      Zone: zone
      DeletionProtection: {to: deletion_protection, same_default: true}
      ResourceGroupId: resource_group_id
      Tags: *tags
    attributes: {Ref: id, BandwidthPackageId: id}
    lost_attributes: {Arn: the provider gives no ARN}

  ALIYUN::VPC::CommonBandwidthPackageIp:
    to: alicloud_common_bandwidth_package_attachment
    code: ros-bandwidth-package-addresses
    code_sets: [instance_id]
    properties: {BandwidthPackageId: bandwidth_package_id}
    lost_attributes: {Ref: what ROS gives for several addresses is not documented}

  ALIYUN::VPC::AnycastEIP:
    to: alicloud_eipanycast_anycast_eip_address
    properties:
      Name: anycast_eip_address_name
      Description: description
      Bandwidth: bandwidth
      ServiceLocation: service_location
      InternetChargeType: internet_charge_type
      InstanceChargeType: {to: payment_type, values: alb_pay_types}
      ResourceGroupId: resource_group_id
    details: {from: data.alicloud_eipanycast_anycast_eip_addresses, attributes: {IpAddress: addresses.0.ip_address}}
    attributes: {Ref: id, AnycastId: id, Name: anycast_eip_address_name}
    lost_attributes: {OrderId: the provider does not keep the order}

  ALIYUN::VPC::AnycastEIPAssociation:
    to: alicloud_eipanycast_anycast_eip_address_attachment
    properties:
      <<: &anycast_binding
        AnycastId: anycast_id
        BindInstanceId: bind_instance_id
        BindInstanceType: bind_instance_type
        BindInstanceRegionId: bind_instance_region_id
      AssociationMode: association_mode
      PrivateIpAddress: private_ip_address
      PopLocations: {to: pop_locations, properties: {PopLocation: pop_location}}
    attributes: *anycast_binding

  ALIYUN::VPC::Ipv6Gateway:
    to: alicloud_vpc_ipv6_gateway
    properties:
      Name: ipv6_gateway_name
      Description: description
      VpcId: vpc_id
      Spec: {inert: IPv6 gateways no longer come in sizes}
      ResourceGroupId: resource_group_id
      Tags: *tags
    attributes: {Ref: id, Ipv6GatewayId: id}

  ALIYUN::VPC::Ipv6InternetBandwidth:
    to: alicloud_vpc_ipv6_internet_bandwidth
    properties:
      Ipv6GatewayId: ipv6_gateway_id
      Ipv6AddressId: ipv6_address_id
      Bandwidth: bandwidth
      InternetChargeType: internet_charge_type
    attributes: {Ref: id, InternetBandwidthId: id}

  ALIYUN::VPC::RouterInterface:
    to: alicloud_express_connect_router_interface
    code: ros-router-interface
    properties:
      Name: router_interface_name
      Description: description
      Role: role
      RouterId: router_id
      RouterType: router_type
      Spec: spec
      AccessPointId: access_point_id
      FastLinkMode: fast_link_mode
      HealthCheckSourceIp: health_check_source_ip
      HealthCheckTargetIp: health_check_target_ip
      OppositeRegionId: opposite_region_id
      OppositeRouterId: opposite_router_id
      OppositeRouterType: opposite_router_type
      OppositeAccessPointId: opposite_access_point_id
      OppositeInterfaceOwnerId: opposite_interface_owner_id
      OppositeInterfaceId: {lost: the provider never sends it; a connection of the two interfaces names the peer}
      InstanceChargeType: {to: payment_type, values: eip_payment_types}
      Period: period
      PricingCycle: pricing_cycle
      AutoRenew: auto_renew
      ResourceGroupId: resource_group_id
    attributes: {Ref: id, RouterInterfaceId: id}

  ALIYUN::VPC::PeeringRouterInterfaceBinding:
    to: alicloud_router_interface_connection
    code: ros-interface-binding
    warn: by a deprecated resource, as no other names the peer of an interface that exists
    properties:
      RouterInterfaceId: interface_id
      OppositeInterfaceId: opposite_interface_id
      OppositeInterfaceOwnerId: {lost: the provider then needs the kind of the peer's router too}
      OppositeRouterId: {inert: the provider finds it from the peer's interface}
    attributes: {Ref: interface_id, RouterInterfaceId: interface_id}

  ALIYUN::VPC::PeeringRouterInterfaceConnection:
    to: alicloud_router_interface_connection
    warn: by a deprecated resource, as no other connects interfaces that exist; the accepting side must already name its peer
    properties: &two_interfaces {RouterInterfaceId: interface_id, OppositeInterfaceId: opposite_interface_id}
    attributes: *two_interfaces

  ALIYUN::VPC::NetworkAcl:
    to: alicloud_network_acl
    properties:
      NetworkAclName: network_acl_name
      Description: description
      VpcId: vpc_id
      IngressAclEntries:
        to: ingress_acl_entries
        properties:
          <<: &acl_entry
            NetworkAclEntryName: network_acl_entry_name
            Description: description
            EntryType: entry_type
            Policy: policy
            Protocol: protocol
            Port: port
          SourceCidrIp: source_cidr_ip
      EgressAclEntries:
        to: egress_acl_entries
        properties:
          <<: *acl_entry
          DestinationCidrIp: destination_cidr_ip
    attributes: {Ref: id, NetworkAclId: id}

  ALIYUN::VPC::NetworkAclAssociation:
    to: alicloud_vpc_network_acl_attachment
    code: ros-network-acl-association
    code_sets: [resource_id]
    guards: [ALIYUN::ECS::VSwitch]
    set: {resource_type: VSwitch}
    properties: {NetworkAclId: network_acl_id}

  ALIYUN::VPC::VpcCidrBlockAssociation:
    to: alicloud_vpc_ipv4_cidr_block
    properties:
      VpcId: vpc_id
      SecondaryCidrBlock: secondary_cidr_block
      SecondaryCidrMask: secondary_cidr_mask
      IpamPoolId: ipv4_ipam_pool_id
      IpVersion: {lost: &only_ipv4 an IPv6 block takes an `alicloud_vpc_ipv6_cidr_block`, unless: IPV4}
      IPv6CidrBlock: {lost: *only_ipv4}
      Ipv6CidrMask: {lost: *only_ipv4}
      Ipv6Isp: {lost: *only_ipv4}
    attributes: {VpcId: vpc_id}

  ALIYUN::VPC::RouteTableWithGatewayAssociation:
    to: alicloud_vpc_gateway_route_table_attachment
    properties:
      RouteTableId: route_table_id
      GatewayId: ipv4_gateway_id
      GatewayType: {inert: an IPv4 gateway is the only kind}
    attributes: {RouteTableId: route_table_id, GatewayId: ipv4_gateway_id}

  ALIYUN::VPC::VpcGatewayEndpointAssociation:
    to: alicloud_vpc_gateway_endpoint_route_table_attachment
    properties: {EndpointId: gateway_endpoint_id}
    each: {RouteTableIds: route_table_id}
    attributes: {EndpointId: gateway_endpoint_id}

  ALIYUN::VPC::DhcpOptionsSet:
    to: alicloud_vpc_dhcp_options_set
    properties:
      DhcpOptionsSetDescription: dhcp_options_set_description
      DhcpOptionsSetName: dhcp_options_set_name
      DomainName: domain_name
      Ipv6LeaseTime: ipv6_lease_time
      LeaseTime: lease_time
      ResourceGroupId: resource_group_id
      DomainNameServers: {to: domain_name_servers, as: join}
    attributes: {Ref: id, DhcpOptionsSetId: id}

  ALIYUN::VPC::DhcpOptionsSetAttachment:
    to: alicloud_vpc_dhcp_options_set_attachment
    properties: &dhcp_options_set_attachment {DhcpOptionsSetId: dhcp_options_set_id, VpcId: vpc_id}
    attributes: *dhcp_options_set_attachment

  ALIYUN::VPC::FlowLog:
    to: alicloud_vpc_flow_log
    properties: &flow_log
      {Description: description, FlowLogName: flow_log_name, LogStoreName: log_store_name, ProjectName: project_name,
       ResourceId: resource_id, ResourceType: resource_type, TrafficType: traffic_type}
    attributes: {<<: *flow_log, Ref: flow_log_id, FlowLogId: flow_log_id}

  ALIYUN::VPC::HaVip:
    to: alicloud_vpc_ha_vip
    properties:
      Description: description
      IpAddress: ip_address
      Name: ha_vip_name
      ResourceGroupId: resource_group_id
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      VSwitchId: vswitch_id
    attributes: {Ref: ha_vip_id, HaVipId: ha_vip_id, IpAddress: ip_address}

  ALIYUN::VPC::HaVipAssociation:
    to: alicloud_havip_attachment
    properties: {HaVipId: ha_vip_id, InstanceId: instance_id, InstanceType: instance_type}

  ALIYUN::VPC::Ipv4Gateway:
    to: alicloud_vpc_ipv4_gateway
    properties: &ipv4_gateway {Ipv4GatewayDescription: ipv4_gateway_description, Ipv4GatewayName: ipv4_gateway_name, VpcId: vpc_id}
    attributes:
      {<<: *ipv4_gateway, Ref: ipv4_gateway_id, CreateTime: create_time, Ipv4GatewayId: ipv4_gateway_id,
       Ipv4GatewayRouteTableId: ipv4_gateway_route_table_id}

  ALIYUN::VPC::Ipv6EgressRule:
    to: alicloud_vpc_ipv6_egress_rule
    guards: [ALIYUN::VPC::Ipv6Gateway]
    properties:
      <<: &ipv6_egress_rule
        {Description: description, InstanceId: instance_id, InstanceType: instance_type,
         Ipv6EgressRuleName: ipv6_egress_rule_name}
      Ipv6GatewayId: ipv6_gateway_id
    attributes: {<<: *ipv6_egress_rule, Ipv6EgressRuleId: ipv6_egress_rule_id}

  ALIYUN::VPC::NatIpCidr:
    to: alicloud_vpc_nat_ip_cidr
    properties:
      NatGatewayId: nat_gateway_id
      NatIpCidr: nat_ip_cidr
      NatIpCidrDescription: nat_ip_cidr_description
      NatIpCidrName: nat_ip_cidr_name
    lost_attributes:
      Ref: the provider knows a block by its gateway and range
      NatIpCidrId: the provider knows a block by its gateway and range

  ALIYUN::VPC::PrefixList:
    to: alicloud_vpc_prefix_list
    properties:
      <<: &prefix_list
        {MaxEntries: max_entries, PrefixListDescription: prefix_list_description, PrefixListName: prefix_list_name,
         ResourceGroupId: resource_group_id}
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      Entries: {to: entrys, properties: {Cidr: cidr, Description: description}}
      IpVersion: {to: ip_version, as: upper}
    attributes:
      {<<: *prefix_list, Ref: prefix_list_id, CreateTime: create_time, PrefixListId: prefix_list_id,
       ShareType: share_type}

  ALIYUN::VPC::PublicIpAddressPool:
    to: alicloud_vpc_public_ip_address_pool
    properties:
      BizType: biz_type
      Description: description
      Name: public_ip_address_pool_name
      ResourceGroupId: resource_group_id
      SecurityProtectionTypes: security_protection_types
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      Isp: isp
      Zones: {lost: the provider cannot choose the zones of a pool}
    attributes: {Ref: public_ip_address_pool_id, PublicIpAddressPoolId: public_ip_address_pool_id}

  ALIYUN::VPC::RouteTableAttachment:
    to: alicloud_route_table_attachment
    properties: &route_table_attachment {RouteTableId: route_table_id, VSwitchId: vswitch_id}
    attributes: *route_table_attachment

  ALIYUN::VPC::TrafficMirrorFilter:
    to: alicloud_vpc_traffic_mirror_filter
    code: ros-mirror-filter
    properties:
      EgressRules:
        to: egress_rules
        properties:
          {DestinationPortRange: destination_port_range, Action: action, SourcePortRange: source_port_range,
           Priority: priority, SourceCidrBlock: source_cidr_block, DestinationCidrBlock: destination_cidr_block,
           Protocol: protocol}
      IngressRules:
        to: ingress_rules
        properties:
          {DestinationPortRange: destination_port_range, Action: action, SourcePortRange: source_port_range,
           Priority: priority, SourceCidrBlock: source_cidr_block, DestinationCidrBlock: destination_cidr_block,
           Protocol: protocol}
      TrafficMirrorFilterDescription: traffic_mirror_filter_description
      TrafficMirrorFilterName: traffic_mirror_filter_name
    attributes:
      {Ref: id, TrafficMirrorFilterDescription: traffic_mirror_filter_description,
       TrafficMirrorFilterName: traffic_mirror_filter_name, TrafficMirrorFilterId: id}

  ALIYUN::VPC::TrafficMirrorSession:
    to: alicloud_vpc_traffic_mirror_session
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
      Tag: {to: tags, as: {pairs: [Key, Value]}}
    attributes: {Ref: id, TrafficMirrorSessionId: id}

  ALIYUN::VPC::VSwitchCidrReservation:
    to: alicloud_vpc_vswitch_cidr_reservation
    properties:
      IpVersion: ip_version
      VSwitchCidrReservationCidr: cidr_reservation_cidr
      VSwitchCidrReservationDescription: cidr_reservation_description
      VSwitchCidrReservationMask: cidr_reservation_mask
      VSwitchCidrReservationName: vswitch_cidr_reservation_name
      VSwitchId: vswitch_id
      VSwitchCidrReservationType: {inert: a prefix is the only kind}
      Tags: {lost: the provider cannot tag a reservation}
    attributes: {Ref: vswitch_cidr_reservation_id, VSwitchCidrReservationId: vswitch_cidr_reservation_id}

  ALIYUN::VPC::VpcGatewayEndpoint:
    to: alicloud_vpc_gateway_endpoint
    properties:
      EndpointDescription: gateway_endpoint_descrption
      EndpointName: gateway_endpoint_name
      PolicyDocument: policy_document
      ResourceGroupId: resource_group_id
      ServiceName: service_name
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      VpcId: vpc_id
    attributes: {Ref: id, EndpointId: id}

  ALIYUN::VPC::VpcPeerConnection:
    to: alicloud_vpc_peer_connection
    code: ros-vpc-peering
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
      DeletionForce: force_delete
    attributes: {Ref: id, InstanceId: id}

  ALIYUN::VPC::Ipam:
    to: alicloud_vpc_ipam_ipam
    properties:
      <<: &ipam
        {IpamDescription: ipam_description, IpamName: ipam_name, OperatingRegionList: operating_region_list,
         ResourceGroupId: resource_group_id}
      Tags: {to: tags, as: {pairs: [Key, Value]}}
    attributes:
      {<<: *ipam, Ref: id, CreateTime: create_time, PrivateDefaultScopeId: private_default_scope_id,
       PublicDefaultScopeId: public_default_scope_id, IpamId: id}

  ALIYUN::VPC::IpamPool:
    to: alicloud_vpc_ipam_ipam_pool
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
      Tags: {to: tags, as: {pairs: [Key, Value]}}
    attributes: {Ref: id, IpamPoolId: id}

  ALIYUN::VPC::IpamPoolAllocation:
    to: alicloud_vpc_ipam_ipam_pool_allocation
    properties:
      <<: &ipam_pool_allocation
        {Cidr: cidr, IpamPoolAllocationDescription: ipam_pool_allocation_description,
         IpamPoolAllocationName: ipam_pool_allocation_name, IpamPoolId: ipam_pool_id}
      CidrMask: cidr_mask
    attributes: {<<: *ipam_pool_allocation, Ref: id, CreateTime: create_time, IpamPoolAllocationId: id}

  ALIYUN::VPC::IpamResourceDiscovery:
    to: alicloud_vpc_ipam_ipam_resource_discovery
    properties:
      <<: &ipam_resource_discovery
        {IpamResourceDiscoveryDescription: ipam_resource_discovery_description,
         IpamResourceDiscoveryName: ipam_resource_discovery_name, OperatingRegionList: operating_region_list,
         ResourceGroupId: resource_group_id}
      Tags: {to: tags, as: {pairs: [Key, Value]}}
    attributes: {<<: *ipam_resource_discovery, Ref: id, CreateTime: create_time, IpamResourceDiscoveryId: id}

  ALIYUN::VPC::IpamScope:
    to: alicloud_vpc_ipam_ipam_scope
    properties:
      <<: &ipam_scope
        {IpamId: ipam_id, IpamScopeDescription: ipam_scope_description, IpamScopeName: ipam_scope_name,
         IpamScopeType: ipam_scope_type}
      Tags: {to: tags, as: {pairs: [Key, Value]}}
    set: {ipam_scope_type: private}
    attributes: {<<: *ipam_scope, Ref: id, CreateTime: create_time, IpamScopeId: id}
