version: 1

rules:
  ALIYUN::OOS::Template:
    to: alicloud_oos_template
    code: ros-oos-template
    properties:
      TemplateName: template_name
      Content: {to: content, as: json}
      ResourceGroupId: resource_group_id
      Tags: tags
    attributes: {Ref: template_name, TemplateName: template_name, TemplateId: template_id}
    lost_attributes:
      ExecutionPolicy: the provider does not export it

  ALIYUN::OOS::Execution:
    to: alicloud_oos_execution
    code: ros-oos-execution
    # The provider would give up after eleven minutes.
    set: {timeouts.create: 60m}
    properties:
      TemplateName: template_name
      TemplateVersion: template_version
      TemplateContent: {to: template_content, as: json}
      Parameters: {to: parameters, as: json}
      Description: description
      Mode: mode
      LoopMode: loop_mode
      SafetyCheck: safety_check
      ParentExecutionId: parent_execution_id
      Tags: tags
      TemplateURL: {lost: the provider takes a template only by name or as text}
      ResourceGroupId: {lost: the provider's execution has no resource group}
      ResourceOptions: {lost: the provider cannot be told which states to wait for or to cancel an execution}
    attributes: {Ref: id, ExecutionId: id, Status: status, StatusMessage: status_message}
    lost_attributes:
      CurlCli: &notify only ROS makes a command that notifies an execution
      WindowsCurlCli: *notify
      PowerShellCurlCli: *notify

  ALIYUN::OOS::Parameter:
    to: alicloud_oos_parameter
    properties:
      Name: parameter_name
      Type: type
      Value: value
      Description: description
      Constraints: constraints
      ResourceGroupId: resource_group_id
    attributes: {Ref: parameter_name, Name: parameter_name, Value: value}

  # The module is one execution of this public template, as a stack that ROS has expanded shows.
  MODULE::ACS::OOS::Extension:
    to: alicloud_oos_execution
    code: ros-oos-extension
    set: {template_name: ACS-ECS-BulkyConfigureOOSPackageWithTemporaryURL, safety_check: Skip, timeouts.create: 60m}

  ALIYUN::OOS::PatchBaseline:
    to: alicloud_oos_patch_baseline
    properties:
      PatchBaselineName: patch_baseline_name
      Description: description
      OperationSystem: operation_system
      ApprovalRules: {to: approval_rules, as: json}
      ApprovedPatches: approved_patches
      ApprovedPatchesEnableNonSecurity: approved_patches_enable_non_security
      RejectedPatches: rejected_patches
      RejectedPatchesAction: rejected_patches_action
      Sources: sources
      ResourceGroupId: resource_group_id
      Tags: {to: tags, as: {pairs: [Key, Value]}}
    attributes:
      {Ref: patch_baseline_name, PatchBaselineName: patch_baseline_name, Description: description,
       OperationSystem: operation_system, ApprovedPatches: approved_patches, RejectedPatches: rejected_patches,
       ApprovedPatchesEnableNonSecurity: approved_patches_enable_non_security, Sources: sources,
       RejectedPatchesAction: rejected_patches_action, ResourceGroupId: resource_group_id, CreateTime: create_time}

  ALIYUN::OOS::ServiceSettings:
    to: alicloud_oos_service_setting
    properties:
      DeliveryOssEnabled: delivery_oss_enabled
      DeliveryOssBucketName: delivery_oss_bucket_name
      DeliveryOssKeyPrefix: delivery_oss_key_prefix
      DeliverySlsEnabled: delivery_sls_enabled
      DeliverySlsProjectName: delivery_sls_project_name
      RdcEnterpriseId: {lost: the provider has no such setting}

  ALIYUN::OOS::DefaultPatchBaseline:
    to: alicloud_oos_default_patch_baseline
    properties: {PatchBaselineName: patch_baseline_name}
    attributes: {Ref: patch_baseline_name, PatchBaselineName: patch_baseline_name, PatchBaselineId: patch_baseline_id}

  ALIYUN::OOS::SecretParameter:
    to: alicloud_oos_secret_parameter
    properties:
      SecretParameterName: secret_parameter_name
      Description: description
      Value: value
      Constraints: {to: constraints, as: json}
      KeyId: key_id
      ResourceGroupId: resource_group_id
      Tags: {to: tags, as: {pairs: [Key, Value]}}
    attributes:
      {Ref: secret_parameter_name, SecretParameterName: secret_parameter_name, Description: description, KeyId: key_id,
       Type: type, CreateTime: create_time, ResourceGroupId: resource_group_id}

  ALIYUN::OOS::StateConfiguration:
    to: alicloud_oos_state_configuration
    properties:
      TemplateName: template_name
      TemplateVersion: template_version
      Description: description
      Parameters: {to: parameters, as: json}
      Targets: {to: targets, as: json}
      ConfigureMode: configure_mode
      ScheduleType: schedule_type
      ScheduleExpression: schedule_expression
      ResourceGroupId: resource_group_id
      Tags: tags
    attributes: {Ref: id, StateConfigurationId: id}
