version: 1
tables:
  # For each meaning of a managed policy, one that allows no more: by "System-defined Permissions"
  # (usermanual-permissions/iam_01_0001). The two for a tenant leave out IAM, and that for reading OBS only lists.
  narrower_policies:
    everything: Tenant Administrator
    reading everything: Tenant Guest
    reading servers: ECS ReadOnlyAccess
    object storage: OBS Administrator
    reading object storage: OBS ReadOnlyAccess
    reading identities: IAM ReadOnlyAccess
    taking on roles: Agent Operator
    reading logs: LTS ReadOnlyAccess
    reading certificates: SCM ReadOnlyAccess
  # What each grants at least, by the permission tables of ECS, OBS and IAM.
  managed_policies: {ECS ReadOnlyAccess: reading servers, OBS Administrator: object storage, IAM ReadOnlyAccess: reading identities}
  # The accounts by which services take on an agency.
  trusted_services: {op_svc_ecs: servers, op_svc_cff: functions}
  # The types that protect themselves against deletion, each with its argument.
  deletion_protection: {huaweicloud_elb_loadbalancer: deletion_protection_enable}
  console_pages:
    servers: 'https://console.huaweicloud.com/ecm/'
    databases: 'https://console.huaweicloud.com/rds/'
    Redis: 'https://console.huaweicloud.com/dcs/'
    buckets: 'https://console.huaweicloud.com/obs/'
    file systems: 'https://console.huaweicloud.com/sfs/'
    balancers: 'https://console.huaweicloud.com/elb/'
