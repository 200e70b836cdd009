version: 1

rules:
  ALIYUN::NLPAUTOML::Project: &no_service
    none: the provider has no types for the NLP self-learning platform
  ALIYUN::NLPAUTOML::Dataset: *no_service
  ALIYUN::NLPAUTOML::Model: *no_service
