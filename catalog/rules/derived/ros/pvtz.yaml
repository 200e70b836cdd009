# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::PVTZ::Rule:
    to: data.alicloud_pvtz_rules
    derived: true
    properties:
      RuleId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      CreateTime: rules.0.create_time
      EndpointId: rules.0.endpoint_id
      EndpointName: rules.0.endpoint_name
      RuleName: rules.0.rule_name
      Type: rules.0.type
      ZoneName: rules.0.zone_name
  DATASOURCE::PVTZ::Rules:
    to: data.alicloud_pvtz_rules
    derived: true
    properties:
      EndpointId: endpoint_id
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      RuleIds: ids
      Ref: ids
  DATASOURCE::PVTZ::Zone:
    to: data.alicloud_pvtz_zones
    derived: true
    properties:
      ZoneId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      CreateTimestamp: zones.0.create_timestamp
      IsPtr: zones.0.is_ptr
      ProxyPattern: zones.0.proxy_pattern
      RecordCount: zones.0.record_count
      Remark: zones.0.remark
      ResourceGroupId: zones.0.resource_group_id
      SlaveDns: zones.0.slave_dns
      UpdateTimestamp: zones.0.update_timestamp
      ZoneId: zones.0.id
      ZoneName: zones.0.zone_name
  DATASOURCE::PVTZ::Zones:
    to: data.alicloud_pvtz_zones
    derived: true
    properties:
      ResourceGroupId: resource_group_id
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      ZoneIds: ids
      Ref: ids
