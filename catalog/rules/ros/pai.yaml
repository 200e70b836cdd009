version: 1

rules:
  ALIYUN::PAI::Workspace:
    to: alicloud_pai_workspace_workspace
    properties:
      WorkspaceName: workspace_name
      DisplayName: display_name
      Description: description
      EnvTypes: env_types
    attributes:
      {Ref: id, WorkspaceId: id, WorkspaceName: workspace_name, DisplayName: display_name, Description: description,
       EnvTypes: env_types}
    lost_attributes:
      AdminNames: the provider does not export it
      Creator: the provider does not export it
      ExtraInfos: the provider does not export it
      Owner: the provider does not export it
      Users: the provider does not export it

  ALIYUN::PAI::Service:
    to: alicloud_pai_service
    properties:
      ServiceConfig: {to: service_config, as: json}
      Develop: develop
      Labels: tags
    attributes: {Ref: id, ServiceName: id, CreateTime: create_time, ServiceConfig: service_config}
    lost_attributes:
      AccessToken: the provider does not export it
      CallerUid: the provider does not export it
      Cpu: the provider does not export it
      CurrentVersion: the provider does not export it
      ExtraData: the provider does not export it
      Gpu: the provider does not export it
      Image: the provider does not export it
      InternetEndpoint: the provider does not export it
      IntranetEndpoint: the provider does not export it
      Labels: the provider does not export it
      LatestVersion: the provider does not export it
      Memory: the provider does not export it
      Message: the provider does not export it
      Namespace: the provider does not export it
      ParentUid: the provider does not export it
      PendingInstance: the provider does not export it
      Reason: the provider does not export it
      Resource: the provider does not export it
      ResourceAlias: the provider does not export it
      Role: the provider does not export it
      RoleAttrs: the provider does not export it
      RunningInstance: the provider does not export it
      SafetyLock: the provider does not export it
      ServiceGroup: the provider does not export it
      ServiceUid: the provider does not export it
      TotalInstance: the provider does not export it
      UpdateTime: the provider does not export it
      Weight: the provider does not export it

  ALIYUN::PAI::Dataset:
    to: alicloud_pai_workspace_dataset
    properties:
      WorkspaceId: workspace_id
      DatasetName: dataset_name
      Description: description
      Accessibility: accessibility
      DataSourceType: data_source_type
      DataType: data_type
      Property: property
      Uri: uri
      Options: options
      SourceId: source_id
      SourceType: source_type
    attributes:
      {Ref: id, DatasetId: id, DatasetName: dataset_name, WorkspaceId: workspace_id, Description: description,
       Accessibility: accessibility, DataSourceType: data_source_type, DataType: data_type, Property: property, Uri: uri,
       Options: options, SourceId: source_id, SourceType: source_type, UserId: user_id, CreateTime: create_time}

  ALIYUN::PAI::DatasetVersion:
    to: alicloud_pai_workspace_datasetversion
    properties:
      DatasetId: dataset_id
      Description: description
      Uri: uri
      Property: property
      DataSourceType: data_source_type
      DataCount: data_count
      DataSize: data_size
      SourceType: source_type
      SourceId: source_id
      Options: options
      Labels: {to: labels, properties: {Key: key, Value: value}}
    attributes: {VersionName: version_name}

  ALIYUN::PAI::CodeSource:
    to: alicloud_pai_workspace_code_source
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
      {Ref: id, Accessibility: accessibility, CodeBranch: code_branch, CodeCommit: code_commit, CodeRepo: code_repo,
       CodeRepoAccessToken: code_repo_access_token, CodeRepoUserName: code_repo_user_name, CreateTime: create_time,
       Description: description, DisplayName: display_name, MountPath: mount_path, WorkspaceId: workspace_id,
       CodeSourcesId: id}

  ALIYUN::PAI::Experiment:
    to: alicloud_pai_workspace_experiment
    properties:
      Accessibility: accessibility
      ArtifactUri: artifact_uri
      ExperimentName: experiment_name
      WorkspaceId: workspace_id
    attributes:
      {Ref: id, Accessibility: accessibility, ArtifactUri: artifact_uri, CreateTime: create_time,
       ExperimentName: experiment_name, WorkspaceId: workspace_id, ExperimentId: id}

  ALIYUN::PAI::Member:
    to: alicloud_pai_workspace_member
    properties: {Roles: roles, UserId: user_id, WorkspaceId: workspace_id}
    attributes: {CreateTime: create_time, MemberId: member_id, Roles: roles, UserId: user_id}

  ALIYUN::PAI::ModelVersion:
    to: alicloud_pai_workspace_model_version
    properties:
      ApprovalStatus: approval_status
      ExtraInfo: extra_info
      FormatType: format_type
      FrameworkType: framework_type
      InferenceSpec: inference_spec
      Labels: {to: labels, properties: {Value: value, Key: key}}
      ModelId: model_id
      Options: options
      SourceId: source_id
      SourceType: source_type
      TrainingSpec: training_spec
      Uri: uri
      VersionDescription: version_description
      VersionName: version_name
      Metrics: {lost: "the provider takes only a map of texts, and metrics are nested"}
    attributes:
      {ApprovalStatus: approval_status, FormatType: format_type, FrameworkType: framework_type, Options: options,
       SourceId: source_id, SourceType: source_type, Uri: uri, VersionDescription: version_description,
       VersionName: version_name}

  ALIYUN::PAI::Run:
    to: alicloud_pai_workspace_run
    properties: {ExperimentId: experiment_id, RunName: run_name, SourceId: source_id, SourceType: source_type}
    attributes:
      {Ref: id, CreateTime: create_time, ExperimentId: experiment_id, RunName: run_name, SourceId: source_id,
       SourceType: source_type, RunId: id}
