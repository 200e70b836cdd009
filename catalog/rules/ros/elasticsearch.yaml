version: 1

rules:
  ALIYUN::ElasticSearch::Instance:
    to: alicloud_elasticsearch_instance
    code: ros-elasticsearch-instance
    properties:
      Description: description
      Version: version
      InstanceCategory: instance_category
      Password: password
      VSwitchId: vswitch_id
      ZoneCount: zone_count
      DataNode:
        to: data_node_configuration
        properties:
          <<: &nodes {Spec: spec, Amount: amount, DiskType: disk_type, DiskSize: disk}
          DiskEncryption: disk_encryption
          PerformanceLevel: performance_level
      MasterNode: {to: master_configuration, properties: *nodes}
      EnablePublic: enable_public
      PublicWhitelist: public_whitelist
      PrivateWhitelist: private_whitelist
      EnableKibanaPublic: enable_kibana_public_network
      EnableKibanaPrivate: enable_kibana_private_network
      KibanaWhitelist: kibana_whitelist
      InstanceChargeType: {to: payment_type, values: eip_payment_types}
      ResourceGroupId: resource_group_id
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      ZoneId: {inert: the vSwitch decides the zone}
      DeleteType: {lost: the provider does not let one choose whether a deleted instance can be recovered}
      YMLConfig: {lost: "the provider takes settings only by their keys in `elasticsearch.yml`, as `setting_config`"}
    attributes:
      {Ref: id, InstanceId: id, Domain: domain, Port: port, PublicDomain: public_domain, KibanaDomain: kibana_domain,
       KibanaPort: kibana_port, Status: status, VSwitchId: vswitch_id, Version: version, InstanceChargeType: instance_charge_type}
    lost_attributes: {Arn: the provider does not read it back}
