version: 1

rules:
  BCE::BCC::Vpc:
    to: baiducloud_vpc
    properties:
      Name: name
      Description: description
      Cidr: cidr
      Tags: &tags {to: tags, as: {pairs: [TagKey, TagValue]}}
    attributes: {Ref: id, VpcId: id}

  BCE::BCC::Subnet:
    to: baiducloud_subnet
    code: cos-subnet
    code_sets: [zone_name]
    properties:
      Name: name
      Description: description
      VpcId: vpc_id
      Cidr: cidr
      ZoneName: zone_name
      SubnetType: subnet_type
      Tags: *tags
    attributes: {Ref: id, SubnetId: id}

  BCE::BCC::SecurityGroup:
    to: baiducloud_security_group
    code: cos-security-group
    warn: the provider creates the group without rules, and Baidu does not say whether such a group gets default ones
    properties:
      Name: name
      Desc: description
      VpcId: vpc_id
      Tags: *tags
    attributes: {Ref: id, SecurityGroupId: id}

  BCE::BCC::EIP:
    to: baiducloud_eip
    properties:
      Name: name
      BandwidthInMbps: bandwidth_in_mbps
      Billing.PaymentTiming: {to: payment_timing, assume: Postpaid}
      Billing.BillingMethod: {to: billing_method, assume: ByTraffic}
      Billing.Reservation.ReservationLength: reservation_length
      Billing.Reservation.ReservationTimeUnit: {to: reservation_time_unit, as: lower}
      Tags: *tags
    attributes: {Ref: eip, Eip: eip}

  BCE::BCC::BLB:
    to: baiducloud_blb
    code: cos-balancer
    properties:
      Name: name
      Desc: description
      VpcId: vpc_id
      SubnetId: subnet_id
      Tags: *tags
    attributes: {Ref: id, BlbId: id}
