# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::PAI::CodeSource:
    to: alicloud_pai_workspace_code_source
    derived: true
    properties:
      Accessibility: accessibility
      CodeBranch: code_branch
      CodeCommit: code_commit
      CodeRepo: code_repo
      CodeRepoAccessToken: code_repo_access_token
      CodeRepoUserName: code_repo_user_name
      Description: description
      DisplayName: display_name
      MountPath: mount_path
      WorkspaceId: workspace_id
    attributes:
      Accessibility: accessibility
      CodeBranch: code_branch
      CodeCommit: code_commit
      CodeRepo: code_repo
      CodeRepoAccessToken: code_repo_access_token
      CodeRepoUserName: code_repo_user_name
      CreateTime: create_time
      Description: description
      DisplayName: display_name
      MountPath: mount_path
      WorkspaceId: workspace_id
  ALIYUN::PAI::Experiment:
    to: alicloud_pai_workspace_experiment
    derived: true
    properties:
      Accessibility: accessibility
      ArtifactUri: artifact_uri
      ExperimentName: experiment_name
      WorkspaceId: workspace_id
    attributes:
      Accessibility: accessibility
      ArtifactUri: artifact_uri
      CreateTime: create_time
      ExperimentName: experiment_name
      WorkspaceId: workspace_id
      ExperimentId: id
      Ref: id
  ALIYUN::PAI::Member:
    to: alicloud_pai_workspace_member
    derived: true
    properties:
      Roles: roles
      UserId: user_id
      WorkspaceId: workspace_id
    attributes:
      CreateTime: create_time
      MemberId: member_id
      Roles: roles
      UserId: user_id
  ALIYUN::PAI::ModelVersion:
    to: alicloud_pai_workspace_model_version
    derived: true
    properties:
      ApprovalStatus: approval_status
      ExtraInfo: extra_info
      FormatType: format_type
      FrameworkType: framework_type
      InferenceSpec: inference_spec
      Labels:
        to: labels
        properties:
          Value: value
          Key: key
      Metrics: metrics
      ModelId: model_id
      Options: options
      SourceId: source_id
      SourceType: source_type
      TrainingSpec: training_spec
      Uri: uri
      VersionDescription: version_description
      VersionName: version_name
    attributes:
      ApprovalStatus: approval_status
      FormatType: format_type
      FrameworkType: framework_type
      Options: options
      SourceId: source_id
      SourceType: source_type
      Uri: uri
      VersionDescription: version_description
      VersionName: version_name
  ALIYUN::PAI::Run:
    to: alicloud_pai_workspace_run
    derived: true
    properties:
      ExperimentId: experiment_id
      RunName: run_name
      SourceId: source_id
      SourceType: source_type
    attributes:
      CreateTime: create_time
      ExperimentId: experiment_id
      RunName: run_name
      SourceId: source_id
      SourceType: source_type
      RunId: id
      Ref: id
