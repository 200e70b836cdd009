# Arguments that the provider reads back from the cloud. Source: its read functions, release 1.289.0.
version: 1
behaviour:
  alicloud_alb_load_balancer:
    - {write: {address_allocated_mode: Fixed}, why: "that is ROS's default, and a mode that is left out replaces the balancer on every apply"}
  alicloud_hologram_instance:
    - {ignore: [cold_storage_size, cpu, gateway_count, storage_size], why: the service reports the sizes that it chose}
    - {ignore_always: [endpoints], why: "the service adds endpoints of its own, which each plan would try to remove"}
  alicloud_apig_domain:
    - {ignore: [http2_option, tls_max, tls_min], why: the gateway fills in its TLS settings}
  alicloud_apig_plugin_class:
    - {ignore: [supported_min_gateway_version], why: the service fills it in}
  alicloud_apig_service:
    - {ignore: [express_type, namespace, service_name, source_type], why: the service fills them in}
  alicloud_cen_flowlog:
    - {ignore: [log_format_string, transit_router_id], why: the service fills them in}
  alicloud_cen_inter_region_traffic_qos_queue:
    - {ignore: [bandwidth, remain_bandwidth_percent], why: the service works out the one from the other}
  alicloud_cen_transit_router_peer_attachment:
    - {ignore: [bandwidth, cen_id, peer_transit_router_region_id, transit_router_id], why: the service fills them in}
  alicloud_cen_transit_router_vpn_attachment:
    - {write: {auto_publish_route_enabled: true}, why: "that is ROS's default, which is read back"}
  alicloud_dcdn_domain:
    - {write: {scope: domestic}, why: "that is ROS's default, which is read back"}
    - {waive: {may_drift: [sources]}, why: &needed the API refuses a request without it}
  alicloud_db_readonly_instance:
    - {ignore: [vswitch_id], why: a replica is put in the vSwitch of its primary}
  alicloud_ga_basic_accelerator:
    - {ignore: [bandwidth_billing_type], why: the service fills it in}
  alicloud_ga_basic_endpoint:
    - {ignore: [endpoint_sub_address, endpoint_sub_address_type, endpoint_zone_id], why: the service takes them from the endpoint}
  alicloud_kvstore_instance:
    - {ignore: [instance_class], why: the service picks a class for the capacity}
  alicloud_log_store:
    - {ignore: [hot_ttl, max_split_shard_count], why: the service fills them in}
  alicloud_log_store_index:
    - {ignore: [max_text_len], why: the service fills it in}
  alicloud_oos_secret_parameter:
    - {ignore: [key_id], why: the service names its own key}
  alicloud_polardb_database:
    - {ignore: [account_name], why: it is read back as soon as any account is granted the database}
  alicloud_vpc_bgp_network:
    - {ignore: [vpc_id], why: the service takes it from the router}
  alicloud_vpc_gateway_endpoint:
    - {ignore: [policy_document], why: the service gives each endpoint a policy}
  alicloud_vpc_ipam_ipam_pool:
    - {ignore: [allocation_default_cidr_mask, allocation_min_cidr_mask, pool_region_id], why: the service fills them in}
  alicloud_esa_compression_rule:
    - ignore: [brotli, gzip, site_version, zstd]
      why: a setting that a rule leaves out is read back as the site's
  alicloud_esa_https_application_configuration:
    - ignore: [alt_svc, alt_svc_clear, alt_svc_ma, alt_svc_persist, hsts, hsts_include_subdomains, hsts_max_age, hsts_preload, https_force, https_force_code, https_no_sni_deny, https_sni_verify, https_sni_whitelist, site_version]
      why: a setting that a rule leaves out is read back as the site's
  alicloud_esa_https_basic_configuration:
    - ignore: [ciphersuite, ciphersuite_group, http2, http3, https, ocsp_stapling, tls10, tls11, tls12, tls13]
      why: a setting that a rule leaves out is read back as the site's
  alicloud_esa_image_transform:
    - ignore: [enable, site_version]
      why: a setting that a rule leaves out is read back as the site's
  alicloud_esa_network_optimization:
    - ignore: [grpc, http2_origin, site_version, smart_routing, upload_max_filesize, websocket]
      why: a setting that a rule leaves out is read back as the site's
  alicloud_esa_origin_rule:
    - ignore: [dns_record, follow302_enable, follow302_max_tries, follow302_retain_args, follow302_retain_header, follow302_target_host, origin_host, origin_http_port, origin_https_port, origin_mtls, origin_read_timeout, origin_scheme, origin_sni, origin_verify, range, range_chunk_size, site_version]
      why: a setting that a rule leaves out is read back as the site's
  alicloud_esa_redirect_rule:
    - ignore: [site_version]
      why: a setting that a rule leaves out is read back as the site's
  alicloud_esa_site:
    - ignore: [add_client_geolocation_header, add_real_client_ip_header, cache_reserve_enable, cache_reserve_instance_id, case_insensitive, coverage, cross_border_optimization, development_mode, flatten_mode, paused, performance_data_collection_enable, real_client_ip_header_name, seo_bypass, site_name_exclusive, site_version, tag_name, version_management]
      why: the service fills in each setting
  alicloud_ecs_network_interface:
    - {ignore: [resource_group_id], why: &replaces "the service may fill it in, and a difference would replace the resource"}
  alicloud_ess_scaling_configuration:
    - {ignore: [security_enhancement_strategy], why: *replaces}
  alicloud_express_connect_router_interface:
    - {ignore: [access_point_id, opposite_access_point_id, opposite_interface_owner_id, opposite_router_id], why: *replaces}
  alicloud_ga_bandwidth_package:
    - {ignore: [billing_type, ratio], why: *replaces}
  alicloud_oos_execution:
    - {ignore: [loop_mode], why: *replaces}
  alicloud_redis_tair_instance:
    - {ignore: [secondary_zone_id, storage_performance_level], why: *replaces}

  # Doubts of the scan that reading settles.
  alicloud_cms_alarm_contact:
    - {waive: {may_drift: [channels_mail]}, why: &empty "the service makes none up, so it is read back empty"}
  alicloud_esa_list:
    - {waive: {may_drift: [items]}, why: *empty}
  alicloud_ess_scheduled_task:
    - {waive: {may_drift: [launch_time]}, why: *needed}
  alicloud_oss_bucket_website:
    - {waive: {may_drift: [error_document, index_document, routing_rules]}, why: *empty}
  alicloud_ots_secondary_index:
    - {waive: {may_drift: [defined_columns]}, why: *empty}
  alicloud_route_entry:
    - {waive: {may_drift: [destination_cidrblock]}, why: *needed}
  alicloud_slb_backend_server:
    - {waive: {may_drift: [backend_servers]}, why: *empty}
  alicloud_slb_rule:
    - {waive: {may_drift: [domain, url]}, why: "a rule needs one of the two, and the other is read back empty"}
  alicloud_waf_domain:
    - {waive: {may_drift: [http2_port, http_port, https_port, source_ips]}, why: *empty}
