# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::DMS::User:
    to: alicloud_dms_enterprise_user
    derived: true
    properties:
      Mobile: mobile
      RoleNames: role_names
      Status: status
      Uid: uid
      UserName: user_name
    attributes:
      Mobile: mobile
      RoleNames: role_names
      Uid: uid
      UserName: user_name
