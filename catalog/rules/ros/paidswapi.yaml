version: 1

rules:
  ALIYUN::PaiDswApi::Instance:
    none: the provider has no notebook instances of Data Science Workshop
