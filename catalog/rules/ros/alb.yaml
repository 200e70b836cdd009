version: 1

tables:
  # The members of a server in a group of an ALB, and what the provider calls them.
  balancer_server:
    ServerId: server_id
    ServerType: server_type
    ServerIp: server_ip
    Port: port
    Weight: weight
    Description: description
  # The members of an address in the attribute `ZoneMappings`, and what the provider calls them.
  alb_zone_address:
    Address: address
    AllocationId: allocation_id
    EipType: eip_type
    IntranetAddress: intranet_address
    IntranetAddressHcStatus: intranet_address_hc_status
    Ipv4LocalAddresses: ipv4_local_addresses
    Ipv6Address: ipv6_address
    Ipv6AddressHcStatus: ipv6_address_hc_status
    Ipv6LocalAddresses: ipv6_local_addresses
  alb_ip_versions: {Ipv4: IPv4}
  alb_pay_types:
    {PostPay: PayAsYouGo, Postpay: PayAsYouGo, POSTPAY: PayAsYouGo, POST: PayAsYouGo, PostPaid: PayAsYouGo,
     Postpaid: PayAsYouGo, PayOnDemand: PayAsYouGo}

rules:
  ALIYUN::ALB::LoadBalancer:
    to: alicloud_alb_load_balancer
    code: ros-alb
    properties:
      LoadBalancerName: load_balancer_name
      LoadBalancerEdition: load_balancer_edition
      VpcId: vpc_id
      AddressType: address_type
      AddressAllocatedMode: address_allocated_mode
      AddressIpVersion: {to: address_ip_version, values: alb_ip_versions}
      Ipv6AddressType: ipv6_address_type
      BandwidthPackageId: bandwidth_package_id
      LoadBalancerBillingConfig.PayType: {to: load_balancer_billing_config.pay_type, values: alb_pay_types}
      DeletionProtectionEnabled: deletion_protection_enabled
      ModificationProtectionConfig.Status: modification_protection_config.status
      ModificationProtectionConfig.Reason: modification_protection_config.reason
      ZoneMappings:
        to: zone_mappings
        properties:
          ZoneId: zone_id
          VSwitchId: vswitch_id
          IntranetAddress: intranet_address
          AllocationId: allocation_id
          EipType: eip_type
          LoadBalancerAddresses: {lost: the provider takes a zone's address only from the members beside this one}
      ResourceGroupId: resource_group_id
      Tags: &tags {to: tags, as: {pairs: [Key, Value]}}
    attributes:
      {Ref: id, LoadBalancerId: id, DNSName: dns_name, AddressType: address_type, VpcId: vpc_id,
       LoadBalancerEdition: load_balancer_edition}
    approximate_attributes: {ZoneMappings: the zones may come in another order}
    lost_attributes: {Arn: the provider gives no ARN}

  ALIYUN::ALB::ServerGroup:
    to: alicloud_alb_server_group
    code: ros-alb-server-group
    properties:
      ServerGroupName: server_group_name
      ServerGroupType: server_group_type
      VpcId: vpc_id
      Protocol: {to: protocol, as: upper}
      Scheduler: scheduler
      ServiceName: service_name
      CrossZoneEnabled: cross_zone_enabled
      Ipv6Enabled: ipv6_enabled
      UpstreamKeepaliveEnabled: upstream_keepalive_enabled
      HealthCheckConfig.HealthCheckEnabled: health_check_config.health_check_enabled
      HealthCheckConfig.HealthCheckProtocol: {to: health_check_config.health_check_protocol, as: upper}
      HealthCheckConfig.HealthCheckConnectPort: health_check_config.health_check_connect_port
      HealthCheckConfig.HealthCheckHost: health_check_config.health_check_host
      HealthCheckConfig.HealthCheckPath: health_check_config.health_check_path
      HealthCheckConfig.HealthCheckMethod: health_check_config.health_check_method
      HealthCheckConfig.HealthCheckHttpVersion: health_check_config.health_check_http_version
      HealthCheckConfig.HealthCheckCodes: health_check_config.health_check_codes
      HealthCheckConfig.HealthCheckInterval: health_check_config.health_check_interval
      HealthCheckConfig.HealthCheckTimeout: health_check_config.health_check_timeout
      HealthCheckConfig.HealthyThreshold: health_check_config.healthy_threshold
      HealthCheckConfig.UnhealthyThreshold: health_check_config.unhealthy_threshold
      StickySessionConfig.StickySessionEnabled: sticky_session_config.sticky_session_enabled
      StickySessionConfig.StickySessionType: sticky_session_config.sticky_session_type
      StickySessionConfig.Cookie: sticky_session_config.cookie
      StickySessionConfig.CookieTimeout: sticky_session_config.cookie_timeout
      ConnectionDrainConfig.ConnectionDrainEnabled: connection_drain_config.connection_drain_enabled
      ConnectionDrainConfig.ConnectionDrainTimeout: connection_drain_config.connection_drain_timeout
      SlowStartConfig.SlowStartEnabled: slow_start_config.slow_start_enabled
      SlowStartConfig.SlowStartDuration: slow_start_config.slow_start_duration
      UchConfig.Type: uch_config.type
      UchConfig.Value: uch_config.value
      ResourceGroupId: resource_group_id
      Tags: *tags
    attributes: {Ref: id, ServerGroupId: id}
    lost_attributes: {Arn: the provider gives no ARN}

  # The servers become blocks of their group.
  ALIYUN::ALB::BackendServerAttachment:
    code: ros-setting
    lost_attributes: {Ref: "it becomes part of its server group, and has no id of its own"}

  ALIYUN::ALB::Listener:
    to: alicloud_alb_listener
    properties:
      LoadBalancerId: load_balancer_id
      ListenerDescription: listener_description
      ListenerProtocol: listener_protocol
      ListenerPort: listener_port
      ListenerStatus: status
      DefaultActions:
        to: default_actions
        properties:
          Type: type
          ForwardGroupConfig.ServerGroupTuples:
            to: forward_group_config.server_group_tuples
            properties: {ServerGroupId: server_group_id}
      Certificates: {to: certificates, properties: {CertificateId: certificate_id}}
      CaCertificates: {to: ca_certificates, properties: {CertificateId: certificate_id}}
      CaEnabled: ca_enabled
      SecurityPolicyId: security_policy_id
      GzipEnabled: gzip_enabled
      Http2Enabled: http2_enabled
      IdleTimeout: idle_timeout
      RequestTimeout: request_timeout
      QuicConfig.QuicListenerId: quic_config.quic_listener_id
      QuicConfig.QuicUpgradeEnabled: quic_config.quic_upgrade_enabled
      LogConfig.AccessLogRecordCustomizedHeadersEnabled: access_log_record_customized_headers_enabled
      LogConfig.AccessLogTracingConfig.TracingEnabled: access_log_tracing_config.tracing_enabled
      LogConfig.AccessLogTracingConfig.TracingSample: access_log_tracing_config.tracing_sample
      LogConfig.AccessLogTracingConfig.TracingType: access_log_tracing_config.tracing_type
      XForwardedForConfig.XForwardedForEnabled:
        x_forwarded_for_config.x_forwarded_for_enabled
      XForwardedForConfig.XForwardedForProcessingMode:
        x_forwarded_for_config.x_forwarded_for_processing_mode
      XForwardedForConfig.XForwardedForHostEnabled:
        x_forwarded_for_config.x_forwarded_for_host_enabled
      XForwardedForConfig.XForwardedForProtoEnabled:
        x_forwarded_for_config.x_forwarded_for_proto_enabled
      XForwardedForConfig.XForwardedForSLBIdEnabled:
        x_forwarded_for_config.x_forwarded_for_slb_id_enabled
      XForwardedForConfig.XForwardedForSLBPortEnabled:
        x_forwarded_for_config.x_forwarded_for_slb_port_enabled
      XForwardedForConfig.XForwardedForClientSrcPortEnabled:
        x_forwarded_for_config.x_forwarded_for_client_src_port_enabled
      XForwardedForConfig.XForwardedForClientSourceIpsEnabled:
        x_forwarded_for_config.x_forwarded_for_client_source_ips_enabled
      XForwardedForConfig.XForwardedForClientSourceIpsTrusted:
        x_forwarded_for_config.x_forwarded_for_client_source_ips_trusted
      XForwardedForConfig.XForwardedForClientCertClientVerifyEnabled:
        x_forwarded_for_config.x_forwarded_for_client_cert_client_verify_enabled
      XForwardedForConfig.XForwardedForClientCertClientVerifyAlias:
        x_forwarded_for_config.x_forwarded_for_client_cert_client_verify_alias
      XForwardedForConfig.XForwardedForClientCertFingerprintEnabled:
        x_forwarded_for_config.x_forwarded_for_client_cert_finger_print_enabled
      XForwardedForConfig.XForwardedForClientCertFingerprintAlias:
        x_forwarded_for_config.x_forwarded_for_client_cert_finger_print_alias
      XForwardedForConfig.XForwardedForClientCertIssuerDNEnabled:
        x_forwarded_for_config.x_forwarded_for_client_cert_issuer_dn_enabled
      XForwardedForConfig.XForwardedForClientCertIssuerDNAlias:
        x_forwarded_for_config.x_forwarded_for_client_cert_issuer_dn_alias
      XForwardedForConfig.XForwardedForClientCertSubjectDNEnabled:
        x_forwarded_for_config.x_forwarded_for_client_cert_subject_dn_enabled
      XForwardedForConfig.XForwardedForClientCertSubjectDNAlias:
        x_forwarded_for_config.x_forwarded_for_client_cert_subject_dn_alias
    attributes: {Ref: id, ListenerId: id, LoadBalancerId: load_balancer_id}

  ALIYUN::ALB::Rule:
    to: alicloud_alb_rule
    properties:
      RuleName: rule_name
      ListenerId: listener_id
      Priority: priority
      Direction: direction
      RuleConditions:
        to: rule_conditions
        properties:
          Type: type
          HostConfig: {to: host_config, properties: &values {Values: values}}
          PathConfig: {to: path_config, properties: *values}
          MethodConfig: {to: method_config, properties: *values}
          SourceIpConfig: {to: source_ip_config, properties: *values}
          ResponseStatusCodeConfig: {to: response_status_code_config, properties: *values}
          HeaderConfig: {to: header_config, properties: &header {Key: key, Values: values}}
          ResponseHeaderConfig: {to: response_header_config, properties: *header}
          CookieConfig: {to: cookie_config, properties: &pairs {Values: {to: values, properties: {Key: key, Value: value}}}}
          QueryStringConfig: {to: query_string_config, properties: *pairs}
      RuleActions:
        to: rule_actions
        properties:
          Type: type
          Order: order
          ForwardGroupConfig:
            to: forward_group_config
            properties:
              ServerGroupTuples: {to: server_group_tuples, properties: {ServerGroupId: server_group_id, Weight: weight}}
              ServerGroupStickySession: {to: server_group_sticky_session, properties: {Enabled: enabled, Timeout: timeout}}
          FixedResponseConfig:
            to: fixed_response_config
            properties: {HttpCode: http_code, ContentType: content_type, Content: content}
          RedirectConfig:
            to: redirect_config
            properties: {HttpCode: http_code, Protocol: protocol, Host: host, Port: port, Path: path, Query: query}
          RewriteConfig: {to: rewrite_config, properties: {Host: host, Path: path, Query: query}}
          InsertHeaderConfig: {to: insert_header_config, properties: {Key: key, Value: value, ValueType: value_type}}
          RemoveHeaderConfig: {to: remove_header_config, properties: {Key: key}}
          TrafficLimitConfig: {to: traffic_limit_config, properties: {QPS: qps, PerIpQps: per_ip_qps}}
          TrafficMirrorConfig:
            to: traffic_mirror_config
            properties:
              TargetType: target_type
              MirrorGroupConfig:
                to: mirror_group_config
                properties: {ServerGroupTuples: {to: server_group_tuples, properties: {ServerGroupId: server_group_id}}}
          CorsConfig:
            to: cors_config
            properties:
              {AllowOrigin: allow_origin, AllowMethods: allow_methods, AllowHeaders: allow_headers,
               ExposeHeaders: expose_headers, AllowCredentials: allow_credentials, MaxAge: max_age}
    attributes: {Ref: id, RuleId: id, ListenerId: listener_id}

  ALIYUN::ALB::AclAssociation:
    to: alicloud_alb_listener_acl_attachment
    properties: {ListenerId: listener_id, AclType: acl_type}
    each: {AclIds: acl_id}
    attributes: {ListenerId: listener_id}
    guards: [ALIYUN::ALB::Listener]

  ALIYUN::ALB::AdditionalCertificateAssociation:
    to: alicloud_alb_listener_additional_certificate_attachment
    properties: {ListenerId: listener_id}
    each: {Certificates: {properties: {CertificateId: certificate_id}}}
    attributes: {ListenerId: listener_id}

  ALIYUN::ALB::SecurityGroupAttachment:
    to: alicloud_alb_load_balancer_security_group_attachment
    properties: {LoadBalancerId: load_balancer_id}
    each: {SecurityGroupIds: security_group_id}
    guards: [ALIYUN::ALB::LoadBalancer]

  ALIYUN::ALB::Acl:
    to: alicloud_alb_acl
    properties: {AclName: acl_name, ResourceGroupId: resource_group_id}
    parts:
      AclEntries:
        to: alicloud_alb_acl_entry_attachment
        role: entry
        parent: acl_id
        properties: {Entry: entry, Description: description}
        awaited: true  # A list that has no entries yet admits everyone.
    attributes: {Ref: id, AclId: id}

  ALIYUN::ALB::HealthCheckTemplate:
    to: alicloud_alb_health_check_template
    properties:
      HealthCheckCodes: health_check_codes
      HealthCheckConnectPort: health_check_connect_port
      HealthCheckHost: health_check_host
      HealthCheckHttpVersion: health_check_http_version
      HealthCheckInterval: health_check_interval
      HealthCheckMethod: health_check_method
      HealthCheckPath: health_check_path
      HealthCheckProtocol: health_check_protocol
      HealthCheckTemplateName: health_check_template_name
      HealthCheckTimeout: health_check_timeout
      HealthyThreshold: healthy_threshold
      ResourceGroupId: resource_group_id
      UnhealthyThreshold: unhealthy_threshold
    attributes: {Ref: id, HealthCheckTemplateId: id}

  ALIYUN::ALB::SecurityPolicy:
    to: alicloud_alb_security_policy
    properties:
      Ciphers: ciphers
      ResourceGroupId: resource_group_id
      SecurityPolicyName: security_policy_name
      TLSVersions: tls_versions
    attributes: {Ref: id, SecurityPolicyId: id}
