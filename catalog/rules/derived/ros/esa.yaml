# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::ESA::ClientCaCertificate:
    to: alicloud_esa_client_ca_certificate
    derived: true
    properties:
      Certificate: certificate
      ClientCaCertName: client_ca_cert_name
      SiteId: site_id
    attributes:
      Certificate: certificate
      ClientCaCertId: client_ca_cert_id
      ClientCaCertName: client_ca_cert_name
      CreateTime: create_time
      SiteId: site_id
  ALIYUN::ESA::CompressionRule:
    to: alicloud_esa_compression_rule
    derived: true
    properties:
      Brotli: brotli
      Gzip: gzip
      Rule: rule
      RuleEnable: rule_enable
      RuleName: rule_name
      Sequence: sequence
      SiteId: site_id
      SiteVersion: site_version
      Zstd: zstd
    attributes:
      Brotli: brotli
      ConfigId: config_id
      Gzip: gzip
      Rule: rule
      RuleEnable: rule_enable
      RuleName: rule_name
      Sequence: sequence
      SiteVersion: site_version
      Zstd: zstd
  ALIYUN::ESA::EdgeContainerApp:
    to: alicloud_esa_edge_container_app
    derived: true
    properties:
      EdgeContainerAppName: edge_container_app_name
      HealthCheckFailTimes: health_check_fail_times
      HealthCheckHost: health_check_host
      HealthCheckHttpCode: health_check_http_code
      HealthCheckInterval: health_check_interval
      HealthCheckMethod: health_check_method
      HealthCheckPort: health_check_port
      HealthCheckSuccTimes: health_check_succ_times
      HealthCheckTimeout: health_check_timeout
      HealthCheckType: health_check_type
      HealthCheckUri: health_check_uri
      Remarks: remarks
      ServicePort: service_port
      TargetPort: target_port
    attributes:
      CreateTime: create_time
      EdgeContainerAppName: edge_container_app_name
      HealthCheckFailTimes: health_check_fail_times
      HealthCheckHost: health_check_host
      HealthCheckHttpCode: health_check_http_code
      HealthCheckInterval: health_check_interval
      HealthCheckMethod: health_check_method
      HealthCheckPort: health_check_port
      HealthCheckSuccTimes: health_check_succ_times
      HealthCheckTimeout: health_check_timeout
      HealthCheckType: health_check_type
      HealthCheckUri: health_check_uri
      Remarks: remarks
      ServicePort: service_port
      TargetPort: target_port
  ALIYUN::ESA::EdgeContainerAppRecord:
    to: alicloud_esa_edge_container_app_record
    derived: true
    properties:
      AppId: app_id
      RecordName: record_name
      SiteId: site_id
    attributes:
      AppId: app_id
      CreateTime: create_time
      RecordName: record_name
      SiteId: site_id
  ALIYUN::ESA::HttpsApplicationConfiguration:
    to: alicloud_esa_https_application_configuration
    derived: true
    properties:
      AltSvc: alt_svc
      AltSvcClear: alt_svc_clear
      AltSvcMa: alt_svc_ma
      AltSvcPersist: alt_svc_persist
      Hsts: hsts
      HstsIncludeSubdomains: hsts_include_subdomains
      HstsMaxAge: hsts_max_age
      HstsPreload: hsts_preload
      HttpsForce: https_force
      HttpsForceCode: https_force_code
      HttpsNoSniDeny: https_no_sni_deny
      HttpsSniVerify: https_sni_verify
      HttpsSniWhitelist: https_sni_whitelist
      Rule: rule
      RuleEnable: rule_enable
      RuleName: rule_name
      Sequence: sequence
      SiteId: site_id
      SiteVersion: site_version
    attributes:
      AltSvc: alt_svc
      AltSvcClear: alt_svc_clear
      AltSvcMa: alt_svc_ma
      AltSvcPersist: alt_svc_persist
      ConfigId: config_id
      Hsts: hsts
      HstsIncludeSubdomains: hsts_include_subdomains
      HstsMaxAge: hsts_max_age
      HstsPreload: hsts_preload
      HttpsForce: https_force
      HttpsForceCode: https_force_code
      HttpsNoSniDeny: https_no_sni_deny
      HttpsSniVerify: https_sni_verify
      HttpsSniWhitelist: https_sni_whitelist
      Rule: rule
      RuleEnable: rule_enable
      RuleName: rule_name
      Sequence: sequence
      SiteVersion: site_version
  ALIYUN::ESA::HttpsBasicConfiguration:
    to: alicloud_esa_https_basic_configuration
    derived: true
    properties:
      Ciphersuite: ciphersuite
      CiphersuiteGroup: ciphersuite_group
      Http2: http2
      Http3: http3
      Https: https
      OcspStapling: ocsp_stapling
      Rule: rule
      RuleEnable: rule_enable
      RuleName: rule_name
      Sequence: sequence
      SiteId: site_id
      Tls10: tls10
      Tls11: tls11
      Tls12: tls12
      Tls13: tls13
    attributes:
      Ciphersuite: ciphersuite
      CiphersuiteGroup: ciphersuite_group
      ConfigId: config_id
      Http2: http2
      Http3: http3
      Https: https
      OcspStapling: ocsp_stapling
      Rule: rule
      RuleEnable: rule_enable
      RuleName: rule_name
      Sequence: sequence
      Tls10: tls10
      Tls11: tls11
      Tls12: tls12
      Tls13: tls13
  ALIYUN::ESA::ImageTransform:
    to: alicloud_esa_image_transform
    derived: true
    properties:
      Enable: enable
      Rule: rule
      RuleEnable: rule_enable
      RuleName: rule_name
      Sequence: sequence
      SiteId: site_id
      SiteVersion: site_version
    attributes:
      ConfigId: config_id
      Enable: enable
      Rule: rule
      RuleEnable: rule_enable
      RuleName: rule_name
      Sequence: sequence
      SiteVersion: site_version
  ALIYUN::ESA::Kv:
    to: alicloud_esa_kv
    derived: true
    properties:
      Expiration: expiration
      ExpirationTtl: expiration_ttl
      Key: key
      Namespace: namespace
      Value: value
    attributes:
      Value: value
  ALIYUN::ESA::KvNamespace:
    to: alicloud_esa_kv_namespace
    derived: true
    properties:
      Description: description
      KvNamespace: kv_namespace
    attributes:
      Description: description
      KvNamespace: kv_namespace
      NamespaceId: id
      Ref: id
  ALIYUN::ESA::NetworkOptimization:
    to: alicloud_esa_network_optimization
    derived: true
    properties:
      Grpc: grpc
      Http2Origin: http2_origin
      Rule: rule
      RuleEnable: rule_enable
      RuleName: rule_name
      Sequence: sequence
      SiteId: site_id
      SiteVersion: site_version
      SmartRouting: smart_routing
      Websocket: websocket
    attributes:
      ConfigId: config_id
      Grpc: grpc
      Http2Origin: http2_origin
      Rule: rule
      RuleEnable: rule_enable
      RuleName: rule_name
      Sequence: sequence
      SiteVersion: site_version
      SmartRouting: smart_routing
      Websocket: websocket
  ALIYUN::ESA::OriginPool:
    to: alicloud_esa_origin_pool
    derived: true
    properties:
      Enabled: enabled
      OriginPoolName: origin_pool_name
      SiteId: site_id
    attributes:
      Enabled: enabled
      OriginPoolId: origin_pool_id
      OriginPoolName: origin_pool_name
      SiteId: site_id
  ALIYUN::ESA::OriginRule:
    to: alicloud_esa_origin_rule
    derived: true
    properties:
      DnsRecord: dns_record
      Follow302Enable: follow302_enable
      Follow302RetainArgs: follow302_retain_args
      Follow302RetainHeader: follow302_retain_header
      Follow302TargetHost: follow302_target_host
      OriginHost: origin_host
      OriginHttpPort: origin_http_port
      OriginHttpsPort: origin_https_port
      OriginMtls: origin_mtls
      OriginScheme: origin_scheme
      OriginSni: origin_sni
      OriginVerify: origin_verify
      Range: range
      RangeChunkSize: range_chunk_size
      Rule: rule
      RuleEnable: rule_enable
      RuleName: rule_name
      Sequence: sequence
      SiteId: site_id
      SiteVersion: site_version
    attributes:
      ConfigId: config_id
      DnsRecord: dns_record
      Follow302Enable: follow302_enable
      Follow302RetainArgs: follow302_retain_args
      Follow302RetainHeader: follow302_retain_header
      Follow302TargetHost: follow302_target_host
      OriginHost: origin_host
      OriginHttpPort: origin_http_port
      OriginHttpsPort: origin_https_port
      OriginMtls: origin_mtls
      OriginScheme: origin_scheme
      OriginSni: origin_sni
      OriginVerify: origin_verify
      Range: range
      RangeChunkSize: range_chunk_size
      Rule: rule
      RuleEnable: rule_enable
      RuleName: rule_name
      Sequence: sequence
      SiteVersion: site_version
  ALIYUN::ESA::Page:
    to: alicloud_esa_page
    derived: true
    properties:
      Content: content
      ContentType: content_type
      Description: description
      PageName: page_name
    attributes:
      Content: content
      ContentType: content_type
      Description: description
      PageName: page_name
      PageId: id
      Ref: id
  ALIYUN::ESA::ScheduledPreloadJob:
    to: alicloud_esa_scheduled_preload_job
    derived: true
    properties:
      InsertWay: insert_way
      OssUrl: oss_url
      ScheduledPreloadJobName: scheduled_preload_job_name
      SiteId: site_id
    attributes:
      CreateTime: create_time
      InsertWay: insert_way
      ScheduledPreloadJobId: scheduled_preload_job_id
      ScheduledPreloadJobName: scheduled_preload_job_name
      SiteId: site_id
  ALIYUN::ESA::Site:
    to: alicloud_esa_site
    derived: true
    properties:
      AccessType: access_type
      Coverage: coverage
      InstanceId: instance_id
      ResourceGroupId: resource_group_id
      SiteName: site_name
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
    attributes:
      AccessType: access_type
      Coverage: coverage
      CreateTime: create_time
      InstanceId: instance_id
      ResourceGroupId: resource_group_id
      SiteName: site_name
      SiteId: id
      Ref: id
  ALIYUN::ESA::SiteDeliveryTask:
    to: alicloud_esa_site_delivery_task
    derived: true
    properties:
      BusinessType: business_type
      DataCenter: data_center
      DeliveryType: delivery_type
      DiscardRate: discard_rate
      FieldName: field_name
      SiteId: site_id
      TaskName: task_name
    attributes:
      BusinessType: business_type
      DataCenter: data_center
      DeliveryType: delivery_type
      DiscardRate: discard_rate
      FieldName: field_name
      SiteId: site_id
      TaskName: task_name
