version: 1

rules:
  ALIYUN::DCDN::Domain:
    to: alicloud_dcdn_domain
    properties:
      DomainName: domain_name
      Scope: scope
      CheckUrl: check_url
      TopLevelDomain: top_level_domain
      ResourceGroupId: resource_group_id
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      Sources:
        to: sources
        properties:
          Type: type
          Content: content
          Port: port
          Priority: priority
          Weight: weight
    attributes: {Ref: domain_name, DomainName: domain_name, Cname: cname}
