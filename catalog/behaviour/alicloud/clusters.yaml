version: 1
behaviour:
  alicloud_cs_managed_kubernetes: &mask
    - ignore_always: [node_cidr_mask]
      why: ROS cannot change it, and the provider would replace a cluster that was created with its own default
  alicloud_cs_kubernetes: *mask
