version: 1

rules:
  ALIYUN::DashVector::Cluster:
    none: the provider has no resources for DashVector
