# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::SchedulerX::AppGroup:
    to: alicloud_schedulerx_app_group
    derived: true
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
  ALIYUN::SchedulerX::Namespace:
    to: alicloud_schedulerx_namespace
    derived: true
    properties:
      Description: description
      Name: namespace_name
      Uid: namespace_uid
    attributes:
      NamespaceUid: namespace_uid
