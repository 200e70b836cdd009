# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::FNF::Schedule:
    to: data.alicloud_fnf_schedules
    derived: true
    properties:
      FlowName: flow_name
      ScheduleName: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      CronExpression: schedules.0.cron_expression
      Description: schedules.0.description
      LastModifiedTime: schedules.0.last_modified_time
      Payload: schedules.0.payload
      ScheduleId: schedules.0.schedule_id
      ScheduleName: schedules.0.id
  DATASOURCE::FNF::Schedules:
    to: data.alicloud_fnf_schedules
    derived: true
    properties:
      FlowName: flow_name
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      ScheduleNames: ids
      Ref: ids
