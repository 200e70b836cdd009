# How the baiducloud provider is read. From its schemas, and the code that creates each type.
version: 1
tables:
  # The arguments by which other resources refer to one.
  references:
    baiducloud_bos_bucket: [bucket]
    baiducloud_dns_zone: [name]
    baiducloud_iam_group: [name]
    baiducloud_iam_policy: [name]
    baiducloud_iam_user: [name]

  look_ups:
    baiducloud_images: {finds: image, lists: [images.id], by: [os_name, name_regex, os_version]}
    baiducloud_specs: {finds: size, lists: [specs.spec], by: [cpu_count, memory_capacity_in_gb]}
    baiducloud_zones: {finds: zones, lists: [zones.zone_name]}

  cases:
    baiducloud_security_group_rule.direction: [ingress, egress]
    baiducloud_security_group_rule.ether_type: [IPv4, IPv6]

  # A type that is dropped, with the types that would be more open without it.
  guards:
    baiducloud_cdn_domain_config_acl: [baiducloud_cdn_domain]

  # Arguments of any type that steer the provider, and say nothing of what is deployed.
  steering_arguments:
    delete_cds_snapshot_flag: it only matters when the provider deletes the server
    output_file: it only makes the provider write a local file
    relation_tag: it only copies the tags to the server's disks
    stop_with_no_charge: it only matters when the provider stops the server
