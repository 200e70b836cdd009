# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::DBS::BackupPlan:
    to: data.alicloud_dbs_backup_plans
    derived: true
    properties:
      BackupPlanId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      BackupGatewayId: plans.0.backup_gateway_id
      BackupMethod: plans.0.backup_method
      BackupObjects: plans.0.backup_objects
      BackupPeriod: plans.0.backup_period
      BackupPlanId: plans.0.id
      BackupPlanName: plans.0.backup_plan_name
      BackupRetentionPeriod: plans.0.backup_retention_period
      BackupStartTime: plans.0.backup_start_time
      BackupStorageType: plans.0.backup_storage_type
      CrossAliyunId: plans.0.cross_aliyun_id
      CrossRoleName: plans.0.cross_role_name
      DatabaseType: plans.0.database_type
      DuplicationArchivePeriod: plans.0.duplication_archive_period
      DuplicationInfrequentAccessPeriod: plans.0.duplication_infrequent_access_period
      EnableBackupLog: plans.0.enable_backup_log
      InstanceClass: plans.0.instance_class
      OssBucketName: plans.0.oss_bucket_name
      ResourceGroupId: plans.0.resource_group_id
      SourceEndpointDatabaseName: plans.0.source_endpoint_database_name
      SourceEndpointInstanceId: plans.0.source_endpoint_instance_id
      SourceEndpointInstanceType: plans.0.source_endpoint_instance_type
      SourceEndpointRegion: plans.0.source_endpoint_region
      SourceEndpointSid: plans.0.source_endpoint_sid
      SourceEndpointUserName: plans.0.source_endpoint_user_name
  DATASOURCE::DBS::BackupPlans:
    to: data.alicloud_dbs_backup_plans
    derived: true
    properties:
      BackupPlanName: backup_plan_name
      BackupPlanId: ids
      ResourceGroupId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      BackupPlanIds: ids
      Ref: ids
