version: 1
tables:
  # For a type that stands for an item of a list: the arguments that tell it from the other items.
  identities:
    baiducloud_acl: [action, protocol, destination_port, source_port, source_ip_address, destination_ip_address]
    baiducloud_dns_record: [value]
    baiducloud_localdns_record: [value]
    baiducloud_nat_snat_rule: [source_cidr]
    baiducloud_route_rule: [source_address]
    baiducloud_security_group_rule: [protocol, port_range, source_ip, source_group_id, dest_ip, dest_group_id]
  # How a name spells a value, where the value itself says little.
  name_words: {allow: '', 1-65535: '', 0.0.0.0/0: anywhere, '::/0': anywhere ipv6}
