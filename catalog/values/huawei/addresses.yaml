version: 1
tables:
  # For a type that stands for an item of a list: the arguments that tell it from the other items.
  identities:
    huaweicloud_as_instance_attach: [instance_id]
    huaweicloud_cce_node_pool: [name]
    huaweicloud_dcs_account: [account_name]
    huaweicloud_elb_member: [address]
    huaweicloud_lb_member: [address]
    huaweicloud_nat_snat_rule: [subnet_id, cidr]
    huaweicloud_networking_secgroup_rule: [action, protocol, ports, remote_ip_prefix, remote_group_id]
    huaweicloud_rds_mysql_database: [name]
    huaweicloud_rds_mysql_database_privilege: [db_name]
    huaweicloud_rds_pg_database: [name]
    huaweicloud_rds_pg_database_privilege: [db_name]
  # How a name spells a value, where the value itself says little.
  name_words: {allow: '', 1-65535: '', 0.0.0.0/0: anywhere, '::/0': anywhere ipv6}
