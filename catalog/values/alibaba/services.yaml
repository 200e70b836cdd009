version: 1
tables:
  # Types whose rules give Terraform that belongs to no cloud, and so serves on any.
  glue:
    ALIYUN::ROS::Sleep: true
    ALIYUN::ROS::Assert: true
    ALIYUN::RandomString: true
  # Words of type names, with what such a resource is. That decides the advice where it does not move.
  services:
    RAM: identity
    FC: functions
    FC3: functions
    Serverless: functions
    ClusterApplication: workloads
    ClusterHelmApplication: workloads
    ClusterAddons: workloads
