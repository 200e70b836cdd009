# Written by catalog/derive_imports.py. To correct an id, write it in written.yaml, and run that again.
version: 1
imports:
  baiducloud_appblb: {id: '{id}'}
  baiducloud_bcc_key_pair: {id: '{id}'}
  baiducloud_cfs: {id: '{id}'}
  baiducloud_cfs_mount_target: {id: '{id}'}
arguments:
  baiducloud_appblb:
    unread: [allocate_ipv6, auto_renew_length, auto_renew_time_unit, eip, reservation]
    fixed: [allocate_ipv6, payment_timing, performance_level, resource_group_id, subnet_id, tags, vpc_id]
    replace_unset: [allocate_ipv6, payment_timing, performance_level, resource_group_id, tags]
  baiducloud_bcc_key_pair:
    unread: [private_key_file]
    fixed: [public_key]
  baiducloud_bos_bucket:
    unread: [enable_multi_az, force_destroy, resource_group]
    fixed: [bucket, enable_multi_az, resource_group, tags]
    replace_unset: [enable_multi_az, tags]
  baiducloud_ccev2_cluster:
    unread: [cluster_spec, create_options, master_specs, metadata, node_group_specs]
    fixed: [cluster_spec, create_options, master_specs, metadata, node_group_specs, tags]
    replace_unset: [tags]
  baiducloud_ccev2_instance_group:
    fixed: [spec]
  baiducloud_cds:
    unread: [auto_renew_length, auto_renew_time_unit, auto_snapshot, description, instance_id, manual_snapshot, reservation_length,
      reservation_time_unit]
    fixed: [snapshot_id, tags]
    replace_unset: [tags]
  baiducloud_cds_attachment:
    fixed: [cds_id, instance_id]
  baiducloud_cfs:
    unread: [zone]
    fixed: [protocol, type, zone]
    replace_unset: [protocol, type]
  baiducloud_cfs_mount_target:
    unread: [fs_id, vpc_id]
    fixed: [fs_id, subnet_id, vpc_id]
  baiducloud_dns_zone:
    fixed: [name, tags]
    replace_unset: [tags]
  baiducloud_eip:
    unread: [auto_renew_time, auto_renew_time_unit, reservation_length, reservation_time_unit, route_type]
    fixed: [billing_method, name, payment_timing, tags]
    replace_unset: [tags]
  baiducloud_eip_association:
    fixed: [eip, instance_id, instance_type]
  baiducloud_instance:
    unread: [action, admin_pass, cds_auto_renew, cds_disks, delete_cds_snapshot_flag, is_open_hostname_domain, is_open_ipv6,
      related_release_flag, relation_tag, reservation, resource_group_id, stop_with_no_charge, sync_eip_auto_renew_rule, user_data]
    fixed: [availability_zone, cds_disks, dedicate_host_id, delete_cds_snapshot_flag, ephemeral_disks, fpga_card, gpu_card,
      instance_type, keypair_id, related_release_flag, relation_tag, root_disk_size_in_gb, root_disk_storage_type, tags]
    replace_unset: [dedicate_host_id, delete_cds_snapshot_flag, ephemeral_disks, fpga_card, gpu_card, instance_type, related_release_flag,
      root_disk_size_in_gb, root_disk_storage_type, tags, cds_disks.cds_size_in_gb, cds_disks.snapshot_id, cds_disks.storage_type,
      ephemeral_disks.size_in_gb, ephemeral_disks.storage_type]
  baiducloud_localdns_privatezone:
    unread: [zone_name]
    fixed: [zone_name]
  baiducloud_localdns_record:
    unread: [zone_id]
  baiducloud_localdns_vpc:
    unread: [vpc_ids, zone_id]
    fixed: [region, vpc_ids, zone_id]
  baiducloud_nat_gateway:
    unread: [cu_num, dnat_eips]
    fixed: [spec, vpc_id]
    replace_unset: [spec]
  baiducloud_nat_snat_rule:
    unread: [nat_id]
  baiducloud_peer_conn:
    fixed: [local_vpc_id, peer_account_id, peer_region, peer_vpc_id]
  baiducloud_rds_account:
    unread: [instance_id, password]
    fixed: [account_name, account_type, desc, instance_id, password]
  baiducloud_rds_instance:
    unread: [auto_renew_time_length, auto_renew_time_unit, billing, disk_io_type, lower_case_table_names, parameter_template_id,
      purchase_count, replication_type, reservation]
    fixed: [auto_renew_time_length, auto_renew_time_unit, category, disk_io_type, engine, engine_version, resource_group_id,
      subnets, tags, vpc_id]
    replace_unset: [auto_renew_time_length, resource_group_id, tags]
  baiducloud_rds_readonly_instance:
    unread: [auto_renew_time_length, auto_renew_time_unit, billing, reservation]
    fixed: [auto_renew_time_length, auto_renew_time_unit, category, source_instance_id, subnets, tags, vpc_id]
    replace_unset: [auto_renew_time_unit, tags]
  baiducloud_rds_security_ip:
    unread: [instance_id]
    fixed: [instance_id]
  baiducloud_route_rule:
    fixed: [description, destination_address, next_hop_id, next_hop_type, route_table_id, source_address]
    replace_unset: [description, next_hop_type]
  baiducloud_scs:
    unread: [auto_renew_time_length, auto_renew_time_unit, backup_days, backup_time, billing, client_auth, disk_flavor, disk_type,
      enable_read_only, expire_day, node_type, proxy_num, purchase_count, replication_num, replication_resize_type, reservation_length,
      reservation_time_unit, store_type]
    fixed: [cluster_type, port, proxy_num, replication_num, resource_group_id]
    replace_unset: [cluster_type, port, proxy_num, replication_num, resource_group_id]
  baiducloud_security_group:
    fixed: [description, name, tags, vpc_id]
    replace_unset: [description, tags]
  baiducloud_security_group_rule:
    fixed: [dest_group_id, dest_ip, direction, ether_type, port_range, protocol, remark, security_group_id, source_group_id,
      source_ip]
  baiducloud_subnet:
    fixed: [cidr, subnet_type, tags, vpc_id, vpc_secondary_cidr, zone_name]
    replace_unset: [tags]
  baiducloud_vpc:
    unread: [enable_ipv6]
    fixed: [cidr, tags]
    replace_unset: [tags]
