# Arguments that the provider reads back from the cloud. Source: its read functions, release 1.97.1.
version: 1
behaviour:
  huaweicloud_ces_alarmrule:
    - {waive: {may_drift: [alarm_actions]}, why: &empty "the service makes none up, so it is read back empty"}
  huaweicloud_lb_whitelist:
    - {write: {enable_whitelist: true}, why: "that is the API's default, which is read back"}
  huaweicloud_network_acl_rule:
    - {waive: {may_drift: [name]}, why: *empty}
  huaweicloud_fgs_function_trigger:
    - ignore_always: [event_data]
      when: {type: [CTS, DIS, DMS, LTS, OBS, SMN]}
      why: the service adds members to it, and the provider compares the text
