version: 1

rules:
  ALIYUN::MaxCompute::Project:
    to: alicloud_maxcompute_project
    properties:
      Name: project_name
      Comment: comment
      DefaultQuota: default_quota
      ChargeType: {lost: "the provider never sends its `product_type`, so the quota decides the billing", unless: PostPaid}
      SupportSchemaLevels: three_tier_model
      IpWhiteList: {to: ip_white_list, properties: {IpList: ip_list, VpcIpList: vpc_ip_list}}
    attributes: {Ref: id, Name: project_name}

  ALIYUN::MaxCompute::Role:
    to: alicloud_max_compute_role
    properties:
      ProjectName: project_name
      RoleName: role_name
      Type: {to: type, as: lower}
      Policy: {to: policy, as: json}
      Acl: {lost: "the provider grants only by `Policy`, so the role lacks these rights"}
    attributes: {Ref: role_name, ProjectName: project_name, RoleName: role_name}
