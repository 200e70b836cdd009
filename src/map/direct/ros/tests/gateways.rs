use serde_json::json;

use super::ros;

const API: &str = "
Parameters:
  Live: {Type: Boolean, Default: false}
Conditions:
  IsLive: !Equals [!Ref Live, true]
Resources:
  Api:
    Type: ALIYUN::ApiGateway::Api
    Properties:
      GroupId: g
      ApiName: hello
      AuthType: APP
      Visibility: PRIVATE
      DisableInternet: false
      RequestConfig: {RequestPath: /a}
      ServiceConfig: {ServiceAddress: 'http://example.com', ServicePath: /b, ServiceTimeOut: 500}
      RequestParameters: [{ApiParameterName: q, ParameterType: Int, Required: OPTION, Location: QUERY}]
      ServiceParameters: [{ServiceParameterName: x-q, Location: HEAD}]
      ServiceParametersMap: [{RequestParameterName: q, ServiceParameterName: x-q}]
  Test:
    Type: ALIYUN::ApiGateway::Deployment
    Properties: {ApiId: !Ref Api, GroupId: g, StageName: TEST}
  Release:
    Type: ALIYUN::ApiGateway::Deployment
    Condition: IsLive
    Properties: {ApiId: !Ref Api, GroupId: g, StageName: RELEASE}
  Grant:
    Type: ALIYUN::ApiGateway::Authorization
    Properties: {GroupId: g, StageName: TEST, ApiIds: [!Ref Api, other], AppIds: ['1', '2']}";

#[test]
fn an_api_takes_in_its_releases_and_joins_its_parameters() {
    let result = ros(API, &[]);
    assert_eq!(
        result.arguments("alicloud_api_gateway_api.api"),
        &json!({
            "group_id": "g", "name": "hello", "description": "", "auth_type": "APP", "stage_names": ["TEST"],
            "request_config": [{"protocol": "HTTP", "method": "GET", "path": "/a", "mode": "MAPPING"}],
            "service_type": "HTTP",
            "http_service_config": [{"address": "http://example.com", "method": "GET", "path": "/b", "timeout": 500, "content_type_category": "CLIENT"}],
            "request_parameters": [{"name": "q", "in": "QUERY", "name_service": "x-q", "in_service": "HEAD", "type": "INT", "required": "OPTIONAL"}],
        })
    );
    assert_eq!(result.findings(), [""; 0]);
    let live = ros(API, &[("Live", "true")]);
    assert_eq!(live.arguments("alicloud_api_gateway_api.api")["stage_names"], json!(["TEST", "RELEASE"]));
}

#[test]
fn each_app_is_granted_each_api() {
    let result = ros(API, &[]);
    let grants = [0, 1, 2, 3].map(|copy| {
        let grant = result.arguments(&format!("alicloud_api_gateway_app_attachment.grant[{copy}]"));
        json!([grant["api_id"], grant["app_id"]])
    });
    let api = "${alicloud_api_gateway_api.api.api_id}";
    assert_eq!(json!(grants), json!([[api, "1"], [api, "2"], ["other", "1"], ["other", "2"]]));
}

#[test]
fn an_api_that_is_kept_off_the_internet_is_not_created() {
    let result = ros(&API.replace("DisableInternet: false", "DisableInternet: true"), &[]);
    assert!(!result.addresses().contains(&"alicloud_api_gateway_api.api"));
    assert!(result.findings().contains(&"closed /Resources/Api".into()));
    assert!(result.findings().contains(&"dropped-resource /Resources/Test".into()));
}

#[test]
fn an_access_configuration_gets_all_of_its_policies_or_none() {
    let template = "
Resources:
  Role:
    Type: ALIYUN::CloudSSO::AccessConfiguration
    Properties: {DirectoryId: d, AccessConfigurationName: ops}
  Allow:
    Type: ALIYUN::CloudSSO::PermissionPolicyToAccessConfigurationAddition
    Properties: {DirectoryId: d, AccessConfigurationId: !Ref Role, PermissionPolicyType: System, PermissionPolicyName: All}
  Deny:
    Type: ALIYUN::CloudSSO::PermissionPolicyToAccessConfigurationAddition
    Properties:
      {DirectoryId: d, AccessConfigurationId: !Ref Role, PermissionPolicyType: Inline, PermissionPolicyName: Not,
       InlinePolicyDocument: {Effect: Deny}}";
    let policies = |template: &str| {
        ros(template, &[]).arguments("alicloud_cloud_sso_access_configuration.role")["permission_policies"]
            .clone()
    };
    assert_eq!(
        policies(template),
        json!([
            {"permission_policy_name": "All", "permission_policy_type": "System"},
            {"permission_policy_name": "Not", "permission_policy_type": "Inline", "permission_policy_document": r#"{"Effect":"Deny"}"#},
        ])
    );
    assert_eq!(policies(&format!("{template}\n    Count: 2")), json!(null));
}

#[test]
fn an_accelerator_has_a_set_for_each_region_and_says_when_it_pays_unasked() {
    let template = "
Resources:
  Fast:
    Type: ALIYUN::GA::Accelerator
    Properties: {Spec: '1', Duration: '1'}
  Sets:
    Type: ALIYUN::GA::IpSets
    Properties: {AcceleratorId: !Ref Fast, AccelerateRegion: [{AccelerateRegionId: cn-beijing, Bandwidth: 2}]}
Outputs:
  Ids: {Value: !GetAtt Sets.IpSetIds}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_ga_ip_set.sets"),
        &json!({"accelerator_id": "${alicloud_ga_accelerator.fast.id}", "accelerate_region_id": "cn-beijing", "bandwidth": 2})
    );
    assert_eq!(result.output("Ids"), &json!(["${alicloud_ga_ip_set.sets.id}"]));
    assert_eq!(result.findings(), ["unmapped-property /Resources/Fast"]);
}

