# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::IMM::Project:
    to: alicloud_imm_project
    derived: true
    properties:
      Project: project
      ServiceRole: service_role
    attributes:
      Project: project
      Ref: project
