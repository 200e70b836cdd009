# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::ApiGateway::Backend:
    to: alicloud_api_gateway_backend
    derived: true
    properties:
      BackendName: backend_name
      BackendType: backend_type
      Description: description
    attributes:
      BackendId: id
      Ref: id
  ALIYUN::ApiGateway::Plugin:
    to: alicloud_api_gateway_plugin
    derived: true
    properties:
      Description: description
      PluginData: plugin_data
      PluginName: plugin_name
      PluginType: plugin_type
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
    attributes:
      Description: description
      PluginData: plugin_data
      PluginName: plugin_name
      PluginType: plugin_type
      PluginId: id
      Ref: id
  ALIYUN::ApiGateway::PluginAttachment:
    derived: true
    guards:
    - ALIYUN::ApiGateway::Api
    - ALIYUN::ApiGateway::Plugin
  DATASOURCE::ApiGateway::Apps:
    to: data.alicloud_api_gateway_apps
    derived: true
    properties:
      AppId: ids
      AppOwner:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      AppIds: ids
      Ref: ids
