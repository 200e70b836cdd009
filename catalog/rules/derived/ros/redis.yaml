# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::REDIS::Instances:
    to: data.alicloud_kvstore_instances
    derived: true
    properties:
      EditionType: edition_type
      EngineVersion: engine_version
      InstanceClass: instance_class
      InstanceType: instance_type
      NetworkType: network_type
      ResourceGroupId: resource_group_id
      SearchKey: search_key
      VSwitchId: vswitch_id
      VpcId: vpc_id
      ZoneId: zone_id
      InstanceIds: ids
      ArchitectureType:
        closes: no filter matches it, so the provider would find more
      ChargeType:
        closes: no filter matches it, so the provider would find more
      Expired:
        closes: no filter matches it, so the provider would find more
      GlobalInstance:
        closes: no filter matches it, so the provider would find more
      InstanceStatus:
        closes: no filter matches it, so the provider would find more
      PrivateIp:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      InstanceIds: ids
      Ref: ids
