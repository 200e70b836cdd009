version: 1
tables:
  # The arguments whose update restarts a server or a database.
  restarts:
    baiducloud_instance: [image_id, instance_spec, cpu_count, memory_capacity_in_gb, subnet_id, hostname, admin_pass]
  # The arguments that list who may reach a resource, or the groups that say so.
  admits:
    baiducloud_instance: [security_groups, enterprise_security_groups]
    baiducloud_rds_security_ip: [security_ips]
