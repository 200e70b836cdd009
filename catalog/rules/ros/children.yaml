version: 1

tables:
  # The types that the provider has only as arguments of another resource: the property by which each
  # names that parent, and the parent's types.
  child_types:
    ALIYUN::ADBLake::ResourceGroupAccountBinding:
      {by: GroupName, of: [ALIYUN::ADBLake::ResourceGroup]}
    ALIYUN::ALB::BackendServerAttachment:
      {by: ServerGroupId, of: [ALIYUN::ALB::ServerGroup]}
    ALIYUN::ApiGateway::Deployment:
      {by: ApiId, of: [ALIYUN::ApiGateway::Api]}
    ALIYUN::CMS::EventRuleTargets:
      {by: RuleName, of: [ALIYUN::CMS::EventRule]}
    ALIYUN::CMS::MetricRuleTargets:
      {by: RuleId, of: [ALIYUN::CMS::GroupMetricRule]}
    ALIYUN::CloudSSO::SAMLIdentityProvider:
      {by: DirectoryId, of: [ALIYUN::CloudSSO::Directory]}
    ALIYUN::CloudSSO::SCIMSynchronization:
      {by: DirectoryId, of: [ALIYUN::CloudSSO::Directory]}
    ALIYUN::CloudSSO::PermissionPolicyToAccessConfigurationAddition:
      {by: AccessConfigurationId, of: [ALIYUN::CloudSSO::AccessConfiguration]}
    ALIYUN::ECS::AssignIpv6Addresses:
      {by: NetworkInterfaceId, of: [ALIYUN::ECS::NetworkInterface, ALIYUN::ECS::Instance]}
    ALIYUN::ECS::AssignPrivateIpAddresses:
      {by: NetworkInterfaceId, of: [ALIYUN::ECS::NetworkInterface, ALIYUN::ECS::Instance]}
    ALIYUN::ESS::AlarmTaskEnable:
      {by: AlarmTaskId, of: [ALIYUN::ESS::AlarmTask]}
    ALIYUN::ESS::LoadBalancerAttachment:
      {by: ScalingGroupId, of: [ALIYUN::ESS::ScalingGroup]}
    ALIYUN::ESS::ScalingGroupEnable:
      {by: ScalingConfigurationId, of: [ALIYUN::ESS::ScalingConfiguration, ALIYUN::ESS::EciScalingConfiguration]}
    ALIYUN::Memcache::Whitelist:
      {by: InstanceId, of: [ALIYUN::Memcache::Instance]}
    ALIYUN::POLARDB::DBClusterAccessWhiteList:
      {by: DBClusterId, of: [ALIYUN::POLARDB::DBCluster]}
    ALIYUN::POLARDB::DBNodes:
      {by: DBClusterId, of: [ALIYUN::POLARDB::DBCluster]}
    ALIYUN::RDS::DBInstanceParameterGroup:
      {by: DBInstanceId, of: [ALIYUN::RDS::DBInstance, ALIYUN::RDS::PrepayDBInstance]}
    ALIYUN::RDS::DBInstanceSecurityIps:
      {by: DBInstanceId, of: [ALIYUN::RDS::DBInstance, ALIYUN::RDS::PrepayDBInstance]}
    ALIYUN::REDIS::Whitelist:
      {by: InstanceId, of: [ALIYUN::REDIS::Instance, ALIYUN::REDIS::PrepayInstance]}
