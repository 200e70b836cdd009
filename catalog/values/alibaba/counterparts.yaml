version: 1
tables:
  # Words of type names, with the kind of resource that each stands for. The last word of a name decides.
  services:
    RAM: identity
    FC: functions
    FC3: functions
    Serverless: functions
    ClusterApplication: workloads
    ClusterHelmApplication: workloads
    ClusterAddons: cluster add-ons
    ECI: containers without servers
    SAE: application hosting
    EDAS: application hosting
    CR: image registries
    MSE: service registries
    ESS: scaling
    LifecycleHook: scaling hooks
    OOS: runbooks
    EMR: Hadoop clusters
    GPDB: data warehouses
    ADB: data warehouses
    ADBLake: data warehouses
    Hologram: data warehouses
    ClickHouse: data warehouses
    SELECTDB: data warehouses
    MaxCompute: data processing
    Flink: data processing
    DataWorks: data integration
    DATAHUB: data streams
    DTS: database replication
    PolarDBX: sharded databases
    DRDS: sharded databases
    OTS: wide-column stores
    HBase: wide-column stores
    Lindorm: wide-column stores
    MONGODB: MongoDB
    REDIS: caches
    Memcache: caches
    KAFKA: Kafka
    ROCKETMQ: RocketMQ
    ROCKETMQ5: RocketMQ
    AMQP: RabbitMQ
    ElasticSearch: Elasticsearch
    MNS: notifications
    SLS: logs
    CMS: alarms
    KMS: keys
    Secret: secrets
    PAI: machine learning
    PaiDswApi: machine learning
    ApiGateway: API gateways
    APIG: API gateways
    CDN: content delivery
    DCDN: content delivery
    WAF: web firewalls
    WAF3: web firewalls
    CLOUDFW: cloud firewalls
    GA: global acceleration
    CEN: transit routing
    PrivateLink: private endpoints
    VpnGateway: VPN gateways
    VpnConnection: VPN connections
    CustomerGateway: VPN connections
    PrefixList: address groups
    CommonBandwidthPackage: shared bandwidth
    CommonBandwidthPackageIp: shared bandwidth
    ResourceManager: accounts of an organization
    ResourceGroup: resource groups
    CloudSSO: single sign-on
    ACTIONTRAIL: audit trails
    Config: compliance rules
    HBR: backups
  # For each kind of resource in another cloud's `services`, the provider's nearest type.
  counterparts:
    identity: alicloud_ram_role
    functions: alicloud_fcv3_function
    cluster add-ons: alicloud_cs_kubernetes_addon
    containers without servers: alicloud_eci_container_group
    application hosting: alicloud_sae_application
    image registries: alicloud_cr_ee_repo
    service registries: alicloud_mse_cluster
    scaling: alicloud_ess_scaling_group
    scaling hooks: alicloud_ess_lifecycle_hook
    runbooks: alicloud_oos_template
    Hadoop clusters: alicloud_emrv2_cluster
    data warehouses: alicloud_gpdb_instance
    data processing: alicloud_maxcompute_project
    data integration: alicloud_data_works_project
    data streams: alicloud_datahub_topic
    database replication: alicloud_dts_instance
    sharded databases: alicloud_drds_polardbx_instance
    wide-column stores: alicloud_ots_instance
    MongoDB: alicloud_mongodb_instance
    caches: alicloud_kvstore_instance
    Kafka: alicloud_alikafka_instance
    RocketMQ: alicloud_rocketmq_instance
    RabbitMQ: alicloud_amqp_instance
    Elasticsearch: alicloud_elasticsearch_instance
    notifications: alicloud_message_service_topic
    logs: alicloud_log_store
    alarms: alicloud_cms_alarm
    keys: alicloud_kms_key
    secrets: alicloud_kms_secret
    machine learning: alicloud_pai_workspace_workspace
    API gateways: alicloud_api_gateway_api
    content delivery: alicloud_cdn_domain_new
    web firewalls: alicloud_wafv3_domain
    cloud firewalls: alicloud_cloud_firewall_control_policy
    global acceleration: alicloud_ga_accelerator
    transit routing: alicloud_cen_transit_router
    private endpoints: alicloud_privatelink_vpc_endpoint
    VPN gateways: alicloud_vpn_gateway
    VPN connections: alicloud_vpn_connection
    address groups: alicloud_ecs_prefix_list
    shared bandwidth: alicloud_common_bandwidth_package
    accounts of an organization: alicloud_resource_manager_account
    resource groups: alicloud_resource_manager_resource_group
    single sign-on: alicloud_cloud_sso_user
    audit trails: alicloud_actiontrail_trail
    compliance rules: alicloud_config_rule
    backups: alicloud_hbr_vault
