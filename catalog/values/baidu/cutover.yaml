version: 1
tables:
  # What is left to do when a resource of this type takes the place of one on another cloud.
  cutover:
    baiducloud_vpn_gateway: [tunnel]
    baiducloud_rds_instance: [data, endpoint]
    baiducloud_scs: [data, endpoint]
    baiducloud_mongodb_instance: [data, endpoint]
    baiducloud_cfs: [data, endpoint]
    baiducloud_bos_bucket: [data, endpoint]
    baiducloud_bls_log_store: [data, endpoint]
    baiducloud_cds: [data]
    baiducloud_instance: [data]
    BCE::CDS::Instance: [data]
    BCE::BCC::Instance: [data]
    baiducloud_appblb: [endpoint]
    baiducloud_rds_readonly_instance: [endpoint]
    baiducloud_ccev2_cluster: [endpoint]
    baiducloud_eip: [address]
    BCE::EIP::Instance: [address]
    baiducloud_dns_zone: [zone]
    baiducloud_cdn_domain: [alias]
    baiducloud_iam_access_key: [credentials]
