version: 1

rules:
  ALIYUN::DataLakeFormation::Catalog: &missing
    none: the provider has no resources for Data Lake Formation

  ALIYUN::DataLakeFormation::VpcConfig: *missing
