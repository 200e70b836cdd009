# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::ACTIONTRAIL::AdvancedQueryTemplate:
    to: alicloud_actiontrail_advanced_query_template
    derived: true
    properties:
      SimpleQuery: simple_query
      TemplateName: template_name
      TemplateSql: template_sql
    attributes:
      TemplateId: id
      Ref: id
  ALIYUN::ACTIONTRAIL::HistoryDeliveryJob:
    to: alicloud_actiontrail_history_delivery_job
    derived: true
    properties:
      TrailName: trail_name
    attributes:
      JobId: id
      Ref: id
