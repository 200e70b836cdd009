# Written by catalog/derive_imports.py. To correct an id, write it in written.yaml, and run that again.
version: 1
imports:
  alicloud_actiontrail_advanced_query_template: {id: '{id}'}
  alicloud_actiontrail_history_delivery_job: {id: '{id}'}
  alicloud_adb_account: {id: '{db_cluster_id}:{account_name}'}
  alicloud_adb_backup_policy: {id: '{db_cluster_id}'}
  alicloud_adb_db_cluster_lake_version: {id: '{id}'}
  alicloud_adb_resource_group: {id: '{db_cluster_id}:{group_name}'}
  alicloud_alb_acl: {id: '{id}'}
  alicloud_alb_acl_entry_attachment: {id: '{acl_id}:{entry}'}
  alicloud_alb_health_check_template: {id: '{id}'}
  alicloud_alb_listener: {id: '{id}'}
  alicloud_alb_listener_additional_certificate_attachment: {id: '{listener_id}:{certificate_id}'}
  alicloud_alb_load_balancer: {id: '{id}'}
  alicloud_alb_rule: {id: '{id}'}
  alicloud_alb_security_policy: {id: '{id}'}
  alicloud_alb_server_group: {id: '{id}'}
  alicloud_alidns_custom_line: {id: '{id}'}
  alicloud_alidns_domain: {id: '{domain_name}'}
  alicloud_alidns_domain_attachment: {id: '{instance_id}'}
  alicloud_alidns_domain_group: {id: '{id}'}
  alicloud_alidns_record: {id: '{id}'}
  alicloud_aligreen_biz_type: {id: '{biz_type_name}'}
  alicloud_aligreen_callback: {id: '{id}'}
  alicloud_aligreen_image_lib: {id: '{id}'}
  alicloud_aligreen_keyword_lib: {id: '{id}'}
  alicloud_alikafka_consumer_group: {id: '{instance_id}:{consumer_id}'}
  alicloud_alikafka_sasl_acl: {id: '{instance_id}:{username}:{acl_resource_type}:{acl_resource_name}:{acl_resource_pattern_type}:{acl_operation_type}'}
  alicloud_alikafka_sasl_user: {id: '{instance_id}:{username}'}
  alicloud_alikafka_topic: {id: '{instance_id}:{topic}'}
  alicloud_amqp_binding: {id: '{instance_id}:{virtual_host_name}:{source_exchange}:{destination_name}'}
  alicloud_amqp_exchange: {id: '{instance_id}:{virtual_host_name}:{exchange_name}'}
  alicloud_amqp_instance: {id: '{id}'}
  alicloud_amqp_queue: {id: '{instance_id}:{virtual_host_name}:{queue_name}'}
  alicloud_amqp_static_account: {id: '{instance_id}:{access_key}'}
  alicloud_amqp_virtual_host: {id: '{instance_id}:{virtual_host_name}'}
  alicloud_api_gateway_backend: {id: '{id}'}
  alicloud_api_gateway_group: {id: '{id}'}
  alicloud_api_gateway_instance: {id: '{id}'}
  alicloud_api_gateway_log_config: {id: '{log_type}'}
  alicloud_api_gateway_plugin: {id: '{id}'}
  alicloud_api_gateway_vpc_access: {id: '{name}:{vpc_id}:{instance_id}:{port}'}
  alicloud_apig_domain: {id: '{id}'}
  alicloud_apig_http_api: {id: '{id}'}
  alicloud_apig_plugin: {id: '{id}'}
  alicloud_apig_plugin_class: {id: '{id}'}
  alicloud_apig_service: {id: '{id}'}
  alicloud_arms_alert_contact: {id: '{id}'}
  alicloud_arms_alert_contact_group: {id: '{id}'}
  alicloud_bastionhost_host: {id: '{instance_id}:{host_id}'}
  alicloud_cdn_domain_new: {id: '{domain_name}'}
  alicloud_cdn_fc_trigger: {id: '{trigger_arn}'}
  alicloud_cen_bandwidth_package: {id: '{id}'}
  alicloud_cen_child_instance_route_entry_to_attachment: {id: '{cen_id}:{child_instance_route_table_id}:{transit_router_attachment_id}:{destination_cidr_block}'}
  alicloud_cen_flowlog: {id: '{id}'}
  alicloud_cen_instance: {id: '{id}'}
  alicloud_cen_inter_region_traffic_qos_policy: {id: '{id}'}
  alicloud_cen_inter_region_traffic_qos_queue: {id: '{id}'}
  alicloud_cen_private_zone: {id: '{cen_id}:{access_region_id}'}
  alicloud_cen_transit_router: {id: '{cen_id}:{transit_router_id}'}
  alicloud_cen_transit_router_cidr: {id: '{transit_router_id}:{transit_router_cidr_id}'}
  alicloud_cen_transit_router_grant_attachment: {id: '{instance_type}:{instance_id}:{cen_owner_id}:{cen_id}'}
  alicloud_cen_transit_router_peer_attachment: {id: '{cen_id}:{transit_router_attachment_id}'}
  alicloud_cen_transit_router_route_table_association: {id: '{transit_router_attachment_id}:{transit_router_route_table_id}'}
  alicloud_cen_transit_router_vbr_attachment: {id: '{cen_id}:{transit_router_attachment_id}'}
  alicloud_cen_transit_router_vpn_attachment: {id: '{id}'}
  alicloud_click_house_db_cluster: {id: '{id}'}
  alicloud_cloud_connect_network: {id: '{id}'}
  alicloud_cloud_phone_image: {id: '{id}'}
  alicloud_cloud_sso_access_configuration_provisioning: {id: '{directory_id}:{access_configuration_id}:{target_type}:{target_id}'}
  alicloud_cloud_sso_directory: {id: '{id}'}
  alicloud_cloud_sso_group: {id: '{directory_id}:{group_id}'}
  alicloud_cloud_sso_user_attachment: {id: '{directory_id}:{group_id}:{user_id}'}
  alicloud_cloud_storage_gateway_storage_bundle: {id: '{id}'}
  alicloud_cms_alarm_contact: {id: '{alarm_contact_name}'}
  alicloud_cms_alarm_contact_group: {id: '{alarm_contact_group_name}'}
  alicloud_cms_dynamic_tag_group: {id: '{id}'}
  alicloud_cms_event_rule: {id: '{rule_name}'}
  alicloud_cms_group_metric_rule: {id: '{rule_id}'}
  alicloud_cms_metric_rule_template: {id: '{id}'}
  alicloud_cms_monitor_group_instances: {id: '{group_id}'}
  alicloud_cms_namespace: {id: '{namespace}'}
  alicloud_cms_site_monitor: {id: '{id}'}
  alicloud_cms_sls_group: {id: '{sls_group_name}'}
  alicloud_common_bandwidth_package: {id: '{id}'}
  alicloud_common_bandwidth_package_attachment: {id: '{bandwidth_package_id}:{instance_id}'}
  alicloud_config_aggregator: {id: '{id}'}
  alicloud_config_rule: {id: '{config_rule_id}'}
  alicloud_cr_ee_namespace: {id: '{instance_id}:{name}'}
  alicloud_cr_ee_repo: {id: '{instance_id}:{namespace}:{name}'}
  alicloud_cr_endpoint_acl_policy: {id: '{instance_id}:{endpoint_type}:{entry}'}
  alicloud_cr_vpc_endpoint_linked_vpc: {id: '{instance_id}:{vpc_id}:{vswitch_id}:{module_name}'}
  alicloud_data_works_dw_resource_group: {id: '{id}'}
  alicloud_data_works_project: {id: '{id}'}
  alicloud_db_backup_policy: {id: '{instance_id}'}
  alicloud_db_database: {id: '{instance_id}:{data_base_name}'}
  alicloud_db_instance: {id: '{id}'}
  alicloud_db_readonly_instance: {id: '{id}'}
  alicloud_dcdn_domain: {id: '{domain_name}'}
  alicloud_ddoscoo_port: {id: '{instance_id}:{frontend_port}:{frontend_protocol}'}
  alicloud_dfs_access_group: {id: '{id}'}
  alicloud_dfs_access_rule: {id: '{access_group_id}:{access_rule_id}'}
  alicloud_dfs_file_system: {id: '{id}'}
  alicloud_dfs_mount_point: {id: '{file_system_id}:{mount_point_id}'}
  alicloud_direct_mail_domain: {id: '{id}'}
  alicloud_dms_enterprise_user: {id: '{uid}'}
  alicloud_drds_polardbx_instance: {id: '{id}'}
  alicloud_dts_consumer_channel: {id: '{dts_instance_id}:{consumer_group_id}'}
  alicloud_dts_instance: {id: '{id}'}
  alicloud_dts_migration_job: {id: '{id}'}
  alicloud_dts_subscription_job: {id: '{id}'}
  alicloud_dts_synchronization_job: {id: '{id}'}
  alicloud_ebs_disk_replica_group: {id: '{id}'}
  alicloud_ecd_bundle: {id: '{id}'}
  alicloud_eci_container_group: {id: '{id}'}
  alicloud_eci_image_cache: {id: '{id}'}
  alicloud_ecp_key_pair: {id: '{key_pair_name}'}
  alicloud_ecs_activation: {id: '{id}'}
  alicloud_ecs_auto_snapshot_policy: {id: '{id}'}
  alicloud_ecs_auto_snapshot_policy_attachment: {id: '{auto_snapshot_policy_id}:{disk_id}'}
  alicloud_ecs_capacity_reservation: {id: '{id}'}
  alicloud_ecs_dedicated_host_cluster: {id: '{id}'}
  alicloud_ecs_deployment_set: {id: '{id}'}
  alicloud_ecs_hpc_cluster: {id: '{id}'}
  alicloud_ecs_image_component: {id: '{id}'}
  alicloud_ecs_launch_template: {id: '{id}'}
  alicloud_ecs_network_interface: {id: '{id}'}
  alicloud_ecs_network_interface_attachment: {id: '{network_interface_id}:{instance_id}'}
  alicloud_ecs_network_interface_permission: {id: '{id}'}
  alicloud_ecs_prefix_list: {id: '{id}'}
  alicloud_ecs_snapshot: {id: '{id}'}
  alicloud_ecs_snapshot_group: {id: '{id}'}
  alicloud_edas_cluster: {id: '{id}'}
  alicloud_edas_k8s_cluster: {id: '{id}'}
  alicloud_edas_namespace: {id: '{id}'}
  alicloud_ehpc_cluster: {id: '{id}'}
  alicloud_eip_association: {id: '{allocation_id}:{instance_id}'}
  alicloud_eipanycast_anycast_eip_address: {id: '{id}'}
  alicloud_eipanycast_anycast_eip_address_attachment: {id: '{anycast_id}:{bind_instance_id}:{bind_instance_region_id}:{bind_instance_type}'}
  alicloud_elasticsearch_instance: {id: '{id}'}
  alicloud_emr_cluster: {id: '{id}'}
  alicloud_emrv2_cluster: {id: '{id}'}
  alicloud_ens_disk_instance_attachment: {id: '{disk_id}:{instance_id}'}
  alicloud_ens_image: {id: '{id}'}
  alicloud_ens_instance_security_group_attachment: {id: '{instance_id}:{security_group_id}'}
  alicloud_ens_network: {id: '{id}'}
  alicloud_ens_security_group: {id: '{id}'}
  alicloud_ens_snapshot: {id: '{id}'}
  alicloud_ens_vswitch: {id: '{id}'}
  alicloud_esa_compression_rule: {id: '{site_id}:{config_id}'}
  alicloud_esa_edge_container_app: {id: '{id}'}
  alicloud_esa_edge_container_app_record: {id: '{site_id}:{app_id}:{record_name}'}
  alicloud_esa_https_application_configuration: {id: '{site_id}:{config_id}'}
  alicloud_esa_https_basic_configuration: {id: '{site_id}:{config_id}'}
  alicloud_esa_image_transform: {id: '{site_id}:{config_id}'}
  alicloud_esa_kv: {id: '{namespace}:{key}'}
  alicloud_esa_kv_namespace: {id: '{id}'}
  alicloud_esa_list: {id: '{id}'}
  alicloud_esa_network_optimization: {id: '{site_id}:{config_id}'}
  alicloud_esa_origin_rule: {id: '{site_id}:{config_id}'}
  alicloud_esa_page: {id: '{id}'}
  alicloud_esa_redirect_rule: {id: '{site_id}:{config_id}'}
  alicloud_esa_site: {id: '{id}'}
  alicloud_esa_site_delivery_task: {id: '{site_id}:{task_name}'}
  alicloud_ess_alarm: {id: '{id}'}
  alicloud_ess_attachment: {id: '{scaling_group_id}'}
  alicloud_ess_eci_scaling_configuration: {id: '{id}'}
  alicloud_ess_lifecycle_hook: {id: '{id}'}
  alicloud_ess_scaling_group: {id: '{id}'}
  alicloud_ess_scheduled_task: {id: '{id}'}
  alicloud_event_bridge_rule: {id: '{event_bus_name}:{rule_name}'}
  alicloud_express_connect_router_interface: {id: '{router_interface_id}'}
  alicloud_express_connect_traffic_qos: {id: '{id}'}
  alicloud_express_connect_traffic_qos_queue: {id: '{qos_id}:{queue_id}'}
  alicloud_express_connect_traffic_qos_rule: {id: '{qos_id}:{queue_id}:{rule_id}'}
  alicloud_express_connect_virtual_border_router: {id: '{id}'}
  alicloud_fc_custom_domain: {id: '{domain_name}'}
  alicloud_fcv3_function: {id: '{function_name}'}
  alicloud_fnf_flow: {id: '{name}'}
  alicloud_ga_accelerator: {id: '{id}'}
  alicloud_ga_acl: {id: '{id}'}
  alicloud_ga_bandwidth_package: {id: '{id}'}
  alicloud_ga_basic_accelerate_ip: {id: '{id}'}
  alicloud_ga_basic_accelerate_ip_endpoint_relation: {id: '{accelerator_id}:{accelerate_ip_id}:{endpoint_id}'}
  alicloud_ga_basic_accelerator: {id: '{id}'}
  alicloud_ga_basic_endpoint: {id: '{endpoint_group_id}:{endpoint_id}'}
  alicloud_ga_basic_endpoint_group: {id: '{id}'}
  alicloud_ga_basic_ip_set: {id: '{id}'}
  alicloud_ga_endpoint_group: {id: '{id}'}
  alicloud_ga_ip_set: {id: '{id}'}
  alicloud_ga_listener: {id: '{id}'}
  alicloud_gpdb_account: {id: '{db_instance_id}:{account_name}'}
  alicloud_gpdb_database: {id: '{db_instance_id}:{database_name}'}
  alicloud_gpdb_db_resource_group: {id: '{db_instance_id}:{resource_group_name}'}
  alicloud_gpdb_external_data_service: {id: '{db_instance_id}:{service_id}'}
  alicloud_gpdb_instance: {id: '{id}'}
  alicloud_gpdb_jdbc_data_source: {id: '{db_instance_id}:{data_source_id}'}
  alicloud_gpdb_streaming_data_service: {id: '{db_instance_id}:{service_id}'}
  alicloud_gwlb_listener: {id: '{id}'}
  alicloud_gwlb_server_group: {id: '{id}'}
  alicloud_havip_attachment: {id: '{ha_vip_id}:{instance_id}'}
  alicloud_hbr_cross_account: {id: '{cross_account_user_id}:{cross_account_role_name}'}
  alicloud_hbr_replication_vault: {id: '{id}'}
  alicloud_hbr_vault: {id: '{id}'}
  alicloud_hologram_instance: {id: '{id}'}
  alicloud_image: {id: '{id}'}
  alicloud_image_copy: {id: '{id}'}
  alicloud_imm_project: {id: '{project}'}
  alicloud_ims_oidc_provider: {id: '{id}'}
  alicloud_iot_device_group: {id: '{id}'}
  alicloud_kms_network_rule: {id: '{id}'}
  alicloud_kms_policy: {id: '{id}'}
  alicloud_kms_secret: {id: '{secret_name}'}
  alicloud_kvstore_audit_log_config: {id: '{instance_id}'}
  alicloud_kvstore_connection: {id: '{instance_id}'}
  alicloud_kvstore_instance: {id: '{id}'}
  alicloud_log_audit: {id: '{display_name}'}
  alicloud_maxcompute_project: {id: '{project_name}'}
  alicloud_message_service_queue: {id: '{queue_name}'}
  alicloud_message_service_subscription: {id: '{topic_name}:{subscription_name}'}
  alicloud_message_service_topic: {id: '{topic_name}'}
  alicloud_mongodb_audit_policy: {id: '{db_instance_id}'}
  alicloud_mongodb_global_security_ip_group: {id: '{id}'}
  alicloud_mongodb_instance: {id: '{id}'}
  alicloud_mongodb_private_srv_network_address: {id: '{db_instance_id}'}
  alicloud_mongodb_serverless_instance: {id: '{id}'}
  alicloud_mongodb_sharding_instance: {id: '{id}'}
  alicloud_mongodb_sharding_network_private_address: {id: '{db_instance_id}:{node_id}'}
  alicloud_mongodb_sharding_network_public_address: {id: '{db_instance_id}:{node_id}'}
  alicloud_mse_cluster: {id: '{id}'}
  alicloud_mse_engine_namespace: {id: '{instance_id}:{namespace_id}'}
  alicloud_mse_gateway: {id: '{id}'}
  alicloud_mse_znode: {id: '{cluster_id}:{path}'}
  alicloud_nas_access_group: {id: '{access_group_name}:{file_system_type}'}
  alicloud_nas_data_flow: {id: '{file_system_id}:{data_flow_id}'}
  alicloud_nas_file_system: {id: '{id}'}
  alicloud_nas_mount_target: {id: '{file_system_id}:{mount_target_domain}'}
  alicloud_nas_protocol_mount_target: {id: '{file_system_id}:{protocol_service_id}:{export_id}'}
  alicloud_nas_protocol_service: {id: '{file_system_id}:{protocol_service_id}'}
  alicloud_nat_gateway: {id: '{id}'}
  alicloud_network_acl: {id: '{id}'}
  alicloud_nlb_hd_monitor_region_config: {id: '{region_id}'}
  alicloud_nlb_listener: {id: '{id}'}
  alicloud_nlb_load_balancer: {id: '{id}'}
  alicloud_nlb_security_policy: {id: '{id}'}
  alicloud_nlb_server_group: {id: '{id}'}
  alicloud_ons_instance: {id: '{id}'}
  alicloud_oos_default_patch_baseline: {id: '{id}'}
  alicloud_oos_parameter: {id: '{parameter_name}'}
  alicloud_oos_patch_baseline: {id: '{id}'}
  alicloud_oos_secret_parameter: {id: '{secret_parameter_name}'}
  alicloud_oos_state_configuration: {id: '{id}'}
  alicloud_oos_template: {id: '{template_name}'}
  alicloud_oss_bucket_acl: {id: '{bucket}'}
  alicloud_oss_bucket_overwrite_config: {id: '{bucket}'}
  alicloud_oss_bucket_policy: {id: '{bucket}'}
  alicloud_oss_bucket_public_access_block: {id: '{bucket}'}
  alicloud_oss_bucket_style: {id: '{bucket}:{style_name}'}
  alicloud_oss_bucket_website: {id: '{bucket}'}
  alicloud_pai_service: {id: '{id}'}
  alicloud_pai_workspace_code_source: {id: '{id}'}
  alicloud_pai_workspace_dataset: {id: '{id}'}
  alicloud_pai_workspace_experiment: {id: '{id}'}
  alicloud_pai_workspace_workspace: {id: '{id}'}
  alicloud_polardb_account: {id: '{db_cluster_id}:{account_name}'}
  alicloud_polardb_cluster: {id: '{id}'}
  alicloud_polardb_database: {id: '{db_cluster_id}:{db_name}'}
  alicloud_polardb_global_database_network: {id: '{id}'}
  alicloud_polardb_global_security_ip_group: {id: '{id}'}
  alicloud_polardb_parameter_group: {id: '{id}'}
  alicloud_privatelink_vpc_endpoint: {id: '{id}'}
  alicloud_privatelink_vpc_endpoint_service: {id: '{id}'}
  alicloud_privatelink_vpc_endpoint_service_user: {id: '{service_id}:{user_id}'}
  alicloud_privatelink_vpc_endpoint_zone: {id: '{endpoint_id}:{zone_id}'}
  alicloud_pvtz_rule: {id: '{id}'}
  alicloud_pvtz_user_vpc_authorization: {id: '{authorized_user_id}:{auth_type}'}
  alicloud_pvtz_zone: {id: '{id}'}
  alicloud_pvtz_zone_attachment: {id: '{zone_id}'}
  alicloud_ram_saml_provider: {id: '{id}'}
  alicloud_ram_user_group_attachment: {id: '{group_name}:{user_name}'}
  alicloud_rds_account: {id: '{db_instance_id}:{account_name}'}
  alicloud_realtime_compute_vvp_instance: {id: '{id}'}
  alicloud_redis_tair_instance: {id: '{id}'}
  alicloud_resource_manager_account: {id: '{id}'}
  alicloud_resource_manager_control_policy: {id: '{id}'}
  alicloud_resource_manager_control_policy_attachment: {id: '{policy_id}:{target_id}'}
  alicloud_resource_manager_delegated_administrator: {id: '{account_id}:{service_principal}'}
  alicloud_resource_manager_folder: {id: '{id}'}
  alicloud_resource_manager_handshake: {id: '{id}'}
  alicloud_resource_manager_message_contact: {id: '{id}'}
  alicloud_resource_manager_multi_account_delivery_channel: {id: '{id}'}
  alicloud_resource_manager_policy: {id: '{policy_name}'}
  alicloud_resource_manager_resource_share: {id: '{id}'}
  alicloud_resource_manager_role: {id: '{role_name}'}
  alicloud_resource_manager_saved_query: {id: '{id}'}
  alicloud_rocketmq_instance: {id: '{id}'}
  alicloud_ros_stack: {id: '{id}'}
  alicloud_ros_stack_group: {id: '{stack_group_name}'}
  alicloud_ros_stack_instance: {id: '{stack_group_name}:{stack_instance_account_id}:{stack_instance_region_id}'}
  alicloud_route_table: {id: '{id}'}
  alicloud_route_table_attachment: {id: '{route_table_id}:{vswitch_id}'}
  alicloud_sae_application: {id: '{id}'}
  alicloud_sae_config_map: {id: '{id}'}
  alicloud_sae_ingress: {id: '{id}'}
  alicloud_sae_load_balancer_internet: {id: '{app_id}'}
  alicloud_sae_load_balancer_intranet: {id: '{app_id}'}
  alicloud_sae_namespace: {id: '{namespace_id}'}
  alicloud_sag_acl: {id: '{id}'}
  alicloud_sag_qos: {id: '{id}'}
  alicloud_schedulerx_app_group: {id: '{namespace}:{group_id}'}
  alicloud_schedulerx_namespace: {id: '{id}'}
  alicloud_service_mesh_service_mesh: {id: '{id}'}
  alicloud_slb_acl: {id: '{id}'}
  alicloud_slb_acl_entry_attachment: {id: '{acl_id}:{entry}'}
  alicloud_slb_backend_server: {id: '{load_balancer_id}'}
  alicloud_slb_ca_certificate: {id: '{id}'}
  alicloud_slb_domain_extension: {id: '{id}'}
  alicloud_slb_load_balancer: {id: '{id}'}
  alicloud_slb_master_slave_server_group: {id: '{id}'}
  alicloud_slb_rule: {id: '{id}'}
  alicloud_slb_server_certificate: {id: '{id}'}
  alicloud_slb_server_group: {id: '{id}'}
  alicloud_slb_server_group_server_attachment: {id: '{server_group_id}:{server_id}:{port}'}
  alicloud_slb_tls_cipher_policy: {id: '{id}'}
  alicloud_ssl_certificates_service_certificate: {id: '{id}'}
  alicloud_ssl_vpn_client_cert: {id: '{id}'}
  alicloud_ssl_vpn_server: {id: '{id}'}
  alicloud_star_rocks_instance: {id: '{id}'}
  alicloud_threat_detection_anti_brute_force_rule: {id: '{id}'}
  alicloud_threat_detection_instance: {id: '{id}'}
  alicloud_tsdb_instance: {id: '{id}'}
  alicloud_vod_editing_project: {id: '{id}'}
  alicloud_vpc_bgp_group: {id: '{id}'}
  alicloud_vpc_bgp_network: {id: '{router_id}:{dst_cidr_block}'}
  alicloud_vpc_bgp_peer: {id: '{id}'}
  alicloud_vpc_dhcp_options_set: {id: '{id}'}
  alicloud_vpc_flow_log: {id: '{flow_log_id}'}
  alicloud_vpc_gateway_endpoint: {id: '{id}'}
  alicloud_vpc_gateway_route_table_attachment: {id: '{route_table_id}:{ipv4_gateway_id}'}
  alicloud_vpc_ha_vip: {id: '{ha_vip_id}'}
  alicloud_vpc_ipam_ipam: {id: '{id}'}
  alicloud_vpc_ipam_ipam_pool: {id: '{id}'}
  alicloud_vpc_ipam_ipam_pool_allocation: {id: '{id}'}
  alicloud_vpc_ipam_ipam_resource_discovery: {id: '{id}'}
  alicloud_vpc_ipam_ipam_scope: {id: '{id}'}
  alicloud_vpc_ipv4_gateway: {id: '{ipv4_gateway_id}'}
  alicloud_vpc_ipv6_egress_rule: {id: '{ipv6_gateway_id}:{ipv6_egress_rule_id}'}
  alicloud_vpc_ipv6_gateway: {id: '{ipv6_gateway_id}'}
  alicloud_vpc_ipv6_internet_bandwidth: {id: '{id}'}
  alicloud_vpc_nat_ip: {id: '{nat_gateway_id}:{nat_ip_id}'}
  alicloud_vpc_nat_ip_cidr: {id: '{nat_gateway_id}:{nat_ip_cidr}'}
  alicloud_vpc_network_acl_attachment: {id: '{network_acl_id}:{resource_id}'}
  alicloud_vpc_peer_connection: {id: '{id}'}
  alicloud_vpc_prefix_list: {id: '{prefix_list_id}'}
  alicloud_vpc_traffic_mirror_filter: {id: '{id}'}
  alicloud_vpc_traffic_mirror_session: {id: '{id}'}
  alicloud_vpc_vswitch_cidr_reservation: {id: '{vswitch_id}:{vswitch_cidr_reservation_id}'}
  alicloud_vpn_connection: {id: '{id}'}
  alicloud_vpn_customer_gateway: {id: '{id}'}
  alicloud_vpn_gateway: {id: '{id}'}
  alicloud_vpn_gateway_vco_route: {id: '{vpn_connection_id}:{route_dest}:{next_hop}:{weight}'}
  alicloud_vpn_gateway_vpn_attachment: {id: '{id}'}
  alicloud_vpn_ipsec_server: {id: '{id}'}
  alicloud_vpn_pbr_route_entry: {id: '{vpn_gateway_id}:{next_hop}:{route_source}:{route_dest}'}
  alicloud_waf_instance: {id: '{id}'}
  alicloud_wafv3_instance: {id: '{id}'}
