version: 1
tables:
  # The arguments whose update restarts a server or a database.
  restarts:
    huaweicloud_compute_instance: [flavor_id, flavor_name, image_id, image_name]
    huaweicloud_rds_instance: [flavor]
    huaweicloud_dcs_instance: [flavor]
  # The arguments that list who may reach a resource, or the groups that say so.
  admits:
    huaweicloud_compute_instance: [security_group_ids, security_groups]
    huaweicloud_rds_instance: [security_group_id]
    huaweicloud_dcs_instance: [whitelists]
    huaweicloud_lb_whitelist: [whitelist]
    huaweicloud_elb_ipgroup: [ip_list]
    huaweicloud_vpc_network_acl: [ingress_rules, egress_rules]
    huaweicloud_vpc_address_group: [addresses]
