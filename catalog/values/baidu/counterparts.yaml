version: 1
tables:
  # Words of type names, with what such a resource is. That decides the advice where it does not move.
  services:
    IAM: identity
    CCE: workloads
  # For each kind of resource in another cloud's `services`, the provider's nearest type.
  counterparts:
    identity: baiducloud_iam_user
    functions: baiducloud_cfc_function
    database replication: baiducloud_dts
    MongoDB: baiducloud_mongodb_instance
    caches: baiducloud_scs
    logs: baiducloud_bls_log_store
    content delivery: baiducloud_cdn_domain
    private endpoints: baiducloud_snic
    VPN gateways: baiducloud_vpn_gateway
    VPN connections: baiducloud_vpn_conn
    shared bandwidth: baiducloud_eipgroup
