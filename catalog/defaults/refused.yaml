# Defaults that catalog/extract_defaults.py would take from a description, and why they are not taken.
version: 1
refused:
  - why: the description's wording misleads the script, and this is no value of the property
    of:
      ALIYUN::Config::Aggregator: [AggregatorType]
      ALIYUN::CS::ClusterAddons: [WaitUntil.Namespace]
      ALIYUN::CS::ClusterApplication: [WaitUntil.Namespace]
      ALIYUN::CS::ClusterHelmApplication: [WaitUntil.Namespace]
      ALIYUN::DDoSPro::WebRule: [HttpsExt]
      ALIYUN::GPDB::DBInstance: [EncryptionType]
      ALIYUN::GPDB::ElasticDBInstance: [EncryptionType]
      ALIYUN::POLARDB::DBCluster: [CreationCategory]
      ALIYUN::POLARDB::DBClusterEndpoint:
        - EndpointConfig.ConnectionPersist
        - EndpointConfig.ConsistTimeoutAction
        - EndpointConfig.DistributedTransaction
        - EndpointConfig.EnableHtapImci
        - EndpointConfig.EnableOverloadThrottle
        - EndpointConfig.LoadBalancePolicy
        - EndpointConfig.MasterAcceptReads
        - EndpointConfig.MaxParallelDegree
  - why: it is the provider's default in another spelling
    of:
      ALIYUN::ECS::CustomImage: [Architecture]
      ALIYUN::SLB::Listener: [Gzip]
  - why: it holds in one mode only, and in another the API may refuse it or give it a meaning
    of:
      ALIYUN::ALB::Listener: [XForwardedForConfig.XForwardedForProcessingMode]
      ALIYUN::ALB::ServerGroup: [HealthCheckConfig.HealthCheckHttpVersion, StickySessionConfig.CookieTimeout]
      ALIYUN::CEN::CenRouteMap: [Preference]
      ALIYUN::CS::ClusterNodePool: [AutoScaling.EipInternetChargeType, ScalingGroup.DataDisks.PerformanceLevel]
      ALIYUN::CS::ManagedEdgeKubernetesCluster: [NodePools.ScalingGroup.DataDisks.PerformanceLevel]
      ALIYUN::CS::ManagedKubernetesCluster: [NodePools.ScalingGroup.DataDisks.PerformanceLevel]
      ALIYUN::ECS::Disk: [StorageSetPartitionNumber]
      ALIYUN::ECS::Instance: [DiskMappings.PerformanceLevel]
      ALIYUN::ECS::InstanceClone: [DiskMappings.PerformanceLevel]
      ALIYUN::ECS::InstanceGroup: [DiskMappings.PerformanceLevel]
      ALIYUN::ECS::InstanceGroupClone: [DiskMappings.PerformanceLevel]
      ALIYUN::EHPC::Queue: [ComputeNodes.AutoRenewPeriod, ComputeNodes.PeriodUnit, ComputeNodes.SystemDisk.Level]
      ALIYUN::EMR::Cluster2:
        - NodeGroups.DataDisks.PerformanceLevel
        - NodeGroups.DeploymentSetStrategy
        - NodeGroups.NodeResizeStrategy
        - NodeGroups.SpotStrategy
        - NodeGroups.SystemDisk.PerformanceLevel
      ALIYUN::ESS::EciScalingConfiguration: [EipBandwidth]
      ALIYUN::ESS::ScalingConfiguration: [SpotDuration, SystemDiskEncryptAlgorithm]
      ALIYUN::OOS::Execution: [LoopMode]
      ALIYUN::VPC::VpnAttachment: [BgpConfig.LocalAsn, TunnelOptionsSpecification.TunnelBgpConfig.LocalAsn]
      ALIYUN::VPC::VpnConnection: [BgpConfig.LocalAsn]
  - why: a rule that leaves a setting out inherits the site's
    of:
      ALIYUN::ESA::HttpsApplicationConfiguration: [AltSvc, AltSvcMa]
      ALIYUN::ESA::HttpsBasicConfiguration: [Http2, Https, OcspStapling, Tls10, Tls11, Tls12, Tls13]
      ALIYUN::ESA::NetworkOptimization: [Grpc, Http2Origin, SmartRouting, Websocket]
  - why: it would let a directory be written to, on the word of one description
    of:
      ALIYUN::CloudSSO::SCIMSynchronization: [SCIMSynchronizationStatus]
