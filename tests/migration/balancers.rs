//! Load balancers, and what lies behind their listeners.

use serde_json::{Value, json};
use stackshift::{Cloud, Target};

use super::{AOS_SERVERS, Module, deployed, paths, ros, with};

/// The usual template with several servers, behind a listener that has these properties besides.
pub fn with_listener(properties: Value) -> Value {
    let mut changes = with("Web", json!({"MaxAmount": {"Ref": "Amount"}, "AllocatePublicIP": false}));
    changes["Parameters"] = json!({"Amount": {"Type": "Number", "Default": 2}});
    let resources = &mut changes["Resources"];
    resources["Front"] = json!({"Type": "ALIYUN::SLB::LoadBalancer", "Properties": {}});
    resources["Members"] = json!({"Type": "ALIYUN::SLB::BackendServerAttachment", "Properties": {
        "LoadBalancerId": {"Ref": "Front"}, "BackendServerList": {"Fn::GetAtt": ["Web", "InstanceIds"]}}});
    resources["Http"] = json!({"Type": "ALIYUN::SLB::Listener", "DependsOn": "Members", "Properties": {
        "LoadBalancerId": {"Fn::GetAtt": ["Front", "LoadBalancerId"]},
        "Protocol": "http", "ListenerPort": 80, "BackendServerPort": 8080, "Bandwidth": -1}});
    for (name, value) in properties.as_object().unwrap() {
        resources["Http"]["Properties"][name] = value.clone();
    }
    changes["Outputs"] = json!({"Address": {"Value": {"Fn::GetAtt": ["Front", "IpAddress"]}}});
    changes
}

fn on(cloud: Cloud, changes: Value) -> Module {
    Module::of(&ros(changes), cloud)
}

/// The protocols and ports on which some group admits Huawei's balancers.
pub fn openings(module: &Module) -> Vec<String> {
    let rules = module.all("huaweicloud_networking_secgroup_rule").into_iter();
    let own = rules.filter(|rule| rule["remote_ip_prefix"] == "100.125.0.0/16");
    let text = |value: &Value| value.as_str().unwrap_or("all").to_owned();
    own.map(|rule| format!("{} {}", text(&rule["protocol"]), text(&rule["ports"]))).collect()
}

#[test]
fn a_public_balancer_gets_a_subnet_and_an_address() {
    let module = on(Cloud::Huawei, with_listener(json!({})));
    let balancer = module.resource("huaweicloud_lb_loadbalancer", "front");
    assert_eq!(balancer["vip_subnet_id"], "${huaweicloud_vpc_subnet.sub.ipv4_subnet_id}");
    let binding = module.resource("huaweicloud_vpc_eip_associate", "front_binding");
    assert_eq!(binding["port_id"], "${huaweicloud_lb_loadbalancer.front.vip_port_id}");
    assert_eq!(module.body["output"]["address"]["value"], "${huaweicloud_vpc_eip.front_address.address}");
}

#[test]
fn an_internal_balancer_has_only_the_address_that_is_bound_to_it() {
    let mut changes = with_listener(json!({}));
    changes["Resources"]["Front"]["Properties"] =
        json!({"AddressType": "intranet", "VSwitchId": {"Ref": "Sub"}});
    let module = on(Cloud::Baidu, changes.clone());
    assert!(module.all("baiducloud_eip").is_empty());
    assert_eq!(
        module.body["output"]["address"]["value"],
        "${data.baiducloud_appblbs.front.appblbs[0].address}"
    );

    changes["Resources"]["Ip"] = json!({"Type": "ALIYUN::VPC::EIP"});
    changes["Resources"]["Bind"] = json!({"Type": "ALIYUN::VPC::EIPAssociation", "Properties": {
        "AllocationId": {"Ref": "Ip"}, "InstanceId": {"Ref": "Front"}}});
    assert_eq!(
        on(Cloud::Baidu, changes.clone()).resource("baiducloud_eip_association", "bind")["instance_type"],
        "BLB"
    );
    let (nodes, _) = deployed(&ros(changes), Target::Tosca, &[]);
    assert_eq!(nodes["front"]["properties"]["publicIpId"]["$unknown"], "${ip.refID}");
}

