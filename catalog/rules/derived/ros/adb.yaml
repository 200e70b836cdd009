# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::ADB::BackupPolicy:
    to: alicloud_adb_backup_policy
    derived: true
    properties:
      DBClusterId: db_cluster_id
      PreferredBackupPeriod: preferred_backup_period
      PreferredBackupTime: preferred_backup_time
