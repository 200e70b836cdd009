version: 1

rules:
  ALIYUN::RAM::User:
    to: alicloud_ram_user
    code: ros-ram-user
    properties:
      UserName: name
      DisplayName: display_name
      Comments: comments
      Email: email
      MobilePhone: mobile
      DeletionForce: &force {to: force, same_default: true}
    # Templates pass a bare reference where a user's name is wanted.
    attributes: {Ref: name, UserName: name, UserId: id}
    details: {from: data.alicloud_ram_users, attributes: {CreateDate: users.0.create_date}}
    lost_attributes: {LastLoginDate: the provider does not export it}

  ALIYUN::RAM::Role:
    to: alicloud_ram_role
    code: ros-ram-role
    properties:
      RoleName: role_name
      Description: description
      MaxSessionDuration: max_session_duration
      AssumeRolePolicyDocument: {to: assume_role_policy_document, as: json}
      DeletionForce: *force
      Tags: {to: tags, as: {pairs: [Key, Value]}}
    attributes: {Ref: role_name, RoleName: role_name, RoleId: role_id, Arn: arn}

  ALIYUN::RAM::Group:
    to: alicloud_ram_group
    code: ros-ram-group
    properties:
      GroupName: group_name
      Comments: comments
      DeletionForce: *force
    attributes: {Ref: group_name, GroupName: group_name}

  ALIYUN::RAM::AccessKey:
    to: alicloud_ram_access_key
    properties:
      UserName: user_name
    attributes: {Ref: id, AccessKeyId: id, AccessKeySecret: secret, Status: status}

  # Its rows also serve the policies that a user, a role or a group holds inline.
  ALIYUN::RAM::ManagedPolicy:
    to: alicloud_ram_policy
    code: ros-ram-policy
    properties:
      PolicyName: policy_name
      Description: description
      PolicyDocument: {to: policy_document, as: json}
      PolicyDocumentUnchecked: {to: policy_document, as: json}
    attributes: {Ref: policy_name, PolicyName: policy_name}

  ALIYUN::RAM::AttachPolicyToUser:
    to: alicloud_ram_user_policy_attachment
    properties:
      UserName: user_name
      PolicyName: policy_name
      PolicyType: policy_type
    attributes: {Ref: id}

  ALIYUN::RAM::AttachPolicyToRole:
    to: alicloud_ram_role_policy_attachment
    properties:
      RoleName: role_name
      PolicyName: policy_name
      PolicyType: policy_type
    attributes: {Ref: id}

  ALIYUN::RAM::UserToGroupAddition:
    to: alicloud_ram_user_group_attachment
    code: ros-ram-membership
    code_sets: [user_name]
    properties:
      GroupName: group_name

  ALIYUN::RAM::AttachPolicyToGroup:
    to: alicloud_ram_group_policy_attachment
    properties: {GroupName: group_name, PolicyName: policy_name, PolicyType: policy_type}
    attributes: {GroupName: group_name, PolicyName: policy_name}

  ALIYUN::RAM::OIDCProvider:
    to: alicloud_ims_oidc_provider
    properties:
      ClientIds: client_ids
      Description: description
      Fingerprints: fingerprints
      IssuanceLimitTime: issuance_limit_time
      IssuerUrl: issuer_url
      OIDCProviderName: oidc_provider_name
    attributes: {OIDCProviderName: oidc_provider_name}

  ALIYUN::RAM::RamAccountAlias:
    to: alicloud_ram_account_alias
    properties: {AccountAlias: account_alias}
    attributes: {Ref: account_alias, AccountAlias: account_alias}

  ALIYUN::RAM::SAMLProvider:
    to: alicloud_ram_saml_provider
    properties:
      Description: description
      EncodedSAMLMetadataDocument: encodedsaml_metadata_document
      SAMLProviderName: saml_provider_name
      SAMLMetadataDocument: {to: encodedsaml_metadata_document, as: base64}
      SAMLMetadataDocumentURL: {lost: the provider takes the document and not its address}
    attributes: {Ref: saml_provider_name, Arn: arn, SAMLProviderName: saml_provider_name}

  ALIYUN::RAM::SecurityPreference:
    to: alicloud_ram_security_preference
    properties:
      AllowUserToChangePassword: allow_user_to_change_password
      AllowUserToManageAccessKeys: allow_user_to_manage_access_keys
      AllowUserToManageMFADevices: allow_user_to_manage_mfa_devices
      EnableSaveMFATicket: enable_save_mfa_ticket
      LoginNetworkMasks: login_network_masks
      LoginSessionDuration: login_session_duration
      AllowUserToManagePublicKeys: {lost: the provider has no such switch, unless: false}
    attributes:
      {AllowUserToChangePassword: allow_user_to_change_password,
       AllowUserToManageAccessKeys: allow_user_to_manage_access_keys,
       AllowUserToManageMFADevices: allow_user_to_manage_mfa_devices, EnableSaveMFATicket: enable_save_mfa_ticket,
       LoginNetworkMasks: login_network_masks, LoginSessionDuration: login_session_duration}
