use serde_json::json;

use super::ros;

#[test]
fn a_gateway_translates_for_each_vswitch_or_for_a_range() {
    let template = "
Parameters: {Subnets: {Type: Json, Default: [a, b]}}
Resources:
  Nat: {Type: ALIYUN::VPC::NatGateway, Properties: {VpcId: v, VSwitchId: s}}
  Out:
    Type: ALIYUN::VPC::SnatEntry
    Properties: {SnatTableId: !GetAtt Nat.SNatTableId, SnatIp: 192.0.2.1, SourceVSwitchIds: [a, b]}
  Either:
    Type: ALIYUN::VPC::SnatEntry
    Properties: {SnatTableId: t, SnatIp: 192.0.2.1, SourceVSwitchIds: !Ref Subnets, SourceCIDR: 10.0.0.0/8}";
    let result = ros(template, &[("Subnets", "[]")]);
    assert_eq!(
        result.arguments("alicloud_nat_gateway.nat"),
        &json!({"vpc_id": "v", "vswitch_id": "s", "nat_type": "Enhanced", "payment_type": "PayAsYouGo"})
    );
    assert_eq!(
        result.arguments("alicloud_snat_entry.out[1]"),
        &json!({"snat_table_id": "${alicloud_nat_gateway.nat.snat_table_ids}", "snat_ip": "192.0.2.1", "source_vswitch_id": "b"})
    );
    assert_eq!(
        result.arguments("alicloud_snat_entry.either[0]"),
        &json!({"snat_table_id": "t", "snat_ip": "192.0.2.1", "source_cidr": "10.0.0.0/8"})
    );
}

#[test]
fn a_gateway_is_not_made_without_its_firewall() {
    let template = "
Resources:
  Nat: {Type: ALIYUN::VPC::NatGateway, Properties: {VpcId: v, VSwitchId: s, SecurityProtectionEnabled: true}}";
    assert_eq!(ros(template, &[]).addresses(), [""; 0]);
}

#[test]
fn a_domain_record() {
    let template = "
Resources:
  Www: {Type: ALIYUN::DNS::DomainRecord, Properties: {DomainName: example.com, RR: www, Type: A, Value: 192.0.2.1}}";
    assert_eq!(
        ros(template, &[]).arguments("alicloud_alidns_record.www"),
        &json!({"domain_name": "example.com", "rr": "www", "type": "A", "value": "192.0.2.1"})
    );
}

#[test]
fn each_item_of_a_list_gets_a_resource() {
    let template = "
Resources:
  Net: {Type: ALIYUN::ECS::VPC, Properties: {SecondaryCidrBlocks: [10.1.0.0/16, 10.2.0.0/16]}}
  Acl: {Type: ALIYUN::VPC::NetworkAclAssociation, Properties: {NetworkAclId: n, Resources: [{ResourceId: s}]}}
  Shared: {Type: ALIYUN::VPC::CommonBandwidthPackageIp, Properties: {BandwidthPackageId: p, Eips: [{AllocationId: e}]}}
  Data: {Type: ALIYUN::ECS::Disk, Properties: {ZoneId: z, DiskCategory: cloud_essd, AutoSnapshotPolicyId: sp-1}}
  Nightly:
    Type: ALIYUN::ECS::AutoSnapshotPolicy
    Properties: {RepeatWeekdays: [1], TimePoints: [2], RetentionDays: 7, DiskIds: [d-1]}
  Image: {Type: ALIYUN::ECS::ImageSharePermission, Properties: {ImageId: m-1, Accounts: ['7']}}
  Hosts: {Type: ALIYUN::ECS::DedicatedHost, Properties: {DedicatedHostType: ddh.g6, Quantity: 2, ChargeType: PrePaid}}
  Web: {Type: ALIYUN::ECS::InstanceGroup, Properties: {InstanceType: ecs.g7.large, ImageId: m-1, MaxAmount: 2}}
  Role: {Type: ALIYUN::ECS::RamRoleAttachment, Properties: {RamRoleName: r, InstanceIds: !GetAtt Web.InstanceIds}}";
    let result = ros(template, &[]);
    for (address, argument, expected) in [
        ("alicloud_vpc_ipv4_cidr_block.net_secondary[1]", "secondary_cidr_block", "10.2.0.0/16"),
        ("alicloud_vpc_network_acl_attachment.acl", "resource_id", "s"),
        ("alicloud_common_bandwidth_package_attachment.shared", "instance_id", "e"),
        ("alicloud_ecs_auto_snapshot_policy_attachment.data_snapshots", "auto_snapshot_policy_id", "sp-1"),
        ("alicloud_ecs_auto_snapshot_policy_attachment.nightly_disk[0]", "disk_id", "d-1"),
        ("alicloud_image_share_permission.image[0]", "account_id", "7"),
        ("alicloud_ecs_dedicated_host.hosts[1]", "sale_cycle", "Month"),
        ("alicloud_ecs_ram_role_attachment.role[1]", "instance_id", "${alicloud_instance.web[1].id}"),
    ] {
        assert_eq!(result.arguments(address)[argument], expected, "{address}");
    }
}

