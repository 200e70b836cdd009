# Enumerated values that the schema does not list, by the end of `Type.path`. They are those of ROS's
# property descriptions, or else of the alicloud provider's manual.
version: 1
tables:
  spellings:
    SystemDiskCategory: &disks
      [cloud, cloud_efficiency, cloud_ssd, cloud_essd, cloud_auto, cloud_essd_entry, ephemeral_ssd]
    SystemDiskCategories: *disks
    SystemDisk_Category: *disks
    MasterSystemDiskCategory: *disks
    WorkerSystemDiskCategory: *disks
    WorkerDataDiskCategory: *disks
    DiskCategory: *disks
    DiskMappings.Category: *disks
    DataDisks.Category: *disks
    MasterDataDisks.Category: *disks
    WorkerDataDisks.Category: *disks
    PerformanceLevel: &levels [PL0, PL1, PL2, PL3]
    SystemDiskPerformanceLevel: *levels
    MasterSystemDiskPerformanceLevel: *levels
    InstanceChargeType: [PostPaid, PrePaid, PayAsYouGo, Subscription]
    ScalingGroup.InternetChargeType: [PayByTraffic, PayByBandwidth]
    ScalingGroup.MultiAzPolicy: [PRIORITY, COST_OPTIMIZED, BALANCE]
    ScalingGroup.SpotStrategy: [NoSpot, SpotWithPriceLimit, SpotAsPriceGo]
    ProxyMode: [iptables, ipvs]
    ALIYUN::ECS::Command.Type: &scripts [RunShellScript, RunBatScript, RunPowerShellScript]
    ALIYUN::ECS::RunCommand.Type: *scripts
    ALIYUN::ECS::RunCommandOfLifespan.Type: *scripts
    RepeatMode: [Once, Period, NextRebootOnly, EveryReboot]
    NextHopType:
      [Instance, HaVip, RouterInterface, NetworkInterface, VpnGateway, IPv6Gateway, NatGateway, Attachment, VpcPeer,
       Ipv4Gateway]
    EipBindMode: [MULTI_BINDED, NAT]
    ALIYUN::DNS::DomainRecord.Type: [A, AAAA, CNAME, MX, NS, TXT, SRV, CAA, REDIRECT_URL, FORWORD_URL]
    ALIYUN::RDS::AccountPrivilege.AccountPrivilege: [ReadWrite, ReadOnly, DDLOnly, DMLOnly, DBOwner]
    ALIYUN::RDS::DBInstance.Category: &editions
      [Basic, HighAvailability, AlwaysOn, Finance, cluster, serverless_basic, serverless_standard, serverless_ha]
    ALIYUN::RDS::PrepayDBInstance.Category: *editions
    DBInstanceStorageType: [local_ssd, cloud_ssd, cloud_essd, cloud_essd2, cloud_essd3, general_essd]
    ALIYUN::RDS::DBInstance.InstanceNetworkType: &networks [VPC, Classic]
    ALIYUN::RDS::PrepayDBInstance.InstanceNetworkType: *networks
    ALIYUN::REDIS::Account.AccountPrivilege: [RoleReadOnly, RoleReadWrite, RoleRepl]
    ALIYUN::REDIS::Account.AccountType: [Normal]
    ALIYUN::REDIS::Instance.NodeType: &nodes [STAND_ALONE, MASTER_SLAVE, double, single]
    ALIYUN::REDIS::PrepayInstance.NodeType: *nodes
    ALIYUN::REDIS::Instance.ProductType: &products [Local, OnECS, Tair_rdb, Tair_scm, Tair_essd]
    ALIYUN::REDIS::PrepayInstance.ProductType: *products
    ALIYUN::NLB::Listener.ListenerProtocol: [TCP, UDP, TCPSSL]
    ALIYUN::ALB::Listener.DefaultActions.Type: [ForwardGroup]
    ALIYUN::ALB::LoadBalancer.LoadBalancerBillingConfig.PayType: [PostPay]
    ALIYUN::ALB::ServerGroup.HealthCheckConfig.HealthCheckMethod: [GET, POST, HEAD]
    ALIYUN::SLB::Listener.HealthCheck.HealthCheckMethod: [get, head]
    ModificationProtectionConfig.Status: [NonProtection, ConsoleProtection]
    BackendServers.Type: &members [ecs, eni, eci]
    MasterSlaveBackendServers.Type: *members
    CORSRule.AllowedMethod: [GET, PUT, POST, DELETE, HEAD]
    PeriodUnit: &units [Week, Month, Year]
    PricingCycle: *units
    ALIYUN::POLARDB::AccountPrivilege.AccountPrivilege: [ReadWrite, ReadOnly, DDLOnly, DMLOnly, ReadIndex]
    ALIYUN::SAE::Ingress.LoadBalanceType: [clb, alb]
    ALIYUN::POLARDB::DBCluster.StorageType: [PSL5, PSL4, ESSDPL0, ESSDPL1, ESSDPL2, ESSDPL3, ESSDAUTOPL]
    InternetInfo.FlowOutType: [payByBandwidth, payByTraffic, uninvolved]
