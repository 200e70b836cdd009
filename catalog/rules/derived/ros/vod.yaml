# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::VOD::EditingProject:
    to: alicloud_vod_editing_project
    derived: true
    properties:
      EditingProjectName: editing_project_name
      Timeline: timeline
      Title: title
    attributes:
      EditingProjectName: editing_project_name
      Timeline: timeline
      Title: title
      EditingProjectId: id
      Ref: id
