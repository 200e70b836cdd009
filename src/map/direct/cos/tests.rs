//! What COS templates mean, at inputs other than those that the snapshots show.

use serde_json::json;

use crate::testing::converted;

const SERVER: &str = r#"{
        "parameters": {"billing": {"type": "Object", "defaultValue": {"paymentTiming": "Prepaid"}},
                       "megabits": {"type": "Number", "defaultValue": 0},
                       "groups": {"type": "List", "defaultValue": []}},
        "resources": {"web": {"type": "BCE::BCC::Instance", "count": 2, "properties": {
            "imageId": "m-1", "spec": "bcc.g5.c2m8", "billing": {"Ref": "billing"},
            "networkCapacityInMbps": {"Ref": "megabits"},
            "securityGroupIds": ["g-1"], "enterpriseSecurityGroupIds": {"Ref": "groups"}}}}}"#;

#[test]
fn each_server_with_bandwidth_gets_an_address_that_is_not_prepaid_unasked() {
    assert_eq!(converted(SERVER, &[]).addresses().len(), 2);
    let result = converted(SERVER, &[("megabits", "3")]);
    assert_eq!(result.arguments("baiducloud_instance.web[1]")["payment_timing"], "Prepaid");
    assert_eq!(
        result.arguments("baiducloud_eip.web_ip[1]"),
        &json!({"bandwidth_in_mbps": 3, "payment_timing": "Postpaid", "billing_method": "ByBandwidth"})
    );
    let binding = result.arguments("baiducloud_eip_association.web_ip[1]");
    assert_eq!(binding["instance_id"], "${baiducloud_instance.web[1].id}");
    assert_eq!(binding["eip"], "${baiducloud_eip.web_ip[1].eip}");
}

#[test]
fn enterprise_groups_override_the_others_only_where_there_are_any() {
    let groups = |given| {
        let server = converted(SERVER, &[("groups", given)]).arguments("baiducloud_instance.web[0]").clone();
        json!([server["security_groups"], server["enterprise_security_groups"]])
    };
    assert_eq!(groups("[]"), json!([["g-1"], null]));
    assert_eq!(groups(r#"["esg-1"]"#), json!([null, ["esg-1"]]));
}

#[test]
fn cipher_text_never_becomes_a_password() {
    let template = r#"{"resources": {"web": {"type": "BCE::BCC::Instance", "properties": {
        "imageId": "m-1", "spec": "bcc.g5.c2m8", "adminPass": "5f0c1e4b9d7a2c68"}}}}"#;
    let result = converted(template, &[]);
    assert!(!result.text().contains("5f0c1e4b9d7a2c68"));
    assert!(result.text().contains("= var.web_clear_password"), "{}", result.text());
}

#[test]
fn the_2019_format_means_the_same_in_both_spellings() {
    let network = |properties: &str| {
        let template = format!(
            r#"{{"COSTemplateFormatVersion": "2019-08-07",
                "Resources": {{"net": {{"Type": "BCE::BCC::Vpc", "Properties": {properties}}}}}}}"#
        );
        converted(&template, &[]).arguments("baiducloud_vpc.net").clone()
    };
    let expected = json!({"name": "shop", "cidr": "10.1.0.0/16"});
    assert_eq!(network(r#"{"Name": "shop", "Cidr": "10.1.0.0/16"}"#), expected);
    assert_eq!(network(r#"{"name": "shop", "cidr": "10.1.0.0/16"}"#), expected);
}
