//! What the provider does not have as such, but achieves in another way.

use serde_json::{Value, json};

use super::ros;
use crate::testing::Converted;

fn group(properties: &str) -> Converted {
    let usual = "ImageId: m-1, InstanceType: ecs.g6.large, VSwitchId: vsw-1, SecurityGroupId: sg-1, MaxAmount: !Ref Size";
    let resource = format!("{{Type: ALIYUN::ECS::InstanceGroup, Properties: {{{usual}, {properties}}}}}");
    ros(&format!("Parameters: {{Size: {{Type: Number, Default: 2}}}}\nResources: {{Web: {resource}}}"), &[])
}

#[test]
fn a_property_that_repeats_another_is_no_loss() {
    assert_eq!(group("MinAmount: !Ref Size").findings(), [""; 0]);
    // It is the same only while the parameter is at its default.
    assert_eq!(group("MinAmount: 2").findings(), ["unmapped-property /Resources/Web/Properties/MinAmount"]);
}

#[test]
fn only_the_deployments_own_region_is_no_loss() {
    let contacts = |region: &str| {
        let properties = format!("{{ContactGroupName: ops, ContactIds: [1], RegionId: {region}}}");
        ros(
            &format!(
                "Resources: {{Ops: {{Type: ALIYUN::ARMS::AlertContactGroup, Properties: {properties}}}}}"
            ),
            &[],
        )
    };
    assert_eq!(contacts("!Ref ALIYUN::Region").findings(), [""; 0]);
    assert_eq!(contacts("cn-beijing").findings(), ["unmapped-property /Resources/Ops/Properties/RegionId"]);
}

#[test]
fn inbound_bandwidth_is_passed_on_only_with_a_public_address() {
    let server = "alicloud_instance.web[0]";
    assert_eq!(group("InternetMaxBandwidthIn: 20").arguments(server)["internet_max_bandwidth_in"], 20);
    let private = group("InternetMaxBandwidthIn: 20, AllocatePublicIP: false");
    assert_eq!(private.arguments(server).get("internet_max_bandwidth_in"), None);
    assert_eq!(private.findings(), [""; 0]);
}

#[test]
fn a_database_in_several_zones_leaves_the_standbys_to_the_service() {
    let template = "
Parameters: {Spans: {Type: Boolean}}
Resources:
  Db:
    Type: ALIYUN::RDS::DBInstance
    Properties:
      {Engine: MySQL, EngineVersion: '8.0', DBInstanceClass: c, DBInstanceStorage: 20, SecurityIPList: 10.0.0.0/8, MultiAZ: !Ref Spans}";
    let standby = |spans| {
        ros(template, &[("Spans", spans)]).arguments("alicloud_db_instance.db")["zone_id_slave_a"].clone()
    };
    assert_eq!([standby("true"), standby("false")], [json!("Auto"), Value::Null]);
}

#[test]
fn an_extension_is_an_execution_that_installs_it() {
    let extension = |version: &str| {
        let template = format!(
            "
Resources:
  Java:
    Type: MODULE::ACS::OOS::Extension
    Version: {version}
    Properties: {{EcsInstanceIds: [i-1, i-2], PackageName: java, ExtensionParameters: {{version: '17'}}}}"
        );
        ros(&template, &[])
    };
    let result = extension("default");
    let execution = result.arguments("alicloud_oos_execution.java");
    assert!(
        execution["template_name"].to_string().contains("ACS-ECS-BulkyConfigureOOSPackageWithTemporaryURL")
    );
    let text = result.text().split_whitespace().collect::<Vec<_>>().join(" ");
    for part in
        [r#"action = "install" packageName = "java""#, r#"ResourceIds = ["i-1", "i-2"]"#, r#"version = "17""#]
    {
        assert!(text.contains(part), "{text}");
    }
    assert_eq!(result.findings(), ["approximate-value /Resources/Java"]);
    assert!(extension("v2").findings().contains(&"unmapped-key /Resources/Java/Version".to_owned()));
}

#[test]
fn a_certificate_becomes_the_type_for_its_kind() {
    let certificate = |kind: &str| {
        let properties = format!("{{Certificate: pem, CertificateName: site, CertificateType: {kind}}}");
        ros(
            &format!("Resources: {{Cert: {{Type: ALIYUN::SLB::Certificate, Properties: {properties}}}}}"),
            &[],
        )
    };
    assert_eq!(
        certificate("Server").arguments("alicloud_slb_server_certificate.cert"),
        &json!({"name": "site", "server_certificate": "pem"})
    );
    assert_eq!(
        certificate("CA").arguments("alicloud_slb_ca_certificate.cert"),
        &json!({"ca_certificate_name": "site", "ca_certificate": "pem"})
    );
}

#[test]
fn a_bandwidth_package_is_ordered_in_months_and_only_if_ros_pays() {
    let package = |pays: bool| {
        let properties = format!(
            "{{Bandwidth: 2, GeographicRegionAId: China, GeographicRegionBId: China, BandwidthPackageChargeType: PREPAY,
              PricingCycle: Year, AutoPay: {pays}}}"
        );
        ros(
            &format!(
                "Resources: {{Link: {{Type: ALIYUN::CEN::CenBandwidthPackage, Properties: {properties}}}}}"
            ),
            &[],
        )
    };
    assert_eq!(package(true).arguments("alicloud_cen_bandwidth_package.link")["period"], 12);
    assert_eq!(package(false).addresses(), [""; 0]);
}
