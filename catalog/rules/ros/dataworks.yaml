version: 1

tables:
  # 2 is the basic mode, 3 the standard mode.
  dataworks_has_development: {'2': false, '3': true}

rules:
  ALIYUN::DataWorks::Project:
    to: alicloud_data_works_project
    code: ros-dataworks-project
    set: {pai_task_enabled: false}
    properties:
      ProjectIdentifier: project_name
      ProjectName: display_name
      ProjectDescription: description
      ProjectMode: {to: dev_environment_enabled, values: dataworks_has_development}
      DisableDevelopment: dev_role_disabled
      ResourceGroupId: resource_group_id
      Tags: &tags {to: tags, as: {pairs: [Key, Value]}}
      IsAllowDownload: {closes: the provider cannot forbid downloading the results of queries}
    attributes: {Ref: id, Id: id, ProjectIdentifier: project_name}

  ALIYUN::DataWorks::ResourceGroup:
    to: alicloud_data_works_dw_resource_group
    properties:
      Name: resource_group_name
      Remark: {to: remark, or_name: true}
      Spec: specification
      VpcId: default_vpc_id
      VSwitchId: default_vswitch_id
      PaymentType: {to: payment_type, values: charge_types}
      PaymentDuration: payment_duration
      PaymentDurationUnit: payment_duration_unit
      AutoRenewEnabled: auto_renew
      ResourceGroupId: resource_group_id
      Tags: *tags
    attributes: {Ref: id, Id: id}

  ALIYUN::DataWorks::ResourceGroupRelation:
    none: the provider cannot bind a resource group to a workspace
