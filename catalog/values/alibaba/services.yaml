version: 1
tables:
  # Types whose rules give Terraform that belongs to no cloud, and so serves on any.
  glue:
    ALIYUN::ROS::Sleep: true
    ALIYUN::ROS::Assert: true
    ALIYUN::RandomString: true
  # What each system policy allows, by the RAM manual's list of system policies.
  managed_policies:
    AdministratorAccess: everything
    ReadOnlyAccess: reading everything
    AliyunECSReadOnlyAccess: reading servers
    AliyunOSSFullAccess: object storage
    AliyunOSSReadOnlyAccess: reading object storage
    AliyunRAMReadOnlyAccess: reading identities
    AliyunSTSAssumeRoleAccess: taking on roles
    AliyunLogReadOnlyAccess: reading logs
    AliyunYundunCertReadOnlyAccess: reading certificates
  # The policy that grants no more than the one of another cloud does.
  narrower_policies:
    reading servers: AliyunECSReadOnlyAccess
    object storage: AliyunOSSFullAccess
    reading identities: AliyunRAMReadOnlyAccess
  # The services that a role may trust.
  trusted_services: {ecs.aliyuncs.com: servers, fc.aliyuncs.com: functions}
  # The types that protect themselves against deletion, each with its argument.
  deletion_protection:
    ALIYUN::ECS::Instance: DeletionProtection
    ALIYUN::RDS::DBInstance: DeletionProtection
    ALIYUN::VPC::EIP: DeletionProtection
    ALIYUN::VPC::NatGateway: DeletionProtection
    alicloud_db_instance: deletion_protection
    alicloud_eip_address: deletion_protection
    alicloud_instance: deletion_protection
    alicloud_nat_gateway: deletion_protection
  # The ends of the hosts of the console, each with its service. The first that fits holds.
  console_hosts:
    ecs-workbench.aliyun.com: servers
    ecs.console.aliyun.com: servers
    rdsnext.console.aliyun.com: databases
    polardb.console.aliyun.com: databases
    kvstore.console.aliyun.com: Redis
    oss.console.aliyun.com: buckets
    nasnext.console.aliyun.com: file systems
    slb.console.aliyun.com: balancers
    console.aliyun.com: other
  # For each add-on of Huawei's CCE, the component that every managed ACK cluster installs. By ACK's "Component overview".
  built_in_add_ons: {coredns: CoreDNS, everest: csi-plugin, metrics-server: metrics-server, autoscaler: the scaling of its node pools}
