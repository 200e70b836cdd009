# Arguments that the provider reads back from the cloud. Source: its read functions, release 1.23.5.
version: 1
behaviour:
  baiducloud_appblb:
    - {ignore: [performance_level, resource_group_id], why: &replaces "the service fills it in, and a difference would replace the resource"}
  baiducloud_blb:
    - {ignore: [performance_level, resource_group_id], why: *replaces}
  baiducloud_rds_instance:
    - write: {backup_days: "0,1,2,3,4,5,6", backup_time: "17:00:00Z"}
      with: [expire_in_days]
      why: the provider sends the whole backup policy at once, and this one is daily, at 01:00 in Beijing
    - {ignore: [backup_days, backup_time, expire_in_days], why: the service gives every instance a backup policy}
    - {ignore: [resource_group_id], why: *replaces}
  baiducloud_scs:
    - {ignore: [resource_group_id], why: *replaces}
