version: 1

rules:
  ALIYUN::CDN::Domain:
    to: alicloud_cdn_domain_new
    properties:
      DomainName: domain_name
      CdnType: cdn_type
      Scope: scope
      CheckUrl: check_url
      ResourceGroupId: resource_group_id
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      Sources:
        to: sources
        properties:
          type: type
          content: content
          port: port
          priority: priority
          weight: weight
      OriginServers:
        to: sources
        properties:
          Type: type
          Content: content
          Port: port
          Priority: priority
          Weight: weight
      TopLevelDomain: {lost: the provider cannot set it}
    attributes: {Ref: domain_name, DomainName: domain_name, Cname: cname}
    lost_attributes:
      Arn: the provider does not export it

  ALIYUN::CDN::DomainConfig:
    to: alicloud_cdn_domain_config
    code: ros-cdn-functions
    code_sets: [domain_name, function_name, function_args]
    lost_attributes: {Ref: what ROS gives as its id is not documented}

  ALIYUN::CDN::FcTrigger:
    to: alicloud_cdn_fc_trigger
    properties:
      EventMetaName: event_meta_name
      EventMetaVersion: event_meta_version
      FunctionARN: function_arn
      Notes: notes
      RoleARN: role_arn
      SourceARN: source_arn
      TriggerARN: trigger_arn
