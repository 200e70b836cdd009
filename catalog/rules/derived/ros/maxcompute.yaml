# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::MaxCompute::Role:
    to: alicloud_max_compute_role
    derived: true
    properties:
      ProjectName: project_name
      RoleName: role_name
      Type: type
      Acl:
        closes: it may restrict access, and no argument matches it
      Policy:
        closes: it may restrict access, and no argument matches it
    attributes:
      ProjectName: project_name
      RoleName: role_name
