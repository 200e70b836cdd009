# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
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
