//! NAT gateways, their addresses and their rules.

use serde_json::{Value, json};
use stackshift::{Cloud, Status, Target};

use super::{AOS_SERVERS, Module, deployed, paths, ros, with};

/// The usual template, with a second subnet and a gateway whose entry has these clients.
fn with_gateway(clients: Value) -> Value {
    let mut changes = with("Out", clients);
    let resources = &mut changes["Resources"];
    resources["Out"]["Type"] = "ALIYUN::VPC::SnatEntry".into();
    resources["Out"]["DependsOn"] = "Bind".into();
    resources["Out"]["Properties"]["SnatTableId"] = json!({"Fn::GetAtt": ["Nat", "SNatTableId"]});
    resources["Out"]["Properties"]["SnatIp"] = json!({"Fn::GetAtt": ["Ip", "EipAddress"]});
    resources["Back"] = json!({"Type": "ALIYUN::ECS::VSwitch", "Properties": {
        "VpcId": {"Ref": "Net"}, "CidrBlock": "10.0.200.0/24", "ZoneId": "cn-hangzhou-j"}});
    resources["Nat"] = json!({"Type": "ALIYUN::VPC::NatGateway", "Properties": {
        "VpcId": {"Ref": "Net"}, "VSwitchId": {"Ref": "Sub"}}});
    resources["Ip"] = json!({"Type": "ALIYUN::VPC::EIP"});
    resources["Bind"] = json!({"Type": "ALIYUN::VPC::EIPAssociation", "Properties": {
        "AllocationId": {"Ref": "Ip"}, "InstanceId": {"Ref": "Nat"}}});
    changes
}

pub fn for_both_subnets() -> Value {
    with_gateway(json!({"SourceVSwitchIds": [{"Ref": "Sub"}, {"Ref": "Back"}]}))
}

#[test]
fn on_huawei_the_rules_bind_the_address_by_its_id() {
    let module = Module::of(&ros(for_both_subnets()), Cloud::Huawei);
    let rule = module.resource("huaweicloud_nat_snat_rule", "out_back");
    assert_eq!(rule["floating_ip_id"], "${huaweicloud_vpc_eip.ip.id}");
    assert_eq!(rule["subnet_id"], "${huaweicloud_vpc_subnet.back.id}");
    assert_eq!(rule["nat_gateway_id"], "${huaweicloud_nat_gateway.nat.id}");
    let bind = module.report.resources.iter().find(|resource| resource.name == "Bind").unwrap();
    assert_eq!(bind.targets, ["huaweicloud_nat_snat_rule.out_sub", "huaweicloud_nat_snat_rule.out_back"]);
    assert_eq!(module.report.status, Status::Approximate);
}

#[test]
fn on_baidu_each_subnet_is_routed_to_the_gateway() {
    let module = Module::of(&ros(for_both_subnets()), Cloud::Baidu);
    assert_eq!(module.resource("baiducloud_eip_association", "bind")["instance_type"], "NAT");
    let rule = module.resource("baiducloud_nat_snat_rule", "out_back");
    assert_eq!(rule["source_cidr"], "${baiducloud_subnet.back.cidr}");
    assert_eq!(rule["public_ips_address"], json!(["${baiducloud_eip.ip.eip}"]));
    let route = json!({
        "route_table_id": "${baiducloud_vpc.net.route_table_id}",
        "source_address": "${baiducloud_subnet.back.cidr}",
        "destination_address": "0.0.0.0/0",
        "next_hop_type": "nat",
        "next_hop_id": "${baiducloud_nat_gateway.nat.id}",
        "depends_on": ["${baiducloud_eip_association.bind}"],
    });
    assert_eq!(module.resource("baiducloud_route_rule", "out_back_route"), &route);
}

