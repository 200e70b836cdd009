version: 1

rules:
  ALIYUN::ACM::Namespace:
    none: &why the provider does not cover Application Configuration Management
  ALIYUN::ACM::Configuration:
    none: *why
