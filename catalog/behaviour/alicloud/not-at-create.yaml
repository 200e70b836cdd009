# Arguments that create does not send. Source: the provider's create and update functions, release 1.289.0.
version: 1
behaviour:
  alicloud_alb_security_policy:
    - {unsent: [tags], why: &unsent "the provider does not send it when it creates the resource"}
  alicloud_amqp_instance:
    - {waive: {not_at_create: [modify_type]}, why: &later "it only steers later changes"}
  alicloud_api_gateway_instance:
    - {waive: {not_at_create: [skip_wait_switch]}, why: *later}
  alicloud_arms_environment:
    - {unsent: [drop_metrics], why: *unsent}
  alicloud_cen_transit_router_peer_attachment:
    - {waive: {not_at_create: [resource_type]}, why: a peer attachment has only one resource type}
    - {unsent: [route_table_association_enabled, route_table_propagation_enabled], why: *unsent}
  alicloud_click_house_db_cluster:
    - {unsent: [cold_storage], why: *unsent}
  alicloud_cloud_sso_access_configuration_provisioning:
    - {waive: {not_at_create: [status]}, why: *later}
  alicloud_cms_site_monitor:
    - {unsent: [alert_ids], why: *unsent}
  alicloud_cs_kubernetes:
    - waive: {not_at_create: [client_cert, client_key, cluster_ca_cert, skip_set_certificate_authority]}
      why: &local "it is for the provider alone, and says nothing to the cloud"
    - {unsent: [enable_ssh], why: *unsent}
  alicloud_cs_kubernetes_node_pool:
    - {waive: {not_at_create: [rolling_policy, update_nodes, upgrade_policy]}, why: *later}
  alicloud_cs_managed_kubernetes:
    - {waive: {not_at_create: [client_cert, client_key, cluster_ca_cert, skip_set_certificate_authority]}, why: *local}
    - {waive: {not_at_create: [disable_encryption, upgrade_policy]}, why: *later}
    - {unsent: [user_ca], why: *unsent}
  alicloud_db_instance:
    - unsent: [collation, collect_stat_mode, db_instance_ip_array_attribute, db_instance_ip_array_name,
        pg_bouncer_enabled, recovery_model, security_ip_type, time_zone, whitelist_network_type]
      why: *unsent
    - waive: {not_at_create: [direction, fresh_white_list_readins, modify_mode, switch_time,
        upgrade_db_instance_kernel_version, upgrade_time]}
      why: *later
  alicloud_db_readonly_instance:
    - {unsent: [auto_renew_period, target_minor_version], why: *unsent}
    - waive: {not_at_create: [direction, effective_time, switch_time, upgrade_db_instance_kernel_version,
        upgrade_time]}
      why: *later
  alicloud_dts_migration_job:
    - {unsent: [instance_class], why: *unsent}
  alicloud_dts_synchronization_job:
    - {unsent: [job_parameters], why: *unsent}
  alicloud_ecs_dedicated_host:
    - {waive: {not_at_create: [detail_fee, dry_run]}, why: *later}
  alicloud_ecs_disk:
    - {unsent: [payment_type], why: *unsent}
  alicloud_ecs_launch_template:
    - {waive: {not_at_create: [default_version_number, update_default_version_number]}, why: *later}
  alicloud_ecs_snapshot:
    - {unsent: [instant_access, instant_access_retention_days], why: *unsent}
  alicloud_emr_cluster:
    - {unsent: [modify_cluster_service_config], why: *unsent}
  alicloud_ess_scaling_configuration:
    - {unsent: [instance_ids, io_optimized], why: *unsent}
  alicloud_ess_scaling_group:
    - {unsent: [vswitch_id], why: *unsent}
  alicloud_express_connect_router_interface:
    - {unsent: [auto_pay, opposite_interface_id], why: *unsent}
  alicloud_fcv2_function:
    - {waive: {not_at_create: [code_checksum]}, why: *later}
  alicloud_gpdb_db_instance_ip_array:
    - {waive: {not_at_create: [modify_mode]}, why: *later}
  alicloud_gpdb_instance:
    - {unsent: [minor_version], why: *unsent}
  alicloud_image:
    - {unsent: [features, license_type], why: *unsent}
  alicloud_image_copy:
    - {unsent: [name], why: *unsent}
  alicloud_instance:
    - {unsent: [allocate_public_ip], why: *unsent}
    - {waive: {not_at_create: [include_data_disks, operator_type]}, why: *later}
    - {waive: {not_at_create: [vpc_id]}, why: the vSwitch decides the network}
  alicloud_maxcompute_project:
    - {unsent: [product_type], why: *unsent}
  alicloud_mongodb_sharding_instance:
    - {waive: {not_at_create: [order_type]}, why: *later}
  alicloud_mse_cluster:
    - {unsent: [version_code], why: *unsent}
  alicloud_nas_data_flow:
    - {unsent: [status], why: *unsent}
  alicloud_ons_topic:
    - {unsent: [perm], why: *unsent}
  alicloud_oss_bucket:
    - {unsent: [logging_isenable], why: *unsent}
  alicloud_oss_bucket_cname:
    - {waive: {not_at_create: [delete_certificate, force, previous_cert_id]}, why: *later}
  alicloud_polardb_cluster:
    - waive: {not_at_create: [db_node_id, from_time_service, modify_type, planned_end_time, planned_start_time,
        sub_category, upgrade_type]}
      why: *later
    - {unsent: [hot_replica_mode, target_db_revision_version_code], why: *unsent}
  alicloud_ram_policy:
    - {waive: {not_at_create: [rotate_strategy]}, why: *later}
  alicloud_ram_security_preference:
    - {unsent: [enforce_mfa_for_login], why: *unsent}
  alicloud_rds_account:
    - {unsent: [check_policy, status], why: *unsent}
    - {waive: {not_at_create: [reset_permission_flag]}, why: *later}
  alicloud_rds_db_proxy:
    - {waive: {not_at_create: [effective_specific_time, effective_time]}, why: *later}
  alicloud_realtime_compute_vvp_instance:
    - {unsent: [tags], why: *unsent}
  alicloud_resource_manager_policy:
    - {waive: {not_at_create: [default_version]}, why: *later}
  alicloud_ros_stack_instance:
    - {waive: {not_at_create: [operation_description]}, why: *later}
  alicloud_schedulerx_app_group:
    - {unsent: [max_concurrency], why: *unsent}
  alicloud_slb_server_certificate:
    - {unsent: [alicloud_certifacte_id, alicloud_certifacte_name], why: *unsent}
  alicloud_ssl_certificates_service_certificate:
    - {unsent: [lang], why: *unsent}
  alicloud_vpc_ipam_ipam_pool:
    - {waive: {not_at_create: [clear_allocation_default_cidr_mask]}, why: *later}
  alicloud_vpc_ipv6_gateway:
    - {unsent: [spec], why: *unsent}
  alicloud_vpn_connection:
    - {unsent: [network_type], why: *unsent}
  alicloud_vswitch:
    - {waive: {not_at_create: [enable_ipv6]}, why: "`ipv6_cidr_block_mask` turns IPv6 on, and create sends that"}
