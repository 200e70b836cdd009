# Arguments that the provider ignores, depending on others. Source: its DiffSuppressFunc functions, release 1.23.5.
version: 1
behaviour:
  baiducloud_appblb:
    - {waive: {suppressed: [reservation]}, why: &term "terms and renewals belong to subscriptions, in the API too"}
  baiducloud_appblb_listener:
    - waive: {suppressed: [cert_ids, client_cert_ids, dual_auth, encryption_protocols, encryption_type, keep_session,
        keep_session_cookie_name, keep_session_timeout, keep_session_type, redirect_port, server_timeout,
        tcp_session_timeout, x_forwarded_for]}
      why: &mode "it is ignored only in modes in which the API has no use for it"
  baiducloud_blb:
    - {waive: {suppressed: [reservation]}, why: *term}
  baiducloud_cds:
    - waive: {suppressed: [auto_renew_length, auto_renew_time_unit, reservation_length, reservation_time_unit]}
      why: *term
    - {waive: {suppressed: [manual_snapshot]}, why: *mode}
  baiducloud_eip:
    - {waive: {suppressed: [auto_renew_time, auto_renew_time_unit, reservation_length, reservation_time_unit]}, why: *term}
  baiducloud_instance:
    - waive: {suppressed: [auto_renew_time_length, auto_renew_time_unit, cds_auto_renew, reservation,
        sync_eip_auto_renew_rule]}
      why: *term
    - {waive: {suppressed: [cpu_count, instance_type, memory_capacity_in_gb]}, why: *mode}
  baiducloud_rds_instance:
    - {waive: {suppressed: [reservation]}, why: *term}
  baiducloud_rds_readonly_instance:
    - {waive: {suppressed: [reservation]}, why: *term}
  baiducloud_scs:
    - {waive: {suppressed: [reservation_length, reservation_time_unit]}, why: *term}
  baiducloud_vpn_gateway:
    - {waive: {suppressed: [reservation]}, why: *term}
  baiducloud_cdn_domain:
    - {waive: {suppressed: [default_host]}, why: "it is deprecated, and each origin has its own host"}
  baiducloud_cfc_function:
    - {waive: {suppressed: [log_bos_dir]}, why: *mode}
  baiducloud_cfc_trigger:
    - waive: {suppressed: [auth_type, bos_event_type, bucket, cdn_event_type, domain, enabled, input, method, name, remark,
        resource, resource_path, schedule_expression, status]}
      why: *mode
  baiducloud_mongodb_instance:
    - {waive: {suppressed: [enable_increment_backup, preferred_backup_period, preferred_backup_time]}, why: *mode}
    - {waive: {suppressed: [reservation_length]}, why: *term}
