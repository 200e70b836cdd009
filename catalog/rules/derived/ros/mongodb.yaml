# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::MONGODB::Instance:
    to: data.alicloud_mongodb_instances
    derived: true
    properties:
      InstanceId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      Engine: instances.0.engine
      EngineVersion: instances.0.engine_version
      LockMode: instances.0.lock_mode
      NetworkType: instances.0.network_type
      InstanceId: instances.0.id
