# How the alicloud provider is read. From its schemas, and the code that creates each type.
version: 1
tables:
  # Types that are registered twice, or whose successor takes the same arguments.
  older_types:
    alicloud_db_account: alicloud_rds_account
    alicloud_disk: alicloud_ecs_disk
    alicloud_disk_attachment: alicloud_ecs_disk_attachment
    alicloud_dns: alicloud_alidns_domain
    alicloud_dns_domain: alicloud_alidns_domain
    alicloud_dns_group: alicloud_alidns_domain_group
    alicloud_dns_record: alicloud_alidns_record
    alicloud_eip: alicloud_eip_address
    alicloud_key_pair: alicloud_ecs_key_pair
    alicloud_key_pair_attachment: alicloud_ecs_key_pair_attachment
    alicloud_launch_template: alicloud_ecs_launch_template
    alicloud_network_interface: alicloud_ecs_network_interface
    alicloud_network_interface_attachment: alicloud_ecs_network_interface_attachment
    alicloud_slb: alicloud_slb_load_balancer
    alicloud_snapshot: alicloud_ecs_snapshot
    alicloud_snapshot_policy: alicloud_ecs_auto_snapshot_policy
    alicloud_subnet: alicloud_vswitch

  # Beside `name`, which has become `vpc_name` and its like.
  older_arguments:
    alicloud_alidns_record.host_record: rr
    alicloud_alidns_record.name: domain_name
    alicloud_alidns_record.routing: line
    alicloud_cen_transit_router_vpc_attachment.transit_router_attachment_name: transit_router_vpc_attachment_name
    alicloud_cs_kubernetes_node_pool.node_count: desired_size
    alicloud_cs_managed_kubernetes.worker_vswitch_ids: vswitch_ids
    alicloud_db_database.name: data_base_name
    alicloud_db_instance.security_group_id: security_group_ids
    alicloud_ecs_disk.availability_zone: zone_id
    alicloud_ecs_key_pair.key_name: key_pair_name
    alicloud_ecs_key_pair_attachment.key_name: key_pair_name
    alicloud_ecs_network_interface.private_ip: primary_ip_address
    alicloud_ecs_network_interface.private_ips: private_ip_addresses
    alicloud_ecs_network_interface.security_groups: security_group_ids
    alicloud_kvstore_instance.availability_zone: zone_id
    alicloud_kvstore_instance.instance_charge_type: payment_type
    alicloud_kvstore_instance.instance_name: db_instance_name
    alicloud_log_store.name: logstore_name
    alicloud_log_store.project: project_name
    alicloud_ram_policy.document: policy_document
    alicloud_ram_role.document: assume_role_policy_document
    alicloud_rds_account.description: account_description
    alicloud_rds_account.instance_id: db_instance_id
    alicloud_rds_account.password: account_password
    alicloud_rds_account.type: account_type
    alicloud_slb_load_balancer.specification: load_balancer_spec
    alicloud_vswitch.availability_zone: zone_id

  # The arguments by which other resources refer to one.
  references:
    alicloud_alidns_domain: [domain_name]
    alicloud_alikafka_topic: [topic]
    alicloud_cms_alarm_contact: [alarm_contact_name]
    alicloud_cms_alarm_contact_group: [alarm_contact_group_name]
    alicloud_db_database: [data_base_name]
    alicloud_ecs_key_pair: [key_pair_name]
    alicloud_fc_function: [name]
    alicloud_fc_service: [name]
    alicloud_fcv3_function: [function_name]
    alicloud_log_project: [project_name]
    alicloud_nas_access_group: [access_group_name]
    alicloud_oss_bucket: [bucket]
    alicloud_polardb_account: [account_name]
    alicloud_polardb_database: [db_name]
    alicloud_ram_group: [group_name]
    alicloud_ram_policy: [policy_name]
    alicloud_ram_role: [role_name]
    alicloud_ram_user: [name]
    alicloud_rds_account: [account_name]

  # Attributes that have the same value for every resource of a type.
  constant_attributes:
    alicloud_ram_policy.type: Custom

  look_ups:
    alicloud_account: {finds: account, one: [id]}
    alicloud_db_instance_classes: {finds: class, lists: [ids, instance_classes.instance_class], by: [db_instance_class]}
    alicloud_polardb_node_classes:
      finds: class
      lists: [classes.supported_engines.available_resources.db_node_class]
      by: [db_node_class]
    alicloud_images: {finds: image, lists: [ids, images.id, images.image_id], by: [name_regex, image_name, image_family]}
    alicloud_instance_types:
      finds: size
      lists: [ids, instance_types.id]
      by: [cpu_core_count, memory_size, instance_type_family]
    alicloud_regions: {finds: region, lists: [ids, regions.id, regions.region_id], needs: [current]}
    alicloud_pvtz_zones: {needs: [never]}
    "*_zones": {finds: zones, lists: [ids, zones.id, zones.zone_id]}
    "*_service": {one: [id, status]}

  cases:
    alicloud_security_group_rule.type: [ingress, egress]

  # The types that only set arguments of another, each with the argument that names it.
  settings:
    alicloud_db_backup_policy: instance_id
    alicloud_oss_bucket_acl: bucket
    alicloud_oss_bucket_policy: bucket
    alicloud_oss_bucket_public_access_block: bucket

  # A type that is dropped, with the ROS types that would be more open without it.
  guards:
    alicloud_alb_listener_acl_attachment: [ALIYUN::ALB::Listener]
    alicloud_network_acl_entries: [ALIYUN::VPC::NetworkAcl]
    alicloud_nlb_load_balancer_security_group_attachment: [ALIYUN::NLB::LoadBalancer]
    alicloud_oss_bucket_policy: [ALIYUN::OSS::Bucket]
    alicloud_oss_bucket_public_access_block: [ALIYUN::OSS::Bucket]
    alicloud_oss_bucket_referer: [ALIYUN::OSS::Bucket]

  # Arguments of any type that steer the provider, and say nothing of what is deployed.
  steering_arguments:
    delete_protection_validation: it only makes the provider check before it deletes
    dry_run: the result always creates the resource
    force: it only makes the provider delete what is still in use
    force_delete: it only makes the provider delete what is still in use
    force_restart: it only matters when a setting changes
    force_upgrade: it only matters when a setting changes
    include_data_disks: it only matters when the billing changes
    is_outdated: it only widens the provider's own check of the instance type
    modify_type: it only matters when the size changes
    operator_type: it only matters when the size changes
    order_type: it only matters when the size changes
    output_file: it only makes the provider write a local file
    stopped_mode: it only matters when the provider stops the server

  inverses:
    alicloud_alb_listener: {closes: {acl_config: []}}
    alicloud_alb_load_balancer:
      arguments: {access_log_config.log_project: AccessLogConfig.LogProject, access_log_config.log_store: AccessLogConfig.LogStore}
    alicloud_alb_server_group: {}
    alicloud_alidns_record: {attributes: {id: Ref}}
    alicloud_cen_transit_router: {}
    alicloud_cen_transit_router_vpc_attachment: {neutral: {payment_type: PayAsYouGo, resource_type: VPC}}
    alicloud_common_bandwidth_package_attachment: {}
    alicloud_cs_kubernetes:
      arguments: {pod_cidr: ContainerCidr, name_prefix: Name}
    alicloud_cs_kubernetes_node_pool: {arguments: {install_cloud_monitor: KubernetesConfig.CmsEnabled}}
    alicloud_cs_managed_kubernetes:
      to: [ALIYUN::CS::ManagedKubernetesCluster]
      arguments: {pod_cidr: ContainerCidr, is_enterprise_security_group: IsEnterpriseSecurityGroup, name_prefix: Name}
      defaults: {cluster_spec: ack.standard}
      # The provider leaves nodes to node pools.
      set: {NumOfNodes: 0}
    alicloud_db_connection: {attributes: {id: Ref}}
    alicloud_db_instance:
      to: [ALIYUN::RDS::DBInstance]
      arguments:
        period: Period
        port: Port
        # These come from `alicloud_db_backup_policy`.
        preferred_backup_period: PreferredBackupPeriod
        preferred_backup_time: PreferredBackupTime
        backup_retention_period: BackupRetentionPeriod
        enable_backup_log: EnableBackupLog
        log_backup_retention_period: LogBackupRetentionPeriod
      defaults: {security_ips: [127.0.0.1], instance_charge_type: Postpaid}
      neutral: {monitoring_period: 300}
    alicloud_db_readonly_instance: {arguments: {period: Period}}
    alicloud_ecs_command: {to: [ALIYUN::ECS::Command]}
    alicloud_ecs_disk: {to: [ALIYUN::ECS::Disk], neutral: {payment_type: PayAsYouGo, delete_with_instance: false}}
    alicloud_ecs_disk_attachment: {attributes: {id: Ref}}
    alicloud_ecs_invocation:
      to: [ALIYUN::ECS::Invocation]
      arguments: {frequency: Frequency, repeat_mode: RepeatMode}
      neutral: {timed: false}
      # The provider waits for the command, and fails with it.
      set: {Sync: true}
    alicloud_ecs_key_pair: {attributes: {id: Ref}}
    alicloud_ecs_network_interface: {neutral: {instance_type: Secondary}}
    alicloud_ecs_ram_role_attachment: {arguments: {instance_id: InstanceIds}}
    alicloud_eip_address:
      to: [ALIYUN::VPC::EIP]
      arguments: {period: Period, pricing_cycle: PricingCycle, instance_charge_type: InstanceChargeType}
    alicloud_eip_association: {to: [ALIYUN::VPC::EIPAssociation], attributes: {id: Ref}}
    alicloud_elasticsearch_instance:
      arguments:
        period: Period
        instance_charge_type: InstanceChargeType
        data_node_amount: DataNode.Amount
        data_node_spec: DataNode.Spec
        data_node_disk_size: DataNode.DiskSize
        data_node_disk_type: DataNode.DiskType
        data_node_disk_encrypted: DataNode.DiskEncryption
        data_node_disk_performance_level: DataNode.PerformanceLevel
        master_node_spec: MasterNode.Spec
        master_node_disk_type: MasterNode.DiskType
        kibana_node_spec: KibanaNode.Spec
        kibana_configuration.spec: KibanaNode.Spec
    alicloud_ess_scaling_configuration: {arguments: {instance_type: InstanceType}}
    alicloud_ess_scaling_group: {arguments: {vswitch_id: VSwitchId}}
    alicloud_forward_entry: {to: [ALIYUN::VPC::ForwardEntry], attributes: {id: Ref}}
    alicloud_instance:
      to: [ALIYUN::ECS::Instance]
      arguments: {security_groups: SecurityGroupIds, period: Period, period_unit: PeriodUnit, auto_renew_period: AutoRenewPeriod}
      neutral: {status: Running, system_disk_encrypted: false, source_dest_check: false}
      attributes: {primary_ip_address: PrivateIp}
    alicloud_kvstore_instance:
      to: [ALIYUN::REDIS::Instance]
      arguments: {period: Period}
      attributes: {port: Port}
    alicloud_log_project: {attributes: {id: Ref}}
    alicloud_log_store: {to: [ALIYUN::SLS::Logstore]}
    alicloud_log_store_index:
      arguments:
        full_text.case_sensitive: FullTextIndex.CaseSensitive
        full_text.include_chinese: FullTextIndex.IncludeChinese
        full_text.token: FullTextIndex.Delimiter
    alicloud_mongodb_instance: {to: [ALIYUN::MONGODB::Instance], arguments: {period: Period}}
    alicloud_nas_access_group: {attributes: {id: Ref}}
    alicloud_nas_file_system: {arguments: {vpc_id: VpcId, vswitch_id: VSwitchId}}
    alicloud_nat_gateway:
      to: [ALIYUN::VPC::NatGateway]
      arguments: {instance_charge_type: InstanceChargeType}
      neutral: {specification: Small}
    alicloud_nlb_load_balancer: {closes: {security_group_ids: []}}
    alicloud_oss_bucket:
      arguments: {acl: AccessControl, block_public_access: BlockPublicAccess}
      attributes: {id: Ref, extranet_endpoint: DomainName, intranet_endpoint: InternalDomainName}
    alicloud_polardb_account: {defaults: {account_type: Normal}}
    alicloud_polardb_account_privilege: {}
    alicloud_polardb_cluster: {to: [ALIYUN::POLARDB::DBCluster], arguments: {period: Period}, defaults: {pay_type: PostPaid}}
    alicloud_polardb_database: {to: [ALIYUN::POLARDB::Database], arguments: {account_name: AccountName}, defaults: {character_set_name: utf8}}
    alicloud_ram_group: {attributes: {id: Ref}}
    alicloud_ram_policy: {attributes: {id: Ref}}
    alicloud_ram_role: {attributes: {id: Ref}}
    alicloud_ram_role_attachment:
      to: [ALIYUN::ECS::RamRoleAttachment]
      arguments: {role_name: RamRoleName, instance_ids: InstanceIds}
    alicloud_ram_user: {}
    alicloud_rocketmq_instance:
      arguments:
        network_info.vpc_info.vpc_id: VpcInfo.VpcId
        network_info.vpc_info.vswitch_id: VpcInfo.VSwitchId
        network_info.vpc_info.vswitches.vswitch_id: VpcInfo.VSwitchId
        network_info.vpc_info.security_group_ids: VpcInfo.SecurityGroupId
        network_info.internet_info.internet_spec: InternetInfo.InternetSpec
        network_info.internet_info.flow_out_type: InternetInfo.FlowOutType
        network_info.internet_info.flow_out_bandwidth: InternetInfo.FlowOutBandwidth
        ip_whitelists: InternetInfo.IpWhitelist
      neutral: {commodity_code: ons_rmqpost_public_cn}
    alicloud_route_entry: {to: [ALIYUN::ECS::Route], attributes: {id: Ref}}
    alicloud_route_table_attachment: {to: [ALIYUN::VPC::RouteTableAssociation], attributes: {id: Ref}}
    alicloud_security_group: {closes: {inner_access_policy: Accept, inner_access: true}}
    alicloud_security_group_rule:
      to: [ALIYUN::ECS::SecurityGroupIngress, ALIYUN::ECS::SecurityGroupEgress]
      arguments: {nic_type: NicType}
      defaults: {port_range: -1/-1, nic_type: intranet}
      closes: {source_group_owner_account: ""}
    alicloud_slb_attachment:
      to: [ALIYUN::SLB::BackendServerAttachment]
      arguments: {instance_ids: BackendServerList}
      neutral: {weight: 100, server_type: ecs}
    alicloud_slb_backend_server: {}
    alicloud_slb_listener:
      arguments:
        acl_ids: AclIds
        acl_id: AclId
        ssl_certificate_id: ServerCertificateId
        sticky_session: Persistence.StickySession
        sticky_session_type: Persistence.StickySessionType
        cookie: Persistence.Cookie
        cookie_timeout: Persistence.CookieTimeout
        persistence_timeout: Persistence.PersistenceTimeout
      defaults: {health_check: "on", bandwidth: -1}
      attributes: {id: Ref}
    alicloud_slb_load_balancer: {}
    alicloud_snat_entry: {to: [ALIYUN::ECS::SNatEntry], attributes: {id: Ref}}
    alicloud_vpc: {to: [ALIYUN::ECS::VPC], arguments: {secondary_cidr_blocks: SecondaryCidrBlocks}}
    alicloud_vswitch: {to: [ALIYUN::ECS::VSwitch]}
    random_id: {to: [ALIYUN::RandomString], attributes: {hex: Ref, id: Ref}}
    random_integer: {to: [ALIYUN::RandomString], attributes: {result: Ref, id: Ref}}
    random_password: {to: [ALIYUN::RandomString], attributes: {result: Ref}}
    random_string: {to: [ALIYUN::RandomString], attributes: {result: Ref, id: Ref}}
    time_sleep: {to: [ALIYUN::ROS::Sleep]}
    data.alicloud_alb_zones: {to: [DATASOURCE::ALB::Zones], attributes: &zones {ids: ZoneIds}}
    data.alicloud_db_zones:
      to: [DATASOURCE::RDS::Zones]
      arguments: {engine: Engine, engine_version: EngineVersion, category: Category}
      attributes: *zones
    data.alicloud_enhanced_nat_available_zones: {to: [DATASOURCE::VPC::NatGatewayZones], attributes: *zones}
    data.alicloud_instance_types:
      to: [DATASOURCE::ECS::RecommendInstanceTypes]
      arguments:
        cpu_core_count: Cores
        memory_size: Memory
        availability_zone: ZoneId
        instance_type_family: InstanceTypeFamilies
        instance_charge_type: InstanceChargeType
        spot_strategy: SpotStrategy
        system_disk_category: SystemDiskCategory
      neutral: {network_type: Vpc}
      attributes: {ids: InstanceTypeIds}
    data.alicloud_nas_zones: {to: [DATASOURCE::NAS::Zones], arguments: {file_system_type: FileSystemType}, attributes: *zones}
    data.alicloud_slb_zones:
      to: [DATASOURCE::SLB::Zones]
      arguments: {available_slb_address_type: AddressType, available_slb_address_ip_version: AddressIPVersion}
      attributes: *zones
    data.alicloud_zones:
      to: [DATASOURCE::ECS::Zones]
      arguments:
        available_instance_type: InstanceType
        available_disk_category: SystemDiskCategory
        instance_charge_type: InstanceChargeType
      # Every zone has vSwitches.
      neutral: {available_resource_creation: VSwitch, network_type: Vpc}
      attributes: *zones
