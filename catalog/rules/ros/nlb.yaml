version: 1

tables:
  nlb_listener_states: {"true": Running, "True": Running, "false": Stopped, "False": Stopped}
  nlb_ip_versions: {ipv4: Ipv4, IPv4: Ipv4}

rules:
  ALIYUN::NLB::LoadBalancer:
    to: alicloud_nlb_load_balancer
    properties:
      LoadBalancerName: load_balancer_name
      LoadBalancerType: load_balancer_type
      VpcId: vpc_id
      AddressType: address_type
      AddressIpVersion: address_ip_version
      BandwidthPackageId: bandwidth_package_id
      CrossZoneEnabled: cross_zone_enabled
      LoadBalancerBillingConfig.PayType: {to: payment_type, values: eip_payment_types}
      DeletionProtectionConfig.Enabled: deletion_protection_config.enabled
      DeletionProtectionConfig.Reason: deletion_protection_config.reason
      ModificationProtectionConfig.Status: modification_protection_config.status
      ModificationProtectionConfig.Reason: modification_protection_config.reason
      ZoneMappings:
        to: zone_mappings
        properties: {ZoneId: zone_id, VSwitchId: vswitch_id, AllocationId: allocation_id, PrivateIPv4Address: private_ipv4_address}
      ResourceGroupId: resource_group_id
      Tags: &tags {to: tags, as: {pairs: [Key, Value]}}
    attributes:
      {Ref: id, LoadBalancerId: id, DNSName: dns_name, AddressType: address_type, AddressIpVersion: address_ip_version,
       LoadBalancerType: load_balancer_type, VpcId: vpc_id}

  ALIYUN::NLB::ServerGroup:
    to: alicloud_nlb_server_group
    properties:
      ServerGroupName: server_group_name
      ServerGroupType: server_group_type
      VpcId: vpc_id
      Protocol: protocol
      Scheduler: scheduler
      AddressIPVersion: {to: address_ip_version, values: nlb_ip_versions}
      AnyPortEnabled: any_port_enabled
      PreserveClientIpEnabled: preserve_client_ip_enabled
      ConnectionDrainEnabled: connection_drain_enabled
      ConnectionDrainTimeout: connection_drain_timeout
      HealthCheckConfig.HealthCheckEnabled: health_check.health_check_enabled
      HealthCheckConfig.HealthCheckType: {to: health_check.health_check_type, as: upper}
      HealthCheckConfig.HealthCheckConnectPort: health_check.health_check_connect_port
      HealthCheckConfig.HealthCheckConnectTimeout: health_check.health_check_connect_timeout
      HealthCheckConfig.HealthCheckInterval: health_check.health_check_interval
      HealthCheckConfig.HealthCheckDomain: health_check.health_check_domain
      HealthCheckConfig.HealthCheckUrl: health_check.health_check_url
      HealthCheckConfig.HealthCheckHttpCode: health_check.health_check_http_code
      HealthCheckConfig.HttpCheckMethod: {to: health_check.http_check_method, as: upper}
      HealthCheckConfig.HealthyThreshold: health_check.healthy_threshold
      HealthCheckConfig.UnhealthyThreshold: health_check.unhealthy_threshold
      ResourceGroupId: resource_group_id
      Tags: *tags
    parts:
      Servers:
        to: alicloud_nlb_server_group_server_attachment
        role: server
        parent: server_group_id
        properties:
          {ServerId: server_id, ServerType: server_type, ServerIp: server_ip, Port: port,
           Weight: {to: weight, same_default: true}, Description: description}
    attributes: {Ref: id, ServerGroupId: id}

  ALIYUN::NLB::Listener:
    to: alicloud_nlb_listener
    properties:
      LoadBalancerId: load_balancer_id
      ServerGroupId: server_group_id
      ListenerDescription: listener_description
      ListenerProtocol: listener_protocol
      ListenerPort: listener_port
      StartPort: start_port
      EndPort: end_port
      Enable: {to: status, values: nlb_listener_states}
      CertificateIds: certificate_ids
      CaCertificateIds: ca_certificate_ids
      CaEnabled: ca_enabled
      SecurityPolicyId: security_policy_id
      AlpnEnabled: alpn_enabled
      AlpnPolicy: alpn_policy
      Cps: cps
      Mss: mss
      IdleTimeout: idle_timeout
      SecSensorEnabled: sec_sensor_enabled
      ProxyProtocolEnabled: proxy_protocol_enabled
      ProxyProtocolV2Config.Ppv2VpcIdEnabled: proxy_protocol_config.proxy_protocol_config_vpc_id_enabled
      ProxyProtocolV2Config.Ppv2PrivateLinkEpIdEnabled: proxy_protocol_config.proxy_protocol_config_private_link_ep_id_enabled
      ProxyProtocolV2Config.Ppv2PrivateLinkEpsIdEnabled: proxy_protocol_config.proxy_protocol_config_private_link_eps_id_enabled
      Tags: *tags
    attributes: {Ref: id, ListenerId: id, ListenerPort: listener_port}

  ALIYUN::NLB::SecurityGroupAttachment:
    to: alicloud_nlb_load_balancer_security_group_attachment
    properties: {LoadBalancerId: load_balancer_id}
    each: {SecurityGroupIds: security_group_id}
    guards: [ALIYUN::NLB::LoadBalancer]

  ALIYUN::NLB::BackendServerAttachment:
    to: alicloud_nlb_server_group_server_attachment
    properties: {ServerGroupId: server_group_id}
    each:
      Servers:
        properties:
          {ServerId: server_id, ServerType: server_type, ServerIp: server_ip, Port: port, Weight: weight, Description: description}
    attributes: {ServerGroupId: server_group_id}

  ALIYUN::NLB::HdMonitorRegionConfig:
    to: alicloud_nlb_hd_monitor_region_config
    properties: &hd_monitor_region_config {LogProject: log_project, MetricStore: metric_store}
    attributes: *hd_monitor_region_config

  ALIYUN::NLB::SecurityPolicy:
    to: alicloud_nlb_security_policy
    properties:
      Ciphers: ciphers
      ResourceGroupId: resource_group_id
      SecurityPolicyName: security_policy_name
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      TlsVersions: tls_versions
    attributes: {Ref: id, SecurityPolicyId: id}
