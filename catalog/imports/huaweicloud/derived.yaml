# Written by catalog/derive_imports.py. To correct an id, write it in written.yaml, and run that again.
version: 1
imports:
  huaweicloud_ces_alarmrule: {id: '{id}'}
arguments:
  huaweicloud_antiddos_basic:
    fixed: [eip_id, region]
  huaweicloud_api_gateway_api:
    fixed: [group_id, region]
  huaweicloud_api_gateway_group:
    fixed: [region]
  huaweicloud_apig_api:
    unread: [enable_force_new, func_graph_policy_order, mock_policy_order, request_params_order, web_policy_order]
    fixed: [func_graph, group_id, instance_id, mock, region, web]
  huaweicloud_apig_api_publishment:
    unread: [version_id]
    fixed: [api_id, env_id, instance_id, region]
  huaweicloud_apig_group:
    unread: [force_destroy]
    fixed: [instance_id, region]
  huaweicloud_apig_instance:
    unread: [available_zones, eip_id]
    fixed: [availability_zones, available_zones, ipv6_enable, loadbalancer_provider, region, subnet_id, vpc_id]
  huaweicloud_apig_throttling_policy:
    fixed: [instance_id, region]
  huaweicloud_apig_throttling_policy_associate:
    fixed: [instance_id, policy_id, region]
  huaweicloud_as_configuration:
    unread: [instance_config]
    fixed: [instance_config, region, scaling_configuration_name]
    replace_unset: [instance_config.admin_pass, instance_config.charging_mode, instance_config.metadata, instance_config.user_data]
  huaweicloud_as_group:
    unread: [available_zones, delete_instances, force_delete]
    fixed: [region, vpc_id]
  huaweicloud_as_instance_attach:
    unread: [append_instance]
    fixed: [instance_id, region, scaling_group_id]
  huaweicloud_as_policy:
    fixed: [region, scaling_group_id]
  huaweicloud_cce_addon:
    unread: [values]
    fixed: [cluster_id, region, template_name]
  huaweicloud_cce_cluster:
    unread: [annotations, authenticating_proxy_ca, authenticating_proxy_cert, authenticating_proxy_private_key, auto_pay,
      auto_renew, component_configurations, delete_all, delete_efs, delete_eni, delete_evs, delete_net, delete_obs, delete_sfs,
      eip, extend_param, extend_params, hibernate, labels, lts_reclaim_policy, multi_az, period, period_unit]
    fixed: [annotations, authenticating_proxy_ca, authenticating_proxy_cert, authenticating_proxy_private_key, authentication_mode,
      auto_pay, billing_mode, charging_mode, cluster_type, container_network_type, enable_distribute_management, encryption_config,
      extend_param, extend_params, highway_subnet_id, ipv6_enable, kube_proxy_mode, labels, masters, multi_az, name, period,
      period_unit, region, service_network_cidr, subnet_id, timezone, vpc_id]
    replace_unset: [authentication_mode, cluster_type, extend_params.cluster_az, extend_params.cpu_manager_policy, extend_params.dec_master_flavor,
      extend_params.docker_umask_mode, extend_params.dss_master_volumes, extend_params.fix_pool_mask]
  huaweicloud_cce_namespace:
    fixed: [annotations, cluster_id, labels, name, prefix, region]
    replace_unset: [prefix]
  huaweicloud_cce_node:
    unread: [annotations, auto_pay, auto_renew, bandwidth_charge_mode, bandwidth_size, billing_mode, dedicated_host_id, ecs_performance_type,
      eip_id, eip_ids, enable_force_new, extend_param, extend_param_charging_mode, extend_params, fixed_ip, iptype, keep_ecs,
      labels, max_pods, order_id, partition, password, period, period_unit, postinstall, preinstall, private_key, product_id,
      public_key, sharetype, taints]
    fixed: [annotations, auto_pay, availability_zone, bandwidth_charge_mode, bandwidth_size, billing_mode, charging_mode,
      cluster_id, data_volumes, dedicated_host_id, ecs_group_id, ecs_performance_type, eip_id, eip_ids, enterprise_project_id,
      extend_param, extend_param_charging_mode, extend_params, extension_nics, fixed_ip, flavor_id, hostname_config, initialized_conditions,
      iptype, labels, max_pods, order_id, os, partition, period, period_unit, postinstall, preinstall, product_id, public_key,
      region, root_volume, runtime, sharetype, storage, subnet_id, taints]
    replace_unset: [ecs_group_id, extension_nics, storage]
  huaweicloud_cce_node_pool:
    unread: [enable_force_new, extend_param, extend_params, ignore_initial_node_count, max_pods, partition, password, period,
      period_unit, pod_security_groups, postinstall, preinstall]
    fixed: [availability_zone, charging_mode, cluster_id, ecs_group_id, extend_param, flavor_id, hostname_config, max_pods,
      partition, period, period_unit, postinstall, preinstall, region, runtime, type]
    replace_unset: [availability_zone, ecs_group_id, period, period_unit]
  huaweicloud_cce_release:
    unread: [action, chart_id, description, enable_force_new, parameters, values, values_json, version]
    fixed: [chart_id, cluster_id, description, name, namespace, region, version]
  huaweicloud_cci_namespace:
    fixed: [auto_expend_enabled, container_network_enabled, enterprise_project_id, name, rbac_enabled, recycling_interval,
      region, type, warmup_pool_size]
    replace_unset: [rbac_enabled]
  huaweicloud_cci_network:
    fixed: [availability_zone, name, namespace, network_id, region, security_group_id]
    replace_unset: [availability_zone]
  huaweicloud_ccm_certificate_import:
    unread: [certificate, certificate_chain, enc_certificate, enc_private_key, private_key, target]
    fixed: [certificate, certificate_chain, enc_certificate, enc_private_key, enterprise_project_id, name, private_key, region]
  huaweicloud_cdn_domain:
    unread: [cache_settings, configs, enable_force_new, enterprise_project_id]
    fixed: [name]
  huaweicloud_ces_alarmrule:
    unread: [insufficientdata_actions]
    fixed: [alarm_template_id, metric, region, resource_group_id]
    replace_unset: [alarm_template_id]
  huaweicloud_codearts_inspector_website_scan:
    fixed: [cve_check, malicious_code, malicious_link, picture_check, port_scan, scan_mode, task_name, task_period, task_type,
      text_check, timer, trigger_time, url, weak_pwd_scan]
  huaweicloud_compute_eip_associate:
    fixed: [bandwidth_id, fixed_ip, instance_id, public_ip, region]
    replace_unset: [bandwidth_id, public_ip]
  huaweicloud_compute_instance:
    unread: [admin_pass, auto_pay, auto_renew, bandwidth, data_disks, delete_disks_on_termination, delete_eip_on_termination,
      eip_id, eip_type, enable_jumbo_frame, include_data_disks_on_update, include_publicips_on_update, metadata, period, period_unit,
      power_action, private_key, spot_duration, spot_duration_count, spot_maximum_price, stop_before_destroy, system_disk_dss_pool_id,
      system_pass_through, user_data, user_id]
    fixed: [auto_pay, availability_zone, bandwidth, data_disks, eip_id, eip_type, enable_jumbo_frame, enclave_options, network,
      region, scheduler_hints, spot_duration, spot_duration_count, spot_maximum_price, system_disk_dss_pool_id, system_disk_iops,
      system_disk_throughput, system_disk_type, system_pass_through, user_id]
    replace_unset: [scheduler_hints, bandwidth.charge_mode, bandwidth.extend_param, bandwidth.size, data_disks.data_image_id,
      data_disks.delete_on_termination, data_disks.dss_pool_id, data_disks.iops, data_disks.kms_key_id, data_disks.pass_through,
      data_disks.snapshot_id, data_disks.throughput, network.ipv6_enable, scheduler_hints.fault_domain]
  huaweicloud_compute_keypair:
    unread: [key_file]
    fixed: [key_file, name, public_key, region]
  huaweicloud_compute_servergroup:
    fixed: [name, policies, region]
    replace_unset: [policies]
  huaweicloud_compute_volume_attach:
    fixed: [instance_id, region, volume_id]
  huaweicloud_dbss_instance:
    unread: [action, auto_renew, charging_mode, enterprise_project_id, flavor, ip_address, period, period_unit, product_id,
      product_spec_desc, tags]
    fixed: [auto_renew, availability_zone, charging_mode, flavor, ip_address, period, period_unit, product_id, product_spec_desc,
      region, resource_spec_code, subnet_id, vpc_id]
  huaweicloud_dcs_account:
    unread: [account_password]
    fixed: [account_name, instance_id, region]
  huaweicloud_dcs_instance:
    unread: [auto_pay, auto_renew, available_zones, backup_at, backup_type, begin_at, deleted_nodes, enterprise_project_name,
      password, period, period_type, period_unit, product_id, rename_commands, reserved_ips, save_days, template_id]
    fixed: [access_user, auto_pay, backup_at, backup_type, begin_at, charging_mode, engine, engine_version, enterprise_project_name,
      period, period_type, period_unit, private_ip, product_id, region, save_days, template_id, vpc_id]
    replace_unset: [engine_version]
  huaweicloud_dds_instance:
    unread: [auto_pay, auto_renew, availability_zone, configuration, flavor, password, period, period_unit]
    fixed: [auto_pay, auto_renew, charging_mode, configuration, datastore, disk_encryption_id, flavor, mode, period, period_unit,
      region, subnet_id, vpc_id]
    replace_unset: [disk_encryption_id, datastore.storage_engine, flavor.storage]
  huaweicloud_dis_stream:
    fixed: [auto_scale_max_partition_count, auto_scale_min_partition_count, compression_format, csv_delimiter, data_schema,
      data_type, enterprise_project_id, region, retention_period, stream_name, stream_type]
    replace_unset: [retention_period]
  huaweicloud_dns_recordset:
    fixed: [line_id, region, zone_id]
  huaweicloud_dns_zone:
    unread: [email]
    fixed: [enterprise_project_id, name, region, zone_type]
    replace_unset: [zone_type]
  huaweicloud_elb_certificate:
    unread: [certificate, enc_certificate, enc_private_key, private_key]
    fixed: [enterprise_project_id, region, type]
  huaweicloud_elb_listener:
    unread: [force_delete]
    fixed: [loadbalancer_id, port_ranges, protocol, protocol_port, region]
    replace_unset: [port_ranges]
  huaweicloud_elb_loadbalancer:
    unread: [auto_pay, auto_renew, bandwidth_charge_mode, bandwidth_id, bandwidth_size, deletion_protection_enable, enable_force_new,
      force_delete, iptype, ipv6_bandwidth_id, period, period_unit, sharetype]
    fixed: [auto_pay, bandwidth_charge_mode, bandwidth_id, bandwidth_size, iptype, ipv4_eip_id, loadbalancer_type, region,
      sharetype, vpc_id]
  huaweicloud_elb_member:
    fixed: [address, pool_id, region, subnet_id]
    replace_unset: [subnet_id]
  huaweicloud_elb_monitor:
    fixed: [pool_id, region]
  huaweicloud_elb_pool:
    unread: [cascade_delete, deletion_protection_enable, enable_force_new]
    fixed: [any_port_enable, ip_version, listener_id, loadbalancer_id, protocol, public_border_group, region]
  huaweicloud_evs_volume:
    unread: [auto_pay, auto_renew, backup_id, cascade, charging_mode, kms_id, period, period_unit, server_id]
    fixed: [auto_pay, availability_zone, backup_id, charging_mode, dedicated_storage_id, device_type, enterprise_project_id,
      image_id, kms_id, multiattach, period, period_unit, region, server_id, snapshot_id]
    replace_unset: [dedicated_storage_id, device_type, image_id, multiattach, snapshot_id]
  huaweicloud_fgs_function:
    unread: [app, encrypted_user_data, func_code, func_mounts_order, lts_custom_tag_origin, tags]
    fixed: [code_encrypt_kms_key_id, functiongraph_version, name, region, runtime]
    replace_unset: [code_encrypt_kms_key_id]
  huaweicloud_fgs_function_trigger:
    unread: [cascade_delete_eg_subscription]
    fixed: [function_urn, region, type]
  huaweicloud_hss_host_protection:
    unread: [is_wait_host_available, quota_id]
    fixed: [enterprise_project_id, host_id, region]
  huaweicloud_identity_agency:
    unread: [all_resources_roles, enable_force_new, enterprise_project_roles, force_dissociate_v5_policies]
    fixed: [name]
  huaweicloud_identity_group_membership:
    unread: [enable_force_new, users_origin]
    fixed: [group]
  huaweicloud_identity_group_role_assignment:
    unread: [enable_force_new]
    fixed: [domain_id, enterprise_project_id, group_id, project_id, role_id]
    replace_unset: [domain_id, enterprise_project_id, project_id]
  huaweicloud_identity_user:
    unread: [email, password, phone]
  huaweicloud_kps_keypair:
    unread: [encryption_type, key_file, kms_key_id, kms_key_name, private_key]
    fixed: [key_file, name, public_key, region, scope]
  huaweicloud_lb_certificate:
    unread: [certificate, enterprise_project_id, private_key]
    fixed: [enterprise_project_id, region, type]
  huaweicloud_lb_listener:
    unread: [enable_force_new]
    fixed: [loadbalancer_id, protocol, protocol_port, region, tenant_id]
  huaweicloud_lb_loadbalancer:
    unread: [auto_renew, period, period_unit]
    fixed: [flavor, loadbalancer_provider, region, tenant_id, vip_address, vip_subnet_id]
    replace_unset: [flavor]
  huaweicloud_lb_member:
    unread: [admin_state_up]
    fixed: [address, pool_id, protocol_port, region, subnet_id, tenant_id]
  huaweicloud_lb_monitor:
    fixed: [pool_id, region, tenant_id]
  huaweicloud_lb_pool:
    fixed: [listener_id, loadbalancer_id, protocol, region, tenant_id]
  huaweicloud_lb_whitelist:
    fixed: [listener_id, region, tenant_id]
  huaweicloud_mapreduce_cluster:
    unread: [analysis_core_nodes, analysis_task_nodes, auto_renew, charging_mode, component_configs, custom_nodes, external_datasources,
      manager_admin_pass, master_nodes, node_admin_pass, period, period_unit, smn_notify, streaming_core_nodes, streaming_task_nodes,
      template_id]
    fixed: [analysis_core_nodes, analysis_task_nodes, availability_zone, bootstrap_scripts, charging_mode, component_configs,
      component_list, custom_nodes, eip_id, external_datasources, log_collection, manager_admin_pass, master_nodes, mrs_ecs_default_agency,
      node_admin_pass, node_key_pair, period, period_unit, public_ip, region, safe_mode, security_group_ids, smn_notify, streaming_core_nodes,
      streaming_task_nodes, subnet_id, template_id, type, version, vpc_id]
    replace_unset: [bootstrap_scripts, log_collection, node_key_pair, safe_mode, type, analysis_core_nodes.assigned_roles,
      analysis_core_nodes.data_volume_size, analysis_core_nodes.data_volume_type, analysis_core_nodes.period, analysis_core_nodes.period_unit,
      analysis_task_nodes.assigned_roles, analysis_task_nodes.data_volume_size, analysis_task_nodes.data_volume_type, bootstrap_scripts.parameters,
      custom_nodes.assigned_roles, custom_nodes.data_volume_size, custom_nodes.data_volume_type, custom_nodes.period, custom_nodes.period_unit,
      external_datasources.data_connection_id, master_nodes.assigned_roles, master_nodes.data_volume_size, master_nodes.data_volume_type,
      master_nodes.period, master_nodes.period_unit, streaming_core_nodes.assigned_roles, streaming_core_nodes.data_volume_size,
      streaming_core_nodes.data_volume_type, streaming_core_nodes.period, streaming_core_nodes.period_unit, streaming_task_nodes.assigned_roles,
      streaming_task_nodes.data_volume_size, streaming_task_nodes.data_volume_type]
  huaweicloud_nat_dnat_rule:
    fixed: [nat_gateway_id, region]
  huaweicloud_nat_gateway:
    unread: [auto_renew, charging_mode, period, period_unit]
    fixed: [enterprise_project_id, ngport_ip_address, region, subnet_id, vpc_id]
  huaweicloud_nat_snat_rule:
    unread: [network_id]
    fixed: [cidr, nat_gateway_id, network_id, region, source_type, subnet_id]
    replace_unset: [cidr, source_type]
  huaweicloud_network_acl_rule:
    fixed: [region]
  huaweicloud_networking_secgroup:
    unread: [delete_default_rules]
    fixed: [delete_default_rules, enterprise_project_id, region]
  huaweicloud_networking_secgroup_rule:
    fixed: [action, description, direction, ethertype, port_range_max, port_range_min, ports, priority, protocol, region,
      remote_address_group_id, remote_group_id, remote_ip_prefix, security_group_id]
    replace_unset: [description]
  huaweicloud_networking_vip:
    fixed: [ip_address, ip_version, network_id, region, subnet_id]
  huaweicloud_obs_bucket:
    unread: [acl, edge_location, force_destroy, ies_location, policy_format]
    fixed: [bucket, edge_location, ies_location, multi_az, parallel_fs, region]
    replace_unset: [parallel_fs]
  huaweicloud_obs_bucket_acl:
    fixed: [bucket, region]
  huaweicloud_obs_bucket_bpa:
    unread: [enable_force_new]
    fixed: [region]
  huaweicloud_obs_bucket_policy:
    fixed: [bucket, region]
  huaweicloud_rds_instance:
    unread: [auto_pay, auto_renew, charging_mode, db, default_backup_method, delete_backup_selection, dss_pool_id, is_flexus,
      lower_case_table_names, param_group_id, period, period_unit, power_action, read_write_permissions, restore, rotate_day,
      secret_id, secret_name, secret_version, slow_log_show_original_status]
    fixed: [auto_pay, db, lower_case_table_names, region, restore, subnet_id, time_zone, volume, vpc_id]
    replace_unset: [restore.database_name]
  huaweicloud_rds_instance_eip_associate:
    unread: [enable_force_new]
    fixed: [instance_id, public_ip, public_ip_id, region]
  huaweicloud_rds_mysql_account:
    unread: [enable_force_new, password]
    fixed: [hosts, instance_id, name, region]
  huaweicloud_rds_mysql_database:
    unread: [enable_force_new]
    fixed: [character_set, instance_id, name, region]
  huaweicloud_rds_mysql_database_privilege:
    unread: [enable_force_new, users_origin]
    fixed: [db_name, instance_id, region]
  huaweicloud_rds_pg_account:
    unread: [enable_force_new, password]
    fixed: [instance_id, name, region]
  huaweicloud_rds_pg_account_privileges:
    unread: [enable_force_new, system_role_privileges]
    fixed: [instance_id, region, user_name]
  huaweicloud_rds_pg_database:
    unread: [enable_force_new, is_revoke_public_privilege, lc_ctype, template]
    fixed: [character_set, instance_id, is_revoke_public_privilege, lc_collate, lc_ctype, name, region, template]
  huaweicloud_rds_read_replica_instance:
    unread: [auto_renew, charging_mode, parameters, period, period_unit]
    fixed: [availability_zone, charging_mode, db, period, period_unit, primary_instance_id, region, volume]
  huaweicloud_servicestage_component:
    fixed: [application_id, framework, region, runtime, type]
    replace_unset: [framework]
  huaweicloud_sfs_file_system:
    fixed: [availability_zone, enterprise_project_id, is_public, metadata, region]
    replace_unset: [is_public, metadata]
  huaweicloud_sfs_turbo:
    unread: [auto_create_security_group_rules, auto_renew, charging_mode, dedicated_flavor, dedicated_storage_id, period,
      period_unit]
    fixed: [availability_zone, backup_id, charging_mode, crypt_key_id, dedicated_flavor, dedicated_storage_id, enhanced, enterprise_project_id,
      hpc_bandwidth, period, period_unit, region, share_proto, share_type, subnet_id, vpc_id]
    replace_unset: [crypt_key_id, share_proto, share_type]
  huaweicloud_smn_subscription:
    unread: [extension]
    fixed: [endpoint, extension, protocol, region, topic_urn]
    replace_unset: [extension.client_id, extension.client_secret, extension.header, extension.keyword, extension.sign_secret]
  huaweicloud_smn_topic:
    unread: [access_policy]
    fixed: [enterprise_project_id, name, region]
  huaweicloud_vpc:
    unread: [block_service_endpoint_states, secondary_cidr]
    fixed: [region]
  huaweicloud_vpc_bandwidth:
    unread: [auto_renew, period, period_unit]
    fixed: [bandwidth_type, enterprise_project_id, public_border_group, region]
  huaweicloud_vpc_eip:
    unread: [auto_pay, auto_renew, period, period_unit]
    fixed: [auto_pay, bandwidth, publicip, region]
    replace_unset: [publicip.type]
  huaweicloud_vpc_eip_associate:
    fixed: [fixed_ip, network_id, port_id, public_ip, region]
  huaweicloud_vpc_network_acl:
    fixed: [region]
  huaweicloud_vpc_peering_connection:
    fixed: [peer_tenant_id, peer_vpc_id, region, vpc_id]
  huaweicloud_vpc_route:
    fixed: [destination, region, route_table_id, vpc_id]
  huaweicloud_vpc_route_table:
    fixed: [region, vpc_id]
  huaweicloud_vpc_subnet:
    fixed: [availability_zone, cidr, gateway_ip, region, vpc_id]
  huaweicloud_vpcep_endpoint:
    unread: [enable_dns]
    fixed: [description, enable_dns, ip_address, ip_version, ipv6_address, network_id, region, service_id, vpc_id]
    replace_unset: [enable_dns]
  huaweicloud_vpcep_service:
    fixed: [enable_policy, ip_version, pool_id, region, server_type, snat_network_id, vpc_id]