#[test]
fn what_the_provider_does_not_tell_is_looked_up() {
    let template = "
Resources:
  Router: {Type: ALIYUN::CEN::TransitRouter, Properties: {CenId: c}}
  Any: {Type: ALIYUN::VPC::AnycastEIP}
Outputs:
  Table: {Value: !GetAtt Router.SystemTransitRouterRouteTableId}
  Address: {Value: !GetAtt Any.IpAddress}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("data.alicloud_cen_transit_router_route_tables.router"),
        &json!({
            "transit_router_id": "${alicloud_cen_transit_router.router.transit_router_id}",
            "transit_router_route_table_type": "System",
        })
    );
    assert_eq!(
        result.arguments("data.alicloud_eipanycast_anycast_eip_addresses.any")["ids"],
        json!(["${alicloud_eipanycast_anycast_eip_address.any.id}"])
    );
}

#[test]
fn what_the_provider_does_otherwise_is_reported() {
    let template = "
Resources:
  Key: {Type: ALIYUN::ECS::SSHKeyPair, Properties: {KeyPairName: key}}
  Join:
    Type: ALIYUN::CEN::TransitRouterVpcAttachment
    Properties: {VpcId: v, ZoneMappings: [{ZoneId: z, VSwitchId: s}], AutoCreateVpcRoute: true}
  Peer: {Type: ALIYUN::VPC::RouterInterface, Properties: {Role: AcceptingSide, RouterId: r}}";
    let result = ros(template, &[]);
    assert_eq!(result.arguments("alicloud_express_connect_router_interface.peer")["spec"], "Negative");
    assert_eq!(
        result.findings(),
        [
            "approximate-value /Resources/Key",
            "unmapped-property /Resources/Join/Properties/AutoCreateVpcRoute"
        ]
    );
}

#[test]
fn a_peering_is_within_the_own_account_and_region_by_default() {
    let template = "
Resources:
  Own: {Type: ALIYUN::VPC::VpcPeerConnection, Properties: {VpcId: a, AcceptingVpcId: b}}
  Other:
    Type: ALIYUN::VPC::VpcPeerConnection
    Properties: {VpcId: a, AcceptingVpcId: c, AcceptingAliUid: 42, AcceptingRegionId: cn-beijing}
Outputs: {Id: {Value: !Ref Own}}";
    let result = ros(template, &[]);
    let own = result.arguments("alicloud_vpc_peer_connection.own");
    assert!(own["accepting_ali_uid"].to_string().contains("alicloud_account"), "{own}");
    assert!(own["accepting_region_id"].is_string());
    let other = result.arguments("alicloud_vpc_peer_connection.other");
    assert_eq!(
        (&other["accepting_ali_uid"], &other["accepting_region_id"]),
        (&json!(42), &json!("cn-beijing"))
    );
    assert_eq!(result.output("Id"), "${alicloud_vpc_peer_connection.own.id}");
    assert_eq!(result.findings(), [""; 0]);
}

