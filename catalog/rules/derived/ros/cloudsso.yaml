# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::CloudSSO::AccessAssignment:
    to: alicloud_cloud_sso_access_assignment
    derived: true
    properties:
      AccessConfigurationId: access_configuration_id
      DirectoryId: directory_id
      PrincipalId: principal_id
      PrincipalType: principal_type
      TargetId: target_id
      TargetType: target_type
  ALIYUN::CloudSSO::AccessConfiguration:
    to: alicloud_cloud_sso_access_configuration
    derived: true
    properties:
      AccessConfigurationName: access_configuration_name
      Description: description
      DirectoryId: directory_id
      RelayState: relay_state
      SessionDuration: session_duration
    attributes:
      AccessConfigurationId: access_configuration_id
  ALIYUN::CloudSSO::Directory:
    to: alicloud_cloud_sso_directory
    derived: true
    properties:
      DirectoryName: directory_name
    attributes:
      DirectoryId: id
      Ref: id
  ALIYUN::CloudSSO::Group:
    to: alicloud_cloud_sso_group
    derived: true
    properties:
      Description: description
      DirectoryId: directory_id
      GroupName: group_name
    attributes:
      GroupId: group_id
  ALIYUN::CloudSSO::SCIMServerCredential:
    to: alicloud_cloud_sso_scim_server_credential
    derived: true
    properties:
      DirectoryId: directory_id
      Status: status
    attributes:
      CredentialId: credential_id
  ALIYUN::CloudSSO::User:
    to: alicloud_cloud_sso_user
    derived: true
    properties:
      Description: description
      DirectoryId: directory_id
      DisplayName: display_name
      Email: email
      FirstName: first_name
      LastName: last_name
      Status: status
      UserName: user_name
    attributes:
      UserId: user_id