#[test]
fn the_number_of_members_stays_live() {
    let module = on(Cloud::Huawei, with_listener(json!({})));
    let member = module.resource("huaweicloud_lb_member", "http_member_web");
    assert_eq!(member["count"], "${var.amount}");
    assert_eq!(member["address"], "${huaweicloud_compute_instance.web[count.index].access_ip_v4}");
    assert_eq!(member["subnet_id"], "${huaweicloud_vpc_subnet.sub.ipv4_subnet_id}");
    assert_eq!([&member["protocol_port"], &member["weight"]], [8080, 100]);

    let (nodes, _) = deployed(&ros(with_listener(json!({}))), Target::Tosca, &[("amount", "5")]);
    assert_eq!(nodes["http-member-web"]["properties"]["address"]["$unknown"], "${web.privateIps}");
}

#[test]
fn members_without_a_listener_become_an_idle_pool() {
    let mut changes = with_listener(json!({}));
    changes["Resources"].as_object_mut().unwrap().remove("Http");
    let module = on(Cloud::Huawei, changes.clone());
    assert_eq!(
        module.resource("huaweicloud_lb_member", "members_member_web")["protocol_port"],
        "${var.members_port}"
    );
    assert_eq!(module.body["variable"]["members_port"]["default"], 80);
    assert!(openings(&module).is_empty());
    let group = on(Cloud::Baidu, changes).resource("baiducloud_appblb_server_group", "members").clone();
    assert_eq!((&group["blb_id"], group.get("port_list")), (&json!("${baiducloud_appblb.front.id}"), None));
}

#[test]
fn the_last_weight_holds_for_the_servers_after_it() {
    let mut changes = with_listener(json!({}));
    changes["Resources"]["Members"]["Properties"]["BackendServerList"] = json!(["i-1", "i-2", "i-3"]);
    changes["Resources"]["Members"]["Properties"]["BackendServerWeightList"] = json!([10, 20]);
    let module = on(Cloud::Huawei, changes);
    let weights: Vec<_> =
        module.all("huaweicloud_lb_member").iter().map(|member| &member["weight"]).collect();
    assert_eq!(weights, [10, 20, 20]);
    module.required_input(&module.body["data"]["huaweicloud_compute_instance"]["http_member"]["instance_id"]);
}

#[test]
fn groups_admit_the_balancer_on_just_the_ports_that_it_uses() {
    for (properties, expected) in [
        (json!({}), vec!["tcp 8080"]),
        (json!({"HealthCheck": {"Port": 9000}}), vec!["tcp 8080", "tcp 9000"]),
        (json!({"Protocol": "udp"}), vec!["udp 8080", "icmp all"]),
    ] {
        assert_eq!(openings(&on(Cloud::Huawei, with_listener(properties))), expected);
    }
    let mut changes = with_listener(json!({}));
    changes["Resources"]["Group"] = json!({"Properties": {"SecurityGroupIngress": [
        {"IpProtocol": "tcp", "PortRange": "8000/9000", "SourceCidrIp": "0.0.0.0/0"}]}});
    assert!(openings(&on(Cloud::Huawei, changes)).is_empty());
}

#[test]
fn two_listeners_never_both_add_the_same_rule() {
    let mut changes = with_listener(json!({}));
    changes["Resources"]["Other"] = changes["Resources"]["Http"].clone();
    changes["Resources"]["Other"]["Properties"]["ListenerPort"] = 81.into();
    assert_eq!(openings(&on(Cloud::Huawei, changes.clone())), ["tcp 8080"]);

    changes["Conditions"] = json!({"Few": {"Fn::Equals": [{"Ref": "Amount"}, 1]}});
    changes["Resources"]["Http"]["Condition"] = "Few".into();
    let module = on(Cloud::Huawei, changes);
    let count = |name| &module.resource("huaweicloud_networking_secgroup_rule", name)["count"];
    assert_eq!(count("http_ingress_tcp_8080_100_125_0_0_16"), "${local.few ? 1 : 0}");
    assert!(
        ["${!local.few ? 1 : 0}", "${local.few ? 0 : 1}"]
            .contains(&count("other_ingress_tcp_8080_100_125_0_0_16").as_str().unwrap())
    );
}

