use serde_json::json;

use super::ros;

const SHOP: &str = include_str!("../../../../../fixtures/ros/production/cluster-applications.yml");

fn shop(edit: impl Fn(&str) -> String) -> crate::testing::Converted {
    ros(&edit(SHOP.split_once('\n').unwrap().1), &[])
}

#[test]
fn each_manifest_is_a_typed_object_in_the_default_namespace() {
    let result = shop(str::to_owned);
    assert!(result.outcome.report.findings.iter().all(|found| found.severity < crate::Severity::Loss));
    let web = result.arguments("kubernetes_deployment_v1.shop_web");
    assert_eq!(web["metadata"], json!([{"name": "web", "namespace": "shop"}]));
    assert_eq!(
        web["spec"][0]["template"][0]["spec"][0]["container"][0]["image"],
        "registry.example.com/shop/web:1.4"
    );
    assert_eq!(result.arguments("kubernetes_role_binding_v1.shop_viewer")["subject"][0]["namespace"], "shop");
    assert_eq!(result.arguments("helm_release.cache")["values"], json!([r#"{"replicas":2}"#]));
    let text = result.outcome.text.unwrap();
    assert_eq!(text.matches("provider \"kubernetes\"").count(), 1);
    assert!(text.contains("data.kubernetes_service_v1.address.status[0].load_balancer[0].ingress[0].ip"));
}

#[test]
fn an_application_is_dropped_with_its_network_policy_and_not_with_another_kind() {
    let text = |kind: &str| {
        shop(|template| template.replace("kind: RoleBinding", &format!("kind: {kind}"))).outcome.text.unwrap()
    };
    assert!(!text("NetworkPolicy").contains("kubernetes_deployment_v1"));
    let text = text("Dashboard");
    assert!(
        text.contains("kubernetes_deployment_v1")
            && text.contains("the Dashboard in `Shop` is not carried over")
    );
}

#[test]
fn a_shared_role_is_left_to_ros_and_outlives_the_stack() {
    let template = "
Resources:
  Shared:
    Type: ALIYUN::RAM::Role
    Properties: {RoleName: a.b, IgnoreExisting: true, AssumeRolePolicyDocument: {Version: '1', Statement: []}}
  User: {Type: ALIYUN::RAM::User, Properties: {UserName: u, Comments: !GetAtt Shared.Arn}}";
    let result = ros(template, &[]);
    let body: serde_json::Value = serde_json::from_str(
        result.arguments("alicloud_ros_stack.shared")["template_body"].as_str().unwrap(),
    )
    .unwrap();
    let role = &body["Resources"]["Shared"];
    assert_eq!(
        json!([role["DeletionPolicy"], role["Properties"]["IgnoreExisting"]]),
        json!(["Retain", true])
    );
    assert_eq!(result.arguments("data.alicloud_ram_roles.shared")["name_regex"], r"(?i)^a\.b$");
}
