version: 1

rules:
  ALIYUN::VPC::VpnGateway:
    to: alicloud_vpn_gateway
    properties:
      Name: vpn_gateway_name
      Description: description
      VpcId: vpc_id
      VSwitchId: vswitch_id
      DisasterRecoveryVSwitchId: disaster_recovery_vswitch_id
      NetworkType: network_type
      VpnType: vpn_type
      Bandwidth: bandwidth
      EnableIpsec: enable_ipsec
      EnableSsl: enable_ssl
      SslConnections: ssl_connections
      InstanceChargeType: {to: payment_type, values: eip_payment_types}
      Period: period
      AutoPay: auto_pay
      ResourceGroupId: resource_group_id
      Tags: &tags {to: tags, as: {pairs: [Key, Value]}}
    attributes:
      {Ref: id, VpnGatewayId: id, InternetIp: internet_ip, DisasterRecoveryInternetIp: disaster_recovery_internet_ip,
       SslVpnInternetIp: ssl_vpn_internet_ip, SslMaxConnections: ssl_connections, VpcId: vpc_id, VSwitchId: vswitch_id,
       DisasterRecoveryVSwitchId: disaster_recovery_vswitch_id, VpnType: vpn_type}
    lost_attributes:
      Arn: the provider gives no ARN
      OrderId: the provider does not keep the order
      Spec: the provider gives only the number, as `bandwidth`

  ALIYUN::VPC::VpnConnection:
    to: alicloud_vpn_connection
    properties:
      Name: vpn_connection_name
      VpnGatewayId: vpn_gateway_id
      CustomerGatewayId: customer_gateway_id
      LocalSubnet: {to: local_subnet, as: split}
      RemoteSubnet: {to: remote_subnet, as: split}
      AutoConfigRoute: auto_config_route
      EffectImmediately: effect_immediately
      EnableDpd: enable_dpd
      EnableNatTraversal: enable_nat_traversal
      EnableTunnelsBgp: enable_tunnels_bgp
      BgpConfig:
        to: bgp_config
        properties:
          <<: &bgp {LocalAsn: {to: local_asn, default: 45104}, LocalBgpIp: local_bgp_ip, TunnelCidr: tunnel_cidr}
          EnableBgp: enable
      HealthCheckConfig:
        to: health_check_config
        properties:
          Enable: enable
          Sip: sip
          Dip: dip
          Interval: {to: interval, default: 3}
          Retry: {to: retry, default: 3}
          Policy: {lost: the provider cannot withdraw the routes of an unhealthy connection}
      IkeConfig:
        to: ike_config
        properties:
          <<: &ike
            {Psk: psk, IkeVersion: ike_version, IkeMode: ike_mode, IkeAuthAlg: ike_auth_alg, IkeEncAlg: ike_enc_alg,
             IkePfs: ike_pfs, IkeLifetime: ike_lifetime}
          LocalId: ike_local_id
          RemoteId: ike_remote_id
      IpsecConfig:
        to: ipsec_config
        properties: &ipsec
          {IpsecAuthAlg: ipsec_auth_alg, IpsecEncAlg: ipsec_enc_alg, IpsecPfs: ipsec_pfs, IpsecLifetime: ipsec_lifetime}
      TunnelOptionsSpecification:
        to: tunnel_options_specification
        properties:
          Role: role
          CustomerGatewayId: customer_gateway_id
          EnableDpd: enable_dpd
          EnableNatTraversal: enable_nat_traversal
          TunnelBgpConfig: {to: tunnel_bgp_config, properties: *bgp}
          TunnelIkeConfig: {to: tunnel_ike_config, properties: {<<: *ike, LocalId: local_id, RemoteId: remote_id}}
          TunnelIpsecConfig: {to: tunnel_ipsec_config, properties: *ipsec}
          RemoteCaCertificate: &certificate {lost: the provider authenticates a peer only by a shared key}
      RemoteCaCertificate: *certificate
    attributes: {Ref: id, VpnConnectionId: id, Status: status}
    lost_attributes: {PeerVpnConnectionConfig: the provider does not download the peer's configuration}

  ALIYUN::VPC::VcoRouteEntry:
    to: alicloud_vpn_gateway_vco_route
    properties:
      VpnConnectionId: vpn_connection_id
      RouteDest: route_dest
      NextHop: next_hop
      Weight: weight
      OverlayMode: overlay_mode
      Description: {lost: the provider does not describe such a route}
    attributes: {VpnConnectionId: vpn_connection_id}

  ALIYUN::VPC::BgpPeer:
    to: alicloud_vpc_bgp_peer
    properties:
      BgpGroupId: bgp_group_id
      PeerIpAddress: peer_ip_address
      IpVersion: {to: ip_version, as: upper}
      EnableBfd: enable_bfd
      BfdMultiHop: bfd_multi_hop
    attributes: {Ref: id, BgpPeerId: id}

  ALIYUN::VPC::BgpGroup:
    to: alicloud_vpc_bgp_group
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
    attributes: {Ref: id, Name: bgp_group_name, BgpGroupId: id}

  ALIYUN::VPC::BgpNetwork:
    to: alicloud_vpc_bgp_network
    properties: {DstCidrBlock: dst_cidr_block, RouterId: router_id, VpcId: vpc_id}
    attributes: {Ref: router_id, DstCidrBlock: dst_cidr_block, RouterId: router_id}

  ALIYUN::VPC::CustomerGateway:
    to: alicloud_vpn_customer_gateway
    properties:
      Description: description
      IpAddress: ip_address
      Name: customer_gateway_name
      Asn: asn
      ResourceGroupId: {lost: the provider's customer gateway has no resource group}
    attributes: {Ref: id, CustomerGatewayId: id}

  ALIYUN::VPC::IpsecServer:
    to: alicloud_vpn_ipsec_server
    code: ros-ipsec-server
    properties:
      ClientIpPool: client_ip_pool
      EffectImmediately: effect_immediately
      IpsecServerName: ipsec_server_name
      LocalSubnet: local_subnet
      Psk: psk
      PskEnabled: psk_enabled
      VpnGatewayId: vpn_gateway_id
      IkeConfig:
        to: ike_config
        properties:
          {IkeAuthAlg: ike_auth_alg, LocalId: local_id, IkeEncAlg: ike_enc_alg, IkeVersion: ike_version,
           IkeMode: ike_mode, IkeLifetime: ike_lifetime, RemoteId: remote_id, IkePfs: ike_pfs}
      IpsecConfig:
        to: ipsec_config
        properties:
          {IpsecPfs: ipsec_pfs, IpsecEncAlg: ipsec_enc_alg, IpsecAuthAlg: ipsec_auth_alg, IpsecLifetime: ipsec_lifetime}
    set: {psk_enabled: true}
    attributes: {Ref: id, IpsecServerName: ipsec_server_name, IpsecServerId: id}

  ALIYUN::VPC::SslVpnClientCert:
    to: alicloud_ssl_vpn_client_cert
    properties: {Name: name, SslVpnServerId: ssl_vpn_server_id}
    attributes: {Ref: id, SslVpnClientCertId: id}

  ALIYUN::VPC::SslVpnServer:
    to: alicloud_ssl_vpn_server
    properties:
      Cipher: cipher
      ClientIpPool: client_ip_pool
      Compress: compress
      LocalSubnet: local_subnet
      Name: name
      Port: port
      Proto: protocol
      VpnGatewayId: vpn_gateway_id
      EnableMultiFactorAuth: {closes: the provider cannot ask for a second factor, unless: false}
      IDaaSApplicationId: {inert: only a second factor uses it}
      IDaaSInstanceId: {inert: only a second factor uses it}
      IDaaSRegionId: {inert: only a second factor uses it}
    attributes: {Ref: id, SslVpnServerId: id}

  ALIYUN::VPC::TrafficQos:
    to: alicloud_express_connect_traffic_qos
    properties:
      <<: &traffic_qos {QosDescription: qos_description, QosName: qos_name, ResourceGroupId: resource_group_id}
      Tags: {to: tags, as: {pairs: [Key, Value]}}
    attributes: {<<: *traffic_qos, Ref: id, QosId: id}

  ALIYUN::VPC::TrafficQosQueue:
    to: alicloud_express_connect_traffic_qos_queue
    properties: &traffic_qos_queue
      {BandwidthPercent: bandwidth_percent, QosId: qos_id, QueueDescription: queue_description, QueueName: queue_name,
       QueueType: queue_type}
    attributes: {<<: *traffic_qos_queue, QueueId: queue_id}

  ALIYUN::VPC::TrafficQosRule:
    to: alicloud_express_connect_traffic_qos_rule
    code: ros-qos-rule
    properties: &traffic_qos_rule
      {DstCidr: dst_cidr, DstIpv6Cidr: dst_ipv6_cidr, DstPortRange: dst_port_range, MatchDscp: match_dscp,
       Priority: priority, Protocol: protocol, QosId: qos_id, QueueId: queue_id, RemarkingDscp: remarking_dscp,
       RuleDescription: rule_description, RuleName: rule_name, SrcCidr: src_cidr, SrcIpv6Cidr: src_ipv6_cidr,
       SrcPortRange: src_port_range}
    attributes: {<<: *traffic_qos_rule, RuleId: rule_id}

  ALIYUN::VPC::VirtualBorderRouter:
    to: alicloud_express_connect_virtual_border_router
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
    attributes: {Ref: id, Name: virtual_border_router_name, RouteTableId: route_table_id, VbrId: id}

  ALIYUN::VPC::VpnAttachment:
    to: alicloud_vpn_gateway_vpn_attachment
    # The provider sends 0 for a number that a block lacks.
    properties:
      CustomerGatewayId: customer_gateway_id
      EffectImmediately: effect_immediately
      EnableDpd: enable_dpd
      EnableNatTraversal: enable_nat_traversal
      EnableTunnelsBgp: enable_tunnels_bgp
      LocalSubnet: local_subnet
      Name: vpn_attachment_name
      NetworkType: network_type
      RemoteSubnet: remote_subnet
      ResourceGroupId: resource_group_id
      TunnelBandwidth: tunnel_bandwidth
      TunnelOptionsSpecification:
        to: tunnel_options_specification
        properties:
          CustomerGatewayId: customer_gateway_id
          TunnelIndex: tunnel_index
          EnableNatTraversal: enable_nat_traversal
          EnableDpd: enable_dpd
          TunnelIkeConfig:
            to: tunnel_ike_config
            properties:
              {IkeAuthAlg: ike_auth_alg, LocalId: local_id, IkeEncAlg: ike_enc_alg, IkeVersion: ike_version,
               IkeMode: ike_mode, IkeLifetime: ike_lifetime, Psk: psk, RemoteId: remote_id, IkePfs: ike_pfs}
          TunnelIpsecConfig:
            to: tunnel_ipsec_config
            properties:
              {IpsecPfs: ipsec_pfs, IpsecEncAlg: ipsec_enc_alg, IpsecAuthAlg: ipsec_auth_alg,
               IpsecLifetime: {to: ipsec_lifetime, default: 86400}}
          TunnelBgpConfig:
            to: tunnel_bgp_config
            properties: {LocalAsn: {to: local_asn, default: 45104}, TunnelCidr: tunnel_cidr, LocalBgpIp: local_bgp_ip}
      RemoteCaCert: {closes: the provider authenticates a peer only by a shared key}
      IkeConfig:
        to: ike_config
        properties:
          {IkeAuthAlg: ike_auth_alg, LocalId: local_id, IkeEncAlg: ike_enc_alg, IkeVersion: ike_version,
           IkeMode: ike_mode, IkeLifetime: ike_lifetime, Psk: psk, RemoteId: remote_id, IkePfs: ike_pfs}
      IpsecConfig:
        to: ipsec_config
        properties:
          {IpsecPfs: ipsec_pfs, IpsecEncAlg: ipsec_enc_alg, IpsecAuthAlg: ipsec_auth_alg, IpsecLifetime: ipsec_lifetime}
      HealthCheckConfig:
        to: health_check_config
        properties:
          {Policy: policy, Enable: enable, Dip: dip, Sip: sip, Retry: {to: retry, default: 3},
           Interval: {to: interval, default: 3}}
      AutoConfigRoute: {lost: the provider leaves automatic routes on, unless: true}
      BgpConfig:
        to: bgp_config
        properties:
          {EnableBgp: enable, LocalAsn: {to: local_asn, default: 45104}, LocalBgpIp: local_bgp_ip, TunnelCidr: tunnel_cidr}
    attributes: {Ref: id, VpnAttachmentId: id}

  ALIYUN::VPC::VpnPbrRouteEntry:
    to: alicloud_vpn_pbr_route_entry
    properties:
      <<: &vpn_pbr_route_entry {NextHop: next_hop, RouteDest: route_dest, RouteSource: route_source, VpnGatewayId: vpn_gateway_id}
      PublishVpc: publish_vpc
      Weight: weight
      Description: {lost: the provider does not describe such a route}
      OverlayMode: {inert: IPsec is the only kind of tunnel}
      Priority: {lost: the provider leaves the priority at 10, unless: 10}
    attributes: *vpn_pbr_route_entry

  ALIYUN::VPC::VpnRouteEntry:
    to: alicloud_vpn_route_entry
    properties:
      <<: &vpn_route_entry {NextHop: next_hop, RouteDest: route_dest, VpnGatewayId: vpn_gateway_id}
      PublishVpc: publish_vpc
      Weight: weight
      Description: {lost: the provider does not describe such a route}
      OverlayMode: {inert: IPsec is the only kind of tunnel}
    attributes: *vpn_route_entry
