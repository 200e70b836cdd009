# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::RAM::Policies:
    to: data.alicloud_ram_policies
    derived: true
    properties:
      GroupName: group_name
      PolicyType: type
      RoleName: role_name
      UserName: user_name
      PolicyName: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      PolicyNames: ids
      Ref: ids
  DATASOURCE::RAM::User:
    to: data.alicloud_ram_users
    derived: true
    properties:
      UserId: ids
      UserName:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      UserId: users.0.id