#[test]
fn a_tcp_listener_is_checked_by_default_and_does_not_bypass_groups() {
    let module = on(
        Cloud::Huawei,
        with_listener(json!({"Protocol": "tcp", "Persistence": {"PersistenceTimeout": 90}})),
    );
    assert_eq!(module.resource("huaweicloud_lb_listener", "http")["transparent_client_ip_enable"], "false");
    let pool = module.resource("huaweicloud_lb_pool", "http_pool");
    assert_eq!(pool["persistence"], json!({"type": "SOURCE_IP", "timeout": 2}));
    let check = module.resource("huaweicloud_lb_monitor", "http_check");
    assert_eq!([&check["type"], &check["timeout"], &check["delay"]], [&json!("TCP"), &json!(5), &json!(6)]);
}

#[test]
fn checks_and_sessions_fit_baidu() {
    let module = on(
        Cloud::Baidu,
        with_listener(json!({
            "Scheduler": "wlc",
            "Persistence": {"StickySession": "on", "StickySessionType": "server", "Cookie": "sid"},
            "HealthCheck": {"URI": "/up", "Interval": 30, "UnhealthyThreshold": 10, "HttpCode": "http_2xx,http_3xx"},
        })),
    );
    let listener = module.resource("baiducloud_appblb_listener", "http");
    assert_eq!(
        [&listener["scheduler"], &listener["keep_session_type"], &listener["keep_session_cookie_name"]],
        ["LeastConnection", "rewrite", "sid"]
    );
    let port = &module.resource("baiducloud_appblb_server_group", "http_pool")["port_list"];
    assert_eq!(
        [&port["port"], &port["health_check_interval_in_second"], &port["health_check_down_retry"]],
        [8080, 10, 5]
    );
    assert_eq!(
        [&port["health_check_url_path"], &port["health_check_normal_status"]],
        ["/up", "http_2xx|http_3xx"]
    );
}

#[test]
fn a_certificate_is_an_input_and_the_tls_policy_stays() {
    let https = |policy| {
        with_listener(
            json!({"Protocol": "https", "ServerCertificateId": "123_abc", "TLSCipherPolicy": policy}),
        )
    };
    let module = on(Cloud::Huawei, https("tls_cipher_policy_1_2_strict"));
    let listener = module.resource("huaweicloud_lb_listener", "http");
    module.required_input(&listener["default_tls_container_ref"]);
    assert_eq!(
        [&listener["protocol"], &listener["tls_ciphers_policy"]],
        ["TERMINATED_HTTPS", "tls-1-2-strict"]
    );
    let module = on(Cloud::Baidu, https("tls_cipher_policy_1_1"));
    assert_eq!(
        module.resource("baiducloud_appblb_listener", "http")["encryption_protocols"],
        json!(["tlsv11", "tlsv12"])
    );
    assert_eq!(
        paths(&on(Cloud::Baidu, https("tls_cipher_policy_1_2_strict")).report, "closed"),
        ["/Resources/Http"]
    );
}

