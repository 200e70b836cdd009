# Arguments that create sends as zero, false or blank text. Source: the provider's create functions,
# release 1.289.0, and ROS's property descriptions.
version: 1
behaviour:
  alicloud_db_backup_policy:
    - {write: {enable_backup_log: true}, why: "log backup is on for a new instance, and the provider would turn it off or drop its settings"}
  alicloud_ess_scaling_group:
    - {write: {on_demand_percentage_above_base_capacity: 100}, why: "the provider would send 0, which asks for preemptible servers only", when: {multi_az_policy: [COMPOSABLE]}}
    - {waive: {sent_unset: [on_demand_base_capacity]}, why: &same "that is the API's default too"}
    - {waive: {sent_unset: [group_type]}, why: &blank the API takes blank text as not given}
  alicloud_ess_eci_scaling_configuration:
    - {write: {load_balancer_weight: 50}, why: "that is ROS's default, and with the provider's 0 the containers get no traffic"}
    - {write: {eip_bandwidth: 5}, when: {auto_create_eip: [true]}, why: "that is ROS's default, and the provider would send 0"}
    - {write: {termination_grace_period_seconds: 30}, why: "that is the default of Kubernetes, and the provider's 0 kills containers at once"}
    - waive: {sent_unset: [auto_create_eip, auto_match_image_cache, enable_sls, ipv6_address_count]}
      why: *same
    - waive: {sent_unset: [cpu, egress_bandwidth, ephemeral_storage, ingress_bandwidth, memory]}
      why: 0 asks for no size or limit of its own
    - waive:
        sent_unset: [container_group_name, description, dns_policy, host_name, image_snapshot_id, ram_role_name,
          resource_group_id, restart_policy, scaling_configuration_name, security_group_id, spot_strategy]
      why: *blank
  alicloud_alikafka_instance:
    - {waive: {sent_unset: [disk_size, disk_type]}, why: "the API needs both, but for a serverless instance, which has no disk"}
    - {waive: {sent_unset: [vswitch_id]}, why: *blank}
  alicloud_vpc_peer_connection:
    - {waive: {sent_unset: [accepting_ali_uid]}, why: its rule always writes the account}
  alicloud_amqp_instance:
    - {waive: {sent_unset: [security_group_id, vpc_id]}, why: *blank}
  alicloud_arms_addon_release:
    - {waive: {sent_unset: [addon_release_name]}, why: *blank}
  alicloud_cms_monitor_group:
    - {waive: {sent_unset: [monitor_group_name]}, why: *blank}
  alicloud_cs_kubernetes_node_pool:
    - {waive: {sent_unset: [name]}, why: *blank}
  alicloud_data_works_dw_resource_group:
    - {waive: {sent_unset: [payment_type, resource_group_name]}, why: *blank}
  alicloud_db_instance:
    - {waive: {sent_unset: [instance_name]}, why: *blank}
  alicloud_db_readonly_instance:
    - {waive: {sent_unset: [instance_name]}, why: *blank}
  alicloud_drds_polardbx_instance:
    - {waive: {sent_unset: [engine_version]}, why: *blank}
  alicloud_dts_synchronization_job:
    - {waive: {sent_unset: [synchronization_direction]}, why: *blank}
  alicloud_eci_container_group:
    - {waive: {sent_unset: [auto_match_image_cache]}, why: *same}
  alicloud_eip_address:
    - {waive: {sent_unset: [allocation_id]}, why: *blank}
  alicloud_ens_instance_security_group_attachment:
    - {waive: {sent_unset: [instance_id]}, why: *blank}
  alicloud_esa_site:
    - {waive: {sent_unset: [coverage]}, why: *blank}
  alicloud_ess_scaling_configuration:
    - {waive: {sent_unset: [image_id, system_disk_kms_key_id]}, why: *blank}
    - waive: {sent_unset: [deletion_protection, image_options_login_as_non_root, internet_max_bandwidth_out,
        system_disk_encrypted]}
      why: *same
  alicloud_ess_server_group_attachment:
    - {waive: {sent_unset: [force_attach]}, why: *same}
  alicloud_fc_service:
    - {waive: {sent_unset: [description]}, why: *blank}
  alicloud_fc_trigger:
    - {waive: {sent_unset: [role]}, why: *blank}
  alicloud_fcv3_trigger:
    - {waive: {sent_unset: [trigger_config]}, why: *blank}
  alicloud_image_copy:
    - {waive: {sent_unset: [encrypted]}, why: *same}
  alicloud_kms_network_rule:
    - {waive: {sent_unset: [network_rule_name]}, why: *blank}
  alicloud_kvstore_account:
    - {waive: {sent_unset: [account_password]}, why: *blank}
  alicloud_kvstore_instance:
    - {waive: {sent_unset: [password]}, why: *blank}
  alicloud_log_dashboard:
    - {waive: {sent_unset: [display_name]}, why: *blank}
  alicloud_log_store:
    - {waive: {sent_unset: [logstore_name, project_name]}, why: *blank}
  alicloud_mse_engine_namespace:
    - {waive: {sent_unset: [namespace_id]}, why: *blank}
  alicloud_nas_mount_target:
    - {waive: {sent_unset: [access_group_name]}, why: *blank}
  alicloud_ots_instance:
    - {waive: {sent_unset: [description, resource_group_id]}, why: *blank}
  alicloud_polardb_cluster:
    - {waive: {sent_unset: [clone_data_point, description]}, why: *blank}
  alicloud_privatelink_vpc_endpoint_service_resource:
    - {waive: {sent_unset: [zone_id]}, why: *blank}
  alicloud_privatelink_vpc_endpoint_zone:
    - {waive: {sent_unset: [zone_id]}, why: *blank}
  alicloud_vpc_ipv4_gateway:
    - {waive: {sent_unset: [dry_run]}, why: *same}
