# Arguments that create sends as zero, false or blank text. Source: the provider's create functions,
# release 1.289.0, and ROS's property descriptions.
version: 1
behaviour:
  alicloud_db_backup_policy:
    - {write: {enable_backup_log: true}, why: "log backup is on for a new instance, and the provider would turn it off or drop its settings"}
  alicloud_ess_scaling_group:
    - {write: {on_demand_percentage_above_base_capacity: 100}, why: "the provider would send 0, which asks for preemptible servers only", when: {multi_az_policy: [COMPOSABLE]}}
