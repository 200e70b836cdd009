# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::ADB::Account:
    to: alicloud_adb_account
    derived: true
    properties:
      AccountDescription: account_description
      AccountName: account_name
      AccountPassword: account_password
      AccountType: account_type
      DBClusterId: db_cluster_id
    attributes:
      AccountName: account_name
      AccountType: account_type
      DBClusterId: db_cluster_id
  ALIYUN::ADB::BackupPolicy:
    to: alicloud_adb_backup_policy
    derived: true
    properties:
      DBClusterId: db_cluster_id
      PreferredBackupPeriod: preferred_backup_period
      PreferredBackupTime: preferred_backup_time
