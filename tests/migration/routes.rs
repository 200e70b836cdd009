//! Route tables, routes and peerings.

use serde_json::{Value, json};
use stackshift::Cloud;

use super::nat::for_both_subnets;
use super::{Module, paths, ros};

/// `Back` has a table of its own, which leads to a server; the main table leads to a peer.
fn routed() -> Value {
    let mut changes = for_both_subnets();
    let added = json!({
        "Far": {"Type": "ALIYUN::ECS::VPC", "Properties": {"CidrBlock": "172.16.0.0/16"}},
        "Peer": {"Type": "ALIYUN::VPC::VpcPeerConnection", "Properties": {
            "VpcId": {"Ref": "Net"}, "AcceptingVpcId": {"Ref": "Far"}, "AcceptingRegionId": "cn-hangzhou"}},
        "Table": {"Type": "ALIYUN::VPC::RouteTable", "Properties": {"VpcId": {"Ref": "Net"}}},
        "Use": {"Type": "ALIYUN::VPC::RouteTableAssociation", "Properties": {
            "RouteTableId": {"Ref": "Table"}, "VSwitchId": {"Ref": "Back"}}},
        "Inspected": {"Type": "ALIYUN::ECS::Route", "Properties": {
            "RouteTableId": {"Ref": "Table"}, "DestinationCidrBlock": "0.0.0.0/0", "NextHopId": {"Ref": "Web"}}},
        "Across": {"Type": "ALIYUN::ECS::Route", "Properties": {
            "RouteTableId": {"Fn::GetAtt": ["Net", "RouteTableId"]}, "DestinationCidrBlock": "172.16.0.0/16",
            "NextHopType": "VpcPeer", "NextHopId": {"Ref": "Peer"}}},
    });
    changes["Resources"].as_object_mut().unwrap().extend(added.as_object().unwrap().clone());
    changes
}

#[test]
fn on_huawei_a_table_lists_its_subnets() {
    let module = Module::of(&ros(routed()), Cloud::Huawei);
    let table = module.resource("huaweicloud_vpc_route_table", "table");
    assert_eq!(table["subnets"], json!(["${huaweicloud_vpc_subnet.back.id}"]));
    let inspected = module.resource("huaweicloud_vpc_route", "inspected");
    assert_eq!(
        [&inspected["route_table_id"], &inspected["type"]],
        ["${huaweicloud_vpc_route_table.table.id}", "ecs"]
    );
    let across = json!({
        "vpc_id": "${huaweicloud_vpc.net.id}",
        "destination": "172.16.0.0/16",
        "type": "peering",
        "nexthop": "${huaweicloud_vpc_peering_connection.peer.id}",
    });
    assert_eq!(module.resource("huaweicloud_vpc_route", "across"), &across);
    assert!(!module.text.contains("TODO") && !module.text.contains("\"cn-hangzhou"), "{}", module.text);
}

#[test]
fn on_baidu_a_route_is_for_just_the_subnets_of_its_table() {
    let module = Module::of(&ros(routed()), Cloud::Baidu);
    let summary = |rule: &Value| json!([rule["source_address"], rule["next_hop_type"]]);
    let [sub, back] = ["sub", "back"].map(|name| format!("${{baiducloud_subnet.{name}.cidr}}"));
    assert_eq!(
        module.all("baiducloud_route_rule").into_iter().map(summary).collect::<Vec<_>>(),
        [json!([sub, "nat"]), json!([back, "custom"]), json!([sub, "peerConn"])]
    );
    let association = module.report.resources.iter().find(|resource| resource.name == "Use").unwrap();
    assert_eq!(association.targets, ["baiducloud_route_rule.inspected_back"]);
    module.required_input(&module.resource("baiducloud_peer_conn", "peer")["peer_region"]);
}

#[test]
fn a_route_to_what_no_other_cloud_has_is_dropped() {
    let mut changes = routed();
    changes["Resources"]["Across"]["Properties"]["NextHopType"] = "Attachment".into();
    assert_eq!(
        paths(&Module::of(&ros(changes), Cloud::Huawei).report, "unmapped-type"),
        ["/Resources/Across"]
    );
}

#[test]
fn a_pair_of_router_interfaces_is_one_peering() {
    let mut changes = routed();
    let [near, far] = ["Net", "Far"].map(|name| json!({"Fn::GetAtt": [name, "VRouterId"]}));
    changes["Resources"]["Peer"] = json!({"Type": "ALIYUN::VPC::RouterInterface", "Properties": {
        "Role": "AcceptingSide", "RouterId": near}});
    changes["Resources"]["Start"] = json!({"Type": "ALIYUN::VPC::RouterInterface", "Properties": {
        "Role": "InitiatingSide", "RouterId": far, "OppositeRouterId": near, "OppositeInterfaceId": {"Ref": "Peer"}}});
    let module = Module::of(&ros(changes), Cloud::Huawei);
    let [peering] = module.all("huaweicloud_vpc_peering_connection")[..] else { panic!("{}", module.text) };
    assert_eq!(peering["peer_vpc_id"], "${huaweicloud_vpc.net.id}");
    let hop = &module.resource("huaweicloud_vpc_route", "across")["nexthop"];
    assert_eq!(hop, "${huaweicloud_vpc_peering_connection.start.id}");
}

#[test]
fn on_baidu_a_subnet_names_the_extra_range_that_it_lies_in() {
    let ranges = ["172.20.0.0/16", "172.21.0.0/16"];
    for (cidr, range) in [("172.21.4.0/24", json!(ranges[1])), ("10.0.8.0/24", json!(null))] {
        let template = ros(json!({"Resources": {
            "Net": {"Properties": {"SecondaryCidrBlocks": ranges}},
            "Sub": {"Properties": {"CidrBlock": cidr}},
        }}));
        let module = Module::of(&template, Cloud::Baidu);
        assert_eq!(module.resource("baiducloud_vpc", "net")["secondary_cidrs"], json!(ranges));
        assert_eq!(module.resource("baiducloud_subnet", "sub")["vpc_secondary_cidr"], range);
    }
}
