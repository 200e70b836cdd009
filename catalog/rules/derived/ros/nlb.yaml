# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::NLB::LoadBalancer:
    to: data.alicloud_nlb_load_balancers
    derived: true
    properties:
      LoadBalancerId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      AddressIpVersion: balancers.0.address_ip_version
      AddressType: balancers.0.address_type
      BandwidthPackageId: balancers.0.bandwidth_package_id
      CreateTime: balancers.0.create_time
      CrossZoneEnabled: balancers.0.cross_zone_enabled
      DNSName: balancers.0.dns_name
      Ipv6AddressType: balancers.0.ipv6_address_type
      LoadBalancerBusinessStatus: balancers.0.load_balancer_business_status
      LoadBalancerId: balancers.0.id
      LoadBalancerName: balancers.0.load_balancer_name
      LoadBalancerType: balancers.0.load_balancer_type
      ResourceGroupId: balancers.0.resource_group_id
      SecurityGroupIds: balancers.0.security_group_ids
      VpcId: balancers.0.vpc_id
