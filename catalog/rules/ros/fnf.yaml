version: 1

rules:
  ALIYUN::FNF::Flow:
    to: alicloud_fnf_flow
    set: {type: FDL}
    properties:
      Name: name
      Definition: definition
      Description: {to: description, or_name: true}
      RoleArn: role_arn
      RequestId: {inert: it only names the request that creates the flow}
    attributes: {Ref: name, Name: name, Id: flow_id, LastModifiedTime: last_modified_time}

  ALIYUN::FNF::Schedule:
    to: alicloud_fnf_schedule
    properties:
      FlowName: flow_name
      ScheduleName: schedule_name
      CronExpression: cron_expression
      Description: description
      Payload: payload
      Enable: enable
    attributes: {Ref: schedule_id, ScheduleId: schedule_id, ScheduleName: schedule_name, FlowName: flow_name}
