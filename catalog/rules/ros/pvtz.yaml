version: 1

rules:
  ALIYUN::PVTZ::Zone:
    to: alicloud_pvtz_zone
    properties:
      ZoneName: zone_name
      Remark: remark
      ProxyPattern: proxy_pattern
      DnsGroup: dns_group
      ResourceGroupId: resource_group_id
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      IgnoredStackTagKeys: {inert: no stack passes its tags on}
    attributes: {Ref: id, ZoneId: id, ZoneName: zone_name}

  ALIYUN::PVTZ::ZoneRecord:
    to: alicloud_pvtz_zone_record
    properties:
      ZoneId: zone_id
      Rr: rr
      Type: type
      Value: value
      Ttl: ttl
      Priority: priority
      Status: status
    attributes: {Ref: record_id, RecordId: record_id, ZoneId: zone_id}

  ALIYUN::PVTZ::ZoneVpcBinder:
    to: alicloud_pvtz_zone_attachment
    properties:
      ZoneId: zone_id
      Vpcs: {to: vpcs, properties: {VpcId: vpc_id, RegionId: region_id}}
    attributes: {ZoneId: zone_id}

  ALIYUN::PVTZ::Rule:
    to: alicloud_pvtz_rule
    properties:
      RuleName: rule_name
      Type: type
      ZoneName: zone_name
      EndpointId: endpoint_id
      ForwardIp: {to: forward_ips, properties: {Ip: ip, Port: port}}
    attributes: {RuleName: rule_name, Type: type, ZoneName: zone_name, EndpointId: endpoint_id}

  ALIYUN::PVTZ::UserVpcAuthorization:
    to: alicloud_pvtz_user_vpc_authorization
    properties:
      AuthChannel: auth_channel
      AuthType: auth_type
      AuthorizedUserId: authorized_user_id
      AuthCode:
        lost: "the provider sends no verification code, so it can authorize only an account of the same resource directory"
      IgnoreDeletionForbidden: {lost: the provider fails where the service refuses the deletion, unless: false}
    set: {auth_type: NORMAL}
    attributes: {AuthType: auth_type, AuthorizedUserId: authorized_user_id}
