version: 1

rules:
  ALIYUN::IMM::Project2:
    none: the provider's projects belong to the earlier edition of Intelligent Media Management (API 2017-09-06)

  ALIYUN::IMM::Project:
    to: alicloud_imm_project
    properties: {Project: project, ServiceRole: service_role}
    attributes: {Ref: project, Project: project}
