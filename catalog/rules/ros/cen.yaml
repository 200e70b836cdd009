version: 1

rules:
  ALIYUN::CEN::CenInstance:
    to: alicloud_cen_instance
    properties:
      Name: cen_instance_name
      Description: description
      ProtectionLevel: protection_level
      ResourceGroupId: resource_group_id
      Tags: {to: tags, as: {pairs: [Key, Value]}}
    attributes: {Ref: id, CenId: id}
    lost_attributes: {Arn: the provider gives no ARN}

  ALIYUN::CEN::CenInstanceAttachment:
    to: alicloud_cen_instance_attachment
    properties:
      CenId: instance_id
      ChildInstanceId: child_instance_id
      ChildInstanceType: child_instance_type
      ChildInstanceRegionId: child_instance_region_id
      ChildInstanceOwnerId: child_instance_owner_id

  ALIYUN::CEN::TransitRouter:
    to: alicloud_cen_transit_router
    code: ros-transit-router
    properties:
      CenId: cen_id
      TransitRouterName: transit_router_name
      TransitRouterDescription: transit_router_description
    attributes:
      {Ref: transit_router_id, TransitRouterId: transit_router_id, CenId: cen_id, Type: type,
       TransitRouterName: transit_router_name, TransitRouterDescription: transit_router_description}

  ALIYUN::CEN::TransitRouterVpcAttachment:
    to: alicloud_cen_transit_router_vpc_attachment
    code: ros-transit-router-attachment
    properties:
      CenId: cen_id
      TransitRouterId: transit_router_id
      TransitRouterAttachmentName: transit_router_vpc_attachment_name
      TransitRouterAttachmentDescription: transit_router_attachment_description
      VpcId: vpc_id
      VpcOwnerId: vpc_owner_id
      ZoneMappings: {to: zone_mappings, properties: {ZoneId: zone_id, VSwitchId: vswitch_id}}
      AutoPublishRouteEnabled: auto_publish_route_enabled
      TransitRouterVPCAttachmentOptions: transit_router_vpc_attachment_options
      RouteTableAssociationEnabled:
        to: route_table_association_enabled
        note: &by_deprecated by a deprecated argument, as its successor needs the id of a route table
      RouteTablePropagationEnabled: {to: route_table_propagation_enabled, note: *by_deprecated}
      DeletionForce: force_delete
      ChargeType: {inert: an attachment is always pay-as-you-go}
    attributes:
      {Ref: transit_router_attachment_id, TransitRouterAttachmentId: transit_router_attachment_id, CenId: cen_id,
       TransitRouterId: transit_router_id, VpcId: vpc_id, VpcOwnerId: vpc_owner_id, ResourceType: resource_type,
       TransitRouterAttachmentName: transit_router_vpc_attachment_name,
       TransitRouterAttachmentDescription: transit_router_attachment_description}

  ALIYUN::CEN::TransitRouterRouteTable:
    to: alicloud_cen_transit_router_route_table
    properties:
      TransitRouterId: transit_router_id
      TransitRouterRouteTableName: transit_router_route_table_name
      TransitRouterRouteTableDescription: transit_router_route_table_description
    attributes:
      Ref: transit_router_route_table_id
      TransitRouterRouteTableId: transit_router_route_table_id
      TransitRouterId: transit_router_id
      TransitRouterRouteTableName: transit_router_route_table_name
      TransitRouterRouteTableDescription: transit_router_route_table_description
      TransitRouterRouteTableType: transit_router_route_table_type

  ALIYUN::CEN::TransitRouterRouteTableAssociation:
    to: alicloud_cen_transit_router_route_table_association
    properties: &table_and_attachment
      TransitRouterRouteTableId: transit_router_route_table_id
      TransitRouterAttachmentId: transit_router_attachment_id
    attributes: *table_and_attachment

  ALIYUN::CEN::TransitRouterRouteTablePropagation:
    to: alicloud_cen_transit_router_route_table_propagation
    properties: *table_and_attachment
    attributes: *table_and_attachment

  ALIYUN::CEN::TransitRouterRouteEntry:
    to: alicloud_cen_transit_router_route_entry
    properties: &entry
      TransitRouterRouteTableId: transit_router_route_table_id
      TransitRouterRouteEntryName: transit_router_route_entry_name
      TransitRouterRouteEntryDescription: transit_router_route_entry_description
      TransitRouterRouteEntryDestinationCidrBlock: transit_router_route_entry_destination_cidr_block
      TransitRouterRouteEntryNextHopType: transit_router_route_entry_next_hop_type
      TransitRouterRouteEntryNextHopId: transit_router_route_entry_next_hop_id
    attributes:
      <<: *entry
      Ref: transit_router_route_entry_id
      TransitRouterRouteEntryId: transit_router_route_entry_id

  ALIYUN::CEN::CenBandwidthPackage:
    to: alicloud_cen_bandwidth_package
    code: ros-cen-bandwidth-package
    properties:
      Name: cen_bandwidth_package_name
      Description: description
      Bandwidth: bandwidth
      GeographicRegionAId: geographic_region_a_id
      GeographicRegionBId: geographic_region_b_id
      BandwidthPackageChargeType: {to: payment_type, values: charge_types, assume: PostPaid}
      Period: period
      AutoRenew: auto_renew
      AutoRenewDuration: {lost: the provider leaves the length of a renewal to the service}
      ResourceGroupId: {lost: the provider's package has no resource group}
      Tags: {lost: the provider's package has no tags}
    attributes: {Ref: id, CenBandwidthPackageId: id}
    lost_attributes: {Arn: the provider gives no ARN}

  ALIYUN::CEN::CenBandwidthPackageAssociation:
    to: alicloud_cen_bandwidth_package_attachment
    properties: {CenId: instance_id, CenBandwidthPackageId: bandwidth_package_id}

  ALIYUN::CEN::RouteEntry:
    to: alicloud_cen_route_entry
    properties:
      CenId: instance_id
      ChildInstanceRouteTableId: route_table_id
      DestinationCidrBlock: cidr_block
      ChildInstanceId: &by_route_table {inert: the route table decides the network}
      ChildInstanceType: *by_route_table
      ChildInstanceRegionId: {lost: the provider looks for the route table in its own region, unless_same_as: region}

  ALIYUN::CEN::TransitRouterGrantAttachment:
    to: alicloud_cen_transit_router_grant_attachment
    properties:
      {CenId: cen_id, CenOwnerId: cen_owner_id, InstanceId: instance_id, InstanceType: instance_type, OrderType: order_type}

  ALIYUN::CEN::TransitRouterVpnAttachment:
    to: alicloud_cen_transit_router_vpn_attachment
    properties:
      CenId: cen_id
      TransitRouterId: transit_router_id
      TransitRouterAttachmentName: transit_router_vpn_attachment_name
      TransitRouterAttachmentDescription: transit_router_attachment_description
      VpnId: vpn_id
      VpnOwnerId: vpn_owner_id
      ZoneId: zone.zone_id
      AutoPublishRouteEnabled: auto_publish_route_enabled
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      RouteTableAssociationEnabled: &by_table {lost: the provider needs a resource that names the route table, unless: false}
      RouteTablePropagationEnabled: *by_table
      DeletionForce: {lost: the provider does not remove what depends on an attachment, unless: false}
    attributes: {Ref: id, TransitRouterAttachmentId: id}

  ALIYUN::VPC::GrantInstanceToCen:
    to: alicloud_cen_instance_grant
    note: the provider's manual deprecates this type for a grant to a transit router, which takes other networks
    properties:
      CenId: cen_id
      CenOwnerId: cen_owner_id
      InstanceId: child_instance_id
      InstanceType: {inert: the provider tells the kind of network from its id}
    attributes: {CenId: cen_id, InstanceId: child_instance_id}

  ALIYUN::CEN::CenPrivateZone:
    to: alicloud_cen_private_zone
    properties: &cen_private_zone {AccessRegionId: access_region_id, CenId: cen_id, HostRegionId: host_region_id, HostVpcId: host_vpc_id}
    attributes: *cen_private_zone

  ALIYUN::CEN::CenRouteMap:
    to: alicloud_cen_route_map
    code: ros-cen-route-map
    properties:
      AsPathMatchMode: as_path_match_mode
      CenId: cen_id
      CenRegionId: cen_region_id
      CidrMatchMode: cidr_match_mode
      CommunityMatchMode: community_match_mode
      CommunityOperateMode: community_operate_mode
      Description: description
      DestinationChildInstanceTypes: destination_child_instance_types
      DestinationCidrBlocks: destination_cidr_blocks
      DestinationInstanceIds: destination_instance_ids
      DestinationInstanceIdsReverseMatch: destination_instance_ids_reverse_match
      DestinationRouteTableIds: destination_route_table_ids
      MapResult: map_result
      MatchAsns: match_asns
      MatchCommunitySet: match_community_set
      NextPriority: next_priority
      OperateCommunitySet: operate_community_set
      Preference: preference
      PrependAsPath: prepend_as_path
      Priority: priority
      RouteTypes: route_types
      SourceChildInstanceTypes: source_child_instance_types
      SourceInstanceIds: source_instance_ids
      SourceInstanceIdsReverseMatch: source_instance_ids_reverse_match
      SourceRegionIds: source_region_ids
      SourceRouteTableIds: source_route_table_ids
      TransmitDirection: transmit_direction
    attributes: {Ref: route_map_id, RouteMapId: route_map_id}

  ALIYUN::CEN::CenRouteService:
    to: alicloud_cen_route_service
    code: ros-cen-route-service
    properties:
      AccessRegionId: access_region_id
      CenId: cen_id
      Description: description
      Host: host
      HostRegionId: host_region_id
      HostVpcId: host_vpc_id
      ConflictIgnore: {lost: the provider fails on a route that exists; import it, unless: false}

  ALIYUN::CEN::CenVbrHealthCheck:
    to: alicloud_cen_vbr_health_check
    properties: &cen_vbr_health_check
      {CenId: cen_id, HealthCheckInterval: health_check_interval, HealthCheckSourceIp: health_check_source_ip,
       HealthCheckTargetIp: health_check_target_ip, HealthyThreshold: healthy_threshold, VbrInstanceId: vbr_instance_id,
       VbrInstanceOwnerId: vbr_instance_owner_id, VbrInstanceRegionId: vbr_instance_region_id}
    attributes: *cen_vbr_health_check

  ALIYUN::CEN::ChildInstanceRouteEntryToAttachment:
    to: alicloud_cen_child_instance_route_entry_to_attachment
    properties: &child_instance_route_entry_to_attachment
      {CenId: cen_id, DestinationCidrBlock: destination_cidr_block, RouteTableId: child_instance_route_table_id,
       TransitRouterAttachmentId: transit_router_attachment_id}
    attributes: *child_instance_route_entry_to_attachment

  ALIYUN::CEN::Flowlog:
    to: alicloud_cen_flowlog
    properties:
      <<: &flowlog
        {CenId: cen_id, Description: description, FlowLogName: flow_log_name, Interval: interval,
         LogFormatString: log_format_string, LogStoreName: log_store_name, ProjectName: project_name,
         TransitRouterAttachmentId: transit_router_attachment_id, TransitRouterId: transit_router_id}
      Tags: {to: tags, as: {pairs: [Key, Value]}}
    set: {interval: 600}
    attributes: {<<: *flowlog, Ref: id, CreateTime: create_time, FlowLogId: id}

  ALIYUN::CEN::InterRegionTrafficQosPolicy:
    to: alicloud_cen_inter_region_traffic_qos_policy
    properties: &inter_region_traffic_qos_policy
      {InterRegionTrafficQosPolicyDescription: inter_region_traffic_qos_policy_description,
       InterRegionTrafficQosPolicyName: inter_region_traffic_qos_policy_name,
       TransitRouterAttachmentId: transit_router_attachment_id, TransitRouterId: transit_router_id,
       BandwidthGuaranteeMode: bandwidth_guarantee_mode}
    attributes: {<<: *inter_region_traffic_qos_policy, Ref: id, InterRegionTrafficQosPolicyId: id}

  ALIYUN::CEN::InterRegionTrafficQosQueue:
    to: alicloud_cen_inter_region_traffic_qos_queue
    properties: &inter_region_traffic_qos_queue
      {Dscps: dscps, InterRegionTrafficQosQueueDescription: inter_region_traffic_qos_queue_description,
       InterRegionTrafficQosQueueName: inter_region_traffic_qos_queue_name,
       RemainBandwidthPercent: remain_bandwidth_percent, TrafficQosPolicyId: traffic_qos_policy_id,
       Bandwidth: bandwidth}
    attributes: {<<: *inter_region_traffic_qos_queue, Ref: id, InterRegionTrafficQosQueueId: id}

  ALIYUN::CEN::TransitRouterCidr:
    to: alicloud_cen_transit_router_cidr
    properties: &transit_router_cidr
      {Cidr: cidr, Description: description, PublishCidrRoute: publish_cidr_route,
       TransitRouterCidrName: transit_router_cidr_name, TransitRouterId: transit_router_id}
    attributes: {<<: *transit_router_cidr, TransitRouterCidrId: transit_router_cidr_id}

  ALIYUN::CEN::TransitRouterMulticastDomainAssociation:
    to: alicloud_cen_transit_router_multicast_domain_association
    properties: &transit_router_multicast_domain_association
      {TransitRouterAttachmentId: transit_router_attachment_id,
       TransitRouterMulticastDomainId: transit_router_multicast_domain_id, VSwitchId: vswitch_id}
    attributes: *transit_router_multicast_domain_association

  ALIYUN::CEN::TransitRouterPeerAttachment:
    to: alicloud_cen_transit_router_peer_attachment
    properties:
      AutoPublishRouteEnabled: auto_publish_route_enabled
      Bandwidth: bandwidth
      BandwidthType: bandwidth_type
      CenBandwidthPackageId: cen_bandwidth_package_id
      CenId: cen_id
      DefaultLinkType: default_link_type
      PeerTransitRouterId: peer_transit_router_id
      PeerTransitRouterRegionId: peer_transit_router_region_id
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      TransitRouterAttachmentDescription: transit_router_attachment_description
      TransitRouterAttachmentName: transit_router_peer_attachment_name
      TransitRouterId: transit_router_id
      RouteTableAssociationEnabled: {lost: the provider needs a resource that names the route table, unless: false}
      RouteTablePropagationEnabled: {lost: the provider needs a resource that names the route table, unless: false}
      DeletionForce: {lost: the provider does not remove what depends on an attachment, unless: false}
    attributes: {Ref: transit_router_attachment_id, TransitRouterAttachmentId: transit_router_attachment_id}

  ALIYUN::CEN::TransitRouterVbrAttachment:
    to: alicloud_cen_transit_router_vbr_attachment
    properties: &transit_router_vbr_attachment
      {AutoPublishRouteEnabled: auto_publish_route_enabled, CenId: cen_id,
       TransitRouterAttachmentDescription: transit_router_attachment_description,
       TransitRouterAttachmentName: transit_router_attachment_name, TransitRouterId: transit_router_id, VbrId: vbr_id,
       VbrOwnerId: vbr_owner_id}
    attributes:
      {<<: *transit_router_vbr_attachment, Ref: transit_router_attachment_id, ResourceType: resource_type,
       TransitRouterAttachmentId: transit_router_attachment_id}
