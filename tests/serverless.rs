//! The Serverless transform of ROS.

use serde_json::{Value, json};
use stackshift::{Options, Severity, Status, Target};

const FIXTURE: &str = include_str!("../fixtures/ros/serverless.yml");

fn template(resources: &str) -> String {
    format!(
        "ROSTemplateFormatVersion: '2015-09-01'\nTransform: Aliyun::Serverless-2018-04-03\nResources:{resources}"
    )
}

fn deployed(template: &str, values: &[(&str, &str)]) -> Value {
    let mut options = Options::default();
    values.iter().for_each(|(name, value)| options.set_parameter(name, value));
    let outcome = stackshift::evaluate(template.as_bytes(), &options);
    serde_json::from_str::<Value>(&outcome.text.unwrap_or_else(|| panic!("{:#?}", outcome.report))).unwrap()["resources"].take()
}

fn losses(template: &str) -> Vec<String> {
    let report = stackshift::convert(template.as_bytes(), Target::Terraform, &Options::default()).report;
    let lost = report.findings.iter().filter(|finding| finding.severity >= Severity::Loss);
    lost.map(|finding| format!("{} {}", finding.code, finding.path)).collect()
}

#[test]
fn a_service_expands_to_its_role_functions_and_triggers() {
    let resources = deployed(
        FIXTURE,
        &[("ShopName", "shop"), ("ShopRoleName", "runner"), ("Package", "oss://other/a/b.zip")],
    );
    let of = |name: &str, property: &str| resources[name]["properties"][property].clone();
    assert_eq!(of("Shop", "ServiceName"), "shop");
    assert_eq!(of("ShopRole", "Policies")[0]["PolicyName"], "runnerPolicy1");
    assert_eq!(of("AliyunOSSReadOnlyAccessShopRole", "PolicyType"), "System");
    assert_eq!(
        of("ShopOrders", "Code"),
        json!({"OssBucketName": "releases", "OssObjectName": "shop/orders.zip"})
    );
    assert_eq!(of("ShopReport", "Code"), json!({"OssBucketName": "other", "OssObjectName": "a/b.zip"}));
    assert_eq!(of("ShopReport", "EnvironmentVariables")["PYTHONUSERBASE"], "/code/.fun/python");
    assert_eq!(
        of("ShopOrdersWeb", "TriggerConfig"),
        json!({"AuthType": "function", "Methods": ["GET", "POST"]})
    );
    let route = json!([{"ServiceName": "shop", "FunctionName": "Orders", "Path": "/orders/*"}]);
    assert_eq!(of("shop.example.com", "RouteConfig")["Routes"], route);
    assert_eq!(losses(FIXTURE), [""; 0]);
}

#[test]
fn its_own_dialect_keeps_the_macros_and_the_names_of_their_children() {
    let written = stackshift::convert(FIXTURE.as_bytes(), Target::Ros, &Options::default()).text.unwrap();
    assert!(written.contains("[ShopOrders, ARN]") && !written.contains("ALIYUN::"), "{written}");
    assert_eq!(deployed(&written, &[]), deployed(FIXTURE, &[]));
    assert_eq!(stackshift::check(FIXTURE.as_bytes(), &Options::default()).status, Status::Exact);
}

#[test]
fn the_parts_of_a_macro_share_its_condition() {
    let text = template(
        "
  Logs:
    Type: Aliyun::Serverless::Log
    Condition: Wanted
    Store: {Type: 'Aliyun::Serverless::Log::Logstore'}
  Shop:
    Type: Aliyun::Serverless::Service
    Condition: Wanted
    Properties: {Policies: AliyunLogFullAccess, LogConfig: {Project: Logs, Logstore: Store}}
Parameters: {ShopName: {Type: String, Default: 'yes'}}
Conditions: {Wanted: !Equals [!Ref ShopName, 'yes']}",
    );
    assert_eq!(deployed(&text, &[("ShopName", "no")]), json!({}));
    let shop = &deployed(&text, &[])["Shop"]["properties"];
    assert_eq!(shop["ServiceName"], json!({"$unknown": "${ShopName2}"}));
    assert_eq!(shop["LogConfig"]["Logstore"], json!({"$unknown": "${LogsStore.LogstoreName}"}));
}

#[test]
fn what_is_not_documented_is_lost_at_its_line() {
    let text = template(
        "
  Shop:
    Type: Aliyun::Serverless::Service
    Properties:
      LogConfig: {Project: logs, Logstore: shop}
    Resize:
      Type: Aliyun::Serverless::Function
      Properties: {Handler: index.handler, Runtime: python3, CodeUri: ./code}
      Events:
        Upload: {Type: OSS, Properties: {BucketName: photos}}",
    );
    let expected = [
        "manual-step /Resources/Shop/Properties/LogConfig",
        "unmapped-property /Resources/Shop/Resize/Properties/CodeUri",
        "unmapped-key /Resources/Shop/Resize/Events/Upload",
    ];
    assert_eq!(losses(&text), expected);
    let clash = format!("{text}\n  ShopResize: {{Type: 'ALIYUN::ECS::VPC'}}");
    assert!(losses(&clash).contains(&"duplicate-name /Resources/Shop/Resize".into()));
}
