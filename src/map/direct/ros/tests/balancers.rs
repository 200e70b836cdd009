use serde_json::json;

use super::ros;

#[test]
fn a_balancer_faces_the_internet_and_subscribes_by_the_month() {
    let template = "
Parameters: {Pay: {Type: String, Default: PrePay}}
Resources:
  Plain: {Type: ALIYUN::SLB::LoadBalancer, Properties: {DeletionProtection: true}}
  Paid:
    Type: ALIYUN::SLB::LoadBalancer
    Properties: {AddressType: intranet, PayType: !Ref Pay, Duration: 2, PricingCycle: year, AutoPay: false}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_slb_load_balancer.plain"),
        &json!({"address_type": "internet", "delete_protection": "on", "payment_type": "PayAsYouGo"})
    );
    assert_eq!(
        result.arguments("alicloud_slb_load_balancer.paid"),
        &json!({"address_type": "intranet", "payment_type": "Subscription", "period": 24})
    );
    assert_eq!(result.findings(), ["unmapped-property /Resources/Paid/Properties/AutoPay"]);
}

fn listener(more: &str) -> crate::testing::Converted {
    let properties = format!("{{LoadBalancerId: lb-1, ListenerPort: 80, Bandwidth: -1, {more}}}");
    ros(&format!("Resources: {{Port: {{Type: ALIYUN::SLB::Listener, Properties: {properties}}}}}"), &[])
}

#[test]
fn a_listener_checks_health_only_if_the_source_says_how() {
    let check = |more| listener(more).arguments("alicloud_slb_listener.port")["health_check"].clone();
    assert_eq!(check("Protocol: http"), "off");
    assert_eq!(check("Protocol: http, HealthCheck: {URI: /up}"), "on");
    assert_eq!(check("Protocol: http, HealthCheck: {URI: /up, Switch: 'off'}"), "off");
    assert_eq!(check("Protocol: tcp"), json!(null));
}

#[test]
fn a_listener_keeps_its_whitelist_redirect_and_headers() {
    let result = listener(
        "Protocol: http, AclStatus: 'on', AclType: white, AclId: 'a,b', HttpConfig: {ListenerForward: 'on'},
         Persistence: {CookieTimeout: 60, XForwardedFor_proto: 'on', XForwardedFor: 'off'}",
    );
    assert_eq!(
        result.arguments("alicloud_slb_listener.port"),
        &json!({
            "load_balancer_id": "lb-1", "protocol": "http", "frontend_port": 80, "bandwidth": -1, "health_check": "off",
            "acl_status": "on", "acl_type": "white", "acl_ids": ["a", "b"], "listener_forward": "on", "forward_port": 443,
            "cookie_timeout": 60, "x_forwarded_for": [{"retrive_slb_proto": true}],
        })
    );
    assert_eq!(result.findings(), ["unmapped-property /Resources/Port/Properties/Persistence/XForwardedFor"]);
}

#[test]
fn a_stopped_listener_is_not_opened() {
    let result = listener("Protocol: tcp, StartListener: false");
    assert_eq!(result.addresses(), [""; 0]);
    assert_eq!(result.findings(), ["closed /Resources/Port/Properties/StartListener"]);
}

#[test]
fn the_last_weight_holds_for_the_other_servers() {
    let template = "
Resources:
  Lb: {Type: ALIYUN::SLB::LoadBalancer}
  Own:
    Type: ALIYUN::SLB::BackendServerAttachment
    Properties: {LoadBalancerId: !Ref Lb, BackendServerList: [a, b, c], BackendServerWeightList: [10, 20]}
  Foreign:
    Type: ALIYUN::SLB::BackendServerAttachment
    Properties: {LoadBalancerId: lb-1, BackendServerList: [d]}";
    let result = ros(template, &[]);
    let servers =
        |name: &str| &result.arguments(&format!("alicloud_slb_backend_server.{name}"))["backend_servers"];
    assert_eq!(
        servers("own"),
        &json!([{"server_id": "a", "weight": 10}, {"server_id": "b", "weight": 20}, {"server_id": "c", "weight": 20}])
    );
    assert_eq!(servers("foreign"), &json!([{"server_id": "d", "weight": 100}]));
    assert_eq!(result.findings(), ["approximate-value /Resources/Foreign"]);
}

