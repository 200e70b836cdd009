# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::ALB::LoadBalancers:
    to: data.alicloud_alb_load_balancers
    derived: true
    properties:
      AddressType: address_type
      LoadBalancerBussinessStatus: load_balancer_business_status
      LoadBalancerIds: load_balancer_ids
      LoadBalancerStatus: status
      ResourceGroupId: resource_group_id
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
      VpcIds: vpc_ids
      ZoneId: zone_id
      LoadBalancerNames:
        closes: no filter matches it, so the provider would find more
      PayType:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      LoadBalancerIds: ids
      Ref: ids
  DATASOURCE::ALB::Zones:
    to: data.alicloud_alb_zones
    derived: true
    properties:
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      ZoneIds: ids
      Ref: ids
