version: 1

rules:
  ALIYUN::GA::Accelerator:
    to: alicloud_ga_accelerator
    code: ros-ga-accelerator
    properties:
      AcceleratorName: accelerator_name
      Description: description
      Spec: spec
      # Both sides leave the default, a subscription, to the same API.
      InstanceChargeType: {to: payment_type, values: eip_payment_types}
      Duration: duration
      PricingCycle: pricing_cycle
      AutoUseCoupon: auto_use_coupon
      AutoRenewDuration: auto_renew_duration
      RenewalStatus: renewal_status
      PromotionOptionNo: promotion_option_no
      BandwidthBillingType: bandwidth_billing_type
      CrossBorderMode: cross_border_mode
      CrossBorderStatus: cross_border_status
      ResourceGroupId: resource_group_id
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      AutoRenew: {lost: the provider renews by `renewal_status` alone, unless: false}
      DdosId: {lost: the provider cannot attach an Anti-DDoS instance}
    attributes:
      {Ref: id, AcceleratorId: id, AcceleratorName: accelerator_name, Description: description, Spec: spec,
       BandwidthBillingType: bandwidth_billing_type, CrossBorderMode: cross_border_mode,
       CrossBorderStatus: cross_border_status, RenewalStatus: renewal_status, AutoRenewDuration: auto_renew_duration,
       ResourceGroupId: resource_group_id}

  ALIYUN::GA::BandwidthPackage:
    to: alicloud_ga_bandwidth_package
    code: ros-ga-bandwidth-package
    properties:
      Type: type
      Bandwidth: bandwidth
      BandwidthType: bandwidth_type
      BillingType: billing_type
      Ratio: ratio
      CbnGeographicRegionIdA: cbn_geographic_region_ida
      CbnGeographicRegionIdB: cbn_geographic_region_idb
      ChargeType: {to: payment_type, values: eip_payment_types}
      Duration: duration
      AutoPay: auto_pay
      AutoUseCoupon: auto_use_coupon
    attributes:
      {Ref: id, BandwidthPackageId: id, BandwidthPackageName: bandwidth_package_name, Type: type, Bandwidth: bandwidth,
       BandwidthType: bandwidth_type, BillingType: billing_type, Ratio: ratio, AutoPay: auto_pay,
       CbnGeographicRegionIdA: cbn_geographic_region_ida, CbnGeographicRegionIdB: cbn_geographic_region_idb}

  ALIYUN::GA::BandwidthPackageAcceleratorAddition:
    to: alicloud_ga_bandwidth_package_attachment
    properties:
      AcceleratorId: accelerator_id
      BandwidthPackageId: bandwidth_package_id
    attributes: {Ref: bandwidth_package_id, AcceleratorId: accelerator_id, BandwidthPackageId: bandwidth_package_id}

  ALIYUN::GA::Listener:
    to: alicloud_ga_listener
    properties:
      AcceleratorId: accelerator_id
      Name: name
      Description: description
      Protocol: {to: protocol, as: upper}
      PortRanges: {to: port_ranges, properties: {FromPort: from_port, ToPort: to_port}}
      ClientAffinity: client_affinity
      ProxyProtocol: proxy_protocol
      Certificates: {to: certificates, properties: {Id: id}}
      SecurityPolicyId: security_policy_id
      XForwardedForConfig.XForwardedForGaApEnabled: {to: forwarded_for_config.forwarded_for_ga_ap_enabled, same_default: true}
      XForwardedForConfig.XForwardedForGaIdEnabled: {to: forwarded_for_config.forwarded_for_ga_id_enabled, same_default: true}
      XForwardedForConfig.XForwardedForPortEnabled: {to: forwarded_for_config.forwarded_for_port_enabled, same_default: true}
      XForwardedForConfig.XForwardedForProtoEnabled: {to: forwarded_for_config.forwarded_for_proto_enabled, same_default: true}
      XForwardedForConfig.XRealIpEnabled: {to: forwarded_for_config.real_ip_enabled, same_default: true}
    attributes: {Ref: id, ListenerId: id}

  ALIYUN::GA::EndpointGroup:
    to: alicloud_ga_endpoint_group
    properties:
      AcceleratorId: accelerator_id
      ListenerId: listener_id
      Name: name
      Description: description
      EndpointGroupRegion: endpoint_group_region
      EndpointGroupType: endpoint_group_type
      EndpointRequestProtocol: {to: endpoint_request_protocol, as: upper}
      EndpointConfigurations:
        to: endpoint_configurations
        properties:
          Type: type
          Endpoint: endpoint
          Weight: weight
          EnableProxyProtocol: {to: enable_proxy_protocol, same_default: true}
          EnableClientIPPreservation: {to: enable_clientip_preservation, same_default: true}
      TrafficPercentage: traffic_percentage
      HealthCheckEnabled: health_check_enabled
      HealthCheckProtocol: health_check_protocol
      HealthCheckPort: health_check_port
      HealthCheckPath: health_check_path
      HealthCheckIntervalSeconds: health_check_interval_seconds
      ThresholdCount: threshold_count
    attributes: {Ref: id, EndpointGroupId: id}

  ALIYUN::GA::IpSets:
    to: alicloud_ga_ip_set
    code: ros-ga-ip-sets
    code_sets: [accelerate_region_id]
    properties:
      AcceleratorId: accelerator_id

  ALIYUN::GA::Domain:
    to: alicloud_ga_domain
    properties: {Domain: domain}
    each: {AcceleratorIds: accelerator_id}
    attributes: {Domain: domain}

  ALIYUN::GA::AclsListenerAssociation:
    to: alicloud_ga_acl_attachment
    properties: {ListenerId: listener_id, AclType: {to: acl_type, as: lower}}
    each: {AclIds: acl_id}
    attributes: {ListenerId: listener_id}
    guards: [ALIYUN::GA::Listener]

  ALIYUN::GA::BasicAcceleratorIpEndpointRelation:
    to: alicloud_ga_basic_accelerate_ip_endpoint_relation
    properties: &relation {AcceleratorId: accelerator_id, AccelerateIpId: accelerate_ip_id, EndpointId: endpoint_id}
    attributes: *relation

  ALIYUN::GA::Acl:
    to: alicloud_ga_acl
    properties:
      <<: &acl {AclName: acl_name, AddressIPVersion: address_ip_version, ResourceGroupId: resource_group_id}
      Tags: {to: tags, as: {pairs: [Key, Value]}}
    parts:
      AclEntries:
        to: alicloud_ga_acl_entry_attachment
        role: entry
        parent: acl_id
        properties: {Entry: entry, EntryDescription: entry_description}
        awaited: true  # A list that has no entries yet admits everyone.
    attributes: {<<: *acl, Ref: id, AclId: id}

  ALIYUN::GA::BandwidthPackageAttachment:
    to: alicloud_ga_bandwidth_package_attachment
    properties: {AcceleratorId: accelerator_id, BandwidthPackageId: bandwidth_package_id}
    attributes: {Accelerators: accelerators, BandwidthPackageId: bandwidth_package_id}

  ALIYUN::GA::BasicAccelerateIp:
    to: alicloud_ga_basic_accelerate_ip
    properties: {AcceleratorId: accelerator_id, IpSetId: ip_set_id}
    attributes: {Ref: id, AccelerateIpId: id}

  ALIYUN::GA::BasicAccelerator:
    to: alicloud_ga_basic_accelerator
    properties:
      AutoPay: auto_pay
      AutoRenew: auto_renew
      AutoRenewDuration: auto_renew_duration
      AutoUseCoupon: auto_use_coupon
      BandwidthBillingType: bandwidth_billing_type
      Duration: duration
      PricingCycle: pricing_cycle
      PromotionOptionNo: promotion_option_no
      ResourceGroupId: resource_group_id
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      ChargeType: {to: payment_type, values: eip_payment_types}
    set: {payment_type: Subscription}
    attributes: {Ref: id, AcceleratorId: id}

  ALIYUN::GA::BasicEndpoint:
    to: alicloud_ga_basic_endpoint
    properties:
      AcceleratorId: accelerator_id
      EndpointAddress: endpoint_address
      EndpointGroupId: endpoint_group_id
      EndpointSubAddress: endpoint_sub_address
      EndpointSubAddressType: endpoint_sub_address_type
      EndpointType: endpoint_type
      EndpointZoneId: endpoint_zone_id
      Name: basic_endpoint_name
    attributes: {Ref: endpoint_id, EndpointId: endpoint_id}

  ALIYUN::GA::BasicEndpointGroup:
    to: alicloud_ga_basic_endpoint_group
    properties:
      AcceleratorId: accelerator_id
      Description: description
      EndpointAddress: endpoint_address
      EndpointGroupRegion: endpoint_group_region
      EndpointSubAddress: endpoint_sub_address
      EndpointType: endpoint_type
      Name: basic_endpoint_group_name
    attributes: {Ref: id, EndpointGroupId: id}

  ALIYUN::GA::BasicIpSet:
    to: alicloud_ga_basic_ip_set
    properties:
      AccelerateRegionId: accelerate_region_id
      AcceleratorId: accelerator_id
      Bandwidth: bandwidth
      IspType: isp_type
    attributes: {Ref: id, IpSetId: id}
