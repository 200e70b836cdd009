version: 1

tables:
  protocols: {TCP: tcp, UDP: udp, ICMP: icmp}
  acl_actions: {ALLOW: allow, DENY: deny, REJECT: deny}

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

  # The service gives a new group its default rules whoever creates it, and the provider leaves them.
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
    attributes: {refID: id}

  HuaweiCloud.VPC.EIP:
    to: huaweicloud_vpc_eip
    code: aos-eip
    code_sets: [bandwidth]
    properties:
      publicIP.type: publicip.type
      publicIP.ipAddress: publicip.ip_address

  HuaweiCloud.VPC.VIP:
    to: huaweicloud_networking_vip
    properties:
      subnetId: network_id
      ipAddress: ip_address
    attributes: {refID: id, refIP: ip_address}

  HuaweiCloud.VPC.FirewallRule:
    to: huaweicloud_network_acl_rule
    code: aos-firewall-rule
    set: {protocol: any}
    properties:
      name: name
      description: description
      enable: enabled
      action: {to: action, values: acl_actions, note: a REJECT becomes a deny}
      protocol: {to: protocol, values: protocols}
      ipVersion: ip_version
      sourceIpAddr: source_ip_address
      sourcePort: source_port
      destIpAddr: destination_ip_address
      destPort: destination_port
    attributes: {refID: id}

  HuaweiCloud.VPC.FirewallGroup:
    to: huaweicloud_vpc_network_acl
    code: aos-firewall-group
    code_sets: [name]
    guards: [HuaweiCloud.VPC.Subnet]
    properties:
      description: description
      adminStateUp: enabled
    attributes: {refID: id, refName: name}

  HuaweiCloud.VPC.FirewallPolicy.Ingress: &policy
    code: aos-firewall-policy
    lost_attributes: {refID: a policy becomes part of its ACL, refName: a policy becomes part of its ACL}
  HuaweiCloud.VPC.FirewallPolicy.Egress: *policy
