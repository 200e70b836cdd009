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
        ("alicloud_ecs_auto_snapshot_policy_attachment.nightly_disk", "disk_id", "d-1"),
        ("alicloud_image_share_permission.image", "account_id", "7"),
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