#[test]
fn a_restriction_that_cannot_be_kept_closes_the_listener() {
    let mut with_rule = with_listener(json!({}));
    with_rule["Resources"]["Admin"] = json!({"Type": "ALIYUN::SLB::Rule", "Properties": {
        "LoadBalancerId": {"Ref": "Front"}, "ListenerPort": 80, "RuleList": [{"Url": "/admin"}]}});
    let restrictions = [
        json!({"AclStatus": "on", "AclType": "black", "AclId": "acl-1"}),
        json!({"AclStatus": "on", "AclType": "white", "AclId": "acl-1"}),
        json!({"StartListener": false}),
        json!({"Protocol": "https", "TLSCipherPolicy": "tls-own"}),
    ];
    for changes in restrictions.map(with_listener).into_iter().chain([with_rule]) {
        let module = on(Cloud::Huawei, changes);
        assert_eq!(paths(&module.report, "closed"), ["/Resources/Http"]);
        assert!(module.all("huaweicloud_lb_listener").is_empty() && openings(&module).is_empty());
    }
}

#[test]
fn a_whitelist_of_the_stack_is_kept_on_huawei_alone() {
    let mut changes =
        with_listener(json!({"AclStatus": "on", "AclType": "white", "AclId": {"Ref": "Office"}}));
    changes["Resources"]["Office"] = json!({"Type": "ALIYUN::SLB::AccessControl", "Properties": {
        "AclName": "office", "AclEntries": [{"Entry": "192.0.2.0/24"}, {"Entry": "198.51.100.7/32"}]}});
    let module = on(Cloud::Huawei, changes.clone());
    assert_eq!(
        module.resource("huaweicloud_lb_whitelist", "http_whitelist")["whitelist"],
        "192.0.2.0/24,198.51.100.7/32"
    );
    assert_eq!(paths(&on(Cloud::Baidu, changes).report, "closed"), ["/Resources/Http"]);
}

#[test]
fn a_server_that_waits_for_its_listener_makes_no_cycle() {
    let mut changes = with_listener(json!({}));
    changes["Resources"]["Http"]["DependsOn"] = json!([]);
    changes["Resources"]["Web"]["DependsOn"] = "Http".into();
    let server = on(Cloud::Baidu, changes).resource("baiducloud_instance", "web").clone();
    assert_eq!(
        server["depends_on"],
        json!(["${baiducloud_security_group_rule.http_ingress_tcp_8080_100_64_0_0_10}"])
    );
}

#[test]
fn a_server_that_reads_its_listener_makes_no_cycle() {
    let listener = json!({"Fn::Sub": "behind ${Http}"});
    for description in [listener.clone(), json!({"Ref": "Place"})] {
        let mut changes = with_listener(json!({}));
        changes["Locals"] = json!({"Place": {"Value": listener}});
        changes["Resources"]["Http"]["DependsOn"] = json!([]);
        changes["Resources"]["Web"]["Properties"]["Description"] = description;
        let module = on(Cloud::Baidu, changes);
        let pool = module.resource("baiducloud_appblb_server_group", "http_pool").to_string();
        assert!(
            pool.contains("var.http_pool_value") && !pool.contains("baiducloud_instance"),
            "{}",
            module.text
        );
        let loss = "in the result `Http pool` needs this value, which is known only once it exists";
        assert!(module.report.findings.iter().any(|found| found.message == loss));
    }
}

#[test]
fn servers_that_wait_for_each_others_listeners_keep_what_order_they_can() {
    let mut changes = with_listener(json!({}));
    changes["Resources"]["Http"]["DependsOn"] = json!([]);
    let mut template: Value = serde_json::from_str(&ros(changes)).unwrap();
    let resources = &mut template["Resources"];
    for name in ["Web", "Front", "Members", "Http"] {
        let twin = resources[name].to_string().replace("Web", "Web2").replace("Front", "Front2");
        resources[format!("{name}2")] = serde_json::from_str(&twin).unwrap();
    }
    resources["Web"]["DependsOn"] = "Http2".into();
    resources["Web2"]["DependsOn"] = "Http".into();
    let module = Module::of(&template.to_string(), Cloud::Huawei);
    let waits = |name| module.resource("huaweicloud_compute_instance", name)["depends_on"].to_string();
    assert!(waits("web").contains("http2_pool") && !waits("web").contains("member"), "{}", module.text);
    assert!(waits("web2").contains("http_member_web"), "{}", module.text);
    assert!(paths(&module.report, "approximate-value").contains(&"/Resources/Web/DependsOn"));
}