#[test]
fn subscriptions_are_spelled_as_the_provider_does() {
    let template = "
Resources:
  Guard:
    Type: ALIYUN::SAS::Instance
    Properties: {Edition: Enterprise, Period: 2, PeriodUnit: Year, AutoPay: true}
  Gate:
    Type: ALIYUN::ApiGateway::Instance
    Properties: {InstanceName: gate, InstanceSpec: api.s1.small, HttpsPolicy: HTTPS2_TLS1_2, ZoneId: z, AutoPay: false}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_threat_detection_instance.guard"),
        &json!({"payment_type": "Subscription", "version_code": "level2", "period": 24})
    );
    assert_eq!(result.arguments("alicloud_api_gateway_instance.gate")["payment_type"], "PayAsYouGo");
    assert_eq!(result.findings(), [""; 0]);
}

#[test]
fn a_period_in_another_unit_than_months_or_years_is_a_loss() {
    let template = "
Resources:
  Guard:
    Type: ALIYUN::SAS::Instance
    Properties: {Edition: Enterprise, Period: 2, PeriodUnit: Week, AutoPay: true}";
    let result = ros(template, &[]);
    assert_eq!(result.findings(), ["unmapped-property /Resources/Guard/Properties/PeriodUnit"]);

    let by_default = "
Parameters: {Unit: {Type: String, Default: Week}}
Resources:
  Guard: {Type: ALIYUN::SAS::Instance, Properties: {Edition: Enterprise, Period: 2, PeriodUnit: !Ref Unit, AutoPay: true}}";
    assert_eq!(ros(by_default, &[]).findings(), result.findings());
}

#[test]
fn a_plugin_is_attached_in_the_group_of_its_api() {
    let template = "
Resources:
  Api:
    Type: ALIYUN::ApiGateway::Api
    Properties:
      GroupId: shop
      ApiName: cart
      AuthType: APP
      RequestConfig: {RequestProtocol: HTTP, RequestHttpMethod: GET, RequestPath: /, RequestMode: MAPPING}
      ServiceConfig: {ServiceProtocol: HTTP, Mock: 'TRUE', MockResult: ok}
  Guard: {Type: ALIYUN::ApiGateway::PluginAttachment, Properties: {ApiId: !Ref Api, PluginId: p, StageName: TEST}}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_api_gateway_plugin_attachment.guard"),
        &json!({"api_id": "${alicloud_api_gateway_api.api.api_id}", "group_id": "shop", "plugin_id": "p", "stage_name": "TEST"})
    );
}

#[test]
fn an_edge_site_keeps_its_origins_and_where_its_logs_go() {
    let template = "
Resources:
  Pool:
    Type: ALIYUN::ESA::OriginPool
    Properties: {SiteId: 1, OriginPoolName: p, Origins: [{Name: a, Type: ip_domain, Address: 192.0.2.1, Weight: 50}]}
  Logs:
    Type: ALIYUN::ESA::SiteDeliveryTask
    Properties:
      {SiteId: 1, TaskName: t, BusinessType: dcdn_log_er, DataCenter: cn, DeliveryType: sls, FieldName: f,
       SlsDelivery: {SLSProject: p, SLSLogStore: s, SLSRegion: r}}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_esa_origin_pool.pool")["origins"],
        json!([{"name": "a", "type": "ip_domain", "address": "192.0.2.1", "weight": 50}])
    );
    assert_eq!(
        result.arguments("alicloud_esa_site_delivery_task.logs")["sls_delivery"],
        json!([{"sls_project": "p", "sls_log_store": "s", "sls_region": "r"}])
    );
}
