# Arguments that the provider reads back from the cloud. Source: its read functions, release 1.23.5.
version: 1
behaviour:
  baiducloud_rds_instance:
    - {ignore: [backup_days, backup_time], why: the service gives every instance a backup window}