/// A balancer of the kind `ALB` or `NLB`, whose members' group admits `clients` on their port.
fn zonal(kind: &str, clients: &str) -> Value {
    let pool = json!({"Ref": "Pool"});
    let mut listener = json!({"LoadBalancerId": {"Ref": "Front"}, "ListenerPort": 80, "ListenerProtocol": "TCP", "ServerGroupId": pool});
    if kind == "ALB" {
        listener = json!({"LoadBalancerId": {"Ref": "Front"}, "ListenerPort": 80, "ListenerProtocol": "HTTP", "DefaultActions": [
            {"Type": "ForwardGroup", "ForwardGroupConfig": {"ServerGroupTuples": [{"ServerGroupId": pool}]}}]});
    }
    json!({"Resources": {
        "Group": {"Properties": {"SecurityGroupIngress": [{"IpProtocol": "tcp", "PortRange": "81/81", "SourceCidrIp": clients}]}},
        "Front": {"Type": format!("ALIYUN::{kind}::LoadBalancer"), "Properties": {
            "AddressType": "Internet", "VpcId": {"Ref": "Net"}, "ZoneMappings": [{"ZoneId": "cn-hangzhou-i", "VSwitchId": {"Ref": "Sub"}}]}},
        "Pool": {"Type": format!("ALIYUN::{kind}::ServerGroup"), "Properties": {"ServerGroupName": "web", "Scheduler": "Sch"}},
        "Members": {"Type": format!("ALIYUN::{kind}::BackendServerAttachment"), "Properties": {
            "ServerGroupId": pool, "Servers": [{"ServerType": "Ecs", "ServerId": {"Ref": "Web"}, "Port": 81}]}},
        "In": {"Type": format!("ALIYUN::{kind}::Listener"), "Properties": listener},
    }})
}

#[test]
fn an_application_balancer_loses_its_listeners_with_its_security_groups() {
    let mut changes = zonal("ALB", "10.0.0.0/16");
    let module = on(Cloud::Huawei, changes.clone());
    assert_eq!(module.resource("huaweicloud_elb_pool", "in_pool")["lb_method"], "SOURCE_IP");
    assert_eq!(module.resource("huaweicloud_elb_member", "in_member_web")["protocol_port"], 81);
    changes["Resources"]["Front"]["Properties"]["SecurityGroupIds"] = json!([{"Ref": "Group"}]);
    assert_eq!(paths(&on(Cloud::Huawei, changes).report, "closed"), ["/Resources/In"]);
}

#[test]
fn a_network_balancer_is_closed_where_the_members_groups_pick_its_clients() {
    assert_eq!(on(Cloud::Huawei, zonal("NLB", "0.0.0.0/0")).all("huaweicloud_elb_member").len(), 1);
    assert_eq!(paths(&on(Cloud::Huawei, zonal("NLB", "192.0.2.0/24")).report, "closed"), ["/Resources/In"]);
}

const AOS_BALANCER: &str = "
  ip: {type: HuaweiCloud.VPC.EIP, properties: {publicIP: {type: 5_bgp}, bandwidth: {name: ip, size: 5, shareType: PER}}}
  front:
    type: HuaweiCloud.ULB.LoadBalancer
    properties: {subnetId: {get_attribute: [sub, neutron_subnet_id]}, publicIpId: {get_reference: ip}}
  web: {type: HuaweiCloud.ULB.Listener, properties: {protocol: HTTP, port: 80, loadBalancerId: {get_reference: front}}}
  pool:
    type: HuaweiCloud.ULB.Pool
    properties: {protocol: HTTP, lbAlgorithm: LEAST_CONNECTIONS, listenerId: {get_reference: web}}
  members:
    type: HuaweiCloud.ULB.Member
    properties:
      poolId: {get_reference: pool}
      subnetId: {get_attribute: [sub, neutron_subnet_id]}
      address: {get_attribute: [app, privateIps]}
      port: 8080
      weight: 200
  check:
    type: HuaweiCloud.ULB.Healthmonitor
    properties: {poolId: {get_reference: pool}, type: HTTP, delay: 9, timeout: 4, maxRetries: 1, urlPath: /up}
