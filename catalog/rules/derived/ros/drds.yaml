# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::DRDS::DrdsInstance:
    to: data.alicloud_drds_instances
    derived: true
    properties:
      DrdsInstanceId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      CreateTime: instances.0.create_time
      Description: instances.0.description
      NetworkType: instances.0.network_type
      Type: instances.0.type
      Version: instances.0.version
      ZoneId: instances.0.zone_id
      DrdsInstanceId: instances.0.id
  DATASOURCE::DRDS::DrdsInstances:
    to: data.alicloud_drds_instances
    derived: true
    properties:
      Description:
        closes: no filter matches it, so the provider would find more
      ResourceGroupId:
        closes: no filter matches it, so the provider would find more
      Type:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      InstanceIds: ids
      Ref: ids
