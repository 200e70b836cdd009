version: 1

tables:
  oss_rule_states: {Enabled: true, Disabled: false}

rules:
  ALIYUN::OSS::Bucket:
    to: alicloud_oss_bucket
    code: ros-oss-bucket
    properties:
      BucketName: bucket
      StorageClass: storage_class
      RedundancyType: redundancy_type
      DeletionForce: force_destroy
      ResourceGroupId: resource_group_id
      Tags: tags
      CORSConfiguration.CORSRule:
        to: cors_rule
        properties:
          AllowedMethod: allowed_methods
          AllowedOrigin: allowed_origins
          AllowedHeader: allowed_headers
          ExposeHeader: expose_headers
          MaxAgeSeconds: max_age_seconds
      CORSConfiguration.ResponseVary: {lost: the provider's bucket has no such switch}
      LifecycleConfiguration.Rule:
        to: lifecycle_rule
        properties:
          ID: id
          Prefix: prefix
          Status: {to: enabled, values: oss_rule_states, assume: true}
          Expiration:
            to: expiration
            properties:
              Days: days
              CreatedBeforeDate: created_before_date
              ExpiredObjectDeleteMarker: expired_object_delete_marker
          AbortMultipartUpload:
            to: abort_multipart_upload
            properties:
              Days: days
              CreatedBeforeDate: created_before_date
          Transition:
            to: transitions
            properties:
              StorageClass: storage_class
              Days: days
              CreatedBeforeDate: created_before_date
              IsAccessTime: is_access_time
              ReturnToStdWhenVisit: return_to_std_when_visit
              AllowSmallFile: {lost: the provider's transitions have no such switch}
          Filter.Not:
            to: filter.not
            properties:
              Prefix: prefix
              Tag: {to: tag, properties: {Key: key, Value: value}}
      LoggingConfiguration:
        to: logging
        properties:
          TargetBucket: target_bucket
          TargetPrefix: target_prefix
      RefererConfiguration:
        to: referer_config
        properties:
          RefererList: referers
          AllowEmptyReferer: {to: allow_empty, assume: false}
      ServerSideEncryptionConfiguration:
        to: server_side_encryption_rule
        properties:
          SSEAlgorithm: sse_algorithm
          KMSMasterKeyID: kms_master_key_id
      VersioningConfiguration: {to: versioning, properties: {Status: status}}
      WebsiteConfiguration:
        to: website
        properties:
          IndexDocument: index_document
          ErrorDocument: error_document
      WebsiteConfigurationV2: {lost: "it needs an `alicloud_oss_bucket_website`, which no rule writes"}
    attributes: {Ref: bucket, Name: bucket}
    lost_attributes:
      Arn: the provider does not export it

  ALIYUN::OSS::Domain:
    to: alicloud_oss_bucket_cname
    properties:
      BucketName: bucket
      DomainName: domain
    attributes: {BucketName: bucket, DomainName: domain}

  ALIYUN::OSS::Directory:
    none: a directory is an empty object, and the provider refuses an object without content

  ALIYUN::OSS::BucketCnameToken:
    to: alicloud_oss_bucket_cname_token
    properties: {Bucket: bucket, Domain: domain}
    attributes: {Bucket: bucket, Domain: domain, Token: token}

  ALIYUN::OSS::BucketOverwriteConfig:
    to: alicloud_oss_bucket_overwrite_config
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
    properties: {BlockPublicAccess: block_public_access, Bucket: bucket}
    attributes: {BlockPublicAccess: block_public_access}

  ALIYUN::OSS::BucketStyle:
    to: alicloud_oss_bucket_style
    properties: {Bucket: bucket, Category: category, Content: content, StyleName: style_name}
    attributes: {Category: category, Content: content, CreateTime: create_time, StyleName: style_name}

  ALIYUN::OSS::BucketWorm:
    to: alicloud_oss_bucket_worm
    properties: {Bucket: bucket, RetentionPeriodInDays: retention_period_in_days}
    attributes: {CreateTime: create_time, RetentionPeriodInDays: retention_period_in_days, WormId: worm_id}
