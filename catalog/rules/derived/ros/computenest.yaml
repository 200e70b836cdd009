# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::ComputeNest::ServiceInstance:
    to: data.alicloud_compute_nest_service_instances
    derived: true
    properties:
      ServiceInstanceId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      EnableInstanceOps: service_instances.0.enable_instance_ops
      Parameters: service_instances.0.parameters
      ServiceInstanceId: service_instances.0.id
      ServiceInstanceName: service_instances.0.service_instance_name
      Source: service_instances.0.source
      TemplateName: service_instances.0.template_name
  DATASOURCE::ComputeNest::ServiceInstances:
    to: data.alicloud_compute_nest_service_instances
    derived: true
    properties:
      ResourceGroupId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      ServiceInstanceIds: ids
      Ref: ids
