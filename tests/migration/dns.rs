//! DNS zones and records.

use serde_json::{Value, json};
use stackshift::Cloud;

use super::{Module, paths, ros};

const SET: &str = "huaweicloud_dns_recordset";

fn record(host: &str, kind: &str, value: Value) -> Value {
    json!({"Type": "ALIYUN::DNS::DomainRecord", "Properties": {
        "DomainName": "example.com", "RR": host, "Type": kind, "Value": value}})
}

#[test]
fn on_huawei_records_of_one_name_and_type_are_a_set_in_zone_file_form() {
    let mut pool = record("pool", "A", json!({"Fn::Sub": "192.0.2.1${ALIYUN::Index}"}));
    pool["Count"] = 3.into();
    let template = ros(json!({"Resources": {
        "Zone": {"Type": "ALIYUN::DNS::Domain", "Properties": {"DomainName": "example.com"}},
        "One": record("www", "A", json!("192.0.2.1")),
        "Two": record("www", "A", json!("192.0.2.2")),
        "Mail": record("@", "MX", json!("mx.example.net")),
        "Proof": record("@", "TXT", json!("v=spf1 -all")),
        "Pool": pool,
    }}));
    let module = Module::of(&template, Cloud::Huawei);
    let summary = |name: &str| ["name", "records", "ttl"].map(|key| module.resource(SET, name)[key].clone());
    assert_eq!(json!(summary("one")), json!(["www.example.com.", ["192.0.2.1", "192.0.2.2"], 600]));
    assert_eq!(json!(summary("mail")), json!(["example.com.", ["10 mx.example.net."], 600]));
    assert_eq!(summary("proof")[1], json!(["\"v=spf1 -all\""]));
    assert_eq!(module.resource(SET, "pool")["count"], 1);
    assert_eq!(module.resource(SET, "one")["zone_id"], "${huaweicloud_dns_zone.zone.id}");
    assert_eq!(module.all(SET).len(), 4);

    let baidu = Module::of(&template, Cloud::Baidu);
    assert_eq!(
        baidu.resource("baiducloud_dns_record", "two")["zone_name"],
        "${baiducloud_dns_zone.zone.name}"
    );
}

#[test]
fn a_zone_from_outside_the_stack_is_found_by_its_exact_name() {
    let module = Module::of(
        &ros(json!({"Resources": {"One": record("www", "A", json!("192.0.2.1"))}})),
        Cloud::Huawei,
    );
    let mut lookup = module.body["data"]["huaweicloud_dns_zones"]["one"].clone();
    let lifecycle = lookup.as_object_mut().unwrap().remove("lifecycle").unwrap();
    assert_eq!(lifecycle["postcondition"]["condition"], "${length(self.zones) != 0}");
    assert_eq!(lookup, json!({"zone_type": "public", "name": "example.com.", "search_mode": "equal"}));
}

#[test]
fn a_private_zone_stays_private_to_its_networks() {
    let template = ros(json!({"Resources": {
        "Zone": {"Type": "ALIYUN::PVTZ::Zone", "Properties": {"ZoneName": "corp.test"}},
        "Bind": {"Type": "ALIYUN::PVTZ::ZoneVpcBinder", "Properties": {
            "ZoneId": {"Ref": "Zone"}, "Vpcs": [{"VpcId": {"Ref": "Net"}, "RegionId": {"Ref": "ALIYUN::Region"}}]}},
        "Db": {"Type": "ALIYUN::PVTZ::ZoneRecord", "Properties": {
            "ZoneId": {"Ref": "Zone"}, "Rr": "db", "Type": "A", "Value": "10.0.8.5", "Status": "DISABLE"}},
    }}));
    let huawei = Module::of(&template, Cloud::Huawei);
    let zone = huawei.resource("huaweicloud_dns_zone", "zone");
    assert_eq!([&zone["zone_type"], &zone["router"]["router_id"]], ["private", "${huaweicloud_vpc.net.id}"]);
    assert_eq!(["name", "status"].map(|key| &huawei.resource(SET, "db")[key]), ["db.corp.test.", "DISABLE"]);
    let baidu = Module::of(&template, Cloud::Baidu);
    assert_eq!(
        baidu.resource("baiducloud_localdns_vpc", "zone_networks")["vpc_ids"],
        json!(["${baiducloud_vpc.net.id}"])
    );
    assert_eq!(baidu.resource("baiducloud_localdns_record", "db")["status"], "pause");
}

#[test]
fn what_a_person_must_do_for_a_public_zone_is_a_loss() {
    let template = ros(json!({"Resources": {
        "Zone": {"Type": "ALIYUN::DNS::Domain", "Properties": {
            "DomainName": "example.net", "Tags": [{"Key": "team", "Value": "web"}]}},
        "Elsewhere": record("www", "A", json!("192.0.2.1")),
    }}));
    let module = Module::of(&template, Cloud::Baidu);
    let mut steps = paths(&module.report, "manual-step");
    steps.sort_unstable();
    assert_eq!(steps, ["/Resources/Elsewhere/Properties/DomainName", "/Resources/Zone"]);
    assert_eq!(module.resource("baiducloud_dns_zone", "zone").get("tags"), None);
}
