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

  ALIYUN::DNS::CustomLine:
    to: alicloud_alidns_custom_line
    properties:
      LineName: custom_line_name
      DomainName: domain_name
      IpSegment: {to: ip_segment_list, properties: {StartIp: start_ip, EndIp: end_ip}}
    attributes: {LineId: id}

  ALIYUN::DNS::DomainAttachment:
    to: alicloud_alidns_domain_attachment
    properties: {DomainNames: domain_names, InstanceId: instance_id}

  ALIYUN::DNS::DomainGroup:
    to: alicloud_alidns_domain_group
    properties: {GroupName: domain_group_name}
    attributes: {Ref: id, GroupId: id}
