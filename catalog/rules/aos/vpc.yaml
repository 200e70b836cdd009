version: 1

tables:
  protocols: {TCP: tcp, UDP: udp, ICMP: icmp}

rules:
  HuaweiCloud.VPC.VPC:
    to: huaweicloud_vpc
    code: aos-named
    code_sets: [name]
    properties:
      cidr: cidr
    attributes: {refID: id, refName: name}

  HuaweiCloud.VPC.Subnet:
    to: huaweicloud_vpc_subnet
    code: aos-subnet
    code_sets: [name]
    properties:
      vpcId: vpc_id
      cidr: cidr
      gateway: gateway_ip
      availabilityZone: availability_zone
      dhcpEnable: dhcp_enable
      dnsList: dns_list
      primaryDns: primary_dns
      secondaryDns: secondary_dns
    attributes: {refID: id, refName: name, neutron_network_id: id, neutron_subnet_id: ipv4_subnet_id, vpcId: vpc_id}

  HuaweiCloud.VPC.SecurityGroup:
    to: huaweicloud_networking_secgroup
    code: aos-named
    code_sets: [name]
    attributes: {refID: id, refName: name}

  HuaweiCloud.VPC.SecurityGroupRule:
    to: huaweicloud_networking_secgroup_rule
    code: aos-security-group-rule
    properties:
      securityGroupId: security_group_id
      direction: direction
      ethertype: ethertype
      protocol: {to: protocol, values: protocols}
      minPort: port_range_min
      maxPort: port_range_max
      remoteSecurityGroupId: remote_group_id

  HuaweiCloud.VPC.EIP:
    to: huaweicloud_vpc_eip
    code: aos-eip
    code_sets: [bandwidth]
    properties:
      publicIP.type: publicip.type
      publicIP.ipAddress: publicip.ip_address
    attributes: {idList: id, ipList: address}

  HuaweiCloud.VPC.FirewallGroup:
    guards: [HuaweiCloud.VPC.Subnet]
