# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::APIG::Domain:
    to: data.alicloud_apig_domains
    derived: true
    properties:
      DomainId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      CertIdentifier: domains.0.cert_identifier
      DomainId: domains.0.id
      DomainName: domains.0.domain_name
      ForceHttps: domains.0.force_https
      Http2Option: domains.0.http2_option
      Protocol: domains.0.protocol
      ResourceGroupId: domains.0.resource_group_id
      TlsMax: domains.0.tls_max
      TlsMin: domains.0.tls_min
  DATASOURCE::APIG::Domains:
    to: data.alicloud_apig_domains
    derived: true
    properties:
      ResourceGroupId: resource_group_id
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      DomainIds: ids
      Ref: ids
  DATASOURCE::APIG::Gateway:
    to: data.alicloud_apig_gateways
    derived: true
    properties:
      GatewayId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      CreateTime: gateways.0.create_time
      ExpireTime: gateways.0.expire_time
      GatewayId: gateways.0.id
      GatewayName: gateways.0.gateway_name
      ResourceGroupId: gateways.0.resource_group_id
      Spec: gateways.0.spec
      UpdateTime: gateways.0.update_time
      Version: gateways.0.version
  DATASOURCE::APIG::Gateways:
    to: data.alicloud_apig_gateways
    derived: true
    properties:
      GatewayId: gateway_id
      GatewayName: gateway_name
      ResourceGroupId: resource_group_id
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      GatewayIds: ids
      Ref: ids
  DATASOURCE::APIG::Plugin:
    to: data.alicloud_apig_plugins
    derived: true
    properties:
      PluginId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      GatewayId: plugins.0.gateway_id
      GatewayName: plugins.0.gateway_name
      PluginClassId: plugins.0.plugin_class_id
      PluginId: plugins.0.id
  DATASOURCE::APIG::PluginClass:
    to: data.alicloud_apig_plugin_classes
    derived: true
    properties:
      PluginClassId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      Alias: classes.0.alias
      Description: classes.0.description
      Document: classes.0.document
      PluginClassName: classes.0.plugin_class_name
      Type: classes.0.type
      WasmLanguage: classes.0.wasm_language
  DATASOURCE::APIG::PluginClasses:
    to: data.alicloud_apig_plugin_classes
    derived: true
    properties:
      Type: type
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      PluginClassIds: ids
      Ref: ids
  DATASOURCE::APIG::Plugins:
    to: data.alicloud_apig_plugins
    derived: true
    properties:
      GatewayId: gateway_id
      PluginClassId: plugin_class_id
      PluginClassName: plugin_class_name
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      PluginIds: ids
      Ref: ids
  DATASOURCE::APIG::Service:
    to: data.alicloud_apig_services
    derived: true
    properties:
      ServiceId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      Addresses: services.0.addresses
      GatewayId: services.0.gateway_id
      Namespace: services.0.namespace
      Qualifier: services.0.qualifier
      ResourceGroupId: services.0.resource_group_id
      ServiceId: services.0.id
      ServiceName: services.0.service_name
      SourceType: services.0.source_type
  DATASOURCE::APIG::Services:
    to: data.alicloud_apig_services
    derived: true
    properties:
      GatewayId: gateway_id
      ResourceGroupId: resource_group_id
      SourceType: source_type
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      ServiceIds: ids
      Ref: ids
