version: 1
tables:
  console_pages:
    servers: 'https://console.bce.baidu.com/bcc/'
    databases: 'https://console.bce.baidu.com/rds/'
    Redis: 'https://console.bce.baidu.com/scs/'
    buckets: 'https://console.bce.baidu.com/bos/'
    file systems: 'https://console.bce.baidu.com/cfs/'
    balancers: 'https://console.bce.baidu.com/blb/'
  # For each add-on of Huawei's CCE, the component that every cluster of Baidu's CCE installs.
  built_in_add_ons: {coredns: CoreDNS, metrics-server: metrics-server}
