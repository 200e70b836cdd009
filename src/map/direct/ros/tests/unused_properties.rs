//! Properties that a rule takes, but whose values never reach the result.

use super::ros;

/// The codes of the findings at `property`, notes included.
fn codes_at(property: &str, type_name: &str, properties: &str) -> Vec<String> {
    let result = ros(
        &format!("Resources: {{It: {{Type: 'ALIYUN::{type_name}', Properties: {{{properties}}}}}}}"),
        &[],
    );
    let path = format!("/Resources/It/Properties/{property}");
    let findings = result.outcome.report.findings.iter();
    findings.filter(|finding| finding.path == path).map(|finding| finding.code.to_string()).collect()
}

#[test]
fn an_unknown_word_is_not_taken_for_the_default() {
    for (type_name, property, properties, known) in [
        ("ECS::RunCommand", "ContentEncoding", "CommandContent: ls, ContentEncoding: WORD", "PlainText"),
        ("ECS::Command", "ContentEncoding", "CommandContent: ZGF0ZQ==, ContentEncoding: WORD", "base64"),
        ("RDS::DBInstance", "ConnectionStringType", "ConnectionStringType: WORD", "Inner"),
        ("RandomString", "sequence", "sequence: WORD", "digits"),
        ("KAFKA::Instance", "PayType", "PayType: WORD", "Hour"),
        (
            "SLB::Listener",
            "Persistence/XForwardedFor_proto",
            "Protocol: http, Persistence: {XForwardedFor_proto: 'WORD'}",
            "off",
        ),
        (
            "ApiGateway::Api",
            "ServiceConfig/ServiceProtocol",
            "ServiceConfig: {ServiceProtocol: WORD}",
            "HTTPS",
        ),
    ] {
        let codes = |word| codes_at(property, type_name, &properties.replace("WORD", word));
        assert_eq!(codes("other"), ["invalid-value"], "{type_name}");
        assert_eq!(codes(known), [""; 0], "{type_name}");
    }
}

#[test]
fn a_property_that_another_overrides_is_named() {
    for (type_name, property, properties, code) in [
        ("ESS::ScalingGroup", "VSwitchId", "VSwitchId: a, VSwitchIds: [b]", "no-effect"),
        ("ECS::InstanceGroup", "HostName", "HostName: a1, HostNames: [b1]", "no-effect"),
        (
            "REDIS::Instance",
            "ShardCount",
            "ProductType: Tair_rdb, ShardCount: 3, TairConfig: {ShardCount: 2}",
            "no-effect",
        ),
        ("REDIS::Instance", "ProductType", "ProductType: Local", "no-effect"),
        ("ECS::RunCommand", "RepeatMode", "RepeatMode: Once, Frequency: rate(5m)", "approximate-value"),
    ] {
        assert_eq!(codes_at(property, type_name, properties), [code], "{type_name}");
    }
}

#[test]
fn an_argument_that_the_provider_never_sends_is_a_loss() {
    for (type_name, property, value) in
        [("ECS::Snapshot", "InstantAccess", "true"), ("MaxCompute::Project", "ChargeType", "PrePaid")]
    {
        assert_eq!(codes_at(property, type_name, &format!("{property}: {value}")), ["unmapped-property"]);
    }
}

#[test]
fn an_order_is_paid_unasked_only_for_some_types() {
    let is_reported = |type_name: &str, properties: &str| {
        let template =
            format!("Resources: {{It: {{Type: 'ALIYUN::{type_name}', Properties: {{{properties}}}}}}}");
        let findings = ros(&template, &[]).outcome.report.findings;
        findings.iter().any(|finding| finding.message.contains("leaves it unpaid"))
    };
    assert!(!is_reported("SLB::LoadBalancer", "PayType: PrePay"));
    assert!(is_reported("SLB::LoadBalancer", "PayType: PrePay, AutoPay: false"));
    assert!(is_reported("VPC::RouterInterface", "InstanceChargeType: PrePaid, AutoPay: false"));
    assert!(!is_reported("VPC::RouterInterface", "AutoPay: false"));
    assert!(is_reported("SAS::Instance", "Period: 1"));
    assert!(!is_reported("SAS::Instance", "Period: 1, AutoPay: true"));
}

#[test]
fn a_row_for_a_list_of_records_gives_its_warning() {
    let template = "
Resources:
  Pack:
    Type: ALIYUN::Config::AggregateCompliancePack
    Properties:
      {AggregatorId: a, CompliancePackName: p, Description: d, RiskLevel: 1, ConfigRules: [{ManagedRuleIdentifier: m}]}
";
    let converted = ros(template, &[]);
    assert_eq!(converted.findings(), ["approximate-value /Resources/Pack/Properties/ConfigRules"]);
}