";

#[test]
fn the_nodes_of_aos_become_one_listener_on_alibaba() {
    let template = [AOS_SERVERS, AOS_BALANCER].concat();
    let module = Module::of(&template, Cloud::Alibaba);
    assert_eq!(module.resource("alicloud_slb_load_balancer", "front")["address_type"], "intranet");
    assert_eq!(
        module.resource("alicloud_eip_association", "front_binding")["allocation_id"],
        "${alicloud_eip_address.ip.id}"
    );
    let listener = module.resource("alicloud_slb_listener", "web");
    assert_eq!(
        [&listener["scheduler"], &listener["health_check"], &listener["health_check_uri"]],
        ["wlc", "on", "/up"]
    );
    assert_eq!([&listener["health_check_interval"], &listener["healthy_threshold"]], [9, 2]);
    let member = module.resource("alicloud_slb_server_group_server_attachment", "web_member_app");
    assert_eq!(
        [&member["count"], &member["server_id"]],
        ["${var.servers}", "${alicloud_instance.app[count.index].id}"]
    );
    assert_eq!(member["weight"], 100);

    let (resources, _) = deployed(&template, Target::Ros, &[("servers", "3")]);
    let additions = resources
        .as_object()
        .unwrap()
        .values()
        .filter(|one| one["properties"]["BackendServers"][0]["Port"] == 8080);
    assert_eq!(additions.count(), 3);
}

#[test]
fn a_vswitch_makes_a_classic_balancer_private_on_any_cloud() {
    let mut changes = with_listener(json!({}));
    changes["Resources"]["Front"]["Properties"] = json!({"VSwitchId": {"Ref": "Sub"}});
    assert!(on(Cloud::Huawei, changes.clone()).all("huaweicloud_vpc_eip").is_empty());
    assert!(on(Cloud::Baidu, changes).all("baiducloud_eip").is_empty());
}

#[test]
fn an_alias_of_a_balancer_becomes_an_a_record() {
    let name = json!({"Fn::GetAtt": ["Front", "DNSName"]});
    let record = |kind: &str, value: &Value| {
        let mut changes = zonal("ALB", "10.0.0.0/16");
        changes["Resources"]["Shop"] = json!({"Type": "ALIYUN::DNS::DomainRecord", "Properties": {
            "DomainName": "example.org", "RR": "shop", "Type": kind, "Value": value}});
        changes
    };
    for value in [&name, &json!({"Fn::Sub": "${Front.DNSName}."})] {
        let huawei = on(Cloud::Huawei, record("CNAME", value));
        let set = huawei.resource("huaweicloud_dns_recordset", "shop");
        assert_eq!(set["type"], "A");
        assert_eq!(set["records"], json!(["${huaweicloud_vpc_eip.front_address.address}"]));
        let baidu = on(Cloud::Baidu, record("CNAME", value));
        let one = baidu.resource("baiducloud_dns_record", "shop");
        assert_eq!([&one["type"], &one["value"]], ["A", "${baiducloud_eip.front_address.eip}"]);
    }
    let mail = on(Cloud::Huawei, record("MX", &name));
    assert!(paths(&mail.report, "manual-step").contains(&"/Resources/Shop/Properties/Value"));
}

