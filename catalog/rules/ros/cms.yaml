version: 1

tables:
  cms_comparisons:
    {GreaterThanThreshold: ">", GreaterThanOrEqualToThreshold: ">=", LessThanThreshold: "<",
     LessThanOrEqualToThreshold: "<=", NotEqualToThreshold: "!=", EqualToThreshold: "=="}
  cms_levels: {CRITICAL: Critical, WARN: Warn, INFO: Info}

rules:
  ALIYUN::CMS::Contact:
    to: alicloud_cms_alarm_contact
    properties:
      ContactName: alarm_contact_name
      Describe: describe
      Channels.Mail: channels_mail
      Channels.SMS: channels_sms
      Channels.AliIM: channels_aliim
      Channels.DingWebHook: channels_ding_web_hook
    attributes: {Ref: alarm_contact_name, ContactName: alarm_contact_name}

  ALIYUN::CMS::ContactGroup:
    to: alicloud_cms_alarm_contact_group
    properties:
      ContactGroupName: alarm_contact_group_name
      ContactNames: contacts
      Describe: describe
      EnableSubscribed: enable_subscribed
    attributes: {Ref: alarm_contact_group_name, ContactGroupName: alarm_contact_group_name}

  ALIYUN::CMS::ResourceMetricRule:
    to: alicloud_cms_alarm
    properties:
      RuleName: {to: name, or_name: true}
      Namespace: project
      MetricName: metric
      Resources: {to: metric_dimensions, as: json}
      ContactGroups: contact_groups
      Period: {to: period, assume: 300}
      EffectiveInterval: effective_interval
      SilenceTime: silence_time
      Webhook: webhook
      Labels: {to: tags, as: {pairs: [Key, Value]}}
      Escalations.Critical:
        to: escalations_critical
        properties: &alarm_level
          ComparisonOperator: {to: comparison_operator, values: cms_comparisons}
          Statistics: statistics
          Threshold: threshold
          Times: times
      Escalations.Warn: {to: escalations_warn, properties: *alarm_level}
      Escalations.Info: {to: escalations_info, properties: *alarm_level}
      CompositeExpression:
        to: composite_expression
        properties:
          Level: {to: level, as: upper}
          Times: times
          ExpressionRaw: expression_raw
          ExpressionListJoin: expression_list_join
          ExpressionList:
            to: expression_list
            properties:
              MetricName: metric_name
              ComparisonOperator: {to: comparison_operator, values: cms_comparisons}
              Statistics: statistics
              Threshold: threshold
              Period: period
      Prometheus:
        to: prometheus
        properties:
          PromQL: prom_ql
          Level: level
          Times: times
          Annotations: {to: annotations, as: {pairs: [Key, Value]}}
      RuleId: {lost: the provider makes up the id of an alarm}
      NoDataPolicy: {lost: the provider cannot say what to do without data, unless: KEEP_LAST_STATE}
    attributes: {RuleId: id, RuleName: name}

  ALIYUN::CMS::GroupMetricRule:
    to: alicloud_cms_group_metric_rule
    code: ros-host
    properties:
      RuleId: rule_id
      RuleName: group_metric_rule_name
      GroupId: group_id
      Category: category
      Namespace: namespace
      MetricName: metric_name
      Dimensions: {to: dimensions, as: json}
      ContactGroups: {to: contact_groups, as: join}
      Period: period
      Interval: interval
      EffectiveInterval: effective_interval
      NoEffectiveInterval: no_effective_interval
      SilenceTime: silence_time
      EmailSubject: email_subject
      Webhook: webhook
      Escalations.Critical:
        to: escalations.critical
        properties: &group_level
          {ComparisonOperator: comparison_operator, Statistics: statistics, Threshold: threshold, Times: times}
      Escalations.Warn: {to: escalations.warn, properties: *group_level}
      Escalations.Info: {to: escalations.info, properties: *group_level}
      NoDataPolicy: {lost: the provider cannot say what to do without data, unless: KEEP_LAST_STATE}
    attributes: {Ref: id, RuleId: id}

  ALIYUN::CMS::MetricRuleTargets:
    to: alicloud_cms_group_metric_rule
    code: ros-setting
    code_sets: [rule_id, group_metric_rule_name, group_id, namespace, metric_name, escalations]
    properties:
      Targets: {to: targets, properties: {Id: id, Arn: arn, Level: {to: level, values: cms_levels}}}

  ALIYUN::CMS::EventRule:
    to: alicloud_cms_event_rule
    code: ros-host
    properties:
      RuleName: rule_name
      Description: description
      GroupId: group_id
      State: status
      SilenceTime: silence_time
      EventPattern:
        to: event_pattern
        properties:
          {Product: product, EventTypeList: event_type_list, LevelList: level_list, NameList: name_list, SQLFilter: sql_filter}
      EventType: {lost: the provider's rules are for system events, unless: SYSTEM}
    lost_attributes:
      Data: it is the answer to one call of the API

  ALIYUN::CMS::EventRuleTargets:
    to: alicloud_cms_event_rule
    code: ros-setting
    code_sets: [rule_name, event_pattern]
    properties:
      ContactParameters:
        to: contact_parameters
        properties: {Id: contact_parameters_id, ContactGroupName: contact_group_name, Level: level}
      FcParameters:
        to: fc_parameters
        properties: {Id: fc_parameters_id, Region: region, ServiceName: service_name, FunctionName: function_name}
      MnsParameters:
        to: mns_parameters
        properties: {Id: mns_parameters_id, Region: region, Queue: queue, Topic: topic}
      SlsParameters:
        to: sls_parameters
        properties: {Id: sls_parameters_id, Region: region, Project: project, LogStore: log_store}
      WebhookParameters:
        to: webhook_parameters
        properties: {Id: webhook_parameters_id, Protocol: protocol, Method: method, Url: url}
      OpenApiParameters:
        to: open_api_parameters
        properties:
          {Id: open_api_parameters_id, Region: region, Product: product, Version: version, Action: action, Role: role}

  ALIYUN::CMS::MonitorGroup:
    to: alicloud_cms_monitor_group
    properties:
      GroupName: monitor_group_name
      ContactGroups: {to: contact_groups, as: split}
    attributes: {Ref: id, GroupId: id}

  ALIYUN::CMS::MonitorGroupInstances:
    to: alicloud_cms_monitor_group_instances
    warn: the provider keeps the whole list of the group's instances, and removes any others
    properties:
      GroupId: group_id
      Instances:
        to: instances
        properties:
          InstanceId: instance_id
          InstanceName: instance_name
          RegionId: region_id
          # The provider reads it back in lower case.
          Category: {to: category, as: lower}
    attributes: {Ref: group_id, GroupId: group_id}

  ALIYUN::CMS::DynamicTagGroup:
    to: alicloud_cms_dynamic_tag_group
    properties:
      TagKey: tag_key
      MatchExpress:
        to: match_express
        properties: {TagValue: tag_value, TagValueMatchFunction: tag_value_match_function}
      MatchExpressFilterRelation: match_express_filter_relation
      ContactGroupList: contact_group_list
      TemplateIdList: template_id_list
      EnableInstallAgent: {lost: the provider cannot have the agent installed, unless: false}
      EnableSubscribeEvent: {lost: the provider cannot subscribe the group to events, unless: false}
    attributes: {Ref: id, DynamicTagRuleId: id, TagKey: tag_key}

  ALIYUN::CMS::MonitoringAgentProcess:
    to: alicloud_cloud_monitor_service_monitoring_agent_process
    properties:
      InstanceId: instance_id
      ProcessName: process_name
      ProcessUser: process_user
    attributes: {Ref: process_id, Id: process_id}

  ALIYUN::CMS::MetricRuleTemplate:
    to: alicloud_cms_metric_rule_template
    properties:
      Name: metric_rule_template_name
      Description: description
      AlertTemplates:
        to: alert_templates
        properties:
          RuleName: rule_name
          Category: category
          Namespace: namespace
          MetricName: metric_name
          Webhook: webhook
          Escalations:
            to: escalations
            properties:
              Critical:
                to: critical
                properties: &template_level
                  {ComparisonOperator: comparison_operator, Statistics: statistics, Threshold: threshold, Times: times}
              Warn: {to: warn, properties: *template_level}
              Info: {to: info, properties: *template_level}
          Period: {lost: the provider leaves the period to the metric}
          Selector: {lost: the provider's templates select no dimensions}
      TemplateId: {lost: the provider cannot copy a template}
      RestVersion: {inert: it only guards an update against another}
    attributes: {Ref: id, Id: id}

  ALIYUN::CMS::Namespace:
    to: alicloud_cms_namespace
    properties: {Description: description, Namespace: namespace, Specification: specification}
    attributes: {Ref: namespace, Description: description, Namespace: namespace, Specification: specification}

  ALIYUN::CMS::SiteMonitor:
    to: alicloud_cms_site_monitor
    properties:
      Address: address
      IspCities: {to: isp_cities, properties: {Isp: isp, City: city}}
      TaskName: task_name
      TaskType: task_type
      Interval: interval
      OptionsJson: {to: options_json, note: "by a deprecated argument, as its successor takes no JSON"}
      AlertIds: {lost: the provider never sends them}
    attributes: {Ref: id, TaskId: id}

  ALIYUN::CMS::SlsGroup:
    to: alicloud_cms_sls_group
    properties:
      SlsGroupConfig:
        to: sls_group_config
        properties:
          SlsProject: sls_project
          SlsRegion: sls_region
          SlsUserId: sls_user_id
          SlsLogstore: sls_logstore
      SlsGroupDescription: sls_group_description
      SlsGroupName: sls_group_name
    attributes: {Ref: sls_group_name, SlsGroupDescription: sls_group_description, SlsGroupName: sls_group_name}
