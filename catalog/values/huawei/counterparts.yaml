version: 1
tables:
  # Words of type names, with the kind of resource that each stands for. The last word of a name decides.
  services:
    IAM: identity
    FGS: functions
    CCE: workloads
    CCI: workloads
    Addon: cluster add-ons
    ServiceStage: application hosting
    MRS: Hadoop clusters
    DWS: data warehouses
    DLI: data processing
    DIS: data streams
    DDS: MongoDB
    DCS: caches
    SMN: notifications
    APIG: API gateways
    CDN: content delivery
    VPCEndpoint: private endpoints
  # For each kind of resource in another cloud's `services`, the provider's nearest type.
  counterparts:
    identity: huaweicloud_identity_agency
    functions: huaweicloud_fgs_function
    cluster add-ons: huaweicloud_cce_addon
    containers without servers: huaweicloud_cci_namespace
    application hosting: huaweicloud_cae_application
    image registries: huaweicloud_swr_repository
    service registries: huaweicloud_cse_microservice_engine
    scaling: huaweicloud_as_group
    scaling hooks: huaweicloud_as_lifecycle_hook
    runbooks: huaweicloud_coc_document
    Hadoop clusters: huaweicloud_mapreduce_cluster
    data warehouses: huaweicloud_dws_cluster
    data processing: huaweicloud_dli_queue
    data integration: huaweicloud_dataarts_studio_instance
    data streams: huaweicloud_dis_stream
    database replication: huaweicloud_drs_job
    sharded databases: huaweicloud_ddm_instance
    wide-column stores: huaweicloud_cloudtable_cluster
    MongoDB: huaweicloud_dds_instance
    caches: huaweicloud_dcs_instance
    Kafka: huaweicloud_dms_kafka_instance
    RocketMQ: huaweicloud_dms_rocketmq_instance
    RabbitMQ: huaweicloud_dms_rabbitmq_instance
    Elasticsearch: huaweicloud_css_cluster
    notifications: huaweicloud_smn_topic
    logs: huaweicloud_lts_stream
    alarms: huaweicloud_ces_alarmrule
    keys: huaweicloud_kms_key
    secrets: huaweicloud_csms_secret
    machine learning: huaweicloud_modelarts_workspace
    API gateways: huaweicloud_apig_api
    content delivery: huaweicloud_cdn_domain
    web firewalls: huaweicloud_waf_domain
    cloud firewalls: huaweicloud_cfw_firewall
    global acceleration: huaweicloud_ga_accelerator
    transit routing: huaweicloud_er_instance
    private endpoints: huaweicloud_vpcep_endpoint
    VPN gateways: huaweicloud_vpn_gateway
    VPN connections: huaweicloud_vpn_connection
    address groups: huaweicloud_vpc_address_group
    shared bandwidth: huaweicloud_vpc_bandwidth
    accounts of an organization: huaweicloud_organizations_account
    resource groups: huaweicloud_enterprise_project
    single sign-on: huaweicloud_identitycenter_user
    audit trails: huaweicloud_cts_tracker
    compliance rules: huaweicloud_rms_policy_assignment
    backups: huaweicloud_cbr_vault
