# From the read code of the provider's less common types, which the scan of its source misses.
version: 1

behaviour:
  alicloud_aligreen_biz_type:
    - {ignore: [industry_info], why: &replaces "the service may fill it in, and a difference would replace the resource"}
  alicloud_bastionhost_host:
    - {ignore: [host_private_address, host_public_address], why: the service takes them from the server}
  alicloud_cms_site_monitor:
    - {ignore_always: [options_json], why: "it is read back with every option filled in, and compared as text"}
  alicloud_ecd_bundle:
    - {ignore: [bundle_name, language], why: &filled the service fills it in}
  alicloud_edas_k8s_cluster:
    - {ignore: [namespace_id], why: "the region is read back in its place, which would replace the cluster"}
  alicloud_gpdb_database:
    - {ignore: [collate, ctype], why: "the locale is read back, which would replace the database"}
  alicloud_mse_gateway:
    - {ignore: [backup_vswitch_id], why: *replaces}
  alicloud_nas_protocol_mount_target:
    - {ignore: [vswitch_ids], why: *replaces}
  alicloud_pai_workspace_model_version:
    - {ignore: [format_type, framework_type], why: *replaces}
  alicloud_ram_security_preference:
    - {ignore: [verification_types], why: the account's own setting is read back}
  alicloud_schedulerx_app_group:
    - {ignore: [enable_log, monitor_config_json, monitor_contacts_json], why: *filled}
  alicloud_polardb_cluster:
    - write: {creation_category: Normal}
      with: [db_node_num]
      why: that is the default of ROS, and without an edition the provider drops the number of nodes
  alicloud_adb_db_cluster_lake_version:
    - ignore_always: [compute_resource, storage_resource]
      when: {product_form: [IntegrationForm]}
      why: the reserved nodes decide the resources of such a cluster, and those are read back
  alicloud_kms_instance:
    - {ignore: [key_num, secret_num, spec, vpc_num], why: the service reports the quotas that it chose}
  alicloud_pai_service:
    - {ignore: [workspace_id], why: "the service may name a workspace, which no update can change"}
  alicloud_alikafka_instance:
    - {ignore: [partition_num], why: the service works it out from the number of topics}
    - ignore_always: [topic_quota]
      with: [topic_quota]
      why: "it is read back with the topics that the size includes, and no update sends it"
  alicloud_polardb_database:
    - ignore_always: [character_set_name]
      with: [collate]
      why: "PostgreSQL has its own spelling of a character set, and a difference would replace the database"
  alicloud_kvstore_instance:
    - ignore_always: [node_type]
      when: {node_type: [MASTER_SLAVE, STAND_ALONE]}
      why: "it is read back as `double` or `single`, which would replace the instance"
  alicloud_redis_tair_instance:
    - ignore_always: [node_type]
      when: {node_type: [double, single]}
      why: "it is read back as `MASTER_SLAVE` or `STAND_ALONE`"
  alicloud_dts_migration_job:
    - &endpoints
      ignore: [destination_endpoint_ip, destination_endpoint_port, source_endpoint_ip, source_endpoint_port]
      why: "the service may take them from the instance, and a difference would replace the job"
  alicloud_dts_synchronization_job:
    - *endpoints
  alicloud_dts_instance:
    - ignore_always: [destination_endpoint_engine_name, source_endpoint_engine_name]
      why: "they may be read back as the job spells them, in another case, which would replace the instance"
  alicloud_amqp_instance:
    - write: {serverless_charge_type: onDemand}
      when: {payment_type: [PayAsYouGo]}
      why: "a pay-as-you-go instance is serverless and needs a mode, and this one reserves nothing"
  alicloud_ess_scheduled_task:
    - unsent: [task_enabled]
      when: {task_enabled: [false]}
      why: "the provider creates every task enabled, and only a second apply disables it"
