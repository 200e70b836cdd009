# Arguments that create does not send. Source: the provider's create and update functions, release 1.23.5.
version: 1
behaviour:
  baiducloud_appblb_listener:
    - {unsent: [ie6_compatible], why: &unsent "the provider does not send it when it creates the resource"}
  baiducloud_cds:
    - {unsent: [reservation_length], why: *unsent}
  baiducloud_dns_record:
    - {unsent: [record_action], why: *unsent}
  baiducloud_dns_zone:
    - {unsent: [tags], why: *unsent}
  baiducloud_instance:
    - {waive: {not_at_create: [sync_eip_auto_renew_rule]}, why: &later "it only steers later changes"}
  baiducloud_rds_readonly_instance:
    - {unsent: [category], why: *unsent}
  baiducloud_scs:
    - {unsent: [auto_renew], why: *unsent}
    - {waive: {not_at_create: [replication_resize_type]}, why: *later}
  baiducloud_cfc_trigger:
    - {unsent: [domain], why: *unsent}
