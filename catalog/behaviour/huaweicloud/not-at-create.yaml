# Arguments that create does not send. Source: the provider's create and update functions, release 1.97.1.
version: 1
behaviour:
  huaweicloud_apig_api:
    - waive: {not_at_create: [func_graph_policy_order, mock_policy_order, request_params_order, web_policy_order]}
      why: &local "it is for the provider alone, and says nothing to the cloud"
  huaweicloud_cce_cluster:
    - {unsent: [eni_subnet_cidr, support_istio], why: &unsent "the provider does not send it when it creates the resource"}
  huaweicloud_cce_node_pool:
    - {waive: {not_at_create: [ignore_initial_node_count]}, why: &later "it only steers later changes"}
  huaweicloud_cce_release:
    - {waive: {not_at_create: [action]}, why: *later}
  huaweicloud_ces_alarmrule:
    - {unsent: [insufficientdata_actions], why: *unsent}
  huaweicloud_compute_instance:
    - {unsent: [hostname], why: *unsent}
    - {waive: {not_at_create: [include_data_disks_on_update, include_publicips_on_update, private_key]}, why: *later}
  huaweicloud_dbss_instance:
    - {waive: {not_at_create: [product_id]}, why: the provider looks the product up by its specification}
  huaweicloud_dcs_instance:
    - {waive: {not_at_create: [deleted_nodes, reserved_ips]}, why: *later}
    - {waive: {not_at_create: [enterprise_project_name]}, why: the id names the project}
  huaweicloud_fgs_function:
    - {waive: {not_at_create: [func_mounts_order]}, why: *local}
    - waive: {not_at_create: [log_group_id, log_group_name, log_stream_id, log_stream_name]}
      why: "create reads it from the raw configuration, which the scan misses"
  huaweicloud_fgs_function_trigger:
    - {unsent: [status], why: *unsent}
  huaweicloud_lb_listener:
    - {unsent: [connection_limit], why: *unsent}
  huaweicloud_dms_kafka_instance:
    - {unsent: [bandwidth], why: *unsent}
  huaweicloud_dms_kafka_topic:
    - {waive: {not_at_create: [new_partition_brokers]}, why: *later}
  huaweicloud_dms_rocketmq_instance:
    - {unsent: [retention_policy], why: *unsent}
  huaweicloud_identity_access_key:
    - {unsent: [status], why: *unsent}
  huaweicloud_vpn_connection:
    - {unsent: [enterprise_project_id], why: *unsent}
