version: 1

rules:
  ALIYUN::ACTIONTRAIL::AdvancedQueryTemplate:
    to: alicloud_actiontrail_advanced_query_template
    properties: {SimpleQuery: simple_query, TemplateName: template_name, TemplateSql: template_sql}
    attributes: {Ref: id, TemplateId: id}

  ALIYUN::ACTIONTRAIL::HistoryDeliveryJob:
    to: alicloud_actiontrail_history_delivery_job
    properties: {TrailName: trail_name}
    attributes: {Ref: id, JobId: id}
