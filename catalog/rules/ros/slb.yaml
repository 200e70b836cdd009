version: 1

tables:
  slb_switches: {"true": "on", "True": "on", "false": "off", "False": "off"}
  slb_flags: {"on": true, "off": false}

rules:
  ALIYUN::SLB::LoadBalancer:
    to: alicloud_slb_load_balancer
    code: ros-slb
    properties:
      LoadBalancerName: load_balancer_name
      LoadBalancerSpec: load_balancer_spec
      AddressType: address_type
      AddressIPVersion: address_ip_version
      VSwitchId: vswitch_id
      VpcId: {inert: the vSwitch decides the VPC}
      MasterZoneId: master_zone_id
      SlaveZoneId: slave_zone_id
      Bandwidth: bandwidth
      InternetChargeType: {to: internet_charge_type, values: internet_charge_types, same_default: true}
      InstanceChargeType: instance_charge_type
      PayType: {to: payment_type, values: eip_payment_types}
      DeletionProtection: {to: delete_protection, values: slb_switches, same_default: true}
      ModificationProtectionStatus: modification_protection_status
      ModificationProtectionReason: modification_protection_reason
      ResourceGroupId: resource_group_id
      Tags: &tags {to: tags, as: {pairs: [Key, Value]}}
    attributes:
      {Ref: id, LoadBalancerId: id, LoadBalancerName: load_balancer_name, LoadBalancerSpec: load_balancer_spec,
       IpAddress: address, AddressType: address_type, AddressIPVersion: address_ip_version, Bandwidth: bandwidth,
       MasterZoneId: master_zone_id, SlaveZoneId: slave_zone_id, VSwitchId: vswitch_id, ResourceGroupId: resource_group_id}
    lost_attributes:
      OrderId: the provider does not keep the order
      PayType: the provider has other words for it, in `payment_type`
      VpcId: the provider gives only the vSwitch

  ALIYUN::SLB::LoadBalancerClone:
    none: the provider cannot copy a balancer with its listeners and servers

  ALIYUN::SLB::Listener:
    to: alicloud_slb_listener
    code: ros-slb-listener
    properties:
      LoadBalancerId: load_balancer_id
      Description: description
      Protocol: protocol
      ListenerPort: frontend_port
      BackendServerPort: backend_port
      Bandwidth: bandwidth
      Scheduler: scheduler
      VServerGroupId: server_group_id
      MasterSlaveServerGroupId: master_slave_server_group_id
      AclStatus: acl_status
      AclType: acl_type
      AclId: {to: acl_ids, as: split}
      AclIds: acl_ids
      ServerCertificateId: server_certificate_id
      CACertificateId: ca_certificate_id
      TLSCipherPolicy: tls_cipher_policy
      EnableHttp2: enable_http2
      Gzip: {to: gzip, values: slb_flags}
      IdleTimeout: idle_timeout
      RequestTimeout: request_timeout
      ProxyProtocolV2Enabled: proxy_protocol_v2_enabled
      HttpConfig.ListenerForward: {to: listener_forward, same_default: true}
      HttpConfig.ForwardPort: {to: forward_port, same_default: true}
      HealthCheck.Switch: health_check
      HealthCheck.HealthCheckType: health_check_type
      HealthCheck.HealthCheckMethod: {to: health_check_method, as: lower}
      HealthCheck.Domain: health_check_domain
      HealthCheck.URI: health_check_uri
      HealthCheck.Port: health_check_connect_port
      HealthCheck.HttpCode: health_check_http_code
      HealthCheck.Interval: health_check_interval
      HealthCheck.Timeout: health_check_timeout
      HealthCheck.HealthyThreshold: healthy_threshold
      HealthCheck.UnhealthyThreshold: unhealthy_threshold
      HealthCheck.Req: {lost: the provider cannot set what a UDP health check sends}
      HealthCheck.Exp: {lost: the provider cannot set what a UDP health check expects}
      ConnectionDrain: {lost: the provider's listeners do not drain connections}
      ConnectionDrainTimeout: {lost: the provider's listeners do not drain connections}
      FullNatEnabled: {lost: the provider has no such mode}
      PortRange: {lost: the provider's listeners have one port each}
      Tags: {lost: the provider does not tag listeners}
    attributes: {LoadBalancerId: load_balancer_id}
    lost_attributes:
      Ref: what ROS gives for a listener is not documented
      Arn: the provider gives no ARN
      ListenerPortsAndProtocol: a listener of the provider does not know the others of its balancer

  ALIYUN::SLB::BackendServerAttachment:
    to: alicloud_slb_backend_server
    code: ros-slb-backends
    properties:
      LoadBalancerId: load_balancer_id
      BackendServers:
        to: backend_servers
        properties:
          ServerId: server_id
          Weight: weight
          Type: type
          ServerIp: server_ip
          Description: {lost: the provider does not describe the servers of the default group}
    attributes: {Ref: load_balancer_id, LoadBalancerId: load_balancer_id}
    lost_attributes:
      BackendServers: the shape that ROS gives it is not documented; the provider has `backend_servers`

  ALIYUN::SLB::VServerGroup:
    to: alicloud_slb_server_group
    properties:
      LoadBalancerId: load_balancer_id
      VServerGroupName: name
      Tags: *tags
    parts:
      BackendServers:
        to: alicloud_slb_server_group_server_attachment
        role: server
        parent: server_group_id
        properties:
          {ServerId: server_id, Type: type, Port: port, Weight: {to: weight, same_default: true}, Description: description,
           ServerIp: {lost: the provider uses a server's primary address}}
    attributes: {Ref: id, VServerGroupId: id, LoadBalancerId: load_balancer_id}
    lost_attributes:
      Arn: the provider gives no ARN
      BackendServers: each server is a resource of its own in the result

  ALIYUN::SLB::MasterSlaveServerGroup:
    to: alicloud_slb_master_slave_server_group
    properties:
      LoadBalancerId: load_balancer_id
      MasterSlaveServerGroupName: {to: name, or_name: true}
      MasterSlaveBackendServers:
        to: servers
        properties: {ServerId: server_id, Port: port, Weight: weight, ServerType: server_type, Type: type}
    attributes: {Ref: id, MasterSlaveServerGroupId: id}

  ALIYUN::SLB::AccessControl:
    to: alicloud_slb_acl
    properties:
      AclName: name
      AddressIPVersion: ip_version
      ResourceGroupId: resource_group_id
      Tags: *tags
    parts:
      AclEntries: &acl_entries
        {to: alicloud_slb_acl_entry_attachment, role: entry, parent: acl_id, properties: {Entry: entry, Comment: comment}}
      AclEntrys: {<<: *acl_entries, properties: {entry: entry, comment: comment}}
    attributes: {Ref: id, AclId: id}

  ALIYUN::SLB::Rule:
    to: alicloud_slb_rule
    properties:
      LoadBalancerId: load_balancer_id
      ListenerPort: frontend_port
      ListenerProtocol: {inert: only one listener on a port can have rules}
    each:
      RuleList:
        properties:
          RuleName: name
          Domain: domain
          Url: url
          VServerGroupId: server_group_id
          AdvancedSettings.ListenerSync: listener_sync
          AdvancedSettings.Scheduler: scheduler
          AdvancedSettings.StickySession: sticky_session
          AdvancedSettings.StickySessionType: sticky_session_type
          AdvancedSettings.Cookie: cookie
          AdvancedSettings.CookieTimeout: cookie_timeout
          AdvancedSettings.HealthCheck: health_check
          AdvancedSettings.HealthCheckDomain: health_check_domain
          AdvancedSettings.HealthCheckURI: health_check_uri
          AdvancedSettings.HealthCheckConnectPort: health_check_connect_port
          AdvancedSettings.HealthCheckHttpCode: health_check_http_code
          AdvancedSettings.HealthCheckInterval: health_check_interval
          AdvancedSettings.HealthCheckTimeout: health_check_timeout
          AdvancedSettings.HealthyThreshold: healthy_threshold
          AdvancedSettings.UnhealthyThreshold: unhealthy_threshold
    lost_attributes: {Rules: each rule is a resource of its own in the result}

  ALIYUN::SLB::BackendServerToVServerGroupAddition:
    to: alicloud_slb_server_group_server_attachment
    properties: {VServerGroupId: server_group_id}
    each:
      BackendServers:
        properties:
          ServerId: server_id
          Type: type
          Port: port
          Weight: weight
          Description: description
          ServerIp: {lost: the provider uses a server's primary address}
    attributes: {VServerGroupId: server_group_id}

  ALIYUN::SLB::Certificate:
    to: alicloud_slb_server_certificate
    code: ros-slb-certificate
    properties:
      CertificateName: name
      Certificate: server_certificate
      PrivateKey: private_key
      AliCloudCertificateId: alicloud_certificate_id
      AliCloudCertificateName: alicloud_certificate_name
      AliCloudCertificateRegionId: alicloud_certificate_region_id
      ResourceGroupId: resource_group_id
      Tags: *tags
    attributes: {Ref: id, CertificateId: id}
    lost_attributes: {Arn: the provider gives no ARN, Fingerprint: the provider does not export it}

  ALIYUN::SLB::DomainExtension:
    to: alicloud_slb_domain_extension
    properties:
      {LoadBalancerId: load_balancer_id, ListenerPort: frontend_port, Domain: domain, ServerCertificateId: server_certificate_id}
    attributes: {Ref: id, DomainExtensionId: id, ListenerPort: frontend_port}

  ALIYUN::SLB::TLSPolicy:
    to: alicloud_slb_tls_cipher_policy
    properties: {TLSPolicyName: tls_cipher_policy_name, TlsVersions: tls_versions, Ciphers: ciphers}
    attributes: {InstanceId: id, TLSPolicyName: tls_cipher_policy_name, TlsVersions: tls_versions, Ciphers: ciphers}
    lost_attributes: {CreateTime: the provider does not export it}

  ALIYUN::SLB::CaCertificate:
    to: alicloud_slb_ca_certificate
    properties:
      CaCertificate: ca_certificate
      CaCertificateName: ca_certificate_name
      ResourceGroupId: resource_group_id
      Tags: {to: tags, as: {pairs: [Key, Value]}}
    attributes:
      {Ref: id, CaCertificateName: ca_certificate_name, ResourceGroupId: resource_group_id, CaCertificateId: id}
