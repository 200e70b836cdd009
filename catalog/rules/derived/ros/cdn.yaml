# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::CDN::FcTrigger:
    to: alicloud_cdn_fc_trigger
    derived: true
    properties:
      EventMetaName: event_meta_name
      EventMetaVersion: event_meta_version
      FunctionARN: function_arn
      Notes: notes
      RoleARN: role_arn
      SourceARN: source_arn
      TriggerARN: trigger_arn
