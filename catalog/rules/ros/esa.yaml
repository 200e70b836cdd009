version: 1

rules:
  ALIYUN::ESA::RedirectRule:
    to: alicloud_esa_redirect_rule
    properties:
      <<: &redirect
        {RuleName: rule_name, Rule: rule, RuleEnable: rule_enable, Type: type, TargetUrl: target_url, StatusCode: status_code,
         ReserveQueryString: reserve_query_string, SiteVersion: site_version}
      SiteId: site_id
    attributes: {<<: *redirect, ConfigId: config_id, Sequence: sequence}

  ALIYUN::ESA::CustomList:
    to: alicloud_esa_list
    properties: &list {ListName: name, Description: description, Kind: kind, Items: items}
    attributes: {<<: *list, ListId: id}

  ALIYUN::ESA::ClientCaCertificate:
    to: alicloud_esa_client_ca_certificate
    properties: &client_ca_certificate {Certificate: certificate, ClientCaCertName: client_ca_cert_name, SiteId: site_id}
    attributes: {<<: *client_ca_certificate, ClientCaCertId: client_ca_cert_id, CreateTime: create_time}

  ALIYUN::ESA::CompressionRule:
    to: alicloud_esa_compression_rule
    properties:
      <<: &compression_rule
        {Brotli: brotli, Gzip: gzip, Rule: rule, RuleEnable: rule_enable, RuleName: rule_name, Sequence: sequence,
         SiteVersion: site_version, Zstd: zstd}
      SiteId: site_id
      PaymentType: {inert: the plan of the site decides the billing}
    attributes: {<<: *compression_rule, ConfigId: config_id}

  ALIYUN::ESA::EdgeContainerApp:
    to: alicloud_esa_edge_container_app
    properties: &edge_container_app
      {EdgeContainerAppName: edge_container_app_name, HealthCheckFailTimes: health_check_fail_times,
       HealthCheckHost: health_check_host, HealthCheckHttpCode: health_check_http_code,
       HealthCheckInterval: health_check_interval, HealthCheckMethod: health_check_method,
       HealthCheckPort: health_check_port, HealthCheckSuccTimes: health_check_succ_times,
       HealthCheckTimeout: health_check_timeout, HealthCheckType: health_check_type, HealthCheckUri: health_check_uri,
       Remarks: remarks, ServicePort: service_port, TargetPort: target_port}
    set: {health_check_fail_times: 5}
    attributes: {<<: *edge_container_app, CreateTime: create_time}

  ALIYUN::ESA::EdgeContainerAppRecord:
    to: alicloud_esa_edge_container_app_record
    properties: &edge_container_app_record {AppId: app_id, RecordName: record_name, SiteId: site_id}
    attributes: {<<: *edge_container_app_record, CreateTime: create_time}

  ALIYUN::ESA::HttpsApplicationConfiguration:
    to: alicloud_esa_https_application_configuration
    properties:
      <<: &https_application_configuration
        {AltSvc: alt_svc, AltSvcClear: alt_svc_clear, AltSvcMa: alt_svc_ma, AltSvcPersist: alt_svc_persist, Hsts: hsts,
         HstsIncludeSubdomains: hsts_include_subdomains, HstsMaxAge: hsts_max_age, HstsPreload: hsts_preload,
         HttpsForce: https_force, HttpsForceCode: https_force_code, HttpsNoSniDeny: https_no_sni_deny,
         HttpsSniVerify: https_sni_verify, HttpsSniWhitelist: https_sni_whitelist, Rule: rule, RuleEnable: rule_enable,
         RuleName: rule_name, Sequence: sequence, SiteVersion: site_version}
      SiteId: site_id
      PaymentType: {inert: the plan of the site decides the billing}
    attributes: {<<: *https_application_configuration, ConfigId: config_id}

  ALIYUN::ESA::HttpsBasicConfiguration:
    to: alicloud_esa_https_basic_configuration
    properties:
      <<: &https_basic_configuration
        {Ciphersuite: ciphersuite, CiphersuiteGroup: ciphersuite_group, Http2: http2, Http3: http3, Https: https,
         OcspStapling: ocsp_stapling, Rule: rule, RuleEnable: rule_enable, RuleName: rule_name, Sequence: sequence,
         Tls10: tls10, Tls11: tls11, Tls12: tls12, Tls13: tls13}
      SiteId: site_id
    attributes: {<<: *https_basic_configuration, ConfigId: config_id}

  ALIYUN::ESA::ImageTransform:
    to: alicloud_esa_image_transform
    properties:
      <<: &image_transform
        {Enable: enable, Rule: rule, RuleEnable: rule_enable, RuleName: rule_name, Sequence: sequence,
         SiteVersion: site_version}
      SiteId: site_id
      PaymentType: {inert: the plan of the site decides the billing}
    attributes: {<<: *image_transform, ConfigId: config_id}

  ALIYUN::ESA::Kv:
    to: alicloud_esa_kv
    properties:
      Expiration: expiration
      ExpirationTtl: expiration_ttl
      Key: key
      Namespace: namespace
      Value: value
    attributes: {Value: value}

  ALIYUN::ESA::KvNamespace:
    to: alicloud_esa_kv_namespace
    properties: &kv_namespace {Description: description, KvNamespace: kv_namespace}
    attributes: {<<: *kv_namespace, Ref: id}
    lost_attributes: {NamespaceId: the provider knows a namespace only by its name}

  ALIYUN::ESA::NetworkOptimization:
    to: alicloud_esa_network_optimization
    properties:
      <<: &network_optimization
        {Grpc: grpc, Http2Origin: http2_origin, Rule: rule, RuleEnable: rule_enable, RuleName: rule_name,
         Sequence: sequence, SiteVersion: site_version, SmartRouting: smart_routing, Websocket: websocket,
         UploadMaxFilesize: upload_max_filesize}
      SiteId: site_id
    attributes: {<<: *network_optimization, ConfigId: config_id}

  ALIYUN::ESA::OriginPool:
    to: alicloud_esa_origin_pool
    properties:
      <<: &origin_pool {Enabled: enabled, OriginPoolName: origin_pool_name, SiteId: site_id}
      Origins:
        to: origins
        properties:
          Name: name
          Type: type
          Address: address
          Enabled: enabled
          Weight: weight
          Header: {to: header, as: json}
          OriginId: {inert: the service numbers the origins}
          AuthConf:
            to: auth_conf
            properties:
              {AuthType: auth_type, AccessKey: access_key, SecretKey: secret_key, Region: region, Version: version}
    attributes: {<<: *origin_pool, OriginPoolId: origin_pool_id}

  ALIYUN::ESA::OriginRule:
    to: alicloud_esa_origin_rule
    properties:
      <<: &origin_rule
        {DnsRecord: dns_record, Follow302Enable: follow302_enable, Follow302RetainArgs: follow302_retain_args,
         Follow302RetainHeader: follow302_retain_header, Follow302TargetHost: follow302_target_host,
         OriginHost: origin_host, OriginHttpPort: origin_http_port, OriginHttpsPort: origin_https_port,
         OriginMtls: origin_mtls, OriginScheme: origin_scheme, OriginSni: origin_sni, OriginVerify: origin_verify,
         Range: range, RangeChunkSize: range_chunk_size, Rule: rule, RuleEnable: rule_enable, RuleName: rule_name,
         Sequence: sequence, SiteVersion: site_version, Follow302MaxTries: follow302_max_tries,
         OriginReadTimeout: origin_read_timeout}
      SiteId: site_id
    attributes: {<<: *origin_rule, ConfigId: config_id}

  ALIYUN::ESA::Page:
    to: alicloud_esa_page
    properties: &page {Content: content, ContentType: content_type, Description: description, PageName: page_name}
    attributes: {<<: *page, Ref: id, PageId: id}

  ALIYUN::ESA::ScheduledPreloadJob:
    to: alicloud_esa_scheduled_preload_job
    properties:
      <<: &scheduled_preload_job {InsertWay: insert_way, ScheduledPreloadJobName: scheduled_preload_job_name, SiteId: site_id}
      OssUrl: oss_url
      UrlList: {lost: "the provider takes one text, and how that separates addresses is not documented"}
    attributes:
      {<<: *scheduled_preload_job, CreateTime: create_time, ScheduledPreloadJobId: scheduled_preload_job_id}

  ALIYUN::ESA::Site:
    to: alicloud_esa_site
    properties:
      <<: &site
        {AccessType: access_type, Coverage: coverage, InstanceId: instance_id, ResourceGroupId: resource_group_id,
         SiteName: site_name}
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      PaymentType: {inert: the plan of the site decides the billing}
    attributes: {<<: *site, Ref: id, CreateTime: create_time, SiteId: id}

  ALIYUN::ESA::SiteDeliveryTask:
    to: alicloud_esa_site_delivery_task
    properties:
      <<: &site_delivery_task
        {BusinessType: business_type, DataCenter: data_center, DeliveryType: delivery_type, DiscardRate: discard_rate,
         FieldName: field_name, SiteId: site_id, TaskName: task_name}
      SlsDelivery:
        to: sls_delivery
        properties: {SLSProject: sls_project, SLSLogStore: sls_log_store, SLSRegion: sls_region}
      OssDelivery:
        to: oss_delivery
        properties: {Aliuid: aliuid, BucketName: bucket_name, PrefixPath: prefix_path, Region: region}
      S3Delivery:
        to: s3_delivery
        properties:
          {AccessKey: access_key, SecretKey: secret_key, BucketPath: bucket_path, PrefixPath: prefix_path,
           Endpoint: endpoint, Region: region, S3Cmpt: s3_cmpt, ServerSideEncryption: server_side_encryption,
           VertifyType: vertify_type}
      KafkaDelivery:
        to: kafka_delivery
        properties:
          {Brokers: brokers, Topic: topic, Balancer: balancer, Compress: compress, UserAuth: user_auth,
           UserName: user_name, Password: password, MachanismType: machanism_type}
      HttpDelivery:
        to: http_delivery
        properties:
          DestUrl: dest_url
          Compress: compress
          LogBodyPrefix: log_body_prefix
          LogBodySuffix: log_body_suffix
          MaxBatchMB: max_batch_mb
          MaxBatchSize: max_batch_size
          MaxRetry: max_retry
          TransformTimeout: transform_timeout
          StandardAuthOn: standard_auth_on
          StandardAuthParam:
            to: standard_auth_param
            properties: {ExpiredTime: expired_time, PrivateKey: private_key, UrlPath: url_path}
          HeaderParam: {lost: "ROS takes a record here, and the provider a map of text"}
          QueryParam: {lost: "ROS takes a record here, and the provider a map of text"}
    attributes: *site_delivery_task
