version: 1

rules:
  ALIYUN::APIG::Domain:
    to: alicloud_apig_domain
    properties:
      <<: &domain
        {CertIdentifier: cert_identifier, DomainName: domain_name, ForceHttps: force_https, Http2Option: http2_option,
         Protocol: protocol, ResourceGroupId: resource_group_id, TlsMax: tls_max, TlsMin: tls_min}
      TlsCipherSuitesConfig:
        to: tls_cipher_suites_config
        properties: {ConfigType: config_type, TlsCipherSuite: {to: tls_cipher_suite, properties: {Name: name}}}
    attributes: {<<: *domain, Ref: id, DomainId: id}

  ALIYUN::APIG::HttpApi:
    to: alicloud_apig_http_api
    properties: &http_api
      {BasePath: base_path, Description: description, HttpApiName: http_api_name, Protocols: protocols, Type: type}
    attributes: {<<: *http_api, Ref: id, HttpApiId: id}

  ALIYUN::APIG::Plugin:
    to: alicloud_apig_plugin
    properties: &plugin {GatewayId: gateway_id, PluginClassId: plugin_class_id}
    attributes: {<<: *plugin, Ref: id, GatewayName: gateway_name, PluginId: id}

  ALIYUN::APIG::PluginAttachment:
    none: the provider cannot attach a plug-in of this gateway
    guards: [ALIYUN::APIG::Environment]

  ALIYUN::APIG::PluginClass:
    to: alicloud_apig_plugin_class
    properties:
      <<: &plugin_class {Alias: alias, Description: description, PluginClassName: plugin_class_name, WasmLanguage: wasm_language}
      ExecutePriority: execute_priority
      ExecuteStage: execute_stage
      SupportedMinGatewayVersion: supported_min_gateway_version
      Version: version
      VersionDescription: version_description
      WasmUrl: wasm_url
    attributes: {<<: *plugin_class, Document: document, Type: type}

  ALIYUN::APIG::Service:
    to: alicloud_apig_service
    properties:
      <<: &service
        {Addresses: addresses, GatewayId: gateway_id, Namespace: namespace, Qualifier: qualifier,
         ResourceGroupId: resource_group_id, ServiceName: service_name}
      SourceType: source_type
      AiServiceConfig: {lost: the provider has no AI services}
      GroupName: {lost: the provider has no services from a registry}
    attributes: {<<: *service, Ref: id, ServiceId: id}
