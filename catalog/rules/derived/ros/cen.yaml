# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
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
