version: 1

tables:
  # The members of `FunctionComputeConfig`, and those of `fc_service_config`.
  api_function_config:
    FcRegionId: region
    FcVersion: function_version
    FcType: function_type
    ServiceName: service_name
    FunctionName: function_name
    Qualifier: qualifier
    RoleArn: arn_role
    FcBaseUrl: function_base_url
    Path: path
    Method: method
    OnlyBusinessPath: only_business_path
    ContentTypeCatagory: content_type_category
    ContentTypeValue: content_type_value

rules:
  ALIYUN::ApiGateway::Instance:
    to: alicloud_api_gateway_instance
    code: ros-api-instance
    properties:
      InstanceName: instance_name
      InstanceSpec: instance_spec
      ZoneId: zone_id
      HttpsPolicy: https_policy
      ChargeType: {to: payment_type, values: eip_payment_types}
      Duration: duration
      PricingCycle: {to: pricing_cycle, as: lower}
      Tags: {lost: the provider cannot tag an instance}
    attributes:
      {Ref: id, InstanceId: id, EgressIpv6Enable: egress_ipv6_enable, SupportIpv6: support_ipv6,
       VpcSlbIntranetEnable: vpc_slb_intranet_enable}

  ALIYUN::ApiGateway::Group:
    to: alicloud_api_gateway_group
    properties:
      GroupName: name
      Description: description
      InstanceId: instance_id
      BasePath: base_path
      VpcIntranetEnable: vpc_intranet_enable
      InternetEnable: {closes: the provider cannot turn off the public domain name, unless: true}
      Tags: {lost: the provider cannot tag a group}
    attributes: {Ref: id, GroupId: id, SubDomain: sub_domain}

  ALIYUN::ApiGateway::Api:
    to: alicloud_api_gateway_api
    code: ros-api
    code_sets: [service_type, description]
    properties:
      GroupId: group_id
      ApiName: name
      # Of the two kinds, this one refuses callers that do not sign.
      AuthType: {to: auth_type, assume: APP}
      ForceNonceCheck: force_nonce_check
      RequestConfig.RequestProtocol: request_config.protocol
      RequestConfig.RequestHttpMethod: request_config.method
      RequestConfig.RequestPath: request_config.path
      RequestConfig.RequestMode: request_config.mode
      RequestConfig.BodyFormat: request_config.body_format
      RequestConfig.PostBodyDescription: &documentation {inert: it only documents the API}
      ConstParameters:
        to: constant_parameters
        properties: {ServiceParameterName: name, Location: in, ConstValue: value, Description: description}
      SystemParameters:
        to: system_parameters
        properties:
          {ParameterName: name, Location: in, ServiceParameterName: name_service, DemoValue: *documentation,
           Description: *documentation}
      ResultType: *documentation
      ResultSample: *documentation
      ResultDescriptions: *documentation
      ResultBodyModel: *documentation
      FailResultSample: *documentation
      ErrorCodeSamples: *documentation
      Visibility: {lost: the provider's APIs are private, unless: PRIVATE}
      AppCodeAuthType: {lost: the provider leaves AppCode authentication at its default, unless: DEFAULT}
      AllowSignatureMethod: {lost: the provider leaves the signature method at its default, unless: HmacSHA256}
      DisableInternet: {closes: the provider cannot keep an API off the internet, unless: false}
      OpenIdConnectConfig: {closes: the provider cannot set up OpenID Connect}
    attributes: {Ref: api_id, ApiId: api_id}

  ALIYUN::ApiGateway::Deployment:
    to: alicloud_api_gateway_api
    code: ros-setting
    code_sets: [group_id, name, description, auth_type, request_config, service_type]
    properties:
      StageName: {to: stage_names, as: split}
      GroupId: {inert: the API names its group}
      Description: {inert: it only labels the release}
      HistoryVersion: {closes: the provider releases only the current definition of an API}

  ALIYUN::ApiGateway::App:
    to: alicloud_api_gateway_app
    properties:
      AppName: name
      Description: description
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      AppKey: &credentials {lost: the provider cannot choose an app's credentials}
      AppSecret: *credentials
      AppCode: *credentials
    attributes: {Ref: id, AppId: id}
    lost_attributes:
      AppKey: &unread the provider does not read an app's credentials
      AppSecret: *unread
      AppCode: *unread

  ALIYUN::ApiGateway::Authorization:
    to: alicloud_api_gateway_app_attachment
    code: ros-api-authorization
    code_sets: [api_id, app_id]
    properties:
      GroupId: group_id
      StageName: stage_name
      Description: {inert: it only labels the grant}
      AuthValidTime: {closes: the provider's grants never expire}

  ALIYUN::ApiGateway::VpcAccessConfig:
    to: alicloud_api_gateway_vpc_access
    properties:
      Name: name
      VpcId: vpc_id
      InstanceId: instance_id
      Port: port

  ALIYUN::ApiGateway::LogConfig:
    to: alicloud_api_gateway_log_config
    properties:
      SlsProject: sls_project
      SlsLogStore: sls_log_store
    set: {log_type: PROVIDER}
    attributes: {SlsProject: sls_project, SlsLogStore: sls_log_store}

  ALIYUN::ApiGateway::StageConfig:
    none: the provider cannot set the variables of a group's stage

  ALIYUN::ApiGateway::Signature: &signature
    none: the provider has no backend signature keys; a plug-in of type `backendSignature` replaces them

  ALIYUN::ApiGateway::SignatureBinding: *signature

  ALIYUN::ApiGateway::TrafficControl: &throttling
    none: the provider has no throttling policies; a plug-in of type `trafficControl` replaces them

  ALIYUN::ApiGateway::TrafficControlBinding: *throttling

  ALIYUN::ApiGateway::Backend:
    to: alicloud_api_gateway_backend
    properties:
      BackendName: backend_name
      BackendType: backend_type
      Description: description
      Tags: {lost: the provider cannot tag a backend}
    attributes: {Ref: id, BackendId: id}

  ALIYUN::ApiGateway::Plugin:
    to: alicloud_api_gateway_plugin
    properties:
      <<: &plugin {Description: description, PluginData: plugin_data, PluginName: plugin_name, PluginType: plugin_type}
      Tags: {to: tags, as: {pairs: [Key, Value]}}
    attributes: {<<: *plugin, Ref: id, PluginId: id}

  ALIYUN::ApiGateway::PluginAttachment:
    to: alicloud_api_gateway_plugin_attachment
    code: ros-api-plugin-attachment
    code_sets: [group_id]
    guards: [ALIYUN::ApiGateway::Api, ALIYUN::ApiGateway::Plugin]
    properties: {ApiId: api_id, PluginId: plugin_id, StageName: stage_name}
    attributes: {ApiId: api_id, PluginId: plugin_id}
