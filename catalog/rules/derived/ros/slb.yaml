# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::SLB::LoadBalancer:
    to: data.alicloud_slb_load_balancers
    derived: true
    properties:
      LoadBalancerId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      Address: balancers.0.address
      AddressIpVersion: balancers.0.address_ip_version
      AddressType: balancers.0.address_type
      AutoReleaseTime: balancers.0.auto_release_time
      Bandwidth: balancers.0.bandwidth
      CreateTimeStamp: balancers.0.create_time_stamp
      DeleteProtection: balancers.0.delete_protection
      EndTime: balancers.0.end_time
      EndTimeStamp: balancers.0.end_time_stamp
      InternetChargeType: balancers.0.internet_charge_type
      LoadBalancerId: balancers.0.id
      LoadBalancerName: balancers.0.load_balancer_name
      LoadBalancerSpec: balancers.0.load_balancer_spec
      MasterZoneId: balancers.0.master_zone_id
      ModificationProtectionReason: balancers.0.modification_protection_reason
      ModificationProtectionStatus: balancers.0.modification_protection_status
      NetworkType: balancers.0.network_type
      RegionIdAlias: balancers.0.region_id_alias
      RenewalCycUnit: balancers.0.renewal_cyc_unit
      RenewalDuration: balancers.0.renewal_duration
      RenewalStatus: balancers.0.renewal_status
      ResourceGroupId: balancers.0.resource_group_id
      SlaveZoneId: balancers.0.slave_zone_id
      VSwitchId: balancers.0.vswitch_id
      VpcId: balancers.0.vpc_id
  DATASOURCE::SLB::Zones:
    to: data.alicloud_slb_zones
    derived: true
    properties:
      AddressIPVersion:
        closes: no filter matches it, so the provider would find more
      AddressType:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      ZoneIds: ids
      Ref: ids
