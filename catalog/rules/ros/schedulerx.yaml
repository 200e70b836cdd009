version: 1

rules:
  ALIYUN::SchedulerX::AppGroup:
    to: alicloud_schedulerx_app_group
    properties:
      AppName: app_name
      AppType: app_type
      Description: description
      EnableLog: enable_log
      GroupId: group_id
      MaxJobs: max_jobs
      Namespace: namespace
      NamespaceName: namespace_name
      NamespaceSource: namespace_source
      ScheduleBusyWorkers: schedule_busy_workers
      AppVersion: app_version
      MonitorConfig: {to: monitor_config_json, as: json}
      MonitorContacts: {to: monitor_contacts_json, as: json}
      AppKey: {lost: "the provider leaves the key to the service, so workers need the new one"}
      NotificationPolicyName: {lost: the provider has no notification policies}

  ALIYUN::SchedulerX::Namespace:
    to: alicloud_schedulerx_namespace
    properties: {Description: description, Name: namespace_name, Uid: namespace_uid}
    attributes: {NamespaceUid: namespace_uid}