#[test]
fn a_check_on_huawei_times_out_before_the_next_begins() {
    for (given, fitted) in [([9, 4], [9, 4]), ([5, 5], [6, 5]), ([50, 300], [50, 49])] {
        let check = json!({"HealthCheck": {"Interval": given[0], "Timeout": given[1]}});
        let module = on(Cloud::Huawei, with_listener(check));
        let monitor = module.resource("huaweicloud_lb_monitor", "http_check");
        assert_eq!([&monitor["delay"], &monitor["timeout"]], fitted);
    }
    let own = [AOS_SERVERS, &AOS_BALANCER.replace("delay: 9", "delay: 3")].concat();
    assert_eq!(Module::of(&own, Cloud::Huawei).resource("huaweicloud_lb_monitor", "check")["delay"], 5);
}

#[test]
fn the_words_for_a_members_own_port_and_address_do_not_travel() {
    let check = json!({"HealthCheck": {"Port": -520, "Domain": "$SERVER_IP"}});
    let module = on(Cloud::Huawei, with_listener(check));
    let monitor = module.resource("huaweicloud_lb_monitor", "http_check");
    assert_eq!([monitor.get("port"), monitor.get("domain_name")], [None, None]);
}

#[test]
fn a_member_of_no_weight_gets_no_traffic_on_huawei() {
    let weighing = |servers: Value, weights: Value| {
        let mut changes = with_listener(json!({}));
        let members = &mut changes["Resources"]["Members"]["Properties"];
        members["BackendServerWeightList"] = weights;
        if !servers.is_null() {
            members["BackendServerList"] = servers;
        }
        on(Cloud::Huawei, changes)
    };
    let listed = weighing(json!(["i-1", "i-2"]), json!([0, 30]));
    let weights: Vec<_> =
        listed.all("huaweicloud_lb_member").iter().map(|member| &member["weight"]).collect();
    assert_eq!(weights, [30], "{}", listed.text);
    let group = weighing(Value::Null, json!([0, 30]));
    assert!(group.text.contains("!= 0]"), "{}", group.text);

    let own = [AOS_SERVERS, &AOS_BALANCER.replace("weight: 200", "weight: 0")].concat();
    let own = Module::of(&own, Cloud::Huawei);
    assert!(
        own.all("huaweicloud_lb_member").iter().all(|member| member["count"].to_string().contains("false ?")),
        "{}",
        own.text
    );
}

#[test]
fn a_tcp_listener_on_baidu_is_checked_by_tcp() {
    let check = json!({"Protocol": "tcp", "HealthCheck": {"HealthCheckType": "http", "URI": "/up"}});
    let module = on(Cloud::Baidu, with_listener(check));
    let port = &module.resource("baiducloud_appblb_server_group", "http_pool")["port_list"];
    assert_eq!((&port["health_check"], port.get("health_check_url_path")), (&json!("TCP"), None));
    assert_eq!(paths(&module.report, "target-limit").len(), 1);
}

#[test]
fn a_listener_waits_as_long_for_a_response_or_that_is_a_loss() {
    for (properties, seconds) in [(json!({}), 60), (json!({"RequestTimeout": 150}), 150)] {
        let baidu = on(Cloud::Baidu, with_listener(properties.clone()));
        assert_eq!(baidu.resource("baiducloud_appblb_listener", "http")["server_timeout"], seconds);
        let huawei = on(Cloud::Huawei, with_listener(properties));
        assert_eq!(paths(&huawei.report, "target-limit").len(), usize::from(seconds > 60));
    }
}

#[test]
fn a_balancer_without_members_goes_into_the_network_of_the_stack() {
    let changes = json!({"Resources": {"Front": {"Type": "ALIYUN::SLB::LoadBalancer", "Properties": {}}}});
    let huawei = on(Cloud::Huawei, changes.clone());
    let subnet = &huawei.resource("huaweicloud_lb_loadbalancer", "front")["vip_subnet_id"];
    assert_eq!(subnet, "${huaweicloud_vpc_subnet.sub.ipv4_subnet_id}");
    let baidu = on(Cloud::Baidu, changes);
    assert_eq!(baidu.resource("baiducloud_appblb", "front")["vpc_id"], "${baiducloud_vpc.net.id}");
}
