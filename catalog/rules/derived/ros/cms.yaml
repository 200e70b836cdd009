# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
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