#[test]
fn what_the_provider_would_leave_out_of_a_request_is_a_loss() {
    let template = "
Resources:
  Rule:
    Type: ALIYUN::VPC::TrafficQosRule
    Properties: {QosId: a, QueueId: b, Priority: 2, Protocol: TCP, MatchDscp: DSCP}
  Map:
    Type: ALIYUN::CEN::CenRouteMap
    Properties:
      {CenId: c, CenRegionId: r, MapResult: Permit, Priority: 1, TransmitDirection: RegionIn, PrependAsPath: PATH}";
    let findings = |dscp, path| ros(&template.replace("DSCP", dscp).replace("PATH", path), &[]).findings();
    assert_eq!(findings("8", "[65001]"), [""; 0]);
    assert_eq!(
        findings("0", "[65001, 65001]"),
        [
            "unmapped-property /Resources/Rule/Properties/MatchDscp",
            "unmapped-property /Resources/Map/Properties/PrependAsPath"
        ]
    );
}

#[test]
fn defaults_that_the_provider_would_miss_or_read_back_are_written() {
    let template = "
Resources:
  Edge: {Type: ALIYUN::GA::BasicAccelerator}
  ByUse: {Type: ALIYUN::GA::BasicAccelerator, Properties: {ChargeType: POSTPAY}}
  Scope: {Type: ALIYUN::VPC::IpamScope, Properties: {IpamId: i}}
  Grant: {Type: ALIYUN::PVTZ::UserVpcAuthorization, Properties: {AuthorizedUserId: '7'}}";
    let result = ros(template, &[]);
    for (address, argument, value) in [
        ("alicloud_ga_basic_accelerator.edge", "payment_type", "Subscription"),
        ("alicloud_ga_basic_accelerator.by_use", "payment_type", "PayAsYouGo"),
        ("alicloud_vpc_ipam_ipam_scope.scope", "ipam_scope_type", "private"),
        ("alicloud_pvtz_user_vpc_authorization.grant", "auth_type", "NORMAL"),
    ] {
        assert_eq!(result.arguments(address)[argument], value, "{address}");
    }
}

