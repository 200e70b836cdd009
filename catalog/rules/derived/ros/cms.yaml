# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::CMS::Namespace:
    to: alicloud_cms_namespace
    derived: true
    properties:
      Description: description
      Namespace: namespace
      Specification: specification
    attributes:
      Description: description
      Namespace: namespace
      Specification: specification
      Ref: namespace
  ALIYUN::CMS::SiteMonitor:
    to: alicloud_cms_site_monitor
    derived: true
    properties:
      Address: address
      IspCities:
        to: isp_cities
        properties:
          Isp: isp
          City: city
      TaskName: task_name
      TaskType: task_type
  ALIYUN::CMS::SlsGroup:
    to: alicloud_cms_sls_group
    derived: true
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
    attributes:
      SlsGroupDescription: sls_group_description
      SlsGroupName: sls_group_name
      Ref: sls_group_name
  DATASOURCE::CMS::Namespace:
    to: data.alicloud_cms_namespaces
    derived: true
    properties:
      Namespace: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      CreateTime: namespaces.0.create_time
      Description: namespaces.0.description
      ModifyTime: namespaces.0.modify_time
      Namespace: namespaces.0.id
      Specification: namespaces.0.specification
  DATASOURCE::CMS::Namespaces:
    to: data.alicloud_cms_namespaces
    derived: true
    properties:
      Namespace: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      Namespaces: ids
  DATASOURCE::CMS::SlsGroups:
    to: data.alicloud_cms_sls_groups
    derived: true
    properties:
      SlsGroupName: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      SlsGroupNames: ids
      Ref: ids
