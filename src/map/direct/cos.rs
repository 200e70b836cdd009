//! The COS server, in both formats: its billing and its public address.

use super::prelude::*;
use crate::route::Vocabulary;

pub const FUNCTIONS: Functions = &[("cos-server", Emit(server))];

const PREPAID: &str = "BANDWIDTH_PREPAID";
const BY_TRAFFIC: &str = "TRAFFIC_POSTPAID_BY_HOUR";
const BY_BANDWIDTH: &str = "BANDWIDTH_POSTPAID_BY_HOUR";

/// A property's name in the source's format. That of 2019 capitalises the names of V3.
fn spelt(name: &str, cx: &Mapper<'_>) -> String {
    match cx.source {
        Vocabulary::Cos2019 => name[..1].to_uppercase() + &name[1..],
        _ => name.to_owned(),
    }
}

fn server(mut draft: Draft, cx: &mut Mapper<'_>) {
    let months = set_billing(draft.props.nested(&spelt("billing", cx), &cx.env), &mut draft.resource, cx);
    prefer_enterprise_groups(&mut draft.resource, cx);
    let id = draft.id;
    let (server, mut props) = draft.emit_first(cx);

    let megabits = props.number(&spelt("networkCapacityInMbps", cx)).unwrap_or(Expr::literal(0, props.span));
    let is_public = megabits.clone().or_value(0).differs_from(0);
    props.inert(&spelt("isEipAutoRelatedDelete", cx), "an address is released by its own resource");
    if fails(&is_public, cx) {
        let [name, charge] = ["eipName", "internetChargeType"].map(|name| spelt(name, cx));
        return props.all_inert(&[&name, &charge], "the server has no public bandwidth");
    }
    let mut address = cx.begin(id, "baiducloud_eip", "ip");
    address.set("name", props.take(&spelt("eipName", cx)));
    address.set("bandwidth_in_mbps", megabits);
    set_address_billing(&mut props, months, &mut address, cx);
    let mut binding = part(id, "baiducloud_eip_association", "ip", cx);
    binding.set("eip", emit_if(address, is_public.clone(), cx).map(|address| address.attribute("eip")));
    binding.set("instance_id", server.attribute("id"));
    binding.set_value("instance_type", "BCC");
    emit_if(binding, is_public, cx);
}

/// Returns the length of the term, unless the server is never prepaid.
fn set_billing(mut billing: Props, server: &mut Resource, cx: &mut Mapper<'_>) -> Option<Expr> {
    let timing = rows::assumed(&spelt("paymentTiming", cx), &"Postpaid".into(), &mut billing, cx);
    server.set("payment_timing", timing.clone());
    if fails(&timing.equals("Prepaid"), cx) {
        billing.inert(&spelt("reservation", cx), "the server is not prepaid");
        return None;
    }
    let mut term = billing.nested(&spelt("reservation", cx), &cx.env);
    let length = rows::assumed(&spelt("reservationLength", cx), &1.into(), &mut term, cx).apply(Op::ToNumber);
    let unit = rows::assumed(&spelt("reservationTimeUnit", cx), &"Month".into(), &mut term, cx);
    let members = [("reservation_length", length.clone()), ("reservation_time_unit", unit)];
    server.set("reservation", Expr::record(members, term.span));
    Some(length)
}

/// In the API, enterprise groups override ordinary ones. The provider refuses to be given both.
fn prefer_enterprise_groups(server: &mut Resource, cx: &mut Mapper<'_>) {
    let Some(ordinary) = server.get("security_groups") else { return };
    let Some(enterprise) = server.get("enterprise_security_groups") else { return };
    let message = "this has no effect where the server has enterprise security groups";
    cx.diagnostics.add(Code::NoEffect, ordinary.span, message);
    let has_none = enterprise.clone().apply(Op::ToList).or_empty_list().is_empty();
    server.set("security_groups", ordinary.only_if(has_none.clone()));
    server.set("enterprise_security_groups", enterprise.only_if(has_none.not()));
}

/// An address is prepaid only where the source says so, and then for the server's term.
fn set_address_billing(props: &mut Props, months: Option<Expr>, address: &mut Resource, cx: &mut Mapper<'_>) {
    let name = spelt("internetChargeType", cx);
    let charge = rows::assumed(&name, &BY_BANDWIDTH.into(), props, cx);
    expect_one_of(&charge, &name, &[PREPAID, BY_TRAFFIC, BY_BANDWIDTH], cx);
    let is_prepaid = charge.clone().equals(PREPAID);
    address.set("payment_timing", is_prepaid.clone().choose_value("Prepaid", "Postpaid"));
    address.set("billing_method", charge.clone().equals(BY_TRAFFIC).choose_value("ByTraffic", "ByBandwidth"));
    address.set("reservation_length", months.unwrap_or(charge.constant(1)).only_if(is_prepaid.clone()));
    address.set("reservation_time_unit", charge.constant("month").only_if(is_prepaid));
}

#[cfg(test)]
mod tests {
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
            let server =
                converted(SERVER, &[("groups", given)]).arguments("baiducloud_instance.web[0]").clone();
            json!([server["security_groups"], server["enterprise_security_groups"]])
        };
        assert_eq!(groups("[]"), json!([["g-1"], null]));
        assert_eq!(groups(r#"["esg-1"]"#), json!([null, ["esg-1"]]));
    }
}
