version: 1

rules:
  ALIYUN::DNS::DomainRecord:
    to: alicloud_alidns_record
    properties:
      DomainName: domain_name
      RR: rr
      Type: type
      Value: value
      TTL: ttl
      Priority: priority
      Line: line
    attributes: {Ref: id, RecordId: id}

  ALIYUN::DNS::Domain:
    to: alicloud_alidns_domain
    properties:
      DomainName: domain_name
      GroupId: group_id
      ResourceGroupId: resource_group_id
      Tags: {to: tags, as: {pairs: [Key, Value]}}
    attributes:
      {Ref: domain_name, DomainName: domain_name, DomainId: domain_id, DnsServers: dns_servers, GroupId: group_id,
       GroupName: group_name, PunyCode: puny_code}