#[test]
fn a_reference_to_a_group_attaches_each_of_its_servers() {
    let template = "
Resources:
  Web: {Type: ALIYUN::ECS::InstanceGroup, Properties: {InstanceType: ecs.g7.large, ImageId: m-1, MaxAmount: 2}}
  All: {Type: ALIYUN::SLB::BackendServerAttachment, Properties: {LoadBalancerId: lb-1, BackendServerList: [!Ref Web]}}";
    let text = ros(template, &[]).outcome.text.unwrap();
    assert!(text.contains(r#"for_each = split(",", "#), "{text}");
}

#[test]
fn members_become_resources_of_their_own() {
    let template = "
Resources:
  Pool:
    Type: ALIYUN::SLB::VServerGroup
    Properties: {LoadBalancerId: lb-1, VServerGroupName: pool, BackendServers: [{ServerId: i-1, Port: 80}]}
  Acl: {Type: ALIYUN::SLB::AccessControl, Properties: {AclName: acl, AclEntrys: [{entry: 10.0.0.0/8}]}}
  Nlb:
    Type: ALIYUN::NLB::ServerGroup
    Properties: {VpcId: v, ServerGroupName: nlb, Servers: [{ServerId: i-2, ServerType: Ecs}]}
  Service: {Type: ALIYUN::PrivateLink::VpcEndpointService, Properties: {User: ['1', '2']}}
  End: {Type: ALIYUN::PrivateLink::VpcEndpoint, Properties: {VpcId: v, Zone: [{VSwitchId: s, Ip: 10.0.0.9}]}}
  Alb:
    Type: ALIYUN::ALB::LoadBalancer
    Properties:
      {VpcId: v, AddressType: Intranet, LoadBalancerEdition: Basic, LoadBalancerBillingConfig: {PayType: PostPay},
       ZoneMappings: [{ZoneId: z, VSwitchId: s}], SecurityGroupIds: [sg-1],
       AccessLogConfig: {LogProject: p, LogStore: s, Enable: false}}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_slb_server_group_server_attachment.pool_server"),
        &json!({"server_group_id": "${alicloud_slb_server_group.pool.id}", "server_id": "i-1", "port": 80})
    );
    for (address, argument, expected) in [
        ("alicloud_slb_acl_entry_attachment.acl_entry", "entry", json!("10.0.0.0/8")),
        ("alicloud_nlb_server_group_server_attachment.nlb_server", "server_id", json!("i-2")),
        ("alicloud_privatelink_vpc_endpoint_service_user.service_user[1]", "user_id", json!("2")),
        ("alicloud_privatelink_vpc_endpoint_zone.end_zone", "eni_ip", json!("10.0.0.9")),
        (
            "alicloud_alb_load_balancer_security_group_attachment.alb_security_group[0]",
            "security_group_id",
            json!("sg-1"),
        ),
        (
            "alicloud_alb_load_balancer.alb",
            "load_balancer_billing_config",
            json!([{"pay_type": "PayAsYouGo"}]),
        ),
        ("alicloud_alb_load_balancer.alb", "access_log_config", json!(null)),
    ] {
        assert_eq!(result.arguments(address)[argument], expected, "{address}");
    }
}

#[test]
fn attached_servers_become_blocks_of_their_group() {
    let template = "
Resources:
  Own:
    Type: ALIYUN::ALB::BackendServerAttachment
    Properties: {ServerGroupId: !Ref Pool, Servers: [{ServerId: i-1, ServerType: Ecs, Port: 80}]}
  Pool:
    Type: ALIYUN::ALB::ServerGroup
    Properties: {ServerGroupName: pool, HealthCheckConfig: {HealthCheckEnabled: false}}
  Foreign:
    Type: ALIYUN::ALB::BackendServerAttachment
    Properties: {ServerGroupId: sgp-1, Servers: [{ServerId: i-2, ServerType: Ecs}]}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_alb_server_group.pool")["servers"],
        json!([{"server_id": "i-1", "server_type": "Ecs", "port": 80, "weight": 100}])
    );
    assert_eq!(result.outcome.report.resources[0].targets, ["alicloud_alb_server_group.pool"]);
    assert_eq!(result.findings(), ["dropped-resource /Resources/Foreign"]);
}

#[test]
fn a_vswitch_makes_a_classic_balancer_private_unless_it_says_otherwise() {
    let template = "
Parameters: {Subnet: {Type: String, Default: ''}}
Resources:
  Inner: {Type: ALIYUN::SLB::LoadBalancer, Properties: {VSwitchId: vsw-a}}
  Outer: {Type: ALIYUN::SLB::LoadBalancer}
  Stated: {Type: ALIYUN::SLB::LoadBalancer, Properties: {VSwitchId: vsw-a, AddressType: internet}}
  Either: {Type: ALIYUN::SLB::LoadBalancer, Properties: {VSwitchId: !Ref Subnet}}";
    for (subnet, either) in [("", "internet"), ("vsw-b", "intranet")] {
        let result = ros(template, &[("Subnet", subnet)]);
        let kinds = ["inner", "outer", "stated", "either"]
            .map(|name| &result.arguments(&format!("alicloud_slb_load_balancer.{name}"))["address_type"]);
        assert_eq!(kinds, ["intranet", "internet", "internet", either]);
    }
}

#[test]
fn a_list_has_its_entries_before_a_listener_uses_it() {
    let template = "
Resources:
  Office: {Type: ALIYUN::ALB::Acl, Properties: {AclEntries: [{Entry: 192.0.2.0/24, Description: desks}]}}
  Guard: {Type: ALIYUN::ALB::AclAssociation, Properties: {ListenerId: l, AclType: White, AclIds: [!Ref Office]}}
  Edge: {Type: ALIYUN::GA::Acl, Properties: {AddressIPVersion: IPv4, AclEntries: [{Entry: 192.0.2.7/32}]}}";
    let result = ros(template, &[]);
    let of_type = |prefix: &str| result.addresses().into_iter().find(|one| one.starts_with(prefix)).unwrap();
    let entry = of_type("alicloud_alb_acl_entry_attachment");
    assert_eq!(
        result.arguments(entry),
        &json!({"acl_id": "${alicloud_alb_acl.office.id}", "entry": "192.0.2.0/24", "description": "desks"})
    );
    assert!(result.text().contains(&format!("depends_on = [{entry}_192_0_2_0_24]")), "{}", result.text());
    assert_eq!(result.arguments(of_type("alicloud_ga_acl_entry_attachment"))["entry"], "192.0.2.7/32");
    assert_eq!(result.findings(), [""; 0]);
}
