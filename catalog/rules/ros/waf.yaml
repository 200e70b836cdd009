version: 1

tables:
  waf_switches: {"0": "Off", "1": "On"}
  waf_clusters: {"0": PhysicalCluster, "1": VirtualCluster}
  waf_balancing: {"0": IpHash, "1": RoundRobin}

rules:
  ALIYUN::WAF::Instance:
    to: alicloud_waf_instance
    warn: &deprecated the provider has deprecated WAF 2.0, and has no other type for it
    properties:
      PackageCode: package_code
      SubscriptionType: subscription_type
      Period: period
      RenewalStatus: renewal_status
      RenewPeriod: renew_period
      BigScreen: big_screen
      ExclusiveIpPackage: exclusive_ip_package
      ExtBandwidth: ext_bandwidth
      ExtDomainPackage: ext_domain_package
      PrefessionalService: prefessional_service
      WafLog: waf_log
      LogStorage: log_storage
      LogTime: log_time
    attributes: {Ref: id, InstanceId: id, SubscriptionType: subscription_type}

  ALIYUN::WAF::Domain:
    to: alicloud_waf_domain
    warn: *deprecated
    properties:
      InstanceId: instance_id
      DomainName: domain_name
      SourceIps: source_ips
      HttpPort: http_port
      HttpsPort: https_port
      Http2Port: http2_port
      IsAccessProduct: {to: is_access_product, values: waf_switches}
      HttpToUserIp: {to: http_to_user_ip, values: waf_switches}
      HttpsRedirect: {to: https_redirect, values: waf_switches}
      ClusterType: {to: cluster_type, values: waf_clusters}
      LoadBalancing: {to: load_balancing, values: waf_balancing}
      LogHeaders: {to: log_headers, properties: {K: key, V: value}}
      ConnectionTime: connection_time
      ReadTime: read_time
      WriteTime: write_time
      ResourceGroupId: resource_group_id
    attributes:
      {InstanceId: instance_id, DomainName: domain_name, Cname: cname, SourceIps: source_ips, HttpPort: http_port,
       HttpsPort: https_port, Http2Port: http2_port, ResourceGroupId: resource_group_id}

  ALIYUN::WAF3::Instance:
    to: alicloud_wafv3_instance
    properties:
      PayType: {lost: the provider creates only pay-as-you-go instances, unless: PayAsYouGo}
      Region: {lost: the instance serves the area of the provider's region}
      IgnoreExisting: {lost: the provider cannot adopt the account's instance; import it, unless: false}
    attributes: {Ref: id, InstanceId: id}
