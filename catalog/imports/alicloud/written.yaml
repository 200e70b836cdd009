version: 1

imports:
  # Creating one of these does something once more.
  alicloud_ecs_invocation: {acts: runs a script on servers}
  alicloud_market_order: {acts: places an order}
  alicloud_oos_execution: {acts: runs an operations template}
  alicloud_pai_workspace_run: {acts: starts a run}

  # A new image wipes the system disk, in what the plan shows as a mere update.
  alicloud_instance: {id: '{id}', prefix: i-, ignore: [image_id]}
  # The script is wrapped, so it differs from the one that the stack saved.
  alicloud_ecs_command: {id: '{id}', prefix: c-, ignore: [command_content]}
  alicloud_ecs_disk: {id: '{id}', prefix: d-}
  alicloud_eip_address: {id: '{id}', prefix: eip-}
  alicloud_security_group: {id: '{id}', prefix: sg-}
  alicloud_vpc: {id: '{id}', prefix: vpc-}
  alicloud_vswitch: {id: '{id}', prefix: vsw-}
  alicloud_security_group_rule:
    id: "{security_group_id}:{type}:{ip_protocol}:{port_range}:{nic_type}:\
      {source_security_group_id|ipv6_cidr_ip|cidr_ip|prefix_list_id}:{policy}:{priority}"
    underscored: [ipv6_cidr_ip]
  # The provider finds a route without its router.
  alicloud_route_entry:
    id: '{route_table_id}:{router_id}:{destination_cidrblock}:{nexthop_type}:{nexthop_id}'
    blank: [router_id]
  # It finds a user by name too, which is all that ROS tells.
  alicloud_ram_user: {id: '{name|id}'}
  alicloud_fc_function_async_invoke_config: {id: '{service_name}:{function_name}:{qualifier}', blank: [qualifier]}
  alicloud_nlb_server_group_server_attachment:
    id: '{server_group_id}_{server_id}_{server_ip}_{server_type}_{port}'
    blank: [server_ip]

  alicloud_api_gateway_app_attachment: {none: the provider cannot import it}
  alicloud_ecs_key_pair_attachment: {none: its id holds a list of servers in an order that only the provider knows}
  alicloud_ots_instance_attachment: {none: the provider cannot import it}
  alicloud_ram_access_key: {none: the provider cannot import a key}

  # The manual has other parts for these, or another order, than the source.
  alicloud_cen_transit_router_vpc_attachment: {id: '{cen_id}:{transit_router_attachment_id}'}
  alicloud_db_connection: {id: '{instance_id}:{connection_prefix}'}
  alicloud_fc_alias: {id: '{service_name}:{alias_name}'}
  alicloud_fnf_schedule: {id: '{flow_name}:{schedule_name}'}
  alicloud_nas_access_rule: {id: '{access_group_name}:{access_rule_id}:{file_system_type}'}
  alicloud_pvtz_zone_record: {id: '{record_id}:{zone_id}'}
  alicloud_sag_acl_rule: {id: '{acl_id}:{id}'}
  alicloud_vpc_dhcp_options_set_attachment: {id: '{vpc_id}:{dhcp_options_set_id}'}

  alicloud_alb_listener_acl_attachment: {id: '{listener_id}:{acl_id}'}
  alicloud_alb_load_balancer_security_group_attachment: {id: '{load_balancer_id}:{security_group_id}'}
  alicloud_aligreen_audit_callback: {id: '{audit_callback_name}'}
  alicloud_alikafka_instance: {id: '{id}'}
  alicloud_api_gateway_api: {id: '{group_id}:{api_id}'}
  alicloud_api_gateway_app: {id: '{id}'}
  alicloud_arms_addon_release: {id: '{environment_id}:{addon_release_name}'}
  alicloud_arms_env_feature: {id: '{environment_id}:{env_feature_name}'}
  alicloud_arms_environment: {id: '{environment_id}'}
  alicloud_cdn_domain_config: {id: '{domain_name}:{function_name}:{config_id}'}
  alicloud_cen_bandwidth_package_attachment: {id: '{bandwidth_package_id}'}
  alicloud_cen_instance_attachment: {id: '{instance_id}:{child_instance_id}:{child_instance_type}:{child_instance_region_id}'}
  alicloud_cen_instance_grant: {id: '{cen_id}:{child_instance_id}:{cen_owner_id}'}
  alicloud_cen_route_entry: {id: '{instance_id}:{route_table_id}:{cidr_block}'}
  alicloud_cen_route_map: {id: '{cen_id}:{route_map_id}'}
  alicloud_cen_route_service: {id: '{cen_id}:{host_region_id}:{host}:{access_region_id}'}
  alicloud_cen_transit_router_multicast_domain_association:
    id: '{transit_router_multicast_domain_id}:{transit_router_attachment_id}:{vswitch_id}'
  alicloud_cen_transit_router_route_entry: {id: '{transit_router_route_table_id}:{transit_router_route_entry_id}'}
  alicloud_cen_transit_router_route_table: {id: '{transit_router_id}:{transit_router_route_table_id}'}
  alicloud_cen_transit_router_route_table_propagation: {id: '{transit_router_attachment_id}:{transit_router_route_table_id}'}
  alicloud_cen_vbr_health_check: {id: '{vbr_instance_id}:{vbr_instance_region_id}'}
  alicloud_cloud_connect_network_attachment: {id: '{ccn_id}:{sag_id}'}
  alicloud_cloud_connect_network_grant: {id: '{ccn_id}:{cen_id}'}
  alicloud_cloud_monitor_service_monitoring_agent_process: {id: '{instance_id}:{process_id}'}
  alicloud_cloud_sso_access_assignment:
    id: '{directory_id}:{access_configuration_id}:{target_type}:{target_id}:{principal_type}:{principal_id}'
  alicloud_cloud_sso_access_configuration: {id: '{directory_id}:{access_configuration_id}'}
  alicloud_cloud_sso_scim_server_credential: {id: '{directory_id}:{credential_id}'}
  alicloud_cloud_sso_user: {id: '{directory_id}:{user_id}'}
  alicloud_cloud_sso_user_provisioning: {id: '{directory_id}:{user_provisioning_id}'}
  alicloud_cms_alarm: {id: '{id}'}
  alicloud_cms_monitor_group: {id: '{id}'}
  alicloud_config_aggregate_compliance_pack: {id: '{aggregator_id}:{aggregator_compliance_pack_id}'}
  alicloud_cr_ee_sync_rule: {id: '{instance_id}:{namespace_name}:{repo_sync_rule_id}'}
  alicloud_cr_namespace: {id: '{name}'}
  alicloud_cr_repo: {id: '{namespace}/{name}'}
  alicloud_cs_kubernetes: {id: '{id}'}
  alicloud_cs_kubernetes_addon: {id: '{cluster_id}:{name}'}
  alicloud_cs_kubernetes_node_pool: {id: '{cluster_id}:{node_pool_id}'}
  alicloud_cs_kubernetes_permissions: {id: '{uid}'}
  alicloud_cs_managed_kubernetes: {id: '{id}'}
  alicloud_datahub_project: {id: '{name}'}
  alicloud_datahub_topic: {id: '{project_name}:{name}'}
  alicloud_db_account_privilege: {id: '{instance_id}:{account_name}:{privilege}'}
  alicloud_ecs_dedicated_host: {id: '{id}'}
  alicloud_ecs_disk_attachment: {id: '{disk_id}:{instance_id}'}
  alicloud_ecs_key_pair: {id: '{key_pair_name}'}
  alicloud_ecs_ram_role_attachment: {id: '{instance_id}:{ram_role_name}'}
  alicloud_edas_application: {id: '{id}'}
  alicloud_edas_deploy_group: {id: '{app_id}:{group_name}:{id}'}
  alicloud_ehpc_queue: {id: '{cluster_id}:{queue_name}'}
  alicloud_esa_client_ca_certificate: {id: '{site_id}:{client_ca_cert_id}'}
  alicloud_esa_origin_pool: {id: '{site_id}:{origin_pool_id}'}
  alicloud_esa_scheduled_preload_job: {id: '{site_id}:{scheduled_preload_job_id}'}
  alicloud_ess_notification: {id: '{scaling_group_id}:{notification_arn}'}
  alicloud_ess_scaling_configuration: {id: '{id}'}
  alicloud_ess_scaling_rule: {id: '{id}'}
  alicloud_ess_server_group_attachment: {id: '{scaling_group_id}:{server_group_id}:{type}:{port}'}
  alicloud_fc_layer_version: {id: '{layer_name}:{version}'}
  alicloud_fc_service: {id: '{name}'}
  alicloud_fc_trigger: {id: '{service}:{function}:{name}'}
  alicloud_fcv2_function: {id: '{service_name}:{function_name}'}
  alicloud_fcv3_async_invoke_config: {id: '{function_name}'}
  alicloud_fcv3_concurrency_config: {id: '{function_name}'}
  alicloud_fcv3_trigger: {id: '{function_name}:{trigger_name}'}
  alicloud_forward_entry: {id: '{forward_table_id}:{forward_entry_id}'}
  alicloud_ga_acl_attachment: {id: '{listener_id}:{acl_id}'}
  alicloud_ga_bandwidth_package_attachment: {id: '{accelerator_id}:{bandwidth_package_id}'}
  alicloud_ga_domain: {id: '{accelerator_id}:{domain}'}
  alicloud_gpdb_connection: {id: '{instance_id}:{connection_prefix}'}
  alicloud_gpdb_db_instance_ip_array: {id: '{db_instance_id}:{db_instance_ip_array_name}'}
  alicloud_image_share_permission: {id: '{image_id}:{account_id}'}
  alicloud_kms_alias: {id: '{alias_name}'}
  alicloud_kms_instance: {id: '{id}'}
  alicloud_kms_key: {id: '{id}'}
  alicloud_kvstore_account: {id: '{instance_id}:{account_name}'}
  alicloud_log_alert: {id: '{project_name}:{alert_name}'}
  alicloud_log_dashboard: {id: '{project_name}:{dashboard_name}'}
  alicloud_log_machine_group: {id: '{project}:{name}'}
  alicloud_log_project: {id: '{project_name}'}
  alicloud_log_store: {id: '{project_name}:{logstore_name}'}
  alicloud_log_store_index: {id: '{project}:{logstore}'}
  alicloud_logtail_attachment: {id: '{project}:{logtail_config_name}:{machine_group_name}'}
  alicloud_logtail_config: {id: '{project}:{logstore}:{name}'}
  alicloud_max_compute_role: {id: '{project_name}:{role_name}'}
  alicloud_nas_fileset: {id: '{file_system_id}:{fileset_id}'}
  alicloud_nlb_load_balancer_security_group_attachment: {id: '{load_balancer_id}:{security_group_id}'}
  alicloud_ons_group: {id: '{instance_id}:{group_name}'}
  alicloud_ons_topic: {id: '{instance_id}:{topic_name}'}
  alicloud_oss_bucket: {id: '{bucket}'}
  alicloud_oss_bucket_cname: {id: '{bucket}:{domain}'}
  alicloud_oss_bucket_cname_token: {id: '{bucket}:{domain}'}
  alicloud_oss_bucket_worm: {id: '{bucket}:{worm_id}'}
  alicloud_ots_instance: {id: '{name}'}
  alicloud_ots_secondary_index: {id: '{instance_name}:{table_name}:{index_name}:{index_type}'}
  alicloud_ots_table: {id: '{instance_name}:{table_name}'}
  alicloud_pai_workspace_datasetversion: {id: '{dataset_id}:{version_name}'}
  alicloud_pai_workspace_member: {id: '{workspace_id}:{member_id}'}
  alicloud_pai_workspace_model_version: {id: '{model_id}:{version_name}'}
  alicloud_polardb_account_privilege: {id: '{db_cluster_id}:{account_name}:{account_privilege}'}
  alicloud_polardb_endpoint: {id: '{db_cluster_id}:{db_endpoint_id}'}
  alicloud_polardb_endpoint_address: {id: '{db_cluster_id}:{db_endpoint_id}'}
  alicloud_polardb_primary_endpoint: {id: '{db_cluster_id}:{db_endpoint_id}'}
  alicloud_ram_group: {id: '{group_name}'}
  alicloud_ram_group_policy_attachment: {id: 'group:{policy_name}:{policy_type}:{group_name}'}
  alicloud_ram_login_profile: {id: '{user_name}'}
  alicloud_ram_policy: {id: '{policy_name}'}
  alicloud_ram_role: {id: '{role_name}'}
  alicloud_ram_role_policy_attachment: {id: 'role:{policy_name}:{policy_type}:{role_name}'}
  alicloud_ram_user_policy_attachment: {id: 'user:{policy_name}:{policy_type}:{user_name}'}
  alicloud_rds_db_proxy: {id: '{instance_id}'}
  alicloud_resource_manager_policy_attachment:
    id: '{policy_name}:{policy_type}:{principal_name}:{principal_type}:{resource_group_id}'
  alicloud_resource_manager_policy_version: {id: '{policy_name}:{id}'}
  alicloud_resource_manager_resource_group: {id: '{id}'}
  alicloud_resource_manager_service_linked_role: {id: '{service_name}:{role_name}'}
  alicloud_resource_manager_shared_resource: {id: '{resource_share_id}:{resource_id}:{resource_type}'}
  alicloud_resource_manager_shared_target: {id: '{resource_share_id}:{target_id}'}
  alicloud_rocketmq_account: {id: '{instance_id}:{username}'}
  alicloud_rocketmq_acl: {id: '{instance_id}:{username}:{resource_type}:{resource_name}'}
  alicloud_rocketmq_consumer_group: {id: '{instance_id}:{consumer_group_id}'}
  alicloud_rocketmq_topic: {id: '{instance_id}:{topic_name}'}
  alicloud_router_interface_connection: {id: '{interface_id}'}
  alicloud_sag_qos_car: {id: '{qos_id}:{id}'}
  alicloud_sag_qos_policy: {id: '{qos_id}:{id}'}
  alicloud_selectdb_db_instance: {id: '{id}'}
  alicloud_slb_listener: {id: '{load_balancer_id}:{protocol}:{frontend_port}'}
  alicloud_snat_entry: {id: '{snat_table_id}:{snat_entry_id}'}
  alicloud_vpc_gateway_endpoint_route_table_attachment: {id: '{gateway_endpoint_id}:{route_table_id}'}
  alicloud_vpc_ipv4_cidr_block: {id: '{vpc_id}:{secondary_cidr_block}'}
  alicloud_vpc_ipv6_cidr_block: {id: '{vpc_id}#{ipv6_cidr_block}'}
  alicloud_vpc_public_ip_address_pool: {id: '{public_ip_address_pool_id}'}
  alicloud_vpn_route_entry: {id: '{vpn_gateway_id}:{next_hop}:{route_dest}'}
  alicloud_waf_domain: {id: '{instance_id}:{domain_name}'}
  alicloud_api_gateway_plugin_attachment: {id: '{group_id}:{api_id}:{plugin_id}:{stage_name}'}
  alicloud_ga_acl_entry_attachment: {id: '{acl_id}:{entry}'}
