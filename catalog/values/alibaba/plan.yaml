version: 1
tables:
  # The arguments whose update restarts a server or a database.
  restarts:
    alicloud_instance: [image_id, instance_type, vswitch_id, private_ip, vpc_id, user_data, host_name, password, kms_encrypted_password]
    alicloud_db_instance: [instance_type, engine_version, zone_id]
    alicloud_kvstore_instance: [instance_class, engine_version]
    alicloud_mongodb_instance: [db_instance_class]
    alicloud_polardb_cluster: [db_node_class]
  # The arguments that list who may reach a resource, or the groups that say so.
  admits:
    alicloud_instance: [security_groups]
    alicloud_ecs_network_interface: [security_group_ids]
    alicloud_db_instance: [security_ips, security_group_ids]
    alicloud_kvstore_instance: [security_ips, security_group_id]
    alicloud_mongodb_instance: [security_ip_list, security_group_id]
    alicloud_polardb_cluster: [security_ips, db_cluster_ip_array, security_group_ids]
    alicloud_elasticsearch_instance: [private_whitelist, public_whitelist, kibana_whitelist]
    alicloud_network_acl: [ingress_acl_entries, egress_acl_entries]
    alicloud_ecs_prefix_list: [entry]
