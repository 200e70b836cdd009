# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::OOS::DefaultPatchBaseline:
    to: alicloud_oos_default_patch_baseline
    derived: true
    properties:
      PatchBaselineName: patch_baseline_name
    attributes:
      PatchBaselineId: patch_baseline_id
      PatchBaselineName: patch_baseline_name
      Ref: patch_baseline_id
  ALIYUN::OOS::SecretParameter:
    to: alicloud_oos_secret_parameter
    derived: true
    properties:
      Description: description
      KeyId: key_id
      ResourceGroupId: resource_group_id
      SecretParameterName: secret_parameter_name
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
      Value: value
    attributes:
      CreateTime: create_time
      Description: description
      KeyId: key_id
      ResourceGroupId: resource_group_id
      SecretParameterName: secret_parameter_name
      Type: type
  ALIYUN::OOS::StateConfiguration:
    to: alicloud_oos_state_configuration
    derived: true
    properties:
      ConfigureMode: configure_mode
      Description: description
      Parameters: parameters
      ResourceGroupId: resource_group_id
      ScheduleExpression: schedule_expression
      ScheduleType: schedule_type
      Tags: tags
      Targets: targets
      TemplateName: template_name
      TemplateVersion: template_version
  DATASOURCE::OOS::Parameter:
    to: data.alicloud_oos_parameters
    derived: true
    properties:
      Name: ids
      ParameterVersion:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      Constraints: parameters.0.constraints
      CreatedBy: parameters.0.created_by
      Description: parameters.0.description
      ParameterId: parameters.0.parameter_id
      ShareType: parameters.0.share_type
      Type: parameters.0.type
      UpdatedBy: parameters.0.updated_by
      UpdatedDate: parameters.0.updated_date
      Value: parameters.0.value
