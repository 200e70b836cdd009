version: 1
tables:
  # In KB, from the ECS API reference: `CommandContent` of `CreateCommand`, counted in Base64, and
  # `UserData` of `RunInstances`, counted before it is encoded.
  script_limits: {command: 24, user_data: 32}
rules:
  ALIYUN::ECS::RunCommand:
    to: alicloud_ecs_command
    code: ros-run-command
    code_sets: [command_content]
    properties:
      Name: name
      Description: description
      Type: type
      Timeout: timeout
      WorkingDir: working_dir
      EnableParameter: enable_parameter
      KeepCommand: {inert: the command is kept for as long as its invocation}
      ContainerId: &container {closes: the provider would run the script on the server itself and not in the container}
      ContainerName: *container
      Launcher: &launcher {closes: the provider cannot choose the program that runs the script}
      ResourceGroupId: &group {lost: the provider puts commands and invocations into the default resource group}
      Tags: &tags {lost: the provider does not tag commands and invocations}
    attributes: {Ref: id, CommandId: id}
    lost_attributes: &results
      InvokeInstances: an invocation exports only its overall status
      InvokeResults: an invocation does not export the output of its script

  ALIYUN::ECS::Command:
    to: alicloud_ecs_command
    code: ros-command
    code_sets: [command_content]
    properties:
      Name: name
      Description: description
      Type: type
      Timeout: timeout
      WorkingDir: working_dir
      EnableParameter: enable_parameter
      Launcher: *launcher
      ResourceGroupId: *group
      Tags: *tags
    attributes: {Ref: id, CommandId: id}

  ALIYUN::ECS::Invocation:
    to: alicloud_ecs_invocation
    code: ros-invocation
    properties:
      CommandId: command_id
      InstanceIds: instance_id
      Parameters: parameters
      Username: username
      WindowsPasswordName: windows_password_name
      ContainerId: *container
      ContainerName: *container
      Launcher: *launcher
      ResourceGroupId: *group
      Tags: *tags
    attributes: {Ref: id, InvokeId: id}
    lost_attributes: *results

  ALIYUN::ROS::WaitConditionHandle:
    code: ros-wait-handle
    lost_attributes:
      Ref: &endpoint signals stay on the server, and no endpoint receives them
      URL: *endpoint
      Headers: *endpoint

  ALIYUN::ROS::WaitCondition:
    to: alicloud_ecs_invocation
    code: ros-wait-condition
    code_sets: [command_id, instance_id]
    lost_attributes:
      Data: only what a watched signal carries on Linux leaves the server
      ErrorData: &data a failure ends the apply
      JoinedErrorData: *data
