# What the Resource Formation Service accepts, from its manual: support.huaweicloud.com/tr-aos/rf_05_0028.html
# and productdesc-aos/rf_02_0005.html and rf_02_0006.html.
version: 1
tables:
  rfs:
    # The latest release of the provider that it listed in November 2025. Run catalog/generate_rfs.py after a change.
    release: 1.72.1
    max_count: 1024
    # The international site's; the mainland site allows 50.
    max_modules: 25
    max_module_depth: 3
    banned:
      [huaweicloud_cce_chart, huaweicloud_compute_keypair, huaweicloud_cse_microservice, huaweicloud_identity_access_key,
       huaweicloud_images_image_v2, huaweicloud_iotda_batchtask, huaweicloud_iotda_batchtask_file,
       huaweicloud_kps_keypair, huaweicloud_obs_bucket_object, huaweicloud_vod_watermark_template]
    # How the names of the types begin.
    banned_on_the_mainland:
      [huaweicloud_asm_, huaweicloud_bcs_, huaweicloud_cdm_, huaweicloud_cloudtable_, huaweicloud_codearts_deploy_,
       huaweicloud_cph_, huaweicloud_dis_, huaweicloud_ges_, huaweicloud_iec_, huaweicloud_meeting_, huaweicloud_sdrs_,
       huaweicloud_ucs_, huaweicloud_vod_]
    # Of the arguments that the release lacks, those without which a resource admits more.
    restrictions:
      - huaweicloud_lb_listener.client_ca_tls_container_ref
      - huaweicloud_lb_listener.tls_ciphers_policy
      - huaweicloud_sfs_turbo.auto_create_security_group_rules

  # What a resource gets from a release that lacks the argument, by the provider's later manual and source.
  rfs_implied:
    huaweicloud_cce_node_pool.ignore_initial_node_count: false
    huaweicloud_dns_zone.proxy_pattern: AUTHORITY
    huaweicloud_lb_listener.tls_ciphers_policy: tls-1-0
    huaweicloud_lb_listener.transparent_client_ip_enable: false
    huaweicloud_sfs_turbo.auto_create_security_group_rules: true