#[test]
fn a_range_wider_than_a_subnet_becomes_the_subnets_within_it() {
    let [sub, back] = ["sub", "back"].map(|name| format!("${{huaweicloud_vpc_subnet.{name}.id}}"));
    for (range, key, expected) in [
        ("0.0.0.0/0", "subnet_id", vec![sub.as_str(), &back]),
        ("10.0.0.0/17", "subnet_id", vec![&sub]),
        ("10.0.8.16/28", "cidr", vec!["10.0.8.16/28"]),
    ] {
        let module = Module::of(&ros(with_gateway(json!({"SourceCIDR": range}))), Cloud::Huawei);
        let rules = module.all("huaweicloud_nat_snat_rule");
        assert_eq!(rules.iter().map(|rule| &rule[key]).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn subnets_from_outside_the_stack_stay_a_list() {
    let mut changes = with_gateway(json!({"SourceVSwitchIds": {"Ref": "Others"}}));
    changes["Parameters"] = json!({"Others": {"Type": "CommaDelimitedList", "Default": "vsw-1,vsw-2"}});
    let module = Module::of(&ros(changes), Cloud::Baidu);
    let rule = module.resource("baiducloud_nat_snat_rule", "out");
    assert!(rule["for_each"].as_str().unwrap().contains("var.others"), "{rule}");
    assert_eq!(rule["source_cidr"], "${data.baiducloud_subnets.out[each.key].subnets[0].cidr}");
    assert!(
        module.text.lines().all(|line| !line.contains("vsw-") || line.contains("description")),
        "{}",
        module.text
    );
}

#[test]
fn a_forward_entry_reaches_the_port_of_its_server() {
    let forwarding = |protocol, ports, to: Value| {
        let mut changes = for_both_subnets();
        changes["Resources"]["Web"] = json!({"Properties": {"PrivateIpAddress": "10.0.8.9"}});
        changes["Resources"]["In"] = json!({"Type": "ALIYUN::ECS::ForwardEntry", "Properties": {
            "ForwardTableId": {"Fn::GetAtt": ["Nat", "ForwardTableId"]},
            "ExternalIp": {"Fn::GetAtt": ["Bind", "EipAddress"]},
            "IpProtocol": protocol, "ExternalPort": ports, "InternalPort": ports, "InternalIp": to}});
        ros(changes)
    };
    let first = json!({"Fn::Select": [0, {"Fn::GetAtt": ["Web", "PrivateIps"]}]});
    for (protocol, ports, to, key, expected) in [
        ("TCP", "22", first.clone(), "external_service_port", json!(22)),
        ("UDP", "10/20", json!("10.0.8.9"), "internal_service_port_range", json!("10-20")),
        ("Any", "Any", first.clone(), "internal_service_port", json!(0)),
    ] {
        let module = Module::of(&forwarding(protocol, ports, to), Cloud::Huawei);
        let rule = module.resource("huaweicloud_nat_dnat_rule", "in");
        assert_eq!(rule["port_id"], "${huaweicloud_compute_instance.web.network[0].port}");
        assert_eq!(rule["floating_ip_id"], "${huaweicloud_vpc_eip.ip.id}");
        assert_eq!([&rule["protocol"], &rule[key]], [&json!(protocol.to_lowercase()), &expected]);
    }
    let stranger = Module::of(&forwarding("TCP", "22", json!("10.0.8.77")), Cloud::Huawei);
    stranger.required_input(&stranger.resource("huaweicloud_nat_dnat_rule", "in")["port_id"]);
    let baidu = Module::of(&forwarding("TCP", "22", first), Cloud::Baidu);
    assert_eq!(paths(&baidu.report, "unmapped-type"), ["/Resources/In"]);
}

#[test]
fn a_private_or_guarded_gateway_never_becomes_a_plain_public_one() {
    for (key, value) in [("NetworkType", json!("intranet")), ("SecurityProtectionEnabled", json!(true))] {
        let mut changes = for_both_subnets();
        changes["Resources"]["Nat"]["Properties"][key] = value;
        assert!(Module::of(&ros(changes), Cloud::Huawei).all("huaweicloud_nat_gateway").is_empty());
    }
}

#[test]
fn in_aos_a_rule_names_the_address_of_its_gateway() {
    let (nodes, _) = deployed(&ros(for_both_subnets()), Target::Tosca, &[]);
    assert_eq!(nodes["out-back"]["properties"]["floatingIpId"]["$unknown"], "${ip.refID}");
}

#[test]
fn an_address_that_aos_rules_share_is_bound_once_and_first() {
    let rule = |name: &str, subnet: &str| {
        format!(
            "  {name}:\n    type: HuaweiCloud.NAT.SNatRule\n    properties: {{natGatewayId: {{get_reference: nat}}, \
             floatingIpId: {{get_reference: ip}}, subnetId: {subnet}}}\n"
        )
    };
    let template = format!(
        "{AOS_SERVERS}  ip: {{type: HuaweiCloud.VPC.EIP, properties: {{bandwidth: {{size: 5}}}}}}
  nat:
    type: HuaweiCloud.NAT.Instance
    properties: {{name: nat, vpcId: {{get_reference: net}}, subnetId: {{get_reference: sub}}}}\n{}{}",
        rule("one", "{get_reference: sub}"),
        rule("two", "0a0a"),
    );
    let module = Module::of(&template, Cloud::Alibaba);
    let bindings = module.all("alicloud_eip_association");
    assert_eq!(bindings.iter().filter(|binding| binding["instance_type"] == "Nat").count(), 1);
    for entry in module.all("alicloud_snat_entry") {
        assert_eq!(entry["snat_table_id"], "${alicloud_nat_gateway.nat.snat_table_ids}");
        assert_eq!(entry["snat_ip"], "${alicloud_eip_address.ip.ip_address}");
    }
    let waits = ["one", "two"].map(|name| &module.resource("alicloud_snat_entry", name)["depends_on"][0]);
    assert_eq!(waits, ["${alicloud_eip_association.one_binding}", "${alicloud_snat_entry.one}"]);
    let (resources, _) = deployed(&template, Target::Ros, &[]);
    assert_eq!(resources["one"]["properties"]["SNatTableId"]["$unknown"], "${nat.SNatTableId}");
}
