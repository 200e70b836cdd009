# Enumerated values that the schema does not list, by the end of `Type.path`. They are those of
# Baidu's SDK for Go.
version: 1
tables:
  spellings:
    PaymentTiming: [Prepaid, Postpaid]
    BillingMethod: [ByTraffic, ByBandwidth]
    Rules.Direction: [ingress, egress]
    Rules.Protocol: [tcp, udp, icmp, all]
    Rules.Ethertype: [IPv4, IPv6]
    InternetChargeType: [BANDWIDTH_PREPAID, BANDWIDTH_POSTPAID_BY_HOUR, TRAFFIC_POSTPAID_BY_HOUR]
    AutoRenewTimeUnit: [month, year]
    RootDiskStorageType: &disks
      [hdd, std1, hp1, ssd, cloud_hp1, premium_ssd, enhanced_ssd_pl1, enhanced_ssd_pl2, enhanced_ssd_pl3]
    CreateCdsList.StorageType: *disks
