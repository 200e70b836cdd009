version: 1

rules:
  ALIYUN::CloudSSO::Directory:
    to: alicloud_cloud_sso_directory
    code: ros-host
    properties:
      DirectoryName: directory_name
    attributes: {Ref: id, DirectoryId: id}

  ALIYUN::CloudSSO::SAMLIdentityProvider:
    to: alicloud_cloud_sso_directory
    code: ros-setting
    properties:
      SSOStatus: saml_identity_provider_configuration.sso_status
      EncodedMetadataDocument: saml_identity_provider_configuration.encoded_metadata_document
      EntityId: saml_identity_provider_configuration.entity_id
      LoginUrl: saml_identity_provider_configuration.login_url
      WantRequestSigned: saml_identity_provider_configuration.want_request_signed
      X509Certificate: {lost: the provider takes a certificate only within the metadata document}

  ALIYUN::CloudSSO::SCIMSynchronization:
    to: alicloud_cloud_sso_directory
    code: ros-setting
    set: {scim_synchronization_status: Enabled}
    properties:
      SCIMSynchronizationStatus: scim_synchronization_status

  ALIYUN::CloudSSO::SCIMServerCredential:
    to: alicloud_cloud_sso_scim_server_credential
    properties:
      DirectoryId: directory_id
      Status: status
    attributes: {Ref: credential_id, CredentialId: credential_id}
    lost_attributes:
      CredentialSecret: the provider only writes it to the file that `credential_secret_file` names

  ALIYUN::CloudSSO::User:
    to: alicloud_cloud_sso_user
    properties:
      DirectoryId: directory_id
      UserName: user_name
      DisplayName: display_name
      FirstName: first_name
      LastName: last_name
      Email: email
      Description: description
      Status: status
    attributes: {Ref: user_id, UserId: user_id}

  ALIYUN::CloudSSO::UserProvision:
    to: alicloud_cloud_sso_user_provisioning
    properties:
      DirectoryId: directory_id
      Description: description
      PrincipalType: principal_type
      PrincipalId: principal_id
      TargetType: target_type
      TargetId: target_id
      DuplicationStrategy: duplication_strategy
      DeletionStrategy: deletion_strategy
    attributes: {Ref: user_provisioning_id, UserProvisionId: user_provisioning_id}

  ALIYUN::CloudSSO::AccessConfiguration:
    to: alicloud_cloud_sso_access_configuration
    code: ros-host
    properties:
      DirectoryId: directory_id
      AccessConfigurationName: access_configuration_name
      Description: description
      RelayState: relay_state
      SessionDuration: session_duration
    attributes: {Ref: access_configuration_id, AccessConfigurationId: access_configuration_id}

  ALIYUN::CloudSSO::PermissionPolicyToAccessConfigurationAddition:
    to: alicloud_cloud_sso_access_configuration
    code: ros-setting
    code_sets: [directory_id, access_configuration_name]
    properties:
      PermissionPolicyName: permission_policies.permission_policy_name
      PermissionPolicyType: permission_policies.permission_policy_type
      InlinePolicyDocument: {to: permission_policies.permission_policy_document, as: json}
      DirectoryId: {inert: the access configuration names its directory}

  ALIYUN::CloudSSO::AccessConfigurationProvision:
    to: alicloud_cloud_sso_access_configuration_provisioning
    properties:
      DirectoryId: directory_id
      AccessConfigurationId: access_configuration_id
      TargetType: target_type
      TargetId: target_id

  ALIYUN::CloudSSO::AccessAssignment:
    to: alicloud_cloud_sso_access_assignment
    properties:
      DirectoryId: directory_id
      AccessConfigurationId: access_configuration_id
      PrincipalType: principal_type
      PrincipalId: principal_id
      TargetType: target_type
      TargetId: target_id

  ALIYUN::CloudSSO::UserToGroupAddition:
    to: alicloud_cloud_sso_user_attachment
    properties: {DirectoryId: directory_id, GroupId: group_id, UserId: user_id}

  ALIYUN::CloudSSO::Group:
    to: alicloud_cloud_sso_group
    properties: {Description: description, DirectoryId: directory_id, GroupName: group_name}
    attributes: {Ref: group_id, GroupId: group_id}
