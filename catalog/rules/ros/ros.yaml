version: 1
tables:
  # What activates each product of `AutoEnableService`.
  service_switches:
    ApiGateway: data.alicloud_api_gateway_service
    CDN: data.alicloud_cdn_service
    CloudSSO: data.alicloud_cloud_sso_service
    CloudStorageGateway: data.alicloud_cloud_storage_gateway_service
    CR: data.alicloud_cr_service
    CS: data.alicloud_ack_service
    DataHub: data.alicloud_datahub_service
    DataWorks: data.alicloud_data_works_service
    DCDN: data.alicloud_dcdn_service
    EDAS: data.alicloud_edas_service
    FC: data.alicloud_fc_service
    FNF: data.alicloud_fnf_service
    HBR: data.alicloud_hbr_service
    IOT: data.alicloud_iot_service
    KMS: data.alicloud_kms_service
    # Deprecated in the manual, whose successor buys a quota.
    MaxCompute: data.alicloud_maxcompute_service
    MNS: alicloud_message_service_service
    NAS: data.alicloud_nas_service
    OSS: data.alicloud_oss_service
    OTS: data.alicloud_ots_service
    PrivateLink: data.alicloud_privatelink_service
    PrivateZone: data.alicloud_pvtz_service
    RocketMQ: data.alicloud_ons_service
    SAE: data.alicloud_sae_service
    SLS: data.alicloud_log_service
    TrafficMirror: data.alicloud_vpc_traffic_mirror_service
    TransitRouter: data.alicloud_cen_transit_router_service
    VS: data.alicloud_vs_service
rules:
  ALIYUN::ROS::AutoEnableService:
    code: ros-enable-service
    lost_attributes: {Ref: an activation has no id}

  ALIYUN::ROS::Sleep:
    to: time_sleep
    code: ros-sleep
    properties:
      Triggers: {to: triggers, warn: a change of it sleeps for the time to delete and the time to create}
      UpdateDuration: {lost: the provider sleeps only when it creates and destroys}
      UpdateRollbackDuration: {inert: Terraform does not roll back}
    attributes: {Ref: id}

  ALIYUN::ROS::Assert:
    to: terraform_data
    code: ros-assert
    attributes: {Ref: id}
    lost_attributes:
      FailureCause: ROS words it in a way that is not documented

  ALIYUN::RandomString:
    to: random_string
    code: ros-random-string
    properties:
      length: {to: length, assume: 32}
    attributes: {Ref: result, value: result}
    lost_attributes:
      sequence: what it holds is not documented

  ALIYUN::ROS::StackGroup:
    to: alicloud_ros_stack_group
    code: ros-stack-group
    properties:
      StackGroupName: stack_group_name
      Description: description
      AdministrationRoleName: administration_role_name
      ExecutionRoleName: execution_role_name
      PermissionModel: permission_model
      AutoDeployment.Enabled: auto_deployment.enabled
      AutoDeployment.RetainStacksOnAccountRemoval: auto_deployment.retain_stacks_on_account_removal
      ResourceGroupId: resource_group_id
      TemplateBody: {to: template_body, as: json}
      DynamicTemplateBody: {to: template_body, as: json}
      TemplateId: template_id
      TemplateURL: template_url
      TemplateVersion: template_version
    # Templates pass the reference on as the group's name, which is the provider's id.
    attributes: {Ref: id, StackGroupId: stack_group_id}

  ALIYUN::ROS::StackInstances:
    to: alicloud_ros_stack_instance
    code: ros-stack-instances
    code_sets: [stack_instance_account_id, stack_instance_region_id]
    properties:
      StackGroupName: stack_group_name
      OperationDescription: operation_description
      OperationPreferences: {to: operation_preferences, as: json, warn: each stack is an operation of its own}
      RetainStacks: retain_stacks
      TimeoutInMinutes: timeout_in_minutes
      DeploymentTargets: {lost: the provider deploys only to accounts that are listed}
      DisableRollback: {lost: the provider does not pass it on}
    lost_attributes:
      LastOperationId: the provider does not export its operations
      Stacks: the provider does not export the stacks or their outputs

  ALIYUN::ROS::ResourceCleaner:
    none: it finds and deletes resources that the stack does not own, and Terraform destroys only what is in its state
  ALIYUN::ROS::MergePay:
    none: the provider has no resource that pays for several orders together
  ALIYUN::BSS::WaitOrder:
    none: the provider has no resource that waits for an order or cancels it
  # Also for every `Custom::` type.
  ALIYUN::ROS::CustomResource:
    none: its function answers the create, update and delete events of ROS, which Terraform does not send

  # The frontend expands the other macros.
  Aliyun::Serverless::Api: &macro
    none: it is a macro of the Serverless transform, and what ROS expands it into is not documented
  Aliyun::Serverless::Flow: *macro
