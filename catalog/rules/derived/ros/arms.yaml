# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::ARMS::AlertContact:
    to: alicloud_arms_alert_contact
    derived: true
    properties:
      ContactName: alert_contact_name
      DingRobotWebhookUrl: ding_robot_webhook_url
      Email: email
      PhoneNum: phone_num
      SystemNoc: system_noc
    attributes:
      ContactId: id
      Ref: id
  ALIYUN::ARMS::Environment:
    to: alicloud_arms_environment
    derived: true
    properties:
      BindResourceId: bind_resource_id
      EnvironmentName: environment_name
      EnvironmentSubType: environment_sub_type
      EnvironmentType: environment_type
      ManagedType: managed_type
      ResourceGroupId: resource_group_id
      Tags:
        to: tags
        as:
          pairs:
          - Key
          - Value
    attributes:
      EnvironmentId: environment_id
      EnvironmentName: environment_name
      EnvironmentSubType: environment_sub_type
      EnvironmentType: environment_type
      ManagedType: managed_type
      ResourceGroupId: resource_group_id
      Ref: environment_id
  DATASOURCE::ARMS::Prometheis:
    to: data.alicloud_arms_prometheis
    derived: true
    properties:
      ResourceGroupId: resource_group_id
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      ClusterIds: ids
      Ref: ids