#[test]
fn a_reference_gives_the_id_of_the_service_where_the_provider_has_a_composite_one() {
    let template = "
Resources:
  Link: {Type: ALIYUN::CEN::TransitRouterVbrAttachment, Properties: {VbrId: v, CenId: c}}
  Limit: {Type: ALIYUN::SAG::QosCar, Properties: {QosId: q, Priority: 1, LimitType: Absolute}}
  Service:
    Type: ALIYUN::CEN::CenRouteService
    Properties: {CenId: c, HostRegionId: r, AccessRegionId: r, Host: h, HostVpcId: v}
Outputs: {Link: {Value: !Ref Link}, Limit: {Value: !Ref Limit}, Service: {Value: !Ref Service}}";
    let result = ros(template, &[]);
    assert_eq!(
        result.output("Link"),
        "${alicloud_cen_transit_router_vbr_attachment.link.transit_router_attachment_id}"
    );
    assert!(result.text().contains(r#"split(":", alicloud_sag_qos_car.limit.id)[1]"#), "{}", result.text());
    assert!(result.text().contains("alicloud_cen_route_service.service.access_region_id"));
    assert_eq!(result.findings(), [""; 0]);
}

#[test]
fn lists_and_records_of_network_types_become_the_providers() {
    let template = "
Resources:
  Ranges: {Type: ALIYUN::VPC::PrefixList, Properties: {IpVersion: IPv4, Entries: [{Cidr: 10.1.0.0/16}]}}
  Dhcp: {Type: ALIYUN::VPC::DhcpOptionsSet, Properties: {DomainNameServers: [10.0.0.2, 10.0.0.3]}}
  Peer: {Type: ALIYUN::VPC::CustomerGateway, Properties: {IpAddress: 192.0.2.1, Asn: 65010}}
  Appliances: {Type: ALIYUN::GWLB::ServerGroup, Properties: {VpcId: v, Servers: [{ServerId: i, ServerType: Ecs}]}}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_vpc_prefix_list.ranges"),
        &json!({"ip_version": "IPV4", "entrys": [{"cidr": "10.1.0.0/16"}]})
    );
    assert_eq!(
        result.arguments("alicloud_vpc_dhcp_options_set.dhcp")["domain_name_servers"],
        "10.0.0.2,10.0.0.3"
    );
    assert_eq!(result.arguments("alicloud_vpn_customer_gateway.peer")["asn"], "65010");
    assert_eq!(result.arguments("alicloud_gwlb_server_group.appliances")["servers"][0]["server_id"], "i");
    assert_eq!(result.findings(), [""; 0]);
}

#[test]
fn a_mirror_filter_is_not_replaced_for_what_the_cloud_fills_in() {
    let filter = |more: &str| {
        let rules = format!("[{{Action: accept, Protocol: TCP, {more}}}]");
        let template = format!(
            "Resources: {{F: {{Type: ALIYUN::VPC::TrafficMirrorFilter, Properties: {{EgressRules: {rules}}}}}}}"
        );
        ros(&template, &[])
            .text()
            .lines()
            .any(|line| line.contains("ignore_changes") && line.contains("egress_rules"))
    };
    assert!(filter("Priority: 1"));
    assert!(!filter(
        "Priority: 1, SourceCidrBlock: 10.0.0.0/8, SourcePortRange: 1/9, DestinationCidrBlock: 10.0.0.0/8, DestinationPortRange: 1/9"
    ));
}

#[test]
fn a_vpn_server_is_dropped_only_if_it_asks_for_a_second_factor() {
    let server = |asks: bool| {
        let template = format!(
            "
Resources:
  Vpn:
    Type: ALIYUN::VPC::SslVpnServer
    Properties: {{VpnGatewayId: g, ClientIpPool: 10.9.0.0/24, LocalSubnet: 10.0.0.0/16, EnableMultiFactorAuth: {asks}}}"
        );
        ros(&template, &[]).addresses().len()
    };
    assert_eq!([server(false), server(true)], [1, 0]);
}

#[test]
fn a_block_of_a_vpn_has_the_defaults_of_ros_for_what_it_leaves_out() {
    let template = "
Resources:
  Link:
    Type: ALIYUN::VPC::VpnAttachment
    Properties:
      LocalSubnet: 10.0.0.0/16
      RemoteSubnet: 10.1.0.0/16
      TunnelOptionsSpecification:
        - {TunnelIndex: 1, CustomerGatewayId: a, EnableDpd: false, TunnelIkeConfig: {IkeVersion: ikev2}}
  Server:
    Type: ALIYUN::VPC::IpsecServer
    Properties: {VpnGatewayId: g, ClientIpPool: 10.9.0.0/24, LocalSubnet: 10.0.0.0/16, IpsecConfig: {IpsecPfs: group14}}";
    let result = ros(template, &[]);
    let link = result.arguments("alicloud_vpn_gateway_vpn_attachment.link");
    let tunnel = &link["tunnel_options_specification"][0];
    assert_eq!([&tunnel["enable_dpd"], &tunnel["enable_nat_traversal"]], [false, true]);
    let ike = &tunnel["tunnel_ike_config"][0];
    assert_eq!((&ike["ike_version"], &ike["ike_lifetime"]), (&json!("ikev2"), &json!(86400)));
    assert_eq!([tunnel.get("tunnel_bgp_config"), link.get("ike_config")], [None, None]);
    assert_eq!(
        result.arguments("alicloud_vpn_ipsec_server.server")["ipsec_config"],
        json!([{"ipsec_pfs": "group14", "ipsec_enc_alg": "aes", "ipsec_auth_alg": "sha1", "ipsec_lifetime": 86400}])
    );
}
