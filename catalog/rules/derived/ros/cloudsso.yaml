# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::CloudSSO::Group:
    to: alicloud_cloud_sso_group
    derived: true
    properties:
      Description: description
      DirectoryId: directory_id
      GroupName: group_name
    attributes:
      GroupId: group_id
