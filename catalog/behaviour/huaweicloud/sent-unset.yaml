# Arguments that create sends as zero, false or blank text. Source: the provider's create functions, release 1.97.1.
version: 1
behaviour:
  huaweicloud_apig_group:
    - {waive: {sent_unset: [description]}, why: a blank description is none}
  huaweicloud_cce_node_pool:
    - waive: {sent_unset: [ecs_group_id, max_node_count, min_node_count, priority, scale_down_cooldown_time, scall_enable]}
      why: the zeros say that the pool does not scale by itself and is in no server group
  huaweicloud_cce_release:
    - {waive: {sent_unset: [description]}, why: a blank description is none}
  huaweicloud_codearts_inspector_website_scan:
    - waive: {sent_unset: [cve_check, malicious_code, malicious_link, picture_check, port_scan, text_check, weak_pwd_scan]}
      why: a check that is not asked for is off
  huaweicloud_identity_group:
    - {waive: {sent_unset: [description]}, why: a blank description is none}
  huaweicloud_nat_dnat_rule:
    - {waive: {sent_unset: [external_service_port, internal_service_port]}, why: the schema requires either a port or a range}
  huaweicloud_rds_instance:
    - {waive: {sent_unset: [rotate_day, secret_id, secret_name, secret_version]}, why: they are sent only to turn on `tde_enabled`}
  huaweicloud_vpcep_service:
    - {write: {approval: true}, why: "that is the API's default, and the provider would admit every endpoint without approval"}
  huaweicloud_fgs_dependency_version:
    - {waive: {sent_unset: [description]}, why: an empty description is the API's default}
  huaweicloud_ims_ecs_system_image:
    - {waive: {sent_unset: [description]}, why: an empty description is the API's default}
  huaweicloud_cbr_vault:
    - {waive: {sent_unset: [auto_bind, is_multi_az, locked]}, why: false is the API's default too}
  huaweicloud_dms_kafka_topic:
    - {waive: {sent_unset: [sync_flushing, sync_replication]}, why: false is the API's default too}
  huaweicloud_dms_kafka_user:
    - {waive: {sent_unset: [description]}, why: a blank description is none}
