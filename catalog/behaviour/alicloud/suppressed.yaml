# Arguments that the provider ignores, depending on others. Source: its DiffSuppressFunc functions, release 1.289.0.
version: 1
behaviour:
  alicloud_alb_listener:
    - {unsent: [xforwarded_for_config], when: {listener_protocol: [HTTP, QUIC]}, why: the provider takes it for HTTPS only}
  alicloud_db_backup_policy:
    - waive:
        suppressed: [archive_backup_keep_count, archive_backup_keep_policy, archive_backup_retention_period,
          high_space_usage_protection, local_log_retention_hours, local_log_retention_space, log_backup_retention_period,
          log_retention_period]
      why: they hold unless log backup is turned off, and `enable_backup_log` is always written
    - unsent: [archive_backup_keep_count, archive_backup_keep_policy, archive_backup_retention_period]
      when: {enable_backup_log: [false]}
      why: the provider ignores archived backups while log backup is off
  alicloud_ecs_invocation:
    - {write: {repeat_mode: Period}, with: [frequency], why: "a schedule implies it in the API, and the provider drops the schedule without it"}
  alicloud_elasticsearch_instance:
    - write: {enable_kibana_public_network: true}
      with: [kibana_whitelist]
      why: the whitelist is for Kibana's public address, and the provider drops it without this
    - {waive: {suppressed: [data_node_disk_performance_level, kibana_private_whitelist, public_whitelist]}, why: &mode "it is ignored only in modes in which the API has no use for it"}
    - {waive: {suppressed: [kms_encrypted_password, kms_encryption_context]}, why: &password "it is another way to give the password, which a plain one overrides"}
  alicloud_fc_trigger:
    - {unsent: [config], when: {type: [mns_topic]}, why: the provider reads `config_mns` for such a trigger}
    - {waive: {suppressed: [role]}, why: *mode}
    - {waive: {suppressed: [source_arn]}, why: &after "only later differences are ignored, and create sends it"}
  alicloud_ga_listener:
    - {unsent: [client_affinity], when: {protocol: [UDP], client_affinity: [SOURCE_IP]}, why: the provider drops it for UDP}
  alicloud_oos_service_setting:
    - unsent: [delivery_oss_bucket_name, delivery_oss_key_prefix]
      when: {delivery_sls_enabled: [false, null]}
      why: the provider drops it unless delivery to Log Service is on too
    - {waive: {suppressed: [delivery_sls_project_name]}, why: *mode}
  alicloud_polardb_cluster:
    - write: {creation_category: Normal}
      with: [db_node_num, proxy_type]
      when: {creation_option: [Normal, null], serverless_type: [null]}
      why: that is the API's default, and the provider drops the node count and the proxy type without it
    - waive: {suppressed: [allow_shut_down, compress_storage, default_time_zone, loose_polar_log_bin, loose_xengine,
        lower_case_table_names, provisioned_iops, proxy_class, scale_ap_ro_num_max, scale_ap_ro_num_min, scale_max,
        scale_min, scale_ro_num_max, scale_ro_num_min, seconds_until_auto_pause,
        serverless_rule_cpu_enlarge_threshold, serverless_rule_cpu_shrink_threshold, serverless_rule_mode,
        standby_az]}
      why: *mode
    - {waive: {suppressed: [auto_renew_period, period, renewal_status]}, why: &term "terms and renewals belong to subscriptions, in the API too"}
    - {waive: {suppressed: [encryption_key, role_arn]}, why: *after}
  alicloud_slb_load_balancer:
    - {write: {address_type: intranet}, with: [vswitch_id], why: "a vSwitch makes that the API's default, and the provider drops it otherwise"}
    - waive: {suppressed: [address, address_ip_version, bandwidth, delete_protection, instance_charge_type,
        internet_charge_type, load_balancer_spec, modification_protection_reason, specification]}
      why: *mode
    - {waive: {suppressed: [period]}, why: *term}
  alicloud_adb_account:
    - waive: {suppressed: [kms_encrypted_password, kms_encryption_context]}
      why: *password
  alicloud_alidns_record:
    - {waive: {suppressed: [priority]}, why: *mode}
    - {waive: {suppressed: [value]}, why: &form "only a difference in spelling is ignored"}
  alicloud_alikafka_instance:
    - {waive: {suppressed: [eip_max]}, why: *mode}
    - {waive: {suppressed: [topic_quota]}, why: *after}
  alicloud_alikafka_sasl_user:
    - {waive: {suppressed: [kms_encrypted_password, kms_encryption_context]}, why: *password}
  alicloud_amqp_instance:
    - {waive: {suppressed: [max_eip_tps, storage_size]}, why: *mode}
    - waive: {suppressed: [renewal_duration, renewal_duration_unit, renewal_status]}
      why: *term
  alicloud_cen_bandwidth_package:
    - {waive: {suppressed: [period]}, why: *term}
  alicloud_click_house_db_cluster:
    - {waive: {suppressed: [renewal_status]}, why: *term}
  alicloud_config_rule:
    - {waive: {suppressed: [maximum_execution_frequency, source_maximum_execution_frequency]}, why: *mode}
  alicloud_cs_kubernetes:
    - {waive: {suppressed: [kms_encryption_context]}, why: *password}
    - {waive: {suppressed: [master_auto_renew, master_auto_renew_period, master_period, master_period_unit]}, why: *term}
    - {waive: {suppressed: [master_disk_performance_level]}, why: *mode}
  alicloud_cs_kubernetes_node_pool:
    - {waive: {suppressed: [auto_renew, auto_renew_period, period, period_unit]}, why: *term}
    - {waive: {suppressed: [kms_encryption_context]}, why: *password}
    - {waive: {suppressed: [scaling_policy, system_disk_performance_level]}, why: *mode}
  alicloud_cs_managed_kubernetes:
    - {waive: {suppressed: [encryption_provider_key]}, why: *mode}
  alicloud_datahub_topic:
    - {waive: {suppressed: [record_schema]}, why: *mode}
  alicloud_db_instance:
    - {waive: {suppressed: [auto_renew, auto_renew_period, period]}, why: *term}
    - waive: {suppressed: [auto_upgrade_minor_version, encryption_key, force_encryption, manual_ha_time, modify_mode,
        pg_hba_conf, serverless_config, sql_collector_config_value, ssl_action, ssl_connection_string,
        storage_threshold, storage_upper_bound, switch_time, upgrade_time]}
      why: *mode
    - {waive: {suppressed: [instance_storage]}, why: *after}
  alicloud_db_readonly_instance:
    - waive: {suppressed: [acl, ca_type, client_ca_cert, client_ca_enabled, client_cert_revocation_list,
        client_crl_enabled, db_instance_ip_array_attribute, db_instance_ip_array_name, modify_mode, replication_acl,
        security_ip_type, server_cert, server_key, switch_time, upgrade_time, whitelist_network_type]}
      why: *mode
    - {waive: {suppressed: [auto_renew, period]}, why: *term}
  alicloud_dfs_file_system:
    - {waive: {suppressed: [provisioned_throughput_in_mi_bps]}, why: *mode}
  alicloud_dts_instance:
    - {waive: {suppressed: [used_time]}, why: *term}
  alicloud_ecs_capacity_reservation:
    - {waive: {suppressed: [end_time]}, why: *mode}
  alicloud_ecs_disk:
    - {waive: {suppressed: [performance_level]}, why: *mode}
  alicloud_ehpc_cluster:
    - {waive: {suppressed: [domain, plugin]}, why: *mode}
  alicloud_eipanycast_anycast_eip_address_attachment:
    - {waive: {suppressed: [pop_locations]}, why: *mode}
  alicloud_emr_cluster:
    - {waive: {suppressed: [period]}, why: *term}
  alicloud_ess_scaling_configuration:
    - {waive: {suppressed: [kms_encrypted_password, kms_encryption_context]}, why: *password}
    - {waive: {suppressed: [password]}, why: *mode}
  alicloud_ess_scaling_rule:
    - {waive: {suppressed: [min_adjustment_magnitude]}, why: *mode}
  alicloud_ga_bandwidth_package:
    - {waive: {suppressed: [bandwidth_type, cbn_geographic_region_ida, cbn_geographic_region_idb]}, why: *mode}
  alicloud_hbr_vault:
    - {waive: {suppressed: [kms_key_id]}, why: *mode}
  alicloud_instance:
    - waive: {suppressed: [auto_release_time, deletion_protection, force_delete, include_data_disks,
        internet_charge_type, internet_max_bandwidth_in, spot_price_limit, spot_strategy,
        system_disk_performance_level]}
      why: *mode
    - {waive: {suppressed: [auto_renew_period, period, period_unit, renewal_status]}, why: *term}
    - {waive: {suppressed: [deployment_set_id, user_data]}, why: *after}
    - {waive: {suppressed: [kms_encrypted_password, kms_encryption_context]}, why: *password}
  alicloud_kms_instance:
    - {waive: {suppressed: [key_num, secret_num, spec, vpc_num]}, why: *mode}
    - {waive: {suppressed: [period, renew_period, renew_status]}, why: *term}
  alicloud_kms_secret:
    - {waive: {suppressed: [extended_config, secret_data, secret_name]}, why: *after}
    - {waive: {suppressed: [recovery_window_in_days]}, why: *mode}
  alicloud_kvstore_account:
    - {waive: {suppressed: [kms_encrypted_password, kms_encryption_context]}, why: *password}
  alicloud_kvstore_instance:
    - {waive: {suppressed: [auto_renew, auto_renew_period, period]}, why: *term}
    - {waive: {suppressed: [kms_encrypted_password, kms_encryption_context]}, why: *password}
  alicloud_mongodb_audit_policy:
    - {waive: {suppressed: [service_type]}, why: *mode}
  alicloud_mongodb_instance:
    - {waive: {suppressed: [kms_encrypted_password, kms_encryption_context]}, why: *password}
    - {waive: {suppressed: [period]}, why: *term}
    - {waive: {suppressed: [tde_status]}, why: *mode}
  alicloud_mongodb_sharding_instance:
    - {waive: {suppressed: [kms_encrypted_password, kms_encryption_context]}, why: *password}
    - {waive: {suppressed: [period]}, why: *term}
    - {waive: {suppressed: [tde_status]}, why: *mode}
  alicloud_mse_cluster:
    - {waive: {suppressed: [acl_entry_list]}, why: *mode}
  alicloud_nat_gateway:
    - {waive: {suppressed: [period]}, why: *term}
    - {waive: {suppressed: [specification]}, why: *mode}
    - {waive: {suppressed: [vswitch_id]}, why: "`nat_type` is always written"}
  alicloud_nlb_load_balancer:
    - {waive: {suppressed: [deletion_protection_reason, modification_protection_reason]}, why: *mode}
  alicloud_ots_table:
    - {waive: {suppressed: [sse_key_id, sse_role_arn]}, why: *mode}
  alicloud_polardb_account:
    - {waive: {suppressed: [kms_encrypted_password, kms_encryption_context]}, why: *password}
  alicloud_pvtz_zone_record:
    - {waive: {suppressed: [priority]}, why: *mode}
  alicloud_rds_account:
    - {waive: {suppressed: [kms_encrypted_password, kms_encryption_context]}, why: *password}
  alicloud_router_interface_connection:
    - waive: {suppressed: [opposite_router_id, opposite_router_type]}
      why: within one account the provider looks the other side up
  alicloud_security_group:
    - {waive: {suppressed: [inner_access_policy]}, why: *mode}
  alicloud_security_group_rule:
    - {waive: {suppressed: [port_range, prefix_list_id]}, why: *mode}
  alicloud_selectdb_db_instance:
    - {waive: {suppressed: [period, period_time]}, why: *term}
  alicloud_slb_listener:
    - waive: {suppressed: [acl_id, acl_ids, acl_type, ca_certificate_id, cookie, cookie_timeout, enable_http2,
        established_timeout, forward_port, gzip, health_check, health_check_connect_port, health_check_domain,
        health_check_http_code, health_check_interval, health_check_timeout, health_check_type, health_check_uri,
        healthy_threshold, idle_timeout, listener_forward, persistence_timeout, request_timeout,
        server_certificate_id, ssl_certificate_id, sticky_session, sticky_session_type, tls_cipher_policy,
        unhealthy_threshold]}
      why: *mode
  alicloud_slb_rule:
    - waive: {suppressed: [cookie, cookie_timeout, health_check, health_check_connect_port, health_check_domain,
        health_check_http_code, health_check_interval, health_check_timeout, health_check_uri, healthy_threshold,
        scheduler, sticky_session, sticky_session_type, unhealthy_threshold]}
      why: *mode
  alicloud_slb_server_certificate:
    - {waive: {suppressed: [private_key, server_certificate]}, why: *mode}
  alicloud_threat_detection_instance:
    - {waive: {suppressed: [renew_period, renewal_period_unit]}, why: *term}
  alicloud_tsdb_instance:
    - {waive: {suppressed: [disk_category]}, why: *mode}
  alicloud_vpc_bgp_peer:
    - {waive: {suppressed: [bfd_multi_hop]}, why: *mode}
  alicloud_vpn_gateway:
    - {waive: {suppressed: [period]}, why: *term}
