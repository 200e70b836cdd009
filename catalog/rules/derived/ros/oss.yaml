# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::OSS::BucketCnameToken:
    to: alicloud_oss_bucket_cname_token
    derived: true
    properties:
      Bucket: bucket
      Domain: domain
    attributes:
      Bucket: bucket
      Domain: domain
      Token: token
  ALIYUN::OSS::BucketOverwriteConfig:
    to: alicloud_oss_bucket_overwrite_config
    derived: true
    properties:
      Bucket: bucket
      Rule:
        to: rule
        properties:
          Action: action
          Suffix: suffix
          Principals.Principal: principals.principal
          Prefix: prefix
          Id: id
  ALIYUN::OSS::BucketPublicAccessBlock:
    to: alicloud_oss_bucket_public_access_block
    derived: true
    properties:
      BlockPublicAccess: block_public_access
      Bucket: bucket
    attributes:
      BlockPublicAccess: block_public_access
  ALIYUN::OSS::BucketStyle:
    to: alicloud_oss_bucket_style
    derived: true
    properties:
      Bucket: bucket
      Category: category
      Content: content
      StyleName: style_name
    attributes:
      Category: category
      Content: content
      CreateTime: create_time
      StyleName: style_name
  ALIYUN::OSS::BucketWorm:
    to: alicloud_oss_bucket_worm
    derived: true
    properties:
      Bucket: bucket
      RetentionPeriodInDays: retention_period_in_days
    attributes:
      CreateTime: create_time
      RetentionPeriodInDays: retention_period_in_days
      WormId: worm_id
