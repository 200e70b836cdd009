# How the huaweicloud provider is read. From its schemas, and the code that creates each type.
version: 1
tables:
  # Beside those that ended in the version of their API.
  older_types:
    huaweicloud_blockstorage_volume: huaweicloud_evs_volume
    huaweicloud_compute_floatingip_associate: huaweicloud_compute_eip_associate
    huaweicloud_compute_keypair: huaweicloud_kps_keypair
    huaweicloud_fgs_trigger: huaweicloud_fgs_function_trigger
    huaweicloud_networking_eip_associate: huaweicloud_vpc_eip_associate
    huaweicloud_rds_account: huaweicloud_rds_mysql_account
    huaweicloud_rds_database: huaweicloud_rds_mysql_database
    huaweicloud_rds_database_privilege: huaweicloud_rds_mysql_database_privilege

  older_arguments:
    huaweicloud_as_group.available_zones: availability_zones
    huaweicloud_compute_instance.flavor_name: flavor_id
    huaweicloud_dcs_instance.available_zones: availability_zones
    huaweicloud_fgs_function.package: app
    huaweicloud_fgs_function.xrole: agency
    huaweicloud_nat_gateway.internal_network_id: subnet_id
    huaweicloud_nat_gateway.router_id: vpc_id
    huaweicloud_nat_snat_rule.network_id: subnet_id

  # The arguments by which other resources refer to one.
  references:
    huaweicloud_dms_rabbitmq_exchange: [name]
    huaweicloud_dms_rabbitmq_queue: [name]
    huaweicloud_dms_rabbitmq_vhost: [name]
    huaweicloud_identity_agency: [name]
    huaweicloud_identity_role: [name]
    huaweicloud_kps_keypair: [name]
    huaweicloud_networking_secgroup: [name]
    huaweicloud_obs_bucket: [bucket]
    huaweicloud_rds_mysql_account: [name]
    huaweicloud_rds_mysql_database: [name]
    huaweicloud_rds_pg_account: [name]
    huaweicloud_rds_pg_database: [name]

  look_ups:
    huaweicloud_account: {finds: account, one: [id]}
    huaweicloud_compute_flavors: {finds: size, lists: [ids, flavors.id], by: [cpu_core_count, memory_size]}
    huaweicloud_css_flavors: {finds: size, lists: [flavors.id, flavors.name], by: [vcpus, memory]}
    huaweicloud_dcs_flavors: {finds: flavor, lists: [flavors.name], by: [cache_mode]}
    huaweicloud_dds_flavors: {finds: size, lists: [flavors.spec_code], by: [vcpus, memory]}
    huaweicloud_images_image: {finds: image, one: [id, name], by: [name, name_regex, os_version, os, architecture]}
    huaweicloud_images_images: {finds: image, lists: [images.id, images.name], by: [name, name_regex, os_version, os, architecture]}
    huaweicloud_rds_flavors: {finds: size, lists: [flavors.name], by: [vcpus, memory]}
    "*_availability_zones": {finds: zones, lists: [names, availability_zones.code]}
    "*_flavors": {finds: flavor, lists: [ids, flavors.id, flavors.name]}

  cases:
    huaweicloud_networking_secgroup_rule.ethertype: [IPv4, IPv6]

  parts:
    huaweicloud_dns_recordset.records: {}
    huaweicloud_vpc_route_table.route: {becomes: [huaweicloud_vpc_route, route_table_id]}

  # A type that is dropped, with the types that would be more open without it.
  guards:
    huaweicloud_lb_l7policy: [huaweicloud_lb_listener]
    huaweicloud_obs_bucket_policy: [huaweicloud_obs_bucket]
    huaweicloud_sfs_turbo_perm_rule: [huaweicloud_sfs_turbo]
    huaweicloud_waf_dedicated_domain: [huaweicloud_elb_listener]

  # Arguments of any type that steer the provider, and say nothing of what is deployed.
  steering_arguments:
    access_network: it only picks the address that the provider reports
    auto_pay: an order is always paid at once
    cascade: it only makes the provider delete what is still in use
    cascade_delete: it only makes the provider delete what is still in use
    enable_force_new: it only matters when a setting changes
    force: it only makes the provider go on while something is in use
    force_delete: it only makes the provider delete what is still in use
    ignore_initial_node_count: it only matters when the number changes
    include_data_disks_on_update: it only matters when the billing changes
    include_publicips_on_update: it only matters when the billing changes
    label_policy_on_existing_nodes: it only matters when the labels change
    stop_before_destroy: it only matters when the provider deletes the server
    tag_policy_on_existing_nodes: it only matters when the tags change
    taint_policy_on_existing_nodes: it only matters when the taints change
