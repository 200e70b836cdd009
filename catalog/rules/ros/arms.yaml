version: 1

rules:
  ALIYUN::ARMS::AlertContactGroup:
    to: alicloud_arms_alert_contact_group
    properties:
      ContactGroupName: alert_contact_group_name
      ContactIds: contact_ids
      RegionId: {lost: the provider works in its own region, unless_same_as: region}
      ProxyUserId: {lost: the provider does not act for another user}
    attributes: {Ref: id, ContactGroupId: id}

  ALIYUN::ARMS::AddonRelease:
    to: alicloud_arms_addon_release
    properties:
      EnvironmentId: environment_id
      Name: addon_name
      AddonVersion: addon_version
      ReleaseName: addon_release_name
      Values: {to: values, as: json}
    attributes: {EnvironmentId: environment_id, ReleaseName: addon_release_name}

  ALIYUN::ARMS::EnvironmentFeature:
    to: alicloud_arms_env_feature
    properties:
      EnvironmentId: environment_id
      FeatureName: env_feature_name
      FeatureVersion: feature_version
      Config: {lost: the provider installs a feature with its default settings}
    attributes: {EnvironmentId: environment_id, FeatureName: env_feature_name}

  ALIYUN::ARMS::AlertContact:
    to: alicloud_arms_alert_contact
    properties:
      ContactName: alert_contact_name
      DingRobotWebhookUrl: ding_robot_webhook_url
      Email: email
      PhoneNum: phone_num
      SystemNoc: system_noc
      RegionId: {lost: the provider creates it in its own region, unless_same_as: region}
      ProxyUserId: {lost: the provider cannot act for another user}
    attributes: {Ref: id, ContactId: id}

  ALIYUN::ARMS::Environment:
    to: alicloud_arms_environment
    properties:
      BindResourceId: bind_resource_id
      EnvironmentName: environment_name
      EnvironmentSubType: environment_sub_type
      EnvironmentType: environment_type
      ManagedType: managed_type
      ResourceGroupId: resource_group_id
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      DeletePromInstance: {lost: the provider always deletes the Prometheus instance with the environment, unless: true}
      FeePackage: {lost: the provider orders only the basic plan, unless: CS_Basic}
      GrafanaWorkspaceId: {lost: the provider binds only the shared Grafana workspace, unless: ""}
      PrometheusInstanceId: {lost: the provider always creates a new Prometheus instance}
    attributes:
      {Ref: environment_id, EnvironmentId: environment_id, EnvironmentName: environment_name,
       EnvironmentSubType: environment_sub_type, EnvironmentType: environment_type, ManagedType: managed_type,
       ResourceGroupId: resource_group_id}
