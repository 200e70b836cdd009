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
    warn: the provider waits until the execution ends, and does not fail if the execution does
    code: ros-oos-execution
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