arguments:
  alicloud_actiontrail_history_delivery_job:
    fixed: [trail_name]
  alicloud_adb_account:
    unread: [account_password, kms_encrypted_password, kms_encryption_context]
    fixed: [account_name, account_type, db_cluster_id, tags]
    replace_unset: [tags]
  alicloud_adb_backup_policy:
    fixed: [db_cluster_id]
  alicloud_adb_db_cluster_lake_version:
    unread: [backup_set_id, enable_default_resource_group, period, restore_to_time, restore_type, source_db_cluster_id]
    fixed: [db_cluster_version, disk_encryption, kms_id, product_form, product_version, secondary_vswitch_id, secondary_zone_id,
      vpc_id, vswitch_id, zone_id]
    replace_unset: [disk_encryption, kms_id, secondary_vswitch_id, secondary_zone_id]
  alicloud_adb_resource_group:
    fixed: [db_cluster_id, engine, group_name]
  alicloud_alb_acl:
    unread: [dry_run]
    fixed: [resource_group_id]
  alicloud_alb_acl_entry_attachment:
    fixed: [acl_id, description, entry]
    replace_unset: [description]
  alicloud_alb_health_check_template:
    unread: [dry_run]
    fixed: [resource_group_id]
  alicloud_alb_listener:
    unread: [dry_run]
    fixed: [default_actions, listener_port, listener_protocol, load_balancer_id]
  alicloud_alb_listener_acl_attachment:
    fixed: [acl_id, acl_type, listener_id]
  alicloud_alb_listener_additional_certificate_attachment:
    fixed: [certificate_id, listener_id]
  alicloud_alb_load_balancer:
    unread: [dry_run]
    fixed: [address_allocated_mode, address_ip_version, bandwidth_package_id, load_balancer_billing_config, vpc_id]
    replace_unset: [address_allocated_mode, bandwidth_package_id]
  alicloud_alb_load_balancer_security_group_attachment:
    unread: [dry_run]
    fixed: [load_balancer_id, security_group_id]
  alicloud_alb_rule:
    unread: [dry_run]
    fixed: [direction, listener_id]
  alicloud_alb_security_policy:
    unread: [dry_run]
  alicloud_alb_server_group:
    unread: [dry_run, health_check_template_id, service_name]
    fixed: [ipv6_enabled, protocol, server_group_type, vpc_id]
    replace_unset: [ipv6_enabled, vpc_id]
  alicloud_alidns_custom_line:
    unread: [lang]
    fixed: [domain_name]
  alicloud_alidns_domain:
    unread: [lang]
    fixed: [domain_name, resource_group_id]
  alicloud_alidns_domain_attachment:
    fixed: [instance_id]
  alicloud_alidns_domain_group:
    unread: [lang]
  alicloud_alidns_record:
    unread: [lang, remark, user_client_ip]
    fixed: [domain_name]
  alicloud_aligreen_audit_callback:
    fixed: [audit_callback_name]
  alicloud_aligreen_biz_type:
    unread: [biz_type_import]
    fixed: [biz_type_name, cite_template, industry_info]
    replace_unset: [cite_template, industry_info]
  alicloud_aligreen_callback:
    fixed: [crypt_type]
    replace_unset: [crypt_type]
  alicloud_aligreen_image_lib:
    fixed: [category, scene]
  alicloud_aligreen_keyword_lib:
    unread: [lang]
    fixed: [biz_types, category, enable, language, lib_type, match_mode, resource_type]
    replace_unset: [biz_types]
  alicloud_alikafka_consumer_group:
    fixed: [consumer_id, description, instance_id, remark]
  alicloud_alikafka_instance:
    unread: [password, selected_zones]
    fixed: [confluent_config, disk_type, instance_type, kms_key_id, security_group, vpc_id, vswitch_id, vswitch_ids, zone_id]
    replace_unset: [disk_type, kms_key_id, confluent_config.control_center_replica, confluent_config.zookeeper_replica]
  alicloud_alikafka_sasl_acl:
    unread: [acl_operation_types]
    fixed: [acl_operation_type, acl_permission_type, acl_resource_name, acl_resource_pattern_type, acl_resource_type, host,
      instance_id, username]
  alicloud_alikafka_sasl_user:
    unread: [kms_encrypted_password, kms_encryption_context, password]
    fixed: [instance_id, mechanism, type, username]
  alicloud_alikafka_topic:
    fixed: [compact_topic, instance_id, local_topic, topic]
    replace_unset: [compact_topic, local_topic]
  alicloud_amqp_binding:
    fixed: [argument, binding_key, binding_type, destination_name, instance_id, source_exchange, virtual_host_name]
  alicloud_amqp_exchange:
    unread: [alternate_exchange, internal, x_delayed_type]
    fixed: [auto_delete_state, exchange_name, exchange_type, instance_id, virtual_host_name]
  alicloud_amqp_instance:
    unread: [auth_model, auto_renew, modify_type, period, period_cycle, serverless_charge_type]
    fixed: [encrypted_instance, kms_key_id, listener_mode, payment_type, security_group_id, vpc_id, vswitch_ids]
    replace_unset: [kms_key_id, security_group_id, vpc_id, vswitch_ids]
  alicloud_amqp_queue:
    unread: [auto_expire_state, dead_letter_exchange, dead_letter_routing_key, max_length, maximum_priority, message_ttl]
    fixed: [auto_delete_state, instance_id, queue_name, virtual_host_name]
    replace_unset: [auto_delete_state]
  alicloud_amqp_static_account:
    unread: [secret_key]
    fixed: [access_key, instance_id, secret_key]
  alicloud_amqp_virtual_host:
    fixed: [instance_id, virtual_host_name]
  alicloud_api_gateway_api:
    fixed: [group_id]
  alicloud_api_gateway_backend:
    unread: [create_event_bridge_service_linked_role]
    fixed: [backend_type]
  alicloud_api_gateway_group:
    fixed: [instance_id]
  alicloud_api_gateway_instance:
    unread: [delete_vpc_ip_block, duration, pricing_cycle, skip_wait_switch, to_connect_vpc_ip_block]
    fixed: [instance_cidr, instance_type, payment_type, user_vpc_id, zone_id, zone_vswitch_security_group]
    replace_unset: [user_vpc_id, zone_vswitch_security_group]
  alicloud_api_gateway_log_config:
    fixed: [log_type]
  alicloud_api_gateway_plugin:
    fixed: [plugin_type]
  alicloud_api_gateway_plugin_attachment:
    fixed: [api_id, group_id, plugin_id, stage_name]
  alicloud_api_gateway_vpc_access:
    fixed: [instance_id, name, port, vpc_id, vpc_target_host_name]
    replace_unset: [vpc_target_host_name]
  alicloud_apig_domain:
    unread: [gateway_type]
    fixed: [domain_name]
  alicloud_apig_http_api:
    unread: [ai_protocols, base_path, deploy_configs, model_category]
    fixed: [http_api_name, type]
  alicloud_apig_plugin:
    fixed: [gateway_id, plugin_class_id]
  alicloud_apig_plugin_class:
    unread: [execute_priority, execute_stage, version_description, wasm_url]
    fixed: [alias, description, execute_priority, execute_stage, plugin_class_name, supported_min_gateway_version, version,
      version_description, wasm_language, wasm_url]
    replace_unset: [alias, supported_min_gateway_version]
  alicloud_apig_service:
    fixed: [express_type, gateway_id, namespace, qualifier, service_name, source_type]
    replace_unset: [express_type, gateway_id, namespace, qualifier, service_name, source_type]
  alicloud_arms_addon_release:
    fixed: [addon_name, addon_release_name, aliyun_lang, environment_id]
  alicloud_arms_env_feature:
    fixed: [env_feature_name, environment_id]
  alicloud_arms_environment:
    unread: [aliyun_lang, drop_metrics]
    fixed: [bind_resource_id, environment_sub_type, environment_type, managed_type]
    replace_unset: [bind_resource_id]
  alicloud_bastionhost_host:
    unread: [instance_region_id]
    fixed: [instance_id, source, source_instance_id]
    replace_unset: [source_instance_id]
  alicloud_cdn_domain_config:
    fixed: [domain_name, function_name]
  alicloud_cdn_domain_new:
    unread: [check_url, env]
    fixed: [cdn_type, domain_name]
  alicloud_cdn_fc_trigger:
    unread: [function_arn]
    fixed: [event_meta_name, event_meta_version, trigger_arn]
  alicloud_cen_bandwidth_package:
    unread: [auto_renew, period]
    fixed: [charge_type, geographic_region_a_id, geographic_region_b_id, geographic_region_ids, payment_type]
  alicloud_cen_bandwidth_package_attachment:
    fixed: [bandwidth_package_id, instance_id]
  alicloud_cen_child_instance_route_entry_to_attachment:
    unread: [dry_run]
    fixed: [cen_id, child_instance_route_table_id, destination_cidr_block, transit_router_attachment_id]
  alicloud_cen_flowlog:
    fixed: [cen_id, log_format_string, log_store_name, project_name, transit_router_attachment_id, transit_router_id]
    replace_unset: [log_format_string, transit_router_attachment_id, transit_router_id]
  alicloud_cen_instance_attachment:
    unread: [cen_owner_id]
    fixed: [child_instance_id, child_instance_region_id, child_instance_type, instance_id]
  alicloud_cen_instance_grant:
    fixed: [cen_id, cen_owner_id, child_instance_id]
  alicloud_cen_inter_region_traffic_qos_policy:
    fixed: [bandwidth_guarantee_mode, transit_router_attachment_id, transit_router_id]
  alicloud_cen_inter_region_traffic_qos_queue:
    fixed: [traffic_qos_policy_id]
  alicloud_cen_private_zone:
    fixed: [access_region_id, cen_id, host_region_id, host_vpc_id]
  alicloud_cen_route_entry:
    fixed: [cidr_block, instance_id, route_table_id]
  alicloud_cen_route_map:
    fixed: [cen_id, transit_router_route_table_id, transmit_direction]
  alicloud_cen_route_service:
    fixed: [access_region_id, cen_id, description, host, host_region_id, host_vpc_id]
    replace_unset: [description]
  alicloud_cen_transit_router:
    unread: [dry_run]
    fixed: [cen_id, support_multicast]
    replace_unset: [support_multicast]
  alicloud_cen_transit_router_cidr:
    fixed: [transit_router_id]
  alicloud_cen_transit_router_grant_attachment:
    fixed: [cen_id, cen_owner_id, instance_id, instance_type]
  alicloud_cen_transit_router_multicast_domain_association:
    fixed: [transit_router_attachment_id, transit_router_multicast_domain_id, vswitch_id]
  alicloud_cen_transit_router_peer_attachment:
    unread: [dry_run, resource_type, route_table_association_enabled, route_table_propagation_enabled]
    fixed: [cen_id, peer_transit_router_id, peer_transit_router_region_id, resource_type, transit_router_id]
    replace_unset: [cen_id, peer_transit_router_region_id, resource_type, transit_router_id]
  alicloud_cen_transit_router_route_entry:
    unread: [dry_run]
    fixed: [transit_router_route_entry_destination_cidr_block, transit_router_route_entry_next_hop_id, transit_router_route_entry_next_hop_type,
      transit_router_route_table_id]
    replace_unset: [transit_router_route_entry_next_hop_id]
  alicloud_cen_transit_router_route_table:
    unread: [dry_run]
    fixed: [transit_router_id]
  alicloud_cen_transit_router_route_table_association:
    unread: [dry_run]
    fixed: [transit_router_attachment_id, transit_router_route_table_id]
  alicloud_cen_transit_router_route_table_propagation:
    unread: [dry_run]
    fixed: [transit_router_attachment_id, transit_router_route_table_id]
  alicloud_cen_transit_router_vbr_attachment:
    unread: [dry_run, route_table_association_enabled, route_table_propagation_enabled]
    fixed: [cen_id, resource_type, transit_router_id, vbr_id, vbr_owner_id]
    replace_unset: [resource_type]
  alicloud_cen_transit_router_vpc_attachment:
    unread: [dry_run, force_delete, route_table_association_enabled, route_table_propagation_enabled]
    fixed: [payment_type, resource_type, transit_router_id, vpc_id, vpc_owner_id]
  alicloud_cen_transit_router_vpn_attachment:
    fixed: [cen_id, charge_type, transit_router_id, vpn_id, vpn_owner_id, zone]
    replace_unset: [transit_router_id, zone]
  alicloud_cen_vbr_health_check:
    unread: [vbr_instance_owner_id]
    fixed: [cen_id, vbr_instance_id, vbr_instance_region_id]
  alicloud_click_house_db_cluster:
    unread: [period, used_time]
    fixed: [category, db_cluster_network_type, db_cluster_version, encryption_key, encryption_type, multi_zone_vswitch_list,
      payment_type, storage_type, vpc_id, vswitch_id, zone_id]
    replace_unset: [encryption_key, encryption_type, multi_zone_vswitch_list, vswitch_id]
  alicloud_cloud_connect_network_attachment:
    fixed: [ccn_id, sag_id]
  alicloud_cloud_connect_network_grant:
    fixed: [ccn_id, cen_id, cen_uid]
  alicloud_cloud_monitor_service_monitoring_agent_process:
    fixed: [instance_id, process_name, process_user]
    replace_unset: [process_user]
  alicloud_cloud_phone_image:
    unread: [instance_id]
  alicloud_cloud_sso_access_assignment:
    unread: [deprovision_strategy]
    fixed: [access_configuration_id, directory_id, principal_id, principal_type, target_id, target_type]
  alicloud_cloud_sso_access_configuration:
    unread: [force_remove_permission_policies]
    fixed: [access_configuration_name, directory_id]
  alicloud_cloud_sso_access_configuration_provisioning:
    fixed: [access_configuration_id, directory_id, target_id, target_type]
  alicloud_cloud_sso_directory:
    fixed: [saml_identity_provider_configuration]
  alicloud_cloud_sso_group:
    fixed: [directory_id]
  alicloud_cloud_sso_scim_server_credential:
    unread: [credential_secret_file]
    fixed: [credential_secret_file, directory_id]
  alicloud_cloud_sso_user:
    unread: [password]
    fixed: [directory_id, user_name]
  alicloud_cloud_sso_user_attachment:
    fixed: [directory_id, group_id, user_id]
  alicloud_cloud_sso_user_provisioning:
    fixed: [directory_id, principal_id, principal_type, target_id, target_type]
  alicloud_cms_alarm:
    unread: [end_time, start_time]
    fixed: [metric, project]
  alicloud_cms_alarm_contact:
    fixed: [alarm_contact_name]
  alicloud_cms_alarm_contact_group:
    fixed: [alarm_contact_group_name]
  alicloud_cms_dynamic_tag_group:
    fixed: [contact_group_list, match_express, match_express_filter_relation, tag_key, template_id_list]
    replace_unset: [template_id_list]
  alicloud_cms_event_rule:
    fixed: [rule_name]
  alicloud_cms_group_metric_rule:
    unread: [category, interval]
    fixed: [namespace, rule_id]
  alicloud_cms_metric_rule_template:
    unread: [apply_mode, enable_end_time, enable_start_time, group_id, notify_level, silence_time, webhook]
    fixed: [metric_rule_template_name]
  alicloud_cms_monitor_group:
    unread: [resource_group_id, resource_group_name]
  alicloud_cms_monitor_group_instances:
    fixed: [group_id]
  alicloud_cms_namespace:
    fixed: [namespace]
  alicloud_cms_site_monitor:
    unread: [alert_ids]
    fixed: [agent_group, option_json, task_type]
  alicloud_cms_sls_group:
    fixed: [sls_group_name]
  alicloud_common_bandwidth_package:
    unread: [force, zone]
    fixed: [internet_charge_type, isp, ratio, security_protection_types]
    replace_unset: [internet_charge_type, security_protection_types]
  alicloud_common_bandwidth_package_attachment:
    unread: [cancel_common_bandwidth_package_ip_bandwidth, ip_type]
    fixed: [bandwidth_package_id, instance_id]
  alicloud_config_aggregate_compliance_pack:
    fixed: [aggregator_id, compliance_pack_template_id]
    replace_unset: [compliance_pack_template_id]
  alicloud_config_aggregator:
    fixed: [aggregator_type]
  alicloud_config_rule:
    fixed: [rule_name, source_identifier, source_owner]
  alicloud_cr_ee_namespace:
    fixed: [instance_id, name]
  alicloud_cr_ee_repo:
    fixed: [instance_id, name, namespace]
  alicloud_cr_ee_sync_rule:
    unread: [target_user_id]
    fixed: [instance_id, name, namespace_name, repo_name, sync_rule_name, sync_scope, sync_trigger, tag_filter, target_instance_id,
      target_namespace_name, target_region_id, target_repo_name]
    replace_unset: [repo_name, target_repo_name]
  alicloud_cr_endpoint_acl_policy:
    unread: [module_name]
    fixed: [description, endpoint_type, entry, instance_id, module_name]
    replace_unset: [description]
  alicloud_cr_namespace:
    fixed: [name]
  alicloud_cr_repo:
    fixed: [name, namespace]
  alicloud_cr_vpc_endpoint_linked_vpc:
    unread: [enable_create_dns_record_in_pvzt]
    fixed: [instance_id, module_name, vpc_id, vswitch_id]
  alicloud_cs_kubernetes:
    unread: [addons, api_audiences, client_cert, client_key, cluster_ca_cert, delete_options, is_enterprise_security_group,
      kms_encrypted_password, kms_encryption_context, master_period, master_period_unit, name_prefix, new_nat_gateway, password,
      platform, rds_instances, retain_resources, runtime, service_account_issuer, skip_set_certificate_authority, timezone,
      user_ca]
    fixed: [api_audiences, cluster_domain, custom_san, image_id, install_cloud_monitor, is_enterprise_security_group, key_name,
      master_auto_renew, master_auto_renew_period, master_disk_category, master_disk_performance_level, master_disk_size,
      master_disk_snapshot_policy_id, master_instance_charge_type, master_instance_types, master_period, master_period_unit,
      master_vswitch_ids, node_cidr_mask, node_name_mode, os_type, platform, pod_cidr, proxy_mode, security_group_id, service_account_issuer,
      service_cidr, timezone]
    replace_unset: [cluster_domain, custom_san, install_cloud_monitor, key_name, master_auto_renew, master_auto_renew_period,
      master_disk_category, master_disk_performance_level, master_disk_size, master_disk_snapshot_policy_id, master_instance_charge_type,
      master_period, master_period_unit, node_cidr_mask, os_type, pod_cidr, proxy_mode, service_cidr]
  alicloud_cs_kubernetes_addon:
    unread: [cleanup_cloud_resources]
    fixed: [cluster_id, name]
  alicloud_cs_kubernetes_node_pool:
    unread: [eflo_node_group, force_delete, format_disk, instances, keep_instance_name, kms_encrypted_password, kms_encryption_context,
      password, period, period_unit, rolling_policy, update_nodes, upgrade_policy]
    fixed: [auto_mode, cis_enabled, cluster_id, deployment_set_id, instance_metadata_options, login_as_non_root, node_name_mode,
      ram_role_name, security_group_id, security_group_ids, security_hardening_os, soc_enabled, tee_config, type]
    replace_unset: [cis_enabled, deployment_set_id, login_as_non_root, security_hardening_os, soc_enabled, auto_mode.enabled,
      instance_metadata_options.http_tokens, tee_config.tee_enable]
  alicloud_cs_kubernetes_permissions:
    fixed: [uid]
  alicloud_cs_managed_kubernetes:
    unread: [addons, api_audiences, client_cert, client_key, cluster_ca_cert, delete_options, is_enterprise_security_group,
      name_prefix, new_nat_gateway, pod_vswitch_ids, retain_resources, service_account_issuer, skip_set_certificate_authority,
      slb_internet_enabled, upgrade_policy, user_ca, zone_ids]
    fixed: [api_audiences, auto_mode, cluster_domain, ip_stack, node_cidr_mask, pod_cidr, profile, proxy_mode, service_account_issuer,
      service_cidr]
    replace_unset: [auto_mode, cluster_domain, node_cidr_mask, pod_cidr, proxy_mode, service_cidr, auto_mode.enabled]
  alicloud_data_works_dw_resource_group:
    unread: [auto_renew, payment_duration, payment_duration_unit, specification]
    fixed: [default_vpc_id, default_vswitch_id, payment_type]
  alicloud_data_works_project:
    fixed: [project_name]
  alicloud_datahub_project:
    fixed: [name]
  alicloud_datahub_topic:
    fixed: [name, project_name, record_schema, record_type, shard_count]
    replace_unset: [record_schema, record_type, shard_count]
  alicloud_db_account_privilege:
    fixed: [account_name, instance_id, privilege]
    replace_unset: [privilege]
  alicloud_db_backup_policy:
    fixed: [instance_id]
  alicloud_db_connection:
    fixed: [connection_prefix, instance_id]
  alicloud_db_database:
    fixed: [character_set, data_base_name, instance_id, name]
    replace_unset: [character_set]
  alicloud_db_instance:
    unread: [babelfish_config, client_ca_cert, client_ca_enabled, client_crl_enabled, collect_stat_mode, db_instance_ip_array_attribute,
      db_instance_ip_array_name, db_is_ignore_case, db_time_zone, direction, effective_time, force, force_delete, force_restart,
      fresh_white_list_readins, modify_mode, parameters, period, pg_hba_conf, released_keep_policy, role_arn, security_ip_type,
      server_cert, ssl_certificate, ssl_password, storage_auto_scale, storage_threshold, storage_upper_bound, switch_time,
      tde_certificate, tde_encryption_key, tde_password, tde_private_key, upgrade_db_instance_kernel_version, upgrade_time,
      whitelist_network_type]
    fixed: [babelfish_config, db_time_zone, engine, vpc_id, vswitch_id, zone_id, zone_id_slave_a, zone_id_slave_b]
    replace_unset: [vswitch_id]
  alicloud_db_readonly_instance:
    unread: [client_ca_enabled, client_crl_enabled, db_instance_ip_array_attribute, db_instance_ip_array_name, direction,
      effective_time, force_restart, modify_mode, parameters, period, security_ip_type, ssl_enabled, switch_time, upgrade_db_instance_kernel_version,
      upgrade_time, whitelist_network_type]
    fixed: [engine_version, master_db_instance_id, vswitch_id, zone_id]
    replace_unset: [vswitch_id]
  alicloud_dcdn_domain:
    unread: [check_url, env, ssl_pri, top_level_domain]
    fixed: [domain_name, function_type, scene]
    replace_unset: [function_type, scene]
  alicloud_ddoscoo_port:
    fixed: [backend_port, frontend_port, frontend_protocol, instance_id]
    replace_unset: [backend_port]
  alicloud_dfs_access_group:
    fixed: [network_type]
  alicloud_dfs_access_rule:
    fixed: [access_group_id, network_segment]
  alicloud_dfs_file_system:
    unread: [data_redundancy_type, dedicated_cluster_id, partition_number, storage_set_name]
    fixed: [protocol_type, storage_type, zone_id]
    replace_unset: [zone_id]
  alicloud_dfs_mount_point:
    fixed: [file_system_id, network_type, vpc_id, vswitch_id]
  alicloud_direct_mail_domain:
    fixed: [domain_name]
  alicloud_dms_enterprise_user:
    unread: [max_execute_count, max_result_count, tid]
    fixed: [uid]
  alicloud_drds_polardbx_instance:
    unread: [is_read_db_instance, primary_db_instance_name, specified_dn_scale, specified_dn_spec_map_json, switch_time, switch_time_mode]
    fixed: [engine_version, primary_zone, secondary_zone, storage_type, tertiary_zone, topology_type, vpc_id, vswitch_id]
    replace_unset: [secondary_zone, tertiary_zone]
  alicloud_dts_consumer_channel:
    unread: [consumer_group_password]
    fixed: [consumer_group_name, consumer_group_user_name]
  alicloud_dts_instance:
    unread: [auto_pay, auto_start, compute_unit, database_count, du, fee_type, job_id, period, sync_architecture, synchronization_direction,
      used_time]
    fixed: [destination_endpoint_engine_name, destination_region, instance_class, payment_type, source_endpoint_engine_name,
      source_region, type]
    replace_unset: [destination_region, instance_class, payment_type, source_region, type]
  alicloud_dts_migration_job:
    unread: [dest_primary_vswitch_id, dest_secondary_vswitch_id, destination_endpoint_password, instance_class, source_endpoint_password,
      src_primary_vswitch_id, src_secondary_vswitch_id]
    fixed: [checkpoint, data_initialization, data_synchronization, db_list, dest_primary_vswitch_id, dest_secondary_vswitch_id,
      destination_endpoint_database_name, destination_endpoint_engine_name, destination_endpoint_instance_id, destination_endpoint_instance_type,
      destination_endpoint_ip, destination_endpoint_oracle_sid, destination_endpoint_port, destination_endpoint_region, destination_endpoint_user_name,
      dts_instance_id, dts_job_name, source_endpoint_database_name, source_endpoint_engine_name, source_endpoint_instance_id,
      source_endpoint_instance_type, source_endpoint_ip, source_endpoint_oracle_sid, source_endpoint_owner_id, source_endpoint_port,
      source_endpoint_region, source_endpoint_role, source_endpoint_user_name, src_primary_vswitch_id, src_secondary_vswitch_id,
      structure_initialization]
    replace_unset: [destination_endpoint_database_name, destination_endpoint_instance_id, destination_endpoint_ip, destination_endpoint_oracle_sid,
      destination_endpoint_port, destination_endpoint_region, destination_endpoint_user_name, source_endpoint_database_name,
      source_endpoint_instance_id, source_endpoint_ip, source_endpoint_oracle_sid, source_endpoint_owner_id, source_endpoint_port,
      source_endpoint_region, source_endpoint_role, source_endpoint_user_name]
  alicloud_dts_subscription_job:
    unread: [compute_unit, database_count, delay_notice, delay_phone, delay_rule_time, destination_endpoint_engine_name, destination_region,
      error_notice, error_phone, instance_class, payment_duration, payment_duration_unit, reserve, source_endpoint_password,
      sync_architecture, synchronization_direction]
    fixed: [dts_instance_id, payment_type, subscription_instance_network_type]
    replace_unset: [subscription_instance_network_type]
  alicloud_dts_synchronization_job:
    unread: [data_check_configure, dedicated_cluster_id, delay_notice, delay_phone, delay_rule_time, dest_primary_vswitch_id,
      dest_secondary_vswitch_id, destination_endpoint_owner_id, destination_endpoint_password, destination_endpoint_role,
      dts_bis_label, error_notice, error_phone, instance_class, reserve, source_endpoint_password, source_endpoint_vswitch_id,
      src_primary_vswitch_id, src_secondary_vswitch_id]
    fixed: [checkpoint, data_check_configure, data_initialization, data_synchronization, dedicated_cluster_id, delay_notice,
      delay_phone, delay_rule_time, dest_primary_vswitch_id, dest_secondary_vswitch_id, destination_endpoint_database_name,
      destination_endpoint_engine_name, destination_endpoint_instance_id, destination_endpoint_instance_type, destination_endpoint_ip,
      destination_endpoint_oracle_sid, destination_endpoint_owner_id, destination_endpoint_port, destination_endpoint_region,
      destination_endpoint_role, destination_endpoint_user_name, dts_bis_label, dts_instance_id, error_notice, error_phone,
      source_endpoint_database_name, source_endpoint_engine_name, source_endpoint_instance_id, source_endpoint_instance_type,
      source_endpoint_ip, source_endpoint_oracle_sid, source_endpoint_owner_id, source_endpoint_port, source_endpoint_region,
      source_endpoint_role, source_endpoint_user_name, source_endpoint_vswitch_id, src_primary_vswitch_id, src_secondary_vswitch_id,
      structure_initialization, synchronization_direction]
    replace_unset: [destination_endpoint_database_name, destination_endpoint_instance_id, destination_endpoint_ip, destination_endpoint_oracle_sid,
      destination_endpoint_port, destination_endpoint_region, destination_endpoint_user_name, source_endpoint_database_name,
      source_endpoint_instance_id, source_endpoint_ip, source_endpoint_oracle_sid, source_endpoint_owner_id, source_endpoint_port,
      source_endpoint_region, source_endpoint_role, source_endpoint_user_name]
  alicloud_ebs_disk_replica_group:
    unread: [one_shot, reverse_replicate]
    fixed: [destination_region_id, destination_zone_id, rpo, source_region_id, source_zone_id]
    replace_unset: [rpo]
  alicloud_ecd_bundle:
    fixed: [desktop_type, root_disk_performance_level, root_disk_size_gib, user_disk_performance_level, user_disk_size_gib]
  alicloud_eci_container_group:
    unread: [acr_registry_info, auto_create_eip, auto_match_image_cache, eip_bandwidth, eip_instance_id, image_registry_credential,
      insecure_registry, plain_http_registry, termination_grace_period_seconds]
    fixed: [acr_registry_info, container_group_name, containers, cpu, dns_policy, ephemeral_storage, host_aliases, init_containers,
      instance_type, memory, ram_role_name, security_context, security_group_id, spot_price_limit, spot_strategy, volumes,
      vswitch_id, zone_id]
    replace_unset: [ephemeral_storage, host_aliases, init_containers, ram_role_name, security_context, volumes, acr_registry_info.region_id,
      containers.gpu, containers.volume_mounts, host_aliases.hostnames, host_aliases.ip, init_containers.gpu, init_containers.name,
      init_containers.volume_mounts, security_context.sysctl, volumes.config_file_volume_config_file_to_paths, volumes.disk_volume_disk_id,
      volumes.disk_volume_fs_type, volumes.flex_volume_driver, volumes.flex_volume_fs_type, volumes.flex_volume_options, volumes.name,
      volumes.nfs_volume_path, volumes.nfs_volume_read_only, volumes.nfs_volume_server]
  alicloud_eci_image_cache:
    unread: [eip_instance_id, image_cache_size, image_registry_credential, resource_group_id, retention_days, security_group_id,
      vswitch_id, zone_id]
    fixed: [eip_instance_id, image_cache_name, image_cache_size, image_registry_credential, images, resource_group_id, retention_days,
      security_group_id, vswitch_id, zone_id]
  alicloud_ecp_key_pair:
    unread: [public_key_body]
    fixed: [key_pair_name]
  alicloud_ecs_activation:
    fixed: [description, instance_count, instance_name, ip_address_range, time_to_live_in_hours]
    replace_unset: [description, instance_name]
  alicloud_ecs_auto_snapshot_policy_attachment:
    fixed: [auto_snapshot_policy_id, disk_id]
  alicloud_ecs_capacity_reservation:
    unread: [dry_run]
    fixed: [instance_type, match_criteria, platform, resource_group_id, zone_ids]
    replace_unset: [resource_group_id]
  alicloud_ecs_command:
    fixed: [command_content, description, enable_parameter, name, timeout, type, working_dir]
    replace_unset: [description, enable_parameter, timeout, working_dir]
  alicloud_ecs_dedicated_host:
    unread: [auto_renew, auto_renew_period, dedicated_host_cluster_id, detail_fee, dry_run, expired_time, min_quantity, sale_cycle]
    fixed: [dedicated_host_type, zone_id]
  alicloud_ecs_dedicated_host_cluster:
    unread: [dry_run]
    fixed: [zone_id]
  alicloud_ecs_deployment_set:
    unread: [on_unable_to_redeploy_failed_instance]
    fixed: [domain, granularity, strategy]
  alicloud_ecs_disk:
    unread: [advanced_features, dry_run, encrypt_algorithm, type]
    fixed: [availability_zone, encrypted, kms_key_id, multi_attach, snapshot_id, storage_set_id, storage_set_partition_number,
      zone_id]
    replace_unset: [storage_set_id, storage_set_partition_number]
  alicloud_ecs_disk_attachment:
    unread: [bootable, delete_with_instance, key_pair_name, password]
    fixed: [bootable, disk_id, instance_id, key_pair_name, password]
    replace_unset: [bootable]
  alicloud_ecs_image_component:
    fixed: [component_type, component_version, content, description, image_component_name, system_type]
    replace_unset: [description]
  alicloud_ecs_invocation:
    unread: [windows_password_name]
    fixed: [command_id, frequency, instance_id, parameters, repeat_mode, timed, username, windows_password_name]
    replace_unset: [frequency, parameters]
  alicloud_ecs_key_pair:
    unread: [key_file, key_name_prefix, public_key]
    fixed: [key_file, key_name, key_name_prefix, key_pair_name]
  alicloud_ecs_key_pair_attachment:
    unread: [force]
    fixed: [force, instance_ids, key_name, key_pair_name]
  alicloud_ecs_launch_template:
    unread: [period, period_unit, template_resource_group_id, update_default_version_number]
    fixed: [auto_renew, auto_renew_period, launch_template_name, name, period, period_unit, template_resource_group_id]
  alicloud_ecs_network_interface:
    fixed: [instance_type, network_interface_traffic_mode, primary_ip_address, private_ip, resource_group_id, vswitch_id]
    replace_unset: [resource_group_id]
  alicloud_ecs_network_interface_attachment:
    unread: [wait_for_network_configuration_ready]
    fixed: [instance_id, network_card_index, network_interface_id, trunk_network_instance_id]
    replace_unset: [network_card_index, trunk_network_instance_id]
  alicloud_ecs_network_interface_permission:
    unread: [force]
    fixed: [account_id, force, network_interface_id, permission]
  alicloud_ecs_prefix_list:
    fixed: [address_family, max_entries]
  alicloud_ecs_ram_role_attachment:
    unread: [policy]
    fixed: [instance_id, ram_role_name]
  alicloud_ecs_snapshot:
    unread: [force, instant_access, instant_access_retention_days]
    fixed: [category, disk_id]
  alicloud_ecs_snapshot_group:
    unread: [disk_id, exclude_disk_id, instant_access, instant_access_retention_days]
    fixed: [instance_id]
    replace_unset: [instance_id]
  alicloud_edas_application:
    unread: [ecu_info, group_id, logical_region_id, package_version, war_url]
    fixed: [cluster_id, package_type]
  alicloud_edas_cluster:
    unread: [logical_region_id]
    fixed: [cluster_name, cluster_type, logical_region_id, network_mode, vpc_id]
    replace_unset: [vpc_id]
  alicloud_edas_deploy_group:
    fixed: [app_id, group_name]
  alicloud_edas_instance_cluster_attachment:
    unread: [cluster_id, instance_ids]
    fixed: [cluster_id, instance_ids]
  alicloud_edas_k8s_cluster:
    fixed: [cs_cluster_id, namespace_id]
    replace_unset: [namespace_id]
  alicloud_edas_namespace:
    fixed: [namespace_logical_id]
  alicloud_ehpc_cluster:
    unread: [additional_volumes, auto_renew, auto_renew_period, cluster_version, compute_enable_ht, compute_spot_price_limit,
      compute_spot_strategy, domain, ehpc_version, input_file_url, is_compute_ess, job_queue, password, period, period_unit,
      plugin, ram_node_types, ram_role_name, release_instance, remote_vis_enable, resource_group_id, security_group_name,
      system_disk_level, system_disk_size, system_disk_type, volume_mount_option, without_agent, without_elastic_ip, zone_id]
    fixed: [account_type, additional_volumes, application, client_version, compute_count, compute_instance_type, deploy_mode,
      ecs_charge_type, ha_enable, key_pair_name, login_count, login_instance_type, manager_count, manager_instance_type, os_tag,
      password, post_install_script, remote_directory, scc_cluster_id, scheduler_type, security_group_id, volume_id, volume_mountpoint,
      volume_protocol, volume_type, vpc_id, vswitch_id, zone_id]
    replace_unset: [key_pair_name, post_install_script]
  alicloud_ehpc_queue:
    fixed: [cluster_id, initial_count, queue_name]
  alicloud_eip_address:
    unread: [activity_id, auto_pay, period, pricing_cycle]
    fixed: [allocation_id, high_definition_monitor_log_status, instance_charge_type, internet_charge_type, ip_address, isp,
      netmode, payment_type, public_ip_address_pool_id, security_protection_types, zone]
    replace_unset: [public_ip_address_pool_id, security_protection_types]
  alicloud_eip_association:
    unread: [force]
    fixed: [allocation_id, instance_id, instance_type, private_ip_address, vpc_id]
    replace_unset: [private_ip_address, vpc_id]
  alicloud_eipanycast_anycast_eip_address:
    fixed: [internet_charge_type, payment_type, service_location]
    replace_unset: [internet_charge_type, payment_type]
  alicloud_eipanycast_anycast_eip_address_attachment:
    fixed: [anycast_id, bind_instance_id, bind_instance_region_id, bind_instance_type, private_ip_address]
    replace_unset: [private_ip_address]
  alicloud_elasticsearch_instance:
    unread: [force, kms_encrypted_password, kms_encryption_context, order_action_type, password, period, update_strategy]
    fixed: [client_node_configuration, data_node_configuration, data_node_disk_encrypted, data_node_disk_type, instance_category,
      kibana_configuration, master_configuration, resource_group_id, version, vswitch_id, warm_node_configuration, warm_node_disk_encrypted,
      zone_count]
    replace_unset: [client_node_configuration.disk_type, master_configuration.amount, master_configuration.disk, master_configuration.disk_type,
      warm_node_configuration.disk_encryption, warm_node_configuration.disk_type]
  alicloud_emr_cluster:
    unread: [bootstrap_action, configs, host_group, is_open_public_ip, key_pair_name, master_pwd, meta_store_conf, meta_store_type,
      modify_cluster_service_config, option_software_list, period, resource_group_id, ssh_enable, use_local_metadb]
    fixed: [charge_type, cluster_type, deposit_type, eas_enable, emr_ver, high_availability_enable, is_open_public_ip, key_pair_name,
      master_pwd, meta_store_type, option_software_list, related_cluster_id, security_group_id, ssh_enable, use_local_metadb,
      user_defined_emr_ecs_role, vswitch_id, zone_id]
    replace_unset: [charge_type, deposit_type, eas_enable, high_availability_enable, is_open_public_ip, related_cluster_id,
      security_group_id, ssh_enable, use_local_metadb, user_defined_emr_ecs_role, vswitch_id]
  alicloud_emrv2_cluster:
    fixed: [applications, cluster_type, deploy_mode, node_attributes, release_version]
    replace_unset: [node_attributes.system_disk_encrypted, node_attributes.system_disk_kms_key_id]
  alicloud_ens_disk_instance_attachment:
    unread: [delete_with_instance]
    fixed: [disk_id, instance_id]
  alicloud_ens_image:
    unread: [delete_after_image_upload]
    fixed: [instance_id, target_oss_region_id]
    replace_unset: [instance_id]
  alicloud_ens_instance_security_group_attachment:
    fixed: [instance_id, security_group_id]
  alicloud_ens_network:
    fixed: [cidr_block, ens_region_id]
  alicloud_ens_snapshot:
    fixed: [disk_id, ens_region_id]
  alicloud_ens_vswitch:
    fixed: [cidr_block, ens_region_id, network_id]
  alicloud_esa_client_ca_certificate:
    fixed: [certificate, client_ca_cert_name, site_id]
    replace_unset: [client_ca_cert_name]
  alicloud_esa_compression_rule:
    fixed: [site_id, site_version]
    replace_unset: [site_version]
  alicloud_esa_edge_container_app:
    fixed: [edge_container_app_name, health_check_fail_times, health_check_host, health_check_http_code, health_check_interval,
      health_check_method, health_check_port, health_check_succ_times, health_check_timeout, health_check_type, health_check_uri,
      remarks, service_port, target_port]
    replace_unset: [health_check_fail_times, health_check_host, remarks]
  alicloud_esa_edge_container_app_record:
    fixed: [app_id, record_name, site_id]
  alicloud_esa_https_application_configuration:
    fixed: [site_id, site_version]
    replace_unset: [site_version]
  alicloud_esa_https_basic_configuration:
    fixed: [site_id]
  alicloud_esa_image_transform:
    fixed: [site_id, site_version]
    replace_unset: [site_version]
  alicloud_esa_kv:
    unread: [expiration, expiration_ttl, isbase, url]
    fixed: [key, namespace]
  alicloud_esa_kv_namespace:
    fixed: [description, kv_namespace]
    replace_unset: [description]
  alicloud_esa_list:
    fixed: [kind]
    replace_unset: [kind]
  alicloud_esa_network_optimization:
    fixed: [site_id, site_version]
    replace_unset: [site_version]
  alicloud_esa_origin_pool:
    fixed: [origin_pool_name, site_id]
  alicloud_esa_origin_rule:
    fixed: [site_id, site_version]
    replace_unset: [site_version]
  alicloud_esa_redirect_rule:
    fixed: [site_id, site_version]
    replace_unset: [site_version]
  alicloud_esa_scheduled_preload_job:
    unread: [oss_url, url_list]
    fixed: [insert_way, scheduled_preload_job_name, site_id]
  alicloud_esa_site:
    fixed: [access_type, instance_id, resource_group_id, site_name]
  alicloud_esa_site_delivery_task:
    unread: [http_delivery, kafka_delivery, oss_delivery, s3_delivery, sls_delivery]
    fixed: [data_center, delivery_type, site_id, task_name]
  alicloud_ess_alarm:
    fixed: [metric_type, scaling_group_id]
    replace_unset: [metric_type]
  alicloud_ess_attachment:
    unread: [force, lifecycle_hook]
    fixed: [entrusted, lifecycle_hook, load_balancer_weights, scaling_group_id]
    replace_unset: [entrusted]
  alicloud_ess_eci_scaling_configuration:
    unread: [active, force_delete, override]
    fixed: [scaling_group_id]
  alicloud_ess_lifecycle_hook:
    fixed: [name, scaling_group_id]
  alicloud_ess_notification:
    fixed: [notification_arn, scaling_group_id]
  alicloud_ess_scaling_configuration:
    unread: [enable, force_delete, instance_ids, instance_type, io_optimized, is_outdated, kms_encrypted_password, kms_encryption_context,
      override, password, security_group_id, substitute]
    fixed: [kms_encrypted_password, password, scaling_group_id, security_enhancement_strategy]
    replace_unset: [security_enhancement_strategy]
  alicloud_ess_scaling_group:
    unread: [container_group_id, instance_id, vswitch_id]
    fixed: [container_group_id, group_type, instance_id, multi_az_policy]
    replace_unset: [multi_az_policy]
  alicloud_ess_scaling_rule:
    fixed: [alarm_dimension, scaling_group_id, scaling_rule_type]
    replace_unset: [alarm_dimension, scaling_rule_type, alarm_dimension.dimension_value]
  alicloud_ess_server_group_attachment:
    unread: [force_attach]
    fixed: [port, scaling_group_id, server_group_id, type, weight]
    replace_unset: [port, weight]
  alicloud_event_bridge_rule:
    fixed: [event_bus_name, rule_name, targets]
  alicloud_express_connect_router_interface:
    unread: [auto_pay, auto_renew, delete_health_check_ip, period, pricing_cycle]
    fixed: [access_point_id, fast_link_mode, opposite_access_point_id, opposite_interface_owner_id, opposite_region_id, opposite_router_id,
      opposite_router_type, payment_type, role, router_id, router_type]
    replace_unset: [access_point_id, fast_link_mode, opposite_access_point_id, opposite_interface_owner_id, opposite_router_id]
  alicloud_express_connect_traffic_qos_queue:
    fixed: [qos_id, queue_type]
  alicloud_express_connect_traffic_qos_rule:
    fixed: [qos_id, queue_id]
  alicloud_express_connect_virtual_border_router:
    unread: [associated_physical_connections, vbr_owner_id]
    fixed: [physical_connection_id]
  alicloud_fc_alias:
    fixed: [alias_name, service_name]
  alicloud_fc_custom_domain:
    fixed: [domain_name]
  alicloud_fc_function_async_invoke_config:
    fixed: [function_name, qualifier, service_name]
    replace_unset: [qualifier]
  alicloud_fc_layer_version:
    unread: [oss_bucket_name, oss_object_name, skip_destroy, zip_file]
    fixed: [compatible_runtime, description, layer_name, oss_bucket_name, oss_object_name, zip_file]
    replace_unset: [description]
  alicloud_fc_service:
    unread: [name_prefix, publish]
    fixed: [name, name_prefix]
  alicloud_fc_trigger:
    unread: [name_prefix]
    fixed: [config_mns, function, name, name_prefix, service, source_arn, type]
    replace_unset: [config_mns, source_arn]
  alicloud_fcv2_function:
    fixed: [function_name, service_name]
  alicloud_fcv3_async_invoke_config:
    unread: [qualifier]
    fixed: [function_name]
  alicloud_fcv3_concurrency_config:
    fixed: [function_name]
  alicloud_fcv3_function:
    unread: [code, layers]
    fixed: [function_name, idle_timeout]
    replace_unset: [idle_timeout]
  alicloud_fcv3_trigger:
    fixed: [function_name, qualifier, source_arn, trigger_name, trigger_type]
  alicloud_fnf_flow:
    fixed: [name]
  alicloud_fnf_schedule:
    fixed: [flow_name, schedule_name]
  alicloud_forward_entry:
    unread: [port_break]
    fixed: [forward_table_id]
  alicloud_ga_accelerator:
    unread: [auto_use_coupon, duration, pricing_cycle, promotion_option_no]
    fixed: [bandwidth_billing_type, payment_type]
  alicloud_ga_acl:
    unread: [dry_run]
    fixed: [address_ip_version]
  alicloud_ga_acl_attachment:
    unread: [dry_run]
    fixed: [acl_id, acl_type, listener_id]
  alicloud_ga_acl_entry_attachment:
    fixed: [acl_id, entry, entry_description]
    replace_unset: [entry_description]
  alicloud_ga_bandwidth_package:
    unread: [auto_pay, auto_use_coupon, duration, promotion_option_no]
    fixed: [billing_type, cbn_geographic_region_ida, cbn_geographic_region_idb, payment_type, ratio, type]
    replace_unset: [billing_type, payment_type, ratio]
  alicloud_ga_bandwidth_package_attachment:
    fixed: [accelerator_id]
  alicloud_ga_basic_accelerate_ip:
    fixed: [accelerator_id, ip_set_id]
  alicloud_ga_basic_accelerate_ip_endpoint_relation:
    fixed: [accelerate_ip_id, accelerator_id, endpoint_id]
  alicloud_ga_basic_accelerator:
    unread: [auto_pay, auto_renew, auto_renew_duration, auto_use_coupon, duration, pricing_cycle, promotion_option_no]
    fixed: [bandwidth_billing_type, payment_type]
    replace_unset: [bandwidth_billing_type]
  alicloud_ga_basic_endpoint:
    fixed: [accelerator_id, endpoint_address, endpoint_group_id, endpoint_sub_address, endpoint_sub_address_type, endpoint_type,
      endpoint_zone_id]
    replace_unset: [endpoint_sub_address, endpoint_sub_address_type, endpoint_zone_id]
  alicloud_ga_basic_endpoint_group:
    fixed: [accelerator_id, endpoint_address, endpoint_group_region, endpoint_sub_address, endpoint_type]
  alicloud_ga_basic_ip_set:
    fixed: [accelerate_region_id, accelerator_id, isp_type]
  alicloud_ga_domain:
    fixed: [accelerator_id, domain]
  alicloud_ga_endpoint_group:
    fixed: [accelerator_id, endpoint_group_region, endpoint_group_type, listener_id]
  alicloud_ga_ip_set:
    fixed: [accelerate_region_id, accelerator_id, ip_version, isp_type]
    replace_unset: [isp_type]
  alicloud_ga_listener:
    fixed: [accelerator_id, listener_type]
    replace_unset: [listener_type]
  alicloud_gpdb_account:
    unread: [account_password, database_name]
    fixed: [account_name, account_type, db_instance_id]
  alicloud_gpdb_connection:
    fixed: [connection_prefix, instance_id]
  alicloud_gpdb_database:
    fixed: [character_set_name, collate, ctype, database_name, db_instance_id, description, owner]
    replace_unset: [character_set_name, collate, ctype, description]
  alicloud_gpdb_db_instance_ip_array:
    unread: [modify_mode]
    fixed: [db_instance_id, db_instance_ip_array_attribute, db_instance_ip_array_name]
    replace_unset: [db_instance_ip_array_attribute]
  alicloud_gpdb_db_resource_group:
    fixed: [db_instance_id, resource_group_name]
  alicloud_gpdb_external_data_service:
    fixed: [db_instance_id, service_name]
  alicloud_gpdb_instance:
    unread: [backup_id, create_sample_data, db_instance_class, instance_group_count, period, private_ip_address, security_ip_list,
      src_db_instance_name, used_time]
    fixed: [availability_zone, backup_id, db_instance_category, db_instance_mode, encryption_key, encryption_type, engine,
      engine_version, instance_charge_type, instance_network_type, prod_type, seg_storage_type, serverless_mode, src_db_instance_name,
      vpc_id, vswitch_id, zone_id]
    replace_unset: [encryption_key, encryption_type]
  alicloud_gpdb_jdbc_data_source:
    fixed: [data_source_name, db_instance_id]
    replace_unset: [data_source_name]
  alicloud_gpdb_streaming_data_service:
    fixed: [db_instance_id, service_name]
  alicloud_gwlb_listener:
    unread: [dry_run]
    fixed: [load_balancer_id]
  alicloud_gwlb_server_group:
    unread: [dry_run]
    fixed: [protocol, server_group_type, vpc_id]
  alicloud_havip_attachment:
    unread: [force]
    fixed: [ha_vip_id, havip_id, instance_id, instance_type]
  alicloud_hbr_cross_account:
    fixed: [alias, cross_account_role_name, cross_account_user_id]
    replace_unset: [alias]
  alicloud_hbr_replication_vault:
    fixed: [encrypt_type, kms_key_id, replication_source_region_id, replication_source_vault_id, vault_storage_class]
    replace_unset: [kms_key_id]
  alicloud_hbr_vault:
    fixed: [encrypt_type, kms_key_id, vault_storage_class, vault_type]
    replace_unset: [kms_key_id]
  alicloud_hologram_instance:
    unread: [auto_pay, duration, initial_databases, pricing_cycle, scale_type]
    fixed: [instance_type, leader_instance_id, payment_type, zone_id]
    replace_unset: [leader_instance_id]
  alicloud_image:
    unread: [delete_auto_snapshot, detection_strategy, force, instance_id, license_type, snapshot_id]
    fixed: [architecture, disk_device_mapping, features, image_version, platform]
    replace_unset: [architecture, image_version]
  alicloud_image_copy:
    unread: [delete_auto_snapshot, encrypted, force, kms_key_id, source_image_id, source_region_id]
    fixed: [encrypted, kms_key_id, source_image_id, source_region_id]
  alicloud_image_share_permission:
    fixed: [account_id, image_id]
  alicloud_imm_project:
    fixed: [project]
  alicloud_ims_oidc_provider:
    fixed: [issuer_url, oidc_provider_name]
  alicloud_instance:
    unread: [allocate_public_ip, data_disks, dry_run, force_delete, include_data_disks, is_outdated, kms_encrypted_password,
      kms_encryption_context, launch_template_id, launch_template_name, launch_template_version, operator_type, password,
      password_inherit, period, period_unit, security_enhancement_strategy, system_disk_encrypt_algorithm]
    fixed: [availability_zone, data_disks, dedicated_host_id, hpc_cluster_id, http_put_response_hop_limit, image_id, image_options,
      ipv6_address_count, launch_template_id, launch_template_name, launch_template_version, network_card_index, network_interface_id,
      network_interface_traffic_mode, network_interfaces, queue_pair_number, security_enhancement_strategy, source_dest_check,
      spot_interruption_behavior, spot_price_limit, spot_strategy, system_disk_category, system_disk_encrypt_algorithm, system_disk_encrypted,
      system_disk_kms_key_id, system_disk_storage_cluster_id]
    replace_unset: [dedicated_host_id, hpc_cluster_id, system_disk_storage_cluster_id, data_disks.auto_snapshot_policy_id,
      data_disks.bursting_enabled, data_disks.category, data_disks.delete_with_instance, data_disks.description, data_disks.device,
      data_disks.encrypted, data_disks.name, data_disks.provisioned_iops, data_disks.snapshot_id, image_options.login_as_non_root]
  alicloud_iot_device_group:
    unread: [iot_instance_id, super_group_id]
    fixed: [group_name, super_group_id]
  alicloud_kms_alias:
    fixed: [alias_name]
  alicloud_kms_instance:
    unread: [force_delete_without_backup, period, renewal_period_unit]
    fixed: [payment_type, vpc_id, vswitch_ids, zone_ids]
  alicloud_kms_key:
    unread: [deletion_window_in_days, pending_window_in_days]
    fixed: [dkms_instance_id, key_spec, key_usage, origin, protection_level]
    replace_unset: [protection_level]
  alicloud_kms_network_rule:
    fixed: [network_rule_name]
  alicloud_kms_policy:
    fixed: [kms_instance_id, policy_name]
  alicloud_kms_secret:
    unread: [force_delete_without_recovery, recovery_window_in_days, secret_data]
    fixed: [dkms_instance_id, encryption_key_id, extended_config, secret_name, secret_type]
    replace_unset: [dkms_instance_id, encryption_key_id, extended_config]
  alicloud_kvstore_account:
    unread: [account_password, kms_encrypted_password, kms_encryption_context]
    fixed: [account_name, account_type, instance_id]
  alicloud_kvstore_audit_log_config:
    fixed: [instance_id]
  alicloud_kvstore_connection:
    unread: [connection_string_prefix]
    fixed: [instance_id]
  alicloud_kvstore_instance:
    unread: [auto_use_coupon, backup_id, business_info, connection_string_prefix, coupon_no, dedicated_host_group_id, dry_run,
      effective_time, enable_backup_log, force_upgrade, global_instance, global_instance_id, kms_encrypted_password, kms_encryption_context,
      order_type, password, period, port, private_connection_prefix, restore_time, srcdb_instance_id]
    fixed: [auto_use_coupon, backup_id, capacity, dedicated_host_group_id, global_instance, instance_type, node_type, private_ip,
      restore_time, srcdb_instance_id]
    replace_unset: [auto_use_coupon, global_instance, instance_type]
  alicloud_log_alert:
    fixed: [alert_name, project_name]
  alicloud_log_audit:
    fixed: [aliuid, display_name]
  alicloud_log_dashboard:
    fixed: [dashboard_name, project_name]
  alicloud_log_machine_group:
    fixed: [name, project]
  alicloud_log_project:
    fixed: [name, project_name]
  alicloud_log_store:
    fixed: [encrypt_conf, logstore_name, name, project, project_name, shard_count, telemetry_type]
    replace_unset: [shard_count, telemetry_type]
  alicloud_log_store_index:
    fixed: [logstore, project]
  alicloud_logtail_attachment:
    fixed: [logtail_config_name, machine_group_name, project]
  alicloud_logtail_config:
    fixed: [logstore, name, output_type, project]
  alicloud_market_order:
    unread: [components, coupon_id, duration, package_version, pricing_cycle]
    fixed: [components, coupon_id, duration, package_version, pay_type, pricing_cycle, product_code, quantity]
    replace_unset: [components, duration, pay_type, quantity]
  alicloud_max_compute_role:
    unread: [type]
    fixed: [project_name, role_name]
  alicloud_maxcompute_project:
    unread: [is_logical, product_type]
    fixed: [comment, project_name]
    replace_unset: [comment]
  alicloud_message_service_queue:
    fixed: [queue_name, queue_type]
  alicloud_message_service_subscription:
    unread: [push_type, sts_role_arn]
    fixed: [endpoint, filter_tag, notify_content_format, sts_role_arn, subscription_name, topic_name]
    replace_unset: [filter_tag]
  alicloud_message_service_topic:
    fixed: [topic_name, topic_type]
  alicloud_mongodb_audit_policy:
    fixed: [db_instance_id]
  alicloud_mongodb_instance:
    unread: [account_password, effective_time, kms_encrypted_password, kms_encryption_context, order_type, parameters, period,
      restore_time, src_db_instance_id, ssl_action]
    fixed: [cloud_disk_encryption_key, encrypted, network_type, storage_engine, vpc_id, vswitch_id, zone_id]
    replace_unset: [cloud_disk_encryption_key, encrypted]
  alicloud_mongodb_private_srv_network_address:
    fixed: [db_instance_id]
  alicloud_mongodb_serverless_instance:
    unread: [account_password, auto_renew, period, period_price_type]
    fixed: [resource_group_id, vpc_id, vswitch_id, zone_id]
  alicloud_mongodb_sharding_instance:
    unread: [account_password, kms_encrypted_password, kms_encryption_context, order_type, parameters, period, restore_time,
      src_db_instance_id, ssl_action]
    fixed: [cloud_disk_encryption_key, config_server_list, encrypted, network_type, protocol_type, storage_engine, vpc_id,
      vswitch_id, zone_id]
    replace_unset: [cloud_disk_encryption_key, encrypted]
  alicloud_mongodb_sharding_network_private_address:
    unread: [account_name, account_password]
    fixed: [db_instance_id, node_id, zone_id]
  alicloud_mongodb_sharding_network_public_address:
    fixed: [db_instance_id, node_id]
  alicloud_mse_cluster:
    unread: [acl_entry_list, disk_type, private_slb_specification, pub_slb_specification, request_pars]
    fixed: [cluster_type, cluster_version, connection_type, mse_version, net_type, payment_type]
  alicloud_mse_engine_namespace:
    unread: [accept_language]
    fixed: [cluster_id, instance_id, namespace_id]
  alicloud_mse_gateway:
    unread: [delete_slb, enterprise_security_group, internet_slb_spec, slb_spec]
    fixed: [backup_vswitch_id, replica, spec, vpc_id, vswitch_id]
    replace_unset: [backup_vswitch_id]
  alicloud_mse_nacos_config:
    unread: [accept_language, beta_ips]
    fixed: [data_id, group, instance_id, namespace_id]
    replace_unset: [namespace_id]
  alicloud_mse_znode:
    unread: [accept_language]
    fixed: [cluster_id, path]
  alicloud_nas_access_group:
    fixed: [access_group_name, access_group_type, file_system_type, name, type]
    replace_unset: [file_system_type]
  alicloud_nas_access_rule:
    fixed: [access_group_name, file_system_type]
  alicloud_nas_data_flow:
    unread: [dry_run]
    fixed: [file_system_id, fset_id, source_security_type, source_storage]
  alicloud_nas_file_system:
    unread: [keytab, keytab_md5, snapshot_id]
    fixed: [encrypt_type, file_system_type, kms_key_id, protocol_type, redundancy_type, redundancy_vswitch_ids, storage_type,
      vpc_id, vswitch_id, zone_id]
    replace_unset: [redundancy_vswitch_ids, vpc_id, vswitch_id]
  alicloud_nas_fileset:
    unread: [dry_run]
    fixed: [file_system_id, file_system_path]
  alicloud_nas_mount_target:
    unread: [dual_stack, security_group_id]
    fixed: [file_system_id, network_type, vpc_id, vswitch_id]
    replace_unset: [vswitch_id]
  alicloud_nas_protocol_mount_target:
    unread: [dry_run]
    fixed: [access_group_name, file_system_id, fset_id, path, protocol_service_id, vpc_id, vswitch_id, vswitch_ids]
    replace_unset: [fset_id, vpc_id, vswitch_id, vswitch_ids]
  alicloud_nas_protocol_service:
    unread: [dry_run]
    fixed: [file_system_id, protocol_spec, protocol_throughput, protocol_type, vpc_id, vswitch_id]
    replace_unset: [vpc_id, vswitch_id]
  alicloud_nat_gateway:
    unread: [dry_run, force, period]
    fixed: [access_mode, availability_mode, instance_charge_type, internet_charge_type, payment_type, private_link_enabled,
      vpc_id]
    replace_unset: [private_link_enabled]
  alicloud_network_acl:
    unread: [source_network_acl_id]
    fixed: [vpc_id]
  alicloud_nlb_listener:
    fixed: [end_port, listener_port, listener_protocol, load_balancer_id, start_port]
    replace_unset: [end_port, start_port]
  alicloud_nlb_load_balancer:
    fixed: [address_ip_version, bandwidth_package_id, load_balancer_type, payment_type, vpc_id]
  alicloud_nlb_load_balancer_security_group_attachment:
    unread: [dry_run]
    fixed: [load_balancer_id, security_group_id]
  alicloud_nlb_server_group:
    fixed: [address_ip_version, any_port_enabled, protocol, server_group_type, vpc_id]
  alicloud_nlb_server_group_server_attachment:
    fixed: [port, server_group_id, server_id, server_ip, server_type]
  alicloud_ons_group:
    unread: [read_enable]
    fixed: [group_id, group_name, group_type, instance_id, remark]
    replace_unset: [group_type, remark]
  alicloud_ons_topic:
    fixed: [instance_id, message_type, remark, topic, topic_name]
    replace_unset: [remark]
  alicloud_oos_default_patch_baseline:
    fixed: [patch_baseline_name]
  alicloud_oos_execution:
    fixed: [description, loop_mode, mode, parameters, parent_execution_id, safety_check, tags, template_content, template_name,
      template_version]
    replace_unset: [description, loop_mode, mode, parameters, parent_execution_id, safety_check, tags, template_content]
  alicloud_oos_parameter:
    fixed: [constraints, parameter_name, type]
    replace_unset: [constraints]
  alicloud_oos_patch_baseline:
    fixed: [operation_system, patch_baseline_name]
  alicloud_oos_secret_parameter:
    unread: [value]
    fixed: [constraints, dkms_instance_id, key_id, secret_parameter_name, type]
    replace_unset: [constraints, dkms_instance_id, key_id]
  alicloud_oos_state_configuration:
    fixed: [template_name, template_version]
  alicloud_oos_template:
    unread: [auto_delete_executions, content, version_name]
    fixed: [template_name]
  alicloud_oss_bucket:
    unread: [force_destroy, lifecycle_rule_allow_same_action_overlap, logging_isenable]
    fixed: [bucket, redundancy_type, storage_class]
    replace_unset: [redundancy_type, storage_class]
  alicloud_oss_bucket_acl:
    fixed: [bucket]
  alicloud_oss_bucket_cname:
    unread: [delete_certificate, force, previous_cert_id]
    fixed: [bucket, domain]
  alicloud_oss_bucket_cname_token:
    fixed: [bucket, domain]
  alicloud_oss_bucket_overwrite_config:
    fixed: [bucket]
  alicloud_oss_bucket_policy:
    fixed: [bucket]
  alicloud_oss_bucket_public_access_block:
    fixed: [bucket]
  alicloud_oss_bucket_style:
    fixed: [bucket, style_name]
  alicloud_oss_bucket_website:
    fixed: [bucket]
  alicloud_oss_bucket_worm:
    fixed: [bucket]
  alicloud_ots_instance:
    fixed: [description, instance_type, name]
    replace_unset: [description, instance_type]
  alicloud_ots_search_index:
    unread: [index_name, instance_name, schema, table_name, time_to_live]
    fixed: [index_name, instance_name, schema, table_name, time_to_live]
    replace_unset: [time_to_live, schema.index_setting, schema.index_sort]
  alicloud_ots_secondary_index:
    unread: [include_base_data]
    fixed: [defined_columns, include_base_data, index_name, index_type, instance_name, primary_keys, table_name]
    replace_unset: [defined_columns]
  alicloud_ots_table:
    fixed: [instance_name, primary_key, table_name]
  alicloud_pai_service:
    unread: [develop]
  alicloud_pai_workspace_code_source:
    fixed: [workspace_id]
  alicloud_pai_workspace_dataset:
    fixed: [data_source_type, data_type, property, source_id, source_type, uri, user_id, workspace_id]
    replace_unset: [source_id]
  alicloud_pai_workspace_datasetversion:
    fixed: [data_source_type, dataset_id, labels, property, source_id, source_type, uri]
    replace_unset: [labels, source_id, source_type, labels.key, labels.value]
  alicloud_pai_workspace_experiment:
    fixed: [artifact_uri, workspace_id]
  alicloud_pai_workspace_member:
    fixed: [user_id, workspace_id]
  alicloud_pai_workspace_model_version:
    fixed: [format_type, framework_type, model_id, uri, version_name]
    replace_unset: [format_type, framework_type]
  alicloud_pai_workspace_run:
    fixed: [experiment_id, source_id, source_type]
    replace_unset: [source_id, source_type]
  alicloud_pai_workspace_workspace:
    fixed: [env_types, workspace_name]
  alicloud_polardb_account:
    unread: [account_password, kms_encrypted_password, kms_encryption_context]
    fixed: [account_name, account_type, db_cluster_id]
  alicloud_polardb_account_privilege:
    fixed: [account_name, account_privilege, db_cluster_id]
    replace_unset: [account_privilege]
  alicloud_polardb_cluster:
    unread: [backup_retention_policy_on_cluster_deletion, clone_data_point, creation_option, db_node_num, default_time_zone,
      enable_automatic_rotation, from_time_service, gdn_id, imci_switch, loose_polar_log_bin, loose_xengine, loose_xengine_use_memory_pct,
      lower_case_table_names, modify_type, parameter_group_id, parameters, period, planned_end_time, planned_start_time, proxy_class,
      proxy_type, source_resource_id, sub_category, target_db_revision_version_code, target_minor_version, upgrade_type]
    fixed: [creation_category, db_minor_version, db_type, db_version, hot_standby_cluster, lower_case_table_names, storage_pay_type,
      strict_consistency, target_minor_version, vpc_id, vswitch_id, zone_id]
  alicloud_polardb_database:
    unread: [collate, ctype]
    fixed: [character_set_name, db_cluster_id, db_name]
  alicloud_polardb_endpoint:
    unread: [endpoint_config, net_type]
    fixed: [db_cluster_id, endpoint_type]
    replace_unset: [endpoint_type]
  alicloud_polardb_endpoint_address:
    fixed: [db_cluster_id, db_endpoint_id, net_type]
    replace_unset: [net_type]
  alicloud_polardb_global_database_network:
    fixed: [db_cluster_id]
  alicloud_polardb_parameter_group:
    fixed: [db_type, db_version, description, name, parameter_group_name, parameters]
    replace_unset: [description, parameters.param_name, parameters.param_value]
  alicloud_polardb_primary_endpoint:
    unread: [net_type]
    fixed: [db_cluster_id]
  alicloud_privatelink_vpc_endpoint:
    unread: [dry_run, protected_enabled]
    fixed: [endpoint_type, service_id, service_name, service_region_id, vpc_id, zone_private_ip_address_count]
  alicloud_privatelink_vpc_endpoint_service:
    unread: [dry_run]
    fixed: [payer, service_resource_type]
  alicloud_privatelink_vpc_endpoint_service_resource:
    unread: [dry_run]
    fixed: [resource_id, resource_type, service_id, zone_id]
  alicloud_privatelink_vpc_endpoint_service_user:
    unread: [dry_run, user_arn]
    fixed: [service_id, user_id]
  alicloud_privatelink_vpc_endpoint_zone:
    unread: [dry_run]
    fixed: [endpoint_id, eni_ip, vswitch_id, zone_id]
  alicloud_pvtz_rule:
    fixed: [endpoint_id, rule_name, type, zone_name]
    replace_unset: [type]
  alicloud_pvtz_user_vpc_authorization:
    unread: [auth_channel]
    fixed: [auth_type, authorized_user_id]
    replace_unset: [auth_type]
  alicloud_pvtz_zone:
    unread: [lang, user_client_ip]
    fixed: [name, resource_group_id, zone_name]
  alicloud_pvtz_zone_attachment:
    unread: [lang, user_client_ip]
    fixed: [lang, user_client_ip, zone_id]
  alicloud_pvtz_zone_record:
    unread: [lang, user_client_ip]
    fixed: [zone_id]
  alicloud_ram_group:
    unread: [force]
    fixed: [group_name, name]
  alicloud_ram_group_policy_attachment:
    fixed: [group_name, policy_name, policy_type]
  alicloud_ram_login_profile:
    unread: [password]
    fixed: [user_name]
  alicloud_ram_policy:
    unread: [force, rotate_strategy]
    fixed: [name, policy_name]
  alicloud_ram_role:
    unread: [force]
    fixed: [name, role_name]
  alicloud_ram_role_policy_attachment:
    fixed: [policy_name, policy_type, role_name]
  alicloud_ram_saml_provider:
    fixed: [saml_provider_name]
  alicloud_ram_security_preference:
    unread: [enforce_mfa_for_login]
  alicloud_ram_user:
    unread: [force]
  alicloud_ram_user_group_attachment:
    fixed: [group_name, user_name]
  alicloud_ram_user_policy_attachment:
    fixed: [policy_name, policy_type, user_name]
  alicloud_rds_account:
    unread: [account_password, kms_encrypted_password, kms_encryption_context, password, reset_permission_flag]
    fixed: [account_name, account_type, db_instance_id, instance_id, name, type]
  alicloud_rds_db_proxy:
    unread: [db_proxy_features, db_proxy_ssl_enabled, effective_specific_time, effective_time, resource_group_id, switch_time,
      upgrade_time]
    fixed: [instance_id, instance_network_type, vpc_id, vswitch_id]
  alicloud_realtime_compute_vvp_instance:
    unread: [duration, pricing_cycle, zone_id]
    fixed: [payment_type, storage, vpc_id, vswitch_ids, vvp_instance_name, zone_id]
  alicloud_redis_tair_instance:
    unread: [auto_renew, auto_renew_period, backup_id, cluster_backup_id, connection_string_prefix, effective_time, encryption_key,
      encryption_name, force_upgrade, global_instance_id, modify_mode, password, period, read_only_count, recover_config_mode,
      role_arn, slave_read_only_count, src_db_instance_id]
    fixed: [instance_type, port, secondary_zone_id, storage_performance_level, storage_size_gb, vpc_id, vswitch_id, zone_id]
    replace_unset: [secondary_zone_id, storage_performance_level]
  alicloud_resource_manager_account:
    unread: [abandon_able_check_id, abandonable_check_id, account_name_prefix, force_delete, resell_account_type]
  alicloud_resource_manager_control_policy:
    fixed: [effect_scope]
  alicloud_resource_manager_control_policy_attachment:
    fixed: [policy_id, target_id]
  alicloud_resource_manager_delegated_administrator:
    fixed: [account_id, service_principal]
  alicloud_resource_manager_folder:
    fixed: [parent_folder_id]
  alicloud_resource_manager_handshake:
    fixed: [note, target_entity, target_type]
    replace_unset: [note]
  alicloud_resource_manager_multi_account_delivery_channel:
    fixed: [resource_change_delivery]
    replace_unset: [resource_change_delivery]
  alicloud_resource_manager_policy:
    fixed: [description, policy_document, policy_name]
    replace_unset: [description]
  alicloud_resource_manager_policy_attachment:
    fixed: [policy_name, policy_type, principal_name, principal_type, resource_group_id]
  alicloud_resource_manager_policy_version:
    fixed: [policy_document, policy_name]
  alicloud_resource_manager_resource_group:
    fixed: [name, resource_group_name]
  alicloud_resource_manager_resource_share:
    unread: [permission_names, resource_arns, resource_properties, resources, targets]
  alicloud_resource_manager_role:
    fixed: [description, role_name]
    replace_unset: [description]
  alicloud_resource_manager_service_linked_role:
    unread: [custom_suffix, description]
    fixed: [custom_suffix, description, service_name]
  alicloud_resource_manager_shared_resource:
    unread: [permission_name, properties_resource_arn]
    fixed: [resource_arn, resource_id, resource_property, resource_share_id, resource_type]
  alicloud_resource_manager_shared_target:
    fixed: [resource_share_id, target_id]
  alicloud_rocketmq_account:
    fixed: [instance_id, username]
  alicloud_rocketmq_acl:
    fixed: [instance_id, resource_name, resource_type, username]
  alicloud_rocketmq_consumer_group:
    fixed: [consumer_group_id, instance_id]
  alicloud_rocketmq_instance:
    unread: [period, period_unit]
    fixed: [commodity_code, network_info, payment_type, product_info, series_code, service_code, sub_series_code]
    replace_unset: [product_info, product_info.storage_encryption, product_info.storage_secret_key]
  alicloud_rocketmq_topic:
    fixed: [instance_id, message_type, topic_name]
    replace_unset: [message_type]
  alicloud_ros_stack:
    unread: [create_option, notification_urls, replacement_option, retain_all_resources, retain_resources, stack_policy_during_update_body,
      stack_policy_during_update_url, stack_policy_url, template_url, template_version, use_previous_parameters]
    fixed: [create_option, deletion_protection, notification_urls, stack_name]
    replace_unset: [deletion_protection]
  alicloud_ros_stack_group:
    unread: [capabilities, template_id, template_url, template_version]
    fixed: [stack_group_name]
  alicloud_ros_stack_instance:
    unread: [operation_description, operation_preferences, parameter_overrides, retain_stacks, timeout_in_minutes]
    fixed: [stack_group_name, stack_instance_account_id, stack_instance_region_id]
  alicloud_route_entry:
    fixed: [description, destination_cidrblock, name, nexthop_id, nexthop_type, route_table_id]
    replace_unset: [description, destination_cidrblock, name, nexthop_id, nexthop_type]
  alicloud_route_table:
    fixed: [associate_type, vpc_id]
  alicloud_route_table_attachment:
    fixed: [route_table_id, vswitch_id]
  alicloud_router_interface_connection:
    fixed: [interface_id, opposite_interface_id, opposite_interface_owner_id, opposite_router_id, opposite_router_type]
    replace_unset: [opposite_router_type]
  alicloud_sae_application:
    unread: [auto_config, auto_enable_application_scaling_rule, change_order_desc, deploy, oss_ak_id, oss_ak_secret]
    fixed: [app_name, namespace_id, package_type, programming_language, pvtz_discovery_svc, vpc_id]
    replace_unset: [namespace_id, pvtz_discovery_svc, vpc_id, pvtz_discovery_svc.namespace_id, pvtz_discovery_svc.service_name]
  alicloud_sae_config_map:
    fixed: [name, namespace_id]
  alicloud_sae_ingress:
    fixed: [namespace_id, slb_id]
  alicloud_sae_namespace:
    fixed: [namespace_id, namespace_short_id]
  alicloud_schedulerx_app_group:
    unread: [app_type, delete_jobs, max_concurrency, namespace_name, namespace_source, schedule_busy_workers]
    fixed: [app_name, group_id, max_jobs, namespace]
  alicloud_schedulerx_namespace:
    fixed: [namespace_uid]
  alicloud_security_group:
    fixed: [security_group_type, vpc_id]
  alicloud_security_group_rule:
    unread: [source_group_owner_account]
    fixed: [cidr_ip, ip_protocol, ipv6_cidr_ip, nic_type, policy, port_range, prefix_list_id, priority, security_group_id,
      source_group_owner_account, source_group_owner_id, source_security_group_id, type]
    replace_unset: [cidr_ip, ipv6_cidr_ip, policy, port_range, priority, source_group_owner_id, source_security_group_id]
  alicloud_selectdb_db_instance:
    unread: [admin_pass, desired_security_ip_lists, enable_public_network, period, period_time]
    fixed: [vpc_id, vswitch_id, zone_id]
  alicloud_service_mesh_service_mesh:
    unread: [customized_prometheus, force, prometheus_url]
    fixed: [edition, load_balancer, mesh_config, network]
    replace_unset: [edition, load_balancer.api_server_public_eip, mesh_config.enable_locality_lb, mesh_config.proxy]
  alicloud_slb_acl:
    fixed: [ip_version, resource_group_id]
    replace_unset: [ip_version]
  alicloud_slb_acl_entry_attachment:
    fixed: [acl_id, comment, entry]
    replace_unset: [comment]
  alicloud_slb_backend_server:
    unread: [delete_protection_validation]
    fixed: [load_balancer_id]
  alicloud_slb_ca_certificate:
    unread: [ca_certificate]
    fixed: [ca_certificate, resource_group_id]
  alicloud_slb_domain_extension:
    unread: [delete_protection_validation]
    fixed: [domain, frontend_port, load_balancer_id]
  alicloud_slb_listener:
    unread: [delete_protection_validation]
    fixed: [backend_port, forward_port, frontend_port, listener_forward, load_balancer_id, protocol]
    replace_unset: [backend_port, forward_port]
  alicloud_slb_load_balancer:
    unread: [period]
    fixed: [address, address_ip_version, address_type, master_zone_id, resource_group_id, slave_zone_id, vswitch_id]
    replace_unset: [address_ip_version, vswitch_id]
  alicloud_slb_master_slave_server_group:
    unread: [delete_protection_validation]
    fixed: [load_balancer_id, name, servers]
    replace_unset: [servers]
  alicloud_slb_rule:
    unread: [delete_protection_validation]
    fixed: [domain, frontend_port, load_balancer_id, url]
    replace_unset: [domain, url]
  alicloud_slb_server_certificate:
    unread: [alicloud_certifacte_id, alicloud_certifacte_name, alicloud_certificate_region_id, private_key, server_certificate]
    fixed: [alicloud_certifacte_id, alicloud_certifacte_name, alicloud_certificate_id, alicloud_certificate_name, alicloud_certificate_region_id,
      private_key, resource_group_id, server_certificate]
    replace_unset: [alicloud_certificate_id, alicloud_certificate_name]
  alicloud_slb_server_group:
    unread: [delete_protection_validation]
    fixed: [load_balancer_id]
  alicloud_slb_server_group_server_attachment:
    fixed: [description, port, server_group_id, server_id, type, weight]
  alicloud_snat_entry:
    fixed: [snat_table_id, source_cidr, source_vswitch_id]
  alicloud_ssl_certificates_service_certificate:
    unread: [encrypt_private_key, key, lang, sign_private_key]
    fixed: [cert, encrypt_cert, encrypt_private_key, key, sign_cert, sign_private_key]
    replace_unset: [cert, encrypt_cert, encrypt_private_key, key, sign_cert, sign_private_key]
  alicloud_ssl_vpn_client_cert:
    fixed: [ssl_vpn_server_id]
  alicloud_ssl_vpn_server:
    fixed: [vpn_gateway_id]
  alicloud_star_rocks_instance:
    unread: [admin_password, auto_renew, backend_node_groups, cluster_zone_id, duration, frontend_node_groups, observer_node_groups,
      oss_accessing_role_name, pricing_cycle, promotion_option_no]
    fixed: [backend_node_groups, encrypted, frontend_node_groups, kms_key_id, observer_node_groups, package_type, pay_type,
      run_mode, version, vpc_id, vswitches]
    replace_unset: [encrypted, kms_key_id, vswitches, backend_node_groups.cu, backend_node_groups.disk_number, backend_node_groups.local_storage_instance_type,
      backend_node_groups.resident_node_number, backend_node_groups.spec_type, backend_node_groups.storage_performance_level,
      backend_node_groups.storage_size, backend_node_groups.zone_id, frontend_node_groups.cu, frontend_node_groups.disk_number,
      frontend_node_groups.local_storage_instance_type, frontend_node_groups.resident_node_number, frontend_node_groups.spec_type,
      frontend_node_groups.storage_performance_level, frontend_node_groups.storage_size, frontend_node_groups.zone_id, observer_node_groups.cu,
      observer_node_groups.disk_number, observer_node_groups.local_storage_instance_type, observer_node_groups.resident_node_number,
      observer_node_groups.spec_type, observer_node_groups.storage_performance_level, observer_node_groups.storage_size, observer_node_groups.zone_id,
      vswitches.zone_id]
  alicloud_threat_detection_instance:
    unread: [modify_type, period, post_paid_flag, post_pay_module_switch, subscription_type]
    fixed: [payment_type]
  alicloud_tsdb_instance:
    unread: [app_key, duration]
    fixed: [disk_category, duration, engine_type, payment_type, vswitch_id, zone_id]
    replace_unset: [disk_category, engine_type]
  alicloud_vod_editing_project:
    unread: [division]
  alicloud_vpc:
    unread: [dry_run, force_delete, ipv4_cidr_mask, ipv4_ipam_pool_id, secondary_cidr_mask]
    fixed: [ipv6_cidr_block, is_default, user_cidrs]
  alicloud_vpc_bgp_group:
    unread: [clear_auth_key]
    fixed: [ip_version, router_id]
  alicloud_vpc_bgp_network:
    fixed: [dst_cidr_block, router_id, vpc_id]
    replace_unset: [vpc_id]
  alicloud_vpc_bgp_peer:
    fixed: [bgp_group_id, ip_version]
  alicloud_vpc_dhcp_options_set:
    unread: [dry_run]
  alicloud_vpc_dhcp_options_set_attachment:
    unread: [dry_run]
    fixed: [dhcp_options_set_id, vpc_id]
  alicloud_vpc_flow_log:
    fixed: [log_store_name, project_name, resource_id, resource_type, traffic_path, traffic_type]
  alicloud_vpc_gateway_endpoint:
    fixed: [service_name, vpc_id]
  alicloud_vpc_gateway_endpoint_route_table_attachment:
    fixed: [gateway_endpoint_id, route_table_id]
  alicloud_vpc_gateway_route_table_attachment:
    unread: [dry_run]
    fixed: [ipv4_gateway_id, route_table_id]
  alicloud_vpc_ha_vip:
    fixed: [ip_address, vswitch_id]
  alicloud_vpc_ipam_ipam_pool:
    unread: [clear_allocation_default_cidr_mask]
    fixed: [ip_version, ipam_scope_id, ipv6_isp, pool_region_id, source_ipam_pool_id]
    replace_unset: [pool_region_id]
  alicloud_vpc_ipam_ipam_pool_allocation:
    unread: [cidr_mask]
    fixed: [cidr, ipam_pool_id]
  alicloud_vpc_ipam_ipam_scope:
    fixed: [ipam_id, ipam_scope_type]
    replace_unset: [ipam_scope_type]
  alicloud_vpc_ipv4_cidr_block:
    unread: [ipv4_ipam_pool_id, secondary_cidr_mask]
    fixed: [secondary_cidr_block, vpc_id]
  alicloud_vpc_ipv4_gateway:
    unread: [dry_run, internet_mode]
    fixed: [vpc_id]
  alicloud_vpc_ipv6_cidr_block:
    unread: [ipv6_cidr_mask, ipv6_ipam_pool_id]
    fixed: [ipv6_cidr_block, vpc_id]
  alicloud_vpc_ipv6_egress_rule:
    fixed: [description, instance_id, instance_type, ipv6_egress_rule_name, ipv6_gateway_id]
    replace_unset: [description, ipv6_egress_rule_name]
  alicloud_vpc_ipv6_gateway:
    unread: [spec]
    fixed: [vpc_id]
  alicloud_vpc_ipv6_internet_bandwidth:
    fixed: [internet_charge_type, ipv6_gateway_id]
  alicloud_vpc_nat_ip:
    unread: [dry_run]
    fixed: [nat_gateway_id, nat_ip, nat_ip_cidr]
  alicloud_vpc_nat_ip_cidr:
    unread: [dry_run]
    fixed: [nat_gateway_id, nat_ip_cidr]
  alicloud_vpc_network_acl_attachment:
    fixed: [network_acl_id, resource_id, resource_type]
  alicloud_vpc_peer_connection:
    unread: [dry_run, force_delete]
    fixed: [accepting_ali_uid, accepting_region_id, accepting_vpc_id, vpc_id]
    replace_unset: [accepting_ali_uid]
  alicloud_vpc_prefix_list:
    fixed: [ip_version]
  alicloud_vpc_public_ip_address_pool:
    fixed: [biz_type, isp, security_protection_types]
    replace_unset: [security_protection_types]
  alicloud_vpc_traffic_mirror_filter:
    unread: [dry_run]
    fixed: [egress_rules, ingress_rules]
    replace_unset: [egress_rules.destination_cidr_block, egress_rules.destination_port_range, egress_rules.priority, egress_rules.source_cidr_block,
      egress_rules.source_port_range, ingress_rules.destination_cidr_block, ingress_rules.destination_port_range, ingress_rules.priority,
      ingress_rules.source_cidr_block, ingress_rules.source_port_range]
  alicloud_vpc_traffic_mirror_session:
    unread: [dry_run]
    fixed: [packet_length]
  alicloud_vpc_vswitch_cidr_reservation:
    unread: [cidr_reservation_mask]
    fixed: [cidr_reservation_cidr, cidr_reservation_mask, cidr_reservation_type, ip_version, vswitch_id]
  alicloud_vpn_connection:
    unread: [auto_config_route, network_type]
    fixed: [customer_gateway_id, tunnel_options_specification, vpn_gateway_id]
    replace_unset: [customer_gateway_id, tunnel_options_specification, tunnel_options_specification.customer_gateway_id]
  alicloud_vpn_customer_gateway:
    fixed: [asn, ip_address]
    replace_unset: [asn]
  alicloud_vpn_gateway:
    unread: [auto_pay, period]
    fixed: [bandwidth, instance_charge_type, network_type, payment_type, ssl_connections, vpc_id, vpn_type, vswitch_id]
  alicloud_vpn_gateway_vco_route:
    unread: [overlay_mode]
    fixed: [next_hop, overlay_mode, route_dest, vpn_connection_id, weight]
  alicloud_vpn_gateway_vpn_attachment:
    fixed: [network_type, tunnel_bandwidth]
  alicloud_vpn_ipsec_server:
    unread: [dry_run]
    fixed: [vpn_gateway_id]
  alicloud_vpn_pbr_route_entry:
    fixed: [next_hop, route_dest, route_source, vpn_gateway_id]
  alicloud_vpn_route_entry:
    fixed: [next_hop, route_dest, vpn_gateway_id]
  alicloud_vswitch:
    unread: [ipv6_cidr_block_mask, vpc_ipv6_cidr_block]
    fixed: [availability_zone, cidr_block, is_default, vpc_id, zone_id]
  alicloud_waf_domain:
    fixed: [domain, domain_name, instance_id, resource_group_id]
  alicloud_waf_instance:
    unread: [big_screen, exclusive_ip_package, ext_bandwidth, ext_domain_package, log_storage, log_time, modify_type, package_code,
      period, prefessional_service, renew_period, renewal_status, resource_group_id, waf_log]
    fixed: [period, renew_period, renewal_status]
