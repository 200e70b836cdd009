version: 1

rules:
  ALIYUN::AppFlow::Flow:
    none: &why the provider does not cover AppFlow
  ALIYUN::AppFlow::UserAuthConfig:
    none: *why
