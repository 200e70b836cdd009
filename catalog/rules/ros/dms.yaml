version: 1

rules:
  ALIYUN::DMS::User:
    to: alicloud_dms_enterprise_user
    properties: {Mobile: mobile, RoleNames: role_names, Status: status, Uid: uid, UserName: user_name, Tid: tid}
    attributes: {Mobile: mobile, RoleNames: role_names, Uid: uid, UserName: user_name}
    lost_attributes:
      Ref: the provider knows a user only by its account's id
      UserId: the provider knows a user only by its account's id
