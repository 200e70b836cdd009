# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::CEN::CenPrivateZone:
    to: alicloud_cen_private_zone
    derived: true
    properties:
      AccessRegionId: access_region_id
      CenId: cen_id
      HostRegionId: host_region_id
      HostVpcId: host_vpc_id
    attributes:
      AccessRegionId: access_region_id
      CenId: cen_id
      HostRegionId: host_region_id
      HostVpcId: host_vpc_id
  ALIYUN::CEN::CenRouteMap:
    to: alicloud_cen_route_map
    derived: true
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
    attributes:
      RouteMapId: route_map_id
  ALIYUN::CEN::CenRouteService:
    to: alicloud_cen_route_service
    derived: true
    properties:
      AccessRegionId: access_region_id
      CenId: cen_id
      Description: description
      Host: host
      HostRegionId: host_region_id
      HostVpcId: host_vpc_id
  ALIYUN::CEN::CenVbrHealthCheck:
    to: alicloud_cen_vbr_health_check
    derived: true
    properties:
      CenId: cen_id
      HealthCheckInterval: health_check_interval
      HealthCheckSourceIp: health_check_source_ip
      HealthCheckTargetIp: health_check_target_ip
      HealthyThreshold: healthy_threshold
      VbrInstanceId: vbr_instance_id
      VbrInstanceOwnerId: vbr_instance_owner_id
      VbrInstanceRegionId: vbr_instance_region_id
    attributes:
      CenId: cen_id
      HealthCheckInterval: health_check_interval
      HealthCheckSourceIp: health_check_source_ip
      HealthCheckTargetIp: health_check_target_ip
      HealthyThreshold: healthy_threshold
      VbrInstanceId: vbr_instance_id
      VbrInstanceOwnerId: vbr_instance_owner_id
      VbrInstanceRegionId: vbr_instance_region_id
  ALIYUN::CEN::ChildInstanceRouteEntryToAttachment:
    to: alicloud_cen_child_instance_route_entry_to_attachment
    derived: true
    properties:
      CenId: cen_id
      DestinationCidrBlock: destination_cidr_block
      RouteTableId: child_instance_route_table_id
      TransitRouterAttachmentId: transit_router_attachment_id
    attributes:
      CenId: cen_id
      DestinationCidrBlock: destination_cidr_block
      TransitRouterAttachmentId: transit_router_attachment_id
  ALIYUN::CEN::Flowlog:
    to: alicloud_cen_flowlog
    derived: true
    properties:
      CenId: cen_id
      Description: description
      FlowLogName: flow_log_name
      Interval: interval
      LogFormatString: log_format_string
      LogStoreName: log_store_name
      ProjectName: project_name
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
      TransitRouterAttachmentId: transit_router_attachment_id
      TransitRouterId: transit_router_id
    attributes:
      CenId: cen_id
      CreateTime: create_time
      Description: description
      FlowLogName: flow_log_name
      Interval: interval
      LogFormatString: log_format_string
      LogStoreName: log_store_name
      ProjectName: project_name
      TransitRouterAttachmentId: transit_router_attachment_id
      TransitRouterId: transit_router_id
      FlowLogId: id
      Ref: id
  ALIYUN::CEN::InterRegionTrafficQosPolicy:
    to: alicloud_cen_inter_region_traffic_qos_policy
    derived: true
    properties:
      InterRegionTrafficQosPolicyDescription: inter_region_traffic_qos_policy_description
      InterRegionTrafficQosPolicyName: inter_region_traffic_qos_policy_name
      TransitRouterAttachmentId: transit_router_attachment_id
      TransitRouterId: transit_router_id
    attributes:
      InterRegionTrafficQosPolicyDescription: inter_region_traffic_qos_policy_description
      InterRegionTrafficQosPolicyName: inter_region_traffic_qos_policy_name
      TransitRouterAttachmentId: transit_router_attachment_id
      TransitRouterId: transit_router_id
      InterRegionTrafficQosPolicyId: id
      Ref: id
  ALIYUN::CEN::InterRegionTrafficQosQueue:
    to: alicloud_cen_inter_region_traffic_qos_queue
    derived: true
    properties:
      Dscps: dscps
      InterRegionTrafficQosQueueDescription: inter_region_traffic_qos_queue_description
      InterRegionTrafficQosQueueName: inter_region_traffic_qos_queue_name
      RemainBandwidthPercent: remain_bandwidth_percent
      TrafficQosPolicyId: traffic_qos_policy_id
    attributes:
      Dscps: dscps
      InterRegionTrafficQosQueueDescription: inter_region_traffic_qos_queue_description
      InterRegionTrafficQosQueueName: inter_region_traffic_qos_queue_name
      RemainBandwidthPercent: remain_bandwidth_percent
      TrafficQosPolicyId: traffic_qos_policy_id
      InterRegionTrafficQosQueueId: id
      Ref: id
  ALIYUN::CEN::TransitRouterCidr:
    to: alicloud_cen_transit_router_cidr
    derived: true
    properties:
      Cidr: cidr
      Description: description
      PublishCidrRoute: publish_cidr_route
      TransitRouterCidrName: transit_router_cidr_name
      TransitRouterId: transit_router_id
    attributes:
      Cidr: cidr
      Description: description
      PublishCidrRoute: publish_cidr_route
      TransitRouterCidrId: transit_router_cidr_id
      TransitRouterCidrName: transit_router_cidr_name
      TransitRouterId: transit_router_id
  ALIYUN::CEN::TransitRouterMulticastDomainAssociation:
    to: alicloud_cen_transit_router_multicast_domain_association
    derived: true
    properties:
      TransitRouterAttachmentId: transit_router_attachment_id
      TransitRouterMulticastDomainId: transit_router_multicast_domain_id
      VSwitchId: vswitch_id
    attributes:
      TransitRouterAttachmentId: transit_router_attachment_id
      TransitRouterMulticastDomainId: transit_router_multicast_domain_id
      VSwitchId: vswitch_id
  ALIYUN::CEN::TransitRouterPeerAttachment:
    to: alicloud_cen_transit_router_peer_attachment
    derived: true
    properties:
      AutoPublishRouteEnabled: auto_publish_route_enabled
      Bandwidth: bandwidth
      BandwidthType: bandwidth_type
      CenBandwidthPackageId: cen_bandwidth_package_id
      CenId: cen_id
      DefaultLinkType: default_link_type
      PeerTransitRouterId: peer_transit_router_id
      PeerTransitRouterRegionId: peer_transit_router_region_id
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
      TransitRouterAttachmentDescription: transit_router_attachment_description
      TransitRouterAttachmentName: transit_router_peer_attachment_name
      TransitRouterId: transit_router_id
    attributes:
      TransitRouterAttachmentId: transit_router_attachment_id
  ALIYUN::CEN::TransitRouterVbrAttachment:
    to: alicloud_cen_transit_router_vbr_attachment
    derived: true
    properties:
      AutoPublishRouteEnabled: auto_publish_route_enabled
      CenId: cen_id
      TransitRouterAttachmentDescription: transit_router_attachment_description
      TransitRouterAttachmentName: transit_router_attachment_name
      TransitRouterId: transit_router_id
      VbrId: vbr_id
      VbrOwnerId: vbr_owner_id
    attributes:
      AutoPublishRouteEnabled: auto_publish_route_enabled
      CenId: cen_id
      ResourceType: resource_type
      TransitRouterAttachmentDescription: transit_router_attachment_description
      TransitRouterAttachmentId: transit_router_attachment_id
      TransitRouterAttachmentName: transit_router_attachment_name
      TransitRouterId: transit_router_id
      VbrId: vbr_id
      VbrOwnerId: vbr_owner_id
  DATASOURCE::CEN::CenBandwidthPackages:
    to: data.alicloud_cen_bandwidth_packages
    derived: true
    properties:
      IncludeReservationData: include_reservation_data
      Filter:
        closes: no filter matches it, so the provider would find more
      IsOrKey:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      CenBandwidthPackageIds: ids
      Ref: ids
  DATASOURCE::CEN::CenInstances:
    to: data.alicloud_cen_instances
    derived: true
    properties:
      Filter:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      CenIds: ids
      Ref: ids
  DATASOURCE::CEN::TransitRouterPeerAttachments:
    to: data.alicloud_cen_transit_router_peer_attachments
    derived: true
    properties:
      CenId: cen_id
      TransitRouterAttachmentId: transit_router_attachment_id
      TransitRouterId: transit_router_id
      RegionId:
        closes: no filter matches it, so the provider would find more
      Tag:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      TransitRouterPeerAttachmentIds: ids
      Ref: ids
  DATASOURCE::CEN::TransitRouterRouteTables:
    to: data.alicloud_cen_transit_router_route_tables
    derived: true
    properties:
      TransitRouterId: transit_router_id
      TransitRouterRouteTableIds: transit_router_route_table_ids
      TransitRouterRouteTableNames: transit_router_route_table_names
      TransitRouterRouteTableStatus: transit_router_route_table_status
      TransitRouterRouteTableType: transit_router_route_table_type
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      TransitRouterRouteTableIds: ids
