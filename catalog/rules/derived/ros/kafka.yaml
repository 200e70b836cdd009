# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::KAFKA::Instance:
    to: data.alicloud_alikafka_instances
    derived: true
    properties:
      InstanceId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      CreateTime: instances.0.create_time
      DeployType: instances.0.deploy_type
      DiskSize: instances.0.disk_size
      DiskType: instances.0.disk_type
      DomainEndpoint: instances.0.domain_endpoint
      EipMax: instances.0.eip_max
      EndPoint: instances.0.end_point
      ExpiredTime: instances.0.expired_time
      InstanceName: instances.0.name
      IoMax: instances.0.io_max
      MsgRetain: instances.0.msg_retain
      SaslDomainEndpoint: instances.0.sasl_domain_endpoint
      ServiceVersion: instances.0.service_version
      SpecType: instances.0.spec_type
      SslDomainEndpoint: instances.0.ssl_domain_endpoint
      SslEndPoint: instances.0.ssl_end_point
      VSwitchId: instances.0.vswitch_id
      VpcId: instances.0.vpc_id
      ZoneId: instances.0.zone_id
      InstanceId: instances.0.id
  DATASOURCE::KAFKA::Instances:
    to: data.alicloud_alikafka_instances
    derived: true
    properties:
      InstanceId: ids
      ResourceGroupId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      InstanceIds: ids
      Ref: ids
