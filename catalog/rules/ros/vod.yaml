version: 1

rules:
  ALIYUN::VOD::EditingProject:
    to: alicloud_vod_editing_project
    properties: {EditingProjectName: editing_project_name, Timeline: timeline, Title: title}
    attributes:
      {Ref: id, EditingProjectName: editing_project_name, Timeline: timeline, Title: title, EditingProjectId: id}
