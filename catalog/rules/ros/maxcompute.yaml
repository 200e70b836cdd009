version: 1

rules:
  ALIYUN::MaxCompute::Project:
    to: alicloud_maxcompute_project
    properties:
      Name: project_name
      Comment: comment
      DefaultQuota: default_quota
      ChargeType: {to: product_type, values: eip_payment_types}
      SupportSchemaLevels: three_tier_model
      IpWhiteList: {to: ip_white_list, properties: {IpList: ip_list, VpcIpList: vpc_ip_list}}
    attributes: {Ref: id, Name: project_name}
