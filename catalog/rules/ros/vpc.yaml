version: 1

tables:
  eip_payment_types:
    {PostPaid: PayAsYouGo, PayOnDemand: PayAsYouGo, Postpaid: PayAsYouGo, PostPay: PayAsYouGo, Postpay: PayAsYouGo,
     POSTPAY: PayAsYouGo, POST: PayAsYouGo, PrePaid: Subscription, Prepaid: Subscription, PrePay: Subscription,
     Prepay: Subscription, PREPAY: Subscription, PRE: Subscription}

rules:
  ALIYUN::ECS::VPC:
    to: alicloud_vpc
    properties:
      VpcName: vpc_name
      Description: description
      CidrBlock: cidr_block
      EnableIpv6: {to: enable_ipv6, same_default: true}
      UserCidr: {to: user_cidrs, as: split}
      ResourceGroupId: resource_group_id
      Tags: &tags {to: tags, as: {pairs: [Key, Value]}}
    attributes: {Ref: id, VpcId: id, VpcName: vpc_name, RouteTableId: route_table_id, VRouterId: router_id}

  ALIYUN::ECS::VSwitch:
    to: alicloud_vswitch
    code: ros-vswitch
    properties:
      VSwitchName: vswitch_name
      Description: description
      VpcId: vpc_id
      ZoneId: zone_id
      CidrBlock: cidr_block
      Ipv6CidrBlock: ipv6_cidr_block_mask
      VpcIpv6CidrBlock: vpc_ipv6_cidr_block
      Tags: *tags
    attributes: {Ref: id, VSwitchId: id, VSwitchName: vswitch_name, CidrBlock: cidr_block, Ipv6CidrBlock: ipv6_cidr_block}

  ALIYUN::VPC::EIP:
    to: alicloud_eip_address
    code: ros-eip
    properties:
      Name: address_name
      Description: description
      Bandwidth: bandwidth
      InternetChargeType: internet_charge_type
      InstanceChargeType: {to: payment_type, values: eip_payment_types}
      Isp: isp
      Netmode: netmode
      Zone: zone
      IpAddress: ip_address
      InstanceId: allocation_id
      PublicIpAddressPoolId: public_ip_address_pool_id
      SecurityProtectionTypes: security_protection_types
      DeletionProtection: {to: deletion_protection, same_default: true}
      ResourceGroupId: resource_group_id
      Tags: *tags
    attributes: {Ref: id, AllocationId: id, EipAddress: ip_address, Isp: isp}

  ALIYUN::VPC::EIPAssociation:
    to: alicloud_eip_association
    code: ros-eip-association
    properties:
      AllocationId: allocation_id
      InstanceId: instance_id
      InstanceType: instance_type
      Mode: mode
      PrivateIpAddress: private_ip_address
    attributes: {Ref: allocation_id, AllocationId: allocation_id}

  # The former names of the two types above. No property list is published for them.
  ALIYUN::ECS::EIP:
    to: alicloud_eip_address
    properties:
      Bandwidth: bandwidth
      InternetChargeType: internet_charge_type
    set: {payment_type: PayAsYouGo}
    attributes: {Ref: id, AllocationId: id, EipAddress: ip_address}

  ALIYUN::ECS::EIPAssociation:
    to: alicloud_eip_association
    code: ros-eip-association
    properties:
      AllocationId: allocation_id
      InstanceId: instance_id
    attributes: {Ref: allocation_id}

  ALIYUN::VPC::NetworkAclAssociation:
    guards: [ALIYUN::ECS::VSwitch]
